// Every element is built here, from text nodes, so nobody's words are ever read as markup.

import { _ } from "./words.js";

function build(element, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, ...children);
}

export const h = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const s = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export function fill(element, ...children) {
  element.replaceChildren(
    ...children
      .flat(Infinity)
      .filter(Boolean)
      .map((child) => (child.nodeType ? child : String(child))),
  );
  return element;
}

export const $ = (selector) => document.querySelector(selector);

export const range = (length) => Array.from({ length }, (_, index) => index);

export const worded = (key) => key.charAt(0).toUpperCase() + key.slice(1).replaceAll(/[_-]/g, " ");

export function openDialog(title, ...content) {
  const dialog = $("#dialog");
  const close = h("button", { type: "button", onclick: () => dialog.close() }, _("Close"));
  const trouble = h("p", { class: "trouble", role: "alert" });
  fill(
    dialog,
    h("header", {}, h("h2", { id: "dialog-title" }, title), close),
    trouble,
    h("div", { class: "stack", tabindex: 0 }, content),
  );
  if (!dialog.open) dialog.showModal();
  (dialog.querySelector("[autofocus]") ?? close).focus();
  return dialog;
}

export function showTrouble(words = "") {
  const place = $("#dialog[open] .trouble") ?? $("#trouble");
  place.textContent = words;
  if (words) place.scrollIntoView({ block: "nearest" });
}

// Wraps a handler so that a second click does nothing while the first is in hand, and a refusal is shown.
export function guarded(work) {
  let busy = false;
  return async (event, ...more) => {
    event?.preventDefault?.();
    if (busy) return;
    busy = true;
    showTrouble();
    try {
      await work(event, ...more);
    } catch (error) {
      showTrouble(error.message);
    } finally {
      busy = false;
    }
  };
}

export function drawRows(rows) {
  return h(
    "dl",
    {},
    rows.map(({ label, text }) => h("div", {}, h("dt", {}, label), h("dd", {}, text))),
  );
}

export function download(name, content) {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

// The path that a proxy serves these pages beneath, if any.
export const base = document.body.dataset.base;
