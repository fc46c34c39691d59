import type { EveningView, OperatorView } from '@/lib/protocol';
import type { Item, Round } from '@/lib/room/rounds/state';
import { countOf } from '@/lib/words';
import type { RoomTeams } from '../../_games/screens';

export const nextOf = ({ upcoming }: EveningView): Item | undefined => upcoming.find(({ skipped }) => !skipped);

/** False once the running order has no round left, when the seats would be those of a game that nobody has chosen. */
export const hasNextRound = ({ evening, setup }: OperatorView): boolean => !evening.planned || setup.item !== null;

export const progressText = ({ progress }: EveningView): string | null =>
  progress && `Round ${progress.number} of ${progress.of}`;

export const teamsOf = ({ evening, setup }: OperatorView): RoomTeams => ({
  count: evening.inTeams || setup.item !== null ? evening.teams.length : 0,
  fixed: evening.inTeams,
});

const COUNTS = { scores: 'Counts by scores', places: 'Counts by places', none: 'Does not count' };

/** Who plays a round, and how it counts. */
export function termsOf({ entrants, counts, multiplier }: Round): string {
  const who =
    entrants.who === 'top'
      ? `For the top ${entrants.count}. `
      : entrants.who === 'picked'
        ? 'You pick who plays. '
        : '';
  return `${who}${COUNTS[counts]}${multiplier !== 1 && counts !== 'none' ? `, times ${multiplier}` : ''}.`;
}

export function summaryOf(item: Exclude<Item, Round>): string {
  switch (item.kind) {
    case 'interval':
      return `A break of ${countOf(item.minutes, 'minute')}. ${item.message}`;
    case 'slide':
      return item.text || 'A slide with only its title.';
    case 'standings':
      return item.reveal ? 'The standings, revealed from the bottom.' : 'The standings, all at once.';
  }
}
