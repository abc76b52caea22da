import { get, post } from "./api.js";
import { $, fill, guarded, h, range } from "./dom.js";
import { keep, recall } from "./kept.js";
import { openTable, topics, withKey } from "./opening.js";
import { _, listed } from "./words.js";

const form = $("#set-up");
const typed = (name) => form.elements[name]?.value.trim() ?? "";

function chosen(field) {
  if (field.tagName === "SELECT") return JSON.parse(field.value);
  if (!field.value) return null;
  return field.type === "number" ? Number(field.value) : field.value;
}

// A voice has defaults of its own, for the options that nobody has touched.
const touched = new Set();

function isChanged(field) {
  const first = field.options && ([...field.options].find((each) => each.defaultSelected) ?? field.options[0]);
  return touched.has(field) || field.value !== (first ? first.value : field.defaultValue);
}

function explain() {
  const { language, another, pack, voice } = form.elements;
  for (const menu of [pack, voice].filter(Boolean))
    menu.nextElementSibling.textContent = menu.selectedOptions[0].dataset.about?.trim() ?? "";
  $("#another").hidden = another.disabled = Boolean(language.value);
  $("#untranslated").hidden = "translated" in language.selectedOptions[0].dataset;
  $("#foreign-pack").hidden = !pack?.selectedIndex || pack.selectedOptions[0].dataset.language === language.value;
}

form.addEventListener("change", ({ target }) => {
  const { language, pack } = form.elements;
  touched.add(target);
  if (target === pack && !touched.has(language)) language.value = pack.selectedOptions[0].dataset.language;
  explain();
});
// Going back to the page, a browser fills in the form as it was.
addEventListener("pageshow", explain);
explain();

const companions = [];

// The first character is the player's own, and any after that goes with them.
const readCard = guarded(async ({ target }) => {
  const { asBase64 } = await import("./drafts.js");
  const [file] = target.files;
  const body = { name: file.name.slice(0, 200), file: await asBase64(file) };
  const card = await withKey((key) => post("/character-cards", key, body));
  const { name, about, premise, friends } = form.elements;
  const goesAlong = card.about && about.value.trim() && friends;
  if (goesAlong) companions.push({ name: card.name, played_by: "keeper", about: card.about });
  else if (card.about) [name.value, about.value] = [card.name || name.value, card.about];
  premise.value = `${premise.value} ${card.premise}`.trim().slice(0, premise.maxLength);
  const notes = [
    companions.length && _("With you: {names}.", { names: listed(companions.map((each) => each.name)) }),
    card.shortened && _("It had more than a game can hold, so only the first part is used."),
  ];
  target.nextElementSibling.textContent = notes.filter(Boolean).join(" ");
});
form.elements.card.addEventListener("change", readCard);

form.addEventListener(
  "submit",
  guarded(() => {
    keep("name", typed("name"));
    const seats = (name, seat) => range(Number(typed(name))).map(() => seat);
    const options = [...form.querySelectorAll("[data-option]")].filter(isChanged);
    return openTable({
      game: document.body.dataset.game,
      seats: [
        { name: typed("name"), role: typed("role") || null, about: typed("about") },
        ...companions,
        ...[...form.querySelectorAll("[name=member]:checked")]
          .filter(({ value }) => value.toLowerCase() !== typed("name").toLowerCase())
          .map(({ value }) => ({ name: value })),
        ...seats("friends", { open: true }),
        ...seats("bots", { played_by: "bot" }),
      ],
      options: Object.fromEntries(options.map((field) => [field.dataset.option, chosen(field)])),
      care: { lines: topics(typed("lines")), veils: topics(typed("veils")) },
      campaign: typed("campaign") || null,
      deadline_seconds: Number(typed("deadline")) || null,
      language: typed("language") || typed("another") || null,
      pack: typed("pack") || null,
      premise: typed("premise") || null,
      voice: typed("voice") || null,
      style: typed("style") || null,
      seed: typed("seed") || null,
    });
  }),
);

form.elements.name.value ||= recall("name") ?? "";
const wanted = new URLSearchParams(location.search).get("campaign");
const listing = (key) => get("/campaigns", key);
const { campaigns } = await (wanted ? withKey(listing) : listing(recall("key"))).catch(() => ({ campaigns: [] }));
// It is still asked for, so that the server says why not, and no table opens without its lines and memories.
if (wanted && !campaigns.some(({ id }) => id === wanted)) campaigns.push({ id: wanted, name: wanted });
form.elements.campaign.append(
  ...campaigns.map(({ id, name }) => h("option", { value: id, selected: id === wanted }, name)),
);
$("#campaign").hidden = !campaigns.length;

// A campaign's members are seated by name, and come in by their own links.
async function offerMembers() {
  const { campaign, friends, name } = form.elements;
  const { token = recall("key"), member } = recall("campaigns")?.[campaign.value] ?? {};
  const read = campaign.value && (member ?? token);
  const { members = [], you } = read ? await get(`/campaigns/${campaign.value}`, read).catch(() => ({})) : {};
  name.value = members.find(({ id }) => id === you)?.name ?? name.value;
  if (!friends) return;
  const others = members.filter((each) => each.has_a_link && each.id !== you);
  const box = ({ name, away }) => h("input", { type: "checkbox", name: "member", value: name, checked: !away });
  fill(
    $("#members div"),
    others.map((each) => h("label", { class: "row" }, box(each), each.name)),
  );
  $("#members").hidden = !others.length;
  if (members.length && !touched.has(friends)) friends.value = 0;
}
form.elements.campaign.addEventListener("change", offerMembers);
await offerMembers();
const { packs } = await get("/packs", recall("key")).catch(() => ({ packs: [] }));
const ours = packs.filter(({ game, status }) => game === document.body.dataset.game && status === "ready");
const asked = new URLSearchParams(location.search).get("pack");
if (asked && ![...ours, ...form.elements.pack.options].some((each) => (each.id || each.value) === asked))
  ours.push({ id: asked, title: _("A pack that was shared with you"), language: form.elements.language.value });
form.elements.pack.append(
  ...ours.map(({ id, title, about, language }) =>
    h("option", { value: id, "data-about": about, "data-language": language }, title),
  ),
);
if (asked) form.elements.pack.value = asked;
form.elements.pack.parentNode.hidden = form.elements.pack.length < 2;
explain();
form.querySelector(".primary").disabled = false;
