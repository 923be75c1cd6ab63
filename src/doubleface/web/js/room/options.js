import { memberName, seated } from "../net/members.js";
import { has, t } from "../text/catalogue.js";
import { button, field, select } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";
import { dropRulesDraft, openRuleset } from "./ruleset.js";

const TIMER_SECONDS = [20, 30, 60, 120, 300];

/** @param {Session} session */
export function optionsView(session) {
  const { room, isHost } = session;
  /** @type {Array<[number | null, string]>} */
  const firstPlayers = [[null, t("lobby.random")]];
  for (const member of seated(room)) firstPlayers.push([member.id, memberName(member)]);
  const chooseFirst = (/** @type {number | null} */ id) =>
    session.send({ type: "configure", first_player: id });
  return h(
    "section",
    { class: "panel options", "aria-labelledby": "options-title" },
    h("h2", { id: "options-title" }, t("lobby.ruleset")),
    Object.keys(config.presets)
      .filter((name) => isHost || name === room.preset)
      .map((name) => presetView(session, name)),
    room.preset
      ? button(t(isHost ? "ruleset.edit" : "ruleset.view"), () => openRuleset(session), { icon: "sliders" })
      : button(t("ruleset.custom"), () => openRuleset(session), { icon: "check", kind: "resume" }),
    field(
      t("lobby.first_player"),
      select(t("lobby.first_player"), firstPlayers, room.options.first_player, chooseFirst, !isHost),
    ),
    timerField(session),
  );
}

/** @type {(session: Session, name: string) => View} */
function presetView(session, name) {
  const balance = `preset.${name}.balance.${Math.max(seated(session.room).length, config.min_players)}`;
  const choose = () => {
    dropRulesDraft(session);
    session.send({ type: "configure", rules: name });
  };
  return h(
    "button",
    {
      type: "button",
      class: "preset",
      "aria-pressed": name === session.room.preset,
      disabled: !session.isHost,
      onclick: choose,
    },
    h("strong", null, t(`preset.${name}`)),
    h("span", null, t(`lobby.preset.${name}`)),
    has(balance) && h("small", null, t(balance)),
  );
}

/** @param {Session} session */
export function timerField(session) {
  const { timer } = session.room.options;
  /** @type {Array<[number | null, string]>} */
  const choices = [...new Set([null, ...TIMER_SECONDS, timer])].map((seconds) => [
    seconds,
    seconds ? t("lobby.seconds", { seconds }) : t("lobby.no_timer"),
  ]);
  const choose = (/** @type {number | null} */ seconds) =>
    session.send({ type: "configure", timer: seconds });
  return field(t("lobby.timer"), select(t("lobby.timer"), choices, timer, choose, !session.isHost));
}
