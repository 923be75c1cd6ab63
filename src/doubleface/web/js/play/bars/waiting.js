import { whyButton } from "../../help/why.js";
import { seated } from "../../net/members.js";
import { rich, t } from "../../text/catalogue.js";
import { playerName } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { proxyNote } from "../proxies.js";
import { surpriseOf } from "../surprise.js";
import { bar, timerView, words } from "./parts.js";

/** @param {Match} match */
export function waitingBar(match) {
  const { session, game, players, isOverdue } = match;
  const seat = game.table.turn ?? 0;
  const { id, level, stand_in, gone, online } = seated(session.room)[seat];
  const isBot = level || stand_in || gone;
  if (isBot && owesClaim(match)) {
    const title = rich("turn.awaits_claim", { seat: playerName(players[seat]) });
    return bar("waiting", words(title, { text: t("turn.how_to_claim") }));
  }
  const isPerson = !isBot && !session.mySeats.includes(seat);
  const canHelp =
    isPerson && (session.isHost ? isOverdue || !online : isOverdue && session.mySeats.length > 0);
  const proxied = proxyNote(match);
  const surprise = proxied ? null : surpriseOf(game, players);
  const latecomer = session.mySeats.length === 0 && session.mine.find(({ waiting }) => waiting);
  const prospect = latecomer && {
    text: t(latecomer.plays_next ? "turn.next_game" : "turn.no_seat"),
  };
  const text = rich(isPerson && !online ? "turn.away" : "turn.waiting", { seat: playerName(players[seat]) });
  return bar(
    "waiting",
    words(text, proxied || (!canHelp && surprise) || prospect || null),
    timerView(match),
    canHelp
      ? button(t("turn.stand_in"), () => session.send({ type: "stand_in", player: id, active: true }), {
          kind: "small",
        })
      : surprise && whyButton(surprise.why),
  );
}

/** After a deal a bot holds its move for a while, until people have claimed or declined to. @param {Match} match */
function owesClaim({ game, claimPrompt }) {
  const isFresh = game.events.findLast(({ type }) => type === "dealt" || type === "placed")?.type === "dealt";
  return (
    isFresh && game.seat !== null && game.table.rows[game.seat].claim === null && claimPrompt.isOpen(game)
  );
}
