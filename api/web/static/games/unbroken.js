// What the survivor has left.

import { h } from "../dom.js";

const EFFORT = ["small", "medium", "large"];
const GOODS = ["cunning", "food", "wood", "metal", "treasure"];

export function draw({ run, character, weapon, skills }) {
  if (!character) return null;
  const count = (name, kind) =>
    h("li", { class: `${kind} ${run.stock[name] ? "held" : ""}` }, h("b", {}, String(run.stock[name])), name);
  return [
    h(
      "ul",
      { class: "stock at-hand", "aria-label": "Effort and goods" },
      EFFORT.map((name) => count(name, "effort")),
      GOODS.map((name) => count(name, "goods")),
    ),
    h(
      "ul",
      { class: "sheets" },
      h(
        "li",
        { class: "yours" },
        h("b", {}, character.name),
        `${weapon.name}: ${weapon.attacks.map((attack) => attack.name).join(", ")}`,
        skills.length &&
          h(
            "small",
            {},
            skills.map((skill) => skill.name + (run.spent.includes(skill.id) ? " (used)" : "")).join(", "),
          ),
      ),
    ),
  ];
}
