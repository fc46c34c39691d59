import { COLOUR_NAMES } from '@/lib/games/risk/colour-names';
import { COLOURS, coloursFrom, PLAYERS, type Colour } from '@/lib/games/risk/sides';
import type { Options } from '@/lib/games/risk/settings';
import { fewestFor } from '@/lib/games/risk/setup/options';
import { say, t } from '../../../../_language/say';
import type { Desk } from '../../../../_console/desk';
import { ChoiceSetting, SettingGroup } from '../../../../_console/setting';
import { useDeskSeating } from '../../../../_console/use-desk';
import { classes } from '../../../../_ui/classes';
import { CommitField } from '../../../../_ui/commit-field';
import { Emblem } from '../../look';
import type { Change } from './change';

const COUNTS = Array.from({ length: PLAYERS.max - PLAYERS.min + 1 }, (_, more) => PLAYERS.min + more);

/** How many play, then each one's name and colour. */
export function Seats({ options, change }: { options: Options; change: Change }) {
  const { desk, view } = useDeskSeating('risk') ?? {};
  const seated = (view?.players ?? [])
    .filter(({ seat }) => seat)
    .sort((a, b) => (a.seat?.place ?? 0) - (b.seat?.place ?? 0));
  const count = options.players ?? Math.max(fewestFor(options), seated.length);
  const colours = coloursFrom(options.colours);

  /** Taking another seat's colour gives that seat this one's. */
  function paint(place: number, colour: Colour) {
    const own = colours[place] ?? colour;
    void change({ colours: colours.map((held) => (held === colour ? own : held === own ? colour : held)) });
  }

  async function add(desk: Desk, name: string) {
    const refused = await desk.submit('room.addPlayer', { name });
    // In a round that is not for everyone, a newcomer starts in the audience.
    const newcomer = desk.view.players.at(-1);
    return (
      refused ?? (newcomer?.seat ? null : desk.submit('room.seatPlayer', { player: newcomer?.id, seat: 'player' }))
    );
  }

  return (
    <SettingGroup title={t('Players')}>
      <ChoiceSetting
        label={t('How many play')}
        value={count}
        options={COUNTS.filter((one) => one >= fewestFor(options)).map((one) => [one, String(one)] as const)}
        onChange={(players) => void change({ players })}
      />
      {colours.slice(0, count).map((colour, place) => {
        const person = seated[place];
        return (
          <div key={place} className="flex items-start gap-2 py-1">
            {desk ? (
              <CommitField
                aria-label={t('Player {number}’s name', { number: place + 1 })}
                placeholder={t('Wait for a phone, or type a name')}
                value={person?.name ?? ''}
                onCommit={(name) =>
                  person ? desk.submit('room.renamePlayer', { player: person.id, name }) : add(desk, name)
                }
                className="w-64"
              />
            ) : (
              <p className="w-52 py-1.5">{t('Player {number}', { number: place + 1 })}</p>
            )}
            <div role="group" aria-label={t('Player {number}’s colour', { number: place + 1 })} className="flex">
              {COLOURS.map((one) => (
                <button
                  key={one}
                  type="button"
                  aria-label={say(COLOUR_NAMES[one])}
                  title={say(COLOUR_NAMES[one])}
                  aria-pressed={one === colour}
                  onClick={() => paint(place, one)}
                  className={classes(
                    'rounded-lg p-1.5',
                    one === colour ? 'bg-ink-600 ring-2 ring-white ring-inset' : 'opacity-45 hover:opacity-100',
                  )}
                >
                  <Emblem livery={one} className="size-6" />
                </button>
              ))}
            </div>
          </div>
        );
      })}
      <p className="text-mist mt-1 text-sm">
        {t('People fill the seats as they join. Seat others, or add bots, under People.')}
      </p>
    </SettingGroup>
  );
}
