import { config } from "../net/api.js";
import { t } from "../text/catalogue.js";
import { glyph } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** How near the game is to its end: Deletes found, the phase, and its openings left. @param {ShownTable} table */
export function progressView({ deletes_found, phase, phases, openings_left }) {
  const slots = Array.from({ length: config.deletes }, (_, index) =>
    h("span", { class: ["delete-slot", index < deletes_found && "found"] }, glyph("delete")),
  );
  const found = t("table.deletes_found", { count: deletes_found });
  return h(
    "dl",
    { class: "progress" },
    gauge("deletes", found, h("span", { class: "delete-slots", role: "img", "aria-label": found }, slots)),
    gauge("phase", t("table.phase"), [phase, h("small", null, `/${phases}`)]),
    gauge("openings", t("table.openings_left"), openings_left ?? "–"),
  );
}

/** @type {(name: string, label: string, value: Child) => View} */
const gauge = (name, label, value) =>
  h("div", { class: ["gauge", name] }, h("dt", null, label), h("dd", null, value));
