import { Check } from 'lucide-react';
import type { RosterEntry } from '@/lib/protocol';
import { More } from '../_ui/more';
import { ControlButton } from './control-button';
import { Presence } from './presence';
import { useDesk } from './use-desk';

const ROWS_SHOWN = 60;

const GRADES = ['poor', 'fair', 'good'] as const;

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
            <Check size={15} /> Works
          </span>
        ) : (
          <span className="text-mist">Not yet</span>
        )}
      </td>
      <td>
        <Presence person={person} graded />
      </td>
      <td className="text-right">{link && `${link.ping} ms`}</td>
      <td className="text-right">{link && `${link.reach} ms`}</td>
    </tr>
  );
}

export function BuzzerCheck() {
  const phones = useDesk().view.players.filter(({ hasPhone }) => hasPhone);
  const shown = phones.toSorted((a, b) => need(a) - need(b)).slice(0, ROWS_SHOWN);
  const tally = GRADES.map((grade) => `${phones.filter(({ link }) => link?.grade === grade).length} ${grade}`);
  return (
    <div className="flex min-h-0 flex-1 flex-col gap-2">
      <div className="flex items-center gap-3">
        <h2 className="caption text-mist mr-auto text-xs">Buzzer check: {tally.join(', ')}</h2>
        <ControlButton control="room.checkBuzzers" />
      </div>
      <div tabIndex={0} role="group" aria-label="Links" className="min-h-0 flex-1 overflow-y-auto">
        <table className="w-full text-left">
          <thead className="text-mist text-sm *:*:font-normal">
            <tr>
              <th className="w-1/3">Name</th>
              <th>Button</th>
              <th>Link</th>
              <th className="text-right">Round trip</th>
              <th className="text-right">Rivals wait</th>
            </tr>
          </thead>
          <tbody className="divide-ink-700 divide-y">
            {shown.map((person) => (
              <Row key={person.id} person={person} />
            ))}
          </tbody>
        </table>
        {phones.length === 0 && <p className="text-mist py-8 text-center">No phone has joined yet.</p>}
        <More count={phones.length - shown.length} className="py-2" />
      </div>
      <p className="text-mist text-sm">
        Good and fair links are ranked by the touch. A poor one can lose a close race: move that phone nearer the
        router.
      </p>
    </div>
  );
}
