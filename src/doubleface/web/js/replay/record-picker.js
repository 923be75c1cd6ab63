import { navigate } from "../page/router.js";
import { t } from "../text/catalogue.js";
import { icon } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** It outlives the page that picked it, since the replay page is the one that sends it. @type {File | undefined} */
let picked;

export const pickedRecord = () => picked;

/** A button that opens a record file in the replay page. @param {string} kind */
export function recordPicker(kind) {
  const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
    picked = target.files?.[0];
    if (picked) navigate("./?replay");
  };
  return h(
    "label",
    { class: ["button", "file", kind] },
    icon("history"),
    t("replay.open"),
    h("input", { type: "file", accept: ".json,application/json", onchange }),
  );
}
