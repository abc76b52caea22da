// What can be looked up: the rules, the sheets, the recap, the ledger and the tale.

import { call, get, post } from "./api.js";
import { download, drawRows, guarded, h, openDialog, worded } from "./dom.js";
import { keep, recall, tokenFor } from "./kept.js";
import { _ } from "./words.js";

const { table, game } = document.body.dataset;
const path = `/tables/${table}`;

export async function downloadTale() {
  download(
    `${game}-${table}.html`,
    await call("GET", `${path}/story`, { token: tokenFor(table), accept: "text/html" }),
  );
}

export async function openReference(name, state) {
  if (name === "ledger") return openLedger(state);
  if (state.status === "lobby" && name !== "rules")
    return openDialog(_("Not yet"), h("p", {}, _("The game has not begun.")));
  const sheet = await get(`${path}/sheets/${name}`, tokenFor(table));
  return openDialog(sheet.title, drawRows(sheet.rows));
}

// A fact's number is for a ruling to cite.
const unnumbered = ({ label, text }) => ({ label: worded(label.replace(/^\d+ /, "")), text });

async function openLedger(state) {
  const { facts, ledger } = await get(`${path}/facts`, tokenFor(table));
  const entries = ledger.map((entry) => ({
    label: entry.status === "gone" ? _("{name} (gone)", entry) : entry.name,
    text: entry.text,
  }));
  const draft = `correction:${table}`;
  const field = h("input", {
    required: true,
    maxlength: 240,
    placeholder: _("The lantern is not lost"),
    value: recall(draft),
    oninput: () => keep(draft, field.value),
  });
  const correct = guarded(async () => {
    await post(`${path}/facts`, tokenFor(table), { text: field.value });
    keep(draft, null);
    await openLedger(state);
  });
  openDialog(
    _("The ledger"),
    entries.length ? drawRows(entries) : h("p", {}, _("The story has established nobody and nothing yet.")),
    state.you &&
      h(
        "form",
        { class: "stack", onsubmit: correct },
        h("label", {}, _("Has the Keeper got something wrong?"), field),
        h("p", {}, h("button", {}, _("Correct it"))),
      ),
    facts.length && [h("h3", {}, _("Facts")), drawRows(facts.map(unnumbered))],
  );
}
