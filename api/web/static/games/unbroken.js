// What the survivor has left.

import { h } from "../dom.js";
import { drawVital } from "../pieces.js";
import { _ } from "../words.js";

const NEARLY_SPENT = 5;

export function draw({ run, character, weapon, skills }) {
  if (!character) return null;
  const { small, ...stock } = run.stock;
  const names = {
    medium: _("Medium"),
    large: _("Large"),
    cunning: _("Cunning"),
    food: _("Food"),
    wood: _("Wood"),
    metal: _("Metal"),
    treasure: _("Treasure"),
  };
  const used = (skill) => (run.spent.includes(skill.id) ? _("{name} (used)", skill) : skill.name);
  return [
    drawVital(small, _("Life: small effort"), small <= NEARLY_SPENT ? "life bad" : "life"),
    Object.keys(names)
      .filter((key) => stock[key] || key === "food")
      .map((key) => drawVital(stock[key], names[key])),
    h(
      "ul",
      { class: "sheets" },
      h(
        "li",
        { class: "yours" },
        h("b", {}, character.name),
        `${weapon.name}: ${weapon.attacks.map((attack) => attack.name).join(", ")}`,
        skills.length && h("small", {}, skills.map(used).join(", ")),
      ),
    ),
  ];
}
