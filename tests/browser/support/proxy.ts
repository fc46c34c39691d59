import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A loopback proxy that never answers the first `swallowing` WebSocket handshakes, and passes everything else on. */
export async function startProxy(upstream: number, swallowing: number) {
  const open = new Set();
  const upgrades = { swallowed: 0, passed: 0 };
  const proxy = createServer((client) => {
    const server = connect(upstream, '127.0.0.1');
    for (const [one, other] of [
      [client, server],
      [server, client],
    ]) {
      open.add(one);
      one.on('error', () => {}).on('close', () => other.destroy());
    }
    client.once('data', (first) => {
      if (/^upgrade: websocket/im.test(String(first))) {
        if (upgrades.swallowed < swallowing) return void upgrades.swallowed++;
        upgrades.passed++;
      }
      server.write(first);
      client.pipe(server).pipe(client);
    });
  });
  await once(proxy.listen(0, '127.0.0.1'), 'listening');
  return {
    port: proxy.address().port,
    upgrades,
    close() {
      proxy.close();
      for (const socket of open) socket.destroy();
    },
  };
}
