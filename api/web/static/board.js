// The board that any game has, around whatever drawing the game brings for itself.

import { fill, h, range, s } from "./dom.js";
import { _ } from "./words.js";

const { board: own } = document.body.dataset;
// A game's module exports `draw(data, choices)`, which may return nothing. What it draws replaces the map in text.
const game = own ? await import(own).catch(() => ({})) : {};

const MOST_SLICES = 16;

export function drawDial({ label, filled, length, good, note }) {
  const point = (turn) => `${24 + 21 * Math.sin(turn * 2 * Math.PI)} ${24 - 21 * Math.cos(turn * 2 * Math.PI)}`;
  const slice = (from, to, full) =>
    s("path", {
      class: full ? "full" : "",
      d: `M24 24L${point(from)}A21 21 0 ${+(to - from > 0.5)} 1 ${point(Math.min(to, 0.9999))}Z`,
    });
  const slices =
    length <= MOST_SLICES
      ? range(length).map((at) => slice(at / length, (at + 1) / length, at < filled))
      : [slice(0, 1, false), filled > 0 && slice(0, filled / length, true)];
  return h(
    "li",
    { class: good ? "dial good" : "dial" },
    s("svg", { viewBox: "0 0 48 48", "aria-hidden": "true" }, slices),
    h(
      "span",
      {},
      h("b", {}, label),
      " ",
      _("{number} of {of}", { number: filled, of: length }),
      note && h("small", {}, note),
    ),
  );
}

export const drawFace = (title, text) => [h("b", {}, title), text && h("span", {}, text)];

export function drawBoard(place, { board, data }, choices = [], offered = []) {
  if (!board) return fill(place);
  const drawn = game.draw?.(data, choices);
  // Cards that are on offer are drawn among the controls.
  const cards = offered.length ? [] : board.cards;
  return fill(
    place,
    h("h2", {}, board.heading),
    drawn,
    !drawn &&
      board.chart.length && [
        h("pre", { class: "at-hand", tabindex: 0 }, board.chart.join("\n")),
        h("p", { class: "quiet" }, board.legend),
      ],
    board.meters.length && h("ul", { class: "dials" }, board.meters.map(drawDial)),
    cards.length &&
      h(
        "ul",
        { class: board.listed ? "lines" : "hand" },
        cards.map((card) => h("li", { class: "card" }, drawFace(card.title, card.text))),
      ),
    board.notes.map((note) => h("p", { class: "note" }, note)),
  );
}
