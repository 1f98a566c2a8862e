import type { Fields } from "../games/fields.ts";

/** What a form was sent with, so that it can be shown again as the player left it. */
export class Entries {
  readonly #fields: Fields;

  constructor(fields: Fields = {}) {
    this.#fields = fields;
  }

  /** The text entered in a field, or `otherwise` if the form had no such field. */
  text(name: string, otherwise: string | number = ""): string {
    return this.all(name)[0] ?? String(otherwise);
  }

  /** Everything entered in a field that repeats. */
  all(name: string): string[] {
    return textsIn(this.#fields[name]);
  }

  /** Whether an option or tick box is chosen, going by `otherwise` if the form had no such field. */
  has(name: string, value: string | number, otherwise: unknown): boolean {
    const sent = this.all(name);
    return (sent.length > 0 ? sent : textsIn(otherwise)).includes(String(value));
  }

  /** Every name and value, for a form that sends the same move again. */
  pairs(): [string, string][] {
    return Object.keys(this.#fields).flatMap((name) =>
      this.all(name).map((value): [string, string] => [name, value]),
    );
  }
}

function textsIn(field: unknown): string[] {
  const values: unknown[] = Array.isArray(field) ? field : [field];
  return values.filter((value) => typeof value === "string" || typeof value === "number").map(String);
}
