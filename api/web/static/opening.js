// What comes before a table: the language switch, and opening one, which may take the server's key.

import { post } from "./api.js";
import { $, base, guarded, h, openDialog } from "./dom.js";
import { amend, keep, recall } from "./kept.js";
import { _ } from "./words.js";

const YEAR = 365 * 24 * 60 * 60;

// A cookie, since it is the server that words a page.
for (const button of document.querySelectorAll(".languages button")) {
  button.addEventListener("click", () => {
    document.cookie = `tablekeeper-language=${button.lang}; path=/; max-age=${YEAR}; samesite=lax`;
    location.reload();
  });
}

export async function openTable(wanted) {
  if (wanted.premise && (wanted.pack ?? "standard") === "standard") {
    const { game, premise, language, care, seats } = wanted;
    const { draftPack } = await import("./drafts.js");
    const party = seats.map((seat) => seat.about ?? "");
    return draftPack({ game, premise, language, care, party }, _("Begin"), (pack) => openTable({ ...wanted, pack }));
  }
  const made = await withKey((key) => post("/tables", key, wanted));
  amend("tables", made.id, {
    token: made.seats[0].token,
    host: made.host_token,
    invitation: made.invitation?.url,
    wanted: { ...wanted, seed: null },
  });
  keepUnderstood(made.id, made);
  location.assign(`${base}/play/${wanted.game}/${made.id}`);
  // The page is leaving. Until it has, a second click must find this one still in hand.
  await new Promise((resolve) => addEventListener("pageshow", resolve, { once: true }));
}

// For the table's page to show, once, to whoever set the lines.
export const keepUnderstood = (table, { understood }) =>
  keep(`understood:${table}`, understood.map((each) => each.text).join(" ") || null);

export async function withKey(work) {
  try {
    return await work(recall("key"));
  } catch (error) {
    if (error.status !== 401) throw error;
    await askForKey(Boolean(recall("key")));
    return withKey(work);
  }
}

function askForKey(hadOne) {
  return new Promise((resolve, reject) => {
    const field = h("input", {
      type: "password",
      required: true,
      autofocus: true,
      autocomplete: "off",
      pattern: " *[!-~]+ *",
    });
    const use = guarded(() => {
      keep("key", field.value.trim().replace(/.*#key=/, ""));
      resolve();
      $("#dialog").close();
    });
    const why = hadOne ? _("That key is not one of this server's.") : "";
    openDialog(
      _("This server needs a key"),
      why && h("p", {}, why),
      h("p", {}, _("Opening a table takes the host's link or an API key. Joining by invitation takes neither.")),
      h(
        "form",
        { class: "stack", onsubmit: use },
        h("label", {}, _("Key"), field),
        h("button", { class: "primary" }, _("Use it")),
      ),
    ).addEventListener("close", () => reject(new Error(_("Nothing was opened."))), { once: true });
  });
}

export const topics = (typed) =>
  typed
    .split(/[,;]/)
    .map((topic) => topic.trim())
    .filter(Boolean);
