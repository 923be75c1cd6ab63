// The coach has a place of its own in the layout, so it never covers what it points at.

import { confirmFirst } from "../page/sheet.js";
import { rich, t } from "../text/catalogue.js";
import { art, playerName } from "../ui/art.js";
import { bringIntoSight } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { adviceOf } from "./advice.js";

const RESTART_ARROW = "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14";

/** @type {(course: Course, restart: () => void) => View} */
export function coachView(course, restart) {
  const { key, pointer } = adviceOf(course);
  const bots = course.match.players.flatMap((player) =>
    player.voice ? [[player.voice, playerName(player)]] : [],
  );
  return h(
    "section",
    {
      class: ["coach", course.isWatching && "watching"],
      "aria-label": t("guide.coach"),
      "data-lesson": course.isWatching ? null : course.lesson.name,
      vars: { progress: course.progress },
      after: () => pointAt(pointer),
    },
    art("emblem", "emblem"),
    h(
      "div",
      { class: "advice", "aria-live": course.isWatching ? "off" : "polite", "aria-atomic": true },
      h("p", { key: `${key} ${course.misses}` }, rich(key, Object.fromEntries(bots))),
    ),
    course.place > 0 && restartButton(restart),
  );
}

/** @param {() => void} restart */
const restartButton = (restart) =>
  h(
    "button",
    {
      type: "button",
      class: "icon-button",
      "aria-label": t("guide.restart"),
      title: t("guide.restart"),
      onclick: () => confirmFirst("guide.restart", () => t("guide.restart.sure"), restart),
    },
    h("svg", { class: "icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: RESTART_ARROW })),
  );

/** @type {Element | undefined} */
let lastFocused;

/** Ring and show what the selector finds, and take the keyboard to the next control. @param {string | null} selector */
function pointAt(selector) {
  const pointed = selector ? [...document.querySelectorAll(selector)] : [];
  const fresh = pointed.findLast((element) => !element.hasAttribute("data-pointed"));
  if (fresh) bringIntoSight(fresh);
  for (const element of new Set([...document.querySelectorAll("[data-pointed]"), ...pointed])) {
    element.toggleAttribute("data-pointed", pointed.includes(element));
  }
  const control =
    pointed.find((element) => element.matches("button:enabled")) ??
    document.querySelector(".coach-actions :enabled, .held-card:enabled");
  if (!(control instanceof HTMLElement) || document.querySelector("dialog")) return;
  if (control !== lastFocused || document.activeElement === document.body) {
    control.focus({ preventScroll: true });
  }
  lastFocused = control;
}
