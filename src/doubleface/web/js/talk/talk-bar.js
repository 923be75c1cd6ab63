// Asking takes one tap and claiming one or two. The buttons are the same whatever I was dealt.

import { t } from "../text/catalogue.js";
import { glyph, icon } from "../ui/art.js";
import { button, iconButton } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { acting } from "../ui/redraw.js";
import { config } from "../ui/release.js";
import { openTalk } from "./talk-sheet.js";

/** When to offer the claim buttons: after each deal, and at each question, until I claim or decline. */
export class ClaimPrompt {
  hasLeak = false;
  #isWanted = false;

  /** @param {Seen} seen Counts the deals and questions that I have answered or declined. */
  constructor(seen) {
    this.seen = seen;
  }

  /** @param {Game} game */
  isOpen(game) {
    const hasClaimed = game.seat !== null && game.table.rows[game.seat].claim !== null;
    return this.#isWanted || (!hasClaimed && timesAsked(game) > this.seen.count("questions", game.seat));
  }

  open() {
    this.#isWanted = true;
  }

  /** @param {Game} game */
  close(game) {
    this.seen.note("questions", game.seat, timesAsked(game));
    this.#isWanted = this.hasLeak = false;
  }
}

/** How often I have been asked: by each deal, and by each question of another seat. @param {Game} game */
const timesAsked = ({ events, seat }) =>
  events.filter(
    (event) =>
      event.type === "dealt" || (event.type === "said" && event.remark.type === "ask" && event.seat !== seat),
  ).length;

/** @param {Match} match */
export function talkBarView(match) {
  const isClaiming = match.claimPrompt.isOpen(match.game);
  /** @param {"delete" | "leak"} about */
  const ask = (about) =>
    button([glyph(about), question(about)], () => match.say({ type: "ask", about }), {
      kind: `ask ask-${about}`,
    });
  return h(
    "section",
    { class: ["talk-bar", isClaiming && "claiming"], "aria-label": t("say.title") },
    isClaiming && claimFormView(match),
    h(
      "div",
      { class: "openers" },
      ask("delete"),
      ask("leak"),
      !isClaiming &&
        button(
          t("claim.open"),
          acting(() => match.claimPrompt.open()),
          { kind: "ask claim-again" },
        ),
      iconButton("talk", t("say.title"), () => openTalk(match)),
    ),
  );
}

/** Japanese has no spaces to break at, so a break is offered after the card's name. @param {PcCard} about */
function question(about) {
  const [before, after] = t(`talk.plain.ask.${about}`).split(t(`card.${about}`));
  return h(
    "span",
    null,
    before,
    t(`card.${about}`),
    before ? after : ["\u200b", h("span", { class: "unbroken" }, after)],
  );
}

/** @param {Match} match */
function claimFormView(match) {
  const { game, claimPrompt: prompt, session } = match;
  const most = Math.min(config.deletes, game.table.rows[game.seat ?? 0].dealt);
  const claim = acting((/** @type {number} */ deletes) => {
    match.say({ type: "claim", deletes, leak: prompt.hasLeak });
    prompt.close(game);
  });
  const decline = acting(() => {
    prompt.close(game);
    if (!match.mustPass) session.send({ type: "ready" });
  });
  const flipLeak = acting(() => (prompt.hasLeak = !prompt.hasLeak));
  return h(
    "div",
    { class: "claim-form", role: "group", "aria-labelledby": "claim-question" },
    h("p", { id: "claim-question" }, t("claim.question"), " ", h("small", null, t("claim.may_lie"))),
    h(
      "div",
      { class: "claim-buttons" },
      button([prompt.hasLeak ? icon("check") : glyph("leak"), t("claim.leak")], flipLeak, {
        kind: "with-leak",
        "aria-pressed": prompt.hasLeak,
      }),
      Array.from({ length: most + 1 }, (_, deletes) =>
        button([glyph("delete"), deletes], () => claim(deletes), {
          kind: "count",
          "aria-label": t(prompt.hasLeak ? "claim.send.leak" : "claim.send", { deletes }),
        }),
      ),
      iconButton("close", t("claim.decline"), decline),
    ),
  );
}
