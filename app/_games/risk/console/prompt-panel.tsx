import { useId, type KeyboardEvent } from 'react';
import type { Words } from '@/lib/language/words';
import { chordOf } from '@/lib/keys/chord';
import { say, t } from '../../../_language/say';
import { KeyOf } from '../../../_console/keycap';
import { Secret } from '../../../_console/secret';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { classes } from '../../../_ui/classes';
import { isSecondPress } from '../../../_ui/press-guard';
import type { Prompting } from './use-prompt';

const intoView = (row: HTMLElement | null) => row?.scrollIntoView({ block: 'nearest' });

/** `secret` is what it asks in place of a question that has to be hidden. */
export function PromptPanel({ prompting, secret }: { prompting: Prompting; secret?: Words }) {
  const { prompt, typed, answers, active, waiting, field, type, moveBy, enter, click } = prompting;
  const { desk } = useDesk();
  const id = useId();

  function onKeyDown(event: KeyboardEvent) {
    if (event.nativeEvent.isComposing) return;
    const chord = chordOf(event.nativeEvent);
    // An empty field has nothing of its own to undo.
    if (typed === '' && chord?.startsWith('Mod+') && desk.pressKey(chord, event.timeStamp))
      return event.preventDefault();
    if (event.key === 'Escape') return type('');
    if (event.key === 'Enter' || event.key === 'Backspace') {
      // A held or doubled key must not run on into the next question.
      if (isSecondPress()) return;
      if (event.key === 'Enter') enter();
      else if (typed === '') prompt.back?.();
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      event.preventDefault();
      moveBy(event.key === 'ArrowDown' ? 1 : -1);
    }
  }

  const list = (
    <ul
      id={id}
      role="listbox"
      aria-label={t('to choose from|Answers')}
      className="-mx-1 min-h-0 flex-1 overflow-y-auto"
    >
      {answers.map((answer, row) => (
        <li
          key={answer.label}
          id={`${id}${row}`}
          ref={answer === active ? intoView : undefined}
          role="option"
          aria-selected={answer === active}
          // The field keeps the keyboard if it has it.
          onMouseDown={(event) => event.preventDefault()}
          data-repeats
          onClick={() => click(answer)}
          className={classes(
            'flex cursor-pointer flex-wrap items-baseline justify-between gap-x-2 rounded-md px-2 py-1 font-semibold',
            'hover:bg-ink-700',
            // Without the keys, Enter is the suggested move and not this.
            answer === active && 'group-has-[input:focus]:text-ink-950 group-has-[input:focus]:bg-white',
          )}
        >
          {answer.label} <span className="text-sm font-normal opacity-80">{answer.note}</span>
        </li>
      ))}
      {answers.length === 0 && (
        <li className="text-gold px-2 py-1">{t('Nothing here matches “{typed}”.', { typed })}</li>
      )}
    </ul>
  );
  return (
    <section
      aria-label={t('in a game|The move')}
      aria-busy={waiting}
      className="group card flex w-[17.5rem] shrink-0 flex-col gap-2 p-3 wrap-anywhere"
    >
      <header className="flex min-h-10 items-center gap-2">
        <h3 className="mr-auto leading-tight font-bold">
          {secret ? <Secret instead={say(secret)}>{prompt.question}</Secret> : prompt.question}
        </h3>
        {prompt.back && <Button onClick={prompt.back}>{t('go back|Back')}</Button>}
      </header>
      <label className="relative flex items-center">
        <input
          ref={field}
          data-panel-field
          role="combobox"
          aria-label={t('Type a territory, a number or an order')}
          aria-expanded
          aria-controls={id}
          aria-activedescendant={active && `${id}${answers.indexOf(active)}`}
          autoComplete="off"
          spellCheck={false}
          placeholder={t('Type a few letters')}
          value={typed}
          onChange={(event) => type(event.target.value)}
          onKeyDown={onKeyDown}
          className="field peer w-full"
        />
        <span className="absolute right-2 flex peer-focus:hidden">
          <KeyOf control="console.type" />
        </span>
      </label>
      {secret ? <Secret>{list}</Secret> : list}
    </section>
  );
}
