import { copyableLink } from "../page/clipboard.js";
import { closeSheet, openSheet } from "../page/sheet.js";
import { t } from "../text/catalogue.js";
import { h } from "../ui/dom.js";

/** A private link that moves this device's seat to another browser. @param {Session} session */
export function openTransfer(session) {
  session.transfer = null;
  session.send({ type: "transfer" }).then((isDone) => isDone || closeSheet());
  openSheet("menu.transfer", () => {
    if (!session.transfer) return h("p", { role: "status" }, t("net.connecting"));
    const { url, qr, seconds } = session.transfer;
    return [
      h("p", null, t("transfer.how", { minutes: Math.round(seconds / 60) })),
      qr && h("img", { class: "qr", src: qr, alt: t("transfer.qr") }),
      copyableLink(t("transfer.link"), url),
    ];
  });
}
