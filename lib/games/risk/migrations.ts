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

export const migrations = [toVersion2];
