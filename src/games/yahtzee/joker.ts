import { BOX_NAMES, faceOf } from "./boxes.ts";
import type { Dice } from "./dice.ts";
import { RULE_SETS, type Rules } from "./rule-sets.ts";
import { earnsYahtzeeBonus, openBoxes, type Scorecard } from "./scorecard.ts";
import { isJoker, ownBox, YAHTZEE_BONUS } from "./scoring.ts";

/** Says what the joker rule makes of these dice, or null if they are no joker. */
export function explainJoker(card: Scorecard, dice: Dice, rules: Rules): string | null {
  const open = openBoxes(card);
  if (!isJoker(open, dice)) return null;
  const joker = earnsYahtzeeBonus(card, dice)
    ? `Another Yahtzee earns ${YAHTZEE_BONUS} more, and is a joker.`
    : "Your Yahtzee box holds 0, so there is no bonus, but this is a joker.";
  const own = BOX_NAMES[ownBox(dice)];
  const isOwnOpen = open.includes(ownBox(dice));
  const inFull = "full house and the straights pay in full";

  if (!RULE_SETS[rules].forcesJoker) {
    return `${joker} It may go in any open box${isOwnOpen ? `; only once ${own} is filled do` : ", and"} ${inFull}.`;
  }
  if (isOwnOpen) return `${joker} It must go in ${own}, because its own box is open.`;
  if (open.some((box) => faceOf(box) === 0)) {
    return `${joker} ${own} is filled, so it must go in a lower box, where ${inFull}.`;
  }
  return `${joker} ${own} and the lower boxes are filled, so it must be a zero in an upper box.`;
}
