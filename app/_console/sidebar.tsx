import type { DisplayView } from '@/lib/protocol';
import { t } from '../_language/say';
import { More } from '../_ui/more';
import { ControlButton } from './control-button';
import { Shortcuts } from './evening/shortcuts';
import { Miniature } from './miniature';
import { FirstClaim } from './people/claims';
import { isBack, PresenceOrHandBack } from './people/hand-back';
import { HeldNotice } from './people/held';
import { SoundStatus } from './stage-status';
import { IN_TOP_BAR } from './top-bar';
import { useDesk } from './use-desk';

/** Their buttons are with the roster and the settings. */
const ELSEWHERE = [
  ...IN_TOP_BAR,
  'room.addPlayer',
  'room.approveClaim',
  'room.refuseClaim',
  'room.allowClaims',
  'room.seatInOrder',
  'room.settleTie',
  'room.dealTeams',
  'room.lock',
  'room.hideCode',
  'room.stageOnPhones',
  'room.clearScores',
  'room.adjustInterval',
  'room.startingSoon',
  'room.testSound',
  'room.revokeQuizmaster',
];

const SMALL = 'min-h-9! justify-start text-[13px]!';

/** The list of people has the rest. */
const SEATS_SHOWN = 50;

function Seated() {
  // Only a few rows show without scrolling, so whoever is waiting for their seat comes first.
  const seated = useDesk()
    .view.players.filter(({ seat }) => seat)
    .sort((a, b) => Number(isBack(b)) - Number(isBack(a)));
  return (
    <ul
      aria-label={t('Seats')}
      tabIndex={0}
      className="card max-h-40 min-h-12 shrink overflow-y-auto px-3 py-1.5 text-sm"
    >
      {seated.slice(0, SEATS_SHOWN).map((person) => (
        <li key={person.id} className="flex items-center gap-2">
          <bdi className="mr-auto truncate font-semibold">{person.name}</bdi>
          <span className="text-mist">{person.seat?.label}</span>
          <PresenceOrHandBack person={person} />
        </li>
      ))}
      <More as="li" count={seated.length - SEATS_SHOWN} />
    </ul>
  );
}

export function Sidebar({ display, placed }: { display: DisplayView; placed: readonly string[] }) {
  const { view } = useDesk();
  const others = view.actions.filter(
    ({ id, params, suggested }) =>
      params !== undefined &&
      !(suggested && view.preferences.suggestions) &&
      !ELSEWHERE.includes(id) &&
      !(id === 'room.startGame' && view.evening.planned) &&
      !placed.includes(id),
  );
  return (
    <aside className="flex w-[clamp(19rem,25vw,30rem)] shrink-0 flex-col gap-2">
      <div className="relative shrink-0">
        <Miniature display={display} />
        <HeldNotice />
        <FirstClaim />
      </div>
      <SoundStatus display={display} />
      {view.game && <Seated />}
      <div
        role="group"
        aria-label={t('Other actions')}
        className="grid min-h-20 flex-1 grid-cols-2 content-start gap-1.5 overflow-y-auto"
      >
        {/* In a round, its own actions come first. */}
        {!view.game && <Shortcuts className={SMALL} />}
        {others.map(({ control }) => (
          <ControlButton key={control} control={control} className={SMALL} />
        ))}
        {view.game && <Shortcuts className={SMALL} />}
      </div>
    </aside>
  );
}
