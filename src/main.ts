#!/usr/bin/env node
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { readSettings } from "./command/settings.ts";
import { createApp, createServer, openDatabase } from "./index.ts";

try {
  const { host, port, dataDir, rateLimit } = readSettings(process.argv.slice(2), process.env);
  mkdirSync(dataDir, { recursive: true, mode: 0o700 });
  const database = await openDatabase(join(dataDir, "parlour.sqlite"));
  const server = createServer(await createApp({ database, rateLimit, cacheFolder: join(dataDir, "cache") }));
  await once(server.listen(port, host), "listening");
  console.log(`Parlour is open at http://${host}:${(server.address() as AddressInfo).port}`);
  console.log(`Games are kept in ${dataDir}`);
  for (const signal of ["SIGINT", "SIGTERM"])
    process.once(signal, () => server.close(() => database.destroy()));
} catch (error) {
  console.error(`parlour: ${(error as Error).message}`);
  process.exit(1);
}
