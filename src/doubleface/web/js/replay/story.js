// The game in words: all of it with every secret told, or as much as one seat had seen.

import { verdictView } from "../play/result.js";
import { changedSide, dossierView } from "../private/dossier.js";
import { portrait } from "../table/cards.js";
import { language, rich, t } from "../text/catalogue.js";
import { isExchange, privateText, publicText, roleNames, spotValues } from "../text/events.js";
import { icon, playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";
import { remarkLine } from "./claims.js";

/** @param {Replay} replay */
export function storyView(replay) {
  const { stills, place, eyes, still, rules, players } = replay;
  const told = eyes === null ? stills : stills.slice(0, place + 1);
  return [
    eyes !== null && dossierView({ secrets: still.seats[eyes].secrets, rules, players }),
    h(
      "ol",
      { class: "chapters", after: (/** @type {HTMLElement} */ list) => follow(list, `${place} ${eyes}`) },
      told.map((_, each) => chapterView(replay, each)),
    ),
  ];
}

/** @type {(replay: Replay, place: number) => View} */
function chapterView(replay, place) {
  const { review, stills, players, eyes } = replay;
  const { table } = stills[place];
  const { outcome } = table;
  const events = outcome ? review.steps.flatMap((step) => step.events) : [];
  return h(
    "li",
    { key: place, class: "chapter", "aria-current": place === replay.place ? "step" : null },
    h(
      "button",
      { type: "button", class: "chapter-link", onclick: () => replay.goTo(place) },
      h("span", { class: "label" }, replay.titleOf(place)),
      place === replay.turningPoint && eyes === null && turningPointTag(),
    ),
    storyLines(replay, place),
    outcome && verdictView(outcome, { table, events }, players, eyes),
  );
}

export const turningPointTag = () => h("span", { class: "tag won" }, "★ ", t("replay.turning_point"));

/** A long game's lines are worded once. @type {WeakMap<Still, {cacheKey: string, lines: View[]}>} */
const worded = new WeakMap();

/** @type {(replay: Replay, place: number) => View[]} */
export function storyLines({ stills, eyes, players }, place) {
  const still = stills[place];
  const cacheKey = `${language()} ${eyes}`;
  const known = worded.get(still);
  if (known?.cacheKey === cacheKey) return known.lines;
  const lines = [
    ...(still.proxy && !still.isDeal ? [line(h("em", null, t(`event.proxy.${still.proxy}`)))] : []),
    ...still.events.flatMap((_, index) =>
      eyes === null
        ? faceUpLines(still, stills[place - 1], index, players)
        : seenLines(still.seats[eyes].events[index], players),
    ),
    ...still.talk.map((said) => remarkLine(said, players, eyes === null)),
  ];
  worded.set(still, { cacheKey, lines });
  return lines;
}

/** @type {(event: GameEvent, players: Player[]) => View[]} */
function seenLines(event, players) {
  if (event.type === "said" || event.type === "ended") return [];
  const secret = privateText(event, players);
  return [
    line(
      publicText(event, players),
      secret && h("span", { class: "secret" }, icon("eye"), h("span", null, secret)),
    ),
  ];
}

/**
 * One event, with what each seat alone saw of it.
 * @type {(still: Still, before: Still, index: number, players: Player[]) => View[]}
 */
function faceUpLines({ events, seats }, before, index, players) {
  const event = events[index];
  const secretLines = seats.flatMap(({ events, secrets }, seat) => {
    const known = events[index];
    const name = playerName(players[seat]);
    if (known.type === "started" && known.role && known.role !== "security") {
      return line(rich("replay.first_role", { seat: name, role: roleView(known.role) }));
    }
    if (known.type === "placed" && known.role) {
      return line(
        rich("replay.placed", { seat: name, role: roleView(known.role), ...spotValues(known, players) }),
      );
    }
    if (known.type !== "swapped" || !known.gave || !known.got || !isExchange(known)) return [];
    const trade = { seat: name, gave: roleView(known.gave[0]), got: roleView(known.got[0]) };
    const hasTurned = changedSide(before.seats[seat].secrets.factions, secrets.factions);
    const sides = roleNames(secrets.factions);
    return line(
      rich("replay.traded", trade),
      hasTurned && [" ", h("strong", { class: "turncoat" }, t("replay.turned", { sides }))],
    );
  });
  if (event.type === "placed") return secretLines;
  if (event.type === "swapped" && event.first !== event.second && secretLines.length === 0) {
    const [first, second] = [event.first, event.second].map((seat) => playerName(players[seat]));
    return [line(rich("replay.no_trade", { first, second }))];
  }
  return [...seenLines(event, players), ...secretLines];
}

/** @param {Role} role */
export const roleView = (role) =>
  h("b", { class: ["role-name", `role-${role}`] }, portrait(role), t(`role.${role}`));

/** @param {Child[]} content */
const line = (...content) => h("p", { class: "line" }, content);

/** Where each list was last scrolled to. @type {WeakMap<Element, string>} */
const followed = new WeakMap();

/**
 * Bring the current chapter into sight, once, so that the reader can scroll away.
 * @type {(list: HTMLElement, moment: string) => void}
 */
function follow(list, moment) {
  if (followed.get(list) === moment) return;
  followed.set(list, moment);
  const chapter = /** @type {HTMLElement} */ (list.querySelector("[aria-current]"));
  const spare = Math.max(list.clientHeight - chapter.offsetHeight, 0);
  list.scrollTo(0, chapter.offsetTop - spare / 2);
}
