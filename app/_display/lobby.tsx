import type { DisplayView } from '@/lib/protocol';
import { t } from '../_language/say';
import { Face } from '../_ui/face';
import { FitText } from '../_ui/fit-text';
import { QrCode } from '../_ui/qr-code';
import { More } from '../_ui/more';
import { Masthead } from './brand';
import { FormingTeams } from './evening/forming-teams';
import { Plate, StageSet } from './set';

const NAMES_SHOWN = 14;

export function JoinCode({ code, address }: NonNullable<DisplayView['invitation']>) {
  return <QrCode url={`${address}/play/${code}`} className="size-[600px] shrink-0 rounded-[36px]" />;
}

export function Invitation({ code, address }: NonNullable<DisplayView['invitation']>) {
  return (
    <div className="flex flex-col gap-[14px]">
      <p className="text-mist text-[40px] font-semibold">{t('Scan to play, or go to')}</p>
      <FitText max={72} min={32} align="start" className="h-[90px] font-extrabold">
        {address.replace('http://', '')}
      </FitText>
      <p aria-label={t('Room code {code}', { code })} className="flex gap-[16px]">
        {[...code].map((letter, place) => (
          <span key={place} className="glass headline text-gold grid size-[156px] place-items-center text-[104px]">
            {letter}
          </span>
        ))}
      </p>
    </div>
  );
}

/** Those with seats, and then the latest to arrive, so that everyone sees their own name land. */
function Arrivals({ players }: Pick<DisplayView, 'players'>) {
  const seated = players.filter(({ seat }) => seat).slice(0, NAMES_SHOWN / 2 + 1);
  const rest = players.filter((player) => !seated.includes(player)).slice(seated.length - NAMES_SHOWN);
  const more = players.length - seated.length - rest.length;
  if (players.length === 0) return <p className="text-mist self-center text-[40px]">{t('Who will be first?')}</p>;
  return (
    <ul className="flex flex-wrap content-center justify-center gap-y-[12px]">
      {[...seated, ...rest].map(({ id, name, seat }) => (
        <li key={id} className="enter-pop flex w-1/5 px-[6px]">
          <Face id={id} size={76} className="z-10" />
          <Plate
            tone={seat ? 'house' : 'off'}
            size={40}
            className="-ml-[30px] h-[76px] min-w-0 flex-1 pl-[38px]! [--point:22px]!"
          >
            {name}
          </Plate>
        </li>
      ))}
      <More as="li" count={more} className="w-1/5 self-center text-center text-[40px]" />
    </ul>
  );
}

export function Lobby({ view }: { view: DisplayView }) {
  const { brand, invitation, locked, players, teams, planned, next } = view;
  const over = planned && next === null;
  const title = over ? t('Thanks for playing') : next === null ? view.title : t('Up next: {title}', { title: next });
  const open = locked || over ? null : invitation;
  return (
    <StageSet tone="house">
      <div className="mx-auto flex w-full max-w-[1640px] flex-1 items-center gap-[64px]">
        <div className={`flex min-w-0 flex-1 flex-col gap-[18px] ${open ? '' : 'text-center'}`}>
          <Masthead brand={brand} centred={!open} />
          <h1>
            <FitText
              max={open ? 150 : 220}
              min={64}
              align={open ? 'start' : 'center'}
              className={`headline lit ${open ? (teams.length > 0 ? 'h-[120px]' : 'h-[180px]') : 'h-[260px]'}`}
            >
              {title}
            </FitText>
          </h1>
          {open ? (
            <Invitation {...open} />
          ) : (
            !over && <p className="text-mist text-[48px] font-semibold">{t('Starting soon')}</p>
          )}
        </div>
        {open && <JoinCode {...open} />}
      </div>
      {over ? null : teams.length > 0 ? (
        <FormingTeams teams={teams} />
      ) : (
        <div className="grid h-[260px] shrink-0 justify-items-center *:w-full *:text-center">
          <Arrivals players={players} />
        </div>
      )}
    </StageSet>
  );
}
