// The home page's way into the guided game.

import { navigate } from "../router.js";
import { t } from "../text/catalogue.js";
import { button } from "../ui/controls.js";
import { recall } from "../ui/storage.js";

/** Where the name of the lesson reached is stored. */
export const PROGRESS = "guide";

export const isNewcomer = () => !recall("last-room") && recall(PROGRESS) !== "won";

/** @param {string} kind */
export const guideButton = (kind) =>
  button(t(labelKey()), () => navigate("./?guide"), { kind, icon: "hint" });

function labelKey() {
  if (!isNewcomer()) return "guide.title";
  return recall(PROGRESS) ? "guide.resume" : "guide.offer";
}
