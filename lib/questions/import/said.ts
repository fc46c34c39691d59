import type { Say } from '../../language/translator';
import type { Words } from '../../language/words';
import type { Preview } from './preview';

// A file is read in no language. What was found becomes text as it goes to whoever asked.

export const problemsIn = <Found extends { message: Words }>(say: Say, problems: Found[]) =>
  problems.map(({ message, ...problem }) => ({ ...problem, message: say(message) }));

export const previewIn = (say: Say, { problems, query, ...preview }: Preview): Preview<string> => ({
  ...preview,
  problems: problemsIn(say, problems),
  query: query && {
    text: say(query.text),
    choices: query.choices.map((choice) => ({ ...choice, label: say(choice.label) })),
  },
});
