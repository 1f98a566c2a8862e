import { POSITIONS } from "../../games/fields.ts";
import { signed } from "../../games/words.ts";
import { BOX_NAMES, BOXES, LOWER_BOXES, UPPER_BOXES } from "../../games/yahtzee/boxes.ts";
import { LENGTHS, RULE_SETS } from "../../games/yahtzee/rule-sets.ts";
import { KINDS, type Kind, SEAT_NUMBERS } from "../../games/yahtzee/setup.ts";
import type { Page } from "../reply.ts";

const KIND_NAMES: Record<Kind, string> = {
  human: "Person",
  champion: "Champion",
  expert: "Expert",
  casual: "Casual",
};

const kit = {
  boxes: BOXES,
  upperBoxes: UPPER_BOXES,
  lowerBoxes: LOWER_BOXES,
  boxNames: BOX_NAMES,
  ruleSets: RULE_SETS,
  lengths: LENGTHS,
  kinds: KINDS,
  kindNames: KIND_NAMES,
  seatNumbers: SEAT_NUMBERS,
  positions: POSITIONS,
  signed,
};

export function yahtzeePage(template: string, title: string): Page {
  return { template: `yahtzee/${template}`, title, section: "yahtzee", kit };
}
