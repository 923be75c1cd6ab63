// The headline of the event being shown. It is public, and the same whatever the cards in a swap were.

import { rich, t } from "../text/catalogue.js";
import { spotValues } from "../text/events.js";
import { icon, playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { laptop, marker } from "./cards.js";

/** @type {(beat: GameEvent | null, players: Player[]) => Child} */
export function bannerView(beat, players) {
  switch (beat?.type) {
    case "opened":
      return banner(
        beat.card,
        laptop(beat.card),
        t(`banner.${beat.card}`),
        rich("banner.spot", spotValues(beat, players)),
      );
    case "swapped": {
      const [first, second] = [beat.first, beat.second].map((seat) => playerName(players[seat]));
      const picture = h("span", { class: "shuffle" }, marker(beat.first), marker(beat.second));
      if (beat.first === beat.second) return banner("return", picture, t("banner.return"), first);
      return banner("swap", picture, t("banner.swap"), [first, icon("swap"), second]);
    }
    case "dealt":
      return banner(
        "deal",
        laptop(),
        t("banner.phase", beat),
        t(beat.phase > 1 ? "banner.redeal" : "banner.deal"),
      );
    default:
      return null;
  }
}

/** @type {(kind: string, picture: Child, title: string, detail: Child) => View} */
const banner = (kind, picture, title, detail) =>
  h(
    "div",
    { class: ["banner", `banner-${kind}`], key: kind, "aria-hidden": true },
    picture,
    h("div", null, h("strong", null, title), h("p", null, detail)),
  );
