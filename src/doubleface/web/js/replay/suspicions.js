// Whom each seat had most reason to suspect at this point, from its own knowledge.

import { t } from "../text/catalogue.js";
import { secretRoles } from "../text/rules.js";
import { icon, playerName } from "../ui/art.js";
import { spoken } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { roleView } from "./story.js";

// A smaller lead over the next suspect is no suspicion at all.
const LEAD = 0.03;

/** @param {Replay} replay */
export const suspicionsView = ({ still, players, rules }) =>
  h(
    "div",
    { class: "ledger", tabindex: 0 },
    h(
      "table",
      { class: "suspects" },
      h(
        "tr",
        null,
        h("th", { scope: "col" }, t("replay.suspects")),
        secretRoles(rules).map((role) => h("th", { scope: "col" }, roleView(role))),
      ),
      players.map((player) =>
        h(
          "tr",
          null,
          h("th", { scope: "row" }, playerName(player)),
          secretRoles(rules).map((role) => h("td", null, suspectView(still, player.seat, role, players))),
        ),
      ),
    ),
    h("p", { class: "note" }, t("replay.suspicions.note")),
  );

/** @type {(still: Still, seat: number, role: SecretRole, players: Player[]) => Child} */
function suspectView({ seats }, seat, role, players) {
  const owns = (/** @type {number} */ each) => seats[each].secrets.factions.includes(role);
  if (owns(seat)) return h("span", { class: "note" }, t("replay.owns_it"));
  const ranked = seats[seat][role]
    .map((chance, other) => ({ chance, other }))
    .filter(({ other }) => other !== seat)
    .sort((one, other) => other.chance - one.chance);
  const suspects = ranked.filter(({ chance }) => ranked[0].chance - chance < LEAD);
  if (suspects.length === ranked.length) return h("span", { class: "note" }, t("replay.no_idea"));
  return suspects.map(({ chance, other }) =>
    h(
      "span",
      { class: "suspect", vars: { chance } },
      playerName(players[other]),
      h("small", null, `${Math.round(chance * 100)}%`),
      h(
        "span",
        { class: ["truth", `is-${owns(other)}`] },
        icon(owns(other) ? "check" : "close"),
        spoken(t(`replay.guess.${owns(other)}`)),
      ),
    ),
  );
}
