// An order is its steps with spaces between: who, what, and then whom or where. This takes them as presses.

import { showPicked } from "../../pieces.js";
import { _ } from "../../words.js";

// Once a piece is picked, these need only their square or their target.
const DIRECT = ["move", "attack", "ride", "trample"];

// It lasts from one drawing to the next, for as long as the same orders are on offer.
let [draft, offered] = ["", null];

export class Orders {
  constructor(view, choices, glossary, redraw) {
    const steps = choices.filter(({ kind }) => kind === "order");
    Object.assign(this, { steps, glossary, redraw, begun: steps.length ? (view.active ?? "") : "" });
    const now = String([view.round, view.draft, steps.map((step) => step.value)]);
    if (now === offered) return;
    [draft, offered] = [steps.length ? view.draft || this.begun : "", now];
  }

  get who() {
    return draft.split(" ")[0];
  }

  #under = (path) => this.steps.filter(({ value }) => value.startsWith(`${path} `));
  #isWhole = ({ value }) => value.includes(" ") && !this.#under(value).length;
  #isDirect = ({ value }) => DIRECT.includes(value.split(" ")[1]);

  canAct = (id) => this.#under(id).length > 0;

  aimedAt(spot) {
    const whole = draft ? this.#under(draft).filter(this.#isWhole) : [];
    return whole.filter((order) => order.value.endsWith(` ${spot}`) && (draft.includes(" ") || this.#isDirect(order)));
  }

  #pick(path) {
    draft = path;
    this.redraw();
    if (!path) return showPicked();
    const under = this.#under(path);
    const next = under.filter(({ value }) => !under.some((other) => value.startsWith(`${other.value} `)));
    const { label, text } = this.glossary[this.who];
    const step = this.steps.find(({ value }) => value === path);
    const onTheMap = !path.includes(" ") && next.some(this.#isDirect);
    showPicked(
      [{ label, text: onTheMap ? _("Press a lit square, or a ringed foe.") : step?.title }, { text }],
      next.filter((each) => !onTheMap || !this.#isDirect(each)).map((each) => this.#asAChoice(each)),
      () => this.#pick(this.begun === path ? "" : this.begun),
    );
  }

  #asAChoice(step) {
    const [only, ...more] = this.#under(step.value);
    if (this.#isWhole(step) || (step.value.includes(" ") && !more.length)) return { ...(only ?? step), key: "" };
    return { ...step, key: "", play: () => this.#pick(step.value) };
  }

  // `figure` is the one that was pressed, if the press was that exact.
  press(area, figures, figure, about) {
    const aims = [area, ...figures].flatMap((spot) => this.aimedAt(spot));
    const movers = figures.filter(this.canAct);
    const [aimed, exact] = [
      figure ? this.aimedAt(figure) : aims,
      figure ? movers.filter((id) => id === figure) : movers,
    ];
    if (aimed.length === 1 && !aimed[0].risky) return aimed[0].play();
    if (exact.length === 1 && !aims.some((aim) => !figure || aim.value.endsWith(area))) return this.#pick(exact[0]);
    const others = movers.map((id) => ({ title: this.glossary[id].label, play: () => this.#pick(id) }));
    const first = figure ? this.glossary[figure] : about[0];
    showPicked(
      [first, ...about.slice(1).filter((each) => each !== first)],
      [...aims.map((aim) => ({ ...aim, key: "" })), ...others],
    );
  }
}
