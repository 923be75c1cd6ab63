import { t } from "../text/catalogue.js";
import { button, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";

/** A link to read, select or copy. @param {string} label @param {string} url */
export function copyableLink(label, url) {
  /** @type {HTMLInputElement} */
  let line;
  // Unlike navigator.clipboard, this also works on a plain-HTTP address.
  const copy = () => {
    line.focus();
    line.select();
    toast(t(document.execCommand("copy") ? "ui.copied" : "ui.copy_by_hand"));
  };
  const after = (/** @type {HTMLInputElement} */ element) => {
    line = element;
  };
  return h(
    "div",
    { class: "line-form" },
    textInput({ value: url, readonly: true, "aria-label": label, after }),
    button(t("ui.copy"), copy, { icon: "link" }),
  );
}
