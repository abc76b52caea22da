import { get } from "./api.js";
import { $, guarded, h, range } from "./dom.js";
import { keep, recall } from "./kept.js";
import { openTable, topics, withKey } from "./opening.js";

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

form.addEventListener(
  "submit",
  guarded(() => {
    keep("name", typed("name"));
    const seats = (name, seat) => range(Number(typed(name))).map(() => seat);
    const options = [...form.querySelectorAll("[data-option]")].filter(isChanged);
    return openTable({
      game: document.body.dataset.game,
      seats: [
        { name: typed("name"), role: typed("role") || null },
        ...seats("friends", { open: true }),
        ...seats("bots", { played_by: "bot" }),
      ],
      options: Object.fromEntries(options.map((field) => [field.dataset.option, chosen(field)])),
      care: { lines: topics(typed("lines")), veils: topics(typed("veils")) },
      campaign: typed("campaign") || null,
      deadline_seconds: Number(typed("deadline")) || null,
      language: typed("language") || typed("another") || null,
      pack: typed("pack") || null,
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
form.querySelector(".primary").disabled = false;
