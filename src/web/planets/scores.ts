import { type Fields, isBlank, readChoice } from "../../games/fields.ts";
import { isRefusal, type Refusal } from "../../games/game.ts";
import { OPTION_CHOICES, parseOptions } from "../../games/planets/options.ts";
import type { Difficulty } from "../../games/planets/physics/difficulty.ts";
import { type Mode, RANKED_MODES } from "../../games/planets/state.ts";
import type { Database } from "../../storage/schema.ts";
import { topScores } from "../../storage/scores.ts";
import { boardOf, LEADERBOARD_PLACES } from "./records.ts";

interface Board {
  readonly mode: Mode;
  readonly difficulty: Difficulty;
}

type BoardScore = Board & { readonly name: string; readonly score: number; readonly date: string };

/** The leaderboards that a query asks for: all of them, unless it names a mode or a difficulty. */
export function parseBoards(query: Fields): Board[] | Refusal {
  const options = parseOptions({ difficulty: query.difficulty });
  if (isRefusal(options)) return options;
  const mode = readChoice(query.mode, RANKED_MODES);
  if (!mode && !isBlank(query.mode)) {
    return { code: "bad-mode", field: "mode", message: `The ranked modes are: ${RANKED_MODES.join(", ")}.` };
  }
  const difficulties = options.difficulty ? [options.difficulty] : OPTION_CHOICES.difficulty;
  return (mode ? [mode] : RANKED_MODES).flatMap((each) =>
    difficulties.map((difficulty) => ({ mode: each, difficulty })),
  );
}

export async function scoresView(
  database: Database,
  asked: readonly Board[],
): Promise<{ scores: BoardScore[]; boards: (Board & { scores: BoardScore[] })[] }> {
  const boards = await Promise.all(
    asked.map(async (board) => {
      const top = await topScores(database, boardOf(board.mode, board.difficulty), LEADERBOARD_PLACES);
      return {
        ...board,
        scores: top.map(({ name, points, date }) => ({ name, score: points, date, ...board })),
      };
    }),
  );
  const scores = boards.flatMap((board) => board.scores).sort((one, other) => other.score - one.score);
  return { scores, boards: boards.filter((board) => board.scores.length > 0) };
}
