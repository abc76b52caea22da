// Plays amulet_game.js by the same script as benchmarks/turn_loop.py, straight through boardgame.io's reducer:
// no client, Redux store, server, transport or storage.
const readline = require('node:readline');
const { CreateGameReducer, InitializeGame, ProcessGameConfig } = require('boardgame.io/internal');
const { amulet, SOLVERS, KEEPER } = require('./amulet_game.js');

function scripted(G, stage, seat, words) {
  switch (stage) {
    case 'set_problem':
      return ['set', G.drawn[0], words];
    case 'propose':
      return ['play', G.players[seat].hand[0], words];
    case 'rule':
      return ['accept', true];
    case 'choose': {
      const waited = (solver) => G.players[solver].passedOver;
      return ['choose', SOLVERS.reduce((longest, solver) => (waited(solver) > waited(longest) ? solver : longest))];
    }
    case 'doubt':
      return [seat === KEEPER && G.beaten.length % 3 === 2 ? 'doubt' : 'let_stand'];
    case 'reward':
      return ['lift'];
    case 'narrate':
      return ['tell', words];
  }
}

// Made once, as a server would, so that what the JIT has learned of them is kept.
let game;
let reducer;
// Kept, so that building them cannot be optimised away.
let views;

function play({ cards, words, seeds }) {
  game ??= ProcessGameConfig(amulet(cards));
  reducer ??= CreateGameReducer({ game });
  const started = process.cpuUsage();
  let moves = 0;
  for (const seed of seeds) {
    let state = InitializeGame({ game: { ...game, seed }, numPlayers: SOLVERS.length + 1 });
    while (!state.ctx.gameover) {
      const [playerID, stage] = Object.entries(state.ctx.activePlayers)[0];
      const [type, ...args] = scripted(state.G, stage, playerID, words);
      state = reducer(state, { type: 'MAKE_MOVE', payload: { type, args, playerID } });
      if (state.transients) throw new Error(`${type} was refused: ${state.transients.error.type}`);
      const { G, ctx } = state;
      views = SOLVERS.map((seat) => game.playerView({ G, ctx, playerID: seat }));
      moves++;
    }
  }
  const { user, system } = process.cpuUsage(started);
  return { moves, seconds: (user + system) / 1e6 };
}

readline.createInterface({ input: process.stdin }).on('line', (line) => console.log(JSON.stringify(play(JSON.parse(line)))));
