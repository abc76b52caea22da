// The odds and the costs of a roll, before it is made.

import { h } from "./dom.js";
import { language } from "./words.js";

const percent = new Intl.NumberFormat(language, { style: "percent" }).format;

export const forecastFor = (ask, kind, ticked) =>
  ask.forecasts?.find((each) => each.kind === kind && String(each.ticked.toSorted()) === String(ticked.toSorted()));

export function drawStakes({ prospects, costs }) {
  const slice = ({ mood, chance }) => {
    const node = h("i", { class: mood });
    node.style.flexGrow = chance * 100;
    return node;
  };
  const line = ({ title, chance, mood, text }) =>
    h("li", { class: mood }, h("b", {}, percent(chance)), " ", title, text && h("small", {}, ` · ${text}`));
  return [
    costs.map((cost) => h("p", {}, cost)),
    prospects.length && [
      h("div", { class: "chances", "aria-hidden": "true" }, prospects.map(slice)),
      h("ul", {}, prospects.map(line)),
    ],
  ];
}
