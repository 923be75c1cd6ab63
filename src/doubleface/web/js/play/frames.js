// A move arrives with all that followed from it. These are the frames that show it one event at a time.

/**
 * @typedef {object} Frame
 * @property {GameEvent} beat The event that it shows.
 * @property {number} ms
 * @property {Game | null} still What to show meanwhile; null is the game as it is now.
 * @property {boolean} isEssential Never skipped: the table is about to be cleared or turned over.
 */

const BEAT_MS = { placed: 500, opened: 1200, swapped: 1300, dealt: 1800, lastOpening: 2000 };

/** @type {(events: GameEvent[], type: GameEvent["type"]) => boolean} */
const includes = (events, type) => events.some((event) => event.type === type);

/** @type {(beat: Dealt) => Frame} */
export const dealFrame = (beat) => ({ beat, ms: BEAT_MS.dealt, still: null, isEssential: false });

/** @type {(before: Game, after: Game, events: GameEvent[], reducesMotion: boolean) => Frame[]} */
export function framesOf(before, after, events, reducesMotion) {
  const clearsTable = includes(events, "dealt") || includes(events, "ended");
  const opens = includes(events, "opened");
  return events.flatMap((beat, index) => {
    if (beat.type === "dealt") return dealFrame(beat);
    if (beat.type !== "placed" && beat.type !== "opened" && beat.type !== "swapped") return [];
    if (reducesMotion && opens && beat.type === "placed") return [];
    const isEssential = clearsTable && beat.type === (opens ? "opened" : "placed");
    // The game as it is now would give away what this move has yet to show.
    const wouldSpoil = clearsTable || (opens && beat.type !== "swapped");
    const needsStill = isEssential || (wouldSpoil && !reducesMotion);
    return {
      beat,
      ms: isEssential && opens ? BEAT_MS.lastOpening : BEAT_MS[beat.type],
      still: needsStill ? stillOf(before, after, events.slice(0, index + 1), events.slice(index + 1)) : null,
      isEssential,
    };
  });
}

/** @type {(before: Game, after: Game, shown: GameEvent[], toCome: GameEvent[]) => Game} */
function stillOf(before, after, shown, toCome) {
  const { secrets, past_factions } = includes(shown, "swapped") ? after : before;
  const table = tableBetween(before.table, after.table, shown, toCome);
  return { ...before, table, secrets, past_factions, legal: [], events: [...before.events, ...shown] };
}

/**
 * The table from before a move, with the cards of the events `shown` so far drawn over it. A counter has its
 * value from before the move until its event has been shown, and then its value from after.
 * @type {(before: Table, after: Table, shown: GameEvent[], toCome: GameEvent[]) => Table}
 */
export function tableBetween(before, after, shown, toCome) {
  const isOpeningToCome = includes(toCome, "opened");
  const { deletes_found, openings_left } = isOpeningToCome ? before : after;
  const handSizes = (includes(toCome, "swapped") ? before : after).rows.map((row) => row.hand_size);
  // The count from after a new deal is the next phase's, so until the deal is shown none are left.
  const isBetweenPhases = !isOpeningToCome && includes(toCome, "dealt");
  return {
    ...before,
    moves: after.moves,
    deletes_found,
    openings_left: isBetweenPhases ? 0 : openings_left,
    rows: before.rows.map((row, seat) => ({
      ...row,
      hand_size: handSizes[seat],
      cards: row.cards.map((card) => withEventsDrawn(card, seat, shown)),
    })),
  };
}

/** @type {(card: Card, row: number, events: GameEvent[]) => Card} */
function withEventsDrawn(card, row, events) {
  const drawn = { ...card };
  for (const event of events) {
    if (!("row" in event) || event.row !== row || event.slot !== card.slot) continue;
    if (event.type === "placed") drawn.placed_by = [...(card.placed_by ?? []), event.seat];
    else drawn.face = event.card;
  }
  return drawn;
}
