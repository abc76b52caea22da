// One option as a form, from its schema. If it takes one piece of text, that comes from the table's one box.

import { h } from "./dom.js";
import { fieldFor } from "./fields.js";
import { keep, recall } from "./kept.js";

const DRAFTS = `drafts:${document.body.dataset.table}`;

export const namesOf = ({ schema }, check) => Object.keys(schema.properties).filter((n) => check(schema.properties[n]));
export const isText = (schema) => schema.type === "string" && !schema.oneOf;
export const isFlag = (schema) => schema.type === "boolean";

export class Form {
  // `omitted` are given some other way. With `send`, it has a button of its own.
  constructor(ask, option, { hand, omitted = [], send }) {
    const { properties, required } = option.schema;
    const texts = namesOf(option, isText).filter((name) => !omitted.includes(name));
    const needed = texts.filter((name) => required.includes(name));
    const [words] = [texts, needed].find((names) => names.length === 1) ?? [];
    const names = Object.keys(properties).filter((name) => name !== words && !omitted.includes(name));
    Object.assign(this, { ask, option, words, needsWords: required.includes(words) });
    this.fields = names.map((name) => {
      const field = fieldFor(name, properties[name], {
        required: required.includes(name),
        example: option.example[name],
        picks: ask.picks.filter(({ kind }) => kind === option.kind),
        hand,
      });
      return { name, ...field };
    });
    const nodes = (flags) => this.fields.filter(({ name }) => isFlag(properties[name]) === flags).map((it) => it.node);
    this.node = h(
      "form",
      { "aria-label": option.label, novalidate: true, onsubmit: (event) => (event.preventDefault(), send?.(this)) },
      nodes(false),
      nodes(true).length && h("div", { class: "ticks" }, nodes(true)),
      send && !this.needsWords && h("button", { class: "primary" }, option.label),
    );
    keepAsTyped(this.node, `${ask.id} ${option.kind}`);
  }

  get args() {
    const sent = new FormData(this.node);
    return Object.fromEntries(
      this.fields.map(({ name, read }) => [name, read(sent)]).filter(([, is]) => is !== undefined),
    );
  }

  get ticked() {
    return Object.keys(this.args).filter((name) => this.args[name] === true);
  }

  // The titles of the cards that are picked in it.
  get picked() {
    return [...this.node.querySelectorAll("[name=card]:checked ~ b")].map((each) => each.textContent);
  }

  get isReady() {
    const sent = new FormData(this.node);
    return this.fields.every(({ fault }) => !fault(sent));
  }

  // Or nothing, with what is wrong said beside its control.
  move(text) {
    const sent = new FormData(this.node);
    for (const old of this.node.querySelectorAll(".trouble")) old.remove();
    for (const { node, fault } of this.fields) {
      if (!fault(sent)) continue;
      node.before(h("p", { class: "trouble", role: "alert" }, fault(sent)));
      node.querySelector("input, select, textarea").focus();
      node.previousSibling.scrollIntoView({ block: "nearest" });
      return null;
    }
    const words = this.words && text ? { [this.words]: text } : {};
    return { ask: this.ask.id, kind: this.option.kind, args: { ...this.args, ...words } };
  }
}

function keepAsTyped(form, name) {
  const restore = () => {
    const draft = recall(DRAFTS)?.[name];
    if (!draft) return;
    for (const field of form.querySelectorAll("[name]")) {
      const values = draft.entries.filter(([each]) => each === field.name).map(([, value]) => value);
      if (["radio", "checkbox"].includes(field.type)) field.checked = values.includes(field.value);
      else if (field.value !== (values[0] ?? "")) field.value = values[0] ?? "";
      field.dispatchEvent(new Event("change", { bubbles: true }));
    }
  };
  restore();
  // Another tab may have changed it, and this one must not save over that.
  form.addEventListener("redraft", restore);
  form.addEventListener("input", () => {
    const words = [...form.querySelectorAll("textarea")]
      .map((area) => area.value)
      .join(" ")
      .trim();
    keep(DRAFTS, { ...recall(DRAFTS), [name]: { entries: [...new FormData(form)], words } });
  });
}

addEventListener("storage", () => [...document.forms].forEach((form) => form.dispatchEvent(new Event("redraft"))));

export function forgetDrafts(ask) {
  keep(
    DRAFTS,
    Object.fromEntries(Object.entries(recall(DRAFTS) ?? {}).filter(([name]) => !name.startsWith(`${ask} `))),
  );
}

// Words that were typed for an ask that has since closed, such as when a deadline passed.
export function takeStrandedWords(asks) {
  const drafts = Object.entries(recall(DRAFTS) ?? {});
  const isOpen = ([name]) => asks.some((ask) => name.startsWith(`${ask.id} `));
  keep(DRAFTS, drafts.some(isOpen) ? Object.fromEntries(drafts.filter(isOpen)) : null);
  return drafts
    .filter((draft) => !isOpen(draft))
    .map(([, draft]) => draft.words)
    .join(" ")
    .trim();
}
