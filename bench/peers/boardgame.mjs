// boardgame.io, with its default in-memory store. Its entry points are folders, which only `require` can load.
import { createRequire } from 'node:module';

const require = createRequire(import.meta.url);

const game = {
  name: 'cash',
  setup: () => ({ answers: 0, cash: 0 }),
  // One turn lasts the whole run, and its undo stack would otherwise grow with every move.
  disableUndo: true,
  moves: {
    addCash: {
      // As with the others, the actor waits for the server's word.
      client: false,
      move({ G }) {
        G.answers += 1;
        G.cash += 250;
      },
    },
  },
};

export async function serve() {
  const { Server } = require('boardgame.io/server');
  // It hands `port` to `listen` as it is, which is the only way to name an address.
  const { appServer } = await Server({ games: [game], origins: [] }).run({ port: { port: 0, host: '127.0.0.1' } });
  return appServer.address().port;
}

/** Every client has a seat, unless all but one are `spectators`. */
export async function open({ origin }, size, heard, variant) {
  const numPlayers = variant === 'spectators' ? 1 : size;
  const { Client } = require('boardgame.io/client');
  const { SocketIO } = require('boardgame.io/multiplayer');
  const matchID = crypto.randomUUID();
  const multiplayer = SocketIO({ server: origin, socketOpts: { transports: ['websocket'], forceNew: true } });
  const clients = [];
  for (let place = 0; place < size; place++) {
    const playerID = place < numPlayers ? String(place) : undefined;
    const client = Client({ game, numPlayers, matchID, playerID, multiplayer, debug: false });
    clients.push(client);
    await new Promise((synced) => {
      client.subscribe((state) => state && (heard(place, state.G.answers), synced()));
      client.start();
    });
  }
  return { act: () => clients[0].moves.addCash(), close: () => clients.forEach((client) => client.stop()) };
}
