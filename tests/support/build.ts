import { execSync } from "node:child_process";

/** Browsers and worker threads run built files, which must be those of the source under test. */
export function setup() {
  execSync("npm run --silent build", { stdio: "inherit" });
}
