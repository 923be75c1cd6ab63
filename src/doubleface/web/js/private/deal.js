import { t } from "../text/catalogue.js";
import { h } from "../ui/dom.js";

/** What I was dealt this phase. @param {Deal} deal */
export const dealView = ({ deletes, leaks, empties }) =>
  h(
    "p",
    { class: "deal" },
    h("span", { class: "label" }, t("dossier.dealt")),
    dealt("delete", deletes),
    dealt("leak", leaks),
    dealt("empty", empties),
  );

/** @type {(card: PcCard, count: number) => View} */
const dealt = (card, count) =>
  h(
    "span",
    { class: ["dealt", `dealt-${card}`, count === 0 && "none"] },
    `${t(`card.${card}`)} `,
    h("b", null, count),
  );
