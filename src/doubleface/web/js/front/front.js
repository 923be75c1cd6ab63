// What the screens outside a room share: the title, the choice of language, and a name field.

import { openRules } from "../help/rules.js";
import { LANGUAGES, language, switchLanguage, t } from "../text/catalogue.js";
import { art, icon } from "../ui/art.js";
import { button, segments } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { config } from "../ui/release.js";

export const languageSwitch = () =>
  segments(
    t("settings.language"),
    Object.entries(LANGUAGES).map(([lang, name]) => [lang, h("span", { lang }, name)]),
    (code) => code === language(),
    switchLanguage,
  );

/** @param {string} [kind] */
export const homeLink = (kind) => h("a", { class: ["button", kind], href: "./" }, t("menu.home"));

export const nameProps = () => ({
  name: "name",
  "aria-label": t("home.name"),
  placeholder: t("home.name"),
  autocomplete: "nickname",
  enterkeyhint: "go",
  // The server counts characters, where the browser counts an emoji as two or more.
  maxlength: config.max_name_length * 4,
});

/** @type {(kind: string, picture: Child, ...content: Child[]) => View} */
export const frontView = (kind, picture, ...content) =>
  h(
    "main",
    { class: ["front", kind], key: kind },
    h(
      "div",
      { class: "front-tools" },
      button(t("help.rules"), openRules, { kind: "quiet", icon: "help" }),
      languageSwitch(),
    ),
    h(
      "div",
      { class: "hero" },
      picture ?? art("emblem", "emblem"),
      h(
        "h1",
        { class: "wordmark", "aria-label": t("app.title") },
        h("span", { lang: "en" }, "DOUBLE ", h("b", null, "FACE")),
        h("small", { lang: "ja" }, "ダブルフェイス"),
      ),
      picture && h("p", { class: "tagline" }, t("home.tagline")),
    ),
    h("div", { class: "front-panel" }, content),
  );

/** The bar on top of a table outside a room. @type {(title: string, leave: string, tool: Child, href?: string) => View} */
export const pageBarView = (title, leave, tool, href = "./") =>
  h(
    "div",
    { class: "top-bar" },
    h("h1", { class: "brand" }, art("emblem", "emblem"), h("span", null, title)),
    tool,
    h("a", { class: "icon-button", href, "aria-label": leave, title: leave }, icon("exit")),
  );
