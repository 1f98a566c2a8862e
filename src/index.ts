export { type Random, seededRandom } from "./games/random.ts";
export { openDatabase } from "./storage/database.ts";
export type { Database } from "./storage/schema.ts";
export { type AppOptions, createApp } from "./web/app.ts";
export { createServer } from "./web/server.ts";
