// The end: who won, why, the evening's score, and what next.

import { memberName, seated } from "../room/members.js";
import { badge } from "../table/cards.js";
import { listed, rich, t } from "../text/catalogue.js";
import { publicText, seatNames } from "../text/events.js";
import { icon, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { emptyHanded } from "./surprise.js";

/** Who won and why. @type {(outcome: Outcome, events: GameEvent[], players: Player[], me?: number | null, stuck?: number[]) => View} */
export function verdictView({ ending, factions, winners }, events, players, me, stuck = []) {
  const lastOpening = events.findLast((event) => event.type === "opened");
  const sides = listed(
    factions.map((role) => t(`role.${role}`)),
    "dossier.and",
  );
  return h(
    "div",
    { class: ["verdict", `role-${factions[0]}`] },
    h("div", { class: "verdict-art", "aria-hidden": true }, factions.map(badge)),
    h(
      "div",
      { class: "verdict-text" },
      h(
        "p",
        { class: "label" },
        t(`ending.${ending}`),
        me != null &&
          h(
            "span",
            { class: ["tag", winners.includes(me) && "won"] },
            t(winners.includes(me) ? "result.you_win" : "result.you_lose"),
          ),
      ),
      h("h2", null, t("result.wins", { sides })),
      h(
        "p",
        { class: "victors" },
        winners.length > 0 ? [icon("crown"), seatNames(winners, players)] : t("result.nobody"),
      ),
      h(
        "p",
        { class: "reason" },
        t(`ending.${ending}.why`),
        ending === "stalled"
          ? stuck.length > 0 && h("span", null, rich("result.no_cards", { seats: seatNames(stuck, players) }))
          : lastOpening && h("span", null, publicText(lastOpening, players)),
      ),
    ),
  );
}

/** @type {(match: import("./match.js").Match, outcome: Outcome) => View} */
export function resultView({ session, game, players }, outcome) {
  const { room, isHost, isTv } = session;
  const host = room.players.find(({ id }) => id === room.host);
  const sending = (/** @type {string} */ type) => () => session.send(type, { game: room.game });
  return h(
    "section",
    { class: "result", "aria-label": t("result.label"), "data-ending": outcome.ending },
    verdictView(outcome, game.events, players, game.seat, emptyHanded(game.table)),
    scoreView(room, players),
    h(
      "div",
      { class: "result-actions" },
      isHost
        ? [
            button(t("result.rematch"), sending("start"), { kind: "primary" }),
            button(t("result.lobby"), sending("to_lobby")),
          ]
        : h("p", { class: "note" }, rich("result.wait_for_host", { name: host ? memberName(host) : "" })),
      room.replay &&
        h(
          "a",
          { class: "button", href: `./?replay=${room.replay}`, target: isTv ? null : "_blank" },
          t("result.replay"),
        ),
    ),
  );
}

/** @type {(room: Room, players: Player[]) => View} */
const scoreView = (room, players) =>
  h(
    "div",
    { class: "score" },
    h("h3", { class: "label" }, t("score.title")),
    h(
      "ol",
      null,
      seated(room)
        .map(({ wins }, seat) => ({ wins, seat }))
        .sort((one, other) => other.wins - one.wins)
        .map(({ wins, seat }) => h("li", null, playerName(players[seat]), h("b", null, wins))),
    ),
  );
