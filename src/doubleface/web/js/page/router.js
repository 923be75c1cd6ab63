// Which page is open, and how it follows the browser's address and history.

import { clearToast } from "../ui/notices.js";
import { waitFor } from "../ui/release.js";
import { closeSheet, isSheetOpen } from "./sheet.js";

/**
 * @typedef {object} Page
 * @property {() => Child} view
 * @property {() => string} [title]
 * @property {() => string} [scope] Names the screen, game and seat. A sheet closes when that changes.
 * @property {() => Child} [urgentControl] Stays within reach while a sheet covers the page.
 * @property {() => TableRules | undefined} [rules] Those in force, which the help describes.
 * @property {() => void} [close]
 */
/** @typedef {(query: URLSearchParams) => Promise<{open: (query: URLSearchParams) => Page}>} Loader */

/** @type {Loader} */
let loadPage;
/** @type {Page} */
let page = { view: () => null };

/** A visit to a page has up to two entries in the history, both with its `id`: its own, and one for sheets. */
let visit = { id: 0, address: "" };

export const currentPage = () => page;

/** Open the page of this address, and of each later one. @param {Loader} loader */
export function startRouter(loader) {
  loadPage = loader;
  addEventListener("click", followLink);
  addEventListener("popstate", followHistory);
  return followAddress();
}

async function followAddress() {
  const thisVisit = { id: history.state?.id ?? Math.random(), address: location.href };
  visit = thisVisit;
  history.replaceState({ ...history.state, id: thisVisit.id }, "");
  closeSheet();
  const query = new URLSearchParams(location.search);
  const code = await waitFor(loadPage(query));
  const hasMovedOn = visit !== thisVisit;
  if (!code || hasMovedOn) return;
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

/** Add a history entry for Back to undo. It is kept for the next sheet: removing it could cancel a link. */
export function letBackCloseSheet() {
  if (isSheetOpen() && !history.state?.isForSheets)
    history.pushState({ id: visit.id, isForSheets: true }, "");
}

/** A link to one of our pages keeps this document, and so the shield against a double tap. @param {MouseEvent} event */
function followLink(event) {
  const link = event.target instanceof Element && event.target.closest('a[href^="./"]:not([target])');
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  navigate(link.getAttribute("href") ?? "./");
}

/** @param {PopStateEvent} event */
function followHistory({ state }) {
  if (state?.id !== visit.id) return followAddress();
  // The step was between this visit's two entries. With no sheet to close, Back must leave the page.
  history.replaceState(state, "", visit.address);
  if (isSheetOpen()) closeSheet();
  else if (!state.isForSheets) history.back();
}
