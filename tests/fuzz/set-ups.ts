import { PollingWire } from './polling-wire';
import { Wire } from './wire';

export const ONE_SERVER = { name: 'one server', servers: 1, Wire };
export const POLLING = { name: 'long-polling', servers: 1, Wire: PollingWire };
export const TWO_SERVERS = { name: 'two servers', servers: 2, Wire };

const SET_UPS = [ONE_SERVER, POLLING, TWO_SERVERS];

/** Seeds take the set-ups in turn, so a seed is all that it takes to play a night again. */
export const setUpFor = (seed: number) => SET_UPS[seed % SET_UPS.length];
