import { call, get, newKey, post } from "./api.js";
import { $, base, fill, guarded, h, openDialog, showTrouble } from "./dom.js";
import { amend, keep, placeAt, recall } from "./kept.js";
import { keepUnderstood, openTable, topics, withKey } from "./opening.js";
import { _, dated, language, listed, ngettext, statuses } from "./words.js";

const MOST_TABLES = 24;
const IS_THIS_YOU = _(
  "Is this you? Then press Table, and Use another device, where you are playing; or ask the host for a new link.",
);

const titleOf = (game) => $(`li[data-game="${CSS.escape(game)}"] h3`)?.textContent ?? game;
const when = (moment) => dated(moment, { dateStyle: "medium", timeStyle: "short" });

// A link's secret is in its fragment, which no server sees. The key is taken out of the address at once.
function readLink() {
  const link = new URLSearchParams(location.hash.slice(1));
  if (link.get("key")) {
    keep("key", link.get("key"));
    history.replaceState(null, "", location.pathname);
  }
  if (link.get("invitation"))
    offerToJoin(link.get("invitation")).catch((error) =>
      showTrouble(error.code === "no_open_seat" ? `${error.message} ${IS_THIS_YOU}` : error.message),
    );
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
  const { table, spectator, seated } = await call("POST", "/invitations/preview", { body: { code } });
  // A browser has one place at a table, and a seat is never given up for another link.
  const place = placeAt(table.id);
  if ((spectator || !place.watching) && (await enterIfSeated(place))) return;

  const name = h("input", {
    value: recall("name"),
    maxlength: 40,
    pattern: ".*\\S.*",
    title: _("Your name"),
    required: true,
    autofocus: true,
    autocomplete: "nickname",
  });
  const lines = h("input", { maxlength: 200, placeholder: _("spiders") });
  const about = h("textarea", { rows: 2, maxlength: 2000 });
  const join = guarded(async () => {
    const same = seated.find((each) => !each.localeCompare(name.value.trim(), language, { sensitivity: "base" }));
    if (same && !spectator) throw new Error(`${_("{name} is at this table already.", { name: same })} ${IS_THIS_YOU}`);
    if (!spectator) keep("name", name.value);
    const claim = await post("/invitations/claim", null, {
      code,
      name: name.value,
      about: about.value,
      care: { lines: topics(lines.value) },
    });
    amend("tables", table.id, { token: claim.token, code, watching: spectator });
    if (claim.member_token) amend("campaigns", table.campaign, { member: claim.member_token });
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
    !spectator && h("p", { class: "quiet" }, _("At the table: {names}.", { names: listed(seated) }), " ", IS_THIS_YOU),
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

const memberTokens = () => Object.values(recall("campaigns") ?? {}).flatMap(({ member }) => member ?? []);

async function showTables() {
  const places = Object.values(recall("tables") ?? {}).slice(-MOST_TABLES);
  const tokens = [...places.map((place) => place.token ?? place.host), ...memberTokens(), recall("key")].filter(
    Boolean,
  );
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
          { href: `${base}/play/${table.game}/${table.id}${table.campaign ? `?campaign=${table.campaign}` : ""}` },
          h("b", {}, titleOf(table.game)),
          h("span", {}, listed(table.players)),
          h("small", {}, `${statuses()[table.status]} · ${when(table.updated_at)}`),
        ),
      ),
    ),
  );
}

async function showCampaigns() {
  const listing = (token) => get("/campaigns", token).catch(() => ({ campaigns: [], refused: true }));
  const lists = await Promise.all([recall("key"), ...memberTokens()].map(listing));
  const [{ refused }] = lists;
  const campaigns = [...new Map(lists.flatMap((list) => list.campaigns.map((each) => [each.id, each]))).values()];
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
          "a",
          { href: `${base}/campaigns/${campaign.id}` },
          h("b", {}, campaign.name),
          h("small", {}, ngettext("{n} finished tale", "{n} finished tales", campaign.tales)),
        ),
      ),
    ),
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
function enterCampaign({ id, token }) {
  amend("campaigns", id, { token });
  location.assign(`${base}/campaigns/${id}`);
}
$("#campaigns form").addEventListener(
  "submit",
  guarded(async ({ target: { elements } }) =>
    enterCampaign(await withKey((key) => post("/campaigns", key, { name: elements.name.value }))),
  ),
);
$("#campaign-file").addEventListener(
  "change",
  guarded(async ({ target: { files } }) => {
    const body = await new Response(files[0])
      .json()
      .catch(() => Promise.reject(new Error(_("{file} could not be read.", { file: files[0].name }))));
    enterCampaign(
      await withKey((token) => call("POST", "/campaigns/import", { token, body, key: newKey(), patience: 600_000 })),
    );
  }),
);
addEventListener("hashchange", readLink);
readLink();
showTables();
showCampaigns();
