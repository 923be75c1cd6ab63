import { t } from "../../text/catalogue.js";
import { icon } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";

/** @typedef {import("../match.js").Match} Match */

/** @param {Match} match */
export function timerView({ session, secondsWaited }) {
  const { timer } = session.room.options;
  if (timer === null) return null;
  const seconds = Math.max(timer - secondsWaited, 0);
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

/** @type {(title: Child, note?: {why?: string, text: Child} | null) => View} */
export const words = (title, note) =>
  h(
    "p",
    { class: "prompt" },
    h("strong", null, title),
    note &&
      h(
        "small",
        { class: [note.why === "stall" && "warning"] },
        note.why === "stall" && icon("warning"),
        note.text,
      ),
  );

/** @type {(kind: string, ...content: Child[]) => View} */
export const bar = (kind, ...content) => h("div", { class: ["action-bar", kind] }, content);

/** @type {(session: Match["session"], member: Member) => View} */
export const takeBackButton = (session, { id }) =>
  button(t("turn.take_back"), () => session.send("stand_in", { player: id, active: false }), {
    kind: "primary",
  });
