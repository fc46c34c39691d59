import { keyOf, msg, type Words } from '../language/words';
import type { OperatorView } from '../protocol';
import { keysOf, type Bindings, type Chain } from './bindings';
import { isConsoleControl, type Control } from './controls';

export type Situation = Pick<OperatorView, 'scene' | 'actions' | 'blocked' | 'preferences' | 'evening'>;

const inScene = (control: Control | undefined, scene: string) => control?.scenes?.includes(scene) ?? true;

/** Controls of a game that is not being played keep quiet, so their keys stay free for the browser. */
const inPlay = (control: Control | undefined, scene: string) => !control?.game || scene.startsWith(`${control.game}.`);

/** Saved bindings can outlive a control, which then drops out of its chain. */
const controlsIn = (chain: Chain, controls: readonly Control[]) =>
  chain.controls.flatMap((id) => controls.filter((control) => control.id === id));

/** The keys that are left to a control by those that borrow theirs, and to one of those while it can be used. */
function unborrowed(control: Control, view: Situation, controls: readonly Control[]): string[] {
  const { bindings } = view.preferences;
  const keys = keysOf(control, bindings);
  if (control.borrowsKeys) return whyNot(control, view) ? keys.filter((key) => !control.keys.includes(key)) : keys;
  const borrowers = controls.filter((one) => one.borrowsKeys && !whyNot(one, view));
  return keys.filter((key) => !borrowers.some((one) => keysOf(one, bindings).includes(key)));
}

/**
 * A control's keys at this moment. The two ways to start share one, and it is the running order's while there is one:
 * else a next round that cannot start yet would let a game off the cuff start in its place.
 */
export function keysNow(control: Control, view: Situation, controls: readonly Control[]): string[] {
  const keys = unborrowed(control, view, controls);
  const [due, other] = view.evening.planned ? ['room.nextItem', 'room.startGame'] : ['room.startGame', 'room.nextItem'];
  const holder = control.id === other && controls.find(({ id }) => id === due);
  return holder ? keys.filter((key) => !keysOf(holder, view.preferences.bindings).includes(key)) : keys;
}

/** Why a control cannot be used now, or null when it can. */
export function whyNot(control: Control, view: Situation): Words | null {
  if (isConsoleControl(control.id) || control.unlisted) return null;
  if (view.actions.some((action) => action.control === control.id)) return null;
  return view.blocked[control.id] ?? control.elsewhere ?? msg('That cannot be done now.');
}

/**
 * The controls that a key stands for at this moment: one, or several for a chain. What can be used comes first,
 * then what belongs to this scene, then to this round, so that a refusal gives the reason that the operator needs.
 */
export function resolveKey(key: string, view: Situation, controls: readonly Control[]): Control[] {
  const { bindings } = view.preferences;
  const chains = bindings.chains.filter((chain) => chain.key === key).map((chain) => controlsIn(chain, controls));
  const singles = controls
    .filter((control) => keysNow(control, view, controls).includes(key))
    .map((control) => [control]);
  const meanings = [...chains, ...singles].filter(([first]) => first && inPlay(first, view.scene));
  const groupsHere = controls.filter(({ scenes }) => scenes?.includes(view.scene)).map(({ group }) => keyOf(group));
  return (
    meanings.find(([first]) => first && whyNot(first, view) === null) ??
    meanings.find(([first]) => inScene(first, view.scene)) ??
    meanings.find(([first]) => first && groupsHere.includes(keyOf(first.group))) ??
    meanings[0] ??
    []
  );
}

export interface Clash {
  key: string;
  /** Control ids, or `chain:N` for the chain at that place. */
  between: [string, string];
  labels: [Words, Words];
}

/** Pairs that share a key in some scene. The first of a pair wins when both can be used. */
export function findClashes(bindings: Bindings, controls: readonly Control[]): Clash[] {
  const claims = [
    ...bindings.chains.flatMap((chain, place) => {
      const [first] = controlsIn(chain, controls);
      return first
        ? [
            {
              ...first,
              key: chain.key,
              id: `chain:${place}`,
              label: msg('the chain that starts with {action}', { action: first.label }),
            },
          ]
        : [];
    }),
    ...controls.flatMap((control) => keysOf(control, bindings).map((key) => ({ ...control, key }))),
  ];
  return claims.flatMap((one, place) =>
    claims
      .slice(place + 1)
      .filter(({ key, id }) => key === one.key && id !== one.id)
      .filter(({ key, keys }) => !(one.takesKeys && one.keys.includes(key) && keys.includes(key)))
      .filter((other) => ![one, other].some(({ borrowsKeys, keys }) => borrowsKeys && keys.includes(one.key)))
      .filter(({ scenes }) => !scenes || !one.scenes || scenes.some((scene) => one.scenes?.includes(scene)))
      .map((other): Clash => ({ key: one.key, between: [one.id, other.id], labels: [one.label, other.label] })),
  );
}
