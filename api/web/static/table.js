import { follow, get, post, unanswered } from "./api.js";
import { drawBoard } from "./board.js";
import { choicesIn, drawAsks, forgetDraft, takeStrandedWords } from "./controls.js";
import { $, base, drawRows, fill, guarded, h, showTrouble } from "./dom.js";
import { drawInvitation } from "./invitations.js";
import { amend, hostTokenFor, keep, placeAt, recall, tokenFor } from "./kept.js";
import { beforeNews, bringIntoView, noteUnread, startAfresh } from "./reading.js";
import { downloadTale, drawSeats, isHost, openReference, setStatus } from "./references.js";
import { Story } from "./story.js";
import { _, dated, listed } from "./words.js";

const { table, game } = document.body.dataset;
const [path, token, title, line] = [`/tables/${table}`, tokenFor(table), document.title, $("#line")];
const PLAYING = `playing:${table}`;
const LOST = _("The connection was lost. Reconnecting…");
// The next controls can appear under the pointer between the two halves of a double click.
const DOUBLE_CLICK = 500;
const AN_HOUR = 3600;
const FEW_ROWS = 4;

let state,
  shown,
  offered = [],
  sending = false;

const story = new Story(guarded((_event, seq) => post(`${path}/strikes`, token, { seq })));

const send = guarded(async (_event, route, body) => {
  sending = true;
  $("main").ariaBusy = "true";
  startAfresh();
  try {
    const answer = await post(route, token, body, PLAYING);
    if (body.kind) forgetDraft(body);
    // A line that was not understood stays, to be mended.
    if (body.text === line.value && !["illegal", "unreadable"].includes(answer.read_as)) setLine("");
    showReply(answer.note, answer.answers);
  } finally {
    sending = false;
    await refresh().finally(() => ($("main").ariaBusy = null));
  }
});
const play = (move) => send(null, `${path}/moves`, move);
const say = (text) => text.trim() && send(null, `${path}/messages`, { text });

function setLine(text) {
  line.value = text;
  keep(`line:${table}`, text || null);
}

function showReply(note, answers = []) {
  const close = h(
    "button",
    { type: "button", "aria-label": _("Dismiss"), onclick: () => (fill($("#reply")), line.focus()) },
    "×",
  );
  const buttons = answers.map((text, at) =>
    h("button", { type: "button", class: at ? "" : "primary", onclick: () => say(text) }, text),
  );
  const said = note && [note.rows ? drawRows(note.rows) : note, buttons.length && h("p", { class: "row" }, buttons)];
  fill($("#reply"), note && [close, h("div", { tabindex: 0 }, said)]);
}

async function refresh() {
  const latest = await get(path, token);
  if (!state || latest.version >= state.version) state = latest;
  // A choice is not offered ahead of the story that leads to it. The stream will bring us back here.
  if (story.seq >= state.seq) await draw();
}

async function draw() {
  const stranded = sending || unanswered(PLAYING) || state.status === "paused" ? "" : takeStrandedWords(state.asks);
  if (stranded) setLine(`${line.value} ${stranded}`.trim());
  await drawTurn();
  const focused = $("#board").contains(document.activeElement);
  drawBoard($("#board"), state.view, choicesIn(state.asks, play), offered);
  if (focused) $("#board").focus({ preventScroll: true });
  story.offerToStrike(state.you || isHost(state) ? state.strikeable : null);
  drawWaiting();
  for (const control of [line, ...document.querySelectorAll("#say .row button")]) control.disabled = !state.you;
  if (!state.you) line.placeholder = _("You are watching");
  document.title = state.asks[0]?.required ? `${_("Your turn")} · ${title}` : title;
  bringIntoView();
}

// Controls are left alone while they ask the same, so that another player's move never takes a field from under you.
async function drawTurn() {
  const { asks, status, view, seats } = state;
  const wanted = JSON.stringify([
    status,
    status === "lobby" && seats,
    asks.map((ask) => [ask.id, ask.text, ask.options.map((each) => [each.label, each.schema])]),
  ]);
  const drawn = drawAsks(asks, view.board ?? {}, play);
  offered = drawn.offered;
  if (wanted === shown) return;
  shown = wanted;
  const before = document.activeElement;
  const [form, name] = [before.form?.ariaLabel, before.name];
  const hadFocus = $("#asks").contains(before) || before === $("#turn");
  fill(
    $("#asks"),
    status === "lobby" ? await drawLobby() : ["over", "abandoned"].includes(status) ? drawEnd() : drawn.nodes,
  );
  const same =
    name &&
    [...document.querySelectorAll("#asks textarea")].find(
      (each) => each.name === name && each.form.ariaLabel === form && each.value,
    );
  if (hadFocus) (same || $("#asks h2") || $("#turn")).focus({ preventScroll: true });
}

async function drawLobby() {
  const { invitation } = placeAt(table);
  return h(
    "div",
    { class: "ask lobby" },
    h("h2", { tabindex: -1 }, _("The table is gathering")),
    drawSeats(state),
    invitation && [
      h("p", {}, _("Send your friends this link, or let them scan it. The game begins when every chair is taken.")),
      await drawInvitation(invitation),
    ],
    isHost(state) &&
      h(
        "p",
        {},
        h(
          "button",
          { onclick: guarded(() => setStatus("playing")) },
          _("Begin now, with stand-ins in the empty chairs"),
        ),
      ),
  );
}

function drawEnd() {
  return h(
    "div",
    { class: "ask" },
    h("h2", { tabindex: -1 }, state.status === "over" ? _("The end") : _("This game was ended early")),
    h(
      "p",
      { class: "row" },
      h(
        "a",
        {
          class: "button primary",
          href: state.campaign ? `${base}/campaigns/${state.campaign}` : `${base}/play/${game}`,
        },
        state.campaign ? _("On with the campaign") : _("Play again"),
      ),
      h("a", { class: "button", href: `${location.pathname}/replay${location.search}` }, _("Replay and check it")),
      h("button", { onclick: guarded(downloadTale) }, _("Download the tale")),
    ),
  );
}

function drawWaiting() {
  const waited = state.seats.filter((seat) => state.waiting_for.includes(seat.id));
  const names = listed(waited.map((seat) => (seat.id === state.you ? _("you") : seat.name))) ?? "";
  const onlyYou = waited.length === 1 && waited[0].id === state.you;
  const time = state.deadline && dated(state.deadline, { weekday: "short", hour: "2-digit", minute: "2-digit" });
  const away = state.seats.some((seat) => seat.id === state.you && seat.stand_in);
  const playing = [
    onlyYou ? _("Waiting for you.") : _("Waiting for {names}.", { names }),
    time && _("The deadline is {time}.", { time }),
    away && _("A stand-in plays for you until you move or say something."),
  ];
  const usual = { playing: playing.filter(Boolean).join(" "), paused: _("The game is paused.") }[state.status] ?? "";
  const words = state.trouble ?? usual;
  if ($("#waiting").textContent !== words) fill($("#waiting"), words);
  $("#waiting").className = !state.trouble && waited.some((seat) => seat.played_by !== "person") ? "thinking" : "";
}

async function heard(items) {
  const events = items.filter((item) => "seq" in item);
  if ($("#trouble").textContent === LOST) showTrouble();
  if (items.length) beforeNews();
  for (const item of items) {
    if (item.type.endsWith(".delta")) story.draft(item);
    else if ("seq" in item) {
      const [node] = story.add([item]);
      if (node && item.data.by) story.draft({ text: "", restart: true });
      noteUnread(node);
    }
  }
  const struck = events.filter((event) => event.type === "struck").map((event) => event.data.replaces);
  if (struck.length) story.amend((await get(`${path}/events?after=${Math.min(...struck) - 1}`, token)).events);
  if (items.some((item) => item.type === "version")) await refresh();
  else if (items.length) bringIntoView();
}

// For someone who comes back to their turn in a game by post.
async function missed() {
  const byPost = state.options.pace === "post" || state.deadline_seconds >= AN_HOUR;
  const others = state.seats.some((seat) => seat.played_by === "person" && seat.id !== state.you);
  const digest = byPost && others && state.asks[0]?.required && (await get(`${path}/digest`, token));
  return digest?.rows?.length > FEW_ROWS ? digest : null;
}

async function sitDown() {
  state = await get(path, token);
  while (story.seq < state.seq) story.add((await get(`${path}/events?after=${story.seq}`, token)).events);
  // A game that has only just begun is read from the top.
  const seen = recall(`seen:${table}`);
  if (!seen) noteUnread($("#told").firstChild);
  keep(`seen:${table}`, true);
  await draw();
  showReply(recall(`understood:${table}`) ?? (seen && (await missed())));
  keep(`understood:${table}`, null);
  const interrupted = unanswered(PLAYING);
  if (interrupted) send(null, interrupted.path, interrupted.body);
  await follow(table, token, {
    after: () => story.seq,
    heard,
    dropped() {
      story.draft({ text: "", restart: true });
      showTrouble(LOST);
    },
    finished: () => ["over", "abandoned"].includes(state.status),
  });
}

let lastPress = -DOUBLE_CLICK;
$("main").addEventListener(
  "click",
  (event) => {
    const second = event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK;
    if (second && event.target.closest("button, [role=button]")) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastPress = event.timeStamp;
  },
  true,
);
line.value = recall(`line:${table}`) ?? "";
line.addEventListener("input", () => keep(`line:${table}`, line.value || null));
$("#say").addEventListener("submit", (event) => (event.preventDefault(), say(line.value)));
$("#hint").addEventListener("click", () => say("hint"));
for (const button of document.querySelectorAll("[data-open]")) {
  button.addEventListener(
    "click",
    guarded(() => state && openReference(button.dataset.open, state)),
  );
}

sitDown().catch((error) => {
  // The seat has gone to another browser, and this one is still the host's.
  if (error.status === 401 && placeAt(table).token && hostTokenFor(table)) {
    amend("tables", table, { token: null });
    return location.reload();
  }
  fill($("#asks"));
  showTrouble(
    [401, 403].includes(error.status)
      ? _("This browser has no seat at this table. Ask its host for a new link.")
      : error.message,
  );
});
