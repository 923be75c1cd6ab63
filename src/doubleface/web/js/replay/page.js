import { frontView, homeLink } from "../front/front.js";
import { loadingPage } from "../front/loading.js";
import { t } from "../text/catalogue.js";
import { h } from "../ui/dom.js";
import { followKeys } from "./controls.js";
import { pickedRecord, recordPicker } from "./record-picker.js";
import { Replay } from "./replay.js";
import { replayScreen } from "./screen.js";

/** With no id it shows the record file that was picked. @type {(query: URLSearchParams) => Page} */
export function open(query) {
  const id = query.get("replay") || null;
  const file = id ? undefined : pickedRecord();
  if (!id && !file) return { view: pickView };
  return loadingPage({
    styles: ["replay", "replay-story", "replay-plots"],
    path: id ? `api/replays/${encodeURIComponent(id)}` : "api/replays",
    body: file,
    waiting: "replay.loading",
    remedy: () => recordPicker("primary"),
    open(/** @type {Review} */ review) {
      const replay = new Replay(review, id);
      const stopKeys = followKeys(replay);
      return {
        view: () => replayScreen(replay),
        title: () => t("result.replay"),
        rules: () => replay.rules,
        close() {
          stopKeys();
          replay.close();
        },
      };
    },
  });
}

const pickView = () =>
  frontView("pick", null, h("p", null, t("replay.pick")), recordPicker("primary"), homeLink("quiet"));
