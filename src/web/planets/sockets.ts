import { STATUS_CODES } from "node:http";
import type { Duplex } from "node:stream";
import type { Request } from "express";
import { type WebSocket, WebSocketServer } from "ws";
import { isRefusal } from "../../games/game.ts";
import { ROOM_REFUSALS, SOCKET_PATH } from "../../games/planets/room.ts";
import { Allowance, addressOf } from "../allowance.ts";
import { isCrossSite } from "../guards.ts";
import { LIMITS } from "../limits.ts";
import type { Site } from "../site.ts";
import { connect, turnAway } from "./connection.ts";
import type { Rooms } from "./rooms.ts";

const HEARTBEAT_MS = 10_000;
const [GOING_AWAY, TRY_AGAIN_LATER] = [1001, 1013];

/** The door to the rooms: it vets each WebSocket, and keeps checking that it is alive and still belongs. */
export class RoomSockets {
  readonly #server = new WebSocketServer({ noServer: true, maxPayload: LIMITS.messageBytes });
  readonly #openByAddress = new Map<string, number>();
  readonly #attempts: Allowance;

  constructor(
    readonly site: Site,
    readonly rooms: Rooms,
  ) {
    this.#attempts = new Allowance(site.limits.requestsAMinute);
  }

  async upgrade(req: Request, stream: Duplex, head: Buffer): Promise<void> {
    stream.on("error", () => stream.destroy());
    const url = URL.parse(req.url, "http://parlour");
    const address = addressOf(req);
    const isAllowed = await this.#attempts.spend(req);
    if (url?.pathname !== SOCKET_PATH) return decline(stream, 404);
    if (isCrossSite(req.headers, req.host)) return decline(stream, 403);
    if (!isAllowed) return decline(stream, 429);

    this.#server.handleUpgrade(req, stream, head, (socket) => {
      socket.on("error", () => socket.terminate());
      this.#count(address, 1);
      socket.on("close", () => this.#count(address, -1));
      if (this.#isCrowded(address)) return turnAway(socket, ROOM_REFUSALS.crowded);
      this.#seat(socket, req, url.searchParams).catch((error) => {
        this.site.log.error({ err: error }, "A player could not be let into a room");
        socket.close(TRY_AGAIN_LATER);
      });
    });
  }

  close(): void {
    this.#server.close();
    for (const socket of this.#server.clients) socket.close(GOING_AWAY);
  }

  #count(address: string, change: number): void {
    const open = (this.#openByAddress.get(address) ?? 0) + change;
    if (open > 0) this.#openByAddress.set(address, open);
    else this.#openByAddress.delete(address);
  }

  #isCrowded(address: string): boolean {
    const most = this.site.limits.sockets || LIMITS.sockets;
    return this.#server.clients.size > LIMITS.sockets || (this.#openByAddress.get(address) ?? 0) > most;
  }

  async #seat(socket: WebSocket, req: Request, query: URLSearchParams): Promise<void> {
    const key = query.get("key") ?? "";
    if (!/^[\w-]{8,64}$/.test(key)) return turnAway(socket, ROOM_REFUSALS.badKey);
    const room = await this.rooms.find(req, query.get("code"));
    if (isRefusal(room)) return turnAway(socket, room);
    const role = await this.rooms.admit(room.code, key);
    if (isRefusal(role)) return turnAway(socket, role);
    if (socket.readyState !== socket.OPEN) return;
    connect(socket, this.site.relay, room.code, role);
    this.#keepChecking(socket, room.code, key);
  }

  #keepChecking(socket: WebSocket, code: string, key: string): void {
    let isAlive = true;
    const heartbeat = setInterval(async () => {
      if (!isAlive) return socket.terminate();
      isAlive = false;
      socket.ping();
      // While the database is away, those who are already in stay in.
      const role = await this.rooms.admit(code, key).catch(() => undefined);
      if (isRefusal(role)) turnAway(socket, role);
    }, HEARTBEAT_MS);
    socket.on("pong", () => {
      isAlive = true;
    });
    socket.on("close", () => clearInterval(heartbeat));
  }
}

function decline(stream: Duplex, status: number): void {
  stream.end(
    `HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nConnection: close\r\nContent-Length: 0\r\n\r\n`,
    () => stream.destroy(),
  );
}
