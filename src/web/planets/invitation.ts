import type { Request } from "express";
import { generate } from "lean-qr";
import { toSvgPath } from "lean-qr/extras/svg";
import type { Site } from "../site.ts";

export interface Invitation {
  /** Where to type the code. */
  readonly page: string;
  readonly url: string;
  readonly qr: { readonly size: number; readonly path: string };
}

const LOOPBACK = /^(localhost|.*\.localhost|127\.[\d.]+|0\.0\.0\.0|\[::1?\])$/;

/** How a phone gets into a room, or null if no address is known that a phone could reach. */
export function invitationTo(code: string, req: Request, { publicUrl, lanAddress }: Site): Invitation | null {
  const asVisited = URL.parse(`${req.protocol}://${req.host}`);
  const isReachable = asVisited && asVisited.host.length < 300 && !LOOPBACK.test(asVisited.hostname);
  const onLan = lanAddress && `${req.protocol}://${lanAddress}:${req.socket.localPort}`;
  const origin = publicUrl ?? (isReachable ? asVisited.origin : onLan);
  if (!origin) return null;
  const page = `${origin}/planets/join`;
  const url = `${page}?code=${code}`;
  const qr = generate(url);
  return { page, url, qr: { size: qr.size, path: toSvgPath(qr) } };
}
