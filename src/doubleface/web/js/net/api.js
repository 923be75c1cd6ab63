// Requests over HTTP, and what the socket shares with them: JSON, refusals and tokens.

import { has, t } from "../text/catalogue.js";
import { toast } from "../ui/notices.js";
import { recall, remember } from "../ui/storage.js";

const ANSWER_WITHIN_MS = 20_000;

/** @param {{code: string, values?: object}} refusal */
export const refusalText = ({ code, values }) => (has(`error.${code}`) ? t(`error.${code}`, values) : code);

/**
 * A text field's limit can cut an emoji in half. That half is dropped, or the server could not read the
 * message.
 * @param {object} value
 */
export const toJson = (value) =>
  JSON.stringify(value, (_, each) => (typeof each === "string" ? each.replace(/\p{Surrogate}/gu, "") : each));

/**
 * The answer; or null, once the player has been told why there is none.
 * @param {string} path
 * @param {Blob | NewRoom} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const sent = body && (body instanceof Blob ? body : new Blob([toJson(body)], { type: "application/json" }));
  try {
    const signal = AbortSignal.timeout(ANSWER_WITHIN_MS);
    const response = await fetch(path, { method: sent ? "POST" : "GET", body: sent, signal });
    const answer = await response.json();
    if (response.ok) return answer;
    toast(refusalText(answer));
  } catch {
    toast(t("net.unreachable"));
  }
  return null;
}

/** A TV keeps a token of its own, so that it shows no secrets even in a player's browser. */
export function tokenStore(/** @type {string} */ code, isTv = false) {
  const key = `${isTv ? "tv" : "token"}.${code}`;
  return {
    /** A damaged token counts as none, or it would be refused for ever. @returns {string | null} */
    get: () => String(recall(key)).match(/^[\w-]{43}$/)?.[0] ?? null,
    set: (/** @type {string | null} */ token) => remember(key, token),
  };
}
