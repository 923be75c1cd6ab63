// A ruleset in words. doubleface.cli.terminal.rulebook words it alike, and a test compares the two.

import { config } from "../ui/release.js";
import { t } from "./catalogue.js";

/** @type {(factions: Role[], rules: Ruleset) => string} */
export const goalText = (factions, rules) => t("goal", { goals: goalsOf(factions, rules) });

/** Every way for these factions to win, as one phrase. @type {(factions: Role[], rules: Ruleset) => string} */
export function goalsOf(factions, rules) {
  // The copy lets tsc see the type of the values.
  const won = Object.entries({ ...rules.winners })
    .filter(([ending]) => ending !== "intercepted" || rules.interception)
    .filter(([, winners]) => winners.some((faction) => factions.includes(faction)))
    .map(([ending]) => ending);
  if (won.length === 0) return t("goal.none");
  const goals = [];
  if (won.includes("deleted")) goals.push(won.length === 1 ? "deleted.only" : "deleted");
  if (won.includes("leaked")) {
    const losesToInterception = rules.interception && !won.includes("intercepted");
    goals.push(losesToInterception ? "leaked.only" : "leaked");
  } else if (won.includes("intercepted")) goals.push("intercepted");
  const delays = ["timeout", "stalled"].filter((ending) => won.includes(ending));
  if (delays.length > 0) goals.push(delays.join("."));
  return goals.map((goal) => t(`goal.${goal}`)).join(t("goal.or"));
}

/** The values for the placeholders in the rules' text. @param {Ruleset} rules */
export function ruleValues(rules) {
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
