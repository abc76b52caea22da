// Reading aloud and dictating, with the browser's own speech. A browser that has none shows no button.

import { $, fill, showTrouble } from "./dom.js";
import { icon } from "./icons.js";
import { keep, recall } from "./kept.js";
import { _ } from "./words.js";

const [aloud, microphone, { lang }] = [$("#aloud"), $("#dictate"), $("#told")];
const Recognition = window.SpeechRecognition ?? window.webkitSpeechRecognition;
const SPOKEN = ["scene", "problem", "story", "speech"];

function speak(text) {
  // Some browsers fall silent in the middle of a long utterance.
  for (const { segment } of new Intl.Segmenter(lang, { granularity: "sentence" }).segment(text))
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(segment), { lang }));
}

export function readAloud(events, you) {
  if (aloud.ariaPressed !== "true") return;
  for (const { tone, text, data } of events) {
    const isOwn = tone === "speech" && data.seat === you;
    if (SPOKEN.includes(tone) && !isOwn) speak(text);
  }
}

export const hush = () => window.speechSynthesis?.cancel();

// `latest` gives the events to start with.
export function offerToReadAloud(latest) {
  fill(aloud, icon("speaker")).hidden = !window.speechSynthesis;
  aloud.ariaPressed = Boolean(window.speechSynthesis && recall("aloud"));
  aloud.addEventListener("click", () => {
    keep("aloud", (aloud.ariaPressed = aloud.ariaPressed !== "true"));
    hush();
    readAloud(latest());
  });
}

// What is heard is only typed, so that it can be checked before it is sent.
export function offerToDictate(composer) {
  let listening = null;
  fill(microphone, icon("microphone")).hidden = !Recognition;
  microphone.addEventListener("click", () => {
    if (listening) return listening.stop();
    const before = composer.text;
    listening = Object.assign(new Recognition(), {
      lang,
      interimResults: true,
      onresult: ({ results }) =>
        (composer.text = [before, ...[...results].map(([it]) => it.transcript)].join(" ").trim()),
      onerror: ({ error }) => error === "aborted" || showTrouble(_("Nothing was heard. Is the microphone allowed?")),
      onend: () => ([listening, microphone.ariaPressed] = [null, false]),
    });
    hush();
    listening.start();
    microphone.ariaPressed = true;
  });
}
