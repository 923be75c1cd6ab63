// A ruleset in words. doubleface.cli.terminal.rulebook words it alike, and a test compares the two.

import { config } from "../ui/release.js";
import { has, t } from "./catalogue.js";

export const TABLE_SIZES = Array.from(
  { length: config.max_players - config.min_players + 1 },
  (_, index) => config.min_players + index,
);

/** A setting is one value for all tables, or one for each size. @type {<Value>(setting: Value | Value[], players: number) => Value} */
const valueAt = (setting, players) =>
  Array.isArray(setting) ? setting[players - config.min_players] : setting;

/** Only `undercover` is ever left out, and then it is true. @type {(rules: Ruleset, name: string) => Array<number | boolean>} */
export const bySize = (rules, name) =>
  TABLE_SIZES.map((size) => valueAt(Reflect.get(rules, name) ?? true, size));

/** @type {(rules: Ruleset, seats: number) => TableRules} */
export function rulesAt({ spies, leaks, undercover = true, ...rules }, seats) {
  const players = Math.max(seats, config.min_players);
  const hasUndercover = valueAt(undercover, players);
  const roles = config.roles.filter((role) => hasUndercover || role !== "undercover");
  const winners = Object.entries({ ...rules.winners }).map(([ending, sides]) => [
    ending,
    roles.filter((role) => sides.includes(role)),
  ]);
  return {
    ...rules,
    players,
    spies: valueAt(spies, players),
    leaks: valueAt(leaks, players),
    roles,
    interception: rules.interception && hasUndercover,
    winners: Object.fromEntries(winners),
    variesBySize: [spies, leaks, undercover].some(Array.isArray),
  };
}

/** The role cards that put their owner on another side. @param {TableRules} rules */
export const secretRoles = ({ roles }) => roles.filter((role) => role !== "security");

/**
 * A message that names the Undercover has a twin for tables without one. An empty twin drops the line.
 * @type {(key: string, rules: TableRules) => string}
 */
export function textAt(key, rules) {
  const twin = `no_undercover.${key}`;
  return t(!rules.roles.includes("undercover") && has(twin) ? twin : key, ruleValues(rules));
}

/** @type {(factions: Role[], rules: TableRules) => string} */
export const goalText = (factions, rules) => t("goal", { goals: goalsOf(factions, rules) });

/** Every way for these factions to win, as one phrase. @type {(factions: Role[], rules: TableRules) => string} */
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

/** The values for the placeholders in the rules' text. @param {TableRules} rules */
export function ruleValues(rules) {
  const names = (/** @type {Role[]} */ winners) =>
    winners.map((side) => t(`faction.${side}`)).join(t("faction.and")) || t("faction.none");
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
