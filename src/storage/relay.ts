import { EventEmitter } from "node:events";

/** Carries text to whoever is listening on a channel just now. Nothing is stored, and delivery is not promised. */
export interface Relay {
  publish(channel: string, text: string): void;
  /** Gives the function that stops listening. */
  subscribe(channel: string, listener: (text: string) => void): () => void;
}

/** A relay within one server. */
export function localRelay(): Relay {
  const channels = new EventEmitter();
  return {
    publish: (channel, text) => channels.emit(channel, text),
    subscribe(channel, listener) {
      channels.on(channel, listener);
      return () => channels.off(channel, listener);
    },
  };
}
