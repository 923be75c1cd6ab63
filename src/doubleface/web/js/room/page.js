// The page of a room: the door, the lobby or the game, whichever fits.

import { refusalText } from "../net/api.js";
import { rulesOf } from "../net/members.js";
import { Session } from "../net/session.js";
import { codeIn, linkKey } from "../page/links.js";
import { setFragment } from "../page/router.js";
import { Match } from "../play/match.js";
import { hideButton } from "../play/passing.js";
import { gameScreen } from "../play/screen.js";
import { t } from "../text/catalogue.js";
import { keepScreenOn } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { acting } from "../ui/redraw.js";
import { doorView, farewellView, handoverView, waitingView } from "./door.js";
import { lobbyView } from "./lobby.js";
import { topBarView } from "./menu.js";

/** @param {URLSearchParams} query @returns {Page} */
export function open(query) {
  const code = codeIn(query.get("room") ?? "");
  const isTv = query.has("tv");
  const transferKey = linkKey("transfer");
  if (!code) return { view: () => farewellView(t("error.no_such_room")) };

  /** @type {Match | null} */
  let match = null;
  let isWatching = isTv;
  /** A transfer link is used only after a tap, since mail scanners load links too. @type {"offered" | "sent" | null} */
  let transfer = transferKey ? "offered" : null;

  const session = new Session(code, isTv, transferKey ?? linkKey("invite"), (message) => {
    const isFinal = message.type === "error" && message.final;
    const isOutdated =
      message.type === "room" && (message.stage === "lobby" || message.game !== match?.number);
    if (isOutdated || isFinal) {
      match?.close();
      match = null;
    }
    if (message.type === "snapshot") match ??= new Match(session, message);
    match?.receive(message);
    if (message.type === "room") keepScreenOn(isTv || (message.stage === "playing" && !message.paused));
    if (isFinal) keepScreenOn(false);
  });
  if (!transfer) session.connection.open();

  const redeem = acting(() => {
    transfer = "sent";
    session.connection.open();
    // The key stays in the address until it is answered, so that a reload does not lose it.
    session.send({ type: "redeem", key: transferKey ?? "" }).then(
      acting(() => {
        transfer = null;
        setFragment("");
      }),
    );
  });

  /** @returns {{name: string, view: () => View}} */
  function screen() {
    const { farewell, room, trouble } = session;
    if (farewell) return { name: "farewell", view: () => farewellView(refusalText(farewell)) };
    if (transfer === "offered") return { name: "handover", view: () => handoverView(code, redeem) };
    if (!room || transfer) return { name: "waiting", view: () => waitingView(trouble) };
    const watch = acting(() => (isWatching = true));
    if (session.mine.length === 0 && !isWatching)
      return { name: "door", view: () => doorView(session, watch) };
    if (room.stage === "lobby") return { name: "lobby", view: () => lobbyView(session) };
    const view = () => (match ? gameScreen(match, topBarView(session)) : waitingView(trouble));
    return { name: `game ${room.game}`, view };
  }

  function cutOffView() {
    const { room, connection, farewell, trouble } = session;
    if (!room || connection.isOpen || farewell) return null;
    const isExplained = trouble && trouble.code !== "unreachable";
    return h(
      "p",
      { class: "offline", role: "alert" },
      isExplained ? refusalText(trouble) : t("net.reconnecting"),
    );
  }

  return {
    view: () => [screen().view(), cutOffView()],
    title: () => (match?.isMyTurn ? t("turn.yours") : ""),
    scope: () => `${screen().name} ${match?.holder ?? ""}`,
    urgentControl: () => match && hideButton(match),
    rules: () => (session.room ? rulesOf(session.room) : undefined),
    close() {
      keepScreenOn(false);
      match?.close();
      session.connection.close();
    },
  };
}
