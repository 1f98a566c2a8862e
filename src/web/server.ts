import { createServer as createHttpServer, IncomingMessage, type Server, ServerResponse } from "node:http";
import type { Express } from "express";

/**
 * Express gives every request and response its own prototype, which halves V8's speed on them.
 * This server makes them with that prototype from the start, so that the change is no change.
 */
export function createServer(app: Express): Server {
  class AppRequest extends IncomingMessage {}
  class AppResponse<Message extends IncomingMessage> extends ServerResponse<Message> {}
  app.request = Object.setPrototypeOf(AppRequest.prototype, app.request);
  app.response = Object.setPrototypeOf(AppResponse.prototype, app.response);
  return createHttpServer({ IncomingMessage: AppRequest, ServerResponse: AppResponse }, app);
}
