// The bar on top of a room's screens, and its menu.

import { languageSwitch } from "../front/front.js";
import { openRules } from "../help/rules.js";
import { copyableLink } from "../page/clipboard.js";
import { roomLink } from "../page/links.js";
import { closeSheet, confirmFirst, openSheet } from "../page/sheet.js";
import { t } from "../text/catalogue.js";
import { art, icon } from "../ui/art.js";
import { button, iconButton, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prefer, preferences } from "../ui/storage.js";
import { joinForm } from "./door.js";
import { codeView, inviteView } from "./invite.js";
import { timerField } from "./options.js";
import { removalButton, rosterView } from "./roster.js";
import { openRuleset } from "./ruleset.js";

/** The bar on top of every screen in a room. @param {Session} session */
export const topBarView = (session) =>
  h(
    "div",
    { class: "top-bar" },
    h("h1", { class: "brand" }, art("emblem", "emblem"), h("span", null, t("app.title"))),
    session.isTv && session.room.stage !== "lobby" && codeView(session.room.code),
    iconButton("help", t("help.rules"), openRules),
    iconButton("menu", t("menu.title"), () => openSheet("menu.title", () => menuView(session))),
  );

/** @param {Session} session */
function menuView(session) {
  const { room, isHost, isTv } = session;
  const isInGame = room.stage !== "lobby";
  const pause = () => session.send({ type: "pause", paused: !room.paused }).then(closeSheet);
  /** @type {(title: string, icon: string, body: (session: Session) => Child) => View} */
  const sheetButton = (title, icon, body) =>
    button(t(title), () => openSheet(title, () => body(session)), { icon });
  const abandon = () =>
    confirmFirst(
      "menu.abandon",
      () => session.isHost && session.room.stage === "playing" && t("menu.abandon.sure"),
      () => session.send({ type: "to_lobby", game: room.game }),
    );
  return [
    languageSwitch(),
    settingsView(isTv),
    isInGame && !isTv && session.mine.length === 0 && joinForm(session),
    h(
      "div",
      { class: "menu-grid" },
      room.stage === "playing" &&
        (isHost || session.mySeats.length > 0) &&
        button(t(room.paused ? "turn.resume" : "menu.pause"), pause, {
          icon: room.paused ? "play" : "pause",
        }),
      isInGame && sheetButton("invite.title", "link", inviteView),
      isInGame && sheetButton("lobby.players", "people", rosterView),
      isInGame && button(t("lobby.ruleset"), () => openRuleset(session), { icon: "sliders" }),
      session.mine.length > 0 && button(t("menu.transfer"), () => openTransfer(session), { icon: "phone" }),
      !isTv &&
        h(
          "a",
          { class: "button", href: roomLink(room.code, true), target: "_blank" },
          icon("tv"),
          t("menu.tv"),
        ),
      h("a", { class: "button", href: "./" }, icon("exit"), t("menu.home")),
      session.mine.length === 1 && removalButton(session, session.mine[0]),
    ),
    isHost &&
      toggle(
        t("menu.lock"),
        room.locked,
        (locked) => session.send({ type: "lock", locked }),
        t("menu.lock.note"),
      ),
    isHost && isInGame && timerField(session),
    isHost && room.stage === "playing" && button(t("menu.abandon"), abandon, { kind: "danger" }),
    isInGame &&
      room.commitment &&
      h("p", { class: "note" }, t("menu.seal"), h("code", null, room.commitment)),
  ];
}

/** @param {"peek" | "sound" | "vibration"} name @param {string} [note] */
const setting = (name, note) =>
  toggle(t(`settings.${name}`), preferences[name], (isOn) => prefer({ [name]: isOn }), note);

export const peekToggle = () => setting("peek", t("settings.peek.note"));

/** @param {boolean} isTv */
const settingsView = (isTv) =>
  h(
    "div",
    null,
    !isTv && peekToggle(),
    setting("sound"),
    !isTv && "vibrate" in navigator && setting("vibration"),
  );

/** A private link that moves this device's seat to another browser. @param {Session} session */
function openTransfer(session) {
  session.transfer = null;
  session.send({ type: "transfer" }).then((isDone) => {
    if (!isDone) closeSheet();
  });
  openSheet("menu.transfer", () => {
    if (!session.transfer) return h("p", { role: "status" }, t("net.connecting"));
    const { url, qr, seconds } = session.transfer;
    return [
      h("p", null, t("transfer.how", { minutes: Math.round(seconds / 60) })),
      qr && h("img", { class: "qr", src: qr, alt: t("transfer.qr") }),
      copyableLink(t("transfer.link"), url),
    ];
  });
}
