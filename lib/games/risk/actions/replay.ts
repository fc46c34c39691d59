import { z } from 'zod';
import { msg } from '../../../language/words';
import { notNow } from '../../../refusal';
import type { Replay, Risk, Step } from '../state';
import { frameAt } from '../story';
import { riskAction } from './define';

type Over = Risk & { step: Extract<Step, { name: 'over' }> };

const showing = (state: Over, replay: Replay | null): Risk => ({ ...state, step: { ...state.step, replay } });

export const replayActions = [
  riskAction({
    id: 'risk.replay',
    label: msg('Play or pause the replay'),
    scenes: ['over'],
    keys: ['r', ' '],
    minor: () => true,
    run(state, _, { now }) {
      const { replay } = state.step;
      const frame = replay ? frameAt(replay, state.turns, now) : state.turns;
      if (frame === state.turns) return showing(state, { frame: 0, since: now });
      return showing(state, { frame, since: replay?.since === null ? now : null });
    },
  }),
  riskAction({
    id: 'risk.stepReplay',
    label: msg('Step through the replay'),
    scenes: ['over'],
    params: z.strictObject({ by: z.int() }),
    variants: [
      { name: 'back', label: msg('Replay: a turn back'), keys: ['ArrowLeft'], params: { by: -1 } },
      { name: 'on', label: msg('Replay: a turn on'), keys: ['ArrowRight'], params: { by: 1 } },
    ],
    repeats: () => true,
    minor: () => true,
    run(state, { by }, { now }) {
      const { replay } = state.step;
      const frame = replay ? frameAt(replay, state.turns, now) + by : by > 0 ? 0 : state.turns;
      return showing(state, { frame: Math.min(state.turns, Math.max(0, frame)), since: null });
    },
  }),
  riskAction({
    id: 'risk.showResult',
    label: msg('Back to the result'),
    scenes: ['over'],
    keys: ['Backspace'],
    minor: () => true,
    blocked: ({ step }) => !step.replay && notNow(msg('The result is on the display.')),
    run: (state) => showing(state, null),
  }),
];
