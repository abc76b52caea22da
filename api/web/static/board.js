// The board that any game has, around whatever drawing the game brings for itself.

import { $, fill, h, range, s } from "./dom.js";
import { drawFace } from "./pieces.js";
import { _ } from "./words.js";

const { board: own } = document.body.dataset;
// A game's module exports `draw(data, choices, more)`, which may return nothing. What it draws replaces the map in text.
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

export function drawBoard({ board, data }, choices = [], events = []) {
  $("#board").hidden = !board;
  if (!board) return;
  const { spot } = document.activeElement?.dataset ?? {};
  const redraw = () => drawBoard({ board, data }, choices, events);
  const drawn = [game.draw?.(data, choices, { glossary: board.glossary ?? {}, events, redraw })].flat(Infinity);
  const of = (name) => drawn.filter((node) => node && node.classList.contains(name));
  const chart = !drawn.some(Boolean) && board.chart.length;
  // Cards that are on offer are drawn among the controls.
  const offered = [
    ...choices.map((choice) => choice.title),
    ...[...document.querySelectorAll("#asks .card b")].map((each) => each.textContent),
  ];
  const cards = board.cards.filter((card) => !offered.some((title) => title.startsWith(card.title)));
  fill($("#vitals"), of("vital"), board.meters.length && h("ul", { class: "dials" }, board.meters.map(drawDial)));
  if (!$("#vitals").firstChild) fill($("#vitals"), h("b", {}, board.heading));
  fill($("#stage"), of("at-hand"), chart && h("pre", { tabindex: 0 }, board.chart.join("\n")));
  fill(
    $("#sheets"),
    h("h2", {}, board.heading),
    drawn.filter((node) => node && !node.isConnected),
    chart && h("p", { class: "quiet" }, board.legend),
    cards.length &&
      h(
        "ul",
        { class: board.listed ? "lines" : "hand" },
        cards.map((card) => h("li", { class: "card" }, drawFace(card))),
      ),
    board.notes.filter((note) => note !== board.lesson).map((note) => h("p", { class: "note" }, note)),
  );
  if (spot) ($(`#board [data-spot="${CSS.escape(spot)}"]`) ?? $("#turn")).focus({ preventScroll: true });
}

// On a phone, the sheets and the story share the room that the map had.
function unfold(open) {
  $("#unfold").ariaExpanded = open;
  fill($("#unfold"), !open ? _("More") : $("#stage").firstChild ? _("Map") : _("Less"));
}
$("#unfold").addEventListener("click", ({ target }) => unfold(target.ariaExpanded !== "true"));
$("#story").addEventListener("click", () => $("#stage").firstChild && unfold(true));
