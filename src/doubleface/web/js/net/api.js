// The HTTP side of the protocol.

import { has, t } from "../text/catalogue.js";
import { toast } from "../ui/notices.js";

/** The server's presets and limits, filled in before the first page opens. */
export const config = /** @type {Config} */ ({});

export async function loadConfig() {
  Object.assign(config, await request("api/config"));
}

/** @param {Pick<Refusal, "code" | "values">} refusal */
export const refusalText = ({ code, values }) => (has(`error.${code}`) ? t(`error.${code}`, values) : code);

/**
 * The answer; or null, once the player has been told why there is none.
 * @param {string} path
 * @param {Blob | object} [body] Makes it a POST.
 * @returns {Promise<any>}
 */
export async function request(path, body) {
  const sent = body instanceof Blob ? body : new Blob([JSON.stringify(body)], { type: "application/json" });
  try {
    const response = await fetch(path, body && { method: "POST", body: sent });
    const answer = await response.json();
    if (response.ok) return answer;
    toast(refusalText(answer));
  } catch {
    toast(t("net.unreachable"));
  }
  return null;
}
