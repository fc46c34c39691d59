import { msg, sentences } from '../language/words';
import { chosenQuestions } from '../questions/choice';
import { gameOf, sayIn, type Room, type Site } from '../room/room';
import { choiceFor } from '../room/rounds/deck';
import { draftOf, followsOrder } from '../room/rounds/order';
import { titleOf, type Round } from '../room/rounds/state';
import { shortened } from '../words';
import { stockOf } from './stock';

/** What the rounds to come would be found to lack on the night, a sentence each. */
export interface Readiness {
  short: string[];
  missing: string[];
}

function roundsToCome(room: Room, site: Site): Round[] {
  if (!followsOrder(room)) return [draftOf(room, site)];
  return room.upcoming.flatMap((item) => (item.kind === 'round' && !item.skipped ? item : []));
}

/** `kept` has the id of every picture and clip in the library. It yields as `stockOf` does. */
export function* readinessOf(room: Room, site: Site, kept: ReadonlySet<string>): Generator<void, Readiness> {
  const say = sayIn(room, site);
  const rounds = roundsToCome(room, site).filter((round) => gameOf(round, site).questions);
  const stock = yield* stockOf(room, site, rounds, say);
  const short = rounds.flatMap(({ id, title }) => {
    const { deleted = 0, shortage = null } = stock.rounds[id] ?? {};
    const message = sentences(
      deleted > 0 && msg('It uses {deleted, plural, one {# deleted pack} other {# deleted packs}}.', { deleted }),
      shortage,
    );
    return deleted > 0 || shortage ? say(msg('{name}: {message}', { name: title, message })) : [];
  });

  const { brand, ownSounds } = room.preferences;
  const missing = new Set<string>();
  if (brand.logo && !kept.has(brand.logo)) missing.add(say(msg('The logo')));
  if (Object.values(ownSounds).some(({ id }) => !kept.has(id))) missing.add(say(msg('One of your own sounds')));
  for (const item of room.upcoming)
    if (item.kind === 'slide' && !item.skipped && item.media && !kept.has(item.media.id))
      missing.add(
        say(
          msg('{kind, select, picture {The picture} sound {The sound} other {The video}} of the slide “{title}”', {
            kind: item.media.kind,
            title: titleOf(item),
          }),
        ),
      );
  for (const round of rounds) {
    for (const { text, media } of chosenQuestions(site.library.packs, choiceFor(room, round), room.asked))
      if (media && !kept.has(media.id))
        missing.add(say(msg('{round}: “{question}”', { round: round.title, question: shortened(text, 80) })));
    yield;
  }
  return { short, missing: [...missing] };
}
