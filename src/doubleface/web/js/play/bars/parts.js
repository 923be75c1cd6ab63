import { t } from "../../text/catalogue.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @param {Match} match */
export function timerView({ session, secondsLeft: seconds }) {
  const { timer } = session.room.options;
  if (timer === null || seconds === null) return null;
  return h(
    "span",
    {
      class: "timer",
      role: "timer",
      "aria-label": t("turn.seconds_left", { seconds }),
      vars: { left: seconds / timer },
    },
    seconds,
  );
}

/** @type {(title: Child, note?: {text: Child, isWarning?: boolean} | null) => View} */
export const words = (title, note) =>
  h(
    "p",
    { class: "prompt" },
    h("strong", null, title),
    note &&
      h("small", { class: [note.isWarning && "warning"] }, note.isWarning && icon("warning"), note.text),
  );

/** @type {(kind: string, ...content: Child[]) => View} */
export const bar = (kind, ...content) => h("div", { class: ["action-bar", kind] }, content);

/** @type {(session: Match["session"], member: PlayerInfo) => View} */
export const takeBackButton = (session, { id }) =>
  button(t("turn.take_back"), () => session.send({ type: "stand_in", player: id, active: false }), {
    kind: "primary",
  });
