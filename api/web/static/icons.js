// Line drawings, 24 units square.

import { s } from "./dom.js";

const PATHS = {
  hat: "M3 19h18M6 19l6-16 1.5 6L18 19M8 14h8",
  broom: "M20 3l-8 11M11 13l-7 2-1 5 6 1 4-6z",
  moon: "M14 3a9 9 0 1 0 7 13A8 8 0 0 1 14 3z",
  horns: "M5 3c0 3 1 5 3 6M19 3c0 3-1 5-3 6M6 14a6 6 0 1 1 12 0c0 3-3 7-6 7s-6-4-6-7zM9 13l1.5 1M15 13l-1.5 1",
  skull: "M8 21v-4a7 7 0 1 1 8 0v4zM9.5 10v2M14.5 10v2M12 18v3",
  ghost: "M5 21V10a7 7 0 0 1 14 0v11l-3.5-3-3.5 3-3.5-3zM9.5 10v1.5M14.5 10v1.5",
  beast: "M4 3l5 4h6l5-4v10l-8 8-8-8zM8.5 11l1.5 1M15.5 11L14 12M11 16h2",
  rat: "M2 15l6-6c5-3 11 0 11 6zM8 9a2.2 2.2 0 1 1 3-1M19 15c4 1 2 5-3 5h-5M7 13h.1",
  hood: "M12 2C7 6 5 11 4 21h16c-1-10-3-15-8-19zM9 12a3 3 0 0 1 6 0l-3 5z",
  helm: "M5 21V11a7 7 0 0 1 14 0v10h-5v-6h2v-4H8v4h2v6z",
  blob: "M3 19c0-7 3-13 9-13s9 6 9 13c-3 1-15 1-18 0zM9.5 12v1.5M14.5 12v1.5",
  thorns: "M12 2l2 6 6-3-3 6 5 3-6 1 1 6-5-4-5 4 1-6-6-1 5-3-3-6 6 3z",
  pot: "M4 10h16v6a4 4 0 0 1-4 4H8a4 4 0 0 1-4-4zM7 10c1-4 9-4 10 0M12 7V4M4 12H2M20 12h2M9.5 14v1M14.5 14v1",
  wings: "M12 9l-2-3v3C7 9 5 8 2 6c0 5 1 8 4 9 1-2 3-1 6 4 3-5 5-6 6-4 3-1 4-4 4-9-3 2-5 3-8 3V6z",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 9a3 3 0 1 0 .1 0",
  flame: "M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-3 2-4 3-6 1 1 1 2 2 2 1-3 1-6 2-9z",
  crown: "M3 19L2 7l6 5 4-8 4 8 6-5-1 12z",
  mimic: "M3 14h18v7H3zM3 14L6 4l15 4M8 14l1.5-3 2 3 2-3 2 3 2-3 1.5 3",
  generator: "M4 21V11a8 8 0 0 1 16 0v10zM12 14c2-2 4 1 2 3-3 2-7 0-6-4 0-3 3-4 5-4",
  axe: "M5 21L16 6M11 5c3-4 10 0 10 6l-5 2c0-3-2-6-5-8z",
  shield: "M12 2l8 3v6c0 6-4 9-8 11-4-2-8-5-8-11V5zM12 7v10M8 10h8",
  bow: "M5 3c10 1 15 6 16 16zM4 20L20 4M16 4h4v4",
  wand: "M4 21l9-10M17 2l1 4 4 1-4 1-1 4-1-4-4-1 4-1z",
  cross: "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  sword: "M21 3v4L11 17l-4-4L17 3zM5 11l8 8M8 16l-5 5",
  person: "M12 3a3.5 3.5 0 1 0 .1 0M5 21c0-10 14-10 14 0z",
  food: "M4 12a4 4 0 0 1 2-7h12a4 4 0 0 1 2 7v8H4zM10 10l-1 3M15 10l-1 3",
  gold: "M4 7c0-4 16-4 16 0S4 11 4 7v10c0 4 16 4 16 0V7M4 12c0 4 16 4 16 0",
  key: "M8 12a4.5 4.5 0 1 0 .1 0M11 13l9-9M16 8l3 3M19 5l2 2",
  potion: "M9 3h6M10 3v6l-5 9a2 2 0 0 0 2 3h10a2 2 0 0 0 2-3l-5-9V3M7 15h10",
  jug: "M7 3h8l-1 5c5 4 3 13-3 13S3 12 8 8zM15 6c7-1 7 8 2 9",
  chest: "M3 20V10a5 5 0 0 1 5-5h8a5 5 0 0 1 5 5v10zM3 12h18M12 10v5",
  sigil: "M12 2a10 10 0 1 0 .1 0M12 6l5 10H7z",
  amulet: "M5 2c0 5 3 8 7 9 4-1 7-4 7-9M12 11l5 5-5 6-5-6z",
  gem: "M7 4h10l5 6-10 11L2 10zM2 10h20M9 10l3 11 3-11",
  book: "M5 4h14v17H7a2 2 0 0 1-2-2zM5 17h14M9 8h6",
  cup: "M6 3h12c0 7-2 10-6 10S6 10 6 3zM12 13v7M7 21h10",
  bell: "M4 18c3-3 1-14 8-14s5 11 8 14zM10 21h4",
  stair: "M3 4h5v5h4v5h4v6h5",
  teleporter: "M12 12c2-2 4 1 2 3-3 3-8 0-7-4 1-6 10-7 13-1 3 7-5 13-12 10",
  arch: "M5 21V10a7 7 0 0 1 14 0v11",
  choke: "M4 3c7 5 7 13 0 18M20 3c-7 5-7 13 0 18",
  locked: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4M12 15v2",
  secret: "M3 5h18v14H3zM13 5l-3 5 4 3-3 6",
  hole: "M3 3h18v18H3zM12 7v10M9 12h6",
  botanicals: "M7 17C5 9 10 4 20 4c0 10-5 14-13 13M4 21l9-10",
  circle: "M12 2a10 10 0 1 0 .1 0M12 3l5.5 16L3.5 9h17L6.5 19z",
  flag: "M5 22V3h14l-3 4 3 4H5",
  heart: "M12 21C-3 11 6-2 12 8c6-10 15 3 0 13z",
  unknown: "M8 8a4 4 0 1 1 5 4c-1 1-1 2-1 3M12 19v1",
  warning: "M12 3L2 21h20zM12 10v5M12 18v.1",
  microphone: "M9 5a3 3 0 0 1 6 0v6a3 3 0 0 1-6 0zM5 11a7 7 0 0 0 14 0M12 18v4",
  speaker: "M3 9v6h4l6 5V4L7 9zM16 9c2 2 2 4 0 6M19 6c4 4 4 8 0 12",
};

export const hasIcon = (name) => Object.hasOwn(PATHS, name);

// For a map: it is centred on the origin.
export const mark = (name, size = 24) =>
  s("path", { class: "icon", d: PATHS[name], transform: `scale(${size / 24}) translate(-12 -12)` });

export const icon = (name) => s("svg", { class: "glyph", viewBox: "-12 -12 24 24", "aria-hidden": "true" }, mark(name));

// A pack's own card has no drawing, so it always borrows the same one of these.
export const borrowed = (id, names) =>
  names[[...id].reduce((sum, each) => sum + each.codePointAt(0), 0) % names.length];
