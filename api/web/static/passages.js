// One event, drawn by its tone.

import { h, s } from "./dom.js";

const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const OUTLINES = {
  4: "20,2 39,36 1,36",
  8: "20,1 39,20 20,39 1,20",
  10: "20,1 39,17 20,39 1,17",
  12: "20,1 39,15 32,38 8,38 1,15",
  20: "20,1 37,10 37,30 20,39 3,30 3,10",
};

export function drawDie(face, sides = 6) {
  const pips = sides === 6 && PIPS[face];
  return s(
    "svg",
    { class: "die", viewBox: "0 0 40 40", "aria-hidden": "true" },
    OUTLINES[sides]
      ? s("polygon", { points: OUTLINES[sides] })
      : s("rect", { x: 2, y: 2, width: 36, height: 36, rx: 8 }),
    pips
      ? pips.map((at) => s("circle", { cx: 11 + (at % 3) * 9, cy: 11 + Math.floor(at / 3) * 9, r: 3.2 }))
      : s("text", { x: 20, y: sides === 4 ? 30 : 25.5 }, String(face)),
  );
}

export function drawPassage({ tone, text, data }) {
  const [first, ...rest] = text.split("\n");
  const paragraphs = (lines) => lines.map((line) => h("p", {}, line));
  const passage = (...parts) => h("div", { class: `passage ${tone}`, hidden: tone === "bookkeeping" }, parts);
  switch (tone) {
    case "scene":
    case "problem":
      return passage(h("h2", {}, first), paragraphs(rest));
    case "speech":
      return passage(h("b", {}, first), paragraphs(rest));
    case "dice":
      return passage(
        h(
          "span",
          { class: "faces" },
          (data.dice?.faces ?? data.faces ?? []).map((face) => drawDie(face, data.dice?.sides)),
        ),
        h("p", {}, first, " ", rest[0] && h("b", {}, rest[0]), " ", rest.slice(1).join(" ")),
      );
    default:
      return passage(paragraphs([first, ...rest]));
  }
}
