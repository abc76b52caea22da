// Make the types first: npx openapi-typescript http://127.0.0.1:8000/openapi.json -o tablekeeper.ts
import type { components } from "./tablekeeper";

type Schemas = components["schemas"];

export function standing(table: Schemas["TableState"]): string {
  // A view has no board, and no data, until play begins.
  if (table.game === "dark-amulet" && table.view.board) {
    return `Your hand: ${table.view.data.hand.map((card) => card.title).join(", ")}`;
  }
  if (table.game === "antiquarian" && table.view.board) {
    return `The rivals' clock is at ${table.view.data.opponents.rivals.clock.toFixed()}`;
  }
  return table.view.text;
}

export function shown(frame: Schemas["StreamFrame"]): string {
  if ("version" in frame) return "";
  if ("restart" in frame || frame.redacted) return frame.text;
  if (frame.game === "dark-amulet" && frame.type === "test") return `🎲 ${frame.data.dice.total.toFixed()}`;
  if (frame.type === "talk") return `${frame.data.seat.toUpperCase()}: ${frame.data.text}`;
  return frame.text;
}
