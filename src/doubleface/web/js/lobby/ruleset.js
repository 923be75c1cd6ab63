// Every value of the ruleset. Changes are a draft until saved, as some make sense only together.

import { request } from "../net/api.js";
import { PLAYERS } from "../room/members.js";
import { t } from "../text/catalogue.js";
import { button, field, segments, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { acting, redraw } from "../ui/redraw.js";
import { closeSheet, openSheet } from "../ui/sheet.js";

/** @type {Role[]} */
const FACTIONS = ["security", "spy", "undercover"];
const MOST_CARDS_EACH = 6;

/** @typedef {import("../room/session.js").Session} Session */

/** @param {Session} session */
const canEdit = (session) => session.isHost && session.room.stage === "lobby";

/** @param {Session} session */
export const hasUnsavedRules = (session) =>
  canEdit(session) &&
  session.rulesDraft !== null &&
  JSON.stringify(session.rulesDraft) !== JSON.stringify(session.room.options.rules);

/** Closing the sheet keeps the draft, and the lobby asks about it before a game starts. @param {Session} session */
export function openRuleset(session) {
  const draft =
    (hasUnsavedRules(session) && session.rulesDraft) || structuredClone(session.room.options.rules);
  session.rulesDraft = canEdit(session) ? draft : null;
  const isEditing = () => canEdit(session) && session.rulesDraft === draft;
  const finish = () => {
    session.rulesDraft = null;
    closeSheet();
  };
  const save = () => session.send("configure", { rules: draft }).then((isDone) => isDone && finish());
  openSheet(
    "lobby.ruleset",
    () => [
      h(
        "fieldset",
        { class: "stack", disabled: !isEditing() },
        valuesView(isEditing() ? draft : session.room.options.rules),
      ),
      isEditing() && fileButton(draft),
    ],
    () =>
      isEditing() &&
      h(
        "div",
        { class: "pair" },
        button(t("ruleset.discard"), finish),
        button(t("ruleset.save"), save, { kind: "primary" }),
      ),
  );
}

/** @param {Ruleset} rules */
function valuesView(rules) {
  /** @param {"spies" | "leaks"} name */
  const oneOrTwo = (name) =>
    field(
      t(`ruleset.${name}`),
      segments(
        t(`ruleset.${name}`),
        [
          [1, "1"],
          [2, "2"],
        ],
        (count) => count === rules[name],
        acting((count) => (rules[name] = count)),
      ),
    );
  return [
    oneOrTwo("spies"),
    oneOrTwo("leaks"),
    toggle(
      t("ruleset.interception"),
      rules.interception,
      acting((isOn) => (rules.interception = isOn)),
      t("ruleset.interception.note"),
    ),
    setupView(rules),
    h("h3", null, t("ruleset.winners")),
    Object.entries(rules.winners).map(([ending, winners]) => winnersView(ending, winners)),
  ];
}

/** @param {Ruleset} rules */
function setupView(rules) {
  const counts = Array.from(
    { length: MOST_CARDS_EACH },
    (_, index) => /** @type {[number, string]} */ ([index + 1, `${index + 1}`]),
  );
  const sizes = rules.phases.map((_, index) => t("ruleset.players", { count: index + PLAYERS.least }));
  /** @param {"phases" | "cards_each"} name */
  const line = (name) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, t(`ruleset.${name}`)),
      rules[name].map((value, index) =>
        h(
          "td",
          null,
          select(
            `${t(`ruleset.${name}`)} (${sizes[index]})`,
            counts,
            value,
            acting((count) => (rules[name][index] = count)),
          ),
        ),
      ),
    );
  const head = h(
    "tr",
    null,
    h("td"),
    sizes.map((size) => h("th", { scope: "col" }, size)),
  );
  return h("table", { class: "setup" }, h("tbody", null, head, line("phases"), line("cards_each")));
}

/** @type {(ending: string, winners: Role[]) => View} */
function winnersView(ending, winners) {
  const flip = (/** @type {Role} */ role) => {
    const chosen = FACTIONS.filter((each) => winners.includes(each) !== (each === role));
    winners.splice(0, winners.length, ...chosen);
  };
  const label = t(`ending.${ending}`);
  return h(
    "div",
    { class: "winners" },
    h("span", { class: "label" }, label),
    segments(
      label,
      FACTIONS.map((role) => [role, t(`role.${role}`)]),
      (role) => winners.includes(role),
      acting(flip),
    ),
  );
}

/** @param {Ruleset} draft */
function fileButton(draft) {
  const onchange = async (/** @type {any} */ { target }) => {
    Object.assign(draft, target.files[0] && (await request("api/rulesets", target.files[0])));
    target.value = "";
    redraw();
  };
  return h(
    "label",
    { class: "button file" },
    t("ruleset.load"),
    h("input", { type: "file", accept: ".toml,text/plain", onchange }),
  );
}
