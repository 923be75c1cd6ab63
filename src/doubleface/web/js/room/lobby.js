import { nameProps } from "../front/front.js";
import { refusalText } from "../net/api.js";
import { hasSeatToSpare, memberName, seated } from "../net/members.js";
import { closeSheet, openSheet } from "../page/sheet.js";
import { t } from "../text/catalogue.js";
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
      !isTv && session.mine.length === 0 && joinForm(session),
      session.mine.length > 0 &&
        h(
          "div",
          { class: "pair" },
          session.canGoOn &&
            button(t("lobby.add_bot"), () => session.send({ type: "add_bot" }), {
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

/** @type {(session: Session, count: number) => View} */
function launchView(session, count) {
  const { room } = session;
  const host = room.players.find(({ id }) => id === room.host);
  if (count < config.min_players)
    return h("p", { role: "status" }, t("lobby.need_more", { count: config.min_players - count }));
  if (hasUnsavedRules(session))
    return button(t("ruleset.unsaved"), () => openRuleset(session), {
      kind: "resume large",
      icon: "warning",
    });
  if (room.obstacle) return h("p", { role: "status" }, refusalText(room.obstacle));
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
