// A move arrives with all that followed from it. These are the stills that show it one event at a time.

/**
 * @typedef {object} Frame
 * @property {GameEvent} beat
 * @property {number} ms
 * @property {Game | null} still What to show meanwhile; null is the game as it is now.
 * @property {boolean} isEssential Never skipped: the table is about to be cleared or turned over.
 */

const BEAT_MS = { placed: 500, opened: 1200, swapped: 1300, dealt: 1800, lastOpening: 2000 };

/** @type {(beat: Dealt) => Frame} */
export const dealFrame = (beat) => ({ beat, ms: BEAT_MS.dealt, still: null, isEssential: false });

/** @type {(before: Game, after: Game, events: GameEvent[], isCalm: boolean) => Frame[]} */
export function framesOf(before, after, events, isCalm) {
  const clears = events.some(({ type }) => type === "dealt" || type === "ended");
  const opens = events.some(({ type }) => type === "opened");
  let still = before;
  return events.flatMap((beat) => {
    const secrets = beat.type === "swapped" ? after.secrets : still.secrets;
    still = {
      ...still,
      secrets,
      legal: [],
      table: tableAfter(still.table, beat),
      events: [...still.events, beat],
    };
    const isEssential = clears && beat.type === (opens ? "opened" : "placed");
    if (beat.type === "dealt") return dealFrame(beat);
    if (beat.type !== "placed" && beat.type !== "opened" && beat.type !== "swapped") return [];
    if (isCalm && opens && beat.type === "placed") return [];
    const isHeld = isEssential || (!isCalm && (clears || (opens && beat.type !== "swapped")));
    const ms = isEssential && opens ? BEAT_MS.lastOpening : BEAT_MS[beat.type];
    return { beat, ms, still: isHeld ? still : null, isEssential };
  });
}

/** Only what the event itself says; whose turn it is next comes from the server. @type {(table: Table, event: GameEvent) => Table} */
function tableAfter(table, event) {
  const next = structuredClone(table);
  if (event.type === "swapped")
    for (const seat of [event.first, event.second]) next.rows[seat].hand_size += 1;
  if (event.type !== "placed" && event.type !== "opened") return next;
  const card = /** @type {Card} */ (next.rows[event.row].cards.find(({ slot }) => slot === event.slot));
  if (event.type === "placed") {
    card.placed_by = [...(card.placed_by ?? []), event.seat];
    next.rows[event.seat].hand_size -= 1;
    next.moves += 1;
  } else {
    card.face = event.card;
    next.openings_left -= 1;
    if (event.card === "delete") next.deletes_found += 1;
  }
  return next;
}
