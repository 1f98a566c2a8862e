import { once } from "node:events";
import http, { IncomingMessage, type Server, ServerResponse } from "node:http";
import https from "node:https";
import type { Express, Request } from "express";
import type { RoomSockets } from "./planets/sockets.ts";

/** How long a shutdown waits for requests in flight. */
const GRACE_MS = 10_000;

/** A server for the app and its WebSockets, over HTTPS if it is given a certificate. */
export function createServer(app: Express, tls?: { cert: Buffer; key: Buffer }): Server {
  // Express gives every request and response its own prototype, which halves V8's speed on them.
  // These are made with that prototype from the start, so that the change is no change.
  class AppRequest extends IncomingMessage {}
  class AppResponse<Message extends IncomingMessage> extends ServerResponse<Message> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);

  const options = { IncomingMessage: AppRequest, ServerResponse: AppResponse, ...tls };
  const server = tls ? https.createServer(options, app) : http.createServer(options, app);
  const sockets: RoomSockets = app.locals.sockets;
  server.on("upgrade", (req, stream, head) => sockets.upgrade(req as Request, stream, head));
  server.once("shutdown", () => sockets.close());
  return server;
}

/** Stops listening, closes the WebSockets, and lets the moves in flight finish. */
export async function shutDown(server: Server): Promise<void> {
  server.emit("shutdown");
  server.close();
  // A kept-alive connection becomes idle only when its reply has gone.
  const closingIdle = setInterval(() => server.closeIdleConnections(), 20);
  await once(server, "close", { signal: AbortSignal.timeout(GRACE_MS) }).catch(() =>
    server.closeAllConnections(),
  );
  clearInterval(closingIdle);
}
