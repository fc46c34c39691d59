import { msg, type Phrase } from '../../../language/words';
import type { Meaning } from '../corrections';
import { isTrueOrFalse } from '../../options';
import { fold, letterFor, placeOfLetter, quote } from '../rows';
import type { Candidate } from '../table';

const LETTER = /^(?:(?:answer|option|choice)[ _]?)?\(?([a-z])[).]?$/i;
const NUMBER = /^(?:(?:answer|option|choice)[ _]?)?[#(]?(\d{1,2})(?:\.0+|[).])?$/i;

/** A Japanese or Chinese keyboard types wide digits. */
const numberIn = (answer: string) =>
  Number(NUMBER.exec(answer.replace(/[０-９]/g, (digit) => digit.normalize('NFKC')))?.[1]);

type Answered = Pick<Candidate, 'answer' | 'options'>;

/** The place, from 0, that an answer names under each meaning. NaN for an answer of another form. */
const PLACE = {
  letter: (answer: string) => placeOfLetter(LETTER.exec(answer)?.[1] ?? ''),
  numberFrom1: (answer: string) => numberIn(answer) - 1,
  numberFrom0: numberIn,
};

const namesPlace = (meaning: Meaning): meaning is keyof typeof PLACE => meaning in PLACE;

const [NO, YES] = [/^(false|f|no|falsch|faux|falso|nein|non)$/i, /^(true|t|yes|wahr|vrai|verdadero|ja|oui|s[ií])$/i];

function byTruth({ answer, options }: Answered): string | undefined {
  if (options.length !== 2 || (answer !== '0' && answer !== '1')) return undefined;
  const [no, yes] = [NO, YES].map((word) => options.find((option) => word.test(option)));
  return no && yes && (answer === '1' ? yes : no);
}

/** The option that a row's answer picks under one meaning. `places` are those of the table's option columns. */
export function optionMeant({ answer, options }: Answered, meaning: Meaning, places: number[]): string | undefined {
  if (meaning === 'textOrLetter') {
    return optionMeant({ answer, options }, 'text', places) ?? optionMeant({ answer, options }, 'letter', places);
  }
  if (meaning === 'oneIsTrue') return byTruth({ answer, options });
  if (meaning !== 'text') return options[places.indexOf(PLACE[meaning](answer))];
  const folded = fold(answer);
  const isIt = (option: string) => fold(option) === folded || (isTrueOrFalse(option) && fold(option)[0] === folded);
  return options.find((option) => option === answer) ?? options.find(isIt);
}

const hasLetterOptions = ({ options }: Answered) => options.every((option) => /^\p{L}$/u.test(option));

/** The options for which the letter may be short, as "C" is for "Vitamin C". The article in "A dog" is not one. */
function mentioning({ answer, options }: Answered): string[] {
  const letter = LETTER.exec(answer)?.[1]?.toUpperCase() ?? '';
  const words = (option: string) => option.replace(/^A (?!major|minor|flat|sharp)/, '').split(/[ -]/);
  return options.filter((option) => words(option).includes(letter));
}

/** Whether a letter could as well be a slip for an option's text. */
export const isDoubtfulLetter = (candidate: Answered): boolean =>
  hasLetterOptions(candidate) || mentioning(candidate).length > 0;

/** Every option that a list such as "1,3" or "Mars; Venus" picks. Empty unless it picks several. */
export function severalRight({ answer, options }: Answered, meaning: Meaning, places: number[]): string[] {
  const parts = answer.split(meaning.startsWith('text') ? / ?(?:[,;|/&]| and | or ) ?/ : /(?:[,;|/&+. ]|and|or)+/);
  const picked = parts.map((part) => optionMeant({ answer: part, options }, meaning, places));
  const right = [...new Set(picked)].filter((option) => option !== undefined);
  return right.length > 1 && !picked.includes(undefined) ? right : [];
}

/** The right answer as the screens will show it, or why it is in doubt. */
export function rightAnswer(candidate: Answered, meaning: Meaning, places: number[]): { answer: string } | Phrase {
  const { answer, options } = candidate;
  const shown = quote(answer);
  const place = namesPlace(meaning) ? PLACE[meaning](answer) : NaN;
  if (options.length === 0) {
    const pointer = places.includes(place);
    return pointer
      ? msg('The answer {answer} names an option, but the row has no options.', { answer: shown })
      : { answer };
  }

  const [meant, text] = [optionMeant(candidate, meaning, places), optionMeant(candidate, 'text', places)];
  if (meant !== undefined)
    return (meaning === 'textOrLetter' && doubtInMixture(candidate, places)) || { answer: meant };
  const hasTheForm = !Number.isNaN(place);
  if (text !== undefined && !hasTheForm) return { answer: text };

  if (!hasTheForm)
    return msg('The answer {answer} is not one of the options ({options}).', {
      answer: shown,
      options: options.slice(0, 8).map(quote).join(', '),
    });
  const label = (at = 0) => (meaning === 'letter' ? letterFor(at) : at + Number(meaning === 'numberFrom1'));
  return msg('The answer {answer} is not one of the options, which go from {first} to {last}.', {
    answer: shown,
    first: label(places[0]),
    last: label(places[options.length - 1]),
  });
}

/** In a file that mixes text and letters, nothing settles a row that can be read in both ways. */
function doubtInMixture(candidate: Answered, places: number[]): Phrase | undefined {
  const [text, letter] = [optionMeant(candidate, 'text', places), optionMeant(candidate, 'letter', places)];
  if (letter === undefined) return undefined;
  const shown = quote(candidate.answer);
  const mentions = mentioning(candidate);
  const rival = text ?? (mentions.includes(letter) ? letter : mentions[0]);
  if (rival !== undefined && rival !== letter) {
    return msg(
      'The answer {answer} could mean {other} or, as a letter, {option}. Give every answer in the file as a letter, or every one as its full text.',
      { answer: shown, other: quote(rival), option: quote(letter) },
    );
  }
  if (text !== undefined || !hasLetterOptions(candidate)) return undefined;
  return msg("The answer {answer} is not one of the options, which are letters themselves. Give the option's text.", {
    answer: shown,
  });
}
