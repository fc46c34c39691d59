import type { Socket } from 'socket.io';
import * as ws from 'ws';
import type { Sent } from '@/lib/protocol';

/** The package exports this, and its types leave it out. */
const { Sender } = ws as unknown as { Sender: { frame(data: Buffer, options: object): Buffer[] } };

const TEXT_FRAME = { opcode: 1, fin: true, mask: false, rsv1: false, readOnly: true };

/**
 * Encodes an `update` event as Socket.IO's broadcast does, and gives what writes it to a socket. Unlike a broadcast, it
 * can be made before it may be sent, and its frame is one buffer, which is a fifth quicker to write than two.
 */
export function encodeUpdate(sent: Sent): (socket: Socket) => void {
  // 2 is an event in Socket.IO's protocol, and 4 a message in Engine.IO's.
  const event = `2${JSON.stringify(['update', sent])}`;
  const frame = Buffer.concat(Sender.frame(Buffer.from(`4${event}`), TEXT_FRAME));
  const options = { compress: false, wsPreEncodedFrame: [frame] };
  return (socket) => void (socket.connected && socket.conn.write(event, options));
}
