import type { Manager, ManagerOptions } from 'socket.io-client';

export const TRANSPORTS = {
  // A WebSocket is the quicker, and works behind a balancer that does not keep a screen on one server.
  transports: ['websocket', 'polling'],
  tryAllTransports: true,
  timeout: 5000,
  // A ping ends each poll within 2 s. One that hangs would hold one of the browser's six connections for ever.
  requestTimeout: 10_000,
} satisfies Partial<ManagerOptions>;

/**
 * Engine.IO tries its next transport only after an error. A handshake that meets silence is left open, and a browser
 * queues each later WebSocket behind it, for four minutes in Chromium. This closes it, and starts the next attempt on
 * the other transport. A link that starts by polling still moves to a WebSocket if it can have one.
 */
export function avoidSilentTransports(manager: Manager): void {
  const { opts } = manager;
  const usual = opts.transports;
  const asUsual = () => void (opts.transports = usual);

  manager.on('error', ({ message }) => {
    if (message !== 'timeout') return asUsual();
    manager.engine.transport.close();
    opts.transports = opts.transports?.slice().reverse();
  });
  // A phone that wakes gives up on a handshake too. Only an engine that was answered has an id.
  manager.on('close', () => manager.engine.id || manager.engine.transport.close());
  manager.on('open', () => manager.engine.once('upgrade', asUsual));
}
