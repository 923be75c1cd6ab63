// The browser's own types. Those of the protocol are in protocol.d.ts.

type View = import("../js/ui/dom.js").View;
type Child = import("../js/ui/dom.js").Child;
type Page = import("../js/page/router.js").Page;
type Session = import("../js/net/session.js").Session;
type Match = import("../js/play/match.js").Match;
type Seen = import("../js/play/seen.js").Seen;
type Course = import("../js/guide/course.js").Course;
type Replay = import("../js/replay/replay.js").Replay;

type Spot = Pick<Move, "row" | "slot">;
type SecretRole = Exclude<Role, "security">;
/** A game as one seat, or an onlooker, knows it. */
type Game = Omit<Update, "type">;

interface Placed {
  /** Copied here from the update's `proxies`. */
  proxy?: Update["proxies"][number];
}

/** One moment of a replay: a move, or a deal. `opened` is the card that the move opened, and its role cards. */
type Still = Step & {
  isDeal: boolean;
  opened?: { spot: Spot; roles: Role[] };
};

/** Whoever sits in a seat. The seat gives the colour and the shape. */
type Player = {
  seat: number;
  name: string;
  voice?: string | null;
  status?: "bot" | "away" | "stand_in" | null;
};

type TableOptions = {
  table: Table;
  players: Player[];
  /** This seat is marked as the reader's, and drawn last: nearest to the private area. */
  me?: number | null;
  /** The event being shown now, which is animated. */
  beat?: GameEvent | null;
  /** Cards that can be chosen, the one that is, and what choosing does. */
  targets?: Spot[];
  chosen?: Spot | null;
  onChoose?: (spot: Spot) => void;
  /** By seat: a speech bubble, and the card that it last suggested. */
  speech?: Array<{ key: number; text: Child } | undefined>;
  suggestions?: Array<Spot | undefined>;
  /** Draw every card face up, with the `last_roles` on the `last_spot`. */
  reveal?: (Reveal & { last_spot?: Spot }) | null;
};

type SwapReport = {
  swap: Swapped;
  /** The side that the reader last knew of: from before the first swap whose report was never read. */
  formerFactions: Role[];
  /** Cards were dealt since the swap, so its report must not hide them. */
  isRedealt: boolean;
};

/** A ruleset as it stands at a table of `players`. The `winners` name only the `roles` that are in play. */
type TableRules = Omit<Ruleset, "spies" | "leaks" | "undercover"> & {
  players: number;
  spies: number;
  leaks: number;
  roles: Role[];
  /** Whether another number of players would have other Spies, Leaks or Undercover. */
  variesBySize: boolean;
};

type DossierOptions = {
  secrets: Secrets;
  rules: TableRules;
  players: Player[];
  /** Keep everything covered unless the cover is held down. */
  covered?: boolean;
  report?: SwapReport | null;
  /** The hand in the order to draw it, the place in it of the chosen card, and what choosing does. */
  hand?: Role[];
  chosen?: number | null;
  onChoose?: ((index: number) => void) | null;
};
