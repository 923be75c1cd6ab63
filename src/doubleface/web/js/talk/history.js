// Events as lines of a log.

import { language, t } from "../text/catalogue.js";
import { privateText, publicText } from "../text/events.js";
import { remarkText } from "../text/remarks.js";
import { icon, playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** A long game's lines are worded once. @type {WeakMap<GameEvent, {cacheKey: string, line: View}>} */
const worded = new WeakMap();

/**
 * The public wording of one event.
 * @type {(events: GameEvent[], index: number, players: Player[], remarksBefore?: number) => Child}
 */
export function eventLine(events, index, players, remarksBefore) {
  const event = events[index];
  if (event.type !== "said") return publicText(event, players);
  const place = remarksBefore ?? events.slice(0, index).filter(({ type }) => type === "said").length;
  return [playerName(players[event.seat]), " ", h("q", null, remarkText(event, players, place))];
}

/**
 * List items for the events from `from` on.
 * @param {GameEvent[]} events
 * @param {Player[]} players
 * @param {{withSecrets?: boolean, from?: number}} [options]
 */
export function historyLines(events, players, { withSecrets = false, from = 0 } = {}) {
  const cacheKey = JSON.stringify([language(), withSecrets, players.map(({ name }) => name)]);
  let remarks = 0;
  return events.map((event, index) => {
    const place = event.type === "said" ? remarks++ : remarks;
    if (index < from) return null;
    const known = worded.get(event);
    if (known?.cacheKey === cacheKey) return known.line;
    const secret = withSecrets && privateText(event, players);
    const line = h(
      "li",
      { key: index, class: ["line", `line-${event.type}`, event.type === "said" && `seat-${event.seat}`] },
      eventLine(events, index, players, place),
      changesClaim(events, index) && h("span", { class: "tag" }, t("log.changed_claim")),
      secret && h("span", { class: "secret" }, icon("eye"), h("span", null, secret)),
    );
    worded.set(event, { cacheKey, line });
    return line;
  });
}

/**
 * Whether a remark differs from its speaker's last claim about the same deal.
 * @type {(events: GameEvent[], index: number) => boolean}
 */
function changesClaim(events, index) {
  const event = events[index];
  if (event.type !== "said" || event.remark.type !== "claim") return false;
  const last = events
    .slice(0, index)
    .findLast(
      (each) =>
        each.type === "dealt" ||
        (each.type === "said" && each.seat === event.seat && each.remark.type === "claim"),
    );
  return last?.type === "said" && JSON.stringify(last.remark) !== JSON.stringify(event.remark);
}
