/*
 * The physics must give the same bits in every engine, so it uses only + - * / and square roots.
 * Sines, powers and `hypot` differ between engines. Directions are unit vectors, never angles.
 */

/** On the screen, x runs right and y runs down. */
export interface Vector {
  x: number;
  y: number;
}

export interface Body extends Vector {
  vx: number;
  vy: number;
}

export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function distance(one: Vector, other: Vector): number {
  return lengthOf(one.x - other.x, one.y - other.y);
}

export function unit(x: number, y: number): Vector {
  const length = lengthOf(x, y);
  return length > 0 ? { x: x / length, y: y / length } : { x: 0, y: -1 };
}

/** Turns a direction clockwise by a small angle. */
export function turned({ x, y }: Vector, angle: number): Vector {
  return unit(x - y * angle, y + x * angle);
}

/** How close two bodies came during the tick that they have just moved through, so that neither can tunnel. */
export function closestApproach(one: Body, other: Body): number {
  const x = one.x - other.x;
  const y = one.y - other.y;
  const vx = one.vx - other.vx;
  const vy = one.vy - other.vy;
  const speedSquared = vx * vx + vy * vy;
  const ago = speedSquared > 0 ? Math.min(1, Math.max(0, (x * vx + y * vy) / speedSquared)) : 0;
  return lengthOf(x - vx * ago, y - vy * ago);
}
