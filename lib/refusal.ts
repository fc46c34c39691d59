import type { Say } from './language/translator';
import type { Words } from './language/words';

export type RefusalCode =
  | 'bad-command'
  | 'bad-params'
  | 'bad-file'
  | 'too-large'
  | 'too-fast'
  | 'too-many-screens'
  | 'unknown-action'
  | 'unknown-protocol'
  | 'unknown-room'
  | 'unknown-league'
  | 'unknown-player'
  | 'unknown-pack'
  | 'unknown-media'
  | 'unknown-show'
  | 'unauthorised'
  | 'forbidden'
  | 'not-now'
  | 'too-late'
  | 'not-allowed'
  | 'bad-name'
  | 'name-taken'
  | 'name-unlisted'
  | 'kept-out'
  | 'room-locked'
  | 'room-full'
  | 'server-busy'
  | 'not-saved'
  | 'no-answer'
  | 'fault';

export interface Reason {
  code: RefusalCode;
  message: string;
  /** The part of the input that was wrong, as in `items.2.minutes`. */
  param?: string;
  /** With `param`: the message without it. */
  plain?: string;
}

/** An expected "no". It is returned, never thrown, so that it is not mistaken for a fault. */
export class Refusal {
  constructor(
    readonly code: RefusalCode,
    readonly message: Words,
    readonly param?: string,
  ) {}
}

/** As it goes over the wire. Programs look for the param's name in the message, so people get one of their own. */
export function reasonOf({ code, message, param }: Refusal, say: Say): Reason {
  const plain = say(message);
  return param ? { code, message: `${param}: ${plain}`, param, plain } : { code, message: plain };
}

/** As a page shows it. */
export const plainly = ({ code, message, param, plain = message }: Reason): Reason => ({ code, message: plain, param });

export const notNow = (message: Words): Refusal => new Refusal('not-now', message);
