// The Areas, and everyone on them. Press a piece to see where it can go and what it can hit, and then press that.

import { h, range, s } from "../dom.js";
import { icon, mark } from "../icons.js";
import { drawArrow, drawBadge, drawSteps, drawVital, pressable } from "../pieces.js";
import { _ } from "../words.js";
import { lastTurn } from "./dark-rituals/last-turn.js";
import { Orders } from "./dark-rituals/orders.js";

const AREA = 104;
const COLUMNS = "ABCDEFGHIJKL";
const CLASSES = { warrior: "axe", hunter: "bow", mystic: "wand", healer: "cross" };
const WITCHES = ["hat", "broom", "moon", "eye"];
const KINDS = { demon: ["horns", "flame"], serf: ["person"], minion: ["skull", "hood", "beast", "blob", "rat"] };

const corner = (area) => [COLUMNS.indexOf(area[0]) * AREA, (area.slice(1) - 1) * AREA];
const centre = (area) => corner(area).map((at) => at + AREA / 2);
const distinct = (list) => [...new Set(list)];

// Alike within a side means the same card, and the same drawing.
function iconOf({ card, side }, figures) {
  const names = card.kind === "witch" ? WITCHES : (KINDS[card.kind] ?? ["wings", "ghost", "thorns"]);
  const kin = distinct(figures.filter((it) => it.side === side && it.card.kind === card.kind).map((it) => it.card.id));
  return CLASSES[card.hero_class] ?? names[kin.indexOf(card.id) % names.length];
}

export function draw(view, choices, { glossary, events, redraw }) {
  const { scene, you, sides } = view;
  if (!scene || !sides.length) return null;
  const { map, figures, treasures } = scene;
  const orders = new Orders(view, choices, glossary, redraw);
  const areas = range(map.columns * map.rows).map(
    (at) => COLUMNS[at % map.columns] + (Math.floor(at / map.columns) + 1),
  );
  const sorts = distinct(treasures.map((each) => each.id));
  const treasureIcon = ({ id }) => ["gem", "book", "cup", "bell", "key", "amulet"][sorts.indexOf(id) % 6];
  const sideOf = (side) => (side === null ? "loose" : side === (you ?? 0) ? "near" : "far");

  const about = (area) => [
    ...figures.filter((each) => each.at === area).map((each) => glossary[each.id]),
    ...treasures.filter((each) => each.at === area).map((each) => glossary[`treasure ${each.id}`]),
    ...map.landmarks.filter((each) => each.at === area).map((each) => ({ label: each.name })),
    ...(map.circles.includes(area) ? [glossary.circle] : []),
    ...(scene.botanicals.includes(area) ? [glossary.botanicals] : []),
    ...(scene.blockades.some((edge) => edge.includes(area)) ? [glossary.blockade] : []),
  ];

  const drawFigure = (figure) => {
    const [side, [aim]] = [sideOf(figure.side), orders.aimedAt(figure.id)];
    const carried = treasures.find((each) => each.carrier === figure.id);
    const state = aim ? "target" : figure.id === orders.who ? "active" : orders.canAct(figure.id) ? "ready" : "";
    // The two sides differ in shape as well as in colour.
    const [shape, halo] = [21, 25].map((r, at) =>
      s("rect", {
        class: at ? "halo" : "body",
        x: -r,
        y: -r,
        width: 2 * r,
        height: 2 * r,
        rx: side === "near" ? r : 7,
      }),
    );
    return s(
      "g",
      { class: `figure ${side} ${state} ${figure.acted || figure.down ? "spent" : ""}`, "data-figure": figure.id },
      halo,
      shape,
      mark(figure.down ? "flame" : iconOf(figure, figures), 28),
      drawBadge(String(figure.card.health - figure.wounds), 16, 17),
      carried &&
        s(
          "g",
          { class: "treasure", transform: "translate(-17 17)" },
          s("circle", { r: 10 }),
          mark(treasureIcon(carried), 14),
        ),
      aim?.odds && drawBadge(aim.odds, 0, -22, "odds"),
    );
  };
  const drawTreasure = (treasure) =>
    s("g", { class: "treasure" }, s("circle", { r: 17 }), mark(treasureIcon(treasure)));

  const drawArea = (area) => {
    const here = figures.filter((each) => each.at === area);
    const lying = treasures.filter((each) => each.at === area && !each.carrier);
    const things = [...lying.map(drawTreasure), ...here.map(drawFigure)];
    const across = Math.ceil(Math.sqrt(things.length));
    const [step, rows] = [Math.min(66, (AREA - 4) / across), Math.ceil(things.length / across)];
    things.forEach((node, at) => {
      const [x, y] = [(at % across) - (across - 1) / 2, Math.floor(at / across) - (rows - 1) / 2];
      node.setAttribute("transform", `translate(${x * step} ${y * step}) scale(${step / 50})`);
    });
    const terrain = (name, x, y, size) => s("g", { class: name, transform: `translate(${x} ${y})` }, mark(name, size));
    const node = s(
      "g",
      { class: orders.aimedAt(area).length ? "area reach" : "area", transform: `translate(${centre(area)})` },
      s("rect", { class: "ring", x: 1 - AREA / 2, y: 1 - AREA / 2, width: AREA - 2, height: AREA - 2, rx: 5 }),
      map.circles.includes(area) && terrain("circle", 0, 0, 92),
      scene.botanicals.includes(area) && terrain("botanicals", 36, -36, 24),
      map.landmarks.some((each) => each.at === area) && terrain("flag", -36, 36, 24),
      s("text", { x: -37, y: -34 }, area),
      things,
    );
    const label = [area, ...orders.aimedAt(area).map((aim) => aim.title), ...about(area).map((each) => each.label)];
    return pressable(node, area, label.join(", "), ({ target }) => {
      const ids = here.map((each) => each.id);
      orders.press(area, ids, target.closest("[data-figure]")?.dataset.figure, [{ label: area }, ...about(area)]);
    });
  };

  const drawEdge = (kind) => (edge) => {
    const [[ax, ay], [bx, by]] = edge.split("-").map(corner);
    return s("path", { class: kind, d: `M${Math.max(ax, bx)} ${Math.max(ay, by)}${ay === by ? "v" : "h"}${AREA}` });
  };

  const steps = lastTurn(view, events).map(({ text, from, to, strikes }) => {
    const [a, b] = [centre(from ?? to), centre(to)];
    const short = (p, q) => p.map((at, axis) => at + (q[axis] - at) * (28 / Math.hypot(q[0] - p[0], q[1] - p[1])));
    const kind = strikes ? "strikes" : "";
    const ring = s("rect", { class: `arrow ${kind}`, x: b[0] - 47, y: b[1] - 47, width: 94, height: 94, rx: 10 });
    return { text, node: from && from !== to ? drawArrow(short(a, b), short(b, a), kind) : ring };
  });

  const own = sides[you ?? 0];
  const key = (name, words) => h("li", {}, icon(name), " ", words);
  const cast = new Map(figures.filter((each) => each.at).map((each) => [`${each.side} ${each.card.id}`, each]));
  const viewBox = `0 0 ${map.columns * AREA} ${map.rows * AREA}`;
  return [
    drawVital(own.ready, _("Stamina")),
    drawVital(`${view.round}/${view.rounds}`, _("Round")),
    h(
      "div",
      { class: "at-hand" },
      s(
        "svg",
        { class: "map field", role: "group", "aria-label": map.name, viewBox },
        areas.map(drawArea),
        map.walls.map(drawEdge("wall")),
        scene.blockades.map(drawEdge("blockade")),
        steps.map((step) => step.node),
      ),
      drawSteps(steps),
    ),
    h(
      "ul",
      { class: "key" },
      [...cast.values()].map((each) =>
        h("li", { class: sideOf(each.side) }, icon(iconOf(each, figures)), " ", each.card.name),
      ),
      [...new Map(treasures.map((each) => [each.id, each])).values()].map((each) => key(treasureIcon(each), each.name)),
      key("circle", glossary.circle.label),
      scene.botanicals.length && key("botanicals", glossary.botanicals.label),
      map.landmarks.map((each) => key("flag", each.name)),
    ),
    h(
      "p",
      { class: "note" },
      you !== null && _("Yours are round."),
      " ",
      _("A solid line is a wall, and a dotted one a Blockade."),
    ),
  ];
}
