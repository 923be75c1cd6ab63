// Written from the server's structs by `python scripts/browser_types.py`. Do not edit.

interface Accuse { type: "accuse"; seat: number; role: "spy" | "undercover";
    reason?: "overclaimed" | "underclaimed" | "too_many" | "hid_leak" | "changed" | "swapped";
    deletes?: number }
interface Ack { type: "ack"; id: string }
type Act = Move | Ask | Claim | RoleClaim | Accuse | Defend | Suggest | React | Chat;
interface Ask { type: "ask"; about: "delete" | "leak" }
interface Card { slot: number; placed_by?: number[]; face?: PcCard; kept_from?: number; claim?: Claim }
interface Chat { type: "chat"; text: string }
interface Claim { type: "claim"; deletes: number; leak: boolean }
type Command =
  | { type: "add_bot"; level?: string; id?: string | null }
  | { type: "set_level"; player: number; level: string; id?: string | null }
  | { type: "arrange"; seats: number[]; id?: string | null }
  | { type: "seat"; player: number; seat: number | null; id?: string | null }
  | { type: "configure"; rules?: string | Ruleset; first_player?: number | null; timer?: number | null;
    id?: string | null }
  | { type: "join"; name: string; id?: string | null }
  | { type: "rename"; player: number; name: string; id?: string | null }
  | { type: "remove"; player: number; id?: string | null }
  | { type: "lock"; locked: boolean; id?: string | null }
  | { type: "eject"; id?: string | null }
  | { type: "hand_over"; player: number; id?: string | null }
  | { type: "redeem"; key: string; id?: string | null }
  | { type: "play"; game: number; moves: number; move: Move; id?: string | null }
  | { type: "say"; game: number; seat: number; remark: Remark; phase?: number | null; id?: string | null }
  | { type: "start"; game: number; id?: string | null }
  | { type: "to_lobby"; game: number; id?: string | null }
  | { type: "pause"; paused: boolean; game?: number | null; id?: string | null }
  | { type: "stand_in"; player: number; active: boolean; game?: number | null; id?: string | null }
  | { type: "look"; seat: number | null; id?: string | null }
  | { type: "ready"; id?: string | null }
  | { type: "hint"; id?: string | null }
  | { type: "transfer"; id?: string | null }
  | { type: "open_lan"; id?: string | null }
  | { type: "ping"; id?: string | null };
interface Config { presets: Record<string, Ruleset>; levels: string[]; default_level: string;
    max_name_length: number; max_chat_length: number; overdue_seconds: number; roles: Role[]; deletes: number;
    role_cards_each: number; min_players: number; max_players: number; best_table_size: number;
    max_spies: number; max_leaks: number; max_cards_each: number }
interface Deal { deletes: number; leaks: number; empties: number }
interface Dealt { type: "dealt"; phase: number; slots: number[][]; deal?: Deal }
interface Defend { type: "defend"; seat: number; reason: "truthful" | "swapped_since" | "counter" }
interface Ended { type: "ended"; outcome: Outcome }
type Ending = "deleted" | "leaked" | "intercepted" | "timeout" | "stalled";
type GameEvent = Started | Dealt | Placed | Opened | Swapped | Said | Ended;
interface Guide { voices: Array<string | null>; rules: Ruleset; lessons: PlayedLesson[] }
type Hello =
  | { type: "hello"; token?: string | null; page?: string | null; key?: string | null;
    escort?: string | null };
interface Hint { type: "hint"; moves: number; move: Move; reason: string; values: Record<string, number> }
interface Invite { type: "invite"; base: string | null; url: string | null; can_open_lan: boolean }
interface JudgedRemark { index: number; seat: number; remark: Remark; true: boolean | null }
interface LinkBase { base: string | null }
type Message = Welcome | Invite | RoomInfo | Snapshot | Update | Timer | Hint | TransferLink | Ack | Refusal;
interface Move { role: Role; row: number; slot: number }
type NewRoom =
  | { name?: string | null; bots?: number; level?: string; start?: boolean };
interface Opened { type: "opened"; row: number; slot: number; card: PcCard }
interface Options { rules: Ruleset; first_player: number | null; timer: number | null }
interface Outcome { ending: Ending; factions: Role[]; winners: number[] }
type PcCard = "empty" | "delete" | "leak";
interface Placed { type: "placed"; seat: number; row: number; slot: number; role?: Role }
interface PlayedLesson { name: string; news: Array<Snapshot | Update>; task: Act | null }
interface PlayerInfo { id: number; name: string; seat: number | null; level: string | null;
    voice: string | null; online: boolean; shared: boolean; stand_in: boolean; gone: boolean;
    waiting: boolean; plays_next: boolean; newcomer: boolean; wins: number; games: number }
interface React { type: "react"; about: "delete" | "empty" | "stall" }
interface RecordedPlayer { name: string; bot?: string; voice?: string }
interface Refusal { type: "error"; code: string; values: Record<string, string | number>; id: string | null;
    final: boolean }
type Remark = Ask | Claim | RoleClaim | Accuse | Defend | Suggest | React | Chat;
interface Reveal { cards: Array<Array<PcCard | null>>; secrets: Secrets[]; last_roles: Role[] }
interface Review { players: RecordedPlayer[]; rules: Ruleset; commitment: string | null; outcome: Outcome;
    steps: Step[]; turning_point: number }
type Role = "security" | "spy" | "undercover";
interface RoleClaim { type: "role_claim"; role: Role }
interface RoomCreated { code: string; token: string }
interface RoomInfo { type: "room"; code: string; stage: "lobby" | "playing" | "over"; game: number;
    players: PlayerInfo[]; host: number | null; true_host: number | null; host_is_idle: boolean;
    obstacle: Refusal | null; table_sizes: number[]; options: Options; preset: string | null; locked: boolean;
    full: boolean; paused: boolean; spectators: number; tvs: number; hints: boolean;
    commitment: string | null; replay: string | null; you: number[] }
interface Row { cards: Card[]; hand_size: number; dealt: number; claim: Claim | null }
interface Ruleset { spies: number | [number, number, number, number];
    leaks: number | [number, number, number, number]; interception: boolean;
    phases: [number, number, number, number]; cards_each: [number, number, number, number]; winners: Winners;
    undercover?: boolean | [boolean, boolean, boolean, boolean] }
interface Said { type: "said"; moves: number; seat: number; remark: Remark }
interface SeatStep { secrets: Secrets; events: GameEvent[]; spy: number[]; undercover: number[] }
interface Secrets { hand: Role[]; placed: Move[]; factions: Role[]; deal: Deal; first_role: Role;
    spies_seen: number[] }
interface Snapshot { type: "snapshot"; game: number; seat: number | null; table: Table;
    secrets: Secrets | null; past_factions: Role[][]; legal: Move[]; events: GameEvent[];
    reveal: Reveal | null; proxies: Record<number, "timer" | "stand_in">; waited: number }
interface Started { type: "started"; first_player: number; role?: Role; spies?: number[] }
interface Step { events: GameEvent[]; talk: JudgedRemark[]; table: Table; cards: Array<Array<PcCard | null>>;
    seats: SeatStep[]; chances: Record<Role, number>; proxy: "timer" | "stand_in" | null }
interface Suggest { type: "suggest"; row: number; slot: number; reason?: "mine" | "claimed" | "locked" }
interface Swapped { type: "swapped"; first: number; second: number; gave?: Role[]; got?: Role[] }
interface Table { moves: number; turn: number | null; phase: number; phases: number; openings_left: number;
    deletes_found: number; rows: Row[]; outcome: Outcome | null }
interface Timer { type: "timer"; left: number; running: boolean }
interface TransferLink { type: "transfer"; url: string; qr: string | null; seconds: number }
interface Update { type: "update"; game: number; seat: number | null; table: Table; secrets: Secrets | null;
    past_factions: Role[][]; legal: Move[]; events: GameEvent[]; reveal: Reveal | null;
    proxies: Record<number, "timer" | "stand_in"> }
interface Welcome { type: "welcome"; token: string; release: string }
interface Winners { deleted: Role[]; leaked: Role[]; intercepted: Role[]; timeout: Role[]; stalled: Role[] }
