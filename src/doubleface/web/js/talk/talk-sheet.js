// The rest of table talk: claim a role, accuse, suggest a card, or type.

import { closeSheet, openSheet } from "../page/sheet.js";
import { portrait } from "../table/cards.js";
import { t } from "../text/catalogue.js";
import { secretRoles } from "../text/rules.js";
import { icon, playerName } from "../ui/art.js";
import { button, lineForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { acting, redraw } from "../ui/redraw.js";
import { config } from "../ui/release.js";

/**
 * What is typed is kept until the server has it, wherever the form is drawn.
 * @param {Match} match
 * @param {() => void} [onSend]
 */
export function chatForm(match, onSend) {
  const { desk, session } = match;
  if (!session.hasChat) return null;
  /** @param {string} text */
  async function send(text) {
    desk.chat = "";
    onSend?.();
    const isDone = await match.say({ type: "chat", text });
    if (!isDone && !desk.chat) desk.chat = text;
    redraw();
  }
  return lineForm(
    {
      "aria-label": t("say.chat"),
      placeholder: t("say.chat"),
      maxlength: config.max_chat_length,
      enterkeyhint: "send",
      value: desk.chat,
      oninput: (/** @type {any} */ event) => (desk.chat = event.target.value),
    },
    h("button", { class: "icon-button", "aria-label": t("say.send") }, icon("send")),
    acting(send),
  );
}

/** Once the game is over, only chat is left. @param {Match} match */
export const openTalk = (match) =>
  openSheet(
    "say.title",
    () =>
      match.game.seat !== null && [
        chatForm(match, closeSheet),
        !match.director.latest.table.outcome && remarksView(match),
      ],
  );

/** @param {Match} match */
function remarksView(match) {
  const { game, players, rules } = match;
  /** @type {(label: Child, remark: Remark, name?: string) => View} */
  const saying = (label, remark, name) => {
    const say = () => {
      match.say(remark);
      closeSheet();
    };
    return button(label, say, { kind: "small", "aria-label": name });
  };
  /** @type {(player: Player, buttons: Child) => View} */
  const about = (player, buttons) => h("div", { class: "about" }, playerName(player), buttons);
  return [
    h("h3", null, t("say.role")),
    h(
      "div",
      { class: "pair" },
      rules.roles.map((role) =>
        saying(
          [portrait(role), t(`role.${role}`)],
          { type: "role_claim", role },
          t(`talk.plain.role_claim.${role}`),
        ),
      ),
    ),
    h("h3", null, t("say.accuse")),
    players
      .filter(({ seat }) => seat !== game.seat)
      .map((player) =>
        about(
          player,
          secretRoles(rules).map((role) =>
            saying(
              t(`role.${role}`),
              { type: "accuse", seat: player.seat, role },
              t(`talk.plain.accuse.${role}`, { seat: player.name }),
            ),
          ),
        ),
      ),
    h("h3", null, t("say.suggest")),
    players.map((player) =>
      about(
        player,
        game.table.rows[player.seat].cards
          .filter(({ face }) => !face)
          .map(({ slot }) =>
            saying(
              slot + 1,
              { type: "suggest", row: player.seat, slot },
              t("talk.plain.suggest", { row: player.name, slot: slot + 1 }),
            ),
          ),
      ),
    ),
  ];
}
