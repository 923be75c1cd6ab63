// A ruleset as a TOML file. The server reads such files, and the browser writes them.

import { request } from "../net/api.js";
import { t } from "../text/catalogue.js";
import { bySize } from "../text/rules.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";

/** Every value written out in full, so that rulesets which mean the same give the same text. @param {Ruleset} rules */
export function tomlOf(rules) {
  // JSON's numbers, truth values and lists of words are TOML's too.
  const line = (/** @type {string} */ key, /** @type {unknown} */ value) =>
    `${key} = ${JSON.stringify(value).replaceAll(",", ", ")}\n`;
  return [
    ...["spies", "undercover", "leaks", "phases", "cards_each"].map((key) => line(key, bySize(rules, key))),
    line("interception", rules.interception),
    "\n[winners]\n",
    ...Object.entries(rules.winners).map(([ending, winners]) => line(ending, winners)),
  ].join("");
}

/** @param {Ruleset} rules */
export function downloadButton(rules) {
  const text = `# ${t("ruleset.file_note")}\n${tomlOf(rules)}`;
  const href = `data:application/toml;charset=utf-8,${encodeURIComponent(text)}`;
  return h("a", { class: "button", href, download: "house.toml" }, t("ruleset.download"));
}

/** @type {(draft: Ruleset, keep: () => void) => View} */
export function fileButton(draft, keep) {
  const onchange = async (/** @type {any} */ { target }) => {
    const loaded = target.files[0] && (await request("api/rulesets", target.files[0]));
    // The server leaves `undercover` out when it is true.
    if (loaded) Object.assign(draft, { undercover: true }, loaded);
    target.value = "";
    keep();
    redraw();
  };
  return h(
    "label",
    { class: "button file" },
    t("ruleset.load"),
    h("input", { type: "file", accept: ".toml,text/plain", onchange }),
  );
}
