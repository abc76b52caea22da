import { call, get, post } from "./api.js";
import { $, base, drawRows, fill, guarded, h, openDialog, showTrouble } from "./dom.js";
import { amend, keep, placeAt, recall } from "./kept.js";
import { keepUnderstood, openTable, topics, withKey } from "./opening.js";
import { _, dated, language, listed, ngettext, statuses } from "./words.js";

const MOST_TABLES = 24;

const titleOf = (game) => $(`li[data-game="${CSS.escape(game)}"] h3`)?.textContent ?? game;
const when = (moment) => dated(moment, { dateStyle: "medium", timeStyle: "short" });

// A link's secret is in its fragment, which no server sees. The key is taken out of the address at once.
function readLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.get("key")) {
    keep("key", link.get("key"));
    history.replaceState(null, "", location.pathname);
  }
  if (link.get("invitation")) offerToJoin(link.get("invitation")).catch((error) => showTrouble(error.message));
}

async function offerToJoin(code) {
  const enter = (table) => location.replace(`${base}/play/${table.game}/${table.id}`);
  const enterIfSeated = async (place) => {
    const [table] = place?.token ? await tablesOf(place.token) : [];
    if (table) enter(table);
    return table;
  };
  // A link that this browser has used may be spent, and still leads back to its seat.
  const used = Object.values(recall("tables") ?? {}).find(
    (place) => place.code === code || place.invitation?.endsWith(code),
  );
  if (await enterIfSeated(used)) return;
  const { table, spectator } = await call("POST", "/invitations/preview", { body: { code } });
  // A browser has one place at a table, and a seat is never given up for another link.
  const place = placeAt(table.id);
  if ((spectator || !place.watching) && (await enterIfSeated(place))) return;

  const name = h("input", {
    value: recall("name"),
    maxlength: 40,
    required: true,
    autofocus: true,
    autocomplete: "nickname",
  });
  const lines = h("input", { maxlength: 200, placeholder: _("spiders") });
  const about = h("textarea", { rows: 2, maxlength: 2000 });
  const join = guarded(async () => {
    if (!spectator) keep("name", name.value);
    const claim = await post("/invitations/claim", null, {
      code,
      name: name.value,
      about: about.value,
      care: { lines: topics(lines.value) },
    });
    amend("tables", table.id, { token: claim.token, code, watching: spectator });
    keepUnderstood(table.id, claim);
    enter(table);
    await new Promise(() => {});
  });
  const [host] = table.players;
  openDialog(
    titleOf(table.game),
    h(
      "p",
      {},
      spectator
        ? _("You are invited to watch {host}'s table.", { host })
        : _("You are invited to play at {host}'s table.", { host }),
    ),
    h(
      "form",
      { class: "stack", onsubmit: join },
      !spectator && h("label", {}, _("Your name"), name),
      !spectator &&
        table.status === "lobby" &&
        h("label", {}, _("Your character"), about, h("small", {}, _("Optional. In your own words."))),
      !spectator &&
        h(
          "label",
          {},
          _("Anything to leave out of the story?"),
          lines,
          h("small", {}, _("Optional. You can add more later, unseen.")),
        ),
      h("button", { class: "primary" }, spectator ? _("Watch") : _("Join the table")),
    ),
  );
}

const tablesOf = (token) =>
  get(`/tables?limit=${MOST_TABLES}`, token).then(
    (answer) => answer.tables,
    () => [],
  );

async function showTables() {
  const places = Object.values(recall("tables") ?? {}).slice(-MOST_TABLES);
  const tokens = [...places.map((place) => place.token ?? place.host), recall("key")].filter(Boolean);
  const found = new Map((await Promise.all(tokens.map(tablesOf))).flat().map((table) => [table.id, table]));
  const ended = (table) => ["over", "abandoned"].includes(table.status);
  const tables = [...found.values()].sort((a, b) => ended(a) - ended(b) || b.updated_at.localeCompare(a.updated_at));
  $("#tables").hidden = !tables.length;
  fill(
    $("#tables ul"),
    tables.map((table) =>
      h(
        "li",
        { "data-game": table.game },
        h(
          "a",
          { href: `${base}/play/${table.game}/${table.id}` },
          h("b", {}, titleOf(table.game)),
          h("span", {}, listed(table.players)),
          h("small", {}, `${statuses()[table.status]} · ${when(table.updated_at)}`),
        ),
      ),
    ),
  );
}

async function showCampaigns() {
  const { campaigns, refused } = await get("/campaigns", recall("key")).catch(() => ({ campaigns: [], refused: true }));
  // A guest has no key and no campaigns. A key that has stopped working is another matter.
  const withAnotherKey = guarded(async () => {
    await withKey((key) => get("/campaigns", key));
    await Promise.all([showCampaigns(), showTables()]);
  });
  fill(
    $("#campaigns ul"),
    refused &&
      recall("key") &&
      h("li", {}, h("button", { onclick: withAnotherKey }, _("Your key no longer works. Enter the new one"))),
    campaigns.map((campaign) =>
      h(
        "li",
        {},
        h(
          "button",
          { onclick: guarded(() => showCampaign(campaign)) },
          h("b", {}, campaign.name),
          h("small", {}, ngettext("{n} finished tale", "{n} finished tales", campaign.tales)),
        ),
      ),
    ),
  );
}

async function showCampaign({ id, name }) {
  const token = recall("campaigns")?.[id]?.token ?? recall("key");
  // With no token for it in this browser, a game can still be added to it.
  const memories = token ? (await get(`/campaigns/${id}`, token)).memories : [];
  const games = [...document.querySelectorAll("[data-play]")].map((button) => button.dataset.play);
  const remove = guarded(async () => {
    if (!confirm(_("Delete {name}, with all its games and memories?", { name }))) return;
    await call("DELETE", `/campaigns/${id}`, { token }).catch((error) => {
      if (error.code !== "games_in_play") throw error;
      if (!confirm(_("A game of {name} is still being played. Delete that too?", { name }))) throw error;
      return call("DELETE", `/campaigns/${id}?confirm=true`, { token });
    });
    amend("campaigns", id, null);
    $("#dialog").close();
    await Promise.all([showCampaigns(), showTables()]);
  });
  openDialog(
    name,
    h("h3", {}, _("Play the next game")),
    h(
      "p",
      { class: "row" },
      games.map((game) => h("a", { class: "button", href: `${base}/play/${game}?campaign=${id}` }, titleOf(game))),
    ),
    token && h("h3", {}, _("What the Keeper remembers")),
    token &&
      (memories.length
        ? drawRows(memories.map((each) => ({ label: each.name || _("An ending"), text: each.text })))
        : h("p", {}, _("Nothing, until a game ends."))),
    token && h("p", {}, h("button", { onclick: remove }, _("Delete this campaign"))),
  );
}

const alone = (wanted) => openTable({ ...wanted, language, seats: [{ name: recall("name") || _("You") }] });
const playNow = guarded((event) => alone({ game: event.currentTarget.dataset.play }));
$("#own-world").addEventListener(
  "submit",
  guarded(({ target: { elements } }) => alone({ game: elements.game.value, premise: elements.premise.value.trim() })),
);
for (const button of document.querySelectorAll("[data-play]")) {
  button.addEventListener("click", playNow);
  button.disabled = false;
}
$("#campaigns form").addEventListener(
  "submit",
  guarded(async ({ target: form }) => {
    const made = await withKey((key) => post("/campaigns", key, { name: form.elements.name.value }));
    amend("campaigns", made.id, { token: made.token });
    form.reset();
    await showCampaigns();
  }),
);
addEventListener("hashchange", readLink);
readLink();
showTables();
showCampaigns();
