import { useState } from 'react';
import { msg, sentences } from '@/lib/language/words';
import { GOALS } from '@/lib/games/risk/goals';
import { optionsSchema } from '@/lib/games/risk/settings';
import { fewestFor, rulesFrom } from '@/lib/games/risk/setup/options';
import { PLAYERS } from '@/lib/games/risk/sides';
import type { RiskOperatorView } from '@/lib/games/risk/views';
import { say, t } from '../../../../_language/say';
import { SettingGroup } from '../../../../_console/setting';
import { useDesk } from '../../../../_console/use-desk';
import { Button } from '../../../../_ui/button';
import type { Options, SetupProps } from '../../../screens';
import { timeOf } from '../../time-of-day';
import type { Change } from './change';
import { Finish, finishWords } from './finish';
import { Pacing } from './pacing';
import { isChosen, Presets } from './presets';
import { FixedRules, Rules } from './rules';
import { Seats } from './seats';

export function summary(options: Options): string {
  const chosen = optionsSchema.parse(options);
  const rules = rulesFrom(chosen);
  const players = chosen.players
    ? msg('{count, plural, one {# player} other {# players}}.', { count: chosen.players })
    : msg('{fewest} to {most, plural, one {# player} other {# players}}.', {
        fewest: fewestFor(chosen),
        most: PLAYERS.max,
      });
  return say(sentences(players, `${say(GOALS[rules.goal].title(rules))}.`, rules.finish && finishWords(rules.finish)));
}

export function Setup({ options, onChange }: SetupProps) {
  const chosen = optionsSchema.parse(options);
  const rules = rulesFrom(chosen);
  const [open, setOpen] = useState(!isChosen(rules));
  const change: Change = (more) => {
    const next = { ...chosen, ...more };
    // A goal that needs more players makes room for them.
    return onChange({ ...next, ...(next.players && { players: Math.max(next.players, fewestFor(next)) }) });
  };
  return (
    <>
      <Presets rules={rules} players={chosen.players} change={change} />
      <Seats options={chosen} change={change} />
      <SettingGroup title={t('Finishing time')}>
        <Finish finish={rules.finish} label={t('Minutes in all')} change={change} />
      </SettingGroup>
      <div className="my-4 [column-span:all]">
        <Button aria-expanded={open} onClick={() => setOpen(!open)}>
          {open ? t('Fewer options') : t('More options')}
        </Button>
      </div>
      {open && (
        <>
          <Pacing rules={rules} change={change} />
          <Rules rules={rules} change={change} />
        </>
      )}
    </>
  );
}

export function Settings({ game: { settings, round, endsBy } }: { game: RiskOperatorView }) {
  const { desk } = useDesk();
  // Turning to a set number of rounds late in a game makes this round the last.
  const change: Change = (chosen) =>
    desk.submit(
      'risk.configure',
      chosen.goal === 'rounds' ? { ...chosen, rounds: Math.max(settings.rounds, round) } : chosen,
    );
  return (
    <>
      <Pacing begun rules={settings} change={change} />
      <SettingGroup
        title={endsBy === null ? t('Finishing time') : t('Finishing time: {time}', { time: timeOf(endsBy) })}
      >
        <Finish finish={settings.finish} endsBy={endsBy} label={t('Minutes, from when set')} change={change} />
      </SettingGroup>
      <FixedRules rules={settings} />
    </>
  );
}
