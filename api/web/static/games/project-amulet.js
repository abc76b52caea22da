// The room that you are in, square by square, and the level so far. A press says what a thing is, and a second acts.

import { h, range, s } from "../dom.js";
import { borrowed, hasIcon, mark } from "../icons.js";
import { drawArrow, drawBadge, drawSteps, drawVital, pressable, showPicked } from "../pieces.js";
import { _ } from "../words.js";

const SQUARE = 40;
const SLOT = 58;
const HEROES = { warrior: "axe", valkyrie: "shield", elf: "bow", wizard: "wand" };
const MONSTERS = {
  ghost: ["ghosts", "sleepwalkers", "understudies"],
  helm: ["barbarians", "braggarts", "duellists", "champion", "tinsmith"],
  rat: ["rats"],
  skull: ["skeletons", "wraith"],
  hood: ["sorcerers", "cutpurses", "pedlars", "bailiffs", "sceptics", "pipers", "fletchers", "highwayman"],
  horns: ["demons", "goats", "minotaur", "trolls"],
  beast: ["hounds", "wyrm"],
  thorns: ["thistles", "hatpins", "chandeliers", "grindstones", "blackthorn"],
  blob: ["puffballs", "dumplings", "bolsters", "inkblots", "lobbers"],
  pot: ["tureens", "kettles", "alembic"],
  wings: ["gargoyles"],
  eye: ["gawpers"],
  flame: ["wisps", "tallow"],
};
const RUSES = ["talk", "bribe", "feed", "scare", "hide"];

const foeIcon = ({ card, cell }) =>
  Object.keys(MONSTERS).find((name) => MONSTERS[name].includes(card)) ??
  (hasIcon(card) ? card : cell ? "crown" : borrowed(card, Object.keys(MONSTERS)));

const foesIn = (level, slot) =>
  [level.swarms[slot], level.generators[slot], ...level.monsters.filter((foe) => foe.room === slot)].filter(Boolean);

const middle = (cell) => cell.map((at) => (at + 0.5) * SQUARE);

let [showsTheLevel, pressed] = [false, null];

export function draw(view, choices, { glossary, events, redraw }) {
  const heroes = Object.values(view.heroes).filter((hero) => hero.card);
  const standing = heroes.filter((hero) => hero.status === "standing");
  const me = standing.find((hero) => hero.seat === view.you) ?? standing[0] ?? heroes[0];
  const room = me && view.level.rooms[me.room];
  if (!room) return null;
  // An order is a verb, and perhaps its object after a colon.
  const ordered = (...orders) => orders.flatMap((order) => choices.filter(({ value }) => value === order));
  const foes = foesIn(view.level, room.slot);
  const steps = lastRounds(view, events, room, foes);
  const maps = [
    drawRoom({ view, room, standing, foes, ordered, choices, glossary }, steps),
    drawLevel(view, room, ordered, glossary),
  ];
  const [large, small] = showsTheLevel ? maps.reverse() : maps;
  small.setAttribute("aria-hidden", "true");
  for (const each of small.querySelectorAll("[role]"))
    ["role", "tabindex"].forEach((name) => each.removeAttribute(name));
  const swap = () => ((showsTheLevel = !showsTheLevel), redraw());
  const own = view.heroes[view.you] ?? me;
  const drawSheet = ({ seat }) =>
    h("li", { class: seat === view.you ? "yours" : "" }, h("b", {}, glossary[seat].label), glossary[seat].text);
  return [
    drawVital(own.health, _("Health"), own.health <= 10 ? "bad" : ""),
    drawVital(own.potions, _("Potions")),
    drawVital(own.keys, _("Keys")),
    foes.slice(0, 1).map((foe) => drawVital(foe.health, glossary[`${foe.card} ${room.slot}`].label, "bad")),
    h(
      "div",
      { class: "dungeon at-hand" },
      large,
      h(
        "div",
        {},
        h(
          "button",
          { "data-spot": "swap", onclick: swap },
          small,
          h("small", {}, showsTheLevel ? _("The room") : _("The level")),
        ),
        drawSteps(steps),
      ),
    ),
    h("ul", { class: "sheets" }, heroes.map(drawSheet)),
  ];
}

// What has a price or a choice is shown first. Walking in safety is not.
function spot(node, name, about, orders) {
  const act = () => {
    const isSafe = orders.length === 1 && /^(go|room):/.test(orders[0].value) && !orders[0].odds;
    const again = pressed === name && document.querySelector("#picked .card");
    pressed = isSafe || again ? null : name;
    if (isSafe || again) return orders[0].play();
    showPicked(
      about,
      orders.map((order) => ({ ...order, key: "" })),
    );
  };
  if (orders.length) node.classList.add("live");
  return pressable(node, name, about.map((each) => each.label).join(", "), act);
}

// Each blow that has landed here since this hero's last orders.
function lastRounds({ you, heroes }, events, room, foes) {
  const since = events.findLastIndex(({ type, data }) => ["ordered", "idea"].includes(type) && data.seat === you);
  const entered = events.findLastIndex(({ type }) => type === "room");
  return events.slice(Math.max(since, entered) + 1).flatMap(({ type, data, text }) => {
    const [hero, blows] = [
      heroes[data.seat],
      type === "action" ? data.parts.filter(({ part }) => part === "hurt") : [],
    ];
    if (!blows.length || hero.room !== room.slot) return [];
    const [x, y] = middle(hero.cell);
    const from = foes.find((foe) => foe.card === blows[0].by)?.cell;
    const start = from && String(from) !== String(hero.cell) ? middle(from) : [x - 42, y - 42];
    const damage = blows.reduce((sum, blow) => sum + blow.damage, 0);
    const end = [x + (start[0] - x) * 0.35, y + (start[1] - y) * 0.35];
    return {
      text,
      node: s("g", { class: "blow" }, drawArrow(start, end, "strikes"), drawBadge(`−${damage}`, ...start, "hurt")),
    };
  });
}

function drawRoom({ view, room, standing, foes, ordered, choices, glossary }, steps) {
  const side = room.size * SQUARE;
  const ofFoe = (foe) => {
    const attacks = ordered(`fight:${foe.card}`, `shoot:${foe.card}`).sort(
      (a, b) => parseInt(b.odds) - parseInt(a.odds),
    );
    const orders = [...attacks, ...ordered("potion", ...(foe.temper ? RUSES : []))];
    return {
      kind: "foe",
      icon: foeIcon(foe),
      cell: foe.cell,
      about: glossary[`${foe.card} ${room.slot}`],
      orders,
      odds: attacks[0]?.odds,
    };
  };
  const ofItem = ({ id, look, known, studied, cell }) => {
    const usual = [...(known || studied ? [] : [`study:${look}`]), `take:${known || look}`];
    const exact = ordered(...usual.map((order) => `${order}@${cell}`));
    const orders = exact.length ? exact : ordered(...usual);
    return {
      kind: known ? "thing" : "thing doubtful",
      icon: hasIcon(look) ? look : "gem",
      cell,
      about: glossary[`item ${id}`],
      orders,
    };
  };
  const ofHero = ({ card, seat, cell }) => ({
    kind: `hero ${card} ${seat === view.you ? "yours" : ""}`,
    icon: HEROES[card] ?? "person",
    cell,
    about: glossary[seat],
    orders: ordered(seat === view.you ? "wait" : `follow:${card}`),
  });
  const teleports = choices.filter(({ value }) => value.startsWith("teleport"));
  const things = [
    ...foes.filter((foe) => foe.cell).map(ofFoe),
    ...room.items.map(ofItem),
    { kind: "way", icon: "stair", cell: room.stair, about: glossary.stair, orders: ordered("stair") },
    { kind: "way", icon: "teleporter", cell: room.teleporter, about: glossary.teleporter, orders: teleports },
    ...standing.filter((hero) => hero.room === room.slot).map(ofHero),
  ].filter((thing) => thing.cell);

  const token = ({ kind, icon, odds }, transform) =>
    s(
      "g",
      { class: `token ${kind}`, transform },
      s("circle", { r: 17 }),
      mark(icon),
      odds && drawBadge(odds, 0, -18, "odds"),
    );
  const hit = () => s("rect", { class: "ring", x: -SQUARE / 2, y: -SQUARE / 2, width: SQUARE, height: SQUARE, rx: 6 });
  const squares = Map.groupBy(things, (thing) => String(thing.cell));
  const drawSquare = ([name, here]) => {
    // Those who share a square stand round its middle.
    const place = (at) =>
      here[1] && `rotate(${(360 * at) / here.length}) translate(-8 -8) rotate(${(-360 * at) / here.length}) scale(0.7)`;
    const node = s(
      "g",
      { transform: `translate(${middle(here[0].cell)})` },
      hit(),
      here.map((thing, at) => token(thing, place(at))),
    );
    return spot(
      node,
      name,
      here.map((thing) => thing.about),
      [...new Set(here.flatMap((thing) => thing.orders))],
    );
  };

  const drawDoor = (way) => {
    const [along, before, after] = [(Math.floor(room.size / 2) + 0.5) * SQUARE, -SQUARE / 2, side + SQUARE / 2];
    const at = { north: [along, before], south: [along, after], west: [before, along], east: [after, along] }[way.side];
    const through = view.level.swarms[way.to] ? [`snipe:${view.level.swarms[way.to].card}`] : [];
    const orders =
      way.kind === "hole"
        ? ordered(...through, "siege", "block", "decoy")
        : ordered(
            ...["go", "unlock", "pick", "search"].map((verb) => `${verb}:${way.side}`),
            way.kind === "choke" && "hold",
          );
    const kind = glossary[way.kind] ? way.kind : "arch";
    const node = s("g", { class: "door", transform: `translate(${at})` }, hit(), mark(kind));
    const sides = { north: _("north"), east: _("east"), south: _("south"), west: _("west") };
    return spot(node, way.side, [{ ...glossary[kind], label: `${glossary[kind].label}, ${sides[way.side]}` }], orders);
  };

  // A swarm is everywhere at once, and is drawn thinner as it weakens.
  const cells = range(room.size ** 2).map((at) => [at % room.size, Math.floor(at / room.size)]);
  const drawSwarm = (foe) => {
    const [swarm, free] = [ofFoe(foe), cells.filter((cell) => !squares.has(String(cell)))];
    const spread = free.sort(([ax, ay], [bx, by]) => ((ax * 7 + ay * 3) % 5) - ((bx * 7 + by * 3) % 5));
    const horde = spread
      .slice(0, Math.ceil((free.length * foe.health) / foe.full / 2))
      .map((cell, at) => token({ ...swarm, odds: !at && swarm.odds }, `translate(${middle(cell)}) scale(0.85)`));
    return spot(
      s("g", {}, s("rect", { class: "ring", width: side, height: side }), horde),
      "swarm",
      [swarm.about],
      swarm.orders,
    );
  };
  const viewBox = `${-SQUARE} ${-SQUARE} ${side + 2 * SQUARE} ${side + 2 * SQUARE}`;
  return s(
    "svg",
    { class: "map", role: "group", "aria-label": glossary[`room ${room.slot}`].label, viewBox },
    cells.map(([x, y]) => s("rect", { class: "floor", x: x * SQUARE, y: y * SQUARE, width: SQUARE, height: SQUARE })),
    s("rect", { class: "walls", x: -4, y: -4, width: side + 8, height: side + 8 }),
    room.exits.map(drawDoor),
    foes.filter((foe) => !foe.cell).map(drawSwarm),
    [...squares].map(drawSquare),
    steps.map((step) => step.node),
  );
}

function drawLevel({ level, columns, rows }, here, ordered, glossary) {
  const centre = (slot) => [((slot % columns) + 0.5) * SLOT, (Math.floor(slot / columns) + 0.5) * SLOT];
  const rooms = Object.values(level.rooms);
  const slots = new Set(rooms.flatMap((room) => [room.slot, ...room.exits.map((way) => way.to)]));
  const drawSlot = (slot) => {
    const [room, foes] = [level.rooms[slot], foesIn(level, slot)];
    const shown = !room
      ? "unknown"
      : room.stair
        ? "stair"
        : foes[0]
          ? foeIcon(foes[0])
          : room.teleporter
            ? "teleporter"
            : room.items[0] && "gem";
    const node = s(
      "g",
      {
        class: `room ${slot === here.slot ? "here" : foes[0] ? "haunted" : ""}`,
        transform: `translate(${centre(slot)})`,
      },
      s("rect", { class: "ring", x: -22, y: -22, width: 44, height: 44, rx: 6 }),
      shown && mark(shown, 28),
    );
    const way = here.exits.find((each) => each.to === slot);
    const near = way ? ordered(...["go", "unlock", "pick", "search"].map((verb) => `${verb}:${way.side}`)) : [];
    const orders = near.length || !room ? near : ordered(`room:${room.card}`, `teleport:${room.card}`);
    const about = [
      glossary[`room ${slot}`] ?? { label: _("Unexplored") },
      ...foes.map((foe) => glossary[`${foe.card} ${slot}`]),
    ];
    return spot(node, `room ${slot}`, about, orders);
  };
  return s(
    "svg",
    { class: "map", role: "group", "aria-label": _("The level"), viewBox: `0 0 ${columns * SLOT} ${rows * SLOT}` },
    rooms.map((room) =>
      room.exits.map((way) => s("path", { class: "link", d: `M${centre(room.slot)}L${centre(way.to)}` })),
    ),
    [...slots].map(drawSlot),
  );
}
