export type RefusalCode =
  | 'bad-command'
  | 'bad-params'
  | 'bad-file'
  | 'too-large'
  | 'too-fast'
  | 'too-many-screens'
  | 'unknown-action'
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
  | 'room-locked'
  | 'room-full'
  | 'not-saved'
  | 'no-answer'
  | 'fault';

export interface Reason {
  code: RefusalCode;
  message: string;
}

/** An expected "no". It is returned, never thrown, so that it is not mistaken for a fault. */
export class Refusal implements Reason {
  constructor(
    readonly code: RefusalCode,
    readonly message: string,
  ) {}
}

export const notNow = (message: string): Refusal => new Refusal('not-now', message);
