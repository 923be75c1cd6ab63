// The game's own table and controls, with the coach between them. Only what a lesson needs can be pressed.

import { homeLink, pageBarView } from "../front/front.js";
import { openRules } from "../help/rules.js";
import { actionBarView } from "../play/action-bar.js";
import { verdictView } from "../play/result.js";
import { dossierView } from "../private/dossier.js";
import { isSameSpot } from "../table/spot.js";
import { tableView } from "../table/table.js";
import { feedView, sidebarView } from "../talk/log.js";
import { talkBarView } from "../talk/talk-bar.js";
import { t } from "../text/catalogue.js";
import { playerName } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { isWide } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { acting } from "../ui/redraw.js";
import { coachView, isMove, isUnaided } from "./coach.js";
import { learnerName } from "./course.js";

const SWAP_LESSONS = new Set(["swap", "turned"]);

/** @type {(course: Course, restart: () => void) => View} */
export function guideScreen(course, restart) {
  const { match, task } = course;
  const { game, players, choice } = match;
  const { table } = game;
  const targets = targetsOf(course);
  choice.follow(game, false);
  if (!targets.some((target) => isSameSpot(choice.target, target))) choice.target = null;
  match.narrator.follow(game, players, isMove(task));
  return h(
    "main",
    {
      class: ["game", "compact", "guide", table.outcome && "over"],
      ...match.keyboardFocus.screenProps(isMove(task) ? choice.step : null),
    },
    pageBarView(t("guide.title"), t("guide.leave"), iconButton("help", t("help.rules"), openRules)),
    tableView({
      table,
      players,
      me: game.seat,
      beat: match.director.beat,
      targets,
      chosen: choice.target,
      onChoose: acting((target) => (choice.target = target)),
      reveal: match.reveal,
    }),
    isWide() ? sidebarView(match) : feedView(match),
    coachView(course, restart),
    h(
      "div",
      { class: "dock" },
      table.outcome
        ? graduationView(course, verdictView(table.outcome, game, players, game.seat))
        : dockView(course),
    ),
  );
}

/** In a puzzle any legal card can be chosen, and otherwise only the lesson's. @param {Course} course */
function targetsOf(course) {
  if (!isMove(course.task)) return [];
  return isUnaided(course) ? course.match.game.legal : [course.task];
}

/** @param {Course} course */
function dockView(course) {
  const { match, task, lesson } = course;
  const { game, players, choice, claimPrompt } = match;
  const remark = isMove(task) ? null : task;
  if (remark?.type === "claim") claimPrompt.open();
  else claimPrompt.close(game);
  return [
    h("div", { class: "talk-slot", inert: !remark || remark.type === "accuse" }, talkBarView(match)),
    game.secrets &&
      dossierView({
        secrets: game.secrets,
        rules: match.rules,
        players,
        report: SWAP_LESSONS.has(lesson.name) ? latestSwapReport(game) : null,
        hand: choice.hand,
        chosen: choice.card,
        onChoose: isMove(task) ? acting((card) => (choice.card = card)) : null,
      }),
    isMove(task) ? actionBarView(match) : lessonActionsView(course),
  ];
}

/** @type {(game: Game) => SwapReport | null} */
function latestSwapReport({ events, past_factions }) {
  const swap = events.findLast(({ type }) => type !== "said");
  const formerFactions = past_factions.at(-1);
  return swap?.type === "swapped" && formerFactions ? { swap, formerFactions, isRedealt: false } : null;
}

/** The coach's own buttons, which stand where the action bar does. @param {Course} course */
function lessonActionsView(course) {
  const { match, task, isWatching } = course;
  /** @param {Child} content */
  const bar = (content) => h("div", { class: ["action-bar", "coach-actions"] }, content);
  if (task && !isMove(task) && task.type === "accuse") {
    const bots = match.players.filter(({ voice }) => voice);
    return bar(
      bots.map((bot) =>
        button(playerName(bot), () => match.say({ ...task, seat: bot.seat }), { kind: "wide" }),
      ),
    );
  }
  const isReading = !task && !isWatching;
  return bar(
    button(t("guide.next"), () => course.advance(), {
      kind: isReading ? "primary wide" : "wide",
      key: "next",
      disabled: !isReading,
    }),
  );
}

/** @type {(course: Course, verdict: View) => View} */
const graduationView = (course, verdict) =>
  h(
    "section",
    { class: "result", "aria-label": t("result.label") },
    verdict,
    h(
      "div",
      { class: ["result-actions", "coach-actions"] },
      button(t("guide.play"), () => course.roomMaker.playBots(learnerName()), { kind: "primary large" }),
      homeLink(),
    ),
  );
