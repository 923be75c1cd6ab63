// Room codes and links as people type and paste them.

/** The digits of a code: perhaps full-width, in groups, or with words and other numbers around them. @param {string} text */
export function codeIn(text) {
  const runs = text.normalize("NFKC").match(/\d[\d\s\p{Dash}ー]*/gu) ?? [];
  return runs
    .map((run) => run.replace(/\D/g, ""))
    .reduce((best, run) => (run.length > best.length ? run : best), "");
}

/** One of the game's links within a pasted message, as an address on this server. @param {string} text */
export function linkIn(text) {
  const link = text.normalize("NFKC").match(/[?&]((?:room|replay)=[\w&=#-]+)/);
  return link && `./?${link[1]}`;
}

/** The key of this address's invite or transfer link, less any punctuation after it. @param {"invite" | "transfer"} kind */
export const linkKey = (kind) =>
  new URLSearchParams(location.hash.slice(1)).get(kind)?.match(/^[\w-]{1,64}/)?.[0];
