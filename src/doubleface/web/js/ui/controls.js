import { icon } from "./art.js";
import { h } from "./dom.js";

/** @typedef {import("./dom.js").Props} Props */

/** @type {(label: Child, onclick: (event: MouseEvent) => void, options?: Props & {kind?: string, icon?: string}) => View} */
export const button = (label, onclick, { kind, icon: name, ...props } = {}) =>
  h("button", { type: "button", class: ["button", kind], onclick, ...props }, name && icon(name), label);

/** @type {(name: string, label: string, onclick: () => void, props?: Props) => View} */
export const iconButton = (name, label, onclick, props) =>
  h(
    "button",
    { type: "button", class: "icon-button", key: name, "aria-label": label, title: label, onclick, ...props },
    icon(name),
  );

/** Text for screen readers alone. @param {Child} text */
export const spoken = (text) => h("span", { class: "spoken" }, text);

/**
 * One of a few values, side by side.
 * @template Value
 * @param {string} label
 * @param {Array<[Value, Child]>} options
 * @param {(value: Value) => boolean} isOn
 * @param {(value: Value) => void} choose
 */
export const segments = (label, options, isOn, choose) =>
  h(
    "div",
    { class: "segments", role: "group", "aria-label": label },
    options.map(([value, text]) =>
      h("button", { type: "button", "aria-pressed": isOn(value), onclick: () => choose(value) }, text),
    ),
  );

/** @type {(label: string, isOn: boolean, set: (isOn: boolean) => void, note?: string) => View} */
export const toggle = (label, isOn, set, note) =>
  h(
    "button",
    { type: "button", class: "toggle", role: "switch", "aria-checked": isOn, onclick: () => set(!isOn) },
    h("span", null, label, note && h("small", null, note)),
    h("span", { class: "knob" }, isOn && icon("check")),
  );

/** @type {(label: string, ...content: Child[]) => View} */
export const field = (label, ...content) =>
  h("div", { class: "field" }, h("span", { class: "label" }, label), content);

/** The Enter that confirms Japanese input must not also submit the form. @param {KeyboardEvent} event */
function ignoreComposingEnter(event) {
  if (event.key === "Enter" && (event.isComposing || event.keyCode === 229)) event.preventDefault();
}

/** @param {Props} props */
export const textInput = (props) =>
  h("input", {
    type: "text",
    class: "input",
    autocomplete: "off",
    onkeydown: ignoreComposingEnter,
    ...props,
  });

/**
 * A form of one line of text, which is submitted unless it is blank.
 * @param {Props} input
 * @param {Child} action The submit button.
 * @param {(text: string) => unknown} submit
 */
export function lineForm(input, action, submit) {
  /** @param {SubmitEvent & {currentTarget: HTMLFormElement}} event */
  const onsubmit = (event) => {
    event.preventDefault();
    const line = /** @type {HTMLInputElement} */ (event.currentTarget.elements[0]);
    if (line.value.trim()) submit(line.value.trim());
  };
  return h("form", { class: "line-form", onsubmit }, textInput(input), action);
}

/**
 * @template Value
 * @param {string} label
 * @param {Array<[Value, string]>} options
 * @param {Value} current
 * @param {(value: Value) => void} choose
 */
export function select(label, options, current, choose, disabled = false) {
  const value = String(options.findIndex(([each]) => each === current));
  const onchange = (/** @type {any} */ event) => choose(options[event.target.selectedIndex][0]);
  return h(
    "select",
    { class: "select", "aria-label": label, value, disabled, onchange },
    options.map(([, text], index) => h("option", { value: String(index) }, text)),
  );
}
