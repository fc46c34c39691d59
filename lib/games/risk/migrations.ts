import type { Deed } from './state';

interface Version1 {
  settings: object;
  players: object[];
}

/** Version 2 has missions, capitals, placing at once and a finishing time. An older game uses none of them. */
function toVersion2(saved: unknown): unknown {
  const state = saved as Partial<Version1> | null;
  // A damaged file is left for the schema to refuse.
  if (!Array.isArray(state?.players)) return saved;
  return {
    ...state,
    settings: { ...state.settings, targetFalls: 'territories', capitals: 'all', finish: null },
    players: state.players.map((player) => ({ ...player, mission: null, capital: null, placing: null, fellTo: null })),
    pace: { since: null, turns: state.players.map(() => []) },
    finish: null,
  };
}

/** The news as versions 1 and 2 worded it. */
const WORDINGS: [RegExp, Exclude<Deed['kind'], 'quoted'>][] = [
  [/^claimed /, 'claimed'],
  [/^put an army on /, 'deployed'],
  [/^turned in a set for (\d+)/, 'traded'],
  [/^placed (\d+) on /, 'placed'],
  [/^attacked /, 'attacked'],
  [/^took /, 'took'],
  [/^holds all of /, 'tookContinent'],
  [/^eliminated$/, 'eliminated'],
  [/^moved (\d+) to /, 'fortified'],
  [/^ran out of time$/, 'timedOut'],
  [/^had the turn ended$/, 'cutShort'],
];

function deedFrom(text: string): object {
  for (const [wording, kind] of WORDINGS) {
    const found = wording.exec(text);
    if (found) return found[1] ? { kind, armies: Number(found[1]) } : { kind };
  }
  return { kind: 'quoted', text };
}

/** Version 3 stores what happened in place of English, so that the news follows the room's language. */
function toVersion3(saved: unknown): unknown {
  const state = saved as { news?: ({ did?: unknown } | null)[] } | null;
  if (!Array.isArray(state?.news)) return saved;
  const news = state.news.map((item) => {
    const { did, ...rest } = item ?? {};
    return typeof did === 'string' ? { ...rest, deed: deedFrom(did) } : item;
  });
  return { ...state, news };
}

export const migrations = [toVersion2, toVersion3];
