// One argument of a move, as a field, from its JSON Schema.
// `read` gives undefined for one that is left out, and `fault` says what is wrong with it, if anything.

import { h } from "./dom.js";
import { drawFace } from "./pieces.js";
import { _, ngettext } from "./words.js";

const MOST_AS_CARDS = 8;

export function fieldFor(name, schema, how) {
  const field = drawField(name, schema, how);
  const missing = schema.oneOf ? _("Pick one of these first.") : _("Fill this in first.");
  return { fault: (sent) => how.required && field.read(sent) == null && missing, ...field };
}

function drawField(name, schema, { required, example, hand, picks }) {
  const box = (legend, ...inputs) =>
    h("fieldset", {}, h("legend", { class: hand && schema.oneOf ? "unseen" : "" }, legend), inputs);
  const choose = (type, choices) =>
    h(
      "div",
      { class: hand ? "hand" : "lines" },
      choices.map((choice) =>
        h(
          "label",
          { class: "card" },
          h("input", {
            type,
            name,
            value: choice.const,
            checked: type === "radio" && choices.length === 1,
          }),
          drawFace(picks.find(({ args }) => String(args[name]) === choice.const) ?? choice),
        ),
      ),
    );

  if (schema.oneOf && required && schema.oneOf.length <= MOST_AS_CARDS) {
    return { node: box(schema.title, choose("radio", schema.oneOf)), read: (sent) => sent.get(name) };
  }
  if (schema.oneOf) {
    const options = schema.oneOf.map((choice) => h("option", { value: choice.const }, choice.title));
    const menu = h(
      "select",
      { name, required },
      h("option", { value: "" }, required ? _("Choose…") : _("None")),
      options,
    );
    return { node: h("label", {}, schema.title, menu), read: (sent) => sent.get(name) || undefined };
  }
  if (schema.type === "array") {
    const { minItems: fewest, maxItems: most } = schema;
    const count = fewest === most ? most : _("{fewest} to {most}", { fewest, most });
    const read = (sent) => (required || sent.has(name) ? sent.getAll(name) : undefined);
    const fault = (sent) => {
      const n = read(sent)?.length;
      return (n < fewest || n > most) && _("Pick {count} of these. You have picked {n}.", { count, n });
    };
    return { node: box(`${schema.title} (${count})`, choose("checkbox", schema.items.oneOf)), read, fault };
  }
  if (schema.type === "boolean") {
    const node = h("label", { class: "tick" }, h("input", { type: "checkbox", name }), schema.title);
    return { node, read: (sent) => sent.has(name) || (required ? false : undefined) };
  }
  if (schema.type === "object") return spread(name, schema, box);
  if (schema.type === "integer") {
    const input = h("input", { type: "number", name, required, min: schema.minimum, max: schema.maximum });
    return {
      node: h("label", {}, schema.title, input),
      read: (sent) => (sent.get(name) ? Number(sent.get(name)) : undefined),
      fault: () => input.validationMessage,
    };
  }
  const sendOnEnter = (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.target.form.requestSubmit();
  };
  const placeholder = example?.length > 3 && _("Such as: {example}", { example });
  const area = h("textarea", {
    name,
    required,
    rows: schema.maxLength > 80 ? 3 : 1,
    maxlength: schema.maxLength,
    placeholder,
    onkeydown: sendOnEnter,
  });
  return { node: h("label", {}, schema.title, area), read: (sent) => sent.get(name).trim() || undefined };
}

function spread(name, schema, box) {
  const shares = Object.entries(schema.properties);
  const inputs = shares.map(([key, share]) =>
    h(
      "label",
      {},
      share.title,
      h("input", { type: "number", name: `${name}.${key}`, min: 0, max: share.maximum, value: 0 }),
    ),
  );
  const remaining = (n) => ngettext("{n} left", "{n} left", n);
  const left = h("output", {}, remaining(schema["x-total"]));
  const node = box(schema.title, h("div", { class: "shares" }, inputs), left);
  const count = () => {
    left.value = remaining(
      [...node.querySelectorAll("input")].reduce((rest, input) => rest - input.value, schema["x-total"]),
    );
  };
  for (const event of ["input", "change"]) node.addEventListener(event, count);
  const read = (sent) =>
    Object.fromEntries(shares.map(([key]) => [key, Number(sent.get(`${name}.${key}`))]).filter(([, points]) => points));
  const fault = (sent) => {
    const [spent, total] = [Object.values(read(sent)).reduce((sum, points) => sum + points, 0), schema["x-total"]];
    const invalid = node.querySelector("input:invalid")?.validationMessage;
    return (
      invalid || (spent !== total && _("Share out {total} in all. You have shared out {spent}.", { total, spent }))
    );
  };
  return { node, read, fault };
}
