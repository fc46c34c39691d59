import { moneyOf } from '@/lib/money';
import { msg, sentences } from '@/lib/language/words';
import { optionsSchema, settingsFrom } from '@/lib/games/chase/settings';
import type { ChaseOperatorView } from '@/lib/games/chase/views';
import { say } from '../../../_language/say';
import type { ConsoleUi, Options } from '../../screens';
import { CashBuilder } from './cash-builder';
import { FinalRound, FinalSetup, Result } from './final';
import { HeadToHead } from './head-to-head';
import { ROUND_NAMES } from './jump-fields';
import { Offers } from './offers';
import { Settings, Setup } from './settings';

function Panel({ game }: { game: ChaseOperatorView }) {
  const { round } = game;
  switch (round.phase) {
    case 'cashBuilder':
      return <CashBuilder game={game} round={round} />;
    case 'offers':
      return <Offers game={game} round={round} />;
    case 'headToHead':
      return <HeadToHead game={game} round={round} />;
    case 'finalSetup':
      return <FinalSetup game={game} round={round} />;
    case 'result':
      return <Result game={game} round={round} />;
    default:
      return <FinalRound game={game} round={round} />;
  }
}

function summary(chosen: Options): string {
  const options = optionsSchema.parse(chosen);
  const { perAnswer, maxAmount, currency } = settingsFrom(options);
  const amount = moneyOf(perAnswer, currency);
  return say(
    sentences(
      msg('1 to 4 contestants against a Chaser.'),
      maxAmount === null
        ? msg('{amount} an answer, with no limit.', { amount })
        : msg('{amount} an answer, up to {limit}.', { amount, limit: moneyOf(maxAmount, currency) }),
      options.startAt && msg('Starts at: {round}.', { round: ROUND_NAMES[options.startAt.round] }),
    ),
  );
}

const placed = [
  'chase.addTime',
  'chase.removeTime',
  'chase.resetClock',
  'chase.toggleClock',
  'chase.toggleLockClock',
  'chase.correctSteps',
];

export default { Panel, Setup, Settings, summary, placed } satisfies ConsoleUi<ChaseOperatorView>;
