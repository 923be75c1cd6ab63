// The people and bots in a room, with what this device may do to each.

import { nameProps } from "../front/front.js";
import { memberName, memberStatus, seated } from "../net/members.js";
import { closeSheet, confirmFirst, openSheet } from "../page/sheet.js";
import { statusView } from "../table/seat.js";
import { t } from "../text/catalogue.js";
import { icon, playerName } from "../ui/art.js";
import { button, iconButton, lineForm, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";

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
  const { seat } = member;
  const name = memberName(member);
  const status = memberStatus(member);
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
      hasTemper(member) && h("small", { class: "temper" }, t(`temper.${member.voice}`)),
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

/** Easy bots all play alike. @param {PlayerInfo} member */
const hasTemper = ({ level }) => level !== null && level !== "easy";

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

/**
 * The table is round, so the first seat moves up to be the last.
 * @type {(session: Session, player: number, seat: number) => void}
 */
const moveUp = (session, player, seat) =>
  session.send({ type: "seat", player, seat: seat === 0 ? config.max_players - 1 : seat - 1 });

/** What the host may do to a person, and people to themselves. @type {(session: Session, id: number) => void} */
const openMember = (session, id) =>
  openSheet("member.title", () => {
    const member = session.room.players.find((each) => each.id === id && !each.gone);
    const mayManage = session.isHost || session.room.you.includes(id);
    return member && mayManage && actionsView(session, member);
  });

/** @type {(session: Session, member: PlayerInfo) => Child} */
function actionsView(session, member) {
  const { id: player, name, seat, stand_in } = member;
  const { room, isHost } = session;
  const isMine = room.you.includes(player);
  const isTrueHost = room.you.some((id) => id === room.true_host);
  const canArrange = isHost && room.stage === "lobby";
  /** @type {(command: Command) => () => void} */
  const sending = (command) => () => session.send(command).then((isDone) => isDone && closeSheet());
  return [
    h("h3", null, h("bdi", null, name)),
    isMine &&
      (room.stage === "lobby" || seat === null) &&
      lineForm(
        { ...nameProps(), placeholder: name },
        h("button", { class: "button" }, t("member.rename")),
        (name) => sending({ type: "rename", player, name })(),
      ),
    room.stage === "playing" &&
      seat !== null &&
      (isMine || !stand_in) &&
      button(
        t(stand_in ? "turn.take_back" : "turn.stand_in"),
        sending({ type: "stand_in", player, active: !stand_in }),
        { icon: "bot" },
      ),
    canArrange &&
      seat !== null &&
      button(t("member.unseat"), sending({ type: "seat", player, seat: null }), { icon: "eye" }),
    canArrange &&
      seat === null &&
      seated(room).length < config.max_players &&
      button(t("member.seat"), sending({ type: "seat", player, seat: config.max_players - 1 }), {
        icon: "people",
      }),
    isTrueHost &&
      !isMine &&
      button(t("member.make_host"), sending({ type: "hand_over", player }), { icon: "crown" }),
    canRemove(session, player) && removalButton(session, member),
  ];
}

/** @type {(session: Session, player: number) => boolean} */
function canRemove({ room, isHost }, player) {
  const member = room.players.find(({ id, gone }) => id === player && !gone);
  if (!member) return false;
  const isTrueHostOnline = player === room.true_host && member.online;
  return room.you.includes(player) || (isHost && !isTrueHostOnline);
}

/** @type {(session: Session, member: PlayerInfo) => View} */
export function removalButton(session, { id: player, name }) {
  const removal = session.room.you.includes(player) ? "member.leave" : "member.remove";
  const remove = () => session.send({ type: "remove", player }).then((isDone) => isDone && closeSheet());
  const ask = () =>
    confirmFirst(removal, () => canRemove(session, player) && t(`${removal}.sure`, { name }), remove);
  return button(t(removal), ask, { kind: "danger", icon: "exit" });
}
