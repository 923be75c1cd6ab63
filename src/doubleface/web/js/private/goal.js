import { listed, t } from "../text/catalogue.js";

/** The endings that these factions win under a ruleset, as one line. @type {(factions: Role[], rules: Ruleset) => string} */
export function goalText(factions, rules) {
  const endings = Object.entries(rules.winners)
    .filter(([ending]) => ending !== "intercepted" || rules.interception)
    .filter(([, winners]) => winners.some((faction) => factions.includes(faction)))
    .map(([ending]) => ending);
  if (endings.length === 0) return t("goal.none");
  // Whoever wins by any Leak need not hear of interception, and a stall is one more way to run out of time.
  const implied = [endings.includes("leaked") && "intercepted", endings.includes("timeout") && "stalled"];
  const goals = endings.filter((ending) => !implied.includes(ending)).map((ending) => t(`goal.${ending}`));
  return t("goal", { goals: listed(goals, "goal.or") });
}
