import type { FinishedHand } from "../../games/poker/state.ts";
import { analystFor, heldOf, holdOf } from "./analysis.ts";
import { judge } from "./coach.ts";
import { nameHold } from "./hold-names.ts";

/** In credits. What was won less what was bet is exactly `par + luck - lost`. */
export interface JudgedHand extends FinishedHand {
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
  readonly hands: readonly JudgedHand[];
}

/** Forfeited hands had no draw to judge, and are left out. */
export function judgeHands(hands: readonly FinishedHand[]): JudgedHand[] {
  return hands
    .filter(({ drawn }) => drawn.length > 0)
    .map((hand) => {
      const { machine, bet, dealt, held, payout } = hand;
      const { best, value, loss } = judge(analystFor(machine, bet), dealt, holdOf(held));
      return { ...hand, best, par: (value + loss - 1) * bet, luck: payout - value * bet, lost: loss * bet };
    });
}

/** Costliest first. */
export function leaksIn(hands: readonly JudgedHand[]): Leak[] {
  const leaks = new Map<string, Leak>();
  for (const hand of hands.filter(({ lost }) => lost > 0)) {
    const { machine } = analystFor(hand.machine, hand.bet);
    const [right, played] = [hand.best, holdOf(hand.held)].map(
      (hold) => nameHold(machine, heldOf(hand.dealt, hold)).kind,
    );
    const leak = leaks.get(`${right}/${played}`) ?? { right, played, lost: 0, hands: [] };
    leaks.set(`${right}/${played}`, { ...leak, lost: leak.lost + hand.lost, hands: [...leak.hands, hand] });
  }
  return [...leaks.values()].sort((one, other) => other.lost - one.lost);
}
