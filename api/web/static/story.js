// The story so far, in its order, with a retelling where the struck passage stood.

import { $, fill, h } from "./dom.js";
import { drawPassage } from "./passages.js";
import { _ } from "./words.js";

// How the table was set up. It is a tap away, so that a game opens on its story.
const SETTING_OUT = ["opened", "modules", "provenance"];

export class Story {
  seq = 0;
  events = [];
  #nodes = new Map();
  #retellable = null;
  #picked = null;

  constructor(strike) {
    this.strike = strike;
    // A button on every passage would bury the story, so an earlier one gets its own when it is tapped.
    $("#told").addEventListener("click", ({ target }) => {
      const passage = target.closest(".scene, .problem, .story, .speech");
      if (!passage || !this.#retellable || target.closest("button")) return;
      [this.#picked] = [...this.#nodes].find(([, node]) => node === passage) ?? [];
      this.offerToStrike(this.#retellable);
    });
  }

  // Returns what it drew.
  add(events) {
    const drawn = [];
    for (const event of events.filter((each) => each.seq > this.seq)) {
      const node = drawPassage(event);
      const replaced = event.type !== "struck" && this.#nodes.get(event.data.replaces);
      if (replaced) replaced.after(node);
      else if (event.type === "talk") addChatter(node, event.text);
      else $(SETTING_OUT.includes(event.type) ? "#set-out" : "#told").append(node);
      this.#nodes.set(event.seq, node);
      this.events.push(event);
      this.seq = event.seq;
      if (!node.hidden && node.parentNode === $("#told")) drawn.push(node);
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
      this.events = this.events.map((each) => (each.seq === event.seq ? event : each));
    }
    const latest = this.events.findLast((event) => event.type === "talk");
    if (latest) sumUpChatter(latest.text);
  }

  // With null, for a spectator, nothing can be struck.
  offerToStrike(retellable) {
    this.#retellable = retellable;
    const seqs = [...(retellable ?? []), this.#picked];
    for (const button of document.querySelectorAll(".strike"))
      if (!seqs.includes(Number(button.value))) button.remove();
    for (const [seq, node] of seqs.map((each) => [each, this.#nodes.get(each)])) {
      if (!node || node.querySelector(".strike")) continue;
      const title = retellable.includes(seq)
        ? _("Take this passage out of the story, and have it told afresh. Nobody is told who asked.")
        : _("Take this passage out of the story. Nobody is told who asked.");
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

const sumUpChatter = (text) => fill($("#chatter summary"), text.replace("\n", ": "));

function addChatter(node, text) {
  const log = $("#chatter div");
  $("#chatter").hidden = false;
  sumUpChatter(text);
  log.append(node);
  log.scrollTop = log.scrollHeight;
}
