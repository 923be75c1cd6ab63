// Every value of the ruleset. Changes are a draft until saved, as some make sense only together.

import { closeSheet, openSheet } from "../page/sheet.js";
import { t } from "../text/catalogue.js";
import { bySize, TABLE_SIZES } from "../text/rules.js";
import { button, segments, select, toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { acting } from "../ui/redraw.js";
import { config } from "../ui/release.js";
import { recall, remember } from "../ui/storage.js";
import { downloadButton, fileButton, tomlOf } from "./ruleset-file.js";

/** @param {Session} session */
const canEdit = (session) => session.isHost && session.room.stage === "lobby";

/** @param {Session} session */
const draftKey = ({ room }) => `rules.${room.code}`;

/** @param {Session} session */
export const dropRulesDraft = (session) => remember(draftKey(session), null);

/** @param {Session} session */
export function hasUnsavedRules(session) {
  const draft = canEdit(session) && recall(draftKey(session));
  return Boolean(draft) && tomlOf(draft) !== tomlOf(session.room.options.rules);
}

/** Edits are kept until they are saved or discarded, and the lobby asks about them. @param {Session} session */
export function openRuleset(session) {
  /** @type {Ruleset} */
  const draft = hasUnsavedRules(session)
    ? recall(draftKey(session))
    : structuredClone(session.room.options.rules);
  const keep = () => {
    remember(draftKey(session), draft);
    // This changes nothing, but shows the table that the host is not idle.
    session.send({ type: "configure" });
  };
  const finish = () => {
    dropRulesDraft(session);
    closeSheet();
  };
  const save = () => session.send({ type: "configure", rules: draft }).then((isDone) => isDone && finish());
  openSheet(
    "lobby.ruleset",
    () =>
      canEdit(session)
        ? [
            h("fieldset", { class: "stack" }, valuesView(draft, keep)),
            h("div", { class: "pair" }, fileButton(draft, keep), downloadButton(draft)),
          ]
        : [
            h(
              "fieldset",
              { class: "stack", disabled: true },
              valuesView(session.room.options.rules, () => {}),
            ),
            downloadButton(session.room.options.rules),
          ],
    () =>
      canEdit(session) &&
      h(
        "div",
        { class: "pair" },
        button(t("ruleset.discard"), finish),
        button(t("ruleset.save"), save, { kind: "primary" }),
      ),
  );
}

/** @typedef {typeof acting} Editing Makes a listener that changes the draft. */

/** @type {(rules: Ruleset, keep: () => void) => Child} */
function valuesView(rules, keep) {
  /** @type {Editing} */
  const editing = (change) =>
    acting((...values) => {
      change(...values);
      keep();
    });
  return [
    setupView(rules, editing),
    toggle(
      t("ruleset.interception"),
      rules.interception,
      editing((isOn) => (rules.interception = isOn)),
      t("ruleset.interception.note"),
    ),
    h("h3", null, t("ruleset.winners")),
    Object.entries(rules.winners).map(([ending, winners]) => winnersView(ending, winners, editing)),
  ];
}

/** @type {(most: number) => Array<[number, string]>} */
const countsUpTo = (most) => Array.from({ length: most }, (_, index) => [index + 1, `${index + 1}`]);

/** The lines of the setup table, each with its choices. @type {Record<string, Array<[number | boolean, string]>>} */
const SETUP = {
  spies: countsUpTo(config.max_spies),
  undercover: [
    [false, "0"],
    [true, "1"],
  ],
  leaks: countsUpTo(config.max_leaks),
  phases: countsUpTo(config.max_cards_each),
  cards_each: countsUpTo(config.max_cards_each),
};

/** @type {(rules: Ruleset, editing: Editing) => View} */
function setupView(rules, editing) {
  const sizes = TABLE_SIZES.map((count) => t("ruleset.players", { count }));
  const lines = Object.entries(SETUP).map(([name, choices]) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, t(`ruleset.${name}`)),
      bySize(rules, name).map((value, index) =>
        h(
          "td",
          null,
          select(
            `${t(`ruleset.${name}`)} (${sizes[index]})`,
            choices,
            value,
            editing((chosen) => Reflect.set(rules, name, bySize(rules, name).with(index, chosen))),
          ),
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
  return h("table", { class: "setup" }, h("tbody", null, head, lines));
}

/** @type {(ending: string, winners: Role[], editing: Editing) => View} */
function winnersView(ending, winners, editing) {
  const flip = (/** @type {Role} */ role) => {
    const chosen = config.roles.filter((each) =>
      each === role ? !winners.includes(each) : winners.includes(each),
    );
    winners.splice(0, winners.length, ...chosen);
  };
  const label = t(`ending.${ending}`);
  return h(
    "div",
    { class: "winners" },
    h("span", { class: "label" }, label),
    segments(
      label,
      config.roles.map((role) => [role, t(`role.${role}`)]),
      (role) => winners.includes(role),
      editing(flip),
    ),
  );
}
