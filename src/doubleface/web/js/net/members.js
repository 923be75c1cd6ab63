import { t } from "../text/catalogue.js";
import { rulesAt } from "../text/rules.js";
import { config } from "../ui/release.js";

/** @param {PlayerInfo} member */
export const memberName = ({ name, voice }) => (voice && !name ? t(`voice.${voice}.name`) : name);

/** @type {(member: PlayerInfo) => Player["status"]} */
export function memberStatus({ level, stand_in, gone, online }) {
  if (level) return "bot";
  if (stand_in || gone) return "stand_in";
  return online ? null : "away";
}

/** @param {RoomInfo} room */
export const seated = (room) => room.players.filter(({ seat }) => seat !== null);

/** @param {RoomInfo} room */
export const rulesOf = (room) => rulesAt(room.options.rules, seated(room).length);

/** @type {(room: RoomInfo) => Player[]} */
export const playersOf = (room) =>
  seated(room).map((member, seat) => ({
    seat,
    name: memberName(member),
    voice: member.voice,
    status: memberStatus(member),
  }));

/** Whether one more person would get a seat in the next game: bots make way. @param {RoomInfo} room */
export const hasSeatToSpare = (room) =>
  room.players.filter(({ plays_next, level }) => plays_next && !level).length < config.max_players;
