import { config, request } from "../net/api.js";
import { tokenStore } from "../net/tokens.js";
import { navigate } from "../router.js";
import { preferences } from "../ui/preferences.js";

const QUICK_GAME_BOTS = 3;

let isBusy = false;

/** Makes a room and goes there. A second tap makes no second room. @param {object} wishes */
export async function makeRoom(wishes, isTv = false) {
  if (isBusy) return;
  isBusy = true;
  try {
    const room = await request("api/rooms", wishes);
    if (!room) return;
    tokenStore(room.code, isTv).set(room.token);
    await navigate(`./?room=${room.code}${isTv ? "&tv" : ""}`);
  } finally {
    isBusy = false;
  }
}

export const chosenLevel = () =>
  config.levels.includes(preferences.level) ? preferences.level : config.default_level;

/** @param {string} name */
export const playBots = (name) =>
  makeRoom({ name, bots: QUICK_GAME_BOTS, level: chosenLevel(), start: true });
