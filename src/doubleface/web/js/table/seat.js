// One seat: who sits there, what they claim, and their row.

import { t } from "../text/catalogue.js";
import { roleNames } from "../text/events.js";
import { art, icon, playerName } from "../ui/art.js";
import { spoken } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";
import { portrait } from "./cards.js";
import { claimView } from "./claim.js";
import { spotView } from "./spot.js";

const STATUS_ICONS = { bot: "bot", stand_in: "bot", away: "away" };

/** @type {(seat: number, options: TableOptions) => View} */
export function seatView(seat, options) {
  const { table, players, me, beat, speech, reveal } = options;
  const row = table.rows[seat];
  const player = players[seat];
  const bubble = speech?.[seat];
  const secrets = reveal?.secrets[seat];
  const isSwapping = beat?.type === "swapped" && (beat.first === seat || beat.second === seat);
  const hasWon = table.outcome?.winners.includes(seat);
  return h(
    "li",
    {
      key: seat,
      class: [
        "seat",
        `seat-${seat}`,
        seat === me && "mine",
        isSwapping && "swapping",
        bubble && "speaking",
        hasWon && "won",
      ],
      "aria-current": table.turn === seat ? "true" : null,
      "data-seat": seat,
    },
    h("span", { class: "avatar" }, art(`avatar-${player.voice ?? "plain"}`)),
    h(
      "div",
      { class: "plate" },
      h(
        "div",
        { class: "who" },
        playerName(player),
        seat === me && h("span", { class: "tag" }, t("table.you")),
        player.status && statusView(player.status),
        hasWon && h("span", { class: "status crown" }, icon("crown"), spoken(t("table.winner"))),
        secrets ? openHandView(secrets.hand) : handSizeView(row.hand_size),
      ),
      secrets && table.outcome ? factionsView(secrets) : claimView(row.claim),
    ),
    h(
      "div",
      { class: "row" },
      row.cards.map((card) => spotView(seat, card, options)),
    ),
    bubble && h("p", { class: "bubble", key: bubble.key, "aria-hidden": true }, h("span", null, bubble.text)),
  );
}

/** @param {NonNullable<Player["status"]>} status */
export const statusView = (status) =>
  h(
    "span",
    { class: ["status", status], title: t(`status.${status}`) },
    icon(STATUS_ICONS[status]),
    spoken(t(`status.${status}`)),
  );

/** @param {number} count */
function handSizeView(count) {
  const label = t("table.hand_size", { count });
  return h(
    "span",
    { class: ["hand-size", count <= 1 && "low"], role: "img", "aria-label": label, title: label },
    count === 0 && icon("warning"),
    Array.from({ length: config.role_cards_each }, (_, index) =>
      h("i", { class: ["pip", index < count && "held"] }),
    ),
  );
}

/** @param {Role[]} hand */
function openHandView(hand) {
  const label = hand.length
    ? t("table.hand", { roles: roleNames(hand) })
    : t("table.hand_size", { count: 0 });
  return h(
    "span",
    { class: "hand-size", role: "img", "aria-label": label, title: label },
    hand.map(portrait),
  );
}

/** The side that a seat ended on. If it began on another, that one comes first. @param {Secrets} secrets */
const factionsView = ({ first_role, factions }) =>
  h(
    "p",
    { class: "sides" },
    !factions.includes(first_role) && firstRoleView(first_role),
    factions.map((role) => h("span", { class: ["side", `role-${role}`] }, t(`role.${role}`))),
  );

/** @param {Role} role */
function firstRoleView(role) {
  const label = t("table.began_as", { role: t(`role.${role}`) });
  return h(
    "span",
    { class: "first-role", role: "img", "aria-label": label, title: label },
    portrait(role),
    "→",
  );
}
