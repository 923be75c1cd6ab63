// The people and bots in a room, with what this device may do to each.

import { config } from "../net/api.js";
import { memberName, memberStatus } from "../net/members.js";
import { confirmFirst } from "../page/sheet.js";
import { statusView } from "../table/seat.js";
import { t } from "../text/catalogue.js";
import { icon, playerName } from "../ui/art.js";
import { button, iconButton, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { openMember } from "./member-sheet.js";

/** @param {Session} session */
export const rosterView = (session) => [
  h(
    "ol",
    { class: "roster" },
    session.room.players.filter(({ gone }) => !gone).map((member) => memberView(session, member)),
  ),
  spectatorsView(session),
];

/** @param {Session} session */
function spectatorsView(session) {
  const count = session.room.spectators - session.room.tvs;
  const eject = () =>
    confirmFirst(
      "lobby.eject",
      () => session.isHost && t("lobby.eject.sure"),
      () => session.send({ type: "eject" }),
    );
  return (
    count > 0 &&
    h(
      "div",
      { class: "spectators" },
      h("p", { class: "note" }, t("lobby.spectators", { count })),
      session.isHost && button(t("lobby.eject"), eject, { kind: "small quiet" }),
    )
  );
}

/** @type {(session: Session, member: PlayerInfo) => View} */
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
      seat === null && h("span", { class: "tag" }, t(benchLabel(member))),
      member.games > 0 && h("span", { class: "wins" }, t("score.wins", { count: member.wins })),
    ),
    member.level && levelView(session, member, canArrange),
    canArrange &&
      seat !== null &&
      iconButton("up", t("lobby.move_up", { name }), () => moveUp(session, member.id, seat)),
    canArrange &&
      member.level &&
      iconButton("close", t("lobby.remove", { name }), () =>
        session.send({ type: "remove", player: member.id }),
      ),
    canManage && iconButton("sliders", t("lobby.manage", { name }), () => openMember(session, member.id)),
  );
}

/** @param {PlayerInfo} member */
function benchLabel(member) {
  if (!member.waiting) return "lobby.watching";
  return member.plays_next ? "lobby.next_game" : "lobby.no_seat";
}

/** @type {(session: Session, bot: PlayerInfo, canChange: boolean) => View} */
function levelView(session, bot, canChange) {
  if (!canChange) return h("span", { class: "note" }, t(`level.${bot.level}`));
  return select(
    t("lobby.level_of", { name: memberName(bot) }),
    config.levels.map((level) => [level, t(`level.${level}`)]),
    bot.level ?? "",
    (level) => session.send({ type: "set_level", player: bot.id, level }),
  );
}

/** The table is round, so the first seat moves up to be the last. @type {(session: Session, player: number, seat: number) => void} */
const moveUp = (session, player, seat) =>
  session.send({ type: "seat", player, seat: seat === 0 ? config.max_players - 1 : seat - 1 });
