import type { Body, Vector } from "../../games/planets/physics/vector.ts";
import { ARENA, type Happening } from "../../games/planets/physics/world.ts";

interface Spark extends Body {
  life: number;
  readonly colour: string;
  readonly text?: string;
}

/** The colour, number and speed of the sparks that each happening throws. */
const BURSTS: Partial<Record<Happening["type"], [string, number, number]>> = {
  jumped: ["#cfe6ff", 6, 1.2],
  landed: ["#f3e3bd", 8, 1.4],
  discovered: ["#ffe08a", 18, 3.2],
  smashed: ["#ff9b5e", 46, 5],
  faded: ["#8f9bd6", 16, 1.6],
  hit: ["#fff", 36, 4],
};

const SPARK_TICKS = 40;

/** Sparks, scores that float up, and the dust that shows which way gravity flows. None of it touches the game. */
export class Effects {
  #sparks: Spark[] = [];
  readonly #dust = Array.from({ length: 26 }, () => ({
    x: Math.random() * ARENA.width,
    y: Math.random() * ARENA.height,
  }));

  show({ type, x, y, points }: Happening): void {
    const [colour, count, speed] = BURSTS[type] ?? ["", 0, 0];
    for (let spark = 0; spark < count; spark++) {
      const [angle, pace] = [Math.random() * 2 * Math.PI, speed * (0.3 + 0.7 * Math.random())];
      this.#sparks.push({
        x,
        y,
        vx: Math.cos(angle) * pace,
        vy: Math.sin(angle) * pace,
        life: SPARK_TICKS,
        colour,
      });
    }
    if (points)
      this.#sparks.push({
        x,
        y,
        vx: 0,
        vy: -0.7,
        life: 1.5 * SPARK_TICKS,
        colour: "#fff",
        text: `+${points}`,
      });
  }

  paintDust(pen: CanvasRenderingContext2D, gravity: Vector, ticks: number): void {
    pen.beginPath();
    for (const mote of this.#dust) {
      mote.x = (mote.x + gravity.x * 2.2 * ticks + ARENA.width) % ARENA.width;
      mote.y = (mote.y + gravity.y * 2.2 * ticks + ARENA.height) % ARENA.height;
      pen.moveTo(mote.x, mote.y);
      pen.lineTo(mote.x - gravity.x * 26, mote.y - gravity.y * 26);
    }
    pen.strokeStyle = "#9db4ff40";
    pen.lineWidth = 1.5;
    pen.stroke();
  }

  paintSparks(pen: CanvasRenderingContext2D, ticks: number): void {
    this.#sparks = this.#sparks.filter((spark) => spark.life > ticks);
    for (const spark of this.#sparks) {
      spark.life -= ticks;
      spark.x += spark.vx * ticks;
      spark.y += spark.vy * ticks;
      pen.globalAlpha = Math.min(1, spark.life / 25);
      pen.fillStyle = spark.colour;
      if (spark.text) pen.fillText(spark.text, spark.x, spark.y);
      else pen.fillRect(spark.x - 2, spark.y - 2, 4, 4);
    }
    pen.globalAlpha = 1;
  }
}
