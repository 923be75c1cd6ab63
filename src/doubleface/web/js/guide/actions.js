// The coach's own buttons, which stand where the action bar does.

import { playBots } from "../front/new-room.js";
import { t } from "../text/catalogue.js";
import { playerName } from "../ui/art.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { isMove } from "./advice.js";
import { learnerName } from "./session.js";

/** @param {Course} course */
export function lessonActionsView(course) {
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

/** @param {View} verdict */
export const graduationView = (verdict) =>
  h(
    "section",
    { class: "result", "aria-label": t("result.label") },
    verdict,
    h(
      "div",
      { class: ["result-actions", "coach-actions"] },
      button(t("guide.play"), () => playBots(learnerName()), { kind: "primary large" }),
      h("a", { class: "button", href: "./" }, t("menu.home")),
    ),
  );
