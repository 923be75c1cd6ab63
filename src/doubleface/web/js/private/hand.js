import { badge } from "../table/cards.js";
import { t } from "../text/catalogue.js";
import { seatShape } from "../ui/art.js";
import { spoken } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** My three role cards: those in hand, then those on the table. @type {(options: DossierOptions, isOpen: boolean) => View} */
export function handView({ secrets, players, hand = secrets.hand, chosen, onChoose }, isOpen) {
  const held = hand.map((role, index) => {
    const choose = () => onChoose?.(index);
    // A second finger fires no click while the first holds the cover.
    const control = {
      type: "button",
      "aria-pressed": chosen === index,
      onclick: choose,
      onpointerdown: choose,
    };
    return h(
      onChoose ? "button" : "div",
      { class: "held-card", ...(onChoose && control) },
      badge(isOpen ? role : null),
      !isOpen && spoken(t("dossier.covered_card", { number: index + 1 })),
    );
  });
  const placed = secrets.placed.map(({ role, row, slot }) =>
    h(
      "div",
      { class: "placed-card" },
      badge(isOpen ? role : null),
      h("span", { class: "where", "aria-hidden": true }, seatShape(row), slot + 1),
      spoken(t("dossier.placed_on", { row: players[row].name, slot: slot + 1 })),
    ),
  );
  return h("div", { class: "hand", role: "group", "aria-label": t("dossier.hand") }, held, placed);
}
