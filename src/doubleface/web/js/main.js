import { loadConfig } from "./net/api.js";
import { currentPage, followAddress } from "./router.js";
import { loadLanguage, preferredLanguage, t } from "./text/catalogue.js";
import { loadArt } from "./ui/art.js";
import { render } from "./ui/dom.js";
import { toastView } from "./ui/notices.js";
import { drawWith } from "./ui/redraw.js";
import { sheetView } from "./ui/sheet.js";

const app = /** @type {HTMLElement} */ (document.getElementById("app"));

await Promise.all([loadLanguage(preferredLanguage()), loadArt(), loadConfig()]);
await followAddress();

drawWith(() => {
  const [page, notice] = [currentPage(), toastView()];
  const title = [page.title?.(), t("app.title")].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  render(app, [page.view(), sheetView(notice) ?? notice]);
});
