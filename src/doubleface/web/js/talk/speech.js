// Talk as it appears on the table itself: speech bubbles, and pointers on suggested cards.

import { remarkText } from "../text/remarks.js";

const BUBBLE_MS = 6000;

export class Speech {
  /** By seat. @type {Array<{said: Said, index: number, until: number} | undefined>} */
  #latest = [];

  /** @type {(news: GameEvent[], game: Game) => void} */
  hear(news, game) {
    const talk = game.events.filter((event) => event.type === "said");
    for (const said of news.filter((event) => event.type === "said")) {
      this.#latest[said.seat] = { said, index: talk.lastIndexOf(said), until: Date.now() + BUBBLE_MS };
    }
  }

  /** @type {(players: Player[]) => TableOptions["speech"]} */
  bubbles(players) {
    return this.#latest.map((each) =>
      each && each.until > Date.now()
        ? { key: each.index, text: remarkText(each.said, players, each.index) }
        : undefined,
    );
  }
}

/** By seat, the card last suggested since a card was last opened or dealt. @param {GameEvent[]} events */
export function latestSuggestions(events) {
  /** @type {Array<Spot | undefined>} */
  const suggestions = [];
  const since = events.findLastIndex(({ type }) => type === "opened" || type === "dealt");
  for (const event of events.slice(since)) {
    if (event.type === "said" && event.remark.type === "suggest") suggestions[event.seat] = event.remark;
  }
  return suggestions;
}
