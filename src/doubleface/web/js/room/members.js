import { t } from "../text/catalogue.js";

export const PLAYERS = { least: 3, most: 6 };

/** @param {Member} member */
export const memberName = ({ name, voice }) => (voice && !name ? t(`voice.${voice}.name`) : name);

/** @type {(member: Member) => Player["status"]} */
export function memberStatus({ level, stand_in, gone, online }) {
  if (level) return "bot";
  if (stand_in || gone) return "stand_in";
  return online ? null : "away";
}

/** @param {Room} room */
export const seated = (room) => room.players.filter(({ seat }) => seat !== null);

/** @type {(room: Room) => Player[]} */
export const playersOf = (room) =>
  seated(room).map((member, seat) => ({
    seat,
    name: memberName(member),
    voice: member.voice,
    status: memberStatus(member),
  }));

/** Those who are waiting for a seat, in the order that they get one. @param {Room} room */
export const queue = (room) => room.players.filter(({ seat, waiting }) => seat === null && waiting);

/** How many of them the next game can seat: bots make way. @param {Room} room */
export const seatsForQueue = (room) =>
  PLAYERS.most - seated(room).filter(({ level, gone }) => !level && !gone).length;

/** @type {(room: Room, member: Member) => boolean} */
export const isSeatedNext = (room, member) => queue(room).slice(0, seatsForQueue(room)).includes(member);
