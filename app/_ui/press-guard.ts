import { DOUBLE_PRESS } from '@/lib/timing/time';

// The second half of a double click, tap or key press was meant for whatever took the first. This drops it for every
// control of the page, so no component has to. A control that counts quick presses says so with `data-repeats`.

const CONTROL = 'button, a[href], summary, [type=checkbox], [role=option]';
/** The styles take a control with this attribute out of the pointer's reach, which a test's driver waits for. */
const RESTING = 'data-resting';
/** Pixels that a finger can move and still be in the same place. */
const SLIP = 24;
const MODIFIERS = ['Shift', 'Control', 'Meta', 'Alt'];

interface Press {
  at: number;
  control: Element | null;
  key?: string;
  point?: { x: number; y: number };
}

let secondUntil = 0;

const noteSecond = (second: boolean) => (secondUntil = second ? performance.now() + DOUBLE_PRESS : 0);

/** Whether the key or click in hand is the second half of a double one. */
export const isSecondPress = (): boolean => performance.now() < secondUntil;

const controlOf = (target: EventTarget | null) => (target instanceof Element ? target.closest(CONTROL) : null);

const follows = (first: Press | null, event: Event) =>
  first !== null && Math.abs(event.timeStamp - first.at) < DOUBLE_PRESS;

/** A press on nothing was meant for nothing else, so someone who taps as they wait for a buzzer loses no time. */
const repeats = (control: Element, first: Press | null) =>
  control.hasAttribute('data-repeats') && (first?.control ?? control) === control;

function covers(control: Element, { clientX: x, clientY: y }: MouseEvent): boolean {
  const { left, right, top, bottom } = control.getBoundingClientRect();
  return x >= left && x <= right && y >= top && y <= bottom;
}

function drop(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Guards the whole page. Returns what stops it. */
export function guardPresses(): () => void {
  /** The latest press that was not a second half. Only after a tally do those prolong the wait. */
  let first: Press | null = null;
  let resting: Element | null = null;
  /** A slow phone's click can come long after the finger lifts, so time alone never says that a press is over. */
  let stage: 'down' | 'lifted' | 'over' = 'down';
  let dropping = false;
  let waking: ReturnType<typeof setTimeout> | undefined;
  let watching = false;
  let clickedHere = false;
  /** The control of the first press, if it counts quick presses. More may be on their way for as long as it is there. */
  let tally: Element | null = null;
  const changes = new MutationObserver(changed);

  /** Rests whichever control is now where the first press landed. */
  function rest() {
    resting?.removeAttribute(RESTING);
    const under = watching && first?.point ? controlOf(document.elementFromPoint(first.point.x, first.point.y)) : null;
    // The control that was pressed has yet to get its own click.
    resting = under && !repeats(under, first) && (stage === 'over' || under !== first?.control) ? under : null;
    resting?.setAttribute(RESTING, '');
  }

  function watch() {
    clearTimeout(waking);
    watching = true;
    waking = setTimeout(wake, DOUBLE_PRESS);
    const attributeFilter = ['open', 'disabled', 'data-repeats'];
    changes.observe(document.body, { subtree: true, childList: true, attributeFilter });
  }

  function wake() {
    clearTimeout(waking);
    if (!tally?.isConnected) changes.disconnect();
    watching = false;
    rest();
  }

  function changed() {
    // A tally can go by itself, as when time runs out. The wait starts over, except for a buzzer or another tally.
    if (first?.control === tally && tally?.isConnected === false) {
      first = { ...first, control: null };
      watch();
    }
    // A disabled button gets no click.
    if (stage === 'lifted' && first?.control?.matches(':disabled')) stage = 'over';
    rest();
  }

  function reach(next: typeof stage) {
    stage = next;
    changed();
  }

  function pointerDown(event: PointerEvent) {
    if (stage === 'lifted') reach('over');
    const point = { x: event.clientX, y: event.clientY };
    const near = first?.point !== undefined && Math.hypot(point.x - first.point.x, point.y - first.point.y) < SLIP;
    dropping = resting !== null && covers(resting, event);
    noteSecond(dropping || (near && follows(first, event)));
    // A run of presses on a tally that has gone is dropped to its end.
    if (dropping && tally && !resting?.hasAttribute('data-repeats')) watch();
    if (dropping) return event.stopImmediatePropagation();
    wake();
    first = { at: event.timeStamp, control: controlOf(event.target), point };
    stage = 'down';
    tally = first.control?.hasAttribute('data-repeats') ? first.control : null;
    watch();
  }

  function keyDown(event: KeyboardEvent) {
    if (MODIFIERS.includes(event.key)) return;
    const key = [event.key, event.shiftKey, event.ctrlKey || event.metaKey].join();
    noteSecond(event.repeat || (key === first?.key && follows(first, event)));
    if (isSecondPress()) return;
    tally = null;
    wake();
    first = { at: event.timeStamp, control: controlOf(event.target), key };
  }

  function click(event: MouseEvent) {
    const control = controlOf(event.target);
    // Enter, Space and a screen reader click without a pointer. So does a page's own script.
    if (event.detail === 0) {
      if (event.isTrusted && isSecondPress() && first?.key && control && !repeats(control, first)) drop(event);
      return;
    }
    // The first half was on the page before this one.
    const carriedOver = event.detail > 1 && !clickedHere;
    clickedHere = true;
    if (dropping || carriedOver) drop(event);
    else reach('over');
  }

  const listening = new AbortController();
  const options = { capture: true, signal: listening.signal };
  window.addEventListener('pointerdown', pointerDown, options);
  window.addEventListener('mousedown', (event) => dropping && drop(event), options);
  window.addEventListener('pointerup', () => stage === 'down' && !dropping && reach('lifted'), options);
  window.addEventListener('click', click, options);
  window.addEventListener('keydown', keyDown, options);
  return () => {
    listening.abort();
    tally = null;
    wake();
  };
}
