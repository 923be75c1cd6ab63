import { t } from "../text/catalogue.js";
import { glyph } from "../ui/art.js";
import { spoken } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @param {Claim} claim */
export const claimText = ({ deletes, leak }) => t(leak ? "table.claim.leak" : "table.claim", { deletes });

/** What a seat says it was dealt this phase. @param {Claim | null} claim */
export function claimView(claim) {
  if (!claim) return h("p", { class: "claim silent" }, t("table.no_claim"));
  return h(
    "p",
    { class: "claim", key: `${claim.deletes} ${claim.leak}`, title: claimText(claim) },
    spoken(claimText(claim)),
    h(
      "span",
      { class: "claimed", "aria-hidden": true },
      h("span", { class: "says" }, t("table.says")),
      h(
        "span",
        { class: [claim.deletes > 0 && "is-delete"] },
        glyph("delete"),
        `${t("card.delete")} ×${claim.deletes}`,
      ),
      claim.leak && h("span", { class: "is-leak" }, glyph("leak"), t("card.leak")),
    ),
  );
}

/** The same in brief, on a card that stayed locked through a redeal. @param {Card} card */
export const keptClaimView = ({ claim }) =>
  h(
    "span",
    { class: "kept" },
    claim
      ? [
          h("span", { class: [claim.deletes > 0 && "is-delete"] }, glyph("delete"), claim.deletes),
          claim.leak && h("span", { class: "is-leak" }, glyph("leak")),
        ]
      : "?",
  );
