// The address's query names the page. A page's code is fetched when it is first opened.

import { clearToast } from "../ui/notices.js";
import { waitFor } from "../ui/release.js";
import { closeSheet, isSheetOpen } from "./sheet.js";

/**
 * @typedef {object} Page
 * @property {() => Child} view
 * @property {() => string} [title]
 * @property {() => string} [scope] Names the screen, game and seat. A sheet closes when that changes.
 * @property {() => Child} [urgentControl] Stays within reach while a sheet covers the page.
 * @property {() => Ruleset | undefined} [rules] Those in force, which the help describes.
 * @property {() => void} [close]
 */
/** @typedef {() => Promise<{open: (query: URLSearchParams) => Page}>} Loader */

/** The first of these that is in the query wins. @type {Record<string, Loader>} */
const ROUTES = {
  room: () => import("../room/page.js"),
  replay: () => import("../replay/page.js"),
  guide: () => import("../guide/page.js"),
};
/** @type {Loader} */
const HOME = () => import("../home/page.js");

/** @type {Page} */
let page = { view: () => null };

/** The page's entries in the browser's history all hold its `id`: its own, and one more for its sheets. */
let visit = { id: 0, address: "" };

export const currentPage = () => page;

export async function followAddress() {
  const mine = { id: history.state?.id ?? Math.random(), address: location.href };
  visit = mine;
  history.replaceState({ ...history.state, id: mine.id }, "");
  closeSheet();
  const query = new URLSearchParams(location.search);
  const name = Object.keys(ROUTES).find((route) => query.has(route));
  const code = await waitFor((name ? ROUTES[name] : HOME)());
  if (!code || visit !== mine) return;
  page.close?.();
  clearToast();
  page = code.open(query);
  closeSheet();
  scrollTo(0, 0);
  dispatchEvent(new Event("started"));
}

/** @param {string} address Relative to the page's folder, such as `./?room=123456`. */
export function navigate(address) {
  history[history.state?.isForSheets ? "replaceState" : "pushState"](null, "", address);
  return followAddress();
}

/** Change what follows the `#`, and stay on this page. @param {string} fragment */
export function setFragment(fragment) {
  visit.address = Object.assign(new URL(visit.address), { hash: fragment }).href;
  history.replaceState(history.state, "", visit.address);
}

/** Gives Back an entry to step off. It is kept for the next sheet, since removing it could cancel a link. */
export function letBackCloseSheet() {
  if (isSheetOpen() && !history.state?.isForSheets)
    history.pushState({ id: visit.id, isForSheets: true }, "");
}

// A link to another of our pages keeps this document, and with it the shield against a double tap.
addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest('a[href^="./"]:not([target])');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href") ?? "./");
});

addEventListener("popstate", ({ state }) => {
  if (state?.id !== visit.id) return followAddress();
  history.replaceState(state, "", visit.address);
  if (isSheetOpen()) closeSheet();
  else if (!state.isForSheets) history.back();
});
