// The Prize, and a sheet for each adventurer.

import { h, range, s } from "../dom.js";
import { _, ngettext } from "../words.js";

function drawStats(stats, nameOf) {
  const known = Object.entries(stats)
    .filter(([, dice]) => dice)
    .sort((a, b) => b[1] - a[1]);
  return h(
    "div",
    { class: "stats" },
    known.map(([stat, dice]) => [
      h("span", {}, nameOf(stat)),
      s(
        "svg",
        { viewBox: "0 0 56 12", role: "img", "aria-label": ngettext("{n} die", "{n} dice", dice) },
        range(dice).map((at) => s("rect", { x: at * 14, width: 11, height: 11, rx: 2.5 })),
      ),
    ]),
  );
}

export function draw({ you, heroes = {}, prize, companion }, _choices, { glossary }) {
  const nameOf = (key) => glossary[key].label;
  const standing = ({ composure, traitor, status }, ...before) =>
    h(
      "small",
      {},
      [...before, _("composure {n}", { n: composure }), traitor && _("a traitor"), status === "dead" && _("dead")]
        .filter(Boolean)
        .join(" · "),
    );
  const party = Object.entries(heroes)
    .filter(([, hero]) => hero.name && hero.role)
    .sort(([a], [b]) => (b === you) - (a === you));
  const drawHero = ([seat, hero]) =>
    h(
      "li",
      { class: seat === you ? "yours" : "" },
      h("b", {}, hero.name === nameOf(seat) ? hero.name : `${hero.name} (${nameOf(seat)})`),
      standing(hero, glossary[seat].text),
      hero.injuries.length && h("span", { class: "trouble" }, hero.injuries.map(nameOf).join(", ")),
      seat === you && drawStats(hero.stats, nameOf),
    );
  return [
    prize && h("p", { class: "note" }, h("b", {}, _("The Prize:"), " "), prize.name),
    party.length &&
      h(
        "ul",
        { class: "sheets" },
        party.map(drawHero),
        companion && h("li", {}, h("b", {}, nameOf("companion")), standing(companion, _("Your companion"))),
      ),
  ];
}
