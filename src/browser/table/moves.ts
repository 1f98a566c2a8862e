import { type Exchange, moveOf, on } from "../exchanges.ts";
import { fanfare, playNotes, rattle } from "../sound.ts";
import { say, UNREACHABLE, warn } from "../status.ts";
import { keepFocus, noteFocus, showDialog } from "./focus.ts";
import { isOn } from "./preferences.ts";
import { showReplay } from "./replay.ts";

/** The move that the server has yet to answer. Holds don't count: the next move may overtake them. */
let awaited: Exchange | undefined;

export function followMoves(): void {
  // Capturing comes before htmx and before a box is ticked, so a refused click leaves no trace.
  document.addEventListener("click", refuseStrayClicks, true);
  on("htmx:config:request", (exchange, event) => {
    if (awaited) event.preventDefault();
    else if (!isHold(exchange)) awaited = exchange;
  });
  on("htmx:finally:request", (exchange) => {
    if (exchange === awaited) awaited = undefined;
  });
  on("htmx:after:request", vetReply);
  on("htmx:error", () => warn(UNREACHABLE));
  on("htmx:after:swap", settle);
}

function isHold(exchange: Exchange): boolean {
  return moveOf(exchange) === "hold";
}

function refuseStrayClicks(event: MouseEvent): void {
  const target = event.target as Element;
  const isSecondOfDoubleClick = event.detail > 1 && target.closest("#table button:not([data-repeats])");
  if (isSecondOfDoubleClick || (awaited && target.matches("[name=hold]"))) event.preventDefault();
}

/** Lets a reply be swapped in only if it is a table, and not one that later ticks have outdated. */
function vetReply(exchange: Exchange, event: Event): void {
  const { response, request, text = "" } = exchange;
  noteFocus();
  if (!response || ![200, 409, 422].includes(response.status)) {
    event.preventDefault();
    warn(response?.headers.get("content-type")?.startsWith("text/plain") ? text : UNREACHABLE);
  } else if (isHold(exchange) && response.status === 200) {
    const ticked = [...document.querySelectorAll<HTMLInputElement>("[name=hold]:checked")].map(
      (box) => box.value,
    );
    if (ticked.join() !== request.body?.getAll("hold").join()) event.preventDefault();
  }
}

function settle(exchange: Exchange): void {
  const isAccepted = exchange.response?.status === 200;
  keepFocus();
  say("");
  if (isAccepted && isHold(exchange)) return;

  // A morph changes attributes, which no longer steer a control that the player has touched.
  for (const form of document.querySelectorAll<HTMLFormElement>("#table form")) form.reset();
  say(spokenNews());
  showDialog();
  if (!isAccepted) return;
  showReplay();
  document.querySelector("#table [data-show]")?.scrollIntoView({ block: "nearest" });
  if (!isOn("sound")) return;
  if (moveOf(exchange) === "roll") playNotes(rattle());
  const size = Number(document.querySelector<HTMLElement>("#table")?.dataset.fanfare);
  if (size > 0 && !/^(coach|hint|initials)$/.test(moveOf(exchange))) playNotes(fanfare(size));
}

function spokenNews(): string {
  return [...document.querySelectorAll("#table [data-say]")].map((each) => each.textContent).join(" ");
}
