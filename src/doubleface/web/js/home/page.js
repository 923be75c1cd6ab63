import { frontView, nameProps } from "../front/front.js";
import { chosenLevel, chosenTableSize, RoomMaker } from "../front/new-room.js";
import { guideButton, isNewcomer } from "../guide/offer.js";
import { request } from "../net/api.js";
import { codeIn, linkIn, roomLink } from "../page/links.js";
import { currentPage, navigate } from "../page/router.js";
import { recordPicker } from "../replay/record-picker.js";
import { badge } from "../table/cards.js";
import { t } from "../text/catalogue.js";
import { TABLE_SIZES } from "../text/rules.js";
import { button, lineForm, segments, select, textInput } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/notices.js";
import { redraw } from "../ui/redraw.js";
import { config } from "../ui/release.js";
import { prefer, preferences, recall, remember } from "../ui/storage.js";

/** @returns {Page} */
export function open() {
  /** @type {string | null} */
  let lastRoom = null;
  roomToResume().then((code) => {
    lastRoom = code;
    redraw();
  });

  const roomMaker = new RoomMaker();
  const name = () => preferences.name.trim() || t("home.default_name");

  /** @param {Event} event */
  function quickStart(event) {
    event.preventDefault();
    roomMaker.playBots(name());
  }

  const view = () =>
    frontView(
      "home",
      h("div", { class: "fan", "aria-hidden": true }, badge("security"), badge("spy"), badge("undercover")),
      isNewcomer() && guideButton("resume"),
      lastRoom && resumeButton(lastRoom),
      h(
        "form",
        { class: "stack", onsubmit: quickStart },
        textInput({
          ...nameProps(),
          value: preferences.name,
          oninput: (/** @type {any} */ event) => prefer({ name: event.target.value }),
        }),
        h("button", { class: "button primary large" }, t("home.quick")),
      ),
      soloOptionsView(),
      h("h2", { class: "divider" }, t("home.friends")),
      h(
        "div",
        { class: "pair" },
        button(t("home.make_room"), () => roomMaker.make({ name: name() }), { icon: "people" }),
        button(t("home.tv"), () => roomMaker.make({}, true), { icon: "tv" }),
      ),
      lineForm(
        {
          "aria-label": t("room.code"),
          placeholder: t("room.code"),
          inputmode: "numeric",
          enterkeyhint: "go",
        },
        h("button", { class: "button" }, t("home.join")),
        enterRoom,
      ),
      h("div", { class: "pair" }, !isNewcomer() && guideButton("quiet small"), recordPicker("quiet small")),
      h("p", { class: "note" }, t("home.credit")),
    );

  return { view };
}

const soloOptionsView = () =>
  h(
    "div",
    { class: "solo-options" },
    segments(
      t("lobby.level"),
      config.levels.map((each) => [each, t(`level.${each}`)]),
      (each) => each === chosenLevel(),
      (each) => prefer({ level: each }),
    ),
    select(
      t("home.table_size"),
      TABLE_SIZES.map((count) => [count, t("ruleset.players", { count })]),
      chosenTableSize(),
      (count) => prefer({ tableSize: count }),
    ),
  );

/** @param {string} code */
const resumeButton = (code) =>
  button(t("home.resume", { code }), () => navigate(roomLink(code)), { icon: "next", kind: "resume" });

/** @param {string} typed A code, or a whole invite. */
async function enterRoom(typed) {
  const page = currentPage();
  const link = linkIn(typed);
  const code = codeIn(typed);
  if (link) navigate(link);
  else if (!code) toast(t("error.no_such_room"));
  else if ((await request(`api/rooms/${code}`)) && currentPage() === page) navigate(roomLink(code));
}

async function roomToResume() {
  const code = recall("last-room");
  const answer = code && (await fetch(`api/rooms/${code}`).catch(() => null));
  if (answer?.status === 404) remember("last-room", null);
  return answer?.ok ? code : null;
}
