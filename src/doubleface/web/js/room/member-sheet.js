// What the host may do to a person, and people to themselves.

import { nameProps } from "../front/front.js";
import { config } from "../net/api.js";
import { seated } from "../net/members.js";
import { closeSheet, confirmFirst, openSheet } from "../page/sheet.js";
import { t } from "../text/catalogue.js";
import { button, lineForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {(session: Session, id: number) => void} */
export const openMember = (session, id) =>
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
        (name) => {
          sending({ type: "rename", player, name })();
          return false;
        },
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
      button(t("member.unseat"), sending({ type: "seat", player, seat: null }), {
        icon: "eye",
      }),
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
  return room.you.includes(player) || (isHost && !(player === room.true_host && member.online));
}

/** @type {(session: Session, member: PlayerInfo) => View} */
export function removalButton(session, { id: player, name }) {
  const removal = session.room.you.includes(player) ? "member.leave" : "member.remove";
  const remove = () => session.send({ type: "remove", player }).then((isDone) => isDone && closeSheet());
  const ask = () =>
    confirmFirst(removal, () => canRemove(session, player) && t(`${removal}.sure`, { name }), remove);
  return button(t(removal), ask, { kind: "danger", icon: "exit" });
}
