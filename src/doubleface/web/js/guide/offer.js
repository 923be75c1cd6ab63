// The home page's way into the guided game.

import { navigate } from "../page/router.js";
import { t } from "../text/catalogue.js";
import { button } from "../ui/controls.js";
import { recall, remember } from "../ui/storage.js";

/** Where the name of the lesson reached is stored. */
export const PROGRESS = "guide";

const isFinished = () => recall(PROGRESS) === "won";

export const isNewcomer = () => !recall("last-room") && !isFinished();

/** @param {string} kind */
export const guideButton = (kind) => button(t(labelKey()), openGuide, { kind, icon: "hint" });

function openGuide() {
  if (isFinished()) remember(PROGRESS, null);
  navigate("./?guide");
}

function labelKey() {
  if (!isNewcomer()) return "guide.title";
  return recall(PROGRESS) ? "guide.resume" : "guide.offer";
}
