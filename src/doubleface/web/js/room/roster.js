// The people and bots in a room, with what this device may do to each.

import { config } from "../net/api.js";
import { statusView } from "../table/seat.js";
import { t } from "../text/catalogue.js";
import { icon, playerName } from "../ui/art.js";
import { iconButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openMember } from "./member-sheet.js";
import { isSeatedNext, memberName, memberStatus, seated } from "./members.js";

/** @typedef {import("./session.js").Session} Session */

/** @param {Session} session */
export const rosterView = (session) =>
  h(
    "ol",
    { class: "roster" },
    session.room.players.filter(({ gone }) => !gone).map((member) => memberView(session, member)),
  );

/** @type {(session: Session, member: Member) => View} */
function memberView(session, member) {
  const { room } = session;
  const [name, status, { seat }] = [memberName(member), memberStatus(member), member];
  const isMine = room.you.includes(member.id);
  const canArrange = session.isHost && room.stage === "lobby";
  const canManage = !member.level && (isMine || session.isHost);
  return h(
    "li",
    { key: member.id, class: ["member", seat === null ? "unseated" : `seat-${seat}`] },
    h(
      "div",
      { class: "who" },
      seat === null
        ? h("span", { class: "name" }, icon("eye"), h("bdi", null, name))
        : playerName({ seat, name }),
      status && statusView(status),
      isMine && h("span", { class: "tag" }, t(member.shared ? "lobby.this_phone" : "table.you")),
      member.id === room.host && h("span", { class: "tag" }, t("lobby.host")),
      seat === null && h("span", { class: "tag" }, t(benchLabel(room, member))),
      member.games > 0 && h("span", { class: "wins" }, t("score.wins", { count: member.wins })),
    ),
    member.level && levelView(session, member, canArrange),
    canArrange &&
      seat !== null &&
      iconButton("up", t("lobby.move_up", { name }), () => moveUp(session, seat)),
    canArrange &&
      member.level &&
      iconButton("close", t("lobby.remove", { name }), () => session.send("remove", { player: member.id })),
    canManage && iconButton("sliders", t("lobby.manage", { name }), () => openMember(session, member.id)),
  );
}

/** @type {(room: Room, member: Member) => string} */
function benchLabel(room, member) {
  if (!member.waiting) return "lobby.watching";
  return isSeatedNext(room, member) ? "lobby.next_game" : "lobby.no_seat";
}

/** @type {(session: Session, bot: Member, canChange: boolean) => View} */
function levelView(session, bot, canChange) {
  if (!canChange) return h("span", { class: "note" }, t(`level.${bot.level}`));
  return select(
    t("lobby.level_of", { name: memberName(bot) }),
    config.levels.map((level) => [level, t(`level.${level}`)]),
    bot.level,
    (level) => session.send("set_level", { player: bot.id, level }),
  );
}

/** The table is round, so the first seat moves up to be the last. @type {(session: Session, seat: number) => void} */
function moveUp(session, seat) {
  const seats = seated(session.room).map(({ id }) => id);
  const [id] = seats.splice(seat, 1);
  seats.splice(seat === 0 ? seats.length : seat - 1, 0, id);
  session.send("arrange", { seats });
}
