import { whyButton } from "../../help/why.js";
import { isPeeking } from "../../private/peek.js";
import { rich, t } from "../../text/catalogue.js";
import { spotValues } from "../../text/events.js";
import { icon } from "../../ui/art.js";
import { button, iconButton } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { preferences } from "../../ui/preferences.js";
import { proxyNote } from "../proxies.js";
import { stallWarning, surpriseOf } from "../surprise.js";
import { bar, timerView, words } from "./parts.js";

/** @param {Match} match */
export function myTurnBar(match) {
  const { session, game, choice, players } = match;
  const move = choice.moveAmong(game.legal);
  const hint = session.room.hints && iconButton("hint", t("turn.hint"), () => session.send({ type: "hint" }));
  if (!move) {
    const proxied = proxyNote(match);
    const surprise = proxied ? null : surpriseOf(game, players);
    const step = `turn.choose_${choice.step}`;
    return bar(
      "mine",
      words(t(step), proxied ?? surprise),
      timerView(match),
      surprise && whyButton(surprise.why),
      hint,
    );
  }
  const opens = game.table.rows[move.row].cards.find(({ slot }) => slot === move.slot)?.placed_by;
  const label = h("span", null, rich(opens ? "turn.open" : "turn.place", spotValues(move, players)));
  return bar(
    "ready",
    adviceView(match),
    button(label, () => match.play(move), {
      kind: "primary wide confirm",
      icon: "check",
      "aria-disabled": choice.isSent,
    }),
    timerView(match),
    hint,
  );
}

/** What is worth knowing just before confirming. @param {Match} match */
function adviceView({ choice: { hint }, game, players }) {
  // A hint's reason can give my side away.
  if (hint && (!preferences.peek || isPeeking())) {
    return h("p", { class: "hint", role: "status" }, icon("hint"), t(`hint.${hint.reason}`, hint.values));
  }
  const warning = stallWarning(game.table, players);
  return warning && h("p", { class: "hint" }, icon("warning"), h("span", null, warning));
}
