// The controls for what a seat is asked. They come from the options alone, so a new game needs no code here.

import { $, fill, h } from "./dom.js";
import { Form, isFlag, isText, namesOf } from "./forms.js";
import { drawChoice } from "./pieces.js";
import { drawStakes, forecastFor } from "./stakes.js";
import { _ } from "./words.js";

// It can be played with one press, though it may take words too.
const isBare = (option) => !option.schema.required.length && !namesOf(option, (each) => !isText(each)).length;

// The name of an option's one required list, if all else in it is a yes or no.
function loneList(option) {
  const [name, ...others] = namesOf(option, (each) => !isFlag(each));
  return !others.length && option.schema.required.includes(name) && option.schema.properties[name].oneOf ? name : null;
}

const valueOf = (pick) => String(Object.values(pick.args)[0] ?? pick.kind);
const isAlike = (one) => (other) => one.kind === other.kind && valueOf(one) === valueOf(other);

// Every move that one press can make.
function picksIn(ask) {
  const optionOf = (pick) => ask.options.find((option) => option.kind === pick.kind);
  const given = ask.picks.filter((pick) => !namesOf(optionOf(pick), (each) => each.type === "array").length);
  const others = ask.options.flatMap((option) => {
    const [{ kind, label, schema }, name] = [option, loneList(option)];
    if (isBare(option)) return [{ kind, args: {}, title: label }];
    return name
      ? schema.properties[name].oneOf.map((it) => ({ kind, args: { [name]: it.const }, title: it.title }))
      : [];
  });
  return [...given, ...others.filter((pick) => !given.some(isAlike(pick)))];
}

export class Control {
  node;
  form = null;
  // Its player has asked for this form, so their words are meant for it.
  chosen = false;

  // `changed` is told of each tick, and of each other form.
  constructor(ask, { hand, play, submit, changed }) {
    Object.assign(this, { ask, hand, play, submit, changed, picks: picksIn(ask) });
    this.heading = h(ask.required ? "h2" : "p", { tabindex: -1 });
    [this.stakes, this.cards, this.rest] = [h("div", { class: "stakes", "aria-live": "polite" }), h("div"), h("div")];
    const attributes = { class: ask.required ? "ask" : "ask optional", "data-ask": ask.id };
    this.node = h("div", attributes, this.heading, this.cards, this.rest);
    this.node.addEventListener("change", () => (this.#drawTerms(), changed(this)));
    this.show();
  }

  get #forecast() {
    return forecastFor(this.ask, (this.form?.option ?? this.ask.options[0]).kind, this.form?.ticked ?? []);
  }

  get choices() {
    const [forecast, args] = [this.#forecast, this.listing && this.form?.args];
    return this.picks.map((pick) => {
      const ticks = pick.kind === this.form?.option.kind && args ? args : {};
      const worded = forecast?.picks.find(isAlike(pick));
      const move = { ask: this.ask.id, kind: pick.kind, args: { ...ticks, ...pick.args } };
      return { ...pick, ...worded, key: pick.key, value: valueOf(pick), play: () => this.#press(move) };
    });
  }

  #press(move) {
    const option = this.ask.options.find(({ kind }) => kind === move.kind);
    const mayTakeWords = isBare(option) && namesOf(option, isText).length && $("#line").value.trim();
    return mayTakeWords && !this.chosen ? this.#choose(option) : this.play(move);
  }

  #choose(option) {
    this.show(option);
    this.changed(this);
    (this.form?.needsWords && !this.form.fields.length ? $("#line") : this.heading).focus();
  }

  // With no option, it shows the numbered choices, or else the first option.
  show(wanted) {
    const { ask, picks } = this;
    const [first] = ask.options;
    const listed = picks.filter((pick) => pick.key && (pick.text || Object.keys(pick.args).length));
    const option = wanted ?? (ask.required && !isBare(first) ? first : null);
    const ofItsKind = (pick) => pick.kind === option?.kind;
    this.chosen = Boolean(wanted);
    this.listing = option && (loneList(option) || (!wanted && listed.some(ofItsKind)));
    this.shown =
      wanted || (this.listing && !listed.some(ofItsKind)) ? (this.listing ? picks.filter(ofItsKind) : []) : listed;
    // A flag that a choice sets needs no tick.
    const isSet = (name) => this.shown.some((pick) => name in pick.args) || !isFlag(option.schema.properties[name]);
    const omitted = this.listing ? Object.keys(option.schema.properties).filter(isSet) : [];
    const isPutOff = option && !wanted && !this.listing && listed.length;
    this.form =
      option && !isPutOff
        ? new Form(ask, option, { hand: this.hand, omitted, send: !this.listing && this.submit })
        : null;
    fill(this.rest, this.form?.node, this.stakes, this.#drawOthers(wanted));
    this.#drawTerms();
  }

  #drawOthers(wanted) {
    const button = (label, onclick, primary) => h("button", { class: primary ? "primary" : "", onclick }, label);
    if (wanted)
      return h(
        "p",
        { class: "row" },
        button(_("Back"), () => this.#choose()),
      );
    const isShown = (pick) => this.shown.includes(pick);
    const others = this.ask.options.flatMap((option, at) => {
      const own = this.picks.filter((pick) => pick.kind === option.kind);
      const offered = option.schema.properties[loneList(option)]?.oneOf.map((it) => it.const);
      const isWhole = offered
        ? offered.every((value) => own.some((pick) => isShown(pick) && valueOf(pick) === value))
        : own.some(isShown);
      if (isWhole || (option === this.form?.option && !this.listing)) return [];
      const move = { ask: this.ask.id, kind: option.kind, args: {} };
      if (isBare(option)) return button(option.label, () => this.#press(move), !at && this.ask.required);
      return button(own.some(isShown) ? _("More choices") : option.label, () => this.#choose(option));
    });
    return others.length && h("p", { class: "row" }, others);
  }

  #drawTerms() {
    const [forecast, { choices }] = [this.#forecast, this];
    fill(this.heading, forecast?.question || (this.chosen ? this.form.option.label : this.ask.text));
    fill(this.stakes, forecast && drawStakes(forecast));
    this.cards.className = "lead lines";
    fill(
      this.cards,
      this.shown.map((pick) => drawChoice(choices[this.picks.indexOf(pick)])),
    );
  }
}
