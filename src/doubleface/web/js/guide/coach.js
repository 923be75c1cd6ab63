// The coach has a place of its own in the layout, so it never covers what it points at.

import { rich, t } from "../text/catalogue.js";
import { art, playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { adviceOf } from "./advice.js";

/** @param {import("./course.js").Course} course */
export function coachView(course) {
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
  );
}

/** @type {Element | undefined} */
let lastFocused;

/** Ring what the selector finds, and take the keyboard to the next control. @param {string | null} selector */
function pointAt(selector) {
  const pointed = selector ? [...document.querySelectorAll(selector)] : [];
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
