import { createStore } from 'zustand/vanilla';
import { msg, type Words } from '@/lib/language/words';
import { games } from '@/lib/games';
import { keysOf, type Bindings } from '@/lib/keys/bindings';
import { CONFIRM_WITHIN, confirmationOf, pressToConfirm, type Armed } from '@/lib/keys/confirm';
import { controlsOf, isConsoleControl, type ConsoleControl, type Control } from '@/lib/keys/controls';
import { resolveKey, whyNot } from '@/lib/keys/resolve';
import { takesSecondPress } from '@/lib/keys/second-press';
import type { OperatorView } from '@/lib/protocol';
import { withCeremony } from '@/lib/room/ceremony/state';
import { t } from '../_language/say';
import { keep, kept } from '../_client/kept';
import type { Link } from '../_client/link';
import { isSecondPress } from '../_ui/press-guard';
import { DIALOGS, type DialogName } from './dialogs/names';
import { downloadResults } from './results/download';
import { downloadSave } from './saves';

export const CONTROLS = controlsOf(games);

/** What this console alone knows. */
export interface DeskState {
  dialog: DialogName | null;
  secretsHidden: boolean;
  mirrorWarning: boolean;
  message: { kind: 'refused' | 'confirm'; text: Words } | null;
}

interface Press {
  timeStamp: number;
  /** The view that a click was aimed at. A key goes by the view that the presses before it leave. */
  seen?: OperatorView;
  /** It is the second half of a double press of a key. */
  second?: boolean;
}

/** A press that has waited this long behind others belongs to a moment that has gone. */
const STALE_AFTER = 6000;

const actionOf = ({ actions }: OperatorView, { id }: Control) => actions.find(({ control }) => control === id);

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
  private lastKey = '';
  private lastControl?: string;
  private armed: Armed = null;
  private fading?: ReturnType<typeof setTimeout>;
  private display: Window | null = null;

  constructor(private readonly link: Link) {}

  /** False when the key means nothing here, and so is left to the browser. */
  pressKey(chord: string, timeStamp: number): boolean {
    const meaning = () => resolveKey(chord, this.view, CONTROLS);
    // A press still on its way may start a game, and so give this key a meaning.
    const bound = this.isBound(chord) || (this.waiting > 0 && isBoundAnywhere(chord, this.view.preferences.bindings));
    // On a slow link, people press again because nothing seems to have happened.
    const second = isSecondPress() || (this.waiting > 0 && chord === this.lastKey);
    this.lastKey = chord;
    if (bound) this.press(meaning, { timeStamp, second });
    return bound;
  }

  /** The one key that works even while a field has the keyboard, provided that it types nothing. */
  opensSearch(chord: string): boolean {
    return chord.startsWith('Mod+') && resolveKey(chord, this.view, CONTROLS)[0]?.id === 'console.search';
  }

  isBound(chord: string): boolean {
    return resolveKey(chord, this.view, CONTROLS).length > 0;
  }

  /** For a click, which is meant for the control as it was drawn. */
  pressControl(id: string, timeStamp: number): void {
    this.press(() => CONTROLS.filter((control) => control.id === id), { timeStamp, seen: this.view });
  }

  /** For a caller that has asked for the second press itself. */
  pressConfirmed(control: Control, timeStamp: number): void {
    this.press(() => [{ ...control, confirm: undefined }], { timeStamp, seen: this.view });
  }

  /** For forms. Resolves with the reason if it is refused. */
  submit(action: string, params: object): Promise<string | null> {
    const { moment } = this.view;
    return this.inTurn(async () => {
      const ack = await this.link.send({ action, params, moment });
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

  private press(meaning: () => Control[], press: Press): void {
    // Hiding the answers must never wait for the network.
    const controls = meaning();
    if (controls.length > 0 && controls.every(({ id }) => isConsoleControl(id))) return void this.run(controls, press);
    // Each press is read against what the one before it left, so quick presses do what slow ones would.
    void this.inTurn(() => this.run(meaning(), press));
  }

  private async run(controls: Control[], press: Press): Promise<void> {
    const { timeStamp, second } = press;
    if (performance.now() - timeStamp > STALE_AFTER)
      return this.say('refused', t('The server fell behind, so some presses were dropped.'));
    const [first] = controls;
    if (!first) return;
    if (second && !takesSecondPress(first, this.lastControl, this.view))
      // Why the first half was refused matters more.
      return this.state.getState().message ? undefined : this.say('refused', t('A double press counts once.'));
    this.lastControl = first.id;
    const guarded = whyNot(first, this.view) ? undefined : controls.find((one) => confirmationOf(one, this.view.scene));
    this.armed = guarded ? pressToConfirm(this.armed, guarded, timeStamp) : null;
    if (this.armed) return this.say('confirm', msg('Press again to {do}.', { do: guarded?.confirm?.prompt ?? '' }));
    this.say('refused', null);
    for (const control of controls) {
      const refused = isConsoleControl(control.id) ? this.runLocally(control.id) : await this.send(control, press);
      if (refused) return this.say('refused', refused);
    }
  }

  private async send(control: Control, { timeStamp, seen = this.view }: Press): Promise<Words | null> {
    const action = actionOf(this.view, control);
    if (!action && !control.unlisted) return whyNot(control, this.view);
    if (!action?.repeats && action?.label !== actionOf(seen, control)?.label)
      return t('Too late: the show has moved on.');
    if (this.view.game) this.state.setState({ mirrorWarning: false });
    const id = action?.id ?? control.id;
    const ack = await this.link.send({
      action: id,
      params: withCeremony(id, action?.params, this.view.preferences.ceremony),
      moment: seen.moment,
      pressedAt: this.link.clock.stamp(timeStamp),
    });
    return ack.ok ? null : ack.error.message;
  }

  private runLocally(id: ConsoleControl): string | null {
    if (id === 'console.display') return this.openDisplay();
    if (id === 'console.type') {
      const field = document.querySelector<HTMLElement>('[data-panel-field]');
      field?.focus();
      return field ? null : t('There is nothing to type here.');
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
    if (id === 'console.help' && !this.view.preferences.help) return t('The help sheet is turned off in the settings.');
    this.state.setState({ dialog: DIALOGS[id] });
    return null;
  }

  private openDisplay(): string | null {
    const { code } = this.view;
    // An empty address finds a window that is already open without reloading it, which would lock its sound again.
    this.display = window.open('', `showcaller-display-${code}`, 'popup,width=960,height=540');
    if (!this.display) return t('The browser blocked the display’s window. Allow pop-ups for this page.');
    if (this.display.location.pathname !== `/display/${code}`)
      this.display.location.assign(`${location.origin}/display/${code}`);
    this.display.focus();
    return null;
  }

  say(kind: 'refused' | 'confirm', text: Words | null): void {
    clearTimeout(this.fading);
    this.state.setState({ message: text ? { kind, text } : null });
    if (text) this.fading = setTimeout(() => this.say(kind, null), CONFIRM_WITHIN);
  }
}
