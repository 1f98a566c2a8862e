import { type Card, cardName } from "../../games/poker/cards.ts";
import { listed } from "../../games/words.ts";
import { type Analyst, heldOf, rankHolds } from "./analysis.ts";
import { nameHold } from "./hold-names.ts";

/** A decision is close below this gap, and a mistake is costly from this one, for each credit bet. */
const CLOSE = 0.03;
export const COSTLY = 0.05;

export interface Judgement {
  /** The best hold: the one played, if that ties for best. */
  readonly best: number;
  /** The mean pay of the hold played, and how far short of the best that is, for each credit bet. */
  readonly value: number;
  readonly loss: number;
}

export function judge(analyst: Analyst, deal: readonly Card[], played: number): Judgement {
  const values = analyst.values(deal);
  let best = played;
  for (let hold = 0; hold < values.length; hold++) if (values[hold] > values[best]) best = hold;
  return { best, value: values[played], loss: values[best] - values[played] };
}

/** What to hold, and why not the next best thing. */
export function hint(analyst: Analyst, deal: readonly Card[], bet: number): { best: number; words: string } {
  const values = analyst.values(deal);
  const [best, ...others] = rankHolds(values);
  const ties = others.filter((hold) => values[hold] === values[best]);
  if (ties.length === 0) return { best, words: compare(analyst, deal, bet, best, others[0]) };
  const [first, second] = nameBoth(analyst, deal, best, ties[0]);
  return { best, words: `Keep ${first}, or ${second}: they are worth exactly the same.` };
}

export function verdict(analyst: Analyst, deal: readonly Card[], bet: number, played: number): string {
  const { best, loss } = judge(analyst, deal, played);
  if (loss > 0) return compare(analyst, deal, bet, best, played);
  return `Right: keeping ${nameHold(analyst.machine, heldOf(deal, played)).words} is best.`;
}

function compare(
  analyst: Analyst,
  deal: readonly Card[],
  bet: number,
  better: number,
  worse: number,
): string {
  const values = analyst.values(deal);
  const gap = values[better] - values[worse];
  const [first, second] = nameBoth(analyst, deal, better, worse);
  const credits = gap * bet < 0.0005 ? "under 0.001" : (gap * bet).toFixed(gap * bet < 0.01 ? 3 : 2);
  const words = `Keep ${first}, ${worse === 0 ? "rather than draw five" : `not ${second}`}: ${credits} credits better.`;
  const tipping = gap < CLOSE ? tippingDiscard(analyst, deal, better, worse) : undefined;
  return tipping ? `${words} The ${cardName(tipping)} tips it: once thrown away, it can’t be drawn.` : words;
}

/** Two holds that go by one name are told apart by their cards. */
function nameBoth({ machine }: Analyst, deal: readonly Card[], one: number, other: number): string[] {
  const names = [one, other].map((hold) => nameHold(machine, heldOf(deal, hold)).words);
  if (names[0] !== names[1]) return names;
  return [one & ~other, other & ~one].map(
    (own) => `${names[0]} that has the ${listed(heldOf(deal, own).map(cardName))}`,
  );
}

/**
 * The card that the worse hold throws away and would have liked to draw: with most other cards in its
 * place, that hold would have been the better one.
 */
function tippingDiscard(
  analyst: Analyst,
  deal: readonly Card[],
  better: number,
  worse: number,
): Card | undefined {
  const betterValue = analyst.values(deal)[better];
  const unseen = analyst.machine.deck.filter((card) => !deal.includes(card));
  const reversals = (place: number): number =>
    unseen.filter((card) => {
      const values = analyst.values(deal.with(place, card));
      return values[worse] > (better & (1 << place) ? betterValue : values[better]);
    }).length;
  // A card that neither hold keeps explains more than one that they differ over.
  const places = [0, 1, 2, 3, 4];
  const discards = [...heldOf(places, ~worse & ~better), ...heldOf(places, ~worse & better)];
  const place = discards.find((each) => reversals(each) > unseen.length / 2);
  return place === undefined ? undefined : deal[place];
}
