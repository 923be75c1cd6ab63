import { t } from "../text/catalogue.js";
import { copyableLink } from "../ui/clipboard.js";
import { h } from "../ui/dom.js";
import { openSheet } from "../ui/sheet.js";

/** A private link that moves this device's seat to another browser. @param {import("./session.js").Session} session */
export async function openTransfer(session) {
  if (!(await session.send("transfer")) || !session.transfer) return;
  const { url, qr, seconds } = session.transfer;
  openSheet("menu.transfer", () => [
    h("p", null, t("transfer.how", { minutes: Math.round(seconds / 60) })),
    qr && h("img", { class: "qr", src: qr, alt: t("transfer.qr") }),
    copyableLink(t("transfer.link"), url),
  ]);
}
