import { OPTION_CHOICES } from "../../games/planets/options.ts";
import { newWorld } from "../../games/planets/physics/step.ts";
import { capitalised } from "../../games/words.ts";
import type { Page } from "../reply.ts";
import { sceneOf } from "./scene.ts";

const kit = {
  capitalised,
  optionChoices: OPTION_CHOICES,
  optionNames: {
    difficulty: "Difficulty",
    sound: "Sound",
    guide: "Jump guide",
    tilt: "Tilt sensitivity",
    effects: "Effects",
  },
  modeNames: { live: "Real time", turns: "Turn by turn", team: "Team", rivals: "Rivals" },
  backdrop: sceneOf(newWorld(11, "normal", "team"), null),
};

export function planetsPage(template: string, title: string): Page {
  return { template: `planets/${template}`, title, section: "planets", kit };
}
