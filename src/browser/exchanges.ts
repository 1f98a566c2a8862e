/** The part of htmx's request context that the pages use. */
export interface Exchange {
  readonly request: { readonly body: FormData | URLSearchParams | null };
  readonly response?: { readonly status: number; readonly headers: Headers };
  readonly text?: string;
}

/** Listens to one of htmx's events. */
export function on(name: string, handle: (exchange: Exchange, event: Event) => void): void {
  document.addEventListener(name, (event) =>
    handle((event as CustomEvent<{ ctx: Exchange }>).detail.ctx, event),
  );
}

export function moveOf({ request }: Exchange): string {
  return String(request.body?.get("move") ?? "");
}
