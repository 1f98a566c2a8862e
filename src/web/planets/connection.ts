import { randomUUID } from "node:crypto";
import type { RawData, WebSocket } from "ws";
import type { Refusal } from "../../games/game.ts";
import { parseMessage, ROOM_REFUSALS, type Role } from "../../games/planets/room.ts";
import type { Relay } from "../../storage/relay.ts";
import { LIMITS } from "../limits.ts";

/** A slow receiver gets the latest message, not a growing queue of old ones. */
const MOST_UNSENT_BYTES = 32_768;

const POLICY_VIOLATION = 1008;

export function turnAway(socket: WebSocket, refusal: Refusal): void {
  socket.send(JSON.stringify({ type: "refused", ...refusal }));
  socket.close(POLICY_VIOLATION, refusal.code);
}

/** Passes messages between one player's socket and the other player, wherever they are connected. */
export function connect(socket: WebSocket, relay: Relay, code: string, role: Role): void {
  const mine = `${code}-${role}`;
  const theirs = `${code}-${role === "astronaut" ? "gravity" : "astronaut"}`;
  const arrival = `arrived ${randomUUID()}`;
  let isReplaced = false;

  const stopListening = relay.subscribe(mine, (text) => {
    if (!text.startsWith("arrived ")) {
      if (socket.bufferedAmount < MOST_UNSENT_BYTES) socket.send(text);
    } else if (text !== arrival) {
      isReplaced = true;
      turnAway(socket, ROOM_REFUSALS.replaced);
    }
  });
  relay.publish(mine, arrival);
  socket.send(JSON.stringify({ type: "welcome", role }));

  let window = { opened: 0, messages: 0 };
  socket.on("message", (data) => {
    if (socket.readyState !== socket.OPEN) return;
    if (Date.now() - window.opened > 10_000) window = { opened: Date.now(), messages: 0 };
    const text = ++window.messages <= LIMITS.messagesInTenSeconds ? vetted(role, data) : undefined;
    if (text) relay.publish(theirs, text);
    else turnAway(socket, ROOM_REFUSALS.badMessage);
  });
  socket.on("close", () => {
    stopListening();
    if (!isReplaced) relay.publish(theirs, JSON.stringify({ type: "left" }));
  });
}

function vetted(role: Role, data: RawData): string | undefined {
  try {
    const text = JSON.stringify(parseMessage(role, JSON.parse(String(data))));
    return text && Buffer.byteLength(text) <= LIMITS.messageBytes ? text : undefined;
  } catch {
    return undefined;
  }
}
