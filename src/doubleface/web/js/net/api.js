// The HTTP side of the protocol.

import { has, t } from "../text/catalogue.js";
import { toast } from "../ui/notices.js";

const ANSWER_WITHIN_MS = 20_000;

/** The server's presets and limits, which it writes into the page. @type {Config} */
export const config = JSON.parse(document.getElementById("config")?.textContent ?? "");

/** @param {{code: string, values?: object}} refusal */
export const refusalText = ({ code, values }) => (has(`error.${code}`) ? t(`error.${code}`, values) : code);

/** Half an emoji, as a text field's limit can leave, would make the whole message unreadable. @param {object} value */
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
