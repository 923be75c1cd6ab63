// Each faction's chance of winning as the game went on.

import { t } from "../text/catalogue.js";
import { h } from "../ui/dom.js";
import { plotView, strokeView } from "./plot.js";
import { turningPointTag } from "./story.js";

const percent = (/** @type {number} */ share) => `${Math.round(share * 100)}%`;

/** @param {Replay} replay */
export function chancesView(replay) {
  const { stills, still, turningPoint, review, rules } = replay;
  const [before, after] = [stills[turningPoint - 1].chances, stills[turningPoint].chances];
  const gain = (/** @type {Role} */ role) => after[role] - before[role];
  const [side] = review.outcome.factions.toSorted((one, other) => gain(other) - gain(one));
  const swing = t("replay.swing", {
    move: review.turning_point,
    side: t(`role.${side}`),
    before: percent(before[side]),
    after: percent(after[side]),
  });
  return [
    h("h2", { class: "label" }, t("replay.chances.title")),
    h(
      "ul",
      { class: "legend" },
      rules.roles.map((role) =>
        h(
          "li",
          { class: `role-${role}` },
          strokeView(role),
          t(`role.${role}`),
          h("b", null, percent(still.chances[role])),
        ),
      ),
    ),
    plotView(replay, {
      label: t("replay.chances.title"),
      bands: 2,
      axis: h(
        "div",
        { class: "scale" },
        [1, 0.5, 0].map((share) => h("span", null, percent(share))),
      ),
      lines: rules.roles.map((role) => ({
        role,
        points: stills.map(({ chances }, place) => [place, 1 - chances[role]]),
      })),
      pins: [{ at: [turningPoint, 1 - after[side]], picture: h("span", { class: "star" }, "★") }],
    }),
    h(
      "button",
      { type: "button", class: "swing", onclick: () => replay.goTo(turningPoint) },
      turningPointTag(),
      h("span", null, swing),
    ),
  ];
}
