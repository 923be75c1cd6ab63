// The end: who won, why, the evening's score, and what next.

import { emptyHanded } from "../help/why.js";
import { memberName, seated } from "../net/members.js";
import { leaveWayBack } from "../page/links.js";
import { badge } from "../table/cards.js";
import { listed, rich, t } from "../text/catalogue.js";
import { publicText, roleNames, seatNames } from "../text/events.js";
import { icon, playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { takeBackButton } from "./action-bar.js";

/** @typedef {Pick<Game, "table" | "events">} Finished */

/** Who won and why. @type {(outcome: Outcome, game: Finished, players: Player[], me: number | null) => View} */
export function verdictView({ ending, factions, winners }, game, players, me) {
  const sides = roleNames(factions, "dossier.and");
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
        me !== null &&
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
        h("span", null, evidenceFor(ending, game, players)),
      ),
    ),
  );
}

/** @type {(ending: Ending, game: Finished, players: Player[]) => Child} */
function evidenceFor(ending, { table, events }, players) {
  if (ending === "timeout") return t("table.deletes_found", { count: table.deletes_found });
  if (ending === "stalled") {
    const stuck = emptyHanded(table);
    return stuck.length > 0 && rich("result.no_cards", { seats: seatNames(stuck, players) });
  }
  const lastOpening = events.findLast((event) => event.type === "opened");
  return lastOpening && publicText(lastOpening, players);
}

/** @type {(match: Match, outcome: Outcome) => View} */
export function resultView(match, outcome) {
  const { session, game, players } = match;
  const { room, isTv } = session;
  return h(
    "section",
    { class: "result", "aria-label": t("result.label"), "data-ending": outcome.ending },
    verdictView(outcome, game, players, game.seat),
    scoreView(room, players),
    h(
      "div",
      { class: "result-actions" },
      nextGameView(match),
      room.replay &&
        h(
          "a",
          {
            class: "button",
            href: `./?replay=${room.replay}`,
            target: isTv ? null : "_blank",
            onclick: () => leaveWayBack(room, isTv),
          },
          t("result.replay"),
        ),
    ),
  );
}

/** @param {Match} match */
function nextGameView({ session }) {
  const { room } = session;
  const sending = (/** @type {"start" | "to_lobby"} */ type) => () => session.send({ type, game: room.game });
  // A host who was stood in for gets the host's powers back with the seat.
  const absentee = !session.isHost && session.mine.find(({ stand_in }) => stand_in);
  if (absentee) return takeBackButton(session, absentee);
  if (session.canGoOn) {
    // Where too few are left for a rematch, the lobby says so.
    return [
      !room.obstacle && button(t("result.rematch"), sending("start"), { kind: "primary" }),
      button(t("result.lobby"), sending("to_lobby"), { kind: room.obstacle ? "primary" : "", key: "lobby" }),
    ];
  }
  const host = room.players.find(({ id }) => id === room.host);
  return host && h("p", { class: "note" }, rich("result.wait_for_host", { name: memberName(host) }));
}

/** The evening's wins, and who is away or waiting. @type {(room: RoomInfo, players: Player[]) => View} */
function scoreView(room, players) {
  const away = seated(room).filter(({ level, gone, online }) => !level && !gone && !online);
  const queue = room.players.filter(({ seat, waiting }) => seat === null && waiting);
  const joining = queue.filter(({ plays_next }) => plays_next);
  const seatless = queue.filter(({ plays_next }) => !plays_next);
  return h(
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
    companyNote("score.away", away),
    companyNote("score.joining", joining),
    companyNote("score.no_seat", seatless),
  );
}

/** @type {(key: string, members: PlayerInfo[]) => Child} */
const companyNote = (key, members) =>
  members.length > 0 &&
  h(
    "p",
    { class: "note" },
    rich(key, { names: listed(members.map((each) => h("bdi", null, memberName(each)))) }),
  );
