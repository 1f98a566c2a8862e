import { capitalised } from "../../games/words.ts";
import type { Choice } from "../../solvers/yahtzee/choices.ts";
import { describeAction, describeCost } from "../../solvers/yahtzee/words.ts";

export type Advice = Choice & { readonly says: string; readonly cost: string };

/** Ranked choices, each with its words. */
export function adviceFrom(choices: readonly Choice[]): Advice[] {
  return choices.map((choice) => ({
    ...choice,
    says: capitalised(describeAction(choice)),
    cost: describeCost(choice, choices[0]),
  }));
}
