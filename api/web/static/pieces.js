// For a game's own board to build with.

import { $, fill, h, s } from "./dom.js";
import { icon } from "./icons.js";
import { _ } from "./words.js";

export const drawFace = ({ title, text, risky }) => [
  h("b", {}, risky && [icon("warning"), h("i", { class: "unseen" }, _("Danger:"), " ")], title),
  text && h("span", {}, text),
];

export const drawChoice = (choice) =>
  h(
    "button",
    { type: "button", class: choice.risky ? "card risky" : "card", onclick: choice.play },
    // Hints and typed lines name it by its key.
    choice.key && h("kbd", { "aria-hidden": "true" }, choice.key),
    drawFace(choice),
  );

// Says what has been pressed on the map, and what can be done with it. It is beside the controls, so the map stays put.
export function showPicked(things = [], choices = [], closed = () => {}) {
  const close = () => (showPicked(), closed());
  fill(
    $("#picked"),
    things.length && [
      h("button", { class: "dismiss", "aria-label": _("Dismiss"), onclick: close }, "×"),
      things.slice(0, choices.length ? 1 : undefined).map(drawGloss),
      choices.length && [h("div", { class: "lines" }, choices.map(drawChoice)), things.slice(1).map(drawGloss)],
    ],
  );
  $("#turn").scrollTop = 0;
}

const drawGloss = ({ label, text }) => h("p", {}, label && h("b", {}, label), " ", text);

// `spot` names it from one drawing to the next, so that it keeps the keyboard's focus.
export function pressable(node, spot, label, act) {
  const press = (event) => (event.stopPropagation(), event.preventDefault(), act(event));
  for (const [name, value] of Object.entries({ role: "button", tabindex: 0, "data-spot": spot }))
    node.setAttribute(name, value);
  if (node instanceof SVGElement) node.prepend(s("title", {}, label));
  else node.title = label;
  node.addEventListener("click", press);
  node.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && press(event));
  return node;
}

// Makes part of a map play one of these choices. If there are several, they are offered.
export function playable(node, choices) {
  const label = choices.map((choice) => choice.title).join("; ");
  const act = () => (choices.length === 1 ? choices[0].play() : showPicked([{ label: _("Which?") }], choices));
  return choices.length ? pressable(node, label, label, act) : node;
}

export const drawVital = (number, label, kind = "") =>
  h("p", { class: `vital ${kind}` }, h("b", {}, String(number)), " ", h("small", {}, label));

export function drawBadge(words, x, y, kind = "") {
  const width = 10 + 8 * words.length;
  return s(
    "g",
    { class: `badge ${kind}`, transform: `translate(${x} ${y})` },
    s("rect", { x: -width / 2, y: -9, width, height: 18, rx: 9 }),
    s("text", { y: 5 }, words),
  );
}

export function drawArrow([ax, ay], [bx, by], kind) {
  const [length, degrees] = [Math.hypot(bx - ax, by - ay), (Math.atan2(by - ay, bx - ax) * 180) / Math.PI];
  const d = `M0 0H${length}m-10-8l10 8-10 8`;
  return s("path", { class: `arrow ${kind}`, d, transform: `translate(${ax} ${ay}) rotate(${degrees})` });
}

// What the other side has just done. Each step has its `text`, and a `node` on the map. All show until one is picked.
export function drawSteps(steps) {
  let at = -1;
  const caption = h("small", {}, _("Their last turn"));
  const go = (by) => () => {
    at = at < 0 && by < 0 ? steps.length - 1 : (at + by + steps.length) % steps.length;
    steps.forEach(({ node }, each) => node.classList.toggle("faded", each !== at));
    showPicked([{ label: _("{number} of {of}", { number: at + 1, of: steps.length }), text: steps[at].text }]);
  };
  const button = (by, label, sign) => h("button", { "aria-label": label, "data-spot": label, onclick: go(by) }, sign);
  return (
    steps.length &&
    h("div", { class: "steps" }, button(-1, _("The step before"), "‹"), caption, button(1, _("The next step"), "›"))
  );
}
