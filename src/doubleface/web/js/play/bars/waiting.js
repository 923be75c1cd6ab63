import { whyButton } from "../../help/why.js";
import { config } from "../../net/api.js";
import { seated } from "../../room/members.js";
import { rich, t } from "../../text/catalogue.js";
import { playerName } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { surpriseOf } from "../surprise.js";
import { bar, timerView, words } from "./parts.js";

/** @typedef {import("../match.js").Match} Match */

/** @param {Match} match */
export function waitingBar(match) {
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
    canHelp
      ? button(t("turn.stand_in"), () => session.send("stand_in", { player: id, active: true }), {
          kind: "small",
        })
      : surprise && whyButton(surprise.why),
  );
}
