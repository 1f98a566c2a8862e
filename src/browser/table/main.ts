import { showDialog } from "./focus.ts";
import { listenForKeys } from "./keys.ts";
import { followMoves } from "./moves.ts";
import { offerPreferences } from "./preferences.ts";

// <dialog> arrived with the other features that htmx needs. Browsers without it keep the plain forms.
if ("HTMLDialogElement" in window) {
  offerPreferences();
  listenForKeys();
  followMoves();
  showDialog();
  void import("htmx.org");
}
