// This device's own settings.

import { t } from "../text/catalogue.js";
import { toggle } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { prefer, preferences } from "../ui/preferences.js";

/** @param {"peek" | "sound" | "vibration"} name @param {string} [note] */
const setting = (name, note) =>
  toggle(t(`settings.${name}`), preferences[name], (isOn) => prefer({ [name]: isOn }), note);

export const peekToggle = () => setting("peek", t("settings.peek.note"));

/** @param {boolean} isTv */
export const settingsView = (isTv) =>
  h(
    "div",
    null,
    !isTv && peekToggle(),
    setting("sound"),
    !isTv && "vibrate" in navigator && setting("vibration"),
  );
