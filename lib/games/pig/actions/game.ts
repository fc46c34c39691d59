import { msg } from '../../../language/words';
import { notNow } from '../../../refusal';
import { DOUBLE_PRESS } from '../../../timing/time';
import { beginEveryone } from '../everyone';
import { settingsSchema } from '../settings';
import { isDuel, pigAction, takesTurns } from '../state';
import { beginTurns } from '../turns';

export const gameActions = [
  pigAction({
    id: 'pig.again',
    label: msg('Play again'),
    scenes: ['won', 'over'],
    keys: ['n'],
    // There, the same key has begun every round.
    confirm: { prompt: msg('press again to|leave this result and play again'), gap: DOUBLE_PRESS, scenes: ['over'] },
    suggest: () => 'advance',
    run(state, _, context) {
      const { settings, players } = state;
      context.startOver();
      context.cue('begin');
      return takesTurns(state)
        ? beginTurns(settings, players, (state.starter + 1) % players.length)
        : beginEveryone(settings, players);
    },
  }),
  pigAction({
    id: 'pig.toggleOdds',
    label: msg('Show or hide the chances of winning'),
    scenes: ['turn'],
    keys: ['o'],
    blocked: (state) => !isDuel(state) && notNow(msg('The chances are known only for two players with one die.')),
    describe: ({ settings }) => (settings.odds ? msg('Hide the chances') : msg('Show the chances')),
    run: (state) => ({ ...state, settings: { ...state.settings, odds: !state.settings.odds } }),
  }),
  pigAction({
    id: 'pig.configure',
    label: msg('pig|Change the time to hold'),
    params: settingsSchema.pick({ holdSeconds: true }),
    run: (state, change) => ({ ...state, settings: { ...state.settings, ...change } }),
  }),
];
