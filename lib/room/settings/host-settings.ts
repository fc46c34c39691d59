import { z } from 'zod';
import { bindingsSchema, MAX_BINDINGS, MAX_CHAINS } from '../../keys/bindings';
import type { Preferences } from '../room';
import { brandSchema, MAX_OWN_SOUNDS } from '../stage/branding-actions';
import type { Brand } from '../stage/state';
import { switchesSchema } from './actions';

// The host's preferences, taken apart into settings that change one at a time: a switch, a volume, a sound, the keys of
// one control, or the chains on one key. A room holds a copy that ages, so it must never be written back whole.

export interface Setting {
  /** Its place in the preferences, such as `['volumes', 'music']`. */
  path: [string] | [string, string];
  /** Null takes it away. */
  value: unknown;
}

function settingsOf({ brand: _brand, bindings, volumes, ownSounds, ...switches }: Preferences): Setting[] {
  const group = (name: string, values: object) =>
    Object.entries(values).map(([field, value]): Setting => ({ path: [name, field], value }));
  const chains = bindings.chains.map(({ key }) => [key, bindings.chains.filter((chain) => chain.key === key)] as const);
  return [
    ...Object.entries(switches).map(([field, value]): Setting => ({ path: [field], value })),
    ...group('volumes', volumes),
    ...group('ownSounds', ownSounds),
    ...group('keys', bindings.keys),
    ...group('chains', Object.fromEntries(chains)),
  ];
}

/** The brand is never among them: it belongs to the room until the host makes it the default. */
export function changedSettings(before: Preferences, after: Preferences): Setting[] {
  if (before === after) return [];
  const byPath = (preferences: Preferences) =>
    new Map(settingsOf(preferences).map((setting) => [setting.path.join(' '), setting]));
  const [old, now] = [byPath(before), byPath(after)];
  return [
    ...[...now].flatMap(([at, one]) => (JSON.stringify(old.get(at)) === JSON.stringify(one) ? [] : one)),
    ...[...old].flatMap(([at, { path }]) => (now.has(at) ? [] : { path, value: null })),
  ];
}

export const brandSetting = (brand: Brand): Setting => ({ path: ['brand'], value: brand });

const wholes = { ...switchesSchema.shape, brand: brandSchema };
const soundSchema = z.object({ id: z.string(), name: z.string() });

/** Given the oldest first. One that is damaged is passed over, and several rooms' keys cannot add up to over a limit. */
export function withSettings(defaults: Preferences, settings: Setting[]): Preferences {
  const group = <T>(name: string, schema: z.ZodType<T>) =>
    settings.flatMap(({ path: [first, field = first], value }) => {
      const read = first === name && schema.safeParse(value);
      return read && read.success ? [[field, read.data] as const] : [];
    });
  const chains = group('chains', bindingsSchema.shape.chains).flatMap(([, onOneKey]) => onOneKey);
  return {
    ...defaults,
    ...Object.fromEntries(Object.entries(wholes).flatMap(([name, schema]) => group<unknown>(name, schema))),
    volumes: { ...defaults.volumes, ...Object.fromEntries(group('volumes', z.number())) },
    ownSounds: Object.fromEntries(group('ownSounds', soundSchema).slice(-MAX_OWN_SOUNDS)),
    bindings: {
      keys: Object.fromEntries(group('keys', z.array(z.string())).slice(-MAX_BINDINGS)),
      chains: chains.slice(-MAX_CHAINS),
    },
  };
}
