import type { z } from 'zod';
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

const FINAL_SCORES: WrittenItem = { kind: 'standings', title: 'Final scores', reveal: true };

export const READY_MADE: { about: string; show: z.input<typeof showSchema> }[] = [
  {
    about: 'Six teams with a joker each, five quiz rounds, an interval, and a Chase for the top four.',
    show: {
      name: 'Pub quiz',
      teams: teams(6),
      jokers: true,
      items: [
        {
          kind: 'slide',
          title: 'Welcome',
          text: 'Pick your team on your phone.\nEach team has one joker, which doubles a round.',
        },
        pub('Around the world', 10, ['Geography']),
        pub('Stage and screen', 10, ['Music', 'Film and cartoons']),
        pub('Food and drink', 10, ['Food and drink']),
        { kind: 'standings', title: 'Half-time scores' },
        { kind: 'interval', minutes: 15, message: 'The bar is open.' },
        pub('History', 10, ['History']),
        pub('Sport and games', 10, ['Sport and games']),
        { kind: 'standings', title: 'Who goes through?', reveal: true },
        { game: 'chase', title: 'The Chase', questions: {}, entrants: { who: 'top', count: 4 }, multiplier: 2 },
        FINAL_SCORES,
      ],
    },
  },
  {
    about: 'The class is dealt into four teams for three short rounds. The last counts double.',
    show: {
      name: 'Classroom quiz',
      brand: { theme: 'classroom' },
      teams: teams(4),
      joining: 'dealt',
      items: [
        lesson('Science and nature', 8, ['Science', 'Nature'], ['easy', 'medium']),
        lesson('Places and the past', 8, ['Geography', 'History'], ['easy', 'medium']),
        { kind: 'standings', title: 'Scores so far' },
        { ...lesson('Words and numbers', 8, ['Words and numbers'], ['easy', 'medium']), multiplier: 2 },
        FINAL_SCORES,
      ],
    },
  },
  {
    about: 'Everyone for themselves: easy questions, and dice to give the youngest a chance.',
    show: {
      name: 'Family night',
      brand: { theme: 'arcade' },
      items: [
        buzzer('Animals and cartoons', 8, ['Nature', 'Film and cartoons'], ['easy']),
        { game: 'pig', title: 'Push your luck', options: { mode: 'everyone', rounds: 5 }, multiplier: 10 },
        { kind: 'interval', title: 'Snack break', minutes: 10 },
        buzzer('A bit of everything', 10, null, ['easy']),
        FINAL_SCORES,
      ],
    },
  },
  {
    about: 'One buzzer round finds the four fastest, who then take on the Chaser.',
    show: {
      name: 'Chase night',
      items: [
        buzzer('Fastest fingers', 12, null),
        { kind: 'standings', title: 'Who goes through?', reveal: true },
        { game: 'chase', title: 'The Chase', questions: {}, entrants: { who: 'top', count: 4 } },
      ],
    },
  },
];
