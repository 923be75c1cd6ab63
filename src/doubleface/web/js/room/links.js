// Room codes and links as people type and paste them.

/** The digits of a code: perhaps full-width, in groups, or with words around them. @param {string} text */
export const codeIn = (text) =>
  text
    .normalize("NFKC")
    .match(/\d[\d\s\p{Dash}ー]*/u)?.[0]
    .replace(/\D/g, "") ?? "";

/** One of the game's links within a pasted message, as an address on this server. @param {string} text */
export function linkIn(text) {
  const link = text.normalize("NFKC").match(/[?&]((?:room|replay)=[\w&=#-]+)/);
  return link && `./?${link[1]}`;
}

/** The key of this address's invite or transfer link, less any punctuation after it. @param {"invite" | "transfer"} kind */
export const linkKey = (kind) =>
  new URLSearchParams(location.hash.slice(1)).get(kind)?.match(/^[\w-]{1,64}/)?.[0];
