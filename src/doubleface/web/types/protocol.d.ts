// The server's messages; docs/protocol.md describes them.

type Config = {
  presets: Record<string, Ruleset>;
  levels: string[];
  default_level: string;
  max_name_length: number;
  max_chat_length: number;
  overdue_seconds: number;
};
type Member = {
  id: number;
  name: string;
  seat: number | null;
  level: string | null;
  voice: string | null;
  online: boolean;
  shared: boolean;
  stand_in: boolean;
  gone: boolean;
  waiting: boolean;
  plays_next: boolean;
  newcomer: boolean;
  wins: number;
  games: number;
};
type Room = {
  type: "room";
  code: string;
  stage: "lobby" | "playing" | "over";
  game: number;
  players: Member[];
  you: number[];
  host: number | null;
  true_host: number | null;
  host_is_idle: boolean;
  obstacle: Refusal | null;
  options: { rules: Ruleset; first_player: number | null; timer: number | null };
  preset: string | null;
  locked: boolean;
  full: boolean;
  paused: boolean;
  spectators: number;
  tvs: number;
  hints: boolean;
  commitment: string | null;
  replay: string | null;
};
/** A game as one seat, or an onlooker, knows it. */
type Game = {
  game: number;
  seat: number | null;
  table: Table;
  secrets: Secrets | null;
  legal: Move[];
  events: GameEvent[];
  reveal?: Reveal | null;
  proxies?: Record<number, Proxied>;
};
type Invite = { type: "invite"; base: string | null; url: string | null; can_open_lan: boolean };
type Timer = { type: "timer"; left: number; running: boolean };
type Hint = { type: "hint"; moves: number; move: Move; reason: string; values: Record<string, number> };
type Transfer = { type: "transfer"; url: string; qr: string | null; seconds: number };
type Refusal = { type: "error"; code: string; values?: object; id?: string | null; final?: boolean };
type Message =
  | { type: "welcome"; token: string; release: string }
  | { type: "ack"; id: string }
  | ({ type: "snapshot"; waited: number } & Game)
  | ({ type: "update" } & Game)
  | Invite
  | Room
  | Timer
  | Hint
  | Transfer
  | Refusal;
type Command = { type: string } & Record<string, unknown>;
