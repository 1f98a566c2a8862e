import { POSITIONS } from "../../games/fields.ts";
import type { Card } from "../../games/poker/cards.ts";
import { HANDS } from "../../games/poker/hands.ts";
import { BETS, MACHINES, type MachineId } from "../../games/poker/machines.ts";
import type { CoachMode } from "../../games/poker/state.ts";
import { signed } from "../../games/words.ts";
import type { Page } from "../reply.ts";
import { FACES } from "./faces.ts";

const COACH_NAMES: Record<CoachMode, string> = {
  off: "Off",
  hint: "Hint on request",
  verdict: "Verdict after",
  warn: "Warn before",
};

const COACH_PROMISES: Record<CoachMode, string> = {
  off: "",
  hint: "Ask for a hint when you want one.",
  verdict: "The coach will judge your hold after the draw.",
  warn: "The coach will speak up before a costly draw.",
};

const withCommas = (digits: string): string => digits.replace(/\B(?=(\d{3})+$)/g, ",");

const kit = {
  faces: FACES,
  bets: BETS,
  positions: POSITIONS,
  signed,
  machines: MACHINES,
  hands: HANDS,
  coachNames: COACH_NAMES,
  coachPromises: COACH_PROMISES,
  percent: (share: number, digits = 2): string => `${(100 * share).toFixed(digits)}%`,
  oneIn: (chance: number): string =>
    chance > 1e-12 ? `1 in ${withCommas((1 / chance).toFixed(chance > 0.01 ? 1 : 0))}` : "never",
  analysisUrl: (cards: readonly Card[], machine: MachineId, bet: number): string =>
    `/poker/analyse?hand=${cards.join("+")}&machine=${machine}&bet=${bet}`,
};

export function pokerPage(template: string, title: string): Page {
  return { template: `poker/${template}`, title, section: "poker", kit };
}

export function pokerTablePage(template: string, title: string): Page {
  return { ...pokerPage(template, title), scripts: ["table"], sprite: "cards.svg" };
}
