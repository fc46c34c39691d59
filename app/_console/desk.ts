import { createStore } from 'zustand/vanilla';
import { games } from '@/lib/games';
import { keysOf, type Bindings } from '@/lib/keys/bindings';
import { CONFIRM_WITHIN, pressToConfirm, type Armed } from '@/lib/keys/confirm';
import { controlsOf, isConsoleControl, type ConsoleControl, type Control } from '@/lib/keys/controls';
import { resolveKey, whyNot } from '@/lib/keys/resolve';
import type { OperatorView } from '@/lib/protocol';
import { keep, kept } from '../_client/kept';
import type { Link } from '../_client/link';
import { DIALOGS, type DialogName } from './dialogs/names';
import { downloadResults } from './results/download';
import { downloadSave } from './saves';

export const CONTROLS = controlsOf(games);

/** What this console alone knows. */
export interface DeskState {
  dialog: DialogName | null;
  secretsHidden: boolean;
  mirrorWarning: boolean;
  message: { kind: 'refused' | 'confirm'; text: string } | null;
}

/** A press that has waited this long behind others belongs to a moment that has gone. */
const STALE_AFTER = 6000;

const isBoundAnywhere = (chord: string, bindings: Bindings) =>
  bindings.chains.some(({ key }) => key === chord) ||
  CONTROLS.some((control) => keysOf(control, bindings).includes(chord));

/** Turns the operator's keys and clicks into commands. */
export class Desk {
  readonly state = createStore<DeskState>(() => ({
    dialog: null,
    secretsHidden: Boolean(kept('secretsHidden')),
    // A rehearsal has no room to keep secrets from.
    mirrorWarning: window.frameElement === null,
    message: null,
  }));
  private queue: Promise<unknown> = Promise.resolve();
  private waiting = 0;
  private lastClicked = '';
  private armed: Armed = null;
  private fading?: ReturnType<typeof setTimeout>;
  private display: Window | null = null;

  constructor(private readonly link: Link) {}

  /** False when the key means nothing here, and so is left to the browser. */
  pressKey(chord: string, timeStamp: number): boolean {
    const meaning = () => resolveKey(chord, this.view, CONTROLS);
    // A press still on its way may start a game, and so give this key a meaning.
    const bound = this.isBound(chord) || (this.waiting > 0 && isBoundAnywhere(chord, this.view.preferences.bindings));
    if (bound) this.press(meaning, timeStamp);
    return bound;
  }

  /** The one key that works even while a field has the keyboard, provided that it types nothing. */
  opensSearch(chord: string): boolean {
    return chord.startsWith('Mod+') && resolveKey(chord, this.view, CONTROLS)[0]?.id === 'console.search';
  }

  isBound(chord: string): boolean {
    return resolveKey(chord, this.view, CONTROLS).length > 0;
  }

  pressControl(id: string, timeStamp: number): void {
    this.press(() => CONTROLS.filter((control) => control.id === id), timeStamp);
  }

  /** The second half of a double click counts only on the very same tally, and never moves the show on. */
  clickControl(id: string, { detail, timeStamp }: { detail: number; timeStamp: number }): void {
    const action = this.view.actions.find(({ control }) => control === id);
    const target = `${id} ${action?.label}`;
    if (detail > 1 && (target !== this.lastClicked || action?.kind === 'advance')) return;
    this.lastClicked = target;
    this.pressControl(id, timeStamp);
  }

  /** For a caller that has asked for the second press itself. */
  pressConfirmed(control: Control, timeStamp: number): void {
    this.press(() => [{ ...control, confirm: undefined }], timeStamp);
  }

  /** For forms. Resolves with the reason if it is refused. */
  submit(action: string, params: object): Promise<string | null> {
    return this.inTurn(async () => {
      const ack = await this.link.send({ action, params });
      return ack.ok ? null : ack.error.message;
    });
  }

  /** For clicks that carry params. A refusal shows where a key's would. */
  act(action: string, params: object): Promise<void> {
    return this.submit(action, params).then((refused) => this.say('refused', refused));
  }

  /** True while keys reach this console, from its own window or through the display's. */
  hasKeyboard(): boolean {
    try {
      return document.hasFocus() || (this.display?.closed === false && this.display.document.hasFocus());
    } catch {
      return false;
    }
  }

  /** Newer than the one that a component was drawn with. */
  get view(): OperatorView {
    const { operator } = this.link.mirror.getState();
    if (!operator) throw new Error('The console has no view yet.');
    return operator;
  }

  private inTurn<T>(work: () => Promise<T>): Promise<T> {
    this.waiting++;
    const done = this.queue.then(work).finally(() => this.waiting--);
    this.queue = done.catch(reportError);
    return done;
  }

  private press(meaning: () => Control[], timeStamp: number): void {
    // Hiding the answers must never wait for the network.
    const controls = meaning();
    if (controls.length > 0 && controls.every(({ id }) => isConsoleControl(id)))
      return void this.run(controls, timeStamp);
    // Each press is read against what the one before it left, so quick presses do what slow ones would.
    void this.inTurn(() => this.run(meaning(), timeStamp));
  }

  private async run(controls: Control[], timeStamp: number): Promise<void> {
    if (performance.now() - timeStamp > STALE_AFTER)
      return this.say('refused', 'The server fell behind, so some presses were dropped.');
    const [first] = controls;
    const guarded = first && !whyNot(first, this.view) ? controls.find(({ confirm }) => confirm) : undefined;
    this.armed = guarded ? pressToConfirm(this.armed, guarded, timeStamp) : null;
    if (this.armed) return this.say('confirm', `Press again to ${guarded?.confirm?.prompt}.`);
    this.say('refused', null);
    for (const control of controls) {
      const refused = isConsoleControl(control.id) ? this.runLocally(control.id) : await this.send(control, timeStamp);
      if (refused) return this.say('refused', refused);
    }
  }

  private async send(control: Control, timeStamp: number): Promise<string | null> {
    const { actions, moment, game } = this.view;
    const action = actions.find((available) => available.control === control.id);
    if (!action && !control.unlisted) return whyNot(control, this.view);
    if (game) this.state.setState({ mirrorWarning: false });
    const ack = await this.link.send({
      action: action?.id ?? control.id,
      params: action?.params,
      moment,
      pressedAt: this.link.clock.stamp(timeStamp),
    });
    return ack.ok ? null : ack.error.message;
  }

  private runLocally(id: ConsoleControl): string | null {
    if (id === 'console.display') return this.openDisplay();
    if (id === 'console.type') {
      const field = document.querySelector<HTMLElement>('[data-panel-field]');
      field?.focus();
      return field ? null : 'There is nothing to type here.';
    }
    if (id === 'console.save') {
      void downloadSave(this.view.code, this.view.setup.game).then((refused) => this.say('refused', refused));
      return null;
    }
    if (id === 'console.results') {
      void downloadResults(this.view.code).then((refused) => this.say('refused', refused));
      return null;
    }
    if (id === 'console.secrets') {
      const secretsHidden = !this.state.getState().secretsHidden;
      keep('secretsHidden', secretsHidden ? 'yes' : '');
      this.state.setState({ secretsHidden });
      return null;
    }
    if (id === 'console.help' && !this.view.preferences.help) return 'The help sheet is turned off in the settings.';
    this.state.setState({ dialog: DIALOGS[id] });
    return null;
  }

  private openDisplay(): string | null {
    const { code } = this.view;
    // An empty address finds a window that is already open without reloading it, which would lock its sound again.
    this.display = window.open('', `showcaller-display-${code}`, 'popup,width=960,height=540');
    if (!this.display) return 'The browser blocked the display’s window. Allow pop-ups for this page.';
    if (this.display.location.pathname !== `/display/${code}`)
      this.display.location.assign(`${location.origin}/display/${code}`);
    this.display.focus();
    return null;
  }

  private say(kind: 'refused' | 'confirm', text: string | null): void {
    clearTimeout(this.fading);
    this.state.setState({ message: text ? { kind, text } : null });
    if (text) this.fading = setTimeout(() => this.say(kind, null), CONFIRM_WITHIN);
  }
}
