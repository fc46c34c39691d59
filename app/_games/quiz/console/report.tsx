import { useState } from 'react';
import { MARKS } from '@/lib/games/quiz/state';
import { Refusal } from '@/lib/refusal';
import { nameKey } from '@/lib/room/people/names';
import { say, t } from '../../../_language/say';
import { downloadCsv } from '../../../_console/results/download';
import { useDesk } from '../../../_console/use-desk';
import { Button } from '../../../_ui/button';
import { Maths } from '../../../_ui/maths/maths';
import { Problem } from '../../../_ui/problem';
import { numberText } from '../words';
import { MARK_NAMES } from './looks';
import { ReportGrid, type Chosen } from './report-grid';
import { useReport, type Report as Answers } from './use-report';

/** The spreadsheet has them all. */
const ROWS = 100;

interface ChangesProps {
  report: Answers;
  chosen: Chosen | null;
  amend: (action: string, params: object) => void;
}

/** The question or answer that was clicked, and what can be done to it. */
function Changes({ report, chosen, amend }: ChangesProps) {
  const asked = report.questions.find(({ number }) => number === chosen?.question);
  if (!asked) return <p className="text-mist">{t('Click an answer to change its mark, or a question to void it.')}</p>;
  const { number: question, text, answer, voided, kind } = asked;
  const entrant = report.entrants.find(({ side }) => side === chosen?.side);
  const cell = entrant?.cells[question - 1];
  return (
    <>
      <p className="mr-auto line-clamp-3 min-w-0 text-sm leading-tight wrap-anywhere">
        <Maths>{`${question}. ${text}`}</Maths>{' '}
        <b className="text-good">
          <Maths>{answer}</Maths>
        </b>
        {cell && <b className="text-gold">{` ${entrant.name}: ${cell.answer}`}</b>}
      </p>
      {cell &&
        kind === 'typed' &&
        MARKS.map((mark) => (
          <Button
            key={mark}
            look={mark === cell.mark ? 'primary' : 'plain'}
            aria-pressed={mark === cell.mark}
            title={t('For everyone who gave this answer')}
            className="shrink-0"
            onClick={() => amend('quiz.mark', { question, answer: cell.answer, mark })}
          >
            {say(MARK_NAMES[mark])}
          </Button>
        ))}
      <Button className="shrink-0" onClick={() => amend('quiz.void', { question, on: !voided })}>
        {voided ? t('Count the question') : t('Void the question')}
      </Button>
    </>
  );
}

/** Every answer of a round, during it or long after. */
export function Report({ round }: { round: string }) {
  const { desk, view } = useDesk();
  const report = useReport(round);
  const [chosen, choose] = useState<Chosen | null>(null);
  const [sought, setSought] = useState('');
  const [problem, setProblem] = useState<string | null>(null);
  if (report instanceof Refusal) return <Problem>{report.message}</Problem>;
  if (!report) return <p className="text-mist">{t('Fetching the answers…')}</p>;
  const amend = (action: string, params: object) =>
    void desk.submit('room.reviewRound', { round, action, params }).then(setProblem);
  const download = () => void downloadCsv(view.code, `rounds/${round}/report.csv`, report.title).then(setProblem);
  const found = report.entrants.filter(({ name }) => nameKey(name).includes(nameKey(sought)));
  return (
    <div className="flex h-full min-h-0 flex-col gap-2">
      <div className="flex items-center gap-3">
        <input
          aria-label={t('Find a name')}
          placeholder={t('Find a name')}
          value={sought}
          onChange={(event) => setSought(event.target.value)}
          className="field py-1!"
        />
        <p className="text-mist mr-auto text-sm">
          {found.length > ROWS && t('The top {shown} of {total}', { shown: ROWS, total: numberText(found.length) })}
        </p>
        <Button onClick={download}>{t('Download as a spreadsheet')}</Button>
      </div>
      <ReportGrid questions={report.questions} entrants={found.slice(0, ROWS)} chosen={chosen} onChoose={choose} />
      <Problem>{problem}</Problem>
      <div role="group" aria-label={t('noun|Change')} className="flex h-14 shrink-0 items-center gap-1.5">
        <Changes report={report} chosen={chosen} amend={amend} />
      </div>
    </div>
  );
}
