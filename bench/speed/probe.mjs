// Loaded into each server with --import. It answers the bench's questions about the process, and is otherwise idle.
import { subscribe } from 'node:diagnostics_channel';
import { isMainThread } from 'node:worker_threads';

const open = new Set();
let sentOnClosed = 0;

function read(collect) {
  if (collect) globalThis.gc();
  const { user, system } = process.cpuUsage();
  const { rss, heapUsed, external } = process.memoryUsage();
  return {
    cpu: (user + system) / 1000,
    busy: performance.eventLoopUtilization().active,
    sent: [...open].reduce((sum, socket) => sum + socket.bytesWritten, sentOnClosed),
    written: process.resourceUsage().fsWrite * 512,
    rss,
    peak: process.resourceUsage().maxRSS * 1024,
    held: heapUsed + external,
  };
}

if (isMainThread) {
  subscribe('net.server.socket', ({ socket }) => {
    open.add(socket);
    socket.once('close', () => {
      open.delete(socket);
      sentOnClosed += socket.bytesWritten;
    });
  });
  process.on('message', ({ collect }) => process.send(read(collect)));
  process.on('disconnect', () => process.exit());
}
