// The controls for what a seat is asked. They come from the options alone, so a new game needs no code here.

import { drawFace } from "./board.js";
import { h } from "./dom.js";
import { fieldFor } from "./fields.js";
import { keep, recall } from "./kept.js";

const { table } = document.body.dataset;
const DRAFTS = `drafts:${table}`;

// The name of an option's one required list, if all else in it is a yes or no. One press can then play it.
function loneList({ schema }) {
  const [name, ...others] = schema.required;
  const rest = Object.entries(schema.properties).filter(([each]) => each !== name);
  return !others.length && schema.properties[name]?.oneOf && rest.every(([, each]) => each.type === "boolean")
    ? name
    : null;
}

const isBare = ({ schema }) => !Object.keys(schema.properties).length;

// Every move that one press can make, for a map to offer too.
export function choicesIn(asks, play) {
  return asks.flatMap((ask) =>
    ask.options.flatMap((option) => {
      const name = loneList(option);
      const bare = () => play({ ask: ask.id, kind: option.kind, args: {} });
      if (isBare(option)) return [{ kind: option.kind, value: option.kind, title: option.label, play: bare }];
      // By way of its form, so that whatever is ticked there counts.
      const press = (value) => () => {
        const form = [...document.forms].find((each) => each.dataset.option === `${ask.id} ${option.kind}`);
        form.requestSubmit([...form.elements].find((each) => each.type === "submit" && each.value === value));
      };
      const listed = name ? option.schema.properties[name].oneOf : [];
      return listed.map((choice) => ({
        kind: option.kind,
        value: choice.const,
        title: choice.title,
        play: press(choice.const),
      }));
    }),
  );
}

// "Jab: 1 wound" and "Jab (1 wound)", as their name and their terms.
function inTwo(title, name) {
  const terms = name && title.startsWith(name) && title.slice(name.length).match(/^: (.+)$|^ \((.+)\)$/);
  return terms ? [name, terms[1] ?? terms[2]] : null;
}

// Returns the controls, and those of the board's cards that they show.
export function drawAsks(asks, board, play) {
  const offered = [];
  // The board's card for a choice may say more than its title does.
  const face = (title) => {
    const isIts = (each) => title === each.title || inTwo(title, each.title) || each.title.startsWith(`${title}, `);
    const card = board.cards.find((each) => !offered.includes(each) && isIts(each));
    if (card) offered.push(card);
    const [name, terms] = inTwo(title, card?.title ?? title.match(/^.{3,60}?(?=: | \()/)?.[0]) ?? [
      card?.title ?? title,
      "",
    ];
    const more = card?.text ?? "";
    // Hints and typed lines name it by its key.
    const key = card && h("kbd", { "aria-hidden": "true" }, card.key);
    return [key, drawFace(name, more.includes(terms) ? more : terms.includes(more) ? terms : `${terms}; ${more}`)];
  };
  const nodes = asks.map((ask) => {
    const context = { ask, face, play, hand: !board.listed };
    const bare = ask.options.filter(isBare);
    const plain = bare.every((option) => !option.label.includes(": "));
    const buttons = h(
      "div",
      { class: plain ? "row" : "lines" },
      bare.map((option, at) =>
        h(
          "button",
          {
            class: plain ? (!at && option === ask.options[0] && ask.required ? "primary" : "") : "card",
            onclick: () => play({ ask: ask.id, kind: option.kind, args: {} }),
          },
          face(option.label),
        ),
      ),
    );
    const [first, ...others] = ask.options.filter((option) => !isBare(option));
    const leads = first === ask.options[0] && ask.required;
    const folded = (leads || !first ? others : [first, ...others]).map((option) => {
      const form = drawForm(option, context);
      return h("details", { open: form.dataset.begun }, h("summary", {}, option.label), form);
    });
    return h(
      "div",
      { class: ask.required ? "ask" : "ask optional", "data-ask": ask.id },
      h(ask.required ? "h2" : "p", { tabindex: -1 }, ask.text),
      leads && drawForm(first, context),
      bare.length && buttons,
      folded,
    );
  });
  return { nodes, offered };
}

function drawForm(option, { ask, face, play, hand }) {
  const { properties, required } = option.schema;
  const lone = loneList(option);
  const extrasLast = Object.entries(properties).sort(([, a], [, b]) => (a.type === "boolean") - (b.type === "boolean"));
  const fields = extrasLast
    .filter(([name]) => name !== lone)
    .map(([name, schema]) => [
      name,
      fieldFor(name, schema, { required: required.includes(name), example: option.example[name], face, hand }),
    ]);
  const send = (event) => {
    event.preventDefault();
    const sent = new FormData(form);
    const args = Object.fromEntries(fields.map(([name, field]) => [name, field.read(sent)]));
    play({ ask: ask.id, kind: option.kind, args: lone ? { ...args, [lone]: event.submitter.value } : args });
  };
  const choices =
    lone &&
    h(
      "div",
      { class: hand ? "hand" : "lines" },
      properties[lone].oneOf.map((choice) => h("button", { class: "card", value: choice.const }, face(choice.title))),
    );
  const form = h(
    "form",
    { class: "stack", "aria-label": option.label, "data-option": `${ask.id} ${option.kind}`, onsubmit: send },
    choices,
    fields.map(([, field]) => field.node),
    !lone && h("p", {}, h("button", { class: "primary" }, option.label)),
  );
  keepAsTyped(form, form.dataset.option);
  return form;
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
    form.dataset.begun = "yes";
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

export function forgetDraft({ ask, kind }) {
  const { [`${ask} ${kind}`]: _sent, ...rest } = recall(DRAFTS) ?? {};
  keep(DRAFTS, rest);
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
