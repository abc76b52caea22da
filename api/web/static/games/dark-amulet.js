// The road through three Locations, the Curse, and who is on the journey.

import { h, range, s } from "../dom.js";
import { drawVital } from "../pieces.js";
import { _, ngettext } from "../words.js";

const STOPS = 3;

export function draw({ you, route, beaten, curse, challenge, players, holder, under_finale }) {
  const own = players.find((player) => player.seat === you);
  const epilogue = own && own.challenges + own.criticals + own.head_start - under_finale;
  const stone = (problem, at) =>
    s("circle", {
      cx: 15 + at * 30,
      cy: 13,
      r: 9,
      class: problem < beaten.length ? "beaten" : problem === beaten.length ? "now" : "",
    });
  return [
    h(
      "ol",
      { class: "road vital" },
      range(STOPS).map((place) =>
        h(
          "li",
          {},
          s(
            "svg",
            { viewBox: "0 0 90 26", "aria-hidden": "true" },
            s("path", { d: "M0 13h90" }),
            range(STOPS).map((at) => stone(place * STOPS + at, at)),
          ),
          h("small", {}, route[place]?.title ?? _("Unknown")),
        ),
      ),
    ),
    own && drawVital(epilogue > 0 ? `+${epilogue}` : epilogue, _("Epilogue"), epilogue < 0 ? "bad" : ""),
    h("p", { class: "note" }, h("b", {}, `${curse.title}. `), `${curse.text}.`),
    challenge && h("p", { class: "note" }, h("b", {}, _("Challenge"), ". "), challenge.title),
    h(
      "ul",
      { class: "sheets" },
      players.map((player) =>
        h(
          "li",
          { class: player.seat === you ? "yours" : "" },
          h("b", {}, player.name),
          player.character.title,
          players.length > 1 &&
            h(
              "small",
              {},
              player.seat === holder
                ? _("Holds the Amulet")
                : player.times_chosen && ngettext("Chosen once", "Chosen {n} times", player.times_chosen),
            ),
        ),
      ),
    ),
  ];
}
