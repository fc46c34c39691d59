import fc from 'fast-check';
import type { Buzzer } from '@/lib/games/buzzer/state';
import { marker, markersIn, pack } from '../support/pack';
import type { Subject } from '../support/random-play';
import { act, type Show } from '../support/show';
import { buzz, from, lineUp, NEXT, open, reading, SETTLED, TEAMS } from './round';

const answering = () => open().play(buzz('Bo'), SETTLED);
const over = () => reading({ questions: 1 }).play('a', NEXT);
const choosing = () => lineUp({ teams: 2 });
const withClip = () => reading({}, undefined, [{ ...pack(1, 0)[0], media: { kind: 'sound', id: 'clip' } }]);

const side = fc.nat(3);
const name = fc.constantFrom('Owls', 'Larks', ' ');
const command = (id: string, params: Record<string, fc.Arbitrary<unknown>>) =>
  fc.record(params).map((chosen) => act(`buzzer.${id}`, { ...chosen }));

/** What the phone offers someone who has a team. */
const inTurn = (name: string) => (show: Show) =>
  show.operator.scene === 'buzzer.lineUp' ? act('buzzer.nameTeam', { name }) : act('buzzer.buzz');

export const buzzerSubject: Subject<Buzzer> = {
  game: 'buzzer',
  samples: [
    [reading, act('buzzer.open')],
    [open, buzz('Ann')],
    [open, act('buzzer.key', { side: 1 })],
    [open, act('buzzer.buzzFor', { side: 1 })],
    [open, act('buzzer.reset')],
    [answering, act('buzzer.right', { side: 1 })],
    [answering, act('buzzer.wrong', { side: 1 })],
    [open, act('buzzer.reveal')],
    [open, act('buzzer.skip')],
    [withClip, act('buzzer.replayClip')],
    [lineUp, act('buzzer.next')],
    [() => lineUp().play('Enter', 'a'), act('buzzer.finish')],
    [over, act('buzzer.oneMore')],
    [over, act('buzzer.again')],
    [open, act('buzzer.setScore', { side: 0, score: 5 })],
    [open, act('buzzer.configure', { penalty: 5 })],
    [choosing, from('Ann', 'joinTeam', { team: 1 })],
    [() => choosing().play(from('Ann', 'joinTeam', { team: 1 })), from('Ann', 'nameTeam', { name: 'Owls' })],
    [() => open(TEAMS), act('buzzer.renameTeam', { team: 0, name: 'Owls' })],
    [() => open(TEAMS), act('buzzer.movePlayer', { player: 'p1', team: 1 })],
    [lineUp, act('buzzer.setTeams', { teams: 3 })],
    [choosing, act('buzzer.shuffle')],
  ],
  shared: [],
  options: fc.record({
    questions: fc.constantFrom(1, 2, 6),
    teams: fc.constantFrom(0, 2, 3),
    joining: fc.constantFrom('chosen', 'chosen', 'dealt'),
    source: fc.constantFrom('packs', 'packs', 'packs', 'host'),
    showText: fc.boolean(),
    penalty: fc.constantFrom(0, 5),
  }),
  forms: fc.oneof(
    command('buzzFor', { side }),
    command('setScore', { side, score: fc.constantFrom(-5, 30) }),
    command('configure', { questions: fc.constantFrom(1, 4), joining: fc.constantFrom('chosen', 'dealt') }),
    command('renameTeam', { team: side, name }),
    command('movePlayer', { player: fc.constantFrom('p1', 'p2', 'p9'), team: side }),
    command('setTeams', { teams: fc.constantFrom(0, 2, 4) }),
  ),
  presses: fc.oneof(
    { weight: 4, arbitrary: name.map(inTurn) },
    command('joinTeam', { team: side }),
    command('nameTeam', { name }),
  ),
  shortcuts: {
    // A team can be named only in the line-up, by someone who is in it.
    dealt: (show) =>
      void show.play(act('buzzer.setTeams', { teams: 2 }), act('buzzer.configure', { joining: 'chosen' }), 't'),
  },
  shown(state) {
    if (!('question' in state) || !state.question) return [];
    const { text, options, answer } = state.question;
    if (state.phase === 'revealed') return markersIn([text, options, answer]);
    return state.settings.showText ? markersIn([text, options]) : [];
  },
  disguise(state) {
    if (!('question' in state) || !state.question) return state;
    const question = { ...state.question, note: marker('another note') };
    if (state.phase === 'revealed') return { ...state, question };
    const answer = question.options?.find((option) => option !== question.answer) ?? marker('another answer');
    const text = state.settings.showText ? question.text : marker('another text');
    return { ...state, question: { ...question, text, answer } };
  },
};
