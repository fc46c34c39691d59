import { rich, t } from '../../_language/say';
import { Spoken } from '../../_ui/spoken';
import { useDesk } from '../use-desk';
import { nextOf, progressText } from './words';
import { titleOf } from '@/lib/room/rounds/state';

/** Where the evening stands, in the top bar during a round. It opens the running order. */
export function Progress() {
  const { desk, view } = useDesk();
  const { evening } = view;
  if (!view.game || !evening.planned) return null;
  const title = evening.played.findLast(({ id }) => id === evening.current)?.title;
  const [progress, next] = [progressText(evening), nextOf(evening)];
  return (
    <button
      type="button"
      onClick={(event) => desk.pressControl('console.order', event.timeStamp)}
      className="hover:bg-ink-700 min-w-0 rounded-lg px-2 py-0.5 text-left text-sm leading-tight *:block *:truncate"
    >
      <Spoken>{t('Running order:')}</Spoken>
      <b title={title}>
        {progress && <span className="text-gold">{progress} </span>}
        <bdi>{title}</bdi>
      </b>
      <span className="text-mist text-xs">
        {next ? rich('Next: <b>{title}</b>', { title: titleOf(next), b: <bdi /> }) : t('This is the last item')}
      </span>
    </button>
  );
}
