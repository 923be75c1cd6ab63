// A review has one step a move. A move that ends a phase is shown apart from the deal that follows it.

import { framesOf } from "../play/frames.js";
import { isSameSpot } from "../table/spot.js";

/** @type {(steps: Step[]) => Still[]} */
export const stillsOf = (steps) =>
  steps.flatMap((step, move) => {
    if (move === 0) return { ...step, isDeal: true };
    const before = steps[move - 1];
    const still = { ...step, isDeal: false, opened: openingIn(step, before) };
    const deal = step.events.findIndex(({ type }) => type === "dealt");
    if (deal < 0) return still;
    const seats = step.seats.map((each, seat) => ({
      ...each,
      secrets: { ...each.secrets, deal: before.seats[seat].secrets.deal },
    }));
    const table = { ...tableBeforeDeal(before, step), turn: step.table.turn };
    return [
      withEvents({ ...still, table, seats, cards: before.cards, talk: [] }, 0, deal),
      withEvents({ ...step, isDeal: true }, deal),
    ];
  });

/** @type {(still: Still, from: number, to?: number) => Still} */
const withEvents = (still, from, to) => ({
  ...still,
  events: still.events.slice(from, to),
  seats: still.seats.map((seat) => ({ ...seat, events: seat.events.slice(from, to) })),
});

/** @type {(before: Step, step: Step) => Table} */
function tableBeforeDeal(before, step) {
  /** @type {(step: Step) => Game} */
  const watched = ({ table }) => ({
    game: 0,
    seat: null,
    table,
    secrets: null,
    legal: [],
    events: [],
    past_factions: [],
    reveal: null,
    proxies: {},
  });
  const frames = framesOf(watched(before), watched(step), step.events, false);
  return frames.findLast(({ still }) => still)?.still?.table ?? before.table;
}

/** @type {(step: Step, before: Step) => Still["opened"]} */
function openingIn(step, before) {
  const spot = step.events.find((event) => event.type === "opened");
  if (!spot) return undefined;
  const lock = before.seats.flatMap(({ secrets }) => secrets.placed).filter((move) => isSameSpot(move, spot));
  const placed = step.seats.flatMap(({ events }) => events).filter((event) => event.type === "placed");
  return { spot, roles: [...lock, ...placed].flatMap(({ role }) => role ?? []) };
}
