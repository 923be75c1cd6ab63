// The replay's screen. A phone shows one panel at a time under the table; a desktop keeps the plots in sight.

import { pageBarView } from "../front/front.js";
import { tableView } from "../table/table.js";
import { t } from "../text/catalogue.js";
import { iconButton, segments } from "../ui/controls.js";
import { isWide } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { chancesView } from "./chances.js";
import { claimsView, markClaims } from "./claims.js";
import { controlsView } from "./controls.js";
import { openShare } from "./share.js";
import { storyView } from "./story.js";
import { suspicionsView } from "./suspicions.js";
import { trailView } from "./trail.js";

/** @type {Record<string, (replay: Replay) => Child>} */
const PANELS = {
  story: storyView,
  trail: trailView,
  chances: chancesView,
  claims: claimsView,
  suspicions: suspicionsView,
};
const PLOTS = ["trail", "chances"];

/** @param {Replay} replay */
export function replayScreen(replay) {
  const tabs = Object.keys(PANELS).filter((name) => !isWide() || !PLOTS.includes(name));
  const tab = tabs.includes(replay.tab) ? replay.tab : tabs[0];
  return h(
    "main",
    {
      class: ["game", "compact", "replay"],
      after: (/** @type {Element} */ page) => markClaims(page, replay),
    },
    pageBarView(
      t("result.replay"),
      replay.wayBack ? t("home.resume", replay.wayBack) : t("menu.home"),
      iconButton("link", t("replay.share"), () => openShare(replay)),
      replay.wayBack?.href,
    ),
    stillView(replay),
    h(
      "div",
      { class: "analysis" },
      segments(
        t("replay.panels"),
        tabs.map((name) => [name, t(`replay.tab.${name}`)]),
        (name) => name === tab,
        (name) => replay.look({ tab: name }),
      ),
      panelView(replay, tab),
    ),
    isWide() &&
      h(
        "div",
        { class: "plots" },
        PLOTS.map((name) => panelView(replay, name)),
      ),
    controlsView(replay),
  );
}

/** @type {(replay: Replay, name: string) => View} */
const panelView = (replay, name) =>
  h(
    "section",
    { class: ["replay-panel", name], key: name, "aria-label": t(`replay.tab.${name}`) },
    PANELS[name](replay),
  );

/** @param {Replay} replay */
function stillView({ still, players, eyes }) {
  const { table, events, cards, seats, opened } = still;
  const secrets = seats.map((seat) => seat.secrets);
  return tableView({
    table,
    players,
    me: eyes,
    beat: events.findLast(({ type }) => type === "placed" || type === "opened"),
    reveal:
      eyes === null ? { cards, secrets, last_roles: opened?.roles ?? [], last_spot: opened?.spot } : null,
  });
}
