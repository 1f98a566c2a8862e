import { type Card, HAND_SIZE, JACK, rankOf, suitOf } from "../../games/poker/cards.ts";
import { scoringCards } from "../../games/poker/hands.ts";
import { type Machine, type MachineId, winningHand } from "../../games/poker/machines.ts";
import { type Random, takeShuffled } from "../../games/random.ts";
import { type Analyst, analystFor, heldOf, holdOf, rankHolds } from "./analysis.ts";
import { COSTLY, judge } from "./coach.ts";
import { nameHold } from "./hold-names.ts";
import type { Leak } from "./progress.ts";

export interface Drill {
  readonly machine: MachineId;
  readonly bet: number;
  readonly cards: readonly Card[];
}

const MOST_TRIES = 200;

/** What a beginner reaches for: whatever pays already, or else a pair, four of a suit, or the high cards. */
export function temptingHold(machine: Machine, deal: readonly Card[]): number {
  const hand = winningHand(machine, deal);
  const sharing = (count: number, traitOf: (card: Card) => unknown): Card[] =>
    deal.filter((card) => deal.filter((other) => traitOf(other) === traitOf(card)).length >= count);
  const urges = [
    hand ? scoringCards(deal, machine.wildCards, hand) : [],
    sharing(2, rankOf),
    sharing(4, suitOf),
  ];
  const kept = urges.find((cards) => cards.length > 0) ?? deal.filter((card) => rankOf(card) >= JACK);
  return holdOf(
    deal.flatMap((card, place) =>
      kept.includes(card) || machine.wildCards.includes(card) ? [place + 1] : [],
    ),
  );
}

/** The first of some deals that is wanted. If none of them is, the last will have to do. */
function search(nextDeal: () => Card[], isWanted: (deal: Card[]) => boolean): Card[] {
  let deal = nextDeal();
  for (let tries = 1; tries < MOST_TRIES && !isWanted(deal); tries++) deal = nextDeal();
  return deal;
}

/** A hand on which the tempting hold is a costly mistake. */
export function trapDrill(id: MachineId, bet: number, random: Random): Drill {
  const analyst = analystFor(id, bet);
  const { machine } = analyst;
  const isTrap = (deal: Card[]): boolean => judge(analyst, deal, temptingHold(machine, deal)).loss >= COSTLY;
  return { machine: id, bet, cards: search(() => takeShuffled(machine.deck, HAND_SIZE, random), isTrap) };
}

/** A new hand that poses the same choice as one that went wrong. Costlier leaks are picked more often. */
export function leakDrill(leaks: readonly Leak[], random: Random): Drill {
  const leak = leaks[Math.min(random(leaks.length), random(leaks.length))];
  const { machine, bet, dealt } = leak.hands[random(leak.hands.length)];
  const analyst = analystFor(machine, bet);
  const unseen = analyst.machine.deck.filter((card) => !dealt.includes(card));
  const variation = (): Card[] => {
    const fresh = takeShuffled(unseen, 1 + random(3), random);
    return takeShuffled(
      [...fresh, ...takeShuffled(dealt, HAND_SIZE - fresh.length, random)],
      HAND_SIZE,
      random,
    );
  };
  return { machine, bet, cards: search(variation, (deal) => poses(analyst, deal, leak)) };
}

function poses(analyst: Analyst, deal: readonly Card[], { right, played }: Leak): boolean {
  const [best, ...others] = rankHolds(analyst.values(deal));
  const kindOf = (hold: number): string => nameHold(analyst.machine, heldOf(deal, hold)).kind;
  return kindOf(best) === right && others.some((hold) => kindOf(hold) === played);
}
