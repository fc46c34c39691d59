import type { z } from 'zod';
import type { Duration, Instant } from '../timing/time';
import type { Words } from '../language/words';
import type { Random } from '../random';
import type { Refusal } from '../refusal';

export type PersonId = string;

export type Actor = { role: 'operator' | 'quizmaster' | 'display' } | { role: 'player'; id: PersonId };

/** All that a rule may know of the world, and its one way of reaching it. */
export interface Occasion {
  now: Instant;
  pressedAt: Instant;
  random: Random;
  actor: Actor;
  /** Asks the display for a sound or an animation. Dropped if the rule then refuses. */
  cue: (name: string) => void;
}

/** `advance` moves the show on. `judge` records a judgement or a choice for someone, so a clicker must not send it. */
export type SuggestionKind = 'advance' | 'judge';

/** The console wants a second press, no sooner than `gap` after the first. */
export interface Confirmation {
  prompt: Words;
  gap: Duration;
  /** Left out, it is wanted in every scene. */
  scenes?: readonly string[];
}

/** One way to send an action, with keys of its own. */
interface Variant<Params> {
  name: string;
  label: Words;
  keys: string[];
  params: Params;
}

/**
 * A row of an action table. `Setting` is what the action may read beside its state, `Context` what its rule is given,
 * and `Next` what the rule returns when that is wider than what it accepts.
 */
export interface ActionSpec<State, Params, Setting, Context, Next = State> {
  id: string;
  label: Words;
  /** Where it belongs. Left out, everywhere. */
  scenes?: readonly string[];
  keys?: string[];
  /** It shares its keys with another action, and has them while the room follows a running order. */
  takesKeys?: boolean;
  /** It has its default keys only while it is available, and then nothing else has them. */
  borrowsKeys?: boolean;
  /** The default keys that it gives up if the host has bound them to something else. */
  yieldsKeys?: string[];
  params?: z.ZodType<Params>;
  /** Rewrites what was sent before `params` checks it, as from names to ids. */
  interpret?(state: State, sent: unknown, setting: Setting): unknown;
  variants?: Variant<NoInfer<Params>>[];
  /** Left out, the operator alone. */
  roles?: Actor['role'][];
  /** It belongs to one question or turn, so a press that arrives in a later one is refused. */
  momentary?: boolean;
  confirm?: Confirmation;
  /** True for a tally or a buzzer, which counts every press. Otherwise a double press on the console counts once. */
  repeats?(state: State): boolean;
  /** True when undo should pass over it. */
  minor?(state: State, actor: Actor): boolean;
  /** Why it is not available now, whatever its params. */
  blocked?(state: State, setting: Setting): Refusal | false;
  /** Why it is not available now with these params, or to this sender. */
  rejects?(state: State, params: Params, actor: Actor, setting: Setting): Refusal | false;
  /** Asked only while it is available. Suggestions are ranked by their order in the table. */
  suggest?(state: State, params: Params, setting: Setting): SuggestionKind | false;
  /** Params that suit this moment, for an action without variants. */
  propose?(state: State, setting: Setting): NoInfer<Params>;
  /** A label for this moment. It is shown even while secrets are hidden. */
  describe?(state: State, params: Params, setting: Setting): Words;
  /** Why it is suggested, in one line. It too is shown while secrets are hidden. */
  explain?(state: State, params: Params, setting: Setting): Words;
  run(state: State, params: Params, context: Context): Next | Refusal;
}

export type Action<State, Setting, Context> = ActionSpec<State, unknown, Setting, Context>;
