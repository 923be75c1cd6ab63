// What the drawing functions take, besides the game's own values.

type View = import("../js/ui/dom.js").View;
type Child = import("../js/ui/dom.js").Child;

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
  /** Draw every card face up. */
  reveal?: Reveal | null;
};

type DossierOptions = {
  secrets: Secrets;
  rules: Ruleset;
  players: Player[];
  /** Keep everything covered unless the cover is held down. */
  covered?: boolean;
  /** A swap to report, and those before it whose reports were never read. */
  swap?: Swapped | null;
  earlierSwaps?: Swapped[];
  /** Cards were dealt since that swap, so its report must not hide them. */
  isRedealt?: boolean;
  /** The hand in the order to draw it, the place in it of the chosen card, and what choosing does. */
  hand?: Role[];
  chosen?: number | null;
  onChoose?: ((index: number) => void) | null;
};
