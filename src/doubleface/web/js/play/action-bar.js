// The bottom bar: what to do now, or who is awaited.

import { stallWarning, surpriseOf, whyButton } from "../help/why.js";
import { seated } from "../net/members.js";
import { isPeeking } from "../private/peek.js";
import { rich, t } from "../text/catalogue.js";
import { spotValues } from "../text/events.js";
import { icon, playerName } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { preferences } from "../ui/storage.js";

/** @param {Match} match */
export function actionBarView(match) {
  const { session, game } = match;
  const me = session.mine.find(({ seat }) => seat !== null && seat === game.seat);
  if (session.room.paused) {
    const resume = () => session.send({ type: "pause", paused: false });
    const canResume = session.isHost || session.mySeats.length > 0;
    return bar(
      "paused",
      words(t("turn.paused")),
      canResume && button(t("turn.resume"), resume, { kind: "primary", icon: "play" }),
    );
  }
  if (me?.stand_in) return bar("paused", words(t("turn.stood_in")), takeBackButton(session, me));
  if (match.isMyTurn) return myTurnBar(match);
  if (match.director.isBehind) return bar("waiting", words(t("turn.showing")));
  if (match.hasCompany && game.seat !== null) {
    const proxied = proxyNote(match);
    return bar(
      "passing",
      proxied && words(null, proxied),
      button(t("pass.done"), () => match.putDown(), { kind: "primary wide", icon: "phone" }),
    );
  }
  return waitingBar(match);
}

/** @param {Match} match */
function myTurnBar(match) {
  const { session, game, choice, players } = match;
  const move = choice.moveAmong(game.legal);
  const hint = session.room.hints && iconButton("hint", t("turn.hint"), () => session.send({ type: "hint" }));
  if (!move) {
    const { note, why } = noteOf(match);
    return bar("mine", words(t(`turn.choose_${choice.step}`), note), timerView(match), why, hint);
  }
  const isLocked = game.table.rows[move.row].cards.find(({ slot }) => slot === move.slot)?.placed_by;
  const label = h("span", null, rich(isLocked ? "turn.open" : "turn.place", spotValues(move, players)));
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
  const { session, game, players, isOverdue } = match;
  const seat = game.table.turn ?? 0;
  const { id, level, stand_in, gone, online } = seated(session.room)[seat];
  const isBot = level || stand_in || gone;
  if (isBot && owesClaim(match)) {
    const title = rich("turn.awaits_claim", { seat: playerName(players[seat]) });
    return bar("waiting", words(title, { text: t("turn.how_to_claim") }));
  }
  const isPerson = !isBot && !session.mySeats.includes(seat);
  const mayStandIn = session.isHost ? isOverdue || !online : isOverdue && session.mySeats.length > 0;
  const title = rich(isPerson && !online ? "turn.away" : "turn.waiting", { seat: playerName(players[seat]) });
  if (isPerson && mayStandIn) {
    const standIn = () => session.send({ type: "stand_in", player: id, active: true });
    return bar(
      "waiting",
      words(title, proxyNote(match) ?? latecomerNote(session)),
      timerView(match),
      button(t("turn.stand_in"), standIn, { kind: "small" }),
    );
  }
  const { note, why } = noteOf(match);
  return bar("waiting", words(title, note ?? latecomerNote(session)), timerView(match), why);
}

/** The line under the title: that a bot moved for me, or else a surprise with its button. @param {Match} match */
function noteOf(match) {
  const proxied = proxyNote(match);
  if (proxied) return { note: proxied };
  const surprise = surpriseOf(match.game, match.players);
  return { note: surprise, why: surprise && whyButton(surprise.why) };
}

/** Tells someone who came during the game whether the next one has a seat for them. @param {Session} session */
function latecomerNote(session) {
  const latecomer = session.mySeats.length === 0 && session.mine.find(({ waiting }) => waiting);
  return latecomer ? { text: t(latecomer.plays_next ? "turn.next_game" : "turn.no_seat") } : null;
}

/** After a deal a bot holds its move for a while, until people have claimed or declined to. @param {Match} match */
function owesClaim({ game, claimPrompt }) {
  const isJustDealt =
    game.events.findLast(({ type }) => type === "dealt" || type === "placed")?.type === "dealt";
  return (
    isJustDealt && game.seat !== null && game.table.rows[game.seat].claim === null && claimPrompt.isOpen(game)
  );
}

/** Says that a bot made my last move. It stays until I move again, since I was probably not looking. @param {Match} match */
function proxyNote({ game, session, players }) {
  const moves = game.events.filter((event) => event.type === "placed");
  const lastMoves = session.mySeats.map((mine) => moves.findLast(({ seat }) => seat === mine));
  const move = lastMoves.find((last) => last?.proxy && (game.seat === null || game.seat === last.seat));
  return (
    move && {
      text: rich(`turn.proxy.${move.proxy}`, { seat: playerName(players[move.seat]) }),
      isWarning: true,
    }
  );
}

/** @param {Match} match */
function timerView({ session, secondsLeft: seconds }) {
  const { timer } = session.room.options;
  if (timer === null || seconds === null) return null;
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

/** @type {(title: Child, note?: {text: Child, isWarning?: boolean} | null) => View} */
const words = (title, note) =>
  h(
    "p",
    { class: "prompt" },
    h("strong", null, title),
    note &&
      h("small", { class: [note.isWarning && "warning"] }, note.isWarning && icon("warning"), note.text),
  );

/** @type {(kind: string, ...content: Child[]) => View} */
const bar = (kind, ...content) => h("div", { class: ["action-bar", kind] }, content);

/** @type {(session: Session, member: PlayerInfo) => View} */
export const takeBackButton = (session, { id }) =>
  button(t("turn.take_back"), () => session.send({ type: "stand_in", player: id, active: false }), {
    kind: "primary",
  });
