// The link to this replay, its record, and the hash that the record can be checked against.

import { languageSwitch } from "../front/front.js";
import { request } from "../net/api.js";
import { copyableLink } from "../page/clipboard.js";
import { currentPage } from "../page/router.js";
import { openSheet } from "../page/sheet.js";
import { t } from "../text/catalogue.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** @param {Replay} replay */
export async function openShare({ id, review }) {
  const asker = currentPage();
  const page = new URL(".", location.href).href;
  /** @type {LinkBase | null} */
  const answer = id ? await request(`api/base?page=${encodeURIComponent(page)}`) : null;
  // As another device reaches this server; null if none can.
  const base = answer?.base;
  if (currentPage() !== asker) return;
  openSheet("replay.share", () => [
    id
      ? [
          copyableLink(t("replay.link"), `${base ?? page}?replay=${id}`),
          h("p", { class: "note" }, t(base === null ? "replay.link.local" : "replay.link.note")),
          h(
            "a",
            { class: "button", href: `api/replays/${id}/record`, download: "" },
            icon("history"),
            t("replay.download"),
          ),
        ]
      : h("p", null, t("replay.from_file")),
    review.commitment && [
      h("h3", null, t("replay.hash")),
      h("code", { class: "hash" }, review.commitment),
      h("p", { class: "note" }, t("replay.hash.note")),
    ],
    languageSwitch(),
  ]);
}
