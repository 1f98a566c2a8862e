import { MACHINES } from "../../games/poker/machines.ts";
import type { FinishedHand } from "../../games/poker/state.ts";
import { analystFor, heldOf, holdOf } from "./analysis.ts";
import { judge } from "./coach.ts";
import { nameHold } from "./hold-names.ts";

/** In credits. What was won less what was bet is exactly `par + luck - lost`. */
export interface JudgedHand {
  readonly hand: FinishedHand;
  /** What best play makes of this deal on average, less the bet. */
  readonly par: number;
  /** What the draw paid beyond the average for the hold. */
  readonly luck: number;
  readonly lost: number;
  readonly best: number;
}

/** The hands on which one kind of hold was played where another was right. */
export interface Leak {
  readonly right: string;
  readonly played: string;
  readonly lost: number;
  readonly hands: readonly FinishedHand[];
}

/** Forfeited hands had no draw to judge, and are left out. */
export function judgeHands(hands: readonly FinishedHand[]): JudgedHand[] {
  return hands
    .filter(({ drawn }) => drawn.length > 0)
    .map((hand) => {
      const { machine, bet, dealt, held, payout } = hand;
      const { best, value, loss } = judge(analystFor(machine, bet), dealt, holdOf(held));
      return { hand, best, par: (value + loss - 1) * bet, luck: payout - value * bet, lost: loss * bet };
    });
}

/** Costliest first. */
export function leaksIn(judged: readonly JudgedHand[]): Leak[] {
  const leaks = new Map<string, Leak & { lost: number; hands: FinishedHand[] }>();
  for (const { hand, best, lost } of judged.filter((each) => each.lost > 0)) {
    const kindOf = (hold: number): string => nameHold(MACHINES[hand.machine], heldOf(hand.dealt, hold)).kind;
    const [right, played] = [kindOf(best), kindOf(holdOf(hand.held))];
    const leak = leaks.get(`${right}/${played}`) ?? { right, played, lost: 0, hands: [] };
    leaks.set(`${right}/${played}`, leak);
    leak.lost += lost;
    leak.hands.push(hand);
  }
  return [...leaks.values()].sort((one, other) => other.lost - one.lost);
}
