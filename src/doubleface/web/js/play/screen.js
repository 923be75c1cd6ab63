// The game's screen: the table, the talk, my side of it, and what to do now.

import { isSheetOpen } from "../page/sheet.js";
import { dossierView } from "../private/dossier.js";
import { isPeeking } from "../private/peek.js";
import { tableView } from "../table/table.js";
import { feedView, sidebarView } from "../talk/log.js";
import { latestSuggestions } from "../talk/speech.js";
import { talkBarView } from "../talk/talk-bar.js";
import { isWide } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { acting } from "../ui/redraw.js";
import { preferences } from "../ui/storage.js";
import { actionBarView } from "./action-bar.js";
import { coverView, holderView } from "./passing.js";
import { resultView } from "./result.js";

/** @type {(match: Match, topBar: View) => View} */
export function gameScreen(match, topBar) {
  const { session, game, players, choice, isMyTurn } = match;
  const { table, events } = game;
  choice.follow(game, preferences.peek);
  match.narrator.follow(game, players, isMyTurn);
  return h(
    "main",
    {
      class: ["game", session.isTv && "tv", table.outcome && "over"],
      key: match.number,
      ...match.keyboardFocus.screenProps(isMyTurn ? choice.step : null),
    },
    topBar,
    tableView({
      table,
      players,
      me: match.isPassedAround ? null : game.seat,
      beat: match.director.beat,
      targets: isMyTurn ? game.legal : [],
      chosen: choice.target,
      onChoose:
        session.mySeats.length > 0
          ? acting((target) => Object.assign(choice, { target, hint: null }))
          : undefined,
      speech: match.speech.bubbles(players),
      suggestions: table.outcome ? [] : latestSuggestions(events),
      reveal: match.reveal,
    }),
    isWide() ? sidebarView(match) : feedView(match),
    h("div", { class: "dock" }, table.outcome ? resultView(match, table.outcome) : dockView(match)),
  );
}

/** @param {Match} match */
function dockView(match) {
  const { game, players, choice } = match;
  if (!game.secrets)
    return [holderView(match) || (match.isPassedAround && coverView(match)), actionBarView(match)];
  const isInSight = !document.hidden && !isSheetOpen() && (!preferences.peek || isPeeking());
  return [
    talkBarView(match),
    holderView(match),
    dossierView({
      secrets: game.secrets,
      rules: match.rules,
      players,
      covered: preferences.peek,
      report: match.desk.swapNews.follow(game, isInSight, preferences.peek),
      hand: choice.hand,
      chosen: choice.card,
      onChoose: match.isMyTurn ? acting((card) => Object.assign(choice, { card, hint: null })) : null,
    }),
    actionBarView(match),
  ];
}
