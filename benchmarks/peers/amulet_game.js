// The Dark Amulet's core turn loop as a boardgame.io game: four Solvers, a permanent Keeper and "That's not so simple!".
// It holds only the moves that the benchmark's script makes, and ends where the Finale would begin.
const { INVALID_MOVE } = require('boardgame.io/core');

const SOLVERS = ['0', '1', '2', '3'];
const KEEPER = '4';
const HAND = 3;
const PROBLEMS = 9;
const PATIENCE = 3;

const isText = (text, longest) => typeof text === 'string' && text.trim() !== '' && text.length <= longest;

function ask(events, seats, stage) {
  events.setActivePlayers({ value: Object.fromEntries(seats.map((seat) => [seat, stage])), maxMoves: 1 });
}

function draw(G, random, seat, count) {
  for (let drawn = 0; drawn < count; drawn++) {
    if (G.secret.solutions.length === 0) {
      G.secret.solutions = random.Shuffle(G.secret.discards);
      G.secret.discards = [];
    }
    G.players[seat].hand.push(G.secret.solutions.pop());
  }
}

function establish(G, kind, text, seats = []) {
  const problem = G.problem ? G.problem.number : G.beaten.length;
  G.facts.push({ id: `f${G.facts.length + 1}`, kind, text, problem, place: G.route.at(-1) ?? G.curse, seats });
}

function spend(G, proposal) {
  G.secret.discards.push(G.players[proposal.seat].played.pop());
}

function eligible(G) {
  const longest = Math.max(...G.proposals.map(({ seat }) => G.players[seat].passedOver));
  return G.proposals.filter(({ seat }) => longest < PATIENCE || G.players[seat].passedOver === longest);
}

function resolve({ G, random, events }, tested) {
  const proposal = G.proposals.pop();
  const player = G.players[proposal.seat];
  spend(G, proposal);
  player.timesChosen++;
  player.lastChosen = G.beaten.length + 1;
  player.passedOver = 0;
  const total = tested ? random.D20() + (proposal.ruling.ownCharacter ? 2 : 0) : null;
  const band = !tested ? 'success' : total >= 21 ? 'critical' : total >= 11 ? 'success' : 'failure';
  G.attempt = { band, proposal, total };
  establish(G, band === 'failure' ? 'failed' : 'solution', proposal.text, [proposal.seat]);
  if (band === 'failure') G.underFinale++;
  if (band === 'critical') player.criticals++;
  if (band === 'critical' && G.underFinale) ask(events, [proposal.seat], 'reward');
  else ask(events, [KEEPER], 'narrate');
}

// `cards` holds each deck by id, with every card as a view shows it.
function amulet(cards) {
  const stages = {
    set_problem: {
      set({ G, events }, card, text) {
        if (!G.drawn.includes(card) || !isText(text, 900)) return INVALID_MOVE;
        G.drawn = [];
        G.problem = { number: G.beaten.length + 1, card, text };
        establish(G, 'problem', text);
        ask(events, SOLVERS, 'propose');
      },
    },
    propose: {
      play({ G, events, playerID }, card, text) {
        const player = G.players[playerID];
        const at = player.hand.indexOf(card);
        if (at < 0 || !isText(text, 600)) return INVALID_MOVE;
        player.hand.splice(at, 1);
        player.played.push(card);
        G.proposals.push({ seat: playerID, face: cards.solutions[card].title, text, ruling: null });
        if (G.proposals.length === SOLVERS.length) events.setActivePlayers({ currentPlayer: 'rule' });
      },
    },
    rule: {
      accept({ G, events }, ownCharacter) {
        const proposal = G.proposals.find(({ ruling }) => !ruling);
        proposal.ruling = { verdict: 'sound', ownCharacter };
        if (proposal === G.proposals.at(-1)) ask(events, [KEEPER], 'choose');
      },
    },
    choose: {
      choose(context, seat) {
        const { G, events } = context;
        const chosen = eligible(G).find((proposal) => proposal.seat === seat);
        if (!chosen) return INVALID_MOVE;
        for (const proposal of G.proposals) {
          if (proposal === chosen) continue;
          spend(G, proposal);
          G.players[proposal.seat].passedOver++;
        }
        G.proposals = [chosen];
        if (G.doubtSpent) resolve(context, false);
        else ask(events, [...SOLVERS, KEEPER], 'doubt');
      },
    },
    doubt: {
      doubt(context) {
        context.G.doubtSpent = true;
        resolve(context, true);
      },
      let_stand(context) {
        if (Object.keys(context.ctx.activePlayers).length === 1) resolve(context, false);
      },
    },
    reward: {
      lift({ G, events }) {
        G.underFinale--;
        ask(events, [KEEPER], 'narrate');
      },
    },
    narrate: {
      tell({ G, random, events }, text) {
        if (!isText(text, 900)) return INVALID_MOVE;
        const failed = G.attempt.band === 'failure';
        establish(G, failed ? 'setback' : 'outcome', text);
        for (const seat of SOLVERS) draw(G, random, seat, failed ? 1 : HAND - G.players[seat].hand.length);
        if (failed) {
          ask(events, SOLVERS, 'propose');
          return;
        }
        G.beaten.push(G.problem.card);
        G.problem = G.attempt = null;
        events.endTurn();
      },
    },
  };

  function setup({ random }) {
    const [characters, solutions, problems, locations, curses] = [
      'characters', 'solutions', 'problems', 'locations', 'curses',
    ].map((deck) => random.Shuffle(Object.keys(cards[deck])));
    const player = () => ({
      character: characters.pop(), hand: solutions.splice(-HAND), played: [],
      criticals: 0, timesChosen: 0, lastChosen: 0, passedOver: 0,
    });
    const G = {
      players: Object.fromEntries(SOLVERS.map((seat) => [seat, player()])),
      secret: { solutions, discards: [], problems, locations },
      curse: curses[0], route: [], beaten: [], drawn: [], problem: null, proposals: [], attempt: null,
      underFinale: 0, doubtSpent: false, facts: [],
    };
    establish(G, 'curse', cards.curses[G.curse].text);
    return G;
  }

  const place = (id) => cards.locations[id] ?? cards.curses[id];

  function beginTurn({ G }) {
    if (G.beaten.length % 3 === 0) {
      G.route.push(G.route.length < 2 ? G.secret.locations.pop() : G.curse);
      G.doubtSpent = false;
      for (const kind of ['place', 'ally', 'detail']) establish(G, kind, place(G.route.at(-1)).text);
    }
    G.drawn = G.secret.problems.splice(-3);
  }

  const playerView = ({ G, playerID }) => ({
    you: playerID,
    hand: (G.players[playerID]?.hand ?? []).map((card) => cards.solutions[card]),
    drawn: playerID === KEEPER ? G.drawn.map((card) => cards.problems[card]) : [],
    players: SOLVERS.map((seat) => {
      const { character, hand, criticals, timesChosen, lastChosen } = G.players[seat];
      return { seat, character: cards.characters[character], cardsInHand: hand.length, criticals, timesChosen, lastChosen };
    }),
    curse: cards.curses[G.curse],
    route: G.route.map(place),
    beaten: G.beaten,
    underFinale: G.underFinale,
    problem: G.problem,
    proposals: G.proposals,
    doubtSpent: G.doubtSpent,
    attempt: G.attempt,
    facts: G.facts,
  });

  return {
    setup,
    playerView,
    disableUndo: true,
    endIf: ({ G }) => G.beaten.length === PROBLEMS,
    turn: {
      order: { first: () => Number(KEEPER), next: () => Number(KEEPER) },
      activePlayers: { currentPlayer: 'set_problem', maxMoves: 1 },
      onBegin: beginTurn,
      stages: Object.fromEntries(Object.entries(stages).map(([stage, moves]) => [stage, { moves }])),
    },
  };
}

module.exports = { amulet, SOLVERS, KEEPER };
