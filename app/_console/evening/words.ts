import { msg, sentences, type Words } from '@/lib/language/words';
import type { EveningView, OperatorView } from '@/lib/protocol';
import type { Item, Round } from '@/lib/room/rounds/state';
import { say, t } from '../../_language/say';
import type { RoomTeams } from '../../_games/screens';

export const nextOf = ({ upcoming }: EveningView): Item | undefined => upcoming.find(({ skipped }) => !skipped);

/** False once the running order has no round left, when the seats would be those of a game that nobody has chosen. */
export const hasNextRound = ({ evening, setup }: OperatorView): boolean => !evening.planned || setup.item !== null;

export const progressText = ({ progress }: EveningView): string | null =>
  progress && t('Round {number} of {total}', { number: progress.number, total: progress.of });

export const teamsOf = ({ evening, setup }: OperatorView): RoomTeams => ({
  count: evening.inTeams || setup.item !== null ? evening.teams.length : 0,
  fixed: evening.inTeams,
});

function countingOf({ counts, multiplier }: Round): Words {
  if (counts === 'none') return msg('Does not count.');
  if (multiplier === 1) return counts === 'scores' ? msg('Counts by scores.') : msg('Counts by places.');
  return counts === 'scores'
    ? msg('Counts by scores, times {multiplier, number}.', { multiplier })
    : msg('Counts by places, times {multiplier, number}.', { multiplier });
}

/** Who plays a round, and how it counts. */
export function termsOf(round: Round): string {
  const { entrants } = round;
  const top = entrants.who === 'top' && msg('For the top {count}.', { count: entrants.count });
  return say(sentences(top, entrants.who === 'picked' && msg('You pick who plays.'), countingOf(round)));
}

export function summaryOf(item: Exclude<Item, Round>): string {
  switch (item.kind) {
    case 'interval':
      return say(
        sentences(
          msg('A break of {count, plural, one {# minute} other {# minutes}}.', { count: item.minutes }),
          item.message,
        ),
      );
    case 'slide':
      return item.text || t('A slide with only its title.');
    case 'standings':
      return item.reveal ? t('The standings, revealed from the bottom.') : t('The standings, all at once.');
  }
}
