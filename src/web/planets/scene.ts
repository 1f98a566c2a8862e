import { type Placed, placeFigures } from "../../games/planets/figures.ts";
import type { JumpPath } from "../../games/planets/physics/step.ts";
import type { World } from "../../games/planets/physics/world.ts";

/** A world as `planets/scene` draws it in SVG. */
export interface Scene {
  readonly figures: readonly { sprite: string; transform: string }[];
  readonly cometLines: string;
  readonly dots: string;
  readonly isSafeJump: boolean;
}

export function sceneOf(world: World, path: JumpPath | null): Scene {
  const at = (x: number, y: number): string => `${Math.round(x)} ${Math.round(y)}`;
  return {
    figures: placeFigures(world).map((figure) => ({ sprite: figure.sprite, transform: transformOf(figure) })),
    cometLines: world.comets.map(({ x, y, vx, vy }) => `M${at(x, y)}l${at(vx * 130, vy * 130)}`).join(""),
    dots: path?.points.map(({ x, y }) => `M${at(x, y)}h.1`).join("") ?? "",
    isSafeJump: path?.landsOn !== undefined,
  };
}

function transformOf({ x, y, angle, scale, isMirrored }: Placed): string {
  const size = scale.toFixed(2);
  const turn = angle === 0 ? "" : `rotate(${Math.round((angle * 180) / Math.PI) % 360})`;
  return `translate(${Math.round(x)} ${Math.round(y)})${turn}scale(${isMirrored ? `-${size} ${size}` : size})`;
}
