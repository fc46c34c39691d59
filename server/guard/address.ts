import { BlockList, isIP, isIPv6 } from 'node:net';
import type { Request } from './access';

/** Where a proxy of the host's own can be: on this machine, in a container beside it or on its private network. */
const NEAR = new BlockList();
NEAR.addSubnet('127.0.0.0', 8);
NEAR.addSubnet('10.0.0.0', 8);
NEAR.addSubnet('100.64.0.0', 10);
NEAR.addSubnet('172.16.0.0', 12);
NEAR.addSubnet('192.168.0.0', 16);
NEAR.addAddress('::1', 'ipv6');
NEAR.addSubnet('fc00::', 7, 'ipv6');

export const isProxy = (peer: string, publicUrl: string | undefined): boolean =>
  publicUrl !== undefined && NEAR.check(peer, isIPv6(peer) ? 'ipv6' : 'ipv4');

/** One machine can take any address in its IPv6 network, so the /64 counts as one. */
export function networkOf(address: string): string {
  const plain = address.toLowerCase().replace(/^::ffff:(?=\d+\.)/, '');
  if (!isIPv6(plain)) return plain;
  const [head = [], tail = []] = plain.split('::').map((half) => half.split(':').filter(Boolean));
  const groups = [...head, ...Array<string>(8 - head.length - tail.length).fill('0'), ...tail];
  return groups
    .slice(0, 4)
    .map((group) => parseInt(group, 16).toString(16))
    .join(':');
}

/** Whom limits count a request against. A proxy appends its peer, so whatever comes before that could be forged. */
export function addressOf({ headers, socket }: Request, publicUrl: string | undefined): string {
  const peer = socket.remoteAddress ?? '';
  const named = String(headers['x-forwarded-for']).split(',').at(-1)?.trim() ?? '';
  return networkOf(isProxy(peer, publicUrl) && isIP(named) ? named : peer);
}
