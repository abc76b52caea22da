// The one place to type. Before a line is sent, it says how it will be taken and what it would spend.

import { once } from "./api.js";
import { $, fill, h } from "./dom.js";
import { keep, recall, tokenFor } from "./kept.js";
import { _, listed } from "./words.js";

const { table } = document.body.dataset;
const [line, KEPT] = [$("#line"), `line:${table}`];
const USUAL = line.placeholder;
const PAUSE_IN_TYPING = 350;
// Each is read exactly, in every game and language.
const MARKED = { speech: (text) => `say "${text}"`, talk: (text) => `// ${text}` };

export class Composer {
  #control = null;
  #inCompany = false;
  // What its player has said that it is, against our reading.
  #insisted = null;
  #previews = new Map();
  #timer;

  constructor({ play, say }) {
    Object.assign(this, { play, say });
    line.value = recall(KEPT) ?? "";
    line.addEventListener("input", () => {
      keep(KEPT, line.value || null);
      if (!this.text) this.#insisted = null;
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => this.describe(), this.text ? PAUSE_IN_TYPING : 0);
    });
    line.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.isComposing) return;
      event.preventDefault();
      this.send();
    });
    $("#say").addEventListener("submit", (event) => (event.preventDefault(), this.send()));
  }

  get text() {
    return line.value.replace(/\s+/g, " ").trim();
  }

  set text(words) {
    line.value = words;
    this.#insisted = null;
    line.dispatchEvent(new Event("input"));
  }

  // The form that the words could complete.
  get #form() {
    const form = this.#control?.form;
    return form?.words && (this.#control.chosen || form.isReady) ? form : null;
  }

  serve(control, inCompany = this.#inCompany) {
    if (control !== this.#control) this.#previews.clear();
    if (control?.ask.id !== this.#control?.ask.id && this.#insisted === "move") this.#insisted = null;
    [this.#control, this.#inCompany] = [control, inCompany];
    const { words, option } = control?.form ?? {};
    const example = option?.example[words];
    line.placeholder = example?.length > 3 ? _("Such as: {example}", { example }) : USUAL;
    this.describe();
  }

  async #reading(text) {
    const form = this.#form;
    if (this.#insisted || (form && this.#control.chosen))
      return { read_as: this.#insisted ?? "move", certain: true, form };
    if (!this.#previews.has(text))
      this.#previews.set(
        text,
        once(`/tables/${table}/previews`, tokenFor(table), { text }).catch(() => null),
      );
    const seen = await this.#previews.get(text);
    if (!seen) this.#previews.delete(text);
    if (!form?.fields.length) return seen;
    // The server would not know what has been picked, so its player must say what the line is.
    if (!seen) return { read_as: "unclear", certain: true, unsent: true };
    // Words that could be a deed go with what has been picked. A question never does, nor the name of another move.
    const isAnother = /^\d/.test(text) || (seen.kind ?? form.option.kind) !== form.option.kind;
    return ["move", "unclear"].includes(seen.read_as) && !isAnother ? { read_as: "move", certain: true, form } : seen;
  }

  async describe() {
    const { text } = this;
    const reading = text && (await this.#reading(text));
    if (text !== this.text) return;
    if (!reading) return fill($("#reading"));
    const { read_as: kind, form, certain } = reading;
    const names = {
      move: _("A move"),
      speech: _("Said in the story"),
      question: _("A question, for nothing"),
      talk: _("Table talk"),
      command: _("A command"),
      unclear: _("Not clear yet"),
    };
    const spends = form?.picked.length ? _("It spends “{card}”.", { card: listed(form.picked) }) : form?.option.label;
    const ways = { move: this.#form && _("Play it"), speech: _("Say it"), talk: this.#inCompany && _("Chat") };
    const insist = (way) => () => ((this.#insisted = way), this.describe(), line.focus());
    fill(
      $("#reading"),
      h(
        "p",
        { class: kind },
        h("b", {}, certain ? names[kind] : kind === "unclear" ? _("The Keeper will read it") : `${names[kind]}?`),
        " ",
        kind === "move" && form ? spends : (certain || kind !== "unclear") && reading.text,
      ),
      Object.entries(ways)
        .filter(([way, label]) => label && way !== kind && kind !== "command")
        .map(([way, label]) => h("button", { type: "button", onclick: insist(way) }, label)),
    );
  }

  // A form's own button sends it whatever the words seem to be.
  async send(form) {
    const { text } = this;
    if (!form && !text) return line.focus();
    const reading = form ? { read_as: "move", form } : this.#form || this.#insisted ? await this.#reading(text) : null;
    if (text !== this.text) return;
    if (reading?.unsent) return this.describe();
    if (reading?.read_as !== "move" || !reading.form) return this.say(MARKED[this.#insisted]?.(text) ?? text, text);
    if (reading.form.needsWords && !text) return line.focus();
    const move = reading.form.move(text);
    if (move) await this.play(move, reading.form.words && text);
  }
}
