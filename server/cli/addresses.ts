import { isIPv6 } from 'node:net';
import type { NetworkInterfaceInfo } from 'node:os';

type Interfaces = NodeJS.Dict<Pick<NetworkInterfaceInfo, 'address' | 'family' | 'internal'>[]>;

const VIRTUAL =
  /docker|^br-|veth|virbr|vmnet|vmware|vbox|virtual|wsl|^u?tun|^tap|^wg|^ppp|^zt|zerotier|tailscale|vpn|nordlynx|hamachi|^cni|^lx[cd]|podman|^bridge/i;
const WIRELESS = /^wl|wi-?fi|wireless|^en0$/i;
const PRIVATE = /^(192\.168|10|172\.(1[6-9]|2\d|3[01]))\./;

/**
 * No phone can use these. 192.0.0.0/29 exists only inside a machine that is on an IPv6-only network, and a browser cannot
 * open a link-local IPv6 address.
 */
const UNREACHABLE = /^(192\.0\.0\.[0-7]$|fe[89ab].:)/i;

/** Lower is likelier to be the network that the room's phones are on. */
function rank(name: string, address: string): number {
  // 192.168.56 is VirtualBox's, on an adapter that Windows just calls "Ethernet 2".
  const virtual = VIRTUAL.test(name) || address.startsWith('192.168.56.');
  const unassigned = address.startsWith('169.254.');
  const kind = isIPv6(address) ? 4 : PRIVATE.test(address) ? 0 : 2;
  return (unassigned ? 16 : 0) + (virtual ? 8 : 0) + kind + (WIRELESS.test(name) ? 0 : 1);
}

export interface Listening {
  host?: string | undefined;
  port: number;
  publicUrl?: string | undefined;
}

const namedHost = ({ host }: Listening) => (host === '0.0.0.0' || host === '::' ? undefined : host);

const urlOf = (host: string, port: number) => new URL(`http://${isIPv6(host) ? `[${host}]` : host}:${port}`).origin;

/** Where a browser on this machine reaches the server. */
export const localAddress = (listening: Listening): string =>
  urlOf(namedHost(listening) ?? 'localhost', listening.port);

/** Where phones can reach the server, likeliest first. With no network at all, only the local address is left. */
export function phoneAddresses(listening: Listening, interfaces: Interfaces): string[] {
  const found = Object.entries(namedHost(listening) ? {} : interfaces)
    .flatMap(([name, addresses = []]) => addresses.map((entry) => ({ ...entry, rank: rank(name, entry.address) })))
    .filter(({ address, internal }) => !internal && !UNREACHABLE.test(address))
    .filter(({ family }) => family === 'IPv4' || listening.host !== '0.0.0.0')
    .sort((a, b) => a.rank - b.rank)
    // IPv6 addresses are many and long, so they are offered only where one is the best there is.
    .filter(({ family }, _, [best]) => family === 'IPv4' || best?.family === 'IPv6')
    .map(({ address }) => urlOf(address, listening.port));
  const direct = found.length > 0 ? found : [localAddress(listening)];
  return [...new Set([...(listening.publicUrl ? [listening.publicUrl] : []), ...direct])];
}
