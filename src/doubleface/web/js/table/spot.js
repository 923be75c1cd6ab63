// One place in a row: a PC card, and the role cards on it.

import { listed, t } from "../text/catalogue.js";
import { roleNames } from "../text/events.js";
import { art, icon } from "../ui/art.js";
import { spoken } from "../ui/controls.js";
import { isMotionReduced } from "../ui/display.js";
import { h } from "../ui/dom.js";
import { laptop, marker, portrait } from "./cards.js";
import { claimText, keptClaimView } from "./claim.js";

/** What a reveal adds to a card. @typedef {{face?: PcCard, roles: Role[]}} Hidden */

/** @type {(one: Spot | null | undefined, other: Spot) => boolean} */
export const isSameSpot = (one, other) => one?.row === other.row && one.slot === other.slot;

/** @type {(row: number, card: Card, options: TableOptions) => View} */
export function spotView(row, card, options) {
  const { table, beat, targets, chosen, onChoose, suggestions = [], reveal } = options;
  const spot = { row, slot: card.slot };
  const placers = card.placed_by ?? [];
  const hidden = reveal ? uncover(spot, card, reveal) : undefined;
  const face = card.face ?? hidden?.face;
  const isTarget = targets?.some((target) => isSameSpot(target, spot));
  const isBeat = (beat?.type === "placed" || beat?.type === "opened") && isSameSpot(beat, spot);
  const suggesters = card.face
    ? []
    : suggestions.flatMap((each, seat) => (isSameSpot(each, spot) ? seat : []));
  const label = describe(spot, card, hidden, options.players);
  return h(
    // A player's cards are buttons throughout, since making them anew would delay the start of each turn.
    onChoose ? "button" : "div",
    {
      // A newly dealt card gets a new element, so that its deal is animated.
      key: card.kept_from || hidden?.face ? `${card.slot}` : `${table.phase} ${card.slot}`,
      class: ["spot", card.face && "opened", isBeat && "beat", !card.face && hidden?.face && "revealed"],
      vars: { slot: card.slot },
      title: label,
      "data-spot": `${row}-${card.slot}`,
      ...(onChoose && {
        type: "button",
        disabled: !isTarget,
        "aria-pressed": isTarget ? isSameSpot(chosen, spot) : null,
        onclick: () => onChoose(spot),
      }),
    },
    spoken(label),
    h(
      "span",
      { class: "spot-art", "aria-hidden": true },
      laptop(face),
      !face && h("span", { class: "number" }, card.slot + 1),
      !face && placers.length > 0 && h("span", { class: "padlock" }, icon("lock")),
      !face && card.kept_from && keptClaimView(card),
      h(
        "span",
        { class: "markers" },
        placers.map((seat, index) => {
          const role = hidden?.roles[index];
          if (role)
            return h("span", { class: ["marker-up", `seat-${seat}`] }, portrait(role), art(`seat-${seat}`));
          const isNew = isBeat && beat.type === "placed" && index === placers.length - 1;
          return marker(seat, { after: isNew ? flyFromSeat(seat) : null });
        }),
      ),
      h(
        "span",
        { class: "pointers" },
        suggesters.map((seat) => h("span", { class: `seat-${seat}` }, icon("target"))),
      ),
    ),
  );
}

/** @type {(spot: Spot, card: Card, reveal: NonNullable<TableOptions["reveal"]>) => Hidden} */
function uncover(spot, card, { cards, secrets, last_roles, last_spot }) {
  if (card.face) return { roles: isSameSpot(last_spot, spot) ? last_roles : [] };
  const placed = secrets.flatMap((seat) => seat.placed).filter((move) => isSameSpot(move, spot));
  return { face: cards[spot.row][spot.slot] ?? undefined, roles: placed.map(({ role }) => role) };
}

/** @type {(spot: Spot, card: Card, hidden: Hidden | undefined, players: Player[]) => string} */
function describe({ row, slot }, card, hidden, players) {
  const face = card.face ?? hidden?.face;
  const seats = listed((card.placed_by ?? []).map((seat) => players[seat].name));
  return [
    t("table.card", {
      row: players[row].name,
      slot: slot + 1,
      face: t(face ? `card.${face}` : "table.face_down"),
    }),
    seats.length > 0 && t(card.face ? "table.opened_by" : "table.locked_by", { seats }),
    hidden?.roles.length && t("table.roles_on_it", { roles: roleNames(hidden.roles) }),
    card.kept_from && t("table.kept", { phase: card.kept_from }),
    card.claim && claimText(card.claim),
  ]
    .filter(Boolean)
    .join(" ");
}

const FLIGHT_MS = 450;

/** @type {WeakSet<Element>} */
const landed = new WeakSet();

/** Fly a newly placed role card from its owner's seat. @param {number} seat */
const flyFromSeat = (seat) => (/** @type {HTMLElement} */ element) => {
  if (landed.has(element) || isMotionReduced()) return;
  landed.add(element);
  const from = element.closest(".table")?.querySelector(`[data-seat="${seat}"] .hand-size`);
  if (!from) return;
  const [start, end] = [from.getBoundingClientRect(), element.getBoundingClientRect()];
  element.animate(
    { translate: [`${start.x - end.x}px ${start.y - end.y}px`, "0 0"], scale: [1, 1.9, 1] },
    { duration: FLIGHT_MS, easing: "cubic-bezier(.3, 0, .2, 1)" },
  );
};
