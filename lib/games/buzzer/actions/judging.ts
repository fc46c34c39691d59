import { z } from 'zod';
import { msg, type Words } from '../../../language/words';
import { isClip } from '../../../questions/question';
import { notNow, Refusal } from '../../../refusal';
import { REPLAY_CLIP, type Cast } from '../../../engine/game';
import { sideName, type Side } from '../../../engine/sides';
import { entryOf } from '../highlights';
import { ask, reveal } from '../questions';
import { allOut, floorOf } from '../race';
import { addPoints, sideSchema } from '../sides';
import { ASKING, buzzerAction, type Asking } from '../state';

const answering = (state: Asking): Side => floorOf(state)?.side ?? 0;

const verdict = (labelFor: (name: string) => Words) => ({
  scenes: ['answering' as const],
  // Naming the side keeps two judges' one verdict from falling on the next side as well.
  params: z.strictObject({ side: sideSchema.optional() }),
  momentary: true,
  propose: (state: Asking) => ({ side: answering(state) }),
  rejects: (state: Asking, { side }: { side?: Side }) =>
    side !== undefined && side !== answering(state) && new Refusal('too-late', msg('Someone else is answering now.')),
  suggest: () => 'judge' as const,
  describe: (state: Asking, _: unknown, cast: Cast) => labelFor(sideName(state, answering(state), cast)),
});

export const judgingActions = [
  buzzerAction({
    ...verdict((name) => msg('verdict|Right: {name}', { name })),
    id: 'buzzer.right',
    label: msg('Right answer'),
    keys: ['ArrowRight'],
    run(state, _, { cue, record }) {
      const won = { side: answering(state), points: state.settings.points };
      cue('right');
      const entry = entryOf(state);
      if (entry) record(entry);
      return reveal({ ...state, scores: addPoints(state, won.side, won.points) }, won);
    },
  }),
  buzzerAction({
    ...verdict((name) => msg('verdict|Wrong: {name}', { name })),
    id: 'buzzer.wrong',
    label: msg('Wrong answer'),
    keys: ['ArrowLeft', 'ArrowDown'],
    run(state, _, { cue }) {
      const side = answering(state);
      cue('wrong');
      return { ...state, scores: addPoints(state, side, -state.settings.penalty), out: [...state.out, side] };
    },
  }),
  buzzerAction({
    id: 'buzzer.reveal',
    label: msg('Nobody knows: show the answer'),
    scenes: ASKING,
    keys: ['a'],
    momentary: true,
    blocked: (state) => state.race.pending.length > 0 && !floorOf(state) && notNow(msg('Someone has just buzzed.')),
    // While anyone could still buzz, giving up is the host's call, and a clicker's second click must not make it.
    suggest: (state, _, cast) =>
      allOut(state, cast) ? 'advance' : state.race.openedAt !== null && !floorOf(state) && 'judge',
    describe: ({ settings }) => (settings.source === 'host' ? msg('Nobody knows') : ''),
    run(state, _, { cue }) {
      cue('reveal');
      return reveal(state, null);
    },
  }),
  buzzerAction({
    id: 'buzzer.skip',
    label: msg('Swap this question for another'),
    scenes: ASKING,
    keys: ['w'],
    momentary: true,
    run: (state, _, context) => ask(state, state.number, context),
  }),
  buzzerAction({
    id: 'buzzer.replayClip',
    label: msg('Play the clip again'),
    scenes: [...ASKING, 'revealed'],
    keys: ['Shift+p'],
    blocked: ({ question }) => !isClip(question?.media) && notNow(msg('This question has no clip.')),
    run(state, _, { cue }) {
      cue(REPLAY_CLIP);
      return state;
    },
  }),
];
