// A review has one step a move. A move that ends a phase is shown apart from the deal that follows it.

import { tableBetween } from "../play/frames.js";
import { isSameSpot } from "../table/spot.js";

/** @type {(steps: Step[]) => Still[]} */
export const stillsOf = (steps) =>
  steps.flatMap((step, move) => {
    if (move === 0) return { ...step, isDeal: true };
    const before = steps[move - 1];
    const still = { ...step, isDeal: false, opened: openingIn(step, before) };
    const dealIndex = step.events.findIndex(({ type }) => type === "dealt");
    if (dealIndex < 0) return still;
    const seats = step.seats.map((each, seat) => ({
      ...each,
      secrets: { ...each.secrets, deal: before.seats[seat].secrets.deal },
    }));
    const table = tableBetween(
      before.table,
      step.table,
      step.events.slice(0, dealIndex),
      step.events.slice(dealIndex),
    );
    table.turn = step.table.turn;
    return [
      withEvents({ ...still, table, seats, cards: before.cards, talk: [] }, 0, dealIndex),
      withEvents({ ...step, isDeal: true }, dealIndex),
    ];
  });

/** @type {(still: Still, from: number, to?: number) => Still} */
const withEvents = (still, from, to) => ({
  ...still,
  events: still.events.slice(from, to),
  seats: still.seats.map((seat) => ({ ...seat, events: seat.events.slice(from, to) })),
});

/** @type {(step: Step, before: Step) => Still["opened"]} */
function openingIn(step, before) {
  const spot = step.events.find((event) => event.type === "opened");
  if (!spot) return undefined;
  const firstCard = before.seats
    .flatMap(({ secrets }) => secrets.placed)
    .filter((move) => isSameSpot(move, spot));
  const secondCard = step.seats.flatMap(({ events }) => events).filter((event) => event.type === "placed");
  return { spot, roles: [...firstCard, ...secondCard].flatMap(({ role }) => role ?? []) };
}
