// Announces to screen readers, and with a sound, what has just come onto the screen. Public events only.

import { eventLine } from "../talk/history.js";
import { t } from "../text/catalogue.js";
import { cue } from "../ui/cues.js";
import { plainText } from "../ui/dom.js";
import { announce } from "../ui/notices.js";

export class Narrator {
  /** How many events have been told. Those from before the first draw never are. @type {number | null} */
  #told = null;
  #wasMyTurn = false;

  /** @type {(game: Game, players: Player[], isMyTurn: boolean) => void} */
  follow({ events }, players, isMyTurn) {
    for (let index = this.#told ?? events.length; index < events.length; index++) {
      announce(plainText(eventLine(events, index, players)));
      if (events[index].type === "ended") cue("ended");
    }
    this.#told = Math.max(this.#told ?? 0, events.length);
    if (isMyTurn && !this.#wasMyTurn) {
      announce(t("turn.yours"));
      cue("turn");
    }
    this.#wasMyTurn = isMyTurn;
  }
}
