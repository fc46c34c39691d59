import { useState, type SubmitEvent } from 'react';
import { msg } from '@/lib/language/words';
import { MAX_LISTED_NAMES } from '@/lib/limits';
import { say, t } from '../../_language/say';
import { Button } from '../../_ui/button';
import { Choice } from '../../_ui/choice';
import { Dialog } from '../../_ui/dialog';
import { Problem } from '../../_ui/problem';
import { Confirm } from '../confirm';
import { SettingGroup } from '../setting';
import { useDesk } from '../use-desk';
import { useSubmit } from '../use-submit';
import { HeldList } from './held';

const NAMINGS = [
  ['filtered', msg('Hold rude ones')],
  ['approved', msg('Approve each')],
  ['generated', msg('Generate')],
  ['listed', msg('Class list')],
  ['unchecked', msg('No check')],
] as const;

const EXPLAINED = {
  filtered: msg('People type a name. A rude name, team name or line waits for you.'),
  approved: msg('Every name, team name and line from a phone waits for you.'),
  generated: msg('People get names such as Brave Fox. Team names and lines wait for you.'),
  listed: msg('People pick their own name from your list. Team names and lines wait for you.'),
  unchecked: msg('Whatever people type goes straight to the display.'),
};

/** Commas part names only in a list of one line, since a register has "Smith, Chloe" on each. */
const namesIn = (text: string) => text.split(text.trim().includes('\n') ? '\n' : /[,;]/).filter((one) => one.trim());

function ClassList({ onSaved }: { onSaved: () => void }) {
  const { desk, view } = useDesk();
  const { names, list: saved } = view.admission;
  const [typed, setTyped] = useState<string | null>(null);
  const [problem, setProblem] = useState<string | null>(null);
  const text = typed ?? saved.join('\n');

  async function save(event: SubmitEvent) {
    event.preventDefault();
    const list = namesIn(text);
    if (list.length > MAX_LISTED_NAMES)
      return setProblem(t('A list can have up to {most} names.', { most: MAX_LISTED_NAMES }));
    const refused = await desk.submit('room.setAdmission', { names: 'listed', list });
    setProblem(refused);
    if (refused) return;
    setTyped(null);
    onSaved();
  }

  return (
    <form onSubmit={(event) => void save(event)} className="mt-2 flex flex-col items-start gap-2">
      <textarea
        aria-label={t('Class list')}
        placeholder={t('Paste the names, one on each line')}
        rows={6}
        value={text}
        onChange={(event) => setTyped(event.target.value)}
        className="field w-full"
      />
      <p className="flex items-center gap-3 text-sm">
        <Button type="submit" look="primary">
          {t('Use this list')}
        </Button>
        {names === 'listed' && typed === null
          ? t('{count, plural, one {# name} other {# names}} to pick from.', { count: saved.length })
          : t('Not in use yet.')}
      </p>
      <Problem>{problem}</Problem>
    </form>
  );
}

function Naming() {
  const { names } = useDesk().view.admission;
  const { send, problem } = useSubmit();
  // The room goes by a list only once it has one.
  const [listing, setListing] = useState(false);
  const shown = listing ? 'listed' : names;
  function choose(chosen: typeof names) {
    setListing(chosen === 'listed');
    if (chosen !== 'listed') send('room.setAdmission', { names: chosen });
  }
  return (
    <SettingGroup title={t('Names')}>
      <Choice label={t('How people get names')} value={shown} options={NAMINGS} onChange={choose} />
      <p className="text-mist mt-1 text-sm">{say(EXPLAINED[shown])}</p>
      <Problem>{problem}</Problem>
      {shown === 'listed' && <ClassList onSaved={() => setListing(false)} />}
    </SettingGroup>
  );
}

function Photos() {
  const { admission, players } = useDesk().view;
  const { send, problem } = useSubmit();
  const [asking, setAsking] = useState(false);
  const any = players.some(({ photo }) => photo) || admission.held.some(({ kind }) => kind === 'photo');
  function allow(photos: boolean) {
    setAsking(false);
    send('room.setAdmission', { photos });
  }
  return (
    <SettingGroup title={t('Photos')}>
      <label className="flex items-center gap-3 py-1">
        <input
          type="checkbox"
          checked={admission.photos}
          onChange={({ target }) => (!target.checked && any ? setAsking(true) : allow(target.checked))}
          className="accent-gold size-5"
        />
        {t('Let people add a photo')}
      </label>
      <p className="text-mist text-sm">{t('Each waits for you. Once approved, it takes the place of their animal.')}</p>
      {asking && (
        <Confirm yes={t('Yes, delete them')} onYes={() => allow(false)} onCancel={() => setAsking(false)}>
          {t('Turning photos off deletes those that people have sent.')}
        </Confirm>
      )}
      <Problem>{problem}</Problem>
    </SettingGroup>
  );
}

/** What phones may put on the display, and what is waiting to go there. */
export function Admission({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title={t('Names and photos')} sticky onClose={onClose}>
      <div className="flex gap-8 max-lg:flex-col lg:h-full">
        <HeldList />
        <div className="w-[31rem] max-w-full shrink-0 overflow-y-auto p-1">
          <Naming />
          <Photos />
        </div>
      </div>
    </Dialog>
  );
}
