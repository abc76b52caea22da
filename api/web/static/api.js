// The public API. A POST is sent until it is answered, always with one Idempotency-Key, so it counts once.

import { base, showTrouble } from "./dom.js";
import { keep, recall } from "./kept.js";
import { _, language } from "./words.js";

const PASSING = [408, 429, 502, 503, 504];
const LONGEST_SILENCE = 40_000;

export class Refusal extends Error {
  constructor({ status, code, detail }) {
    super(detail);
    Object.assign(this, { status, code });
  }
}

// A phone that wakes or finds its network does not wait out a pause, or trust a connection from before.
const waking = new EventTarget();
const wake = () => document.hidden || waking.dispatchEvent(new Event("wake"));
addEventListener("online", wake);
document.addEventListener("visibilitychange", wake);

const pause = (tries) =>
  new Promise((resolve) => {
    setTimeout(resolve, Math.min(300 * 2 ** tries, 5000));
    waking.addEventListener("wake", resolve, { once: true });
  });

// crypto.randomUUID is not there on a home network's plain http.
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

async function attempt(method, path, { token, body, key, accept, signal }) {
  const headers = { Authorization: token && `Bearer ${token}`, "Idempotency-Key": key, Accept: accept };
  headers["Accept-Language"] = language;
  if (body) headers["Content-Type"] = "application/json";
  const given = Object.entries(headers).filter(([, value]) => value);
  const request = { method, headers: given, body: body && JSON.stringify(body), signal };
  const response = await fetch(`${base}/v1${path}`, request);
  if (response.ok) return response;
  const { status } = response;
  const problem = await response.json().catch(() => ({}));
  if (PASSING.includes(status)) throw new Error("passing", { cause: problem });
  throw new Refusal({ status, detail: _("The server answered with error {status}.", { status }), ...problem });
}

export async function call(method, path, options = {}) {
  for (let tries = 0; ; tries++) {
    try {
      // An answer to a question can take two minutes.
      const signal = AbortSignal.timeout(options.patience ?? (path.endsWith("/messages") ? 150_000 : LONGEST_SILENCE));
      const response = await attempt(method, path, { ...options, signal });
      const answer = options.accept ? await response.blob() : response.status === 204 ? null : await response.json();
      if (tries) showTrouble();
      return answer;
    } catch (error) {
      if (error instanceof Refusal) throw error;
      const why = error.cause?.detail ?? _("The server cannot be reached.");
      showTrouble(_("{why} Nothing is lost: trying again…", { why }));
      await pause(tries);
    }
  }
}

// For what is not worth asking again.
export const once = async (path, token, body) =>
  (await attempt("POST", path, { token, body, signal: AbortSignal.timeout(5000) })).json();

export const get = (path, token) => call("GET", path, { token });

// The request is kept under `name` until it is answered, so the same one after a reload gets the first answer.
export async function post(path, token, body = {}, name = path) {
  const earlier = unanswered(name);
  const same = earlier?.path === path && JSON.stringify(earlier.body) === JSON.stringify(body);
  const key = same ? earlier.key : newKey();
  // A file would fill the browser's storage.
  if (!body.file && !body.files) keep(`sending:${name}`, { path, body, key });
  try {
    return await call("POST", path, { token, body, key });
  } finally {
    keep(`sending:${name}`, null);
  }
}

export const unanswered = (name) => recall(`sending:${name}`);

// Hands each item of a table's stream to `heard`, and reconnects from `after()` until `finished()`.
export async function follow(table, token, { after, heard, dropped, finished }) {
  for (let tries = 0; ; tries++) {
    const silence = new AbortController();
    let timer = setTimeout(() => silence.abort(), LONGEST_SILENCE);
    let woken = false;
    waking.addEventListener("wake", () => ((woken = true), silence.abort()), { signal: silence.signal });
    try {
      const path = `/tables/${table}/events?versions=true&after=${after()}`;
      const response = await attempt("GET", path, { token, accept: "text/event-stream", signal: silence.signal });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let unread = "", piece; !(piece = await reader.read()).done; tries = 0) {
        // The server pings, so a long silence is a connection that died without saying so.
        clearTimeout(timer);
        timer = setTimeout(() => silence.abort(), LONGEST_SILENCE);
        const lines = (unread + piece.value).split("\n");
        unread = lines.pop();
        await heard(lines.filter((line) => line.startsWith("data: ")).map((line) => JSON.parse(line.slice(6))));
      }
      if (finished()) return;
    } catch (error) {
      if (error instanceof Refusal) throw error;
    } finally {
      clearTimeout(timer);
      silence.abort();
    }
    dropped(woken);
    if (!woken) await pause(tries);
  }
}
