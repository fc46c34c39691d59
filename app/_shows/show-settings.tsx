import { msg, sentences, type Words } from '@/lib/language/words';
import { UPLOAD_LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { THEMES, type Theme } from '@/lib/room/stage/state';
import { MAX_TEAMS } from '@/lib/room/teams/state';
import type { PreparedShow } from '@/lib/shows/prepared';
import { say, t } from '../_language/say';
import { kept } from '../_client/kept';
import { useMedia } from '../_client/use-media';
import { ChoiceSetting, NumberSetting, Setting, SettingGroup } from '../_console/setting';
import { addMedia } from '../_packs/calls';
import { useAttempt } from '../_packs/use-attempt';
import { Hint, LineField } from '../_planner/fields';
import { FileButton } from '../_planner/file-button';
import { Button } from '../_ui/button';
import { CommitField } from '../_ui/commit-field';
import { Problem } from '../_ui/problem';
import type { Draft } from './draft';

interface Props {
  show: PreparedShow;
  draft: Draft;
}

const USUAL_TEAMS = 4;

const JOINING = {
  chosen: msg('People pick a team on their phones.'),
  dealt: msg('People are dealt out as they arrive.'),
  placed: msg('You put each person in a team, on the console.'),
};

export function TeamSettings({ show: { teams, joining, jokers }, draft }: Props) {
  const resize = (length: number) => draft.change({ teams: Array.from({ length }, (_, at) => teams[at] ?? null) });
  const inTeams = teams.length > 0;
  return (
    <>
      <SettingGroup title={t('Teams')}>
        <ChoiceSetting
          label={t('People play')}
          value={inTeams}
          options={[
            [false, t('play|Alone')],
            [true, t('In teams')],
          ]}
          onChange={(on) => on !== inTeams && void resize(on ? USUAL_TEAMS : 0)}
        />
        {inTeams ? (
          <>
            <NumberSetting label={t('How many teams')} value={teams.length} min={2} max={MAX_TEAMS} onCommit={resize} />
            <ChoiceSetting
              label={t('How people join')}
              value={joining}
              options={[
                ['chosen', t('They pick')],
                ['dealt', t('Dealt out')],
                ['placed', t('You place them')],
              ]}
              onChange={(chosen) => void draft.change({ joining: chosen })}
            />
            <Hint>{say(sentences(JOINING[joining], msg('A team that you leave unnamed can name itself.')))}</Hint>
            <div className="mt-1 grid gap-2 sm:grid-cols-2 lg:grid-cols-4">
              {teams.map((name, at) => (
                <CommitField
                  key={at}
                  aria-label={t('Team {number}’s name', { number: at + 1 })}
                  placeholder={t('Team {number}', { number: at + 1 })}
                  value={name ?? ''}
                  onCommit={(typed) => draft.change({ teams: teams.with(at, typed.trim() || null) })}
                />
              ))}
            </div>
          </>
        ) : (
          <Hint>{t('A table that shares one phone needs no team: it joins as one player.')}</Hint>
        )}
      </SettingGroup>
      <SettingGroup title={t('Jokers')}>
        <label className="flex w-fit items-center gap-3 py-1">
          <input
            type="checkbox"
            className="accent-gold size-5 shrink-0"
            checked={jokers}
            onChange={({ target }) => void draft.change({ jokers: target.checked })}
          />
          {inTeams
            ? t('Each team has a joker, which doubles one round')
            : t('Each player has a joker, which doubles one round')}
        </label>
      </SettingGroup>
    </>
  );
}

async function addLogo(file: File) {
  const { bytes, tooLarge } = UPLOAD_LIMITS.picture;
  const media = file.size > bytes ? new Refusal('too-large', tooLarge) : await addMedia(file);
  return media instanceof Refusal || media.kind === 'picture'
    ? media
    : new Refusal('bad-file', msg('A logo is a picture, and that is a clip.'));
}

export function LookSettings({ show: { name, brand }, draft }: Props) {
  const { busy, problem, attempt } = useAttempt();
  const logo = useMedia(brand.logo ? `/media/${brand.logo}` : null, kept('host'));
  return (
    <SettingGroup title={t('On the display and the phones')}>
      <LineField
        label={t('Title')}
        placeholder={name}
        value={brand.title ?? ''}
        onCommit={(title) => draft.rebrand({ title: title.trim() || undefined })}
      />
      <ChoiceSetting<Theme | undefined>
        label={t('Theme')}
        value={brand.theme}
        options={[
          [undefined, t('Your default')],
          ...(Object.entries(THEMES) as [Theme, Words][]).map(([theme, name]) => [theme, say(name)] as const),
        ]}
        onChange={(theme) => void draft.rebrand({ theme })}
      />
      <Setting label={t('Logo')}>
        <div className="flex min-h-12 flex-wrap items-center gap-3">
          {logo && (
            <img
              src={logo}
              alt={t('The show’s logo')}
              className="h-12 max-w-40 object-contain drop-shadow-[0_0_2px_#fff]"
            />
          )}
          <FileButton
            label={t('Logo')}
            accept="image/*"
            busy={busy}
            onFile={(file) => attempt(addLogo(file), ({ id }) => void draft.rebrand({ logo: id }))}
          >
            {t('Choose a logo')}
          </FileButton>
          {brand.logo !== null && <Button onClick={() => void draft.rebrand({ logo: null })}>{t('No logo')}</Button>}
          {brand.logo !== undefined && (
            <Button onClick={() => void draft.rebrand({ logo: undefined })}>{t('Use your default')}</Button>
          )}
          {!brand.logo && (
            <span className="text-mist text-sm">
              {brand.logo === null ? t('It has none.') : t('It has your default logo, if you have one.')}
            </span>
          )}
          <Problem className="text-sm">{problem}</Problem>
        </div>
      </Setting>
    </SettingGroup>
  );
}
