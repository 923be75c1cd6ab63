// What the coach says now, and what it points at.

import { has } from "../text/catalogue.js";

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
export function adviceOf(course) {
  const { lesson, task, isWatching, misses } = course;
  if (isWatching) return { key: "guide.watch", pointer: null };
  /** The lesson's own words for this point, if it has any. @param {string | false} point */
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
