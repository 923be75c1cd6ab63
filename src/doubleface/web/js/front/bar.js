import { art, icon } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** The bar on top of a table outside a room. @type {(title: string, leave: string, tool: Child, href?: string) => View} */
export const pageBarView = (title, leave, tool, href = "./") =>
  h(
    "div",
    { class: "top-bar" },
    h("h1", { class: "brand" }, art("emblem", "emblem"), h("span", null, title)),
    tool,
    h("a", { class: "icon-button", href, "aria-label": leave, title: leave }, icon("exit")),
  );
