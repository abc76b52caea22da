import { call, get } from "./api.js";
import { drawBoard } from "./board.js";
import { $, download, fill, guarded, h, openDialog, showTrouble, worded } from "./dom.js";
import { tokenFor } from "./kept.js";
import { drawPassage } from "./passages.js";
import { downloadTale } from "./references.js";
import { _ } from "./words.js";

const { table, game } = document.body.dataset;
const [path, token, slider] = [`/tables/${table}`, tokenFor(table), $("#step")];

// An answer that is JSON, as a line for each thing that it says.
function inLines(answer) {
  const lines = (value, name) =>
    value && typeof value === "object"
      ? Object.entries(value).flatMap(([key, part]) => lines(part, Array.isArray(value) ? name : worded(key)))
      : value || value === 0
        ? [[name, value === true ? "✓" : value].filter((each) => each !== undefined).join(": ")]
        : [];
  try {
    return lines(JSON.parse(answer)).join("\n");
  } catch {
    return answer;
  }
}

function showCalls(calls) {
  const part = (heading, text) => text && [h("h4", {}, heading), h("p", { class: "verbatim" }, text)];
  openDialog(
    _("Behind this passage"),
    calls.map((each) => [
      h("h3", {}, `${each.model}, ${each.seconds} s`),
      part(_("What it answered"), inLines(each.answer)),
      part(_("What went wrong"), each.error),
      h(
        "details",
        {},
        h("summary", {}, _("The prompt")),
        part(_("What it was told"), each.system),
        part(_("What it was asked"), each.user),
      ),
    ]),
  );
}

function drawStep({ events, calls }) {
  const byTheKeeper = events.some((event) => ["model", "house"].includes(event.data.by));
  return h(
    "div",
    { hidden: true },
    events.map(drawPassage),
    calls.length
      ? h("button", { class: "behind", onclick: () => showCalls(calls) }, _("See the prompt and the answer"))
      : byTheKeeper && h("p", { class: "behind" }, _("By the house Keeper, with no model.")),
  );
}

async function begin() {
  const { verifies, verdict, seed, steps } = await get(`${path}/replay`, token);
  fill($("#verdict"), h("b", {}, verifies ? "✓ " : "✗ "), verdict, " ", _("Its seed was {seed}.", { seed }));
  $("#verdict").className = verifies ? "verifies" : "trouble";
  const nodes = [...fill($("#told"), steps.map(drawStep)).children];
  let drawing = false;

  async function show(number) {
    slider.value = number;
    const at = slider.value - 1;
    nodes.forEach((node, index) => (node.hidden = index > at));
    $("output").value = _("{number} of {of}", { number: at + 1, of: steps.length });
    history.replaceState(null, "", `#${at + 1}`);
    if (at) nodes[at].scrollIntoView({ block: "start" });
    // The server plays the game again for each board, so a drag asks for one at a time.
    if (drawing) return;
    drawing = true;
    drawBoard(await get(`${path}/replay/${steps[at].step}`, token).finally(() => (drawing = false)));
    if (slider.value - 1 !== at) await show(slider.value);
  }

  slider.max = steps.length;
  slider.addEventListener("input", () => show(slider.value));
  $("#back").addEventListener("click", () => show(slider.value - 1));
  $("#on").addEventListener("click", () => show(Number(slider.value) + 1));
  await show(Number(location.hash.slice(1)) || 1);
}

$("#return").addEventListener("click", () =>
  location.assign(location.pathname.replace(/\/replay$/, "") + location.search),
);
$("#tale").addEventListener("click", guarded(downloadTale));
$("#record").addEventListener(
  "click",
  guarded(async () => {
    download(`${game}-${table}.json`, await call("GET", `${path}/record`, { token, accept: "application/json" }));
  }),
);
begin().catch((error) => {
  fill($("#verdict"));
  showTrouble(error.status === 401 ? _("This browser has no seat at this table.") : error.message);
});
