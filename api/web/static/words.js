// gettext. A page brings its language's messages as data, and an English one brings none.

export const language = document.documentElement.lang;
const messages = new Map(Object.entries(JSON.parse(document.body.dataset.messages ?? "{}")));

const filled = (text, values) => text.replace(/{{|}}|{(\w+)}/g, (mark, name) => (name ? values[name] : mark[0]));

export const _ = (message, values) => filled(messages.get(message) ?? message, values);

export const pgettext = (context, text) => messages.get(`${context}|${text}`) ?? text;

export function ngettext(one, many, n) {
  const [forms, count] = [messages.get(one) ?? (n === 1 ? one : many), Math.abs(Math.trunc(n))];
  return filled(Array.isArray(forms) ? forms[forms.at(-1)[count < 100 ? count : 100 + (count % 100)]] : forms, { n });
}

export const listed = (names) =>
  names.length > 1 ? _("{others} and {last}", { others: names.slice(0, -1).join(", "), last: names.at(-1) }) : names[0];

// In the page's language, and as the reader's own region writes it.
export function dated(moment, style) {
  const [base] = language.split("-");
  return new Date(moment).toLocaleString(navigator.languages.find((tag) => tag.split("-")[0] === base) ?? base, style);
}

export const statuses = () => ({
  lobby: _("Gathering"),
  playing: _("In play"),
  paused: _("Paused"),
  over: _("Finished"),
  abandoned: _("Ended early"),
});
