import { t } from "./catalogue.js";

/** @type {(factions: Role[], rules: Ruleset) => string} */
export const goalText = (factions, rules) => t("goal", { goals: goalsOf(factions, rules) });

/** Every way for these factions to win, as one phrase. @type {(factions: Role[], rules: Ruleset) => string} */
export function goalsOf(factions, rules) {
  const won = Object.entries({ ...rules.winners })
    .filter(([ending]) => ending !== "intercepted" || rules.interception)
    .filter(([, winners]) => winners.some((faction) => factions.includes(faction)))
    .map(([ending]) => ending);
  if (won.length === 0) return t("goal.none");
  const goals = [];
  if (won.includes("deleted")) goals.push(won.length === 1 ? "deleted.only" : "deleted");
  if (won.includes("leaked"))
    goals.push(rules.interception && !won.includes("intercepted") ? "leaked.only" : "leaked");
  else if (won.includes("intercepted")) goals.push("intercepted");
  const delays = ["timeout", "stalled"].filter((ending) => won.includes(ending));
  if (delays.length > 0) goals.push(delays.join("."));
  return goals.map((goal) => t(`goal.${goal}`)).join(t("goal.or"));
}
