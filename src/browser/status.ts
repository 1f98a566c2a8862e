export const UNREACHABLE = "The server can’t be reached. Your game is safe: try again in a moment.";

/** Tells screen readers, through the page's one status region. */
export function say(text: string, look = "hidden"): void {
  const status = document.querySelector("#status");
  if (!status) return;
  status.className = look;
  status.textContent = text;
}

/** Tells everyone. */
export function warn(text: string): void {
  say(text, "trouble");
}

/** Writes only on a change, because it is called on every frame. */
export function showText(selector: string, text: string | number): void {
  const element = document.querySelector(selector);
  if (element && element.textContent !== String(text)) element.textContent = String(text);
}
