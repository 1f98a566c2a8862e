import { isRefusal } from "../../games/game.ts";
import type { PlanetsMove } from "../../games/planets/moves.ts";
import { planets } from "../../games/planets/planets.ts";
import type { PlanetsState } from "../../games/planets/state.ts";
import type { Site } from "../site.ts";
import type { Table } from "../table.ts";
import { invitationTo } from "./invitation.ts";
import { planetsPage } from "./pages.ts";
import { record } from "./records.ts";
import type { Rooms } from "./rooms.ts";
import { sceneOf } from "./scene.ts";

export const planetsSeat = { name: "planets", game: planets };

export function planetsTable(site: Site, rooms: Rooms): Table<PlanetsState, PlanetsMove> {
  return {
    ...planetsSeat,
    page: { ...planetsPage("table", "One small step, repeatedly"), scripts: ["table", "planets"] },
    async play(state, move, req) {
      const played = planets.play(state, { ...move, at: Date.now() }, site.random);
      return isRefusal(played) ? played : record({ database: site.database, rooms }, req.sessionID, played);
    },
    view(state, req) {
      const view = planets.view(state);
      const { world, path, room, mode, phase } = view;
      return {
        ...view,
        scene: world && mode === "turns" ? sceneOf(world, path) : null,
        invitation: room && phase === "paused" ? invitationTo(room.code, req, site) : null,
      };
    },
  };
}
