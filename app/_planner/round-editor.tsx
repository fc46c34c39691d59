import { useState } from 'react';
import { msg, numberOf, type Words } from '@/lib/language/words';
import type { Game } from '@/lib/engine/game';
import { describeCounts, totalOf } from '@/lib/questions/catalogue';
import type { QuestionChoice } from '@/lib/questions/choice';
import { MAX_MULTIPLIER, multiplier } from '@/lib/room/rounds/items';
import type { Round } from '@/lib/room/rounds/state';
import { changing, changingOptions, choosingQuestions, cutRange, setNumberOf, type Edit } from '@/lib/shows/editing';
import type { Stock } from '@/lib/shows/stock';
import { say, t } from '../_language/say';
import { ChoiceSetting, NumberSetting, TextSetting } from '../_console/setting';
import { DeskContext } from '../_console/use-desk';
import type { ConsoleUi } from '../_games/screens';
import { ChoiceFilters, PackTicks } from '../_packs/choice-fields';
import { Choice } from '../_ui/choice';
import { Problem } from '../_ui/problem';
import { Hint } from './fields';

export interface RoundProps {
  round: Round;
  game: Game;
  ui: ConsoleUi | null | undefined;
  stock: Stock | null;
  warning: string;
  /** Resolves with the reason if it is refused. */
  onEdit: (edit: Edit) => Promise<Words | null>;
}

const WHO = {
  everyone: msg('In a game with only a few seats, the first to arrive take them, and a team sends one member.'),
  picked: msg('The console asks you to seat them before the round starts.'),
  top: msg('By the standings as the round starts. You settle a tie at the cut.'),
};

const COUNTS = {
  scores: msg('Each score in the round is added to the standings.'),
  places: msg('First gets 5 points, second 3, third 2, and everyone else 1. Last place always gets 1.'),
  none: msg('The standings stay as they are.'),
};

function Playing({ round, game, onEdit }: RoundProps) {
  const { entrants, counts } = round;
  const { usual, ...range } = cutRange(game, round.options);
  const change = (fields: Partial<Round>) => onEdit(changing(round, () => fields));
  // Seats that were picked under another rule would override this one.
  const enter = (next: Round['entrants']) => change({ entrants: next, seats: null, admitted: [] });
  function multiply(typed: string) {
    const { data } = multiplier.safeParse(Number(typed.replace(',', '.').replace(/[x×]/i, '')));
    return data
      ? change({ multiplier: data })
      : t('Type a number from 0.5 to {most}, in halves.', { most: MAX_MULTIPLIER });
  }
  return (
    <>
      <ChoiceSetting
        label={t('Who plays')}
        value={entrants.who}
        options={[
          ['everyone', t('Everyone')],
          ['picked', t('Picked on the night')],
          ['top', t('The top few')],
        ]}
        onChange={(who) => who !== entrants.who && void enter(who === 'top' ? { who, count: usual } : { who })}
      />
      {entrants.who === 'top' && (
        <NumberSetting
          label={t('How many go through')}
          value={entrants.count}
          {...range}
          onCommit={(count) => enter({ who: 'top', count })}
        />
      )}
      <Hint>{say(WHO[entrants.who])}</Hint>
      <div className="h-3" />
      <ChoiceSetting
        label={t('It counts')}
        value={counts}
        options={[
          ['scores', t('By scores')],
          ['places', t('By places')],
          ['none', t('Not at all')],
        ]}
        onChange={(chosen) => void change({ counts: chosen })}
      />
      {counts !== 'none' && (
        <TextSetting label={t('Multiplier')} value={say(numberOf(round.multiplier))} onCommit={multiply} />
      )}
      <Hint>{say(COUNTS[counts])}</Hint>
    </>
  );
}

function Questions({ round, game, stock, warning, onEdit }: RoundProps) {
  const mine = stock?.rounds[round.id];
  if (!stock || !mine) return <Hint>{t('Counting the questions…')}</Hint>;
  const choice = round.questions ?? mine.choice;
  const choose = (change: Partial<QuestionChoice>) => void onEdit(choosingQuestions(round, choice, change));
  const [asking, number] = [game.questions?.asking, setNumberOf(game, round.options)];
  return (
    <>
      <div role="status" aria-label={t('Questions to draw on')} className="bg-ink-800 mb-3 rounded-lg px-3 py-2">
        <b>{t('{count, plural, one {# question} other {# questions}} to draw on', { count: totalOf(mine) })}</b>
        <span className="text-mist text-sm">
          : {t('{counts}, once earlier rounds have had theirs.', { counts: describeCounts(mine) })}
        </span>
        {warning && <p className="text-gold font-bold">{warning}</p>}
      </div>
      {asking && number !== null && (
        <NumberSetting
          label={t('How many to ask')}
          value={number}
          min={1}
          max={asking.most}
          onCommit={(count) => onEdit(changingOptions(round, { ...round.options, ...asking.options(count) }))}
        />
      )}
      <ChoiceFilters categories={mine.categories} choice={choice} onChange={choose} />
      <PackTicks packs={stock.packs} choice={choice} onChange={choose}>
        <a href="/packs" target="_blank" className="text-gold font-bold underline">
          {t('Import or edit packs')}
        </a>
      </PackTicks>
    </>
  );
}

function Rules({ round, ui, onEdit }: RoundProps) {
  if (ui === null) return <Problem>{t('This game’s options could not be fetched. Reload the page.')}</Problem>;
  return (
    // The room's seats are another round's, so the form is drawn as if there were no room.
    <DeskContext value={null}>
      {ui && (
        <ui.Setup
          options={round.options}
          onChange={(options) => onEdit(changingOptions(round, options)).then((refused) => refused && say(refused))}
        />
      )}
    </DeskContext>
  );
}

export function RoundEditor(props: RoundProps) {
  const { round, game, ui } = props;
  const parts = [
    ...(game.questions ? [['questions', t('Questions')] as const] : []),
    ['rules', t('Game options')] as const,
    ['playing', t('Players and points')] as const,
  ];
  const [part, setPart] = useState(parts[0]?.[0]);
  return (
    <>
      <p className="text-mist min-h-7 py-1 text-sm">{ui?.summary(round.options)}</p>
      <div className="border-ink-700 mt-1 mb-3 border-t pt-3">
        <Choice label={t('Part of the round')} value={part} options={parts} onChange={setPart} />
      </div>
      {part === 'questions' && <Questions {...props} />}
      {part === 'rules' && <Rules {...props} />}
      {part === 'playing' && <Playing {...props} />}
    </>
  );
}
