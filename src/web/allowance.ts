import type { Request } from "express";
import { ipKeyGenerator, MemoryStore, type Options } from "express-rate-limit";

/** One person may own a whole block of IPv6 addresses, so each block counts as one. */
export function addressOf(req: Request): string {
  return ipKeyGenerator(req.ip ?? "");
}

/** How often an address may do something in a minute. A limit of 0 is no limit. */
export class Allowance {
  readonly #counts = new MemoryStore();

  constructor(readonly perMinute: number) {
    this.#counts.init({ windowMs: 60_000 } as Options);
  }

  async isSpent(req: Request): Promise<boolean> {
    const count = await this.#counts.get(addressOf(req));
    return count !== undefined && count.totalHits >= this.perMinute && Number(count.resetTime) > Date.now();
  }

  /** Gives false if that was one too many. */
  async spend(req: Request): Promise<boolean> {
    return this.perMinute === 0 || (await this.#counts.increment(addressOf(req))).totalHits <= this.perMinute;
  }
}
