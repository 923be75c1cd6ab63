// The ruleset of the page that is showing, in words. The terminal words it alike, and a test compares the two.

import { config } from "../net/api.js";
import { currentPage } from "../page/router.js";
import { rich, t } from "../text/catalogue.js";
import { goalsOf } from "../text/rules.js";
import { h } from "../ui/dom.js";

const rulesInForce = () => currentPage().rules?.() ?? config.presets.standard;

/** What the rules' lines leave blank. @param {Ruleset} rules */
export function ruleValues(rules = rulesInForce()) {
  const names = (/** @type {Role[]} */ winners) =>
    config.roles
      .filter((side) => winners.includes(side))
      .map((side) => t(`faction.${side}`))
      .join(t("faction.and"));
  const byPlayers = (/** @type {number[]} */ [three, four, five, six]) =>
    t("rules.by_players", { three, four, five, six });
  const { intercepted, ...winners } = rules.winners;
  return {
    ...Object.fromEntries(config.roles.map((side) => [side, goalsOf([side], rules)])),
    ...Object.fromEntries(Object.entries(winners).map(([ending, sides]) => [ending, names(sides)])),
    interception: t(`rules.interception.${rules.interception ? "on" : "off"}`, {
      intercepted: names(intercepted),
    }),
    spies: t("rules.spies", { count: rules.spies }),
    leaks: t("rules.leaks", { count: rules.leaks }),
    phases: byPlayers(rules.phases),
    cards_each: byPlayers(rules.cards_each),
  };
}

/** @param {Role} role */
export const factionGoal = (role) =>
  rich("help.goal", { side: h("strong", null, t(`role.${role}`)), goal: goalsOf([role], rulesInForce()) });
