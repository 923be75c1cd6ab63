// A page that needs its styles and one answer from the server first. Meanwhile it waits, or says what failed.

import { refusalText } from "../net/api.js";
import { t } from "../text/catalogue.js";
import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { redraw } from "../ui/redraw.js";
import { fileAddress, giveUp } from "../ui/release.js";
import { frontView, homeLink } from "./front.js";

// From this status on, the server is busy or failing, and the request itself may be good.
const TOO_MANY_REQUESTS = 429;

/**
 * @param {object} options
 * @param {string[]} options.styles Names of files in css/.
 * @param {string} options.path
 * @param {Blob} [options.body] Makes it a POST.
 * @param {string} options.waiting A catalogue key.
 * @param {() => Child} [options.remedy] Offered when the server refuses what was asked for.
 * @param {(answer: any) => Page} options.open
 * @returns {Page}
 */
export function loadingPage({ styles, path, body, waiting, remedy, open }) {
  /** @type {Page | null} */
  let page = null;
  /** @type {{text: () => string, canRetry: boolean} | null} */
  let failure = null;
  let isClosed = false;

  async function load() {
    failure = null;
    redraw();
    try {
      const [response] = await Promise.all([
        fetch(path, body && { method: "POST", body }),
        ...["page", ...styles].map(loadStylesheet),
      ]);
      const answer = await response.json();
      if (!response.ok)
        failure = { text: () => refusalText(answer), canRetry: response.status >= TOO_MANY_REQUESTS };
      else if (!isClosed) page = open(answer);
    } catch {
      failure = { text: () => t("net.unreachable"), canRetry: true };
    }
    redraw();
  }

  const interimView = () =>
    frontView(
      "loading",
      null,
      failure
        ? [
            h("p", { class: "failure", role: "alert" }, failure.text()),
            failure.canRetry ? button(t("page.retry"), load, { kind: "primary" }) : remedy?.(),
          ]
        : [
            h("p", { role: "status" }, t(waiting)),
            h("progress", { class: "busy", "aria-label": t(waiting) }),
          ],
      homeLink("quiet"),
    );

  load();
  return {
    view: () => page?.view() ?? interimView(),
    title: () => page?.title?.() ?? "",
    rules: () => page?.rules?.(),
    close() {
      isClosed = true;
      page?.close?.();
    },
  };
}

/** A stylesheet stays in the document, so each is loaded once. @type {Map<string, Promise<unknown>>} */
const stylesheets = new Map();

/** @param {string} name */
function loadStylesheet(name) {
  const loading =
    stylesheets.get(name) ??
    new Promise((onload) => {
      const attributes = { rel: "stylesheet", href: fileAddress(`css/${name}.css`), onload, onerror: giveUp };
      document.body.append(Object.assign(document.createElement("link"), attributes));
    });
  stylesheets.set(name, loading);
  return loading;
}
