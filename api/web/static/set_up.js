import { get } from "./api.js";
import { $, guarded, h, range } from "./dom.js";
import { keep, recall } from "./kept.js";
import { openTable, topics } from "./opening.js";

const form = $("#set-up");
const typed = (name) => form.elements[name]?.value.trim() ?? "";

function chosen(field) {
  if (field.tagName === "SELECT") return JSON.parse(field.value);
  if (!field.value) return null;
  return field.type === "number" ? Number(field.value) : field.value;
}

form.addEventListener(
  "submit",
  guarded(() => {
    keep("name", typed("name"));
    const seats = (name, seat) => range(Number(typed(name))).map(() => seat);
    const options = [...form.querySelectorAll("[data-option]")].map((field) => [field.dataset.option, chosen(field)]);
    return openTable({
      game: document.body.dataset.game,
      seats: [
        { name: typed("name"), role: typed("role") || null },
        ...seats("friends", { open: true }),
        ...seats("bots", { played_by: "bot" }),
      ],
      options: Object.fromEntries(options),
      care: { lines: topics(typed("lines")), veils: topics(typed("veils")) },
      campaign: typed("campaign") || null,
      deadline_seconds: Number(typed("deadline")) || null,
      language: typed("language") || null,
      seed: typed("seed") || null,
    });
  }),
);

form.elements.name.value ||= recall("name") ?? "";
const { campaigns } = await get("/campaigns", recall("key")).catch(() => ({ campaigns: [] }));
const wanted = new URLSearchParams(location.search).get("campaign");
form.elements.campaign.append(
  ...campaigns.map(({ id, name }) => h("option", { value: id, selected: id === wanted }, name)),
);
$("#campaign").hidden = !campaigns.length;
form.querySelector(".primary").disabled = false;
