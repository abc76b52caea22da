// What the buttons in the bar open.

import { call, get, post } from "./api.js";
import { $, base, download, drawRows, fill, guarded, h, openDialog, worded } from "./dom.js";
import { drawInvitation } from "./invitations.js";
import { amend, hostTokenFor, keep, placeAt, recall, tokenFor } from "./kept.js";
import { _, pgettext } from "./words.js";

const { table, game } = document.body.dataset;
const path = `/tables/${table}`;

export const isHost = (state) => state.host || Boolean(placeAt(table).host);

export const setStatus = (status) => call("PATCH", path, { token: hostTokenFor(table), body: { status } });

export async function downloadTale() {
  download(
    `${game}-${table}.html`,
    await call("GET", `${path}/story`, { token: tokenFor(table), accept: "text/html" }),
  );
}

export function drawSeats(state, more = () => null) {
  const how = (seat) =>
    seat.open
      ? _("open")
      : seat.stand_in
        ? _("away")
        : { person: "", keeper: _("the game master"), bot: _("bot") }[seat.played_by];
  return h(
    "ul",
    { class: "seats" },
    state.seats.map((seat) =>
      h(
        "li",
        { class: seat.open ? "open" : "" },
        h("b", {}, seat.open && state.status === "lobby" ? _("An empty chair") : seat.name),
        h("small", {}, seat.id === state.you ? _("you") : how(seat)),
        more(seat),
      ),
    ),
  );
}

export async function openReference(name, state) {
  if (name === "table") return openTable(state);
  if (name === "ledger") return openLedger(state);
  if (state.status === "lobby" && name !== "rules")
    return openDialog(_("Not yet"), h("p", {}, _("The game has not begun.")));
  const sheet = await get(`${path}/sheets/${name}`, tokenFor(table));
  return openDialog(sheet.title, drawRows(sheet.rows));
}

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
    facts.length && [h("h3", {}, _("Facts")), drawRows(facts)],
  );
}

function optionInWords([name, value]) {
  const title = pgettext("option", worded(name));
  return value === true ? title : [title, pgettext("value", worded(String(value)))].join(": ");
}

async function askForNotices() {
  await (await import("./notices.js")).offerNotices(tokenFor(table));
  return "stay";
}

function openTable(state) {
  const host = isHost(state) && hostTokenFor(table);
  const live = ["lobby", "playing", "paused"].includes(state.status);
  const button = (label, work) =>
    h(
      "button",
      { type: "button", onclick: guarded(async () => (await work()) === "stay" || $("#dialog").close()) },
      label,
    );
  const changeSeat = (seat, body) =>
    call("PATCH", `${path}/seats/${seat.id}`, { token: host || tokenFor(table), body });
  const link = h("div", { class: "stack" });
  const invite = async (terms, whose) => {
    const { url } = await post(`${path}/invitations`, host, terms);
    fill(link, h("h3", {}, whose), await drawInvitation(url)).scrollIntoView({ block: "nearest" });
    return "stay";
  };
  const sit = async (seat) => {
    amend("tables", table, { token: (await post(`${path}/seats/${seat.id}/token`, host)).token, watching: false });
    location.reload();
  };
  const forSeat = (seat) => {
    if (!live || seat.played_by !== "person") return null;
    if (seat.open)
      return host && button(_("Invite"), () => invite({ seat: seat.id }, _("A link for the seat of {name}", seat)));
    // With nobody left, stand-ins would play the rest of the game in a moment.
    const othersRemain = state.seats.some(
      (other) => other !== seat && other.played_by === "person" && !other.open && !other.stand_in,
    );
    return [
      (host || seat.id === state.you) &&
        state.status !== "lobby" &&
        (seat.stand_in || othersRemain) &&
        button(seat.stand_in ? pgettext("a player", "Back") : _("Away"), () =>
          changeSeat(seat, { stand_in: !seat.stand_in }),
        ),
      host && !state.you && button(_("Sit here"), () => sit(seat)),
      host &&
        seat.id !== state.you &&
        button(_("New link"), async () => {
          if (!confirm(_("{name} will need the new link to go on playing. Make one?", seat))) return "stay";
          await changeSeat(seat, { open: true });
          return invite({ seat: seat.id }, _("The new link for {name}", seat));
        }),
    ];
  };
  const topic = h("input", { required: true, maxlength: 60 });
  const agree = guarded(async ({ submitter }) => {
    const { understood } = await post(`${path}/care`, tokenFor(table), { [submitter.value]: [topic.value] });
    openDialog(
      _("Agreed"),
      understood.map(({ text }) => h("p", {}, text)),
      h("p", { class: "quiet" }, _("Only you are shown this. If it misses something, add that too.")),
    );
  });
  const options = Object.entries(state.options).filter(([, value]) => value !== null && value !== false);
  openDialog(
    _("This table"),
    drawSeats(state, forSeat),
    h(
      "p",
      { class: "row" },
      host && state.status === "playing" && button(_("Pause"), () => setStatus("paused")),
      host && state.status === "paused" && button(_("Go on"), () => setStatus("playing")),
      host && button(_("Invite someone to watch"), () => invite({ spectator: true }, _("A link to watch by"))),
      live && state.you && button(_("Tell me when it is my turn"), askForNotices),
      state.campaign && button(_("Campaign"), async () => (await openReference("campaign", state), "stay")),
      button(_("Download the tale"), downloadTale),
      host &&
        live &&
        button(
          _("End the game"),
          () => confirm(_("End this game for everyone? It cannot be undone.")) && setStatus("abandoned"),
        ),
      host &&
        !live &&
        button(_("Delete the table"), async () => {
          if (!confirm(_("Delete this table, its tale and its record?"))) return;
          await call("DELETE", path, { token: host });
          amend("tables", table, null);
          location.assign(`${base}/`);
        }),
    ),
    link,
    drawRows([
      { label: _("Left out of the story"), text: state.care.lines.join(", ") || _("Nothing") },
      { label: _("Kept off the page"), text: state.care.veils.join(", ") || _("Nothing") },
      {
        label: _("Options"),
        text: options.map(optionInWords).join("; "),
      },
      { label: _("The dice are sealed under"), text: state.seed_hash },
    ]),
    live &&
      (state.you || host) &&
      h(
        "form",
        { class: "stack", onsubmit: agree },
        h("label", {}, _("Something that you would rather not have? Nobody is told who asked."), topic),
        h(
          "p",
          { class: "row" },
          h("button", { value: "lines" }, _("Leave it out")),
          h("button", { value: "veils" }, _("Keep it off the page")),
        ),
      ),
  );
}
