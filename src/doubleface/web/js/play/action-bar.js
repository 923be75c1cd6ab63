// What to do now, or who is awaited.

import { whyButton } from "../help/why.js";
import { config } from "../net/api.js";
import { isPeeking } from "../private/peek.js";
import { seated } from "../room/members.js";
import { rich, t } from "../text/catalogue.js";
import { spotValues } from "../text/events.js";
import { icon, playerName } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { preferences } from "../ui/preferences.js";
import { stallWarning, surpriseOf } from "./surprise.js";

/** @typedef {import("./match.js").Match} Match */

/** @param {Match} match */
export function actionBarView(match) {
  const { session, game } = match;
  const me = session.mine.find(({ seat }) => seat !== null && seat === game.seat);
  if (session.room.paused) {
    const resume = () => session.send("pause", { paused: false });
    const canResume = session.isHost || session.mySeats.length > 0;
    return bar(
      "paused",
      words(t("turn.paused")),
      canResume && button(t("turn.resume"), resume, { kind: "primary", icon: "play" }),
    );
  }
  if (me?.stand_in) {
    const takeBack = () => session.send("stand_in", { player: me.id, active: false });
    return bar(
      "paused",
      words(t("turn.stood_in")),
      button(t("turn.take_back"), takeBack, { kind: "primary" }),
    );
  }
  if (match.isMyTurn) return myTurnBar(match);
  if (match.director.shown !== match.director.latest) return bar("waiting", words(t("turn.showing")));
  if (match.isPassedAround && game.seat !== null) {
    return bar(
      "passing",
      button(t("pass.done"), () => match.putDown(), { kind: "primary wide", icon: "phone" }),
    );
  }
  return waitingBar(match);
}

/** @param {Match} match */
function myTurnBar(match) {
  const { session, game, choice, players } = match;
  const move = choice.moveAmong(game.legal);
  const hint = session.room.hints && iconButton("hint", t("turn.hint"), () => session.send("hint"));
  if (!move) {
    const surprise = surpriseOf(game, players);
    const step = `turn.choose_${choice.step}`;
    return bar("mine", words(t(step), surprise), timerView(match), surprise && whyButton(surprise.why), hint);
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

/** @param {Match} match */
function waitingBar(match) {
  const { session, game, players } = match;
  const seat = game.table.turn ?? 0;
  const { id, level, stand_in, gone, online } = seated(session.room)[seat];
  const isPerson = !level && !stand_in && !gone && !session.mySeats.includes(seat);
  const isOverdue = match.secondsWaited >= config.overdue_seconds;
  const canHelp =
    isPerson && (session.isHost ? isOverdue || !online : isOverdue && session.mySeats.length > 0);
  const surprise = surpriseOf(game, players);

  const isLate = !surprise && session.mine.some(({ waiting }) => waiting) && session.mySeats.length === 0;
  const text = rich(isPerson && !online ? "turn.away" : "turn.waiting", { seat: playerName(players[seat]) });
  return bar(
    "waiting",
    words(text, isLate ? { text: t("turn.next_game") } : canHelp ? null : surprise),
    timerView(match),
    // A restarted server is back on loopback, where the phones cannot reach it.
    isPerson &&
      !online &&
      session.invite?.can_open_lan &&
      button(t("turn.reopen_lan"), () => session.send("open_lan"), {
        kind: "small primary",
        title: t("invite.open_lan"),
      }),
    canHelp
      ? button(t("turn.stand_in"), () => session.send("stand_in", { player: id, active: true }), {
          kind: "small",
        })
      : surprise && whyButton(surprise.why),
  );
}

/** @param {Match} match */
function timerView({ session, secondsWaited }) {
  const { timer } = session.room.options;
  if (timer === null) return null;
  const seconds = Math.max(timer - secondsWaited, 0);
  return h(
    "span",
    {
      class: "timer",
      role: "timer",
      "aria-label": t("turn.seconds_left", { seconds }),
      vars: { left: seconds / timer },
    },
    seconds,
  );
}

/** @type {(title: Child, note?: {why?: string, text: Child} | null) => View} */
const words = (title, note) =>
  h(
    "p",
    { class: "prompt" },
    h("strong", null, title),
    note &&
      h(
        "small",
        { class: [note.why === "stall" && "warning"] },
        note.why === "stall" && icon("warning"),
        note.text,
      ),
  );

/** @type {(kind: string, ...content: Child[]) => View} */
const bar = (kind, ...content) => h("div", { class: ["action-bar", kind] }, content);
