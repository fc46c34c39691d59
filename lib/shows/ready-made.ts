/* eslint-disable showcaller/prose -- the categories are those of the bundled packs, which are in English */
import type { z } from 'zod';
import { msg } from '../language/words';
import type { Say } from '../language/translator';
import type { Difficulty } from '../questions/question';
import type { WrittenItem } from '../room/rounds/items';
import type { showSchema } from '../room/rounds/show';

// Evenings to start from. They are data, and so may name games and the bundled packs' categories.

const roundOf =
  (game: string, options = {}) =>
  (title: string, questions: number, categories: string[] | null, difficulties: Difficulty[] | null = null) =>
    ({
      game,
      title,
      options: { ...options, questions },
      questions: { categories, difficulties },
    }) satisfies WrittenItem;

const buzzer = roundOf('buzzer');
const pub = roundOf('quiz', { pace: 'pub' });
const lesson = roundOf('quiz', { seconds: 40, closeEarly: true });

const teams = (count: number) => Array.from({ length: count }, () => null);

const finalScores = (say: Say): WrittenItem => ({ kind: 'standings', title: say(msg('Final scores')), reveal: true });

export const readyMade = (say: Say): { about: string; show: z.input<typeof showSchema> }[] => [
  {
    about: say(msg('Six teams with a joker each, five quiz rounds, an interval, and a Chase for the top four.')),
    show: {
      name: say(msg('Pub quiz')),
      teams: teams(6),
      jokers: true,
      items: [
        {
          kind: 'slide',
          title: say(msg('Welcome')),
          text: say(msg('Pick your team on your phone.\nEach team has one joker, which doubles a round.')),
        },
        pub(say(msg('Around the world')), 10, ['Geography']),
        pub(say(msg('Stage and screen')), 10, ['Music', 'Film and cartoons']),
        pub(say(msg('Food and drink')), 10, ['Food and drink']),
        { kind: 'standings', title: say(msg('Half-time scores')) },
        { kind: 'interval', minutes: 15, message: say(msg('The bar is open.')) },
        pub(say(msg('History')), 10, ['History']),
        pub(say(msg('Sport and games')), 10, ['Sport and games']),
        { kind: 'standings', title: say(msg('Who goes through?')), reveal: true },
        {
          game: 'chase',
          title: say(msg('The Chase')),
          questions: {},
          entrants: { who: 'top', count: 4 },
          multiplier: 2,
        },
        finalScores(say),
      ],
    },
  },
  {
    about: say(msg('The class is dealt into four teams for three short rounds. The last counts double.')),
    show: {
      name: say(msg('Classroom quiz')),
      brand: { theme: 'classroom' },
      teams: teams(4),
      joining: 'dealt',
      items: [
        lesson(say(msg('Science and nature')), 8, ['Science', 'Nature'], ['easy', 'medium']),
        lesson(say(msg('Places and the past')), 8, ['Geography', 'History'], ['easy', 'medium']),
        { kind: 'standings', title: say(msg('Scores so far')) },
        { ...lesson(say(msg('Words and numbers')), 8, ['Words and numbers'], ['easy', 'medium']), multiplier: 2 },
        finalScores(say),
      ],
    },
  },
  {
    about: say(msg('Everyone for themselves: easy questions, and dice to give the youngest a chance.')),
    show: {
      name: say(msg('Family night')),
      brand: { theme: 'arcade' },
      items: [
        buzzer(say(msg('Animals and cartoons')), 8, ['Nature', 'Film and cartoons'], ['easy']),
        { game: 'pig', title: say(msg('Push your luck')), options: { mode: 'everyone', rounds: 5 }, multiplier: 10 },
        { kind: 'interval', title: say(msg('Snack break')), minutes: 10 },
        buzzer(say(msg('A bit of everything')), 10, null, ['easy']),
        finalScores(say),
      ],
    },
  },
  {
    about: say(msg('One buzzer round finds the four fastest, who then take on the Chaser.')),
    show: {
      name: say(msg('Chase night')),
      items: [
        buzzer(say(msg('Fastest fingers')), 12, null),
        { kind: 'standings', title: say(msg('Who goes through?')), reveal: true },
        { game: 'chase', title: say(msg('The Chase')), questions: {}, entrants: { who: 'top', count: 4 } },
      ],
    },
  },
];
