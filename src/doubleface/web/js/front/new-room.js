import { request, tokenStore } from "../net/api.js";
import { roomLink } from "../page/links.js";
import { currentPage, navigate } from "../page/router.js";
import { config } from "../ui/release.js";
import { preferences } from "../ui/storage.js";

const QUICK_GAME_BOTS = 3;

/** The page that is waiting for a new room. @type {Page | null} */
let asker = null;

/** Makes a room and goes there. A second tap makes no second room. @param {NewRoom} wishes */
export async function makeRoom(wishes, isTv = false) {
  const page = currentPage();
  if (asker === page) return;
  asker = page;
  /** @type {RoomCreated | null} */
  const room = await request("api/rooms", wishes);
  if (room && currentPage() === page) {
    tokenStore(room.code, isTv).set(room.token);
    await navigate(roomLink(room.code, isTv));
  }
  if (asker === page) asker = null;
}

export const chosenLevel = () =>
  config.levels.includes(preferences.level) ? preferences.level : config.default_level;

/** @param {string} name */
export const playBots = (name) =>
  makeRoom({ name, bots: QUICK_GAME_BOTS, level: chosenLevel(), start: true });
