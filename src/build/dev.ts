import { execSync } from "node:child_process";

// `npm run dev` runs this afresh whenever a file changes.
execSync("npm run --silent build", { stdio: "inherit" });
await import("../main.ts");
