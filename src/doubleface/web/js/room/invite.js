import { copyableLink } from "../page/clipboard.js";
import { t } from "../text/catalogue.js";
import { icon } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** In groups of three, to read aloud. @param {string} code */
export const codeView = (code) =>
  h(
    "p",
    { class: "room-code", "data-code": code },
    h("span", { class: "label" }, t("room.code")),
    h("strong", null, code.replace(/\d{3}(?=\d)/g, "$& ")),
  );

/** The code, with a link and a QR code only if another device could use them. @param {Session} session */
export function inviteView(session) {
  const { invite, room, isTv } = session;
  const qr = invite?.url && `api/qr.svg?url=${encodeURIComponent(invite.url)}`;
  return h(
    "section",
    { class: "invite", "aria-label": t("invite.title") },
    qr
      ? h("img", { class: "qr", src: qr, alt: t("invite.qr") })
      : h("span", { class: "no-qr" }, icon("phone")),
    h("div", { class: "invite-text" }, codeView(room.code), h("p", { class: "note" }, t(reachKey(session)))),
    invite?.url && h("p", { class: "address" }, invite.base),
    invite?.url && !isTv && copyableLink(t("invite.link"), invite.url),
    invite?.can_open_lan &&
      button(t("invite.open_lan"), () => session.send({ type: "open_lan" }), { icon: "phone" }),
  );
}

/** @param {Session} session */
function reachKey({ invite, room }) {
  if (room.locked) return "invite.locked";
  return invite?.url ? "invite.how" : "invite.local_only";
}
