// What the other side has done since this one last acted. Events name pieces, and the view says where each began.

const DEEDS = [
  "moved",
  "attacked",
  "cast",
  "plagued",
  "summoned",
  "saved",
  "took",
  "gathered",
  "rode",
  "broke",
  "done",
];

export function lastTurn({ scene, you }, events) {
  const where = new Map(scene.figures.map(({ name, start }) => [name, start]));
  const isOurs = (name) => scene.figures.find((each) => each.name === name)?.side === (you ?? 0);
  let steps = [];
  for (const { type, text, data } of events) {
    const { who, target, mount, to, at } = data;
    const step = {
      text,
      from: where.get(who),
      to: to ?? at ?? where.get(target) ?? where.get(who),
      strikes: type === "attacked",
    };
    if (["moved", "teleported", "rode", "appeared", "bampf"].includes(type))
      where.set(who, step.to).set(mount ?? who, step.to);
    if (type === "summoned") where.set(target, at);
    if (DEEDS.includes(type) && isOurs(who)) steps = [];
    else if (DEEDS.includes(type) && step.to && type !== "done") steps.push(step);
    else if (["defended", "wounded", "unharmed", "defeated"].includes(type) && steps.length)
      steps.at(-1).text += ` ${text}`;
  }
  return steps;
}
