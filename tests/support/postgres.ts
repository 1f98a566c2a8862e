import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { chownSync, mkdtempSync } from "node:fs";
import { rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import pg from "pg";
import { findProgram, freePort } from "./programs.ts";

/** PostgreSQL refuses to run as root, so root runs it as nobody. */
const NOBODY = { uid: 65_534, gid: 65_534 };

/** Makes and starts a real server of its own, on loopback. */
export async function startPostgres() {
  const programs = dirname(findProgram("PG_CTL", "pg_ctl"));
  const folder = mkdtempSync(join(tmpdir(), "parlour-postgres-"));
  const user = process.getuid?.() === 0 ? NOBODY : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const run = (program, ...args) =>
    execFileSync(join(programs, program), ["-D", "data", ...args], { cwd: folder, ...user, stdio: "pipe" });
  const port = await freePort();
  const start = () => run("pg_ctl", "start", "-w", "-l", "log", "-o", `-p ${port} -h 127.0.0.1 -k ${folder}`);
  const stop = () => run("pg_ctl", "stop", "-m", "immediate");
  run("initdb", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-locale", "--no-sync");
  start();
  return {
    url: `postgres://parlour@127.0.0.1:${port}/postgres`,
    start,
    stop,
    async remove() {
      stop();
      await rm(folder, { recursive: true });
    },
  };
}

/** Gives the URL of a new, empty database on a server. */
export async function createDatabase(serverUrl) {
  const name = `test_${randomUUID().replaceAll("-", "")}`;
  const client = new pg.Client(serverUrl);
  await client.connect();
  await client.query(`create database ${name}`);
  await client.end();
  return serverUrl.replace(/\w+$/, name);
}

export async function setup({ provide }) {
  const server = await startPostgres();
  provide("postgresUrl", server.url);
  return server.remove;
}
