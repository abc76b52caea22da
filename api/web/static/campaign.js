// A campaign's page: its season, tables, chronicle, threads, heroes, cast and notes.

import { call, get, post } from "./api.js";
import { $, base, fill, guarded, h, openDialog, showTrouble } from "./dom.js";
import { drawInvitation } from "./invitations.js";
import { amend, recall } from "./kept.js";
import { offerNotices } from "./notices.js";
import { drawSettings, edit } from "./organising.js";
import { _, listed, ngettext, statuses } from "./words.js";

const id = $("main").dataset.campaign;
const path = `/campaigns/${id}`;

// A link's secret is taken out of the address at once.
const linked = new URLSearchParams(location.hash.slice(1)).get("member");
if (linked) {
  amend("campaigns", id, { member: linked });
  history.replaceState(null, "", location.pathname);
}

// The organiser's token, and this browser's own as a member. One person may hold both.
let organiser, member, you;

const kinds = () => ({
  debt: _("A debt"),
  promise: _("A promise"),
  grudge: _("A grudge"),
  spared: _("A spared foe"),
  keepsake: _("Keepsake"),
  scar: _("Scar"),
  bond: _("Bond"),
  note: _("Note"),
  secret: _("For the Keeper alone"),
});
const changing = (work) => guarded(async (event) => (await work(event), draw()));
const button = (label, work) => h("button", { type: "button", onclick: changing(work) }, label);
const section = (title, ...content) => h("section", {}, h("h2", {}, title), content);
const entries = (items, otherwise) =>
  items.length
    ? h(
        "ul",
        { class: "entries" },
        items.map((each) => h("li", {}, each)),
      )
    : h("p", { class: "quiet" }, otherwise);

function entry(kept, label = [kinds()[kept.kind], kept.name].filter(Boolean).join(": ")) {
  const opened = () => edit(`${path}/memories/${kept.id}`, organiser, kept, label, draw);
  return h(
    "div",
    { class: "entry" },
    h("p", {}, h("b", {}, `${label}. `), kept.text),
    organiser &&
      h("button", { type: "button", "aria-label": _("Edit: {name}", { name: label }), onclick: opened }, _("Edit")),
  );
}

function drawSeason({ number, game, length, adversary, about, clock, size, standing, heading, earlier }) {
  const standings = { ahead: _("You are ahead."), even: _("It could go either way."), behind: _("You are behind.") };
  const endings = { triumph: _("a triumph"), costly: _("dearly won"), escape: _("an escape"), defeat: _("a defeat") };
  const stands = _("The clock stands at {clock} of {size}.", { clock, size });
  return section(
    adversary ?? _("A new season"),
    h("p", { class: "quiet" }, _("Season {number}, game {game} of {length}", { number, game, length })),
    adversary && [
      h("p", { class: "pitch" }, about),
      h("progress", { value: clock, max: size, "aria-label": stands }),
      h("p", {}, `${stands} ${standings[standing]}`),
    ],
    heading && h("p", {}, h("b", {}, _("Next time: {heading}.", { heading }))),
    earlier.map((each) => h("p", { class: "quiet" }, `${each.adversary}: ${endings[each.ending]}.`)),
  );
}

function drawTable(table, waiting) {
  const title = $(`#next [data-game="${CSS.escape(table.game)}"]`)?.textContent ?? table.game;
  const others =
    table.waiting_for_names.length && _("Waiting for {names}.", { names: listed(table.waiting_for_names) });
  return h(
    "li",
    { "data-game": table.game },
    h(
      "a",
      { href: `${base}/play/${table.game}/${table.id}?campaign=${id}` },
      h("b", {}, waiting.includes(table.id) ? `${_("Your turn")} · ${title}` : title),
      h("span", {}, listed(table.players)),
      h("small", {}, others || statuses()[table.status]),
    ),
  );
}

async function makeLink(each) {
  if (each.has_a_link && !confirm(_("{name} will need the new link to go on playing. Make one?", each))) return;
  await showLink(await post(`${path}/members/${each.id}/link`, organiser));
}

async function showLink({ name, url, token }) {
  const mine = () => (amend("campaigns", id, { member: token }), $("#dialog").close());
  openDialog(
    _("The link for {name}", { name }),
    h("p", {}, _("It seats them at every game of this campaign. Send it to them alone.")),
    await drawInvitation(url),
    h("p", {}, button(_("That is me: keep it in this browser"), mine)),
  );
}

function drawMember(each) {
  const { name, hero, former_heroes: former, away } = each;
  const [at, token] = [`${path}/members/${each.id}`, organiser || (each.id === you && member)];
  const change = (body) => call("PATCH", at, { token, body });
  const retire = () => confirm(_("Retire {title}? The next game starts a new hero.", hero)) && change({ retire: true });
  const remove = () => confirm(_("Remove {name}, with their heroes?", each)) && call("DELETE", at, { token });
  return [
    h("h3", {}, hero ? `${name}: ${hero.title}` : name, away && h("small", {}, ` (${_("away")})`)),
    hero
      ? entry({ ...hero, own: at }, ngettext("{n} game", "{n} games", hero.tales.length))
      : h("p", { class: "quiet" }, _("No hero yet.")),
    hero?.marks.map((mark) => entry(mark)),
    former.length &&
      h("p", { class: "quiet" }, _("Before that: {names}.", { names: listed(former.map((old) => old.title)) })),
    token &&
      h(
        "p",
        { class: "row" },
        organiser && button(each.has_a_link ? _("New link") : _("Make their link"), () => makeLink(each)),
        button(away ? _("Play again") : _("Sit out"), () => change({ away: !away })),
        hero && button(_("Retire the hero"), retire),
        organiser && button(_("Remove"), remove),
      ),
  ];
}

function adding(label, more, send) {
  const field = h("input", { required: true, maxlength: 500 });
  const buttons = Object.entries(more).map(([value, words]) => h("button", { value }, words));
  const add = changing(({ submitter }) => send(field.value, submitter?.value));
  return h("form", { class: "stack", onsubmit: add }, h("label", {}, label, field), h("p", { class: "row" }, buttons));
}

async function read() {
  const { token, member: own } = recall("campaigns")?.[id] ?? {};
  const tried = (secret) =>
    secret && get(path, secret).catch((error) => (error.status === 404 ? Promise.reject(error) : null));
  const [whole, theirs] = await Promise.all([tried(token ?? recall("key")), tried(own)]);
  [organiser, member, you] = [whole && (token ?? recall("key")), theirs && own, theirs?.you];
  // On a server with no keys, this machine may still open its tables.
  $("#next").hidden = !whole && Boolean(own);
  if (!whole && !theirs) throw new Error(_("This browser has no link to this campaign. Ask its organiser for one."));
  return { ...(whole || theirs), waiting: theirs?.waiting_for_you ?? [] };
}

async function draw() {
  const campaign = await read();
  const { name, season, tables, waiting, chronicle, threads, members, cast, notes } = campaign;
  const isLive = (table) => !["over", "abandoned"].includes(table.status);
  const shelf = (some) =>
    h(
      "ul",
      { class: "shelf" },
      some.map((table) => drawTable(table, waiting)),
    );
  document.title = `${waiting.length ? `${_("Your turn")} · ` : ""}${name} · Tablekeeper`;
  fill($("h1"), name);
  fill(
    $("#season"),
    tables.some(isLive) && section(_("In play"), shelf(tables.filter(isLive))),
    member &&
      h("p", {}, h("button", { onclick: guarded(() => offerNotices(member)) }, _("Tell me when it is my turn"))),
    season && drawSeason(season),
  );
  const addMember = async (name) => showLink(await post(`${path}/members`, organiser, { name }));
  const addNote = (text, kind) => post(`${path}/notes`, organiser, { text, secret: kind === "secret" });
  fill(
    $("#kept"),
    section(
      _("The chronicle"),
      entries(
        chronicle.toReversed().map((each) => entry(each, _("Game {n}", { n: each.tale }))),
        _("Nothing, until a game ends."),
      ),
    ),
    section(
      _("Open threads"),
      entries(
        threads.filter((each) => !each.gone).map((each) => entry(each)),
        _("Nothing is owed."),
      ),
    ),
    section(
      _("Heroes"),
      entries(members.map(drawMember), _("Whoever plays becomes a member.")),
      organiser && adding(_("A new member's name"), { add: _("Add them") }, addMember),
    ),
    (notes.length || organiser) &&
      section(
        _("Notes"),
        entries(
          notes.map((each) => entry(each)),
          _("The Keeper takes each as true, from the next game on."),
        ),
        organiser && adding(_("A new note"), { note: _("For everyone"), secret: _("For the Keeper alone") }, addNote),
      ),
    cast.length &&
      h(
        "details",
        {},
        h("summary", {}, _("The cast")),
        entries(cast.map((each) => entry(each, each.gone ? _("{name} (gone)", each) : each.name))),
      ),
    !tables.every(isLive) &&
      h("details", {}, h("summary", {}, _("Finished games")), shelf(tables.filter((each) => !isLive(each)))),
    organiser && drawSettings(campaign, organiser, { entry, entries, draw }),
  );
}

const redraw = () => draw().catch((error) => showTrouble(error.message));
// Someone may have moved while it was out of sight, but nothing half typed is thrown away for that.
document.addEventListener("visibilitychange", () => {
  if (
    !document.hidden &&
    ![...document.querySelectorAll("#kept form input[required]")].some((each) => each.value !== each.defaultValue)
  )
    redraw();
});
redraw();
