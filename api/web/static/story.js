// The story so far, in its order, with a retelling where the struck passage stood.

import { $, fill, h } from "./dom.js";
import { drawPassage } from "./passages.js";
import { _ } from "./words.js";

export class Story {
  seq = 0;
  #nodes = new Map();

  constructor(strike) {
    this.strike = strike;
  }

  // Returns what it drew.
  add(events) {
    const drawn = [];
    for (const event of events.filter((each) => each.seq > this.seq)) {
      const node = drawPassage(event);
      const replaced = event.type !== "struck" && this.#nodes.get(event.data.replaces);
      if (replaced) replaced.after(node);
      else $("#told").append(node);
      this.#nodes.set(event.seq, node);
      this.seq = event.seq;
      if (!node.hidden) drawn.push(node);
    }
    return drawn;
  }

  // A strike changes events that were sent before, wherever they quoted it.
  amend(events) {
    for (const event of events.filter((each) => this.#nodes.has(each.seq))) {
      const [old, node] = [this.#nodes.get(event.seq), drawPassage(event)];
      if (old.textContent === node.textContent + (old.querySelector(".strike")?.textContent ?? "")) continue;
      old.replaceWith(node);
      this.#nodes.set(event.seq, node);
    }
  }

  offerToStrike(seqs) {
    for (const button of document.querySelectorAll(".strike"))
      if (!seqs.includes(Number(button.value))) button.remove();
    for (const [seq, node] of seqs.map((each) => [each, this.#nodes.get(each)])) {
      if (!node || node.querySelector(".strike")) continue;
      const title = _("Take this passage out of the story, and have it told afresh. Nobody is told who asked.");
      (node.querySelector("p:last-of-type") ?? node).append(
        h(
          "button",
          { class: "strike", value: seq, title, "aria-live": "off", onclick: (event) => this.strike(event, seq) },
          _("Strike"),
        ),
      );
    }
  }

  draft({ text, restart }) {
    fill($("#draft"), (restart ? "" : $("#draft").textContent) + text);
  }
}
