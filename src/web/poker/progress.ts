import type { FinishedHand } from "../../games/poker/state.ts";
import { type JudgedHand, judgeHands, leaksIn } from "../../solvers/poker/progress.ts";
import { type Chart, lineChart } from "../chart.ts";

const LEAKS_SHOWN = 5;

interface ProgressView {
  readonly hands: number;
  /** The share of hands on which a best hold was played. */
  readonly accuracy: number | null;
  /** In credits: `net` is `luck - lost`, where luck is that of the deal and the draw together. */
  readonly net: number;
  readonly luck: number;
  readonly lost: number;
  readonly leaks: readonly {
    right: string;
    played: string;
    lost: number;
    times: number;
    example: FinishedHand;
  }[];
  readonly chart: Chart | null;
}

export function progressView(history: readonly FinishedHand[]): ProgressView {
  const hands = judgeHands(history);
  const running = (amountOf: (hand: JudgedHand) => number): number[] => {
    const sums = [0];
    for (const [index, hand] of hands.entries()) sums.push(sums[index] + amountOf(hand));
    return sums;
  };
  const [lucks, skills] = [running(({ par, luck }) => par + luck), running(({ lost }) => -lost)];
  const [luck, lost] = [lucks[hands.length], Math.abs(skills[hands.length])];
  const chart = lineChart({
    series: [
      { name: "Luck", values: lucks },
      { name: "Skill", values: skills },
    ],
    summary: `Luck came to ${luck.toFixed(1)} credits, and mistakes cost ${lost.toFixed(1)}.`,
    from: "Oldest hand",
    to: "Newest",
  });
  return {
    hands: hands.length,
    accuracy: hands.length > 0 ? hands.filter((hand) => hand.lost === 0).length / hands.length : null,
    net: hands.reduce((sum, { hand }) => sum + hand.payout - hand.bet, 0),
    luck,
    lost,
    leaks: leaksIn(hands)
      .slice(0, LEAKS_SHOWN)
      .map(({ hands: missed, ...leak }) => ({
        ...leak,
        times: missed.length,
        example: missed[missed.length - 1],
      })),
    chart: hands.length > 0 ? chart : null,
  };
}
