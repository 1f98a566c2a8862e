import { callHand } from "../../games/poker/calls.ts";
import { MACHINES } from "../../games/poker/machines.ts";
import type { FinishedHand } from "../../games/poker/state.ts";
import { counted } from "../../games/words.ts";
import { type Chart, lineChart } from "../chart.ts";

export const HANDS_SHOWN = 50;

interface HistoryView {
  /** Newest first. */
  readonly hands: readonly (FinishedHand & { readonly called: string })[];
  readonly chart: Chart | null;
}

export function historyView(hands: readonly FinishedHand[]): HistoryView {
  return {
    hands: hands.map((hand) => ({ ...hand, called: call(hand) })).reverse(),
    chart: hands.length > 0 ? balanceChart(hands) : null,
  };
}

function call({ drawn, machine }: FinishedHand): string {
  return drawn.length === 0 ? "Forfeited" : callHand(MACHINES[machine], drawn);
}

function balanceChart(hands: readonly FinishedHand[]): Chart {
  const [first] = hands;
  const values = [first.credits - first.payout + first.bet, ...hands.map((hand) => hand.credits)];
  return lineChart({
    series: [{ name: "Credits", values }],
    summary: `Your balance over ${counted(hands.length, "hand")} went from ${values[0]} to ${values.at(-1)}, \
with a high of ${Math.max(...values)} and a low of ${Math.min(...values)}.`,
    from: `Before hand ${first.number}`,
    to: `Hand ${first.number + hands.length - 1}`,
  });
}
