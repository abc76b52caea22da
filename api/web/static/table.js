import { follow, get, post, unanswered } from "./api.js";
import { drawBoard } from "./board.js";
import { Composer } from "./composer.js";
import { Control } from "./controls.js";
import { $, drawRows, fill, guarded, h, showTrouble } from "./dom.js";
import { forgetDrafts, takeStrandedWords } from "./forms.js";
import { isHost, openHosting, takeSeatFromLink } from "./hosting.js";
import { amend, hostTokenFor, keep, placeAt, recall, tokenFor } from "./kept.js";
import { drawEnd, drawLobby } from "./lobby.js";
import { showPicked } from "./pieces.js";
import { beforeNews, bringIntoView, noteUnread, startAfresh } from "./reading.js";
import { openReference } from "./references.js";
import { hush, offerToDictate, offerToReadAloud, readAloud } from "./speech.js";
import { Story } from "./story.js";
import { _, dated, listed } from "./words.js";

const { table } = document.body.dataset;
await takeSeatFromLink();
const [path, token, title, line] = [`/tables/${table}`, tokenFor(table), document.title, $("#line")];
const PLAYING = `playing:${table}`;
const LOST = _("The connection was lost. Reconnecting…");
// The next controls can appear under the pointer between the two halves of a double click.
const DOUBLE_CLICK = 500;
const AN_HOUR = 3600;
const FEW_ROWS = 4;

let state,
  shown,
  // How things stood when the reply was given. It may not be true of any other moment.
  repliedAt,
  controls = [],
  sending = false,
  lastSent = -DOUBLE_CLICK;

const story = new Story(guarded((_event, seq) => post(`${path}/strikes`, token, { seq })));
const hasEnded = () => ["over", "abandoned"].includes(state.status);
const standing = () => String([state.status, state.waiting_for, state.asks.map((ask) => ask.id)]);

const send = guarded(async (_event, route, body, typed) => {
  [sending, lastSent] = [true, performance.now()];
  $("main").ariaBusy = "true";
  startAfresh();
  hush();
  let answer;
  try {
    answer = await post(route, token, body, PLAYING);
    if (answer.read_as === "move" || body.kind) forgetDrafts(body.ask);
    // A line that was not understood stays, to be mended.
    if (typed === composer.text && !["illegal", "unreadable"].includes(answer.read_as)) composer.text = "";
  } finally {
    sending = false;
    await refresh().finally(() => ($("main").ariaBusy = null));
  }
  showReply(answer.note, answer.answers);
});
const play = (move, typed) => send(null, `${path}/moves`, move, typed);
const say = (text, typed) => send(null, `${path}/messages`, { text, ask: answeredBy(text) }, typed);
const composer = new Composer({ play, say });

// A line that arrives late must not answer a later question. With several open, words may be meant for any.
function answeredBy(text) {
  const [first, ...others] = state?.asks ?? [];
  return first?.required && !text.startsWith("//") && (!others.length || /^\d/.test(text)) ? first.id : undefined;
}

function showReply(note, answers = []) {
  const dismiss = () => (fill($("#reply")), line.focus());
  const close = h("button", { type: "button", class: "dismiss", "aria-label": _("Dismiss"), onclick: dismiss }, "×");
  const buttons = answers.map((text, at) =>
    h("button", { type: "button", class: at ? "" : "primary", onclick: () => say(text) }, text),
  );
  const said = note && [note.rows ? drawRows(note.rows) : note, buttons.length && h("p", { class: "row" }, buttons)];
  fill($("#reply"), note && [close, h("div", { tabindex: 0 }, said)]);
  repliedAt = standing();
}

async function refresh(waiting = "") {
  const latest = await get(`${path}?detail=true${waiting}`, token);
  if (!state || latest.version >= state.version) state = latest;
  // A choice is not offered ahead of the story that leads to it. The stream will bring us back here.
  if (story.seq >= state.seq) await draw();
}

const drawTheBoard = () =>
  drawBoard(
    state.view,
    controls.flatMap((control) => control.choices),
    story.events,
  );

async function draw() {
  const stranded = sending || unanswered(PLAYING) || state.status === "paused" ? "" : takeStrandedWords(state.asks);
  if (stranded) composer.text = `${composer.text} ${stranded}`.trim();
  if (repliedAt !== standing()) fill($("#reply"));
  await drawTurn();
  drawTheBoard();
  story.offerToStrike(state.you || isHost(state) ? state.strikeable : null);
  drawWaiting();
  const lesson = state.view.board?.lesson ?? "";
  if ($("#lesson").textContent !== lesson) fill($("#lesson"), lesson);
  for (const control of [line, ...document.querySelectorAll("#say .row button")]) control.disabled = !state.you;
  if (!state.you) line.placeholder = _("You are watching");
  document.title = state.asks[0]?.required ? `${_("Your turn")} · ${title}` : title;
  bringIntoView();
}

// Controls are left alone while they ask the same, so that another player's move never takes a field from under you.
async function drawTurn() {
  const { asks, status, view, seats } = state;
  const terms = (ask) => JSON.stringify([ask.id, ask.text, ask.picks, ask.options.map((it) => [it.label, it.schema])]);
  const wanted = JSON.stringify([status, status === "lobby" && seats, asks.map(terms)]);
  if (wanted === shown) return;
  shown = wanted;
  const hadFocus = $("#turn").contains(document.activeElement);
  const changed = (control) => {
    for (const other of controls) if (other !== control && other.chosen) other.show();
    composer.serve(control.chosen ? control : controls[0]);
    drawTheBoard();
  };
  const how = { hand: !view.board?.listed, play, submit: (form) => composer.send(form), changed };
  const inUse = controls.find((control) => control.chosen);
  controls = asks.map((ask) => (inUse && terms(inUse.ask) === terms(ask) ? inUse : new Control(ask, how)));
  showPicked();
  const nodes = controls.map((control) => control.node);
  fill($("#asks"), status === "lobby" ? await drawLobby(state) : hasEnded() ? drawEnd(state) : nodes);
  const inCompany = seats.filter((seat) => seat.played_by === "person").length > 1;
  composer.serve(controls.includes(inUse) ? inUse : controls[0], inCompany);
  if (hadFocus) ($("#asks h2") ?? $("#turn")).focus({ preventScroll: true });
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
  $("#waiting").classList.toggle("thinking", !state.trouble && waited.some((seat) => seat.played_by !== "person"));
  // The question says as much.
  $("#waiting").classList.toggle("unseen", words === _("Waiting for you."));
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
      node?.classList.add("fresh");
      if (node) readAloud([item], state.you);
      noteUnread(node);
    }
  }
  const struck = events.filter((event) => event.type === "struck").map((event) => event.data.replaces);
  if (struck.length) hush();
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
  state = await get(`${path}?detail=true`, token);
  while (story.seq < state.seq) story.add((await get(`${path}/events?after=${story.seq}`, token)).events);
  // A game that has only just begun is read from the top.
  const seen = recall(`seen:${table}`);
  keep(`seen:${table}`, true);
  await draw();
  if (!seen && !story.events.some(({ data }) => data.by === "person")) {
    noteUnread($($("#stage").firstChild ? "#told > :not([hidden])" : "#set-out"));
    bringIntoView();
  }
  showReply(recall(`understood:${table}`) ?? (seen && (await missed())));
  keep(`understood:${table}`, null);
  const interrupted = unanswered(PLAYING);
  if (interrupted) send(null, interrupted.path, interrupted.body, interrupted.body.text ?? interrupted.body.args.text);
  await follow(table, token, {
    after: () => story.seq,
    heard,
    dropped(byWaking) {
      story.draft({ text: "", restart: true });
      if (!byWaking) showTrouble(LOST);
    },
    finished: hasEnded,
  });
  // The stream has closed with the game, and people still talk, ask and strike.
  for (;;) {
    await refresh(`&after=${state.version}&wait=25`);
    if (story.seq < state.seq) await heard((await get(`${path}/events?after=${story.seq}`, token)).events).then(draw);
  }
}

let lastPress = -DOUBLE_CLICK;
$("main").addEventListener(
  "click",
  (event) => {
    const second = event.detail > 1 && event.timeStamp - lastPress < DOUBLE_CLICK;
    // On a map, the first half may only have picked a figure.
    if (second && event.target.closest(lastSent >= lastPress ? "button, [role=button]" : "button")) {
      event.preventDefault();
      event.stopPropagation();
    }
    lastPress = event.timeStamp;
  },
  true,
);
$("#hint").addEventListener("click", () => say("hint"));
offerToDictate(composer);
offerToReadAloud(() =>
  story.events.slice(
    Math.max(
      0,
      story.events.findLastIndex(({ tone }) => ["scene", "problem"].includes(tone)),
    ),
  ),
);
for (const button of document.querySelectorAll("[data-open]")) {
  const { open } = button.dataset;
  button.addEventListener(
    "click",
    guarded(() => state && (open === "table" ? openHosting(state) : openReference(open, state))),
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
