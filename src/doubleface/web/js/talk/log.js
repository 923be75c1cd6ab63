// Where the history is shown: the last lines under a phone's table, and all of it in a sheet or a sidebar.

import { openSheet } from "../page/sheet.js";
import { isPeeking, peekProps } from "../private/peek.js";
import { t } from "../text/catalogue.js";
import { icon } from "../ui/art.js";
import { iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { preferences } from "../ui/storage.js";
import { historyLines } from "./history.js";
import { chatForm } from "./talk-sheet.js";

const FEED_LINES = 12;
const PAGE_LINES = 16;
const RECENT_PAGES = 3;
// `doubleface verify --hash` asks for at least this many.
const SEAL_DIGITS = 16;
const FOLLOW_WITHIN_PX = 40;

/** Where each log was last scrolled to its end. @type {WeakMap<Element, number>} */
const lastEnds = new WeakMap();

/** @param {Match} match */
export function feedView(match) {
  const { events } = match.game;
  return h(
    "section",
    { class: "feed", "aria-label": t("log.latest") },
    h(
      "ol",
      { class: "lines" },
      events.length < FEED_LINES && sealLine(match),
      historyLines(events, match.players, { from: events.length - FEED_LINES }),
    ),
    iconButton("history", t("log.title"), () => openSheet("log.title", () => logView(match))),
  );
}

/** @param {Match} match */
export const sidebarView = (match) =>
  h(
    "section",
    { class: "sidebar", "aria-labelledby": "log-title" },
    h("h2", { id: "log-title", class: "label" }, t("log.title")),
    logView(match),
  );

/** @param {Match} match */
function logView(match) {
  const { events, secrets, seat } = match.game;
  const withSecrets = secrets !== null && (!preferences.peek || isPeeking());
  return [
    h(
      "div",
      { class: "lines log", role: "group", tabindex: 0, "aria-label": t("log.title"), after: followEnd },
      inPages([sealLine(match), ...historyLines(events, match.players, { withSecrets })]),
    ),
    secrets &&
      preferences.peek &&
      h("button", { class: "button", ...peekProps() }, icon("eye"), t("dossier.peek")),
    seat !== null && chatForm(match),
  ];
}

/** The browser skips the old pages while they are out of sight. @param {Child[]} lines */
function inPages(lines) {
  const count = Math.ceil(lines.length / PAGE_LINES);
  return Array.from({ length: count }, (_, page) =>
    h(
      "ol",
      { key: page, class: ["log-page", page < count - RECENT_PAGES && "old"] },
      lines.slice(page * PAGE_LINES, (page + 1) * PAGE_LINES),
    ),
  );
}

/** @param {Match} match */
function sealLine({ session }) {
  const hash = session.room.commitment?.slice(0, SEAL_DIGITS);
  return hash && h("li", { class: "line line-seal" }, t("log.seal", { hash }));
}

/** Keep to the newest line, unless the reader has scrolled back. @param {Element} log */
function followEnd(log) {
  // With the next frame, so that the table is laid out only once.
  requestAnimationFrame(() => {
    const end = log.scrollHeight - log.clientHeight;
    if (log.scrollTop < Math.min(lastEnds.get(log) ?? 0, end) - FOLLOW_WITHIN_PX) return;
    log.scrollTop = end;
    lastEnds.set(log, end);
  });
}
