import { call, get } from "./api.js";
import { $, download, fill, guarded, h } from "./dom.js";
import { keep, recall } from "./kept.js";
import { _, dated, language, listed, statuses } from "./words.js";

const HOUSE = "house";
const PAGE = 50;
// A small model on a slow machine can take minutes over a turn, and a large backup as long.
const PATIENCE = 600_000;

const form = $("#connect");
const { provider, address, key, model } = form.elements;
const titles = JSON.parse($("main").dataset.titles);
let keeper;

const dollars = (cost) => cost.toLocaleString(language, { style: "currency", currency: "USD" });
const day = (moment) => dated(moment, { dateStyle: "medium" });

// Not `post`, which would keep the provider's key in this browser until it was answered.
function send(path) {
  const body = { provider: provider.value, model: model.value, address: address.value || null, key: key.value || null };
  return call("POST", `/operator/keeper${path}`, { token: recall("key"), body, patience: PATIENCE });
}

function drawTable(caption, headings, rows, kind = "") {
  if (!rows.length) return null;
  const row = (cell, texts) => h("tr", {}, ...texts.map((text) => h(cell, {}, text)));
  const body = h("tbody", {}, ...rows.map((texts) => row("td", texts)));
  const table = h("table", { class: kind }, h("caption", {}, caption), h("thead", {}, row("th", headings)), body);
  return h("div", { class: "wide", tabindex: 0, role: "region", "aria-label": caption }, table);
}

function showKeeper(now) {
  keeper = now;
  $("#keeper-title").textContent = now.model ? _("The Keeper is {model}", now) : _("The house Keeper plays");
  const notes = [
    now.about,
    now.ruling_model && _("{ruling_model} reads lines and rules on them.", now),
    now.fallback_model && _("{fallback_model} stands in when a provider fails.", now),
    now.named_in_the_settings && _("The settings name a Keeper, which comes back when the server is next started."),
  ];
  fill($("#keeper"), ...notes.map((note) => note && h("p", {}, note)));
  const choices = [...now.providers, { id: HOUSE, title: _("No model: the house Keeper") }];
  fill(provider, ...choices.map(({ id, title }) => h("option", { value: id }, title)));
  provider.value = now.connected?.provider ?? choices[0].id;
  fitToTheProvider();
}

function fitToTheProvider() {
  const chosen = keeper.providers.find(({ id }) => id === provider.value);
  const saved = keeper.connected?.provider === provider.value ? keeper.connected : null;
  const isUsual = chosen?.address?.includes("127.0.0.1");
  address.value = saved?.address ?? (isUsual ? chosen.address : "");
  address.placeholder = chosen?.address ?? "";
  model.value = saved?.model ?? "";
  model.placeholder = chosen?.example ?? "";
  key.value = "";
  address.parentNode.hidden = !(address.required = Boolean(chosen?.address)) && !address.value;
  model.parentNode.hidden = !(model.required = Boolean(chosen));
  key.parentNode.hidden = !chosen?.takes_a_key;
  sayWhichKey();
  fill($("#served"));
}

function sayWhichKey() {
  const saved = keeper.connected;
  const kept = saved?.has_a_key && saved.provider === provider.value && (saved.address ?? "") === address.value;
  $("#about-the-key").textContent = kept
    ? _("One is stored. Leave this empty to keep it.")
    : _("It stays on the server, and is never shown again. A server of your own may need none.");
}

async function offerItsModels() {
  const { models } = address.value ? await send("/models").catch(() => ({ models: [] })) : { models: [] };
  fill($("#served"), ...models.map((value) => h("option", { value })));
}

async function test() {
  fill($("#tested"), h("p", {}, _("Playing a turn with it…")));
  const { works, found, fix, passage } = await send("/test").finally(() => fill($("#tested")));
  const verdict = h("p", { class: works ? "works" : "fails" }, found);
  fill($("#tested"), verdict, fix && h("p", {}, fix), passage && h("blockquote", {}, passage));
  await showSpending();
}

async function save() {
  showKeeper(await send(""));
  fill($("#tested"), h("p", { class: "works" }, _("Saved. Every table has this Keeper from its next move.")));
}

async function showSpending() {
  const usage = await get("/usage", recall("key"));
  const figures = ({ name, calls, prompt_tokens, answer_tokens, cost }) => [
    name || _("Tests of a model"),
    ...[calls, prompt_tokens + answer_tokens].map((count) => count.toLocaleString(language)),
    dollars(cost),
  ];
  const by = (caption, heading, rows) =>
    drawTable(caption, [heading, _("Calls"), _("Tokens"), _("Cost")], rows.slice(0, PAGE).map(figures), "figures");
  const month = _("{spent} this month, of a cap of {cap}.", {
    spent: dollars(usage.this_month),
    cap: dollars(usage.monthly_cap),
  });
  fill(
    $("#spending"),
    h("label", {}, month, h("meter", { value: usage.this_month, max: usage.monthly_cap })),
    h("p", { class: "quiet" }, _("At the cap, the house Keeper plays. TABLEKEEPER_MONTHLY_COST_BUDGET sets it.")),
    by(_("By month"), _("Month"), usage.months),
    by(_("By model"), _("Model"), usage.models),
    by(_("The dearest tables"), _("Table"), usage.tables),
  );
}

async function showHoldings(earlier = { tables: [], campaigns: [] }, offset = 0) {
  const more = await get(`/operator/holdings?limit=${PAGE}&offset=${offset}`, recall("key"));
  const [tables, campaigns] = ["tables", "campaigns"].map((kind) => [...earlier[kind], ...more[kind]]);
  const standing = ({ status, waiting_for_names: names }) =>
    names.length ? _("Waiting for {names}", { names: listed(names) }) : statuses()[status];
  const tableRows = tables.map((each) => [
    each.id,
    titles[each.game] ?? each.game,
    each.players.join(", "),
    standing(each),
    day(each.updated_at),
  ]);
  const campaignRows = campaigns.map((each) => [each.id, each.name, String(each.tales), day(each.created_at)]);
  const showMore = guarded(() => showHoldings({ tables, campaigns }, offset + PAGE));
  fill(
    $("#holdings"),
    !tables.length && !campaigns.length && h("p", {}, _("Nobody has played yet.")),
    drawTable(_("Tables"), [_("Table"), _("Game"), _("Players"), _("Now"), _("Last played")], tableRows),
    drawTable(_("Campaigns"), [_("Campaign"), _("Name"), _("Finished tales"), _("Started")], campaignRows),
    [more.tables, more.campaigns].some(({ length }) => length === PAGE) &&
      h("p", {}, h("button", { onclick: showMore }, _("Show more"))),
  );
}

async function enter() {
  try {
    showKeeper(await get("/operator/keeper", recall("key")));
  } catch (error) {
    if (![401, 403].includes(error.status)) throw error;
    $("#unlock").hidden = false;
    if (recall("key")) throw error;
    return;
  }
  $("#unlock").hidden = true;
  for (const section of document.querySelectorAll("section")) section.hidden = false;
  await Promise.all([showSpending(), showHoldings()]);
}

const useKey = guarded(({ target }) => {
  keep("key", target.elements.key.value.trim().replace(/.*#key=/, ""));
  return enter();
});
const backUp = guarded(async () => {
  const wanted = { token: recall("key"), accept: "application/vnd.sqlite3", patience: PATIENCE };
  download(`tablekeeper-${new Date().toISOString().slice(0, 10)}.db`, await call("GET", "/operator/backup", wanted));
});
$("#unlock").addEventListener("submit", useKey);
$("#backup").addEventListener("click", backUp);
provider.addEventListener("change", fitToTheProvider);
address.addEventListener("input", sayWhichKey);
model.addEventListener("focus", offerItsModels);
form.addEventListener(
  "submit",
  guarded(({ submitter }) => (submitter?.value === "save" ? save() : test())),
);
guarded(enter)();
