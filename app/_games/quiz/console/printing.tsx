import { useEffect, useState } from 'react';
import { createPortal } from 'react-dom';
import { msg } from '@/lib/language/words';
import type { QuizOperatorView } from '@/lib/games/quiz/views/operator';
import { answerOf } from '@/lib/questions/question';
import { letterOf } from '@/lib/words';
import { say, t } from '../../../_language/say';
import { kept } from '../../../_client/kept';
import { Secret } from '../../../_console/secret';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { Choice } from '../../../_ui/choice';
import { Maths } from '../../../_ui/maths/maths';
import { MediaPreview } from '../../../_ui/media-preview';
import { PanelDialog } from './panel-dialog';
import './printing.css';

const SHEETS = [
  ['blank', msg('Blank answer sheet')],
  ['questions', msg('Questions, with room for answers')],
  ['host', msg('Host’s copy, with the answers')],
] as const;

type Kind = (typeof SHEETS)[number][0];

const TASKS = {
  several: msg('All the right letters'),
  order: msg('The letters in order'),
  number: msg('A number'),
  poll: msg('One letter'),
};

function Line({ asked: { question, options }, sheet }: { asked: QuizOperatorView['paper'][number]; sheet: Kind }) {
  const { code } = useDesk().view;
  const { text, media, kind, explanation, accepted = [] } = question;
  const task = kind ? say(TASKS[kind]) : options.length > 0 && t('One letter');
  return (
    <li className="break-inside-avoid py-2 pl-1 marker:font-bold">
      {sheet !== 'blank' && (
        <>
          <p className="font-semibold">
            <Maths>{text}</Maths>
          </p>
          {media?.kind === 'picture' && (
            <MediaPreview
              media={media}
              path={`/rooms/${code}/media/${media.id}`}
              secret={kept(`operator.${code}`)}
              className="my-1 h-32"
            />
          )}
          <p className="flex flex-wrap gap-x-6">
            {options.map((option, place) => (
              <span key={place}>
                <b>{letterOf(place)}</b> <Maths>{option}</Maths>
              </span>
            ))}
          </p>
        </>
      )}
      {sheet === 'host' ? (
        <p>
          <b>
            <Maths>
              {accepted.reduce((answer, other) => t('{answer}, or {other}', { answer, other }), answerOf(question))}
            </Maths>
          </b>{' '}
          <Maths>{explanation}</Maths>
        </p>
      ) : (
        <p className="border-b border-black pt-4 text-right text-xs text-neutral-600">{task || '\u00a0'}</p>
      )}
    </li>
  );
}

function Page({ game: { paper, inTeams }, sheet }: { game: QuizOperatorView; sheet: Kind }) {
  const { played, current } = useDesk().view.evening;
  return (
    <article className="bg-white p-8 text-black wrap-anywhere print:p-0">
      <header className="mb-3 flex items-end gap-8">
        <h3 className="flex-1 text-2xl font-black">{played.find(({ id }) => id === current)?.title}</h3>
        {sheet !== 'host' && <p className="w-1/2 border-b border-black text-sm">{inTeams ? t('Team') : t('Name')}</p>}
      </header>
      <ol className="list-decimal pl-8">
        {paper.map((asked, at) => (
          <Line key={at} asked={asked} sheet={sheet} />
        ))}
      </ol>
    </article>
  );
}

/** Paper for tables with no phone, and for the host. */
export function Printing({ game, onClose }: { game: QuizOperatorView; onClose: () => void }) {
  const [sheet, setSheet] = useState<Kind>('blank');
  useEffect(() => {
    document.body.toggleAttribute('data-printing', true);
    return () => document.body.removeAttribute('data-printing');
  }, []);
  const page = <Page game={game} sheet={sheet} />;
  const controls = (
    <div className="flex gap-3">
      <Choice
        label={t('of paper|Sheet')}
        value={sheet}
        options={SHEETS.map(([kind, name]) => [kind, say(name)] as const)}
        onChange={setSheet}
      />
      <Button look="primary" onClick={() => print()}>
        {t('Print it')}
      </Button>
    </div>
  );
  return (
    <PanelDialog title={t('verb|Print')} tabs={controls} onClose={onClose}>
      <div className="mx-auto max-w-3xl">
        <Secret>{page}</Secret>
      </div>
      {/* A dialog prints only the part of it that is in view. */}
      {createPortal(<div data-printed>{page}</div>, document.body)}
    </PanelDialog>
  );
}
