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
