// What the coach says and points at. It has its own place in the layout, so it covers nothing.

import { confirmFirst } from "../page/sheet.js";
import { has, rich, t } from "../text/catalogue.js";
import { art, playerName } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";
import { bringIntoSight } from "../ui/display.js";
import { h } from "../ui/dom.js";

/** @typedef {{key: string, pointer: string | null}} Advice A catalogue key, and a CSS selector. */

/** @type {Record<string, string>} */
const POINTERS = {
  goal: ".gauge.deletes, .dossier .faction",
  danger: ".seats .row",
  deal: ".dossier .deal, .seat.mine .row",
  liar: ".seat:not(.mine) .claim",
  lock: ".spot:has(.padlock)",
  hand: ".seat.mine .hand-size",
  swap: ".swap-report",
  jump: ".seat[aria-current]",
  turned: ".swap-report",
  new_goal: ".dossier .goal",
  phase: ".gauge.openings",
  redeal: ".spot:has(.kept)",
  believed: ".seat.mine .claim",
};

/** The lessons in which the learner works the answer out, and is shown it only after missing twice. */
const PUZZLES = new Set(["liar", "hunt"]);
const MISSES_ALLOWED = 2;

/** @param {Course} course */
export const isUnaided = ({ lesson, misses }) => PUZZLES.has(lesson.name) && misses < MISSES_ALLOWED;

/** @param {Act | null} act @returns {act is Move} */
export const isMove = (act) => act !== null && !("type" in act);

/** @type {(course: Course) => Advice} */
function adviceOf(course) {
  const { lesson, task, isWatching, misses } = course;
  if (isWatching) return { key: "guide.watch", pointer: null };
  /** The lesson's words for this point, or else its general ones. @param {string | false} point */
  const key = (point) => [`guide.${lesson.name}.${point}`, `guide.${lesson.name}`].find(has) ?? "";
  if (!isMove(task)) return { key: key(misses > 0 && "miss"), pointer: talkPointer(course) };
  if (isUnaided(course)) return { key: key(misses > 0 && faultIn(course.miss, task)), pointer: null };
  const { choice, game } = course.match;
  const place = choice.hand.indexOf(task.role);
  if (choice.card === null || choice.hand[choice.card] !== task.role) {
    return { key: key("card"), pointer: `.held-card:nth-child(${place + 1})` };
  }
  if (!choice.moveAmong(game.legal)) {
    return { key: key("target"), pointer: `[data-spot="${task.row}-${task.slot}"]` };
  }
  return { key: key("confirm"), pointer: ".confirm" };
}

/** @param {Course} course */
function talkPointer({ lesson, task, match }) {
  if (isMove(task)) return null;
  if (task?.type === "ask") return `.ask-${task.about}`;
  if (task?.type !== "claim") return POINTERS[lesson.name] ?? null;
  if (match.claimPrompt.hasLeak !== task.leak) return ".with-leak";
  return `.claim-buttons > :nth-child(${task.deletes + 1} of .count)`;
}

/** @type {(miss: Act | null, task: Move) => string} */
function faultIn(miss, task) {
  if (!isMove(miss) || miss.row !== task.row) return "wrong_row";
  return miss.slot === task.slot ? "wrong_role" : "wrong_slot";
}

/** @type {(course: Course, restart: () => void) => View} */
export function coachView(course, restart) {
  const { key, pointer } = adviceOf(course);
  const askToRestart = () => confirmFirst("guide.restart", () => t("guide.restart.sure"), restart);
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
      after: () => pointAt(pointer, course),
    },
    art("emblem", "emblem"),
    h(
      "div",
      { class: "advice", "aria-live": course.isWatching ? "off" : "polite", "aria-atomic": true },
      h("p", { key: `${key} ${course.misses}` }, rich(key, Object.fromEntries(bots))),
    ),
    course.place > 0 && iconButton("restart", t("guide.restart"), askToRestart),
  );
}

/**
 * Ring and show what the selector finds, and move the keyboard's focus to the next control.
 * @type {(selector: string | null, course: Course) => void}
 */
function pointAt(selector, course) {
  const pointed = selector ? [...document.querySelectorAll(selector)] : [];
  const newlyPointed = pointed.findLast((element) => !element.hasAttribute("data-pointed"));
  if (newlyPointed) bringIntoSight(newlyPointed);
  for (const element of new Set([...document.querySelectorAll("[data-pointed]"), ...pointed])) {
    element.toggleAttribute("data-pointed", pointed.includes(element));
  }
  const control =
    pointed.find((element) => element.matches("button:enabled")) ??
    document.querySelector(".coach-actions :enabled, .held-card:enabled");
  if (!(control instanceof HTMLElement) || document.querySelector("dialog")) return;
  if (control !== course.lastFocused || document.activeElement === document.body) {
    control.focus({ preventScroll: true });
  }
  course.lastFocused = control;
}
