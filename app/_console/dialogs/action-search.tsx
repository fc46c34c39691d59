import { useEffect, useId, useState, type KeyboardEvent } from 'react';
import { flushSync } from 'react-dom';
import type { Words } from '@/lib/language/words';
import { games } from '@/lib/games';
import { chordOf } from '@/lib/keys/chord';
import { confirmationOf, pressToConfirm, type Armed } from '@/lib/keys/confirm';
import { searchActions, type Found } from '@/lib/keys/search';
import { say, t } from '../../_language/say';
import { classes } from '../../_ui/classes';
import { Dialog } from '../../_ui/dialog';
import { isSecondPress } from '../../_ui/press-guard';
import { CONTROLS, type DeskState } from '../desk';
import { Keycap } from '../keycap';
import { useDesk } from '../use-desk';

/** Where the form of an action that needs one is. */
const FORMS: Record<string, DeskState['dialog']> = {
  'room.setUpGame': 'settings',
  'room.loadGame': 'menu',
  'room.chooseQuestions': 'questions',
  'room.seatPlayer': 'people',
  'room.seatComputer': 'people',
  'room.renamePlayer': 'people',
  'room.removePlayer': 'people',
  'room.handOver': 'people',
  'room.setBot': 'people',
  'room.setAddress': 'people',
  'room.forgetPlayer': 'people',
  'room.setRunningOrder': 'order',
  'room.skipItem': 'order',
  'room.setTeams': 'teams',
  'room.removeTeam': 'teams',
  'room.renameTeam': 'teams',
  'room.placePlayer': 'teams',
  'room.allowJokers': 'jokers',
  'room.playJoker': 'jokers',
  'room.setPoints': 'scores',
  'room.correctScore': 'scores',
  'room.amendRound': 'scores',
  'room.setLanguage': 'brand',
  'room.setBrand': 'brand',
  'room.setHolding': 'brand',
  'room.setVolumes': 'sound',
  'room.chooseSpeaker': 'sound',
  'room.replaceSound': 'sound',
  'room.testSound': 'sound',
  'room.setLowerThird': 'stream',
  'room.setPreferences': 'console',
};

const obstacleOf = ({ control, refusal, needsForm }: Found) =>
  refusal ??
  (needsForm && !FORMS[control.id] ? t('That takes details: use the console’s panel, or the settings.') : null);

const STEPS: Record<string, number> = { ArrowDown: 1, ArrowUp: -1 };

export function ActionSearch({ onClose }: { onClose: () => void }) {
  const { desk, view } = useDesk();
  const list = useId();
  const [typed, setTyped] = useState('');
  // By id, because the list moves as the show does.
  const [picked, setPicked] = useState<string | null>(null);
  const [armed, setArmed] = useState<Armed>(null);
  const [said, setSaid] = useState<Words | null>(null);
  const found = searchActions(typed, view, CONTROLS, games, say).sort(
    (a, b) => Number(obstacleOf(a) !== null) - Number(obstacleOf(b) !== null),
  );
  const active = found.find(({ control }) => control.id === picked) ?? found[0];
  const activeId = active && list + active.control.id;
  useEffect(() => void document.getElementById(activeId ?? '')?.scrollIntoView({ block: 'nearest' }), [activeId]);

  function pick(id: string | null) {
    setPicked(id);
    setArmed(null);
    setSaid(null);
  }

  function choose(one: Found, timeStamp: number) {
    const { control } = one;
    pick(control.id);
    if (obstacleOf(one)) return setSaid(obstacleOf(one));
    if (one.needsForm) return desk.state.setState({ dialog: FORMS[control.id] });
    const waiting = confirmationOf(control, view.scene) ? pressToConfirm(armed, control, timeStamp) : null;
    setArmed(waiting);
    if (waiting) return setSaid(t('Press Enter again to {do}.', { do: control.confirm?.prompt ?? '' }));
    // Nothing behind a dialog can take the focus.
    flushSync(onClose);
    desk.pressConfirmed(control, timeStamp);
  }

  function onKeyDown(event: KeyboardEvent) {
    const { key, repeat, timeStamp, nativeEvent } = event;
    if (nativeEvent.isComposing) return;
    const step = STEPS[key];
    const chord = chordOf(nativeEvent) ?? '';
    if (step) pick((active && found.at((found.indexOf(active) + step) % found.length)?.control.id) ?? null);
    else if (key === 'Enter') {
      if (active && !repeat) choose(active, timeStamp);
    } else if (desk.opensSearch(chord)) {
      if (!isSecondPress()) onClose();
    } else return;
    event.preventDefault();
  }

  return (
    <Dialog title={t('Search the actions')} small onClose={onClose}>
      <input
        data-autofocus
        role="combobox"
        aria-label={t('Action')}
        aria-autocomplete="list"
        aria-controls={list}
        aria-expanded={found.length > 0}
        aria-activedescendant={activeId}
        autoComplete="off"
        spellCheck={false}
        maxLength={100}
        placeholder={t('Type what you want to do')}
        value={typed}
        onChange={(event) => {
          setTyped(event.target.value);
          pick(null);
        }}
        onKeyDown={onKeyDown}
        className="field h-12 w-full text-lg"
      />
      <p role="status" className={classes('my-2 min-h-5 text-sm', said ? 'text-gold font-bold' : 'text-mist')}>
        {(said && say(said)) ??
          (active
            ? t('{count, plural, one {# action} other {# actions}}. ↑ and ↓ pick, and Enter does it.', {
                count: found.length,
              })
            : t('No action has those words.'))}
      </p>
      <ul
        id={list}
        role="listbox"
        aria-label={t('Actions')}
        tabIndex={-1}
        className="h-[min(26rem,50dvh)] overflow-y-auto"
      >
        {found.map((one) => {
          const { id, group } = one.control;
          const obstacle = obstacleOf(one);
          return (
            <li
              key={id}
              id={list + id}
              role="option"
              aria-selected={one === active}
              aria-disabled={obstacle !== null}
              // The field keeps the keyboard.
              onMouseDown={(event) => event.preventDefault()}
              onClick={(event) => choose(one, event.timeStamp)}
              className="aria-selected:bg-ink-700 aria-selected:border-gold hover:bg-ink-800 aria-disabled:text-mist flex cursor-pointer items-center gap-1.5 rounded-r-lg border-l-4 border-transparent px-3 py-1.5"
            >
              <span className="mr-auto min-w-0">
                <span className={obstacle ? undefined : 'font-semibold'}>
                  {one.label}
                  {one.needsForm && '…'}
                </span>{' '}
                {obstacle && <span className="block text-xs">{say(obstacle)}</span>}
              </span>
              <span className="text-mist mr-1 shrink-0 text-xs">{say(group)}</span>
              {one.keys.slice(0, 2).map((chord) => (
                <Keycap key={chord} chord={chord} />
              ))}
            </li>
          );
        })}
      </ul>
    </Dialog>
  );
}
