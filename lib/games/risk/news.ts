import { msg, type Words } from '../../language/words';
import type { Cast } from '../../engine/game';
import { PICTURE_BONUS } from './cards';
import { continentOf, TERRITORY_NAMES } from './map';
import { playerAt, type News, type Risk } from './state';

function sentenceOf({ deed, at }: News, player: string, rival: string): Words {
  const last = at.at(-1);
  const territory = last ? TERRITORY_NAMES[last] : '';
  switch (deed.kind) {
    case 'claimed':
      return msg('{player} claimed {territory}', { player, territory });
    case 'deployed':
      return msg('{player} put an army on {territory}', { player, territory });
    case 'traded':
      return msg('{player} turned in a set for {armies}', {
        player,
        armies: last ? `${deed.armies} + ${PICTURE_BONUS}` : deed.armies,
      });
    case 'placed':
      return at.length === 1
        ? msg('{player} placed {armies} on {territory}', { player, armies: deed.armies, territory })
        : msg('{player} placed {armies} on {count, plural, one {# territory} other {# territories}}', {
            player,
            armies: deed.armies,
            count: at.length,
          });
    case 'attacked':
      return msg('{player} attacked {territory}', { player, territory });
    case 'took':
      return msg('{player} took {territory}', { player, territory });
    case 'tookContinent':
      return msg('{player} holds all of {continent}', { player, continent: last ? continentOf(last).name : '' });
    case 'eliminated':
      return msg('{player} eliminated {rival}', { player, rival });
    case 'fortified':
      return msg('{player} moved {armies} to {territory}', { player, armies: deed.armies, territory });
    case 'timedOut':
      return msg('{player} ran out of time', { player });
    case 'cutShort':
      return msg('{player} had the turn ended', { player });
    case 'quoted':
      return `${player} ${deed.text} ${rival}`.trim();
  }
}

/** Screens show `text`, a sentence without its full stop. `did` is the same without the names, for programs. */
export function newsOf(state: Risk, cast: Cast) {
  const nameOf = (place: number | null) => (place === null ? '' : cast.name(playerAt(state, place).id));
  return state.news.map((item) => ({
    ...item,
    text: cast.say(sentenceOf(item, nameOf(item.by), nameOf(item.whom))),
    did: cast.say(sentenceOf(item, '', '')).trim(),
  }));
}
