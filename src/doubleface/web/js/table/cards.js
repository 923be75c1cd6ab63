// The two kinds of card, as pictures with their names.

import { t } from "../text/catalogue.js";
import { art } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** A laptop; face down without a `face`. @param {PcCard} [face] */
export const laptop = (face) =>
  h(
    "span",
    { class: ["laptop", face && `face-${face}`], key: face },
    art(`pc-${face ?? "back"}`),
    face && h("span", { class: "caption" }, t(`card.${face}`)),
  );

/** An ID badge; face down without a `role`. @param {Role | null} [role] */
export const badge = (role) =>
  h(
    "span",
    { class: ["badge", role && `role-${role}`] },
    art(`role-${role ?? "back"}`),
    role && h("span", { class: "caption" }, t(`role.${role}`)),
  );

/** @param {Role} role */
export const portrait = (role) => art(`face-${role}`, "portrait");

/** A face-down role card in its owner's colour and shape. @type {(seat: number, props?: object) => View} */
export const marker = (seat, props) =>
  h("span", { class: ["marker", `seat-${seat}`], ...props }, art(`seat-${seat}`));
