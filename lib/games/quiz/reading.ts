import { z } from 'zod';
import { msg, type Words } from '../../language/words';
import type { Lexicon } from '../../marking/lexicon';
import { readNumber } from '../../marking/read-number';
import { fold, placeOfLetter, quote } from '../../questions/import/rows';
import { kindOf, SHORT_ANSWER_LENGTH, MAX_PHONE_OPTIONS } from '../../questions/question';
import { Refusal } from '../../refusal';
import { tidyText } from '../../room/people/names';
import { optionsOf } from './asked';
import type { Answer, Asked } from './state';

// From what a phone, the host or a program sends to an answer that fits its question.

/** Loose enough that an overlong answer gets the message about answers. */
const text = z.string().max(2000);

/** An option is named by its words, its letter or its place from 0. */
export const sentSchema = z.union([text, z.number(), z.array(z.union([text, z.int()])).max(2 * MAX_PHONE_OPTIONS)]);

type Sent = z.infer<typeof sentSchema>;

const unfit = (message: Words) => new Refusal('bad-params', message, 'answer');

function placeAmong(options: string[], named: string | number): number | Refusal {
  const words = tidyText(String(named));
  const places =
    typeof named === 'number'
      ? [named]
      : [
          options.indexOf(words),
          options.findIndex((option) => fold(option) === fold(words)),
          words.length === 1 ? placeOfLetter(words) : -1,
        ];
  return (
    places.find((place) => place in options) ??
    unfit(msg('{answer} is not one of the answers on offer.', { answer: quote(words) }))
  );
}

function readPicks(asked: Asked, sent: Sent): Answer | Refusal {
  const [options, kind] = [optionsOf(asked), kindOf(asked.question)];
  const named = (Array.isArray(sent) ? sent : [String(sent)]).map((one) => placeAmong(options, one));
  const stray = named.find((place) => place instanceof Refusal);
  if (stray) return stray;
  const places = [...new Set(named as number[])];
  if (kind === 'order') {
    const whole = places.length === options.length && named.length === options.length;
    return whole
      ? places
      : unfit(
          msg('Put all {count, plural, one {# item} other {# items}} in order, each once.', { count: options.length }),
        );
  }
  if (kind === 'several')
    return places.length > 0 ? places.sort((a, b) => a - b) : unfit(msg('Pick at least one answer.'));
  return places.length === 1 ? places : unfit(msg('Pick one answer.'));
}

function readText({ question }: Asked, sent: Sent, lexicon: Lexicon | null): Answer | Refusal {
  if (Array.isArray(sent)) return unfit(msg('This question takes a typed answer, not a list.'));
  const typed = tidyText(String(sent));
  if (!typed) return unfit(msg('Type an answer first.'));
  if ([...typed].length > SHORT_ANSWER_LENGTH)
    return unfit(
      msg('An answer can have up to {most, plural, one {# character} other {# characters}}.', {
        most: SHORT_ANSWER_LENGTH,
      }),
    );
  return question.kind === 'number' && lexicon && readNumber(typed, lexicon) === null
    ? unfit(msg('Type one number, such as 1,250 or 3.5.'))
    : typed;
}

/** With no `lexicon` to read it by, any text passes for a number. */
export const readAnswer = (asked: Asked, sent: Sent, lexicon: Lexicon | null): Answer | Refusal =>
  optionsOf(asked).length > 0 ? readPicks(asked, sent) : readText(asked, sent, lexicon);
