// Colyseus, with a schema for its state and its default WebSocket transport. It saves nothing.

export async function serve(variant) {
  const { Room, Server } = await import('@colyseus/core');
  const { schema } = await import('@colyseus/schema');
  const { WebSocketTransport } = await import('@colyseus/ws-transport');
  const State = schema({ answers: 'number', cash: 'number' });
  const atOnce = variant === 'at-once';

  class Cash extends Room {
    onCreate() {
      this.state = new State({ answers: 0, cash: 0 });
      if (atOnce) this.patchRate = null;
      this.onMessage('addCash', () => {
        this.state.answers += 1;
        this.state.cash += 250;
        if (atOnce) this.broadcastPatch();
      });
    }
  }

  const transport = new WebSocketTransport();
  const server = new Server({ transport, greet: false });
  server.define('cash', Cash);
  await server.listen(0, '127.0.0.1');
  return transport.server.address().port;
}

export async function open({ origin }, size, heard) {
  const { Client } = await import('@colyseus/sdk');
  const rooms = [];
  for (let place = 0; place < size; place++) {
    const client = new Client(origin);
    const room = await (place === 0 ? client.create('cash') : client.joinById(rooms[0].roomId));
    rooms.push(room);
    await new Promise((synced) => room.onStateChange((state) => (heard(place, state.answers), synced())));
  }
  return { act: () => rooms[0].send('addCash'), close: () => Promise.all(rooms.map((room) => room.leave())) };
}
