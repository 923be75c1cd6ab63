// What to do now, or who is awaited.

import { t } from "../text/catalogue.js";
import { button } from "../ui/controls.js";
import { myTurnBar } from "./bars/my-turn.js";
import { bar, takeBackButton, words } from "./bars/parts.js";
import { waitingBar } from "./bars/waiting.js";
import { proxyNote } from "./proxies.js";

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
  if (match.director.shown !== match.director.latest) return bar("waiting", words(t("turn.showing")));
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
