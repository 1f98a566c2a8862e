import type { Happening } from "../../games/planets/physics/world.ts";
import type { RoomMessage, SceneMessage } from "../../games/planets/room.ts";
import { describeEnding, describeResult } from "../../games/planets/words.ts";
import { say, showText } from "../status.ts";
import { HEARTBEAT_MS, Link, SEND_EVERY_MS } from "./link.ts";
import { blend, Painter } from "./painter.ts";
import { Steering } from "./steering.ts";

/* The second player's page: it shows the scenes that the astronaut sends, and sends back a tilt. */

const canvas = document.querySelector("canvas") as HTMLCanvasElement;
const painter = new Painter(canvas);
const steering = new Steering(canvas, () => {
  showText("#how", "Tilt the phone to pull the planets, or drag on the arena.");
  showText("#level", "Set level");
});
const key = seatKey();

let scenes: { before: SceneMessage; after: SceneMessage; arrivedAt: number } | undefined;
let link: Link | undefined;
let unshown: Happening[] = [];
let lastFrame = 0;
let lastTilt = { text: "", sentAt: 0 };

/** Kept on the device, so that a reload or a second scan gets the same seat back. */
function seatKey(): string {
  const fresh = crypto.getRandomValues(new Uint32Array(4)).join("-");
  try {
    localStorage.seat ??= fresh;
    return localStorage.seat;
  } catch {
    return fresh;
  }
}

function announce(text: string): void {
  if (document.querySelector("#partner")?.textContent !== text) say(text);
  showText("#partner", text);
}

function onPresence(isHere: boolean): void {
  if (!isHere) announce("The link has dropped, so the game is paused. Waiting for the astronaut…");
}

function onMessage(message: RoomMessage): void {
  if (message.type === "exit")
    announce("The astronaut has gone to the menu. Stay here to join their next run.");
  if (message.type === "refused") announce(message.message);
  document.documentElement.classList.toggle("refused", message.type === "refused");
  if (message.type !== "scene") return;
  const { world, isRunning, happenings } = message;
  const isSameRun = scenes?.after.world.seed === world.seed;
  scenes = {
    before: scenes && isSameRun ? scenes.after : message,
    after: message,
    arrivedAt: performance.now(),
  };
  unshown = [...unshown, ...happenings].slice(-20);
  showText("#break", isRunning ? "Pause" : "Continue");
  showText(
    "#goal",
    world.steering === "rivals" ? "Shake the astronaut off!" : "Bring the astronaut new planets!",
  );
  const result = world.ending && `${describeEnding(world.ending, "The astronaut")} ${describeResult(world)}`;
  announce(result ?? (isRunning ? "" : "Paused."));
}

function frame(now: number): void {
  requestAnimationFrame(frame);
  if (!scenes) return;
  const { before, after, arrivedAt } = scenes;
  const share = Math.max(0, Math.min(1, (now - arrivedAt) / SEND_EVERY_MS));
  painter.paint(blend(before.world, after.world, share), after.options, unshown.splice(0), now - lastFrame);
  lastFrame = now;
}

function sendTilt(): void {
  const tilt = steering.read(scenes?.after.options.tilt ?? "normal");
  const text = `${tilt.x} ${tilt.y}`;
  if (text === lastTilt.text && performance.now() - lastTilt.sentAt < HEARTBEAT_MS) return;
  lastTilt = { text, sentAt: performance.now() };
  link?.send({ type: "tilt", ...tilt });
}

/** A phone that is put away leaves the room, which pauses the game until it is picked up again. */
function joinWhileVisible(): void {
  link?.close();
  if (document.hidden) return;
  link = new Link(canvas.dataset.code ?? "", key, { onMessage, onPresence });
  // A player who only tilts never touches the screen, which would otherwise go dark.
  navigator.wakeLock?.request().catch(() => undefined);
}

if (!isSecureContext) {
  showText(
    "#how",
    "Drag on the arena, or use the arrow keys. Tilt is off, because browsers allow it only over HTTPS.",
  );
  document.querySelector("#level")?.setAttribute("disabled", "");
}
document.querySelector("#level")?.addEventListener("click", () => steering.setLevel());
document
  .querySelector("#break")
  ?.addEventListener("click", () => link?.send({ type: scenes?.after.isRunning ? "pause" : "resume" }));
document.addEventListener("visibilitychange", joinWhileVisible);
addEventListener("resize", () => painter.fit());
joinWhileVisible();
setInterval(sendTilt, SEND_EVERY_MS);
requestAnimationFrame(frame);
