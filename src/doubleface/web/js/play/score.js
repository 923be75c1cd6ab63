// The evening's wins, and what the host should know of the company before a rematch.

import { memberName, seated } from "../net/members.js";
import { listed, rich, t } from "../text/catalogue.js";
import { playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** @type {(room: RoomInfo, players: Player[]) => View} */
export function scoreView(room, players) {
  const away = seated(room).filter(({ level, gone, online }) => !level && !gone && !online);
  const queue = room.players.filter(({ seat, waiting }) => seat === null && waiting);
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
    companyNote(
      "score.joining",
      queue.filter(({ plays_next }) => plays_next),
    ),
    companyNote(
      "score.no_seat",
      queue.filter(({ plays_next }) => !plays_next),
    ),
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
