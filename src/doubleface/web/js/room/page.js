// The page of a room: the door, the lobby or the game, whichever fits.

import { lobbyView } from "../lobby/lobby.js";
import { Match } from "../play/match.js";
import { gameScreen } from "../play/screen.js";
import { t } from "../text/catalogue.js";
import { h } from "../ui/dom.js";
import { acting } from "../ui/redraw.js";
import { keepScreenOn } from "../ui/wake-lock.js";
import { doorView, farewellView, waitingView } from "./door.js";
import { Session } from "./session.js";

/** @param {URLSearchParams} query @returns {import("../router.js").Page} */
export function open(query) {
  /** @type {Match | null} */
  let match = null;
  let isWatching = query.has("tv");
  let isRedeeming = false;

  const session = new Session(query.get("room") ?? "", query.has("tv"), (message) => {
    const isOutdated =
      message.type === "room" && (message.stage === "lobby" || message.game !== match?.number);
    if (isOutdated) {
      match?.close();
      match = null;
    }
    if (message.type === "snapshot") match ??= new Match(session, message);
    match?.receive(message);
    if (message.type === "room")
      keepScreenOn(session.isTv || (message.stage === "playing" && !message.paused));
    if (message.type === "error" && message.final) keepScreenOn(false);
  });

  const key = new URLSearchParams(location.hash.slice(1)).get("transfer");
  if (key) {
    isRedeeming = true;
    history.replaceState(null, "", location.pathname + location.search);
    session.send("redeem", { key }).then(acting(() => (isRedeeming = false)));
  }

  function screen() {
    if (session.farewell) return farewellView(session.farewell);
    if (!session.room || isRedeeming) return waitingView();
    if (session.mine.length === 0 && !isWatching)
      return doorView(
        session,
        acting(() => (isWatching = true)),
      );
    if (session.room.stage === "lobby") return lobbyView(session);
    return match ? gameScreen(match) : waitingView();
  }

  const isCutOff = () => session.room && !session.connection.isOpen && !session.farewell;

  return {
    view: () => [screen(), isCutOff() && h("p", { class: "offline", role: "alert" }, t("net.reconnecting"))],
    title: () => (match?.isMyTurn ? t("turn.yours") : ""),
    close() {
      keepScreenOn(false);
      match?.close();
      session.connection.close();
    },
  };
}
