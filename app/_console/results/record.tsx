import { useState } from 'react';
import { moneyOf } from '@/lib/money';
import { msg } from '@/lib/language/words';
import type { PlayedListing, ResultListing } from '@/lib/protocol';
import { useGameUi } from '../../_games/use-game-ui';
import { Choice } from '../../_ui/choice';
import { CommitField } from '../../_ui/commit-field';
import { Problem } from '../../_ui/problem';
import { Secret } from '../secret';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';
import { PointsField } from './points-field';
import { ResultsTable, type Column } from './table';
import { figure, say, t } from '../../_language/say';

const COUNTINGS = [
  ['scores', msg('By scores')],
  ['places', msg('By places')],
  ['none', msg('how a round counts|Not at all')],
] as const;

const COUNTED = {
  scores: msg('Each score goes to the night’s total.'),
  places: msg('The first three places get 5, 3 and 2 points. Last place, and everyone else who played, gets 1.'),
  none: msg('It adds nothing to the night’s total.'),
};

function Results({ item: { id: round, title, prize }, results }: { item: PlayedListing; results: ResultListing[] }) {
  const { desk } = useDesk();
  const columns: (Column<ResultListing> | false | null)[] = [
    results.some(({ sent }) => sent) && { heading: t('Played by'), cell: ({ sent }) => sent && <bdi>{sent}</bdi> },
    prize && {
      heading: t('money|Won'),
      cell: ({ money }) => (money ? <b>{say(moneyOf(money, prize.currency))}</b> : null),
    },
    {
      heading: t('Score'),
      cell: ({ id: entrant, name, score }) => (
        <PointsField
          label={t('Score of {name}', { name })}
          value={score}
          onCommit={(next) => desk.submit('room.correctScore', { round, entrant, score: next })}
        />
      ),
    },
    results.some(({ joker }) => joker) && { heading: t('Joker'), cell: ({ joker }) => (joker ? '× 2' : null) },
    { heading: t('Points'), cell: ({ points }) => figure(points) },
  ];
  return (
    <>
      {prize && (
        <p className="text-lg font-bold">
          {t('The pot was {amount}.', { amount: moneyOf(prize.pot, prize.currency) })}
        </p>
      )}
      <ResultsTable
        label={t('Results of {title}', { title })}
        rows={results}
        columns={columns.filter((one) => !!one)}
      />
    </>
  );
}

const PAGES = [
  ['results', msg('Results')],
  ['answers', msg('Every answer')],
] as const;

function Report({ game, round }: { game: string; round: string }) {
  const ui = useGameUi(game, 'console');
  return <Secret>{ui?.Report && <ui.Report round={round} />}</Secret>;
}

/** A round that has begun: how it counts, and once it is over how everyone did. */
export function RoundRecord({ item }: { item: PlayedListing }) {
  const { desk, view } = useDesk();
  const { send, problem } = useSubmit();
  const [page, setPage] = useState<'results' | 'answers'>('results');
  if (!item.round) return null;
  const amend = (change: object) => desk.submit('room.amendRound', { round: item.id, ...change });
  const { counts, multiplier } = item.round;
  const unrecorded =
    item.id === view.evening.current
      ? t('It is still being played.')
      : t('It has no results: it was ended early, or the scores were cleared.');
  return (
    <>
      <div className="flex flex-wrap items-center gap-2 *:first:flex-1">
        <CommitField
          aria-label={t('Title of the round')}
          value={item.title}
          onCommit={(title) => amend({ title })}
          className="py-0.5! font-bold"
        />
        <span aria-hidden className="ml-2">
          {t('how a round counts|Counts')}
        </span>
        <Choice
          label={t('How it counts')}
          value={counts}
          options={COUNTINGS}
          onChange={(next) => send('room.amendRound', { round: item.id, counts: next })}
        />
        <span aria-hidden>{t('multiplied by|times')}</span>
        <PointsField label={t('Multiplier')} value={multiplier} onCommit={(next) => amend({ multiplier: next })} />
      </div>
      <div className="flex items-center justify-between gap-3">
        <p className="text-mist text-sm">{say(COUNTED[counts])}</p>
        {item.reported && <Choice label={t('Page')} value={page} options={PAGES} onChange={setPage} />}
      </div>
      <Problem>{problem}</Problem>
      {item.reported && page === 'answers' ? (
        <Report game={item.round.game} round={item.id} />
      ) : item.results ? (
        <Results item={item} results={item.results} />
      ) : (
        <p>{unrecorded}</p>
      )}
    </>
  );
}
