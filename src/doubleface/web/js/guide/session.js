// Stands in for a room, with as much of one as the game's views read.

import { t } from "../text/catalogue.js";
import { preferences } from "../ui/preferences.js";

export const learnerName = () => preferences.name.trim() || t("guide.learner");

/**
 * @param {Guide} guide
 * @param {(act: Act | null) => boolean} attempt Takes a move, a remark, or the choice to say nothing.
 * @returns {Session}
 */
export function scriptedSession({ voices, rules }, attempt) {
  const players = () =>
    voices.map((voice, seat) => ({
      id: seat,
      seat,
      voice,
      name: voice ? "" : learnerName(),
      level: voice && "scripted",
      online: true,
    }));
  return /** @type {any} */ ({
    get room() {
      return { players: players(), options: { rules, timer: null } };
    },
    hasChat: false,
    mine: [],
    mySeats: [voices.indexOf(null)],
    /** @param {Command} command */
    async send(command) {
      if (command.type === "play") return attempt(command.move);
      return attempt(command.type === "say" ? command.remark : null);
    },
  });
}
