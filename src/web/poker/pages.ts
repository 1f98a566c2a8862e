import { BETS } from "../../games/poker/machines.ts";
import type { Page } from "../reply.ts";
import { FACES } from "./faces.ts";

const kit = { faces: FACES, bets: BETS, positions: [1, 2, 3, 4, 5] };

export function pokerPage(template: string, title: string): Page {
  return { template: `poker/${template}`, title, section: "poker", kit };
}
