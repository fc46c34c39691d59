// The least that a Socket.IO server can do, on the very copy of Socket.IO that Showcaller uses.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { Server } from 'socket.io';
import { io } from 'socket.io-client';

export async function serve() {
  const http = createServer();
  const server = new Server(http);
  server.on('connection', (socket) => socket.on('state', (state) => server.emit('state', state)));
  await once(http.listen(0, '127.0.0.1'), 'listening');
  return http.address().port;
}

export async function open({ origin }, size, heard) {
  const sockets = [];
  for (let place = 0; place < size; place++) {
    const socket = io(origin, { transports: ['websocket'], forceNew: true });
    sockets.push(socket.on('state', ({ answers }) => heard(place, answers)));
    await once(socket, 'connect');
  }
  return {
    act: (answers) => void sockets[0].emit('state', { answers, cash: 250 * answers }),
    close: () => sockets.forEach((socket) => socket.disconnect()),
  };
}
