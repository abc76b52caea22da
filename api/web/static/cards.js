// Draws a pack's document as forms, from its game's schema. A part is drawn only once it is opened.

import { fill, h, worded } from "./dom.js";
import { _ } from "./words.js";

const NAMING = ["name", "title", "text", "do"];
const isHolder = (value) => typeof value === "object" && value !== null;

export class Cards {
  #open = new Set();
  #faults = [];

  constructor(place, document, schema, changed) {
    Object.assign(this, { place, document, schema, changed });
  }

  draw() {
    fill(this.place, this.#fields(this.document, this.schema.properties.pack, ""));
    this.mark(this.#faults);
  }

  // Each fault goes beside the nearest thing to it that is drawn.
  mark(faults) {
    this.#faults = faults;
    const lists = [...this.place.querySelectorAll(".faults")];
    const isAt = (fault, path) => `${fault.path}.`.startsWith(`${path}.`);
    for (const list of lists) {
      const { path } = list.dataset;
      const own = faults.filter((fault) => lists.findLast((each) => isAt(fault, each.dataset.path)) === list);
      fill(
        list,
        own.map(({ cause, fix }) => h("li", {}, `${cause.replace(/^\S+: /, "")}. ${fix}`)),
      );
      list.parentNode.querySelector(":scope > label > *")?.setAttribute("aria-invalid", own.length > 0);
      const holder = list.parentNode.parentNode;
      if (holder.tagName === "DETAILS")
        holder.classList.toggle(
          "faulty",
          faults.some((fault) => isAt(fault, path)),
        );
    }
  }

  show(path) {
    const steps = path.split(".");
    for (const at of steps.keys()) this.#open.add(steps.slice(0, at + 1).join("."));
    this.draw();
    const list = [...this.place.querySelectorAll(".faults")].findLast(({ dataset }) =>
      `${path}.`.startsWith(`${dataset.path}.`),
    );
    (list?.closest(".field")?.querySelector("label > *") ?? list?.closest("details").firstChild)?.focus();
  }

  #resolved(schema = {}) {
    const inner = schema.$ref
      ? this.schema.definitions[schema.$ref.split("/").pop()]
      : (schema.anyOf ?? schema.allOf)?.[0];
    return inner ? this.#resolved(inner) : schema;
  }

  #blank(schema) {
    const { type, properties = {} } = this.#resolved(schema);
    const naming = NAMING.find((name) => name in properties);
    return type === "array" ? [] : !type?.includes("object") ? "" : naming ? { [naming]: "" } : {};
  }

  #restructured(focused) {
    this.changed();
    if (focused) this.show(focused);
    else this.draw();
  }

  #fields(holder, schema, path) {
    const { properties = {}, additionalProperties: others, items } = this.#resolved(schema);
    const within = (key) => (path ? `${path}.${key}` : String(key));
    const add = (key, its) => {
      const naming = Object.keys((holder[key] = this.#blank(its)))[0];
      this.#restructured(naming ? `${within(key)}.${naming}` : within(key));
    };
    if (Array.isArray(holder))
      return [
        holder.map((_value, at) => this.#entry(holder, at, items, within(at))),
        h("button", { type: "button", class: "adding", onclick: () => add(holder.length, items) }, _("Add one")),
      ];
    const absent = Object.keys(properties).filter((key) => !(key in holder) && key !== "encoding");
    const byName = ({ target }) =>
      target.value && !(target.value in holder) && add(target.value, properties[target.value] ?? others);
    const offered = ["", ...absent].map((key) => h("option", { value: key }, key ? worded(key) : _("Add…")));
    return [
      Object.keys(holder)
        .filter((key) => path || key !== "game")
        .map((key) => this.#entry(holder, key, properties[key] ?? (others || {}), within(key))),
      absent.length && h("select", { class: "adding", "aria-label": _("Add…"), onchange: byName }, offered),
      others && h("input", { class: "adding", "aria-label": _("Add…"), placeholder: _("Add…"), onchange: byName }),
    ];
  }

  #entry(holder, key, schema, path) {
    const [inAList, { enum: choices, properties = {} }] = [Array.isArray(holder), this.#resolved(schema)];
    const naming = NAMING.find((name) => name in properties);
    // A card may have been written as its title alone.
    if (naming && !isHolder(holder[key])) holder[key] = { [naming]: holder[key] };
    const label = inAList ? String(key + 1) : worded(key);
    const faults = h("ul", { class: "faults", "data-path": path });
    const remove = () => {
      if (isHolder(holder[key]) && !confirm(_("Remove this, and all that is in it?"))) return;
      if (inAList) holder.splice(key, 1);
      else delete holder[key];
      this.#restructured();
    };
    if (!isHolder(holder[key])) {
      const options = ["", ...(choices ?? []).filter((each) => typeof each === "string")];
      const control = choices
        ? h(
            "select",
            {},
            options.map((each) => h("option", {}, each)),
          )
        : h("textarea", { rows: 1 });
      control.value = { true: "yes", false: "no" }[choices && holder[key]] ?? holder[key] ?? "";
      control.addEventListener("input", () => ((holder[key] = control.value), this.changed()));
      const cross = h(
        "button",
        { type: "button", "aria-label": _("Remove {name}", { name: label }), onclick: remove },
        "×",
      );
      return h("div", { class: "field" }, h("label", {}, label, control), cross, faults);
    }
    const moveUp = () => (holder.splice(key - 1, 0, ...holder.splice(key, 1)), this.#restructured());
    const inside = () => [
      this.#fields(holder[key], schema, path),
      h(
        "p",
        { class: "row" },
        inAList && key > 0 && h("button", { type: "button", onclick: moveUp }, _("Move up")),
        h("button", { type: "button", onclick: remove }, _("Remove")),
      ),
    ];
    const title = Array.isArray(holder[key]) ? `${label} (${holder[key].length})` : label;
    const named = inAList && naming && holder[key][naming];
    const body = h("div", { class: "stack" }, faults, this.#open.has(path) && inside());
    const toggled = ({ target }) => {
      if (target.open === this.#open.has(path)) return;
      this.#open[target.open ? "add" : "delete"](path);
      fill(body, faults, target.open && inside());
      this.mark(this.#faults);
    };
    return h(
      "details",
      { open: this.#open.has(path), ontoggle: toggled },
      h("summary", {}, named ? `${title}. ${named}` : title),
      body,
    );
  }
}
