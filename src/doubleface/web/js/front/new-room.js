import { request, tokenStore } from "../net/api.js";
import { roomLink } from "../page/links.js";
import { currentPage, navigate } from "../page/router.js";
import { TABLE_SIZES } from "../text/rules.js";
import { config } from "../ui/release.js";
import { preferences } from "../ui/storage.js";

export const chosenTableSize = () =>
  TABLE_SIZES.includes(preferences.tableSize) ? preferences.tableSize : config.best_table_size;

export const chosenLevel = () =>
  config.levels.includes(preferences.level) ? preferences.level : config.default_level;

/** Each page has its own, so that a second tap makes no second room. */
export class RoomMaker {
  #isAsking = false;

  /** Make a room and go there, unless the player has left the page by then. @param {NewRoom} wishes */
  async make(wishes, isTv = false) {
    if (this.#isAsking) return;
    this.#isAsking = true;
    const page = currentPage();
    /** @type {RoomCreated | null} */
    const room = await request("api/rooms", wishes);
    if (room && currentPage() === page) {
      tokenStore(room.code, isTv).set(room.token);
      await navigate(roomLink(room.code, isTv));
    }
    this.#isAsking = false;
  }

  /** @param {string} name */
  playBots(name) {
    return this.make({ name, bots: chosenTableSize() - 1, level: chosenLevel(), start: true });
  }
}
