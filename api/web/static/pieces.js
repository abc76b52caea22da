// For a game's own board to build with.

import { fill, h, s } from "./dom.js";

// Makes part of a map play one of these choices. If there are several, they are offered in `menu`.
export function playable(node, choices, menu) {
  if (!choices.length) return node;
  const act = (event) => {
    event.stopPropagation();
    event.preventDefault();
    if (choices.length === 1) return choices[0].play();
    fill(
      menu,
      choices.map((choice) => h("button", { onclick: choice.play }, choice.title)),
    ).firstChild.focus();
  };
  for (const [name, value] of Object.entries({
    role: "button",
    tabindex: 0,
    "aria-label": choices.map((choice) => choice.title).join(", or "),
  })) {
    node.setAttribute(name, value);
  }
  node.addEventListener("click", act);
  node.addEventListener("keydown", (event) => ["Enter", " "].includes(event.key) && act(event));
  return node;
}

export function drawBar(label, filled, length) {
  const bar = s(
    "svg",
    { class: "gauge", viewBox: "0 0 100 4", preserveAspectRatio: "none", "aria-hidden": "true" },
    s("rect", { width: 100, height: 4 }),
    s("rect", { class: "full", width: Math.max(0, Math.min(100, (100 * filled) / length)), height: 4 }),
  );
  return h("div", {}, h("small", {}, `${label} ${filled} of ${length}`), bar);
}
