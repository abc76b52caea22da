// The room that you are in, square by square, and beside it the level so far. What can be acted on can be pressed.

import { drawBar, playable } from "../pieces.js";
import { h, range, s, worded } from "../dom.js";

const SQUARE = 40;
const MARGIN = 28;
const SLOT = 58;
const MARKS = { food: "%", gold: "$", key: "k", potion: "!", jug: "j", chest: "c", sigil: "^", amulet: "★" };
const DOORS = { choke: "⋮", locked: "#", secret: "~", hole: "o" };
const DOOR_NAMES = { choke: "choke point", locked: "locked door", secret: "secret door", hole: "murder hole" };
const ARROWS = { north: "↑", east: "→", south: "↓", west: "←" };

export function draw(view, choices) {
  const heroes = Object.values(view.heroes);
  const standing = heroes.filter((hero) => hero.status === "standing");
  const me = standing.find((hero) => hero.seat === view.you) ?? standing[0] ?? heroes[0];
  const room = me && view.level.rooms[me.room];
  if (!room) return null;
  const menu = h("div", { class: "row map-menu" });
  // An order is a verb, and perhaps its object after a colon.
  const acting = (node, verbs, ...objects) =>
    playable(
      node,
      choices.filter(
        ({ value }) =>
          verbs.includes(value.split(":")[0]) && (!objects.length || objects.includes(value.split(":")[1])),
      ),
      menu,
    );
  const foes = foesIn(view.level, room.slot);
  return [
    h(
      "div",
      { class: "dungeon at-hand" },
      drawRoom(room, standing, view.you, foes, acting),
      drawLevel(view, room, acting),
    ),
    menu,
    h("p", { class: "note" }, legend(room)),
    h(
      "ul",
      { class: "sheets" },
      heroes
        .filter((hero) => hero.card)
        .map((hero) =>
          h(
            "li",
            { class: hero.seat === view.you ? "yours" : "" },
            h("b", {}, worded(hero.card)),
            hero.status === "standing" ? `${hero.health} Health` : worded(hero.status),
            h("small", {}, `Keys ${hero.keys} · Potions ${hero.potions}`),
          ),
        ),
    ),
    foes.length &&
      h(
        "ul",
        { class: "sheets foes" },
        foes.map((foe) => h("li", {}, drawBar(worded(foe.card), foe.health, foe.full))),
      ),
  ];
}

function legend({ items, exits, stair, teleporter }) {
  const marks = [
    ...items.map(({ look }) => `${MARKS[look] ?? "?"} ${look}`),
    ...exits.filter(({ kind }) => DOORS[kind]).map(({ kind }) => `${DOORS[kind]} ${DOOR_NAMES[kind]}`),
    stair && "▼ Stair",
    teleporter && "T teleporter",
  ];
  return [...new Set(marks.filter(Boolean)), "On the level: ✕ foes, • things left"].join(" · ");
}

const foesIn = (level, slot) =>
  [level.swarms[slot], level.generators[slot], ...level.monsters.filter((foe) => foe.room === slot)].filter(Boolean);

function drawRoom(room, heroes, you, foes, acting) {
  const side = room.size * SQUARE;
  const here = heroes.filter((hero) => hero.room === room.slot);
  const cells = [room.stair, room.teleporter, ...[...room.items, ...foes, ...here].map((each) => each.cell)]
    .filter(Boolean)
    .map(String);
  const taken = new Map();
  const token = (kind, [x, y], mark, name, radius = 16) => {
    // Those who share a square each take a corner of it.
    const [crowded, place] = [cells.filter((cell) => cell === `${x},${y}`).length > 1, taken.get(`${x} ${y}`) ?? 0];
    taken.set(`${x} ${y}`, place + 1);
    const [dx, dy] = crowded
      ? [
          [-10, -10],
          [10, 10],
          [10, -10],
          [-10, 10],
          [0, 0],
        ][place % 5]
      : [0, 0];
    return s(
      "g",
      {
        class: `token ${kind}`,
        transform: `translate(${(x + 0.5) * SQUARE + dx} ${(y + 0.5) * SQUARE + dy}) scale(${crowded ? 0.7 : 1})`,
      },
      s("title", {}, name),
      s("circle", { class: "ring", r: radius }),
      s("text", { y: 4.5 }, mark),
    );
  };
  const door = (way) => {
    const middle = (Math.floor(room.size / 2) + 0.5) * SQUARE;
    const [x, y] = { north: [middle, -13], south: [middle, side + 13], west: [-13, middle], east: [side + 13, middle] }[
      way.side
    ];
    const node = s(
      "g",
      { class: "door", transform: `translate(${x} ${y})` },
      s("title", {}, `${worded(way.side)}: ${way.kind}`),
      s("rect", { class: "ring", x: -13, y: -13, width: 26, height: 26, rx: 5 }),
      s("text", { y: 4.5 }, DOORS[way.kind] ?? ARROWS[way.side]),
    );
    return way.kind === "hole" ? acting(node, ["snipe"]) : acting(node, ["go", "unlock", "pick"], way.side);
  };
  const fixed = [
    room.stair && acting(token("way", room.stair, "▼", "The Stair"), ["stair"]),
    room.teleporter && acting(token("way", room.teleporter, "T", "A teleporter"), ["teleport"]),
    room.items.map((item) =>
      acting(
        token("thing", item.cell, MARKS[item.look] ?? "?", worded(item.known || item.look), 14),
        ["take", "study"],
        item.known,
        item.look,
      ),
    ),
    foes
      .filter((foe) => foe.cell)
      .map((foe) =>
        acting(token("foe", foe.cell, worded(foe.card)[0], worded(foe.card)), ["fight", "shoot"], foe.card),
      ),
    here.map((hero) =>
      token(
        `hero ${hero.card} ${hero.seat === you ? "yours" : ""}`,
        hero.cell,
        worded(hero.card).slice(0, 2),
        worded(hero.card),
      ),
    ),
  ];
  // A swarm is everywhere at once, and is drawn thinner as it weakens.
  const swarm = foes.find((foe) => !foe.cell);
  const free = range(room.size ** 2)
    .map((at) => [at % room.size, Math.floor(at / room.size)])
    .filter(([x, y]) => !taken.has(`${x} ${y}`));
  const spread = free.sort(([ax, ay], [bx, by]) => ((ax * 7 + ay * 3) % 5) - ((bx * 7 + by * 3) % 5));
  const horde =
    swarm &&
    spread
      .slice(0, Math.ceil((free.length * swarm.health) / swarm.full / 2))
      .map((cell) => token("foe", cell, "", worded(swarm.card), 8));
  return s(
    "svg",
    {
      class: "map",
      role: "group",
      "aria-label": `The ${room.card}`,
      viewBox: `${-MARGIN} ${-MARGIN} ${side + 2 * MARGIN} ${side + 2 * MARGIN}`,
    },
    range(room.size ** 2).map((at) =>
      s("rect", {
        class: "floor",
        x: (at % room.size) * SQUARE,
        y: Math.floor(at / room.size) * SQUARE,
        width: SQUARE,
        height: SQUARE,
      }),
    ),
    s("rect", { class: "walls", x: -4, y: -4, width: side + 8, height: side + 8 }),
    room.exits.map(door),
    swarm &&
      acting(
        s(
          "g",
          {},
          s("rect", { class: "ring", x: 3, y: 3, width: side - 6, height: side - 6, fill: "transparent" }),
          horde,
        ),
        ["fight", "shoot"],
        swarm.card,
      ),
    fixed,
  );
}

function drawLevel({ level, columns, rows }, here, acting) {
  const centre = (slot) => [((slot % columns) + 0.5) * SLOT, (Math.floor(slot / columns) + 0.5) * SLOT];
  const rooms = Object.values(level.rooms);
  const slots = new Set(rooms.flatMap((room) => [room.slot, ...room.exits.map((way) => way.to)]));
  const drawSlot = (slot) => {
    const room = level.rooms[slot];
    const haunted = foesIn(level, slot).length;
    const mark = !room ? "?" : room.stair ? "▼" : haunted ? "✕" : room.teleporter ? "T" : room.items.length ? "•" : "";
    const node = s(
      "g",
      {
        class: `room ${slot === here.slot ? "here" : haunted ? "haunted" : ""}`,
        transform: `translate(${centre(slot)})`,
      },
      s("title", {}, room ? `The ${room.card}` : "Unexplored"),
      s("rect", { class: "ring", x: -21, y: -21, width: 42, height: 42, rx: 6 }),
      s("text", { y: 7 }, mark),
    );
    const way = here.exits.find((each) => each.to === slot);
    return way
      ? acting(node, ["go", "unlock", "pick"], way.side)
      : room
        ? acting(node, ["room", "teleport"], room.card)
        : node;
  };
  return s(
    "svg",
    { class: "map", role: "group", "aria-label": "The level so far", viewBox: `0 0 ${columns * SLOT} ${rows * SLOT}` },
    rooms.map((room) =>
      room.exits.map((way) => s("path", { class: "link", d: `M${centre(room.slot)}L${centre(way.to)}` })),
    ),
    [...slots].map(drawSlot),
  );
}
