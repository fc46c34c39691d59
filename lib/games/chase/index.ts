import { msg } from '../../language/words';
import type { Game } from '../../engine/game';
import { boardActions } from './actions/board';
import { cashBuilderActions } from './actions/cash-builder';
import { clockActions } from './actions/clock';
import { computerAction } from './actions/computer';
import { finalChaserActions } from './actions/final-chaser';
import { finalTeamActions } from './actions/final-team';
import { lockInActions } from './actions/lock-in';
import { offerActions } from './actions/offers';
import { revealActions } from './actions/reveal';
import { showActions } from './actions/show';
import { voteAction } from './actions/vote';
import { forgetAudience, keepVotes, NO_AUDIENCE, withVotes } from './audience';
import { ceremony } from './ceremony';
import { clockOf, contenders, deadline, pause, wake } from './clock';
import { bots } from './computer';
import { hint } from './hints';
import { migrations } from './migrations';
import { lacks, needs } from './questions/needs';
import { quizmasterView } from './quizmaster';
import { beginOffers, jump, proposeOffers } from './rounds';
import { saved } from './saved';
import { localOptions, optionsSchema, settingsFrom, type Options } from './settings';
import { result } from './standing';
import type { Chase, Phase } from './state';
import { audienceView, displayView, operatorView, publicView, seatView } from './views';

const scenes: Record<Phase, Game['scenes'][string]> = {
  cashBuilder: { name: msg('the Cash Builder'), round: msg('Cash Builder') },
  offers: { name: msg('the offers'), round: msg('Head to Head') },
  headToHead: { name: msg('the Head to Head'), round: msg('Head to Head') },
  finalSetup: { name: msg('the start of the Final Chase'), round: msg('Final Chase') },
  finalTeam: { name: msg('the team’s round'), round: msg('Final Chase') },
  finalChaser: { name: msg('the Chaser’s round'), round: msg('Final Chase') },
  result: { name: msg('the result'), round: msg('Final Chase') },
};

export const chase: Game<Chase, Options> = {
  id: 'chase',
  title: msg('game|The Chase'),
  migrations,
  seats: [
    { id: 'contestant', label: msg('Contestant'), min: 1, max: 4 },
    { id: 'chaser', label: msg('Chaser'), min: 1, max: 1, bots: true, standIn: msg('The Machine') },
  ],
  options: optionsSchema,
  localOptions,
  scenes,
  saved,
  bots,
  ceremony,
  scoring: { result },
  clocks: { deadline, countdown: clockOf, contenders, wake, pause },
  questions: { needs, lacks, prompt: quizmasterView },
  submissions: { merge: withVotes },
  audience: { view: audienceView, forget: forgetAudience },
  // Suggestions are ranked in this order, so a round's own actions come before the clock's.
  actions: [
    ...cashBuilderActions,
    ...offerActions,
    ...lockInActions,
    ...revealActions,
    ...boardActions,
    ...finalTeamActions,
    ...finalChaserActions,
    ...clockActions,
    ...showActions,
    computerAction,
    voteAction,
  ],

  begin({ contestant: team = [], chaser: [chaser = ''] = [] }, options, context) {
    const settings = settingsFrom(options);
    const contestants = team.map((id) => ({ id, result: null }));
    const show = { settings, chaser, contestants, audience: NO_AUDIENCE, dither: 0.5, serial: 0 };
    context.cue('roundIntro');
    // The offers are the one round that draws no question, so nothing is used up by leaving them at once.
    const blank = beginOffers(show, team[0] ?? '', proposeOffers(0, settings));
    return jump(blank, options.startAt ?? { round: 'cashBuilder' }, context);
  },
  scene: ({ round }) => round.phase,
  finished: ({ round }) => round.phase === 'result',
  moment: ({ serial }) => String(serial),
  keep: keepVotes,
  hint,
  publicView,
  displayView,
  seatView,
  operatorView,
};
