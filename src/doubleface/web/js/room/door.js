// The screens before and after being in a room: joining, connecting, taking over a seat, and being sent away.

import { frontView, homeLink, nameProps } from "../front/front.js";
import { refusalText } from "../net/api.js";
import { hasSeatToSpare, playersOf } from "../net/members.js";
import { t } from "../text/catalogue.js";
import { playerName } from "../ui/art.js";
import { button, lineForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prefer, preferences } from "../ui/storage.js";
import { codeView } from "./invite.js";

/** @type {(session: Session, watch: () => void) => View} */
export function doorView(session, watch) {
  const { room } = session;
  const isFull = !hasSeatToSpare(room);
  return frontView(
    "door",
    null,
    codeView(room.code),
    h("p", { class: "company" }, playersOf(room).map(playerName)),
    !session.obstacleToJoining &&
      (isFull || room.stage === "playing") &&
      h("p", { class: "note" }, t(isFull ? "door.full" : "door.late")),
    joinForm(session),
    button(t("door.watch"), watch, { kind: "quiet", icon: "eye" }),
  );
}

/** @param {Session} session */
export function joinForm(session) {
  if (session.obstacleToJoining) return h("p", { class: "note" }, session.obstacleToJoining);
  const oninput = (/** @type {any} */ event) => prefer({ name: event.target.value });
  return lineForm(
    { ...nameProps(), value: preferences.name, oninput, required: true },
    h("button", { class: "button primary" }, t("home.join")),
    (name) => session.send({ type: "join", name }),
  );
}

/** @param {Refusal | null} trouble */
export const waitingView = (trouble) =>
  frontView(
    "waiting",
    null,
    trouble && h("p", { role: "alert" }, refusalText(trouble)),
    h("p", { class: "note", role: "status" }, t(trouble ? "net.trying" : "net.connecting")),
    homeLink("quiet"),
  );

/** @type {(code: string, redeem: () => void) => View} */
export const handoverView = (code, redeem) =>
  frontView(
    "handover",
    null,
    codeView(code),
    h("p", null, t("transfer.offer")),
    button(t("transfer.accept"), redeem, { kind: "primary large" }),
  );

/** @param {string} reason */
export const farewellView = (reason) =>
  frontView("farewell", null, h("p", { role: "alert" }, reason), homeLink("primary"));
