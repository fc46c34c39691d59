import { useState } from 'react';
import type { Game } from '@/lib/engine/game';
import { describeCounts, totalOf } from '@/lib/questions/catalogue';
import type { QuestionChoice } from '@/lib/questions/choice';
import { MAX_MULTIPLIER, multiplier } from '@/lib/room/rounds/items';
import type { Round } from '@/lib/room/rounds/state';
import { changing, changingOptions, choosingQuestions, cutRange, setNumberOf, type Edit } from '@/lib/shows/editing';
import type { Stock } from '@/lib/shows/stock';
import { countOf } from '@/lib/words';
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
  onEdit: (edit: Edit) => Promise<string | null>;
}

const WHO = {
  everyone: 'In a game with only a few seats, the first to arrive take them, and a team sends one member.',
  picked: 'The console asks you to seat them before the round starts.',
  top: 'By the standings as the round starts. You settle a tie at the cut.',
};

const COUNTS = {
  scores: 'Each score in the round is added to the standings.',
  places: 'First gets 5 points, second 3, third 2, and everyone else 1. Last place always gets 1.',
  none: 'The standings stay as they are.',
};

function Playing({ round, game, onEdit }: RoundProps) {
  const { entrants, counts } = round;
  const { usual, ...range } = cutRange(game, round.options);
  const change = (fields: Partial<Round>) => onEdit(changing(round, () => fields));
  // Seats that were picked under another rule would override this one.
  const enter = (next: Round['entrants']) => change({ entrants: next, seats: null, admitted: [] });
  function multiply(typed: string) {
    const { data } = multiplier.safeParse(Number(typed.replace(',', '.').replace(/[x×]/i, '')));
    return data ? change({ multiplier: data }) : `Type a number from 0.5 to ${MAX_MULTIPLIER}, in halves.`;
  }
  return (
    <>
      <ChoiceSetting
        label="Who plays"
        value={entrants.who}
        options={[
          ['everyone', 'Everyone'],
          ['picked', 'Picked on the night'],
          ['top', 'The top few'],
        ]}
        onChange={(who) => who !== entrants.who && void enter(who === 'top' ? { who, count: usual } : { who })}
      />
      {entrants.who === 'top' && (
        <NumberSetting
          label="How many go through"
          value={entrants.count}
          {...range}
          onCommit={(count) => enter({ who: 'top', count })}
        />
      )}
      <Hint>{WHO[entrants.who]}</Hint>
      <div className="h-3" />
      <ChoiceSetting
        label="It counts"
        value={counts}
        options={[
          ['scores', 'By scores'],
          ['places', 'By places'],
          ['none', 'Not at all'],
        ]}
        onChange={(chosen) => void change({ counts: chosen })}
      />
      {counts !== 'none' && <TextSetting label="Multiplier" value={String(round.multiplier)} onCommit={multiply} />}
      <Hint>{COUNTS[counts]}</Hint>
    </>
  );
}

function Questions({ round, game, stock, warning, onEdit }: RoundProps) {
  const mine = stock?.rounds[round.id];
  if (!stock || !mine) return <Hint>Counting the questions…</Hint>;
  const choice = round.questions ?? mine.choice;
  const choose = (change: Partial<QuestionChoice>) => void onEdit(choosingQuestions(round, choice, change));
  const [asking, number] = [game.questions?.asking, setNumberOf(game, round.options)];
  return (
    <>
      <div role="status" aria-label="Questions to draw on" className="bg-ink-800 mb-3 rounded-lg px-3 py-2">
        <b>{countOf(totalOf(mine), 'question')} to draw on</b>
        <span className="text-mist text-sm">: {describeCounts(mine)}, once earlier rounds have had theirs.</span>
        {warning && <p className="text-gold font-bold">{warning}</p>}
      </div>
      {asking && number !== null && (
        <NumberSetting
          label="How many to ask"
          value={number}
          min={1}
          max={asking.most}
          onCommit={(count) => onEdit(changingOptions(round, { ...round.options, ...asking.options(count) }))}
        />
      )}
      <ChoiceFilters categories={mine.categories} choice={choice} onChange={choose} />
      <PackTicks packs={stock.packs} choice={choice} onChange={choose}>
        <a href="/packs" target="_blank" className="text-gold font-bold underline">
          Import or edit packs
        </a>
      </PackTicks>
    </>
  );
}

function Rules({ round, ui, onEdit }: RoundProps) {
  if (ui === null) return <Problem>This game’s options could not be fetched. Reload the page.</Problem>;
  return (
    // The room's seats are another round's, so the form is drawn as if there were no room.
    <DeskContext value={null}>
      {ui && <ui.Setup options={round.options} onChange={(options) => onEdit(changingOptions(round, options))} />}
    </DeskContext>
  );
}

export function RoundEditor(props: RoundProps) {
  const { round, game, ui } = props;
  const parts = [
    ...(game.questions ? [['questions', 'Questions'] as const] : []),
    ['rules', 'Game options'] as const,
    ['playing', 'Players and points'] as const,
  ];
  const [part, setPart] = useState(parts[0]?.[0]);
  return (
    <>
      <p className="text-mist min-h-7 py-1 text-sm">{ui?.summary(round.options)}</p>
      <div className="border-ink-700 mt-1 mb-3 border-t pt-3">
        <Choice label="Part of the round" value={part} options={parts} onChange={setPart} />
      </div>
      {part === 'questions' && <Questions {...props} />}
      {part === 'rules' && <Rules {...props} />}
      {part === 'playing' && <Playing {...props} />}
    </>
  );
}
