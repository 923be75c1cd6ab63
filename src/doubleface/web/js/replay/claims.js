// Each claim, marked true or false.

import { t } from "../text/catalogue.js";
import { roleNames } from "../text/events.js";
import { remarkText } from "../text/remarks.js";
import { icon, playerName } from "../ui/art.js";
import { h } from "../ui/dom.js";

/** An accusation is judged by the role that it names, whatever reason it gives. @param {JudgedRemark} said */
function truthView({ remark, true: isTrue }) {
  const words =
    remark.type === "accuse"
      ? t(`replay.accused.${isTrue}`, { role: t(`role.${remark.role}`) })
      : t(`replay.claim.${isTrue}`);
  return h("span", { class: ["truth", `is-${isTrue}`] }, icon(isTrue ? "check" : "close"), words);
}

/** @type {(said: JudgedRemark, players: Player[], isJudged: boolean) => View} */
export const remarkLine = (said, players, isJudged) =>
  h(
    "p",
    { class: "line line-said" },
    playerName(players[said.seat]),
    " ",
    h("q", null, remarkText(said, players, said.index)),
    isJudged && said.true !== null && [" ", truthView(said)],
  );

/** Every claim about a deal or a role in the game, by phase. @param {Replay} replay */
export function claimsView(replay) {
  const { stills, players } = replay;
  const claims = stills.flatMap((still, place) =>
    still.talk
      .filter(({ remark }) => remark.type === "claim" || remark.type === "role_claim")
      .map((said) => ({ said, still, place })),
  );
  if (claims.length === 0) return h("p", { class: "note" }, t("replay.no_claims"));
  const lies = claims.filter(({ said }) => !said.true).length;
  return h(
    "div",
    { class: "ledger" },
    h("p", { class: "note" }, t("replay.lies", { lies, claims: claims.length })),
    claims.map(({ said, still, place }, index) => [
      still.table.phase !== claims[index - 1]?.still.table.phase &&
        h("h2", { class: "label" }, t("banner.phase", still.table)),
      h(
        "button",
        { type: "button", class: "entry", onclick: () => replay.goTo(place) },
        h(
          "span",
          null,
          h("span", { class: "line line-said" }, remarkLine(said, players, false).children),
          !said.true && h("small", null, factView(said, still)),
        ),
        truthView(said),
      ),
    ]),
  );
}

/** @type {(said: JudgedRemark, still: Still) => Child} */
function factView({ seat, remark }, { seats }) {
  const { deal, factions } = seats[seat].secrets;
  if (remark.type === "claim") return t("replay.really_dealt", deal);
  return t("replay.really_was", { sides: roleNames(factions, "dossier.and") });
}

/** Put the same marks on the claims beside the rows. @type {(page: Element, replay: Replay) => void} */
export function markClaims(page, { stills, place, eyes }) {
  const talk = stills.slice(0, place + 1).flatMap((still) => still.talk);
  for (const claim of page.querySelectorAll(".seat .claim:not(.silent)")) {
    const speaker = Number(claim.closest(".seat")?.getAttribute("data-seat"));
    const said = talk.findLast(({ seat, remark }) => seat === speaker && remark.type === "claim");
    if (eyes === null) claim.setAttribute("data-true", String(said?.true));
    else claim.removeAttribute("data-true");
  }
}
