import { recall, remember } from "../ui/storage.js";

/** A TV keeps a token of its own, so that it shows no secrets even in a player's browser. */
export function tokenStore(/** @type {string} */ code, isTv = false) {
  const key = `${isTv ? "tv" : "token"}.${code}`;
  return {
    /** @returns {string | null} */
    get: () => recall(key),
    set: (/** @type {string | null} */ token) => remember(key, token),
  };
}
