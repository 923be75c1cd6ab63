// The Spy and Undercover cards, traced from hand to hand.

import { portrait } from "../table/cards.js";
import { listed, t } from "../text/catalogue.js";
import { isExchange } from "../text/events.js";
import { secretRoles } from "../text/rules.js";
import { playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { plotView, strokeView } from "./plot.js";

/** @typedef {{role: SecretRole, stops: Array<{place: number, seat: number}>}} Trail */

// Within a seat's lane, so that two cards in one hand stay apart.
const LANE_OFFSETS = { spy: 0.38, undercover: 0.62 };

// How many places wide the slope is on which a card crosses to another lane.
const CROSSING = 0.6;

/** One for each such card in the game. @type {(replay: Replay) => Trail[]} */
function trailsOf({ stills, rules }) {
  const trails = secretRoles(rules).flatMap((role) =>
    stills[0].seats.flatMap(({ secrets }, seat) =>
      secrets.first_role === role ? { role, stops: [{ place: 0, seat }] } : [],
    ),
  );
  for (const [place, { seats }] of stills.entries()) {
    for (const [seat, { events }] of seats.entries()) {
      const swap = events.find((event) => event.type === "swapped");
      if (!swap || !isExchange(swap)) continue;
      const given = trails.find(({ role, stops }) => role === swap.gave?.[0] && stops.at(-1)?.seat === seat);
      given?.stops.push({ place, seat: seat === swap.first ? swap.second : swap.first });
    }
  }
  return trails;
}

/** @param {Replay} replay */
export function trailView(replay) {
  const { players, lastPlace, rules } = replay;
  const trails = trailsOf(replay);
  /** @type {(role: SecretRole, place: number, seat: number) => import("./plot.js").Point} */
  const point = (role, place, seat) => [place, (seat + LANE_OFFSETS[role]) / players.length];
  const told = trails.map(({ role, stops }) => {
    const hands = stops.map(({ place, seat }) =>
      t("replay.stop", { name: players[seat].name, when: replay.titleOf(place) }),
    );
    return t("replay.trail", { role: t(`role.${role}`), hands: listed(hands) });
  });
  return [
    h("h2", { class: "label" }, t("replay.trail.title")),
    h(
      "ul",
      { class: "legend" },
      secretRoles(rules).map((role) =>
        h("li", { class: `role-${role}` }, strokeView(role), portrait(role), t(`role.${role}`)),
      ),
    ),
    plotView(replay, {
      label: told.join(" "),
      bands: players.length,
      axis: h(
        "div",
        { class: "lanes" },
        players.map((player) => h("span", null, playerName(player))),
      ),
      lines: trails.map(({ role, stops }) => ({
        role,
        points: stops.flatMap(({ place, seat }, index) => [
          point(role, place, seat),
          point(role, index + 1 < stops.length ? stops[index + 1].place - CROSSING : lastPlace, seat),
        ]),
      })),
      pins: trails.flatMap(({ role, stops }) =>
        stops.map(({ place, seat }) => ({ at: point(role, place, seat), picture: portrait(role) })),
      ),
    }),
  ];
}
