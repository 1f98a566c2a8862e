import type { Refusal } from "./game.ts";

const LONGEST_NAME = 20;

/** Room for the longest emoji or syllable, but not for a letter under a tower of accents. */
const MOST_CODE_UNITS_A_CHARACTER = 16;

/** Control codes, broken halves of characters, and the overrides that would turn a page's text round. */
const UNPRINTABLE = /[\p{Cc}\p{Cs}\u202a-\u202e\u2066-\u2069]/u;

const VISIBLE = /(?!\p{Default_Ignorable_Code_Point})[\p{L}\p{N}\p{P}\p{S}]/u;

const segmenter = new Intl.Segmenter("en");

/** A player's name, trimmed and normalised: 1–20 characters of any script. */
export function parseName(value: unknown, field: string): string | Refusal {
  const name = tidy(value);
  if (UNPRINTABLE.test(name)) {
    return {
      code: "bad-name",
      field,
      message: "That name holds a character that can't be shown. Type it again.",
    };
  }
  if (!VISIBLE.test(name)) {
    return { code: "no-name", field, message: `Type a name of 1 to ${LONGEST_NAME} characters.` };
  }
  if (!fits(name, LONGEST_NAME)) {
    return {
      code: "long-name",
      field,
      message: `That name is too long. Use at most ${LONGEST_NAME} characters.`,
    };
  }
  return name;
}

/** 1–3 letters of any script, in upper case. "j. s. b." reads as JSB. */
export function parseInitials(value: unknown): string | Refusal {
  const letters = tidy(value)
    .normalize("NFKC")
    .replace(/[ .,·・。-]/g, "");
  if (!/^(\p{L}\p{M}*)+$/u.test(letters) || !VISIBLE.test(letters) || !fits(letters, 3)) {
    return {
      code: "bad-initials",
      field: "initials",
      message: "Initials are one to three letters. Try again.",
    };
  }
  // A letter such as ß has no one-letter capital, and must not push the initials past three.
  const capital = (letter: string): string => (fits(letter.toUpperCase(), 1) ? letter.toUpperCase() : letter);
  return [...letters].map(capital).join("").normalize("NFC");
}

function tidy(value: unknown): string {
  if (typeof value !== "string" && typeof value !== "number") return "";
  return String(value)
    .normalize("NFC")
    .replace(/[\u200b\u200e\u200f\ufeff]/g, "")
    .replace(/\s+/g, " ")
    .trim();
}

/** Counts characters as a reader does: an accented letter or a family emoji is one. */
function fits(text: string, most: number): boolean {
  if (text.length > most * MOST_CODE_UNITS_A_CHARACTER) return false;
  const characters = [...segmenter.segment(text)];
  return (
    characters.length <= most &&
    characters.every(({ segment }) => segment.length <= MOST_CODE_UNITS_A_CHARACTER)
  );
}
