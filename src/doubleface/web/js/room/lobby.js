import { nameProps } from "../front/front.js";
import { refusalText } from "../net/api.js";
import { hasSeatToSpare, memberName, seated } from "../net/members.js";
import { closeSheet, openSheet } from "../page/sheet.js";
import { language, t } from "../text/catalogue.js";
import { button, lineForm } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";
import { joinForm } from "./door.js";
import { inviteView } from "./invite.js";
import { peekToggle, topBarView } from "./menu.js";
import { optionsView } from "./options.js";
import { rosterView } from "./roster.js";
import { hasUnsavedRules, openRuleset } from "./ruleset.js";

/** @param {Session} session */
export function lobbyView(session) {
  const { room, isTv } = session;
  const count = seated(room).length;
  // One seat is always left for a person.
  const hasRoomForBot =
    count < config.max_players && seated(room).filter(({ level }) => level).length < config.max_players - 1;
  const hasRoomOnPhone = hasSeatToSpare(room) && !session.obstacleToJoining;
  return h(
    "main",
    { class: ["lobby", isTv && "tv"] },
    topBarView(session),
    inviteView(session),
    h(
      "section",
      { class: "panel players", "aria-labelledby": "players-title" },
      h(
        "h2",
        { id: "players-title" },
        t("lobby.players"),
        h("small", null, t("lobby.seat_order", { count, most: config.max_players })),
      ),
      rosterView(session),
      Array.from({ length: config.min_players - count }, () =>
        h("p", { class: "vacancy" }, t("lobby.vacancy")),
      ),
      suggestionView(session, count),
      !isTv && session.mine.length === 0 && joinForm(session),
      session.mine.length > 0 &&
        h(
          "div",
          { class: "pair" },
          session.canGoOn &&
            button(t("lobby.add_bot"), () => addBot(session), {
              icon: "bot",
              disabled: !hasRoomForBot,
            }),
          button(t("lobby.share_phone"), () => openSharePhone(session), {
            icon: "phone",
            disabled: !hasRoomOnPhone,
          }),
        ),
      session.mine.length > 0 && peekToggle(),
    ),
    optionsView(session),
    h("div", { class: "launch" }, launchView(session, count)),
  );
}

/** @param {Session} session */
const addBot = (session) => session.send({ type: "add_bot" });

/** One more seat, where that makes a better game. @type {(session: Session, count: number) => Child} */
function suggestionView(session, count) {
  const { table_sizes, preset } = session.room;
  const best = config.best_table_size;
  if (count >= best || !table_sizes.includes(count) || !table_sizes.includes(count + 1)) return null;
  // Only the presets' balance is known.
  const reason = !preset ? "house" : count === config.min_players ? "smallest" : "fairest";
  return h(
    "div",
    { class: "suggestion" },
    h("p", { class: "note" }, t(`lobby.suggest.${reason}`, { best, players: count })),
    session.mine.length > 0 &&
      session.canGoOn &&
      button(t("lobby.suggest.add"), () => addBot(session), { kind: "small" }),
  );
}

/** Why this table cannot play these rules, and which tables can. @type {(obstacle: Refusal, sizes: number[]) => View} */
function obstacleView(obstacle, sizes) {
  const either = new Intl.ListFormat(language(), { type: "disjunction" }).format(sizes.map(String));
  const remedy = h("small", null, t("lobby.suits", { sizes: either }));
  return h("p", { class: "obstacle", role: "status" }, refusalText(obstacle), " ", remedy);
}

/** @type {(session: Session, count: number) => View} */
function launchView(session, count) {
  const { room } = session;
  const host = room.players.find(({ id }) => id === room.host);
  if (count < config.min_players)
    return h("p", { role: "status" }, t("lobby.need_more", { count: room.table_sizes[0] - count }));
  if (hasUnsavedRules(session))
    return button(t("ruleset.unsaved"), () => openRuleset(session), {
      kind: "resume large",
      icon: "warning",
    });
  if (room.obstacle) return obstacleView(room.obstacle, room.table_sizes);
  const name = host ? memberName(host) : "";
  if (!session.canGoOn) return h("p", { role: "status" }, t("lobby.wait_for_host", { name }));
  const start = () => session.send({ type: "start", game: room.game });
  return button(t(session.isHost ? "lobby.start" : "lobby.start_for_host"), start, { kind: "primary large" });
}

/** @param {Session} session */
const openSharePhone = (session) =>
  openSheet("lobby.share_phone", () => [
    h("p", null, t("lobby.share_phone.how")),
    lineForm(
      {
        ...nameProps(),
        "aria-label": t("lobby.their_name"),
        placeholder: t("lobby.their_name"),
        autofocus: true,
      },
      h("button", { class: "button primary" }, t("lobby.add")),
      (name) => session.send({ type: "join", name }).then((isDone) => isDone && closeSheet()),
    ),
  ]);
