// What this browser remembers: its tokens, what is half typed, and any request that has had no answer.

const PREFIX = "tablekeeper:";
// For a browser that refuses to store anything.
const fallback = new Map();

export function recall(name) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + name)) ?? fallback.get(name);
  } catch {
    return fallback.get(name);
  }
}

export function keep(name, value) {
  try {
    if (value == null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, JSON.stringify(value));
    fallback.delete(name);
  } catch {
    fallback.set(name, value);
  }
}

export function amend(name, id, more) {
  const all = recall(name) ?? {};
  if (more) all[id] = { ...all[id], ...more };
  else delete all[id];
  keep(name, all);
}

export const placeAt = (table) => recall("tables")?.[table] ?? {};

// A link to a campaign's table names the campaign, since a member's token is for all of them.
const inItsCampaign = () => recall("campaigns")?.[new URLSearchParams(location.search).get("campaign")] ?? {};

// A seat's token if there is one. Failing that, the host's view, which the server's key also gives.
export const tokenFor = (table) => placeAt(table).token ?? inItsCampaign().member ?? hostTokenFor(table);

export const hostTokenFor = (table) => placeAt(table).host ?? inItsCampaign().token ?? recall("key");
