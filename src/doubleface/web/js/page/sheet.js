// One modal sheet at a time, over whichever screen is showing.

import { t } from "../text/catalogue.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";

/** @type {{title: string, body: () => Child, foot?: () => Child} | null} */
let current = null;
/** @type {string | undefined} */
let currentScope;

export const isSheetOpen = () => current !== null;

/**
 * @param {string} title A catalogue key.
 * @param {() => Child} body Called at every redraw. With nothing left to show, the sheet closes.
 * @param {() => Child} [foot] Stays in sight while the body scrolls.
 */
export function openSheet(title, body, foot) {
  current = { title, body, foot };
  redraw();
}

/** A sheet belongs to the screen, game and seat that it was opened on. @param {string | undefined} scope */
export function endSheetWith(scope) {
  if (scope !== currentScope) closeSheet();
  currentScope = scope;
}

export function closeSheet() {
  // Closing the dialog, rather than only removing it, gives the focus back to where it was.
  document.querySelector("dialog")?.close();
  current = null;
  redraw();
}

/**
 * Ask before doing what cannot be undone. The sheet closes once `question` gives nothing.
 * @type {(title: string, question: () => Child, act: () => void) => void}
 */
export function confirmFirst(title, question, act) {
  const agree = () => {
    closeSheet();
    act();
  };
  openSheet(
    title,
    () =>
      question() && [
        h("p", null, question()),
        h(
          "div",
          { class: "pair" },
          button(t("ui.cancel"), closeSheet),
          button(t(title), agree, { kind: "danger" }),
        ),
      ],
  );
}

/**
 * `control` and `overlays` are drawn inside the sheet, since a modal dialog covers all else.
 * @type {(control: Child, overlays: Child) => View | null}
 */
export function sheetView(control, overlays) {
  const [body, foot] = [current?.body(), current?.foot?.()];
  if (current && !body) closeSheet();
  if (!current) return null;
  return h(
    "dialog",
    {
      key: current.title,
      class: "sheet",
      "aria-labelledby": "sheet-title",
      after: (/** @type {HTMLDialogElement} */ dialog) => dialog.open || dialog.showModal(),
      oncancel: closeSheet,
      onclick: (/** @type {Event} */ event) => {
        if (event.target === event.currentTarget) closeSheet();
      },
    },
    h(
      "div",
      { class: "sheet-head" },
      h("h2", { id: "sheet-title" }, t(current.title)),
      control,
      iconButton("close", t("ui.close"), closeSheet),
    ),
    h("div", { class: "sheet-body", tabindex: 0 }, body),
    foot && h("div", { class: "sheet-foot" }, foot),
    overlays,
  );
}
