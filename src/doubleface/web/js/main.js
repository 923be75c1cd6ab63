import { giveUp } from "./net/release.js";
import { currentPage, followAddress, letBackCloseSheet } from "./router.js";
import { loadLanguage, preferredLanguage, t } from "./text/catalogue.js";
import { loadArt } from "./ui/art.js";
import { render } from "./ui/dom.js";
import { toastView } from "./ui/notices.js";
import { drawWith } from "./ui/redraw.js";
import { endSheetWith, sheetView } from "./ui/sheet.js";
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
