import { useState } from 'react';
import { msg } from '@/lib/language/words';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Problem } from '../../_ui/problem';
import { Confirm } from '../confirm';
import { ControlButton } from '../control-button';
import { useDesk } from '../use-desk';
import { downloadResults } from './download';

const PAGES = [
  ['room.pageScores:up', msg('Page before')],
  ['room.pageScores:down', msg('Next page')],
] as const;

/** Puts the standings on the display, in a file, or in the bin. */
export function ResultsToolbar() {
  const { desk, view } = useDesk();
  const [clearing, setClearing] = useState(false);
  const [problem, setProblem] = useState<string | null>(null);
  const paged = view.actions.some(({ id }) => id === 'room.pageScores');

  async function reveal() {
    const refused = await desk.submit('room.showScores', { reveal: true });
    // Its next steps are at the foot of the console.
    if (refused) setProblem(refused);
    else desk.state.setState({ dialog: null });
  }

  function clear() {
    setClearing(false);
    void desk.submit('room.clearScores', {}).then(setProblem);
  }

  return (
    <div>
      <div className="flex flex-wrap items-center gap-2">
        <ControlButton control="room.showScores" bare />
        <Button onClick={() => void reveal()}>{t('Reveal from the bottom')}</Button>
        {paged &&
          PAGES.map(([control, label]) => (
            <ControlButton key={control} control={control} bare>
              {say(label)}
            </ControlButton>
          ))}
        <Button className="ml-auto" onClick={() => void downloadResults(view.code).then(setProblem)}>
          {t('Download the results')}
        </Button>
        <Button onClick={() => setClearing(true)}>{t('Clear all')}</Button>
      </div>
      {clearing && (
        <Confirm yes={t('Yes, clear them for good')} onYes={clear} onCancel={() => setClearing(false)}>
          {t('This clears everyone’s points and every round’s results, money included, and cannot be undone.')}
        </Confirm>
      )}
      <Problem className="mt-2">{problem}</Problem>
    </div>
  );
}
