export interface RuleSet {
  readonly name: string;
  readonly summary: string;
  /** Whether a joker must take its own upper box, and failing that a lower one. */
  readonly forcesJoker: boolean;
  /** Whether three and four of a kind sum only their three or four matching dice. */
  readonly sumsMatchedOnly: boolean;
}

export const RULE_SETS = {
  official: {
    name: "Official",
    summary: "A second Yahtzee is a joker, and must take its own upper box if that is open.",
    forcesJoker: true,
    sumsMatchedOnly: false,
  },
  "free-joker": {
    name: "Free joker",
    summary: "A second Yahtzee is a joker, and may go in any open box.",
    forcesJoker: false,
    sumsMatchedOnly: false,
  },
  matched: {
    name: "Matched",
    summary: "As official, but three and four of a kind sum only the matching dice, as in northern Europe.",
    forcesJoker: true,
    sumsMatchedOnly: true,
  },
} satisfies Record<string, RuleSet>;

export type Rules = keyof typeof RULE_SETS;

export const RULES = Object.keys(RULE_SETS) as Rules[];

/** How many turns a game may have. A short game fills any 3 or 8 of the 13 boxes. */
export const LENGTHS: readonly number[] = [3, 8, 13];

/** The two choices that decide what scores are comparable, and what best play is. */
export interface Variant {
  readonly rules: Rules;
  readonly turns: number;
}
