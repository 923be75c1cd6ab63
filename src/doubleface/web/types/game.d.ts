// The game's values as they arrive: the JSON form of the structs in doubleface.values and doubleface.game.

type Role = "security" | "spy" | "undercover";
type PcCard = "empty" | "delete" | "leak";
type Ending = "deleted" | "leaked" | "intercepted" | "timeout" | "stalled";

type Spot = { row: number; slot: number };
type Move = Spot & { role: Role };
type Deal = { deletes: number; leaks: number; empties: number };
type Claim = { deletes: number; leak: boolean };
type Outcome = { ending: Ending; factions: Role[]; winners: number[] };

type Card = { slot: number; placed_by?: number[]; face?: PcCard; kept_from?: number; claim?: Claim };
type Row = { cards: Card[]; hand_size: number; dealt: number; claim: Claim | null };
type Table = {
  moves: number;
  turn: number | null;
  phase: number;
  phases: number;
  openings_left: number;
  deletes_found: number;
  rows: Row[];
  outcome: Outcome | null;
};
type Secrets = {
  hand: Role[];
  placed: Move[];
  factions: Role[];
  deal: Deal;
  first_role: Role;
  spies_seen: number[];
};
/** Every hidden card: the rows by slot, each seat's secrets, and the role cards that ended the game. */
type Reveal = {
  cards: Array<Array<PcCard | null>>;
  secrets: Secrets[];
  last_roles?: Role[];
  last_spot?: Spot;
};
type Ruleset = {
  spies: number;
  leaks: number;
  interception: boolean;
  phases: number[];
  cards_each: number[];
  winners: Record<Ending, Role[]>;
};

type Remark =
  | { type: "ask"; about: "delete" | "leak" }
  | ({ type: "claim" } & Claim)
  | { type: "role_claim"; role: Role }
  | { type: "accuse"; seat: number; role: Role; reason?: string; deletes?: number }
  | { type: "defend"; seat: number; reason: string }
  | ({ type: "suggest"; reason?: string } & Spot)
  | { type: "react"; about: string }
  | { type: "chat"; text: string };

/** Why a bot made a person's move. */
type Proxied = "timer" | "stand_in";
type Started = { type: "started"; first_player: number; role?: Role; spies?: number[] };
type Dealt = { type: "dealt"; phase: number; slots: number[][]; deal?: Deal };
type Placed = Spot & { type: "placed"; seat: number; role?: Role; proxy?: Proxied };
type Opened = Spot & { type: "opened"; card: PcCard };
type Swapped = { type: "swapped"; first: number; second: number; gave?: Role[]; got?: Role[] };
type Said = { type: "said"; moves: number; seat: number; remark: Remark };
type Ended = { type: "ended"; outcome: Outcome };
type GameEvent = Started | Dealt | Placed | Opened | Swapped | Said | Ended;
