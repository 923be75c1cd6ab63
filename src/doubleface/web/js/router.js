// The address's query names the page. A page's code is fetched when it is first opened.

import { closeSheet } from "./ui/sheet.js";

/** @typedef {{view: () => Child, title?: () => string, close?: () => void}} Page */
/** @typedef {() => Promise<{open: (query: URLSearchParams) => Page}>} Loader */

/** The first of these that is in the query wins. @type {Record<string, Loader>} */
const ROUTES = {
  room: () => import("./room/page.js"),
  replay: () => import("./replay/page.js"),
  guide: () => import("./guide/page.js"),
};
/** @type {Loader} */
const HOME = () => import("./home/page.js");

/** @type {Page} */
let page = { view: () => null };

export const currentPage = () => page;

export async function followAddress() {
  const query = new URLSearchParams(location.search);
  const name = Object.keys(ROUTES).find((route) => query.has(route));
  const { open } = await (name ? ROUTES[name] : HOME)();
  page.close?.();
  page = open(query);
  closeSheet();
  scrollTo(0, 0);
}

/** @param {string} address Relative to the page's folder, such as `./?room=123456`. */
export function navigate(address) {
  history.pushState(null, "", address);
  return followAddress();
}

addEventListener("popstate", followAddress);
