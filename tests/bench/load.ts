import { setTimeout as sleep } from "node:timers/promises";
import { Client } from "./client.ts";
import { follow } from "./scripts.ts";

export const PLAYERS = 64;

/** Players move for some seconds: as fast as they can, or at `perSecond` between them. */
export async function load(server, script, { seconds, style = "htmx", players = PLAYERS, perSecond = 0 }) {
  const waits = [];
  const before = await server.usage();
  const start = performance.now();
  const gap = perSecond && (1000 * players) / perSecond;

  async function play(_, seat) {
    const client = new Client(server.url);
    const move = follow(client, script, style);
    for (let due = start + (gap * seat) / players; performance.now() < start + 1000 * seconds; due += gap) {
      // A paced move that is late because the last one was slow counts its wait from when it was due.
      const isLate = due <= performance.now();
      if (!isLate) await sleep(due - performance.now());
      const from = gap && isLate ? due : performance.now();
      await move();
      waits.push(performance.now() - from);
    }
    client.close();
  }
  await Promise.all(Array.from({ length: players }, play));
  const { cpuSeconds, megabytes } = await server.usage();
  return {
    waits,
    megabytes,
    perSecond: waits.length / seconds,
    perCpuSecond: waits.length / (cpuSeconds - before.cpuSeconds),
  };
}
