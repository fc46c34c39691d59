interface Size {
  width: number;
  height: number;
}

/** One window, with storage of its own. Clicks and keys are the browser's own, so they count as a person's. */
export interface Tab {
  go(url: string): Promise<unknown>;
  /** The value of an expression. */
  evaluate(script: string): Promise<unknown>;
  click(x: number, y: number): Promise<unknown>;
  /** A character, or a name such as `Enter`. */
  press(key: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
}

export interface Driver {
  /** A name for this machine that the browser does not treat as secure, as a phone would not. */
  remoteHost: string;
  open(size: Size): Promise<Tab>;
  close(): Promise<unknown>;
}
