import type { ClaimListing, RosterEntry } from '@/lib/protocol';
import { rich, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { ControlButton } from '../control-button';
import { useDesk } from '../use-desk';

function cautionOf({ connected, removed }: RosterEntry): string | null {
  return removed ? t('You removed them.') : connected ? t('Their phone is still connected.') : null;
}

function Asking({ claim }: { claim: ClaimListing }) {
  const person = useDesk().view.players.find(({ id }) => id === claim.player);
  if (!person) return null;
  return (
    <p className="min-w-0 flex-1 text-sm leading-tight">
      <span className="line-clamp-2 wrap-anywhere">
        {rich('Phone <n>{number}</n> says it is <b>{name}</b>.', {
          number: claim.number,
          name: person.name,
          n: <b className="text-base tabular-nums" />,
          b: <bdi className="font-bold" />,
        })}
      </span>
      <b className="text-gold">{cautionOf(person)}</b>
    </p>
  );
}

/** The first request alone, over the miniature: however many come, nothing moves, sounds or takes the keys. */
export function FirstClaim() {
  const [first, ...others] = useDesk().view.claims.waiting;
  if (!first) return null;
  return (
    <section
      aria-label={t('Request for a seat')}
      className="bg-ink-800 border-gold absolute inset-x-0 bottom-0 flex flex-col gap-1.5 rounded-xl border p-2"
    >
      <Asking claim={first} />
      <div className="flex flex-wrap items-center gap-1.5">
        <ControlButton control="room.approveClaim">{t('Approve')}</ControlButton>
        <ControlButton control="room.refuseClaim">{t('Refuse')}</ControlButton>
        {others.length > 0 && (
          <ControlButton control="console.people" look="quiet" bare className="ml-auto px-1!">
            {t('requests|{count, plural, other {# more}}', { count: others.length })}
          </ControlButton>
        )}
      </div>
    </section>
  );
}

export function ClaimList() {
  const { desk, view } = useDesk();
  return (
    <section aria-label={t('Requests for seats')} className="flex flex-col items-start gap-2">
      <ControlButton control="room.allowClaims" />
      {view.claims.waiting.map(({ number, player }) => (
        <div
          key={number}
          role="group"
          aria-label={t('Phone {number}', { number })}
          className="bg-ink-800 w-full rounded-lg p-2"
        >
          <Asking claim={{ number, player }} />
          <div className="mt-1.5 flex gap-1.5">
            <Button onClick={() => void desk.act('room.approveClaim', { number })}>{t('Approve')}</Button>
            <Button onClick={() => void desk.act('room.refuseClaim', { number })}>{t('Refuse')}</Button>
          </div>
        </div>
      ))}
    </section>
  );
}
