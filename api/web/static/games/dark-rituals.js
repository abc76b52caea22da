// The Areas, and everyone on them. Whatever the next step of an order can name can be pressed.

import { playable } from "../pieces.js";
import { h, range, s } from "../dom.js";

const AREA = 104;
const COLUMNS = "ABCDEFGHIJKL";

const corner = (area) => [COLUMNS.indexOf(area[0]) * AREA, (area.slice(1) - 1) * AREA];

export function draw({ scene, you, active, draft }, choices) {
  if (!scene) return null;
  const { map } = scene;
  const menu = h("div", { class: "row map-menu" });
  // An order is its steps with spaces between, so what a choice adds is its last word.
  const named = (node, id) =>
    playable(
      node,
      choices.filter(({ kind, value }) => kind !== "standing" && value.split(" ").at(-1) === id),
      menu,
    );
  const areas = range(map.columns * map.rows).map(
    (at) => COLUMNS[at % map.columns] + (Math.floor(at / map.columns) + 1),
  );

  const drawArea = (area) =>
    named(
      s(
        "g",
        { class: "area", transform: `translate(${corner(area)})` },
        s("rect", { class: "ring", x: 2, y: 2, width: AREA - 4, height: AREA - 4, rx: 6 }),
        map.circles.includes(area) && s("circle", { class: "circle", cx: AREA / 2, cy: AREA / 2, r: 40 }),
        scene.botanicals.includes(area) && s("path", { class: "herb", d: "M82 22q0-14 15-14 0 14-15 14" }),
        s("text", { x: 16, y: 17 }, area),
        map.landmarks
          .filter((each) => each.at === area)
          .map((each) => s("text", { x: AREA / 2, y: AREA - 8 }, each.name)),
      ),
      area,
    );

  const drawEdge = (kind) => (edge) => {
    const [[ax, ay], [bx, by]] = edge.split("-").map(corner);
    const path = s("path", {
      class: kind,
      d: `M${Math.max(ax, bx)} ${Math.max(ay, by)}${ay === by ? "v" : "h"}${AREA}`,
    });
    return named(s("g", {}, path), edge);
  };

  const gem = (x, y, name) => s("path", { class: "treasure", d: `M${x} ${y - 9}l8 9-8 9-8-9z` }, s("title", {}, name));
  const drawCrowd = (area) => {
    const figures = scene.figures.filter((each) => each.at === area);
    const things = [...figures, ...scene.treasures.filter((each) => each.at === area && !each.carrier)];
    const across = Math.ceil(Math.sqrt(things.length));
    const [step, [left, top]] = [Math.min(42, (AREA - 8) / across), corner(area)];
    return things.map((thing, at) => {
      const x = left + AREA / 2 + ((at % across) - (across - 1) / 2) * step;
      const y = top + AREA / 2 + 2 + (Math.floor(at / across) - (Math.ceil(things.length / across) - 1) / 2) * step;
      return thing.card ? drawFigure(thing, `translate(${x} ${y}) scale(${step / 42})`) : gem(x, y, thing.name);
    });
  };
  const drawFigure = (figure, transform) => {
    const side = figure.side === null ? "loose" : figure.side === (you ?? 0) ? "near" : "far";
    const health = figure.down ? "down" : `${figure.card.health - figure.wounds}♥`;
    const carried = scene.treasures.find((each) => each.carrier === figure.id);
    // The two sides differ in shape as well as in colour.
    const shape =
      side === "near"
        ? s("circle", { class: "ring", r: 19.5 })
        : s("rect", { class: "ring", x: -18, y: -18, width: 36, height: 36, rx: 6 });
    return named(
      s(
        "g",
        {
          class: `figure ${side} ${figure.id === (active ?? draft.split(" ")[0]) ? "active" : figure.acted ? "spent" : ""}`,
          transform,
        },
        s("title", {}, `${figure.name}, in ${figure.at}: ${health}${figure.riding ? ", riding" : ""}`),
        shape,
        s("text", { y: -2 }, figure.tag),
        s("text", { y: 11 }, health),
        carried && gem(16, -15, carried.name),
      ),
      figure.id,
    );
  };

  const cast = new Map(
    scene.figures.filter((each) => each.at).map((each) => [each.tag.replace(/\d+$/, ""), each.card.name]),
  );
  return [
    s(
      "svg",
      {
        class: "map field at-hand",
        role: "group",
        "aria-label": map.name,
        viewBox: `0 0 ${map.columns * AREA} ${map.rows * AREA}`,
      },
      areas.map(drawArea),
      map.walls.map(drawEdge("wall")),
      scene.blockades.map(drawEdge("blockade")),
      areas.map(drawCrowd),
    ),
    menu,
    h(
      "p",
      { class: "note" },
      you === null ? "" : "Yours are round. ",
      [...cast].map((pair) => pair.join(" ")).join(", "),
    ),
  ];
}
