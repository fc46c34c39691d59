import { msg } from '@/lib/language/words';

/** The overlay's parts, each a switch in its address, with whether it shows when the address does not say. */
export const PARTS = {
  scores: { label: msg('Scores'), usually: true },
  board: { label: msg('chase board|Ladder'), usually: true },
  clock: { label: msg('Clock'), usually: true },
  auto: { label: msg('Automatic lower thirds'), usually: true },
  typed: { label: msg('Your lower third'), usually: true },
  brand: { label: msg('Logo or title'), usually: true },
  join: { label: msg('How to join'), usually: false },
};

export type Switches = Record<keyof typeof PARTS, boolean>;

export const PART_NAMES = Object.keys(PARTS) as (keyof Switches)[];

export function readSwitches(query: string): Switches {
  const given = new URLSearchParams(query);
  const isOn = (name: keyof Switches) =>
    given.has(name) ? !/^(0|off|no|false)$/i.test(given.get(name) ?? '') : PARTS[name].usually;
  return Object.fromEntries(PART_NAMES.map((name) => [name, isOn(name)])) as Switches;
}

export function writeSwitches(switches: Switches): string {
  const unusual = PART_NAMES.filter((name) => switches[name] !== PARTS[name].usually);
  return unusual.map((name, place) => `${place === 0 ? '?' : '&'}${name}=${Number(switches[name])}`).join('');
}
