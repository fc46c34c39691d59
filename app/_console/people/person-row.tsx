import { ArrowLeftRight, Trash2 } from 'lucide-react';
import { useState } from 'react';
import type { RosterEntry } from '@/lib/protocol';
import { BOT_LEVELS } from '@/lib/engine/bot-levels';
import { rich, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Choice } from '../../_ui/choice';
import { CommitField } from '../../_ui/commit-field';
import { Face } from '../../_ui/face';
import { Problem } from '../../_ui/problem';
import { hasNextRound } from '../evening/words';
import { useDesk } from '../use-desk';
import { ConfirmForget } from './forget';
import { PresenceOrHandBack } from './hand-back';
import { Standing } from './standing';
import { botOf } from './bot-words';

type Send = (action: string, params?: object) => void;

const PHONES_OFFERED = 8;

function HandOver({ person, send }: { person: RosterEntry; send: Send }) {
  const { players, setup } = useDesk().view;
  const spare = players.filter((one) => one.spare && one.id !== person.id);
  const [taker, setTaker] = useState<RosterEntry | null>(null);
  const levels = BOT_LEVELS.map((level) => [level, botOf(level)] as const);
  if (taker) {
    return (
      <>
        <p>
          {rich('<b>{taker}</b>’s phone becomes <b>{name}</b>’s, and <b>{taker}</b> leaves the list.', {
            taker: taker.name,
            name: person.name,
            b: <bdi />,
          })}
        </p>
        <Button look="alert" onClick={() => send('room.handOver', { to: taker.id })}>
          {t('Yes, hand over')}
        </Button>
      </>
    );
  }
  return (
    <>
      {(person.bot || setup.seats.some(({ bots }) => bots)) && (
        <Choice
          label={t('Who plays for {name}', { name: person.name })}
          value={person.bot}
          options={[[null, t('A person')], ...levels]}
          onChange={(bot) => send('room.setBot', { bot })}
        />
      )}
      <p className="w-full">
        {t(
          'To move to a new phone, type this name on it and tap “That’s me”. If it has joined under another, pick that here.',
        )}
      </p>
      {spare
        .slice(-PHONES_OFFERED)
        .reverse()
        .map((one) => (
          <Button key={one.id} onClick={() => setTaker(one)}>
            {t('Give to {name}', { name: one.name })}
          </Button>
        ))}
    </>
  );
}

export function PersonRow({ person }: { person: RosterEntry }) {
  const { desk, view } = useDesk();
  const [asking, setAsking] = useState<'remove' | 'forget' | 'handOver' | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const { id: player, name, seat } = person;
  const roles = view.setup.seats.filter(({ bots }) => bots || !person.bot);
  const picking = !view.game && hasNextRound(view) && !view.setup.seats.some(({ everyone }) => everyone);

  const send: Send = (action, params) => {
    setAsking(null);
    void desk.submit(action, { player, ...params }).then(setProblem);
  };

  return (
    <li aria-label={name} className="py-1">
      <div className="flex items-center gap-2">
        <Face id={player} size={32} />
        <div className="flex min-w-0 flex-1 flex-col">
          <CommitField
            aria-label={t('Rename {name}', { name })}
            value={name}
            onCommit={(typed) => desk.submit('room.renamePlayer', { player, name: typed })}
            className="hover:border-ink-500 border-transparent! bg-transparent! px-1.5! py-1! font-semibold text-ellipsis"
          />
          <Standing person={person} />
        </div>
        <PresenceOrHandBack person={person} brief={picking && view.evening.inTeams} />
        {view.game && <span className="text-mist w-24 text-sm">{seat?.label ?? t('Audience')}</span>}
        {picking && (
          <Choice
            label={t('Seat for {name}', { name })}
            value={seat?.id ?? null}
            options={[...roles.map(({ id, label }) => [id, label] as const), [null, t('Audience')]]}
            onChange={(role) => send('room.seatPlayer', { seat: role })}
          />
        )}
        <Button
          look="quiet"
          className="px-1.5!"
          aria-label={t('Hand over {name}’s seat', { name })}
          title={t('Hand to another phone or a bot')}
          onClick={() => setAsking('handOver')}
        >
          <ArrowLeftRight size={16} />
        </Button>
        <Button
          look="quiet"
          className="px-1.5!"
          aria-label={t('Remove {name}', { name })}
          title={t('Remove')}
          disabled={person.removed}
          onClick={() => setAsking('remove')}
        >
          <Trash2 size={16} />
        </Button>
      </div>
      {(person.line ?? person.photo) && (
        <p className="text-mist flex items-center gap-2 pl-11.5 text-sm">
          <bdi className="truncate">{person.line}</bdi>
          <Button look="quiet" className="min-h-6! shrink-0" onClick={() => send('room.clearFace')}>
            {person.line && person.photo
              ? t('Clear photo and line')
              : person.photo
                ? t('Clear photo')
                : t('Clear line')}
          </Button>
        </p>
      )}
      {asking === 'forget' && (
        <ConfirmForget name={name} onYes={() => send('room.forgetPlayer')} onCancel={() => setAsking(null)} />
      )}
      {asking && asking !== 'forget' && (
        <div className="bg-ink-800 mt-1.5 flex flex-wrap items-center gap-2 rounded-lg p-2 text-sm">
          {asking === 'handOver' ? (
            <HandOver person={person} send={send} />
          ) : (
            <>
              <p>
                {view.game && seat
                  ? t('Their seat stays in this game, for you to play or hand over.')
                  : t('Their phone stops working in this room.')}
              </p>
              <Button look="alert" onClick={() => send('room.removePlayer')}>
                {t('Yes, remove')}
              </Button>
              {person.hasPhone && (
                <Button onClick={() => send('room.removePlayer', { keepOut: true })}>{t('Remove and keep out')}</Button>
              )}
              <Button onClick={() => setAsking('forget')}>{t('Remove and forget')}</Button>
            </>
          )}
          <Button look="quiet" onClick={() => setAsking(null)}>
            {t('Cancel')}
          </Button>
        </div>
      )}
      <Problem className="text-sm">{problem}</Problem>
    </li>
  );
}
