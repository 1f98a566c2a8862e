import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import type { RequestHandler } from "express";
import sirv from "sirv";

export const ASSET_FOLDER = fileURLToPath(new URL("../../public/build/", import.meta.url));
export const ASSET_URL = "/static";

/** Maps each asset's plain name to the name of its built file, which holds a hash of the content. */
export const MANIFEST_FILE = `${ASSET_FOLDER}manifest.json`;

export function assetUrls(): Record<string, string> {
  const manifest: Record<string, string> = JSON.parse(readFileSync(MANIFEST_FILE, "utf8"));
  return Object.fromEntries(Object.entries(manifest).map(([name, file]) => [name, `${ASSET_URL}/${file}`]));
}

export function serveAssets(): RequestHandler {
  return sirv(ASSET_FOLDER, {
    brotli: true,
    gzip: true,
    immutable: true,
    maxAge: 365 * 24 * 60 * 60,
    setHeaders: (res) => res.setHeader("X-Content-Type-Options", "nosniff"),
  });
}
