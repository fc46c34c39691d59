import { useEffect, useRef, type SyntheticEvent } from 'react';
import type { Card } from '@/lib/games/quiz/views/room';
import { localeOf } from '@/lib/language/languages';
import { readNumber } from '@/lib/marking/read-number';
import { SHORT_ANSWER_LENGTH } from '@/lib/questions/question';
import { pageLexicon } from '../../../_language/lexicon';
import { t } from '../../../_language/say';
import { numberText } from '../words';
import type { Answering } from './use-answers';

interface Props extends Answering {
  card: Card;
  /** The keyboard has been put away. */
  onLeave?: () => void;
}

export function Typing({ card, answer, unsent, write, send, onLeave }: Props) {
  const field = useRef<HTMLInputElement>(null);
  const text = typeof answer === 'string' ? answer : '';
  const numeric = card.kind === 'number';
  const lexicon = pageLexicon();
  // If the room has changed its language since the question was shown, only the server can read the number.
  const readable = numeric && lexicon.locale === localeOf(card.language);
  const value = readable ? readNumber(text, lexicon) : null;
  const ready = readable ? value !== null : text.trim() !== '';
  // On a touch screen the keyboard would cover the question.
  useEffect(() => void (matchMedia('(pointer: fine)').matches && !window.frameElement && field.current?.focus()), []);

  function submit(event: SyntheticEvent) {
    event.preventDefault();
    if (!ready) return;
    send(text, event.timeStamp);
    if (matchMedia('(pointer: coarse)').matches) field.current?.blur();
  }

  return (
    <form onSubmit={submit} className="flex min-w-0 flex-1 flex-col gap-2">
      <div className="flex gap-2">
        {/* An iPhone's number pad has no minus. */}
        {numeric && (
          <button
            type="button"
            aria-label={t('Change the sign')}
            onClick={() => write(/^\s*[-−]/.test(text) ? text.replace(/^\s*[-−]/, '') : `-${text}`)}
            className="bg-ink-700 w-12 shrink-0 rounded-2xl text-2xl font-black"
          >
            ±
          </button>
        )}
        <input
          ref={field}
          aria-label={numeric ? t('Your number') : t('Type your answer')}
          dir="auto"
          inputMode={numeric ? 'decimal' : 'text'}
          enterKeyHint="send"
          // A phone's suggestions would spell the answer for them, or change a right one.
          autoComplete="off"
          autoCorrect="off"
          spellCheck={false}
          maxLength={SHORT_ANSWER_LENGTH}
          value={text}
          onChange={({ target }) => write(target.value)}
          onBlur={() => ready && !document.hidden && onLeave?.()}
          className="field h-14 flex-1 rounded-2xl! text-xl font-bold select-text"
        />
      </div>
      {readable && (
        <p className="h-6 text-center font-bold">
          {value !== null
            ? t('Read as {number}', { number: numberText(value) })
            : /[^-\s]/.test(text) && t('Type one number')}
        </p>
      )}
      <button
        disabled={!ready || !unsent}
        className="bg-gold text-ink-950 disabled:bg-ink-800 disabled:text-mist max-h-28 min-h-12 flex-1 rounded-2xl text-2xl font-black"
      >
        {t('Send')}
      </button>
    </form>
  );
}
