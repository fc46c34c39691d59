import type { Library, Question } from '@/lib/questions/question';

/** Every text in a test pack, and every token digest, is a marker, so a leak shows wherever it lands. */
export const marker = (text: string) => `«${text}»`;

export const markersIn = (value: unknown): string[] => JSON.stringify(value).match(/«[^»]*»/g) ?? [];

/** `right` gives the place of each three-option question's answer. It is B unless a test says otherwise. */
export function pack(quickFire: number, threeOption: number, right = (_: number) => 1): Question[] {
  return [
    ...Array.from({ length: quickFire }, (_, n) => ({ text: marker(`quick ${n}`), answer: marker(`answer ${n}`) })),
    ...Array.from({ length: threeOption }, (_, n): Question => {
      const option = (place: number) => marker(`option ${n} ${place}`);
      return { text: marker(`choice ${n}`), answer: option(right(n)), options: [option(0), option(1), option(2)] };
    }),
  ];
}

export const libraryOf = (questions: readonly Question[]): Library => ({
  packs: [{ id: 'only', name: 'The pack', fromFile: true, questions }],
  problems: [],
  lastAsked: new Map(),
});

/** Every other question gets a note, and a picture or a clip. */
export const withExtras = (questions: Question[]): Question[] =>
  questions.map((question, n) =>
    n % 2
      ? question
      : { ...question, note: marker(`note ${n}`), media: { kind: n % 4 ? 'sound' : 'picture', id: `media-${n}` } },
  );

/** One question of each kind. A choice's answer is B, and several's are A and C. `n` tells one set from another. */
export function everyKind(n = 0) {
  const options = (kind: string, count: number) =>
    Array.from({ length: count }, (_, at) => marker(`${kind} ${n} ${'abcdef'[at]}`));
  const base = (kind: string) => ({
    text: marker(`${kind} ${n}`),
    answer: '',
    explanation: marker(`why ${kind} ${n}`),
  });
  const [a, , c] = options('several', 4);
  return {
    choice: { ...base('choice'), options: options('choice', 3), answer: options('choice', 3)[1] },
    several: { ...base('several'), kind: 'several', options: options('several', 4), rightOptions: [a, c] },
    typed: { ...base('typed'), answer: marker('Aubergine'), accepted: [marker('Eggplant')] },
    number: { ...base('number'), kind: 'number', answer: marker('1,250 metres') },
    order: { ...base('order'), kind: 'order', options: options('order', 4) },
    poll: { ...base('poll'), kind: 'poll', options: options('poll', 2) },
  } satisfies Record<string, Question>;
}
