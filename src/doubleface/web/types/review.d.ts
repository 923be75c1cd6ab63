// The JSON form of doubleface.bots.review, and the stills that the replay page makes of it.

type Secret = "spy" | "undercover";
type JudgedRemark = { index: number; seat: number; remark: Remark; true: boolean | null };
type SeatStep = { secrets: Secrets; events: GameEvent[] } & Record<Secret, number[]>;
type Step = {
  events: GameEvent[];
  talk: JudgedRemark[];
  table: Table;
  cards: Reveal["cards"];
  seats: SeatStep[];
  chances: Record<Role, number>;
  proxy: Proxied | null;
};
type Review = {
  players: Array<{ name: string; bot?: string; voice?: string }>;
  rules: Ruleset;
  commitment: string | null;
  outcome: Outcome;
  steps: Step[];
  turning_point: number;
};
/** A move, or a deal. `opened` is the card that the move opened, with the role cards that were on it. */
type Still = Step & { isDeal: boolean; opened?: { spot: Spot; roles: Role[] } };
