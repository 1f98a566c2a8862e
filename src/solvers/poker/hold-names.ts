import { callHand } from "../../games/poker/calls.ts";
import { ACE, type Card, HAND_SIZE, JACK, JOKER, rankName, rankPlural } from "../../games/poker/cards.ts";
import { isRoyal, type Shape, shapeOf } from "../../games/poker/hands.ts";
import { type Machine, winningHand } from "../../games/poker/machines.ts";
import { listed } from "../../games/words.ts";

export interface HoldName {
  /** What sort of hold it is, whatever its ranks: "four to a flush", "a pair". */
  readonly kind: string;
  /** As it follows "keep": "the four to a flush", "the pair of sixes". */
  readonly words: string;
}

const NUMBERS = ["no", "one", "two", "three", "four"];

export function nameHold(machine: Machine, held: readonly Card[]): HoldName {
  if (held.length === 0) return { kind: "nothing", words: "nothing" };
  if (held.length === HAND_SIZE) {
    const hand = winningHand(machine, held);
    const isPat = hand && /flush|royal|straight|house|five/.test(hand);
    return isPat
      ? { kind: "a pat hand", words: `the ${callHand(machine, held).toLowerCase()}` }
      : { kind: "all five", words: "all five" };
  }
  const shape = shapeOf(held, machine.wildCards);
  const draw = nameDraw(shape, held.length);
  return draw
    ? { kind: draw, words: `the ${draw}` }
    : nameByRanks(shape, held.includes(JOKER) ? "joker" : "deuce");
}

/** Three or four cards on the way to a straight or a flush. */
function nameDraw(shape: Shape, size: number): string | undefined {
  const { isSuited, isConnected, ranks, wilds } = shape;
  if (size < 3 || ranks.length < 2) return undefined;
  const to = `${NUMBERS[size]} to`;
  if (isSuited) return `${to} a ${isRoyal(shape) ? "royal" : isConnected ? "straight flush" : "flush"}`;
  if (!isConnected || size < 4) return undefined;
  if (wilds > 0) return `${to} a straight`;
  return `${to} an ${ranks[0] - ranks[3] === 3 && ranks[0] !== ACE ? "open" : "inside"} straight`;
}

function nameByRanks({ ranks, counts, wilds, isSuited }: Shape, wildName: string): HoldName {
  const groups = ranks.map((rank, place) => {
    if (counts[place] === 1) return rankName(rank);
    return `${counts[place] === 2 ? "pair of" : NUMBERS[counts[place]]} ${rankPlural(rank)}`;
  });
  if (wilds > 0) {
    const wild = wilds === 1 ? wildName : `${NUMBERS[wilds]} ${wildName}s`;
    return {
      kind: ranks.length > 0 ? "wild cards with company" : "wild cards alone",
      words: `the ${listed([wild, ...groups])}`,
    };
  }
  if (counts[1] === 2) return { kind: "two pair", words: "the two pair" };
  if (counts[0] > 1) {
    const kind =
      counts[0] > 2 ? `${NUMBERS[counts[0]]} of a kind` : ranks[0] >= JACK ? "a high pair" : "a low pair";
    const [set, ...kickers] = groups;
    return kickers.length > 0
      ? { kind: `${kind} with a kicker`, words: `the ${set} with the ${listed(kickers)}` }
      : { kind, words: `the ${set}` };
  }
  const height = ranks.every((rank) => rank >= JACK) ? "high" : "odd";
  if (ranks.length === 1) return { kind: `one ${height} card`, words: `the lone ${groups[0]}` };
  return isSuited
    ? { kind: "two suited cards", words: `the suited ${listed(groups)}` }
    : { kind: `${NUMBERS[ranks.length]} ${height} cards`, words: `the ${listed(groups)}` };
}
