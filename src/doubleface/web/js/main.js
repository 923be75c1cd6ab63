import { currentPage, followAddress, letBackCloseSheet } from "./page/router.js";
import { endSheetWith, sheetView } from "./page/sheet.js";
import { loadLanguage, preferredLanguage, t } from "./text/catalogue.js";
import { loadArt } from "./ui/art.js";
import { render } from "./ui/dom.js";
import { toastView } from "./ui/notices.js";
import { drawWith } from "./ui/redraw.js";
import { giveUp } from "./ui/release.js";
import { shieldView } from "./ui/shield.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

function draw() {
  const page = currentPage();
  const title = [page.title?.(), t("app.title")].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  endSheetWith(page.scope?.());
  const overlays = [toastView(), shieldView()];
  render(app, [page.view(), sheetView(page.urgentControl?.(), overlays) ?? overlays]);
  letBackCloseSheet();
}

try {
  await Promise.all([loadLanguage(preferredLanguage()), loadArt()]);
  await followAddress();
  drawWith(draw, giveUp);
} catch (error) {
  giveUp(error);
}
