// The Prize, and a sheet for each adventurer.

import { h, range, s, worded } from "../dom.js";

const NAMES = { biff: "BIFF", bang: "BANG", running: "Running Away", strength: "Being Really Strong" };

function drawStats(stats) {
  const known = Object.entries(stats)
    .filter(([, dice]) => dice)
    .sort((a, b) => b[1] - a[1]);
  return h(
    "div",
    { class: "stats" },
    known.map(([stat, dice]) => [
      h("span", {}, NAMES[stat] ?? worded(stat)),
      s(
        "svg",
        { viewBox: "0 0 56 12", role: "img", "aria-label": `${dice} dice` },
        range(dice).map((at) => s("rect", { x: at * 14, width: 11, height: 11, rx: 2.5 })),
      ),
    ]),
  );
}

export function draw({ you, heroes = {}, prize }) {
  const party = Object.entries(heroes)
    .filter(([, hero]) => hero.name && hero.role)
    .sort(([a], [b]) => (b === you) - (a === you));
  return [
    prize && h("p", { class: "note" }, h("b", {}, "The Prize: "), prize.name),
    party.length &&
      h(
        "ul",
        { class: "sheets" },
        party.map(([seat, hero]) =>
          h(
            "li",
            { class: seat === you ? "yours" : "" },
            h("b", {}, hero.name),
            h(
              "small",
              {},
              [
                `${worded(hero.personality ?? "")} ${worded(hero.role)}`,
                `composure ${hero.composure}`,
                hero.traitor && "traitor",
                hero.status === "dead" && "dead",
              ]
                .filter(Boolean)
                .join(" · "),
            ),
            hero.injuries.length && h("span", { class: "trouble" }, hero.injuries.map(worded).join(", ")),
            seat === you && drawStats(hero.stats),
          ),
        ),
      ),
  ];
}
