// Moves that a bot made for a person, whose time ran out or for whom it stood in.

import { rich } from "../text/catalogue.js";
import { playerName } from "../ui/art.js";

/** Note on each of these events whether it is such a move. @param {Pick<Game, "events" | "table" | "proxies">} news */
export function markProxies({ events, table, proxies }) {
  const moves = events.filter((event) => event.type === "placed");
  for (const [index, move] of moves.entries()) move.proxy = proxies?.[table.moves - moves.length + index + 1];
}

/** It stands until that player next moves, since they were probably not looking. @param {Match} match */
export function proxyNote({ game, session, players }) {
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
