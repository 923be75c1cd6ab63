// Before and after being in a room.

import { frame, nameProps } from "../home/frame.js";
import { refusalText } from "../net/api.js";
import { t } from "../text/catalogue.js";
import { playerName } from "../ui/art.js";
import { button, lineForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prefer, preferences } from "../ui/preferences.js";
import { codeView } from "./invite.js";
import { playersOf, queue, seatsForQueue } from "./members.js";

/** @typedef {import("./session.js").Session} Session */

let isJoining = false;

/** @type {(session: Session, watch: () => void) => View} */
export function doorView(session, watch) {
  const { room } = session;
  const isFull = queue(room).length >= seatsForQueue(room);
  return frame(
    "door",
    null,
    codeView(room.code),
    h("p", { class: "company" }, playersOf(room).map(playerName)),
    (isFull || room.stage === "playing") && h("p", { class: "note" }, t(isFull ? "door.full" : "door.late")),
    joinForm(session),
    button(t("door.watch"), watch, { kind: "quiet", icon: "eye" }),
  );
}

/** @param {Session} session */
export function joinForm(session) {
  const oninput = (/** @type {any} */ event) => prefer({ name: event.target.value });
  return lineForm(
    { ...nameProps(), value: preferences.name, oninput, required: true },
    h("button", { class: "button primary" }, t("home.join")),
    (name) => {
      if (!isJoining) session.send("join", { name }).then(() => (isJoining = false));
      isJoining = true;
      return false;
    },
  );
}

export const waitingView = () =>
  frame("waiting", null, h("p", { class: "note", role: "status" }, t("net.connecting")));

/** @param {Refusal} refusal */
export const farewellView = (refusal) =>
  frame(
    "farewell",
    null,
    h("p", { role: "alert" }, refusalText(refusal)),
    h("a", { class: "button primary", href: "./" }, t("menu.home")),
  );
