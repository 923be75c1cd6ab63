// From a replay back to its room. The browser remembers the way: a replay's link must not give the code away.

import { recall, remember } from "../ui/storage.js";

const KEY = "replay-room";

/** @type {(room: RoomInfo, isTv: boolean) => void} */
export const leaveWayBack = ({ code, replay }, isTv) => remember(KEY, { replay, code, isTv });

/** @param {string | null} id */
export function wayBackFrom(id) {
  const way = recall(KEY);
  return id && way?.replay === id
    ? { code: way.code, href: `./?room=${way.code}${way.isTv ? "&tv" : ""}` }
    : null;
}
