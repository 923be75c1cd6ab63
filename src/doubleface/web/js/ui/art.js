import { h } from "./dom.js";
import { fetchFile } from "./release.js";

/** Put the drawings in the page, so that they need no further request, even while the server is away. */
export async function loadArt() {
  const source = await (await fetchFile("art/sprite.svg")).text();
  document.body.append(new DOMParser().parseFromString(source, "image/svg+xml").documentElement);
}

/** Each view is made once, since `render` skips one that it has drawn before. @type {Record<string, View>} */
const drawings = {};

/** A drawing from the sprite. It is decoration: the text beside it carries the meaning. */
export const art = (/** @type {string} */ name, kind = "art") =>
  (drawings[`${name} ${kind}`] ??= h(
    "svg",
    { class: kind, "aria-hidden": true },
    h("use", { href: `#${name}` }),
  ));

export const icon = (/** @type {string} */ name) => art(name, "icon");

export const glyph = (/** @type {PcCard} */ card) => art(`glyph-${card}`, "glyph");

export const seatShape = (/** @type {number} */ seat) => art(`seat-${seat}`, `shape seat-${seat}`);

const LONG_NAME = 14;

/** The width in Latin letters. A Japanese character or an emoji counts as two. @param {string} text */
export const widthOf = (text) => text.replace(/[^ -\u10ff]/gu, "..").length;

/** @param {Player} player */
export const playerName = ({ seat, name }) =>
  h(
    "span",
    { class: ["name", `seat-${seat}`, widthOf(name) > LONG_NAME && "long"] },
    seatShape(seat),
    h("bdi", { translate: "no" }, name),
  );
