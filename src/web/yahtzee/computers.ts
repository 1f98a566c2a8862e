import { isRefusal, type Played } from "../../games/game.ts";
import type { Random } from "../../games/random.ts";
import type { YahtzeeMove } from "../../games/yahtzee/moves.ts";
import { currentSeat, type YahtzeeEvent, type YahtzeeState } from "../../games/yahtzee/state.ts";
import { yahtzee } from "../../games/yahtzee/yahtzee.ts";
import { casualAction } from "../../solvers/yahtzee/casual.ts";
import { moveFor, situationOf } from "../../solvers/yahtzee/choices.ts";
import type { Coach } from "./coach.ts";

type Step = Played<YahtzeeState, YahtzeeEvent>;

/** Plays ordinary moves for the computer seats, until it is a person's turn or the game is over. */
export async function playComputers(
  played: Step,
  coach: Pick<Coach, "inGame">,
  random: Random,
): Promise<Step> {
  let { state, events } = played;
  while (state.phase === "playing" && state.seats[currentSeat(state)].kind !== "human") {
    const next = yahtzee.play(state, await chooseMove(state, coach), random);
    if (isRefusal(next)) throw new Error(`A computer's move was refused: ${next.message}`);
    state = next.state;
    events = [...events, ...next.events];
  }
  return { state, events };
}

async function chooseMove(state: YahtzeeState, coach: Pick<Coach, "inGame">): Promise<YahtzeeMove> {
  if (state.rolls.length === 0) return { type: "roll", held: [] };
  const { kind } = state.seats[currentSeat(state)];
  const situation = situationOf(state);
  if (kind === "casual") return moveFor(casualAction(situation), situation.dice);
  const [best] = await coach.inGame(situation, kind === "champion" ? "win" : "score");
  return moveFor(best, situation.dice);
}
