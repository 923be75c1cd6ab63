import { currentPage, letBackCloseSheet, startRouter } from "./page/router.js";
import { endSheetWith, sheetView } from "./page/sheet.js";
import { loadLanguage, preferredLanguage, t } from "./text/catalogue.js";
import { loadArt } from "./ui/art.js";
import { render } from "./ui/dom.js";
import { toastView } from "./ui/notices.js";
import { drawWith } from "./ui/redraw.js";
import { giveUp } from "./ui/release.js";
import { shieldView } from "./ui/shield.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

/** The address's query names the page, whose code is fetched when it is first opened. @param {URLSearchParams} query */
function loadPage(query) {
  if (query.has("room")) return import("./room/page.js");
  if (query.has("replay")) return import("./replay/page.js");
  if (query.has("guide")) return import("./guide/page.js");
  return import("./home/page.js");
}

function draw() {
  const page = currentPage();
  const title = [page.title?.(), t("app.title")].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  endSheetWith(page.scope?.());
  const overlays = [toastView(), shieldView()];
  // An open sheet covers all else, so then the overlays are drawn inside it.
  render(app, [page.view(), sheetView(page.urgentControl?.(), overlays) ?? overlays]);
  letBackCloseSheet();
}

try {
  await Promise.all([loadLanguage(preferredLanguage()), loadArt()]);
  await startRouter(loadPage);
  drawWith(draw, giveUp);
} catch (error) {
  giveUp(error);
}
