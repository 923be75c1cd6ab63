// Stands in for a room, with as much of one as the game's views read.

import { t } from "../text/catalogue.js";
import { preferences } from "../ui/preferences.js";

export const learnerName = () => preferences.name.trim() || t("guide.learner");

/**
 * @param {Guide} guide
 * @param {(act: Act | null) => boolean} attempt Takes a move, a remark, or the choice to say nothing.
 * @returns {import("../room/session.js").Session}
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
    /** @type {(type: string, fields?: {move?: Move, remark?: Remark}) => Promise<boolean>} */
    send: async (_, { move, remark } = {}) => attempt(move ?? remark ?? null),
  });
}
