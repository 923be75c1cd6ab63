// Links to rooms and replays: reading those that people type and paste, and making our own.

import { recall, remember } from "../ui/storage.js";

/** @type {(code: string, isTv?: boolean) => string} */
export const roomLink = (code, isTv = false) => `./?room=${code}${isTv ? "&tv" : ""}`;

/** The digits of a code: perhaps full-width, in groups, or with words and other numbers around them. @param {string} text */
export function codeIn(text) {
  const runs = text.normalize("NFKC").match(/\d[\d\s\p{Dash}ー]*/gu) ?? [];
  return runs
    .map((run) => run.replace(/\D/g, ""))
    .reduce((best, run) => (run.length > best.length ? run : best), "");
}

/** One of the game's links within a pasted message, as an address on this server. @param {string} text */
export function linkIn(text) {
  const link = text.normalize("NFKC").match(/[?&]((?:room|replay)=[\w&=#-]+)/);
  return link && `./?${link[1]}`;
}

/** The key of this address's invite or transfer link, less any punctuation after it. @param {"invite" | "transfer"} kind */
export const linkKey = (kind) =>
  new URLSearchParams(location.hash.slice(1)).get(kind)?.match(/^[\w-]{1,64}/)?.[0];

// From a replay back to its room. The browser remembers the way: a replay's link must not give the code away.
const WAY_BACK = "replay-room";

/** @type {(room: RoomInfo, isTv: boolean) => void} */
export const leaveWayBack = ({ code, replay }, isTv) => remember(WAY_BACK, { replay, code, isTv });

/** @param {string | null} id */
export function wayBackFrom(id) {
  const way = recall(WAY_BACK);
  return id && way?.replay === id ? { code: way.code, href: roomLink(way.code, way.isTv) } : null;
}
