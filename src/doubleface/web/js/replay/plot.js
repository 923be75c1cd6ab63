// What the two plots share: time runs to the right, and a touch goes to that moment.

import { t } from "../text/catalogue.js";
import { h } from "../ui/dom.js";

/** @typedef {[place: number, height: number]} Point Heights run from 0 at the top to 1. */

const ROOM_FOR_A_WORD = 0.2;

/**
 * @param {Replay} replay
 * @param {object} content
 * @param {string} content.label The plot in words.
 * @param {number} content.bands How many stripes divide its height.
 * @param {Child} content.axis Drawn at the left.
 * @param {Array<{role: Role, points: Point[]}>} content.lines
 * @param {Array<{at: Point, picture: Child}>} content.pins
 */
export function plotView(replay, { label, bands, axis, lines, pins }) {
  const { stills, lastPlace, place } = replay;
  const deals = stills.flatMap(({ isDeal }, each) => (isDeal ? each : []));
  /** @param {PointerEvent & {currentTarget: Element}} event */
  const seek = ({ clientX, currentTarget }) => {
    const { left, width } = currentTarget.getBoundingClientRect();
    replay.goTo(Math.round(((clientX - left) / width) * lastPlace));
  };
  /** @type {(kind: string, at: Point, content?: Child) => View} */
  const mark = (kind, [x, y], content) => h("span", { class: kind, vars: { x: x / lastPlace, y } }, content);
  return h(
    "div",
    { class: "plot", role: "img", "aria-label": label, vars: { bands } },
    h("div", { class: "axis" }, axis),
    h(
      "div",
      {
        class: "field-of-play",
        onpointerdown: seek,
        onpointermove: (/** @type {any} */ event) => event.buttons && seek(event),
      },
      deals.map((start, index) => {
        const isRoomy = ((deals[index + 1] ?? lastPlace) - start) / lastPlace >= ROOM_FOR_A_WORD;
        const phase = index + 1;
        return mark("phase-mark", [start, 0], isRoomy ? t("replay.phase_mark", { phase }) : phase);
      }),
      mark("cursor", [place, 0]),
      h(
        "svg",
        { viewBox: `0 0 ${lastPlace} 1`, preserveAspectRatio: "none" },
        lines.map(({ role, points }) => h("polyline", { class: `role-${role}`, points: points.join(" ") })),
      ),
      pins.map(({ at, picture }) => mark("pin", at, picture)),
    ),
  );
}

/** A piece of a faction's line, for a legend. @param {Role} role */
export const strokeView = (role) =>
  h(
    "svg",
    { class: "stroke", viewBox: "0 0 24 2", "aria-hidden": true },
    h("polyline", { class: `role-${role}`, points: "0,1 24,1" }),
  );
