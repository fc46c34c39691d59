import { Check } from 'lucide-react';
import type { RosterEntry } from '@/lib/protocol';
import { t } from '../_language/say';
import { More } from '../_ui/more';
import { ControlButton } from './control-button';
import { Presence } from './presence';
import { useDesk } from './use-desk';

const ROWS_SHOWN = 60;

/** Those who need the operator's help come first. Rows move only when that changes, not with every figure. */
function need({ connected, link, tried }: RosterEntry): number {
  if (!connected) return 0;
  if (link?.grade === 'poor') return 1;
  return !tried ? 2 : link?.grade === 'fair' ? 3 : 4;
}

function Row({ person }: { person: RosterEntry }) {
  const { name, tried, link } = person;
  return (
    <tr>
      <th scope="row" className="max-w-0 truncate py-1.5 pr-3 font-semibold">
        <bdi>{name}</bdi>
      </th>
      <td>
        {tried ? (
          <span className="text-good inline-flex items-center gap-1">
            <Check size={15} /> {t('Works')}
          </span>
        ) : (
          <span className="text-mist">{t('Not yet')}</span>
        )}
      </td>
      <td>
        <Presence person={person} graded />
      </td>
      <td className="text-right">{link && t('{count} ms', { count: link.ping })}</td>
      <td className="text-right">{link && t('{count} ms', { count: link.reach })}</td>
    </tr>
  );
}

export function BuzzerCheck() {
  const phones = useDesk().view.players.filter(({ hasPhone }) => hasPhone);
  const shown = phones.toSorted((a, b) => need(a) - need(b)).slice(0, ROWS_SHOWN);
  const count = (grade: string) => phones.filter(({ link }) => link?.grade === grade).length;
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2">
      <div className="flex items-center gap-3">
        <h2 className="caption text-mist mr-auto text-xs">
          {t('Buzzer check: {poor} poor, {fair} fair, {good} good', {
            poor: count('poor'),
            fair: count('fair'),
            good: count('good'),
          })}
        </h2>
        <ControlButton control="room.checkBuzzers" />
      </div>
      <div tabIndex={0} role="group" aria-label={t('network|Links')} className="min-h-0 flex-1 overflow-y-auto">
        <table className="w-full text-left">
          <thead className="text-mist text-sm *:*:font-normal">
            <tr>
              <th className="w-1/3">{t('Name')}</th>
              <th>{t('Button')}</th>
              <th>{t('network|Link')}</th>
              <th className="text-right">{t('Round trip')}</th>
              <th className="text-right">{t('Rivals wait')}</th>
            </tr>
          </thead>
          <tbody className="divide-ink-700 divide-y">
            {shown.map((person) => (
              <Row key={person.id} person={person} />
            ))}
          </tbody>
        </table>
        {phones.length === 0 && <p className="text-mist py-8 text-center">{t('No phone has joined yet.')}</p>}
        <More count={phones.length - shown.length} className="py-2" />
      </div>
      <p className="text-mist text-sm">
        {t(
          'Good and fair links are ranked by the touch. A poor one can lose a close race: move that phone nearer the router.',
        )}
      </p>
    </div>
  );
}
