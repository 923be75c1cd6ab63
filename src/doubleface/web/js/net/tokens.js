import { recall, remember } from "../ui/storage.js";

/** A TV keeps a token of its own, so that it shows no secrets even in a player's browser. */
export function tokenStore(/** @type {string} */ code, isTv = false) {
  const key = `${isTv ? "tv" : "token"}.${code}`;
  return {
    /** A damaged one would be refused for ever. @returns {string | null} */
    get: () => String(recall(key)).match(/^[\w-]{43}$/)?.[0] ?? null,
    set: (/** @type {string | null} */ token) => remember(key, token),
  };
}
