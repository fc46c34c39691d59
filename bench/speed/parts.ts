// The process that runs one part, so that a part that fails takes its servers with it and spares the rest of the run.
import { setMaxListeners } from 'node:events';
import { answers, displayDelay, growth } from './audience';
import { frameRate, keyToFrame, phoneScript } from './browser';
import { ceiling } from './ceiling';
import { footprint } from './footprint';
import { full } from './full';
import { long } from './long';
import { peers } from './peers';
import { offer } from './processes';
import { quiz } from './quiz';
import { rooms } from './rooms';
import type { Part } from './settings';

const calls = {
  peers,
  display: displayDelay,
  answers,
  growth,
  quiz,
  footprint,
  rooms,
  full,
  ceiling,
  long,
  keys: keyToFrame,
  frames: frameRate,
  script: phoneScript,
} satisfies Record<Part, unknown>;

// Each server that is started adds a listener for this process's exit.
setMaxListeners(50, process);

export type Parts = typeof calls;
offer(calls);
