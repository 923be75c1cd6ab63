// Stepping through the game: buttons, a scrubber and keys.

import { t } from "../text/catalogue.js";
import { icon } from "../ui/art.js";
import { select } from "../ui/controls.js";
import { h } from "../ui/dom.js";

/** @type {Array<{name: string, key: string, to: (replay: Replay) => number}>} */
const STEPS = [
  { name: "first", key: "Home", to: () => 0 },
  { name: "previous", key: "ArrowLeft", to: ({ place }) => place - 1 },
  { name: "next", key: "ArrowRight", to: ({ place }) => place + 1 },
  { name: "last", key: "End", to: ({ lastPlace }) => lastPlace },
];

/** Returns a function that stops listening. @param {Replay} replay */
export function followKeys(replay) {
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const step = STEPS.find(({ key }) => key === event.key);
    const isKeyForControl = event.target instanceof Element && event.target.closest("input, select, dialog");
    if (!step || isKeyForControl || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    replay.goTo(step.to(replay));
  };
  addEventListener("keydown", onKey);
  return () => removeEventListener("keydown", onKey);
}

/** @param {Replay} replay */
export function controlsView(replay) {
  const { place, lastPlace, players } = replay;
  /** @type {Array<[number | null, string]>} */
  const viewpoints = players.map(({ seat, name }) => [seat, t("replay.eyes_of", { name })]);
  return h(
    "section",
    { class: "transport", "aria-label": t("replay.controls") },
    h(
      "div",
      { class: "scrubber" },
      h("strong", null, replay.titleOf(place)),
      h("input", {
        type: "range",
        max: lastPlace,
        value: String(place),
        "aria-label": t("replay.scrubber"),
        "aria-valuetext": replay.titleOf(place),
        oninput: (/** @type {any} */ event) => replay.goTo(event.target.valueAsNumber),
      }),
    ),
    h(
      "div",
      { class: "eyes" },
      icon("eye"),
      select(t("replay.eyes"), [[null, t("replay.face_up")], ...viewpoints], replay.eyes, (seat) =>
        replay.look({ eyes: seat }),
      ),
    ),
    h(
      "div",
      { class: "steps" },
      STEPS.map(({ name, key, to }) => {
        const goesNowhere = to(replay) === place || !replay.stills[to(replay)];
        return h(
          "button",
          {
            type: "button",
            class: ["button", name === "next" && !goesNowhere && "primary"],
            "aria-label": t(`replay.${name}`),
            "data-repeats": true,
            "aria-keyshortcuts": key,
            "aria-disabled": goesNowhere,
            title: t(`replay.${name}`),
            onclick: () => replay.goTo(to(replay)),
          },
          icon(`step-${name}`),
        );
      }),
    ),
  );
}
