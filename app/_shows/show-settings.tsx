import { UPLOAD_LIMITS } from '@/lib/limits';
import { Refusal } from '@/lib/refusal';
import { THEMES, type Theme } from '@/lib/room/stage/state';
import { MAX_TEAMS } from '@/lib/room/teams/state';
import type { PreparedShow } from '@/lib/shows/prepared';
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
  chosen: 'People pick a team on their phones.',
  dealt: 'People are dealt out as they arrive.',
  placed: 'You put each person in a team, on the console.',
};

export function TeamSettings({ show: { teams, joining, jokers }, draft }: Props) {
  const resize = (length: number) => draft.change({ teams: Array.from({ length }, (_, at) => teams[at] ?? null) });
  const inTeams = teams.length > 0;
  return (
    <>
      <SettingGroup title="Teams">
        <ChoiceSetting
          label="People play"
          value={inTeams}
          options={[
            [false, 'Alone'],
            [true, 'In teams'],
          ]}
          onChange={(on) => on !== inTeams && void resize(on ? USUAL_TEAMS : 0)}
        />
        {inTeams ? (
          <>
            <NumberSetting label="How many teams" value={teams.length} min={2} max={MAX_TEAMS} onCommit={resize} />
            <ChoiceSetting
              label="How people join"
              value={joining}
              options={[
                ['chosen', 'They pick'],
                ['dealt', 'Dealt out'],
                ['placed', 'You place them'],
              ]}
              onChange={(chosen) => void draft.change({ joining: chosen })}
            />
            <Hint>{`${JOINING[joining]} A team that you leave unnamed can name itself.`}</Hint>
            <div className="mt-1 grid gap-2 sm:grid-cols-2 lg:grid-cols-4">
              {teams.map((name, at) => (
                <CommitField
                  key={at}
                  aria-label={`Team ${at + 1}’s name`}
                  placeholder={`Team ${at + 1}`}
                  value={name ?? ''}
                  onCommit={(typed) => draft.change({ teams: teams.with(at, typed.trim() || null) })}
                />
              ))}
            </div>
          </>
        ) : (
          <Hint>A table that shares one phone needs no team: it joins as one player.</Hint>
        )}
      </SettingGroup>
      <SettingGroup title="Jokers">
        <label className="flex w-fit items-center gap-3 py-1">
          <input
            type="checkbox"
            className="accent-gold size-5 shrink-0"
            checked={jokers}
            onChange={({ target }) => void draft.change({ jokers: target.checked })}
          />
          Each {inTeams ? 'team' : 'player'} has a joker, which doubles one round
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
    : new Refusal('bad-file', 'A logo is a picture, and that is a clip.');
}

export function LookSettings({ show: { name, brand }, draft }: Props) {
  const { busy, problem, attempt } = useAttempt();
  const logo = useMedia(brand.logo ? `/media/${brand.logo}` : null, kept('host'));
  return (
    <SettingGroup title="On the display and the phones">
      <LineField
        label="Title"
        placeholder={name}
        value={brand.title ?? ''}
        onCommit={(title) => draft.rebrand({ title: title.trim() || undefined })}
      />
      <ChoiceSetting<Theme | undefined>
        label="Theme"
        value={brand.theme}
        options={[[undefined, 'Your default'], ...(Object.entries(THEMES) as [Theme, string][])]}
        onChange={(theme) => void draft.rebrand({ theme })}
      />
      <Setting label="Logo">
        <div className="flex min-h-12 flex-wrap items-center gap-3">
          {logo && (
            <img src={logo} alt="The show’s logo" className="h-12 max-w-40 object-contain drop-shadow-[0_0_2px_#fff]" />
          )}
          <FileButton
            label="Logo"
            accept="image/*"
            busy={busy}
            onFile={(file) => attempt(addLogo(file), ({ id }) => void draft.rebrand({ logo: id }))}
          >
            Choose a logo
          </FileButton>
          {brand.logo !== null && <Button onClick={() => void draft.rebrand({ logo: null })}>No logo</Button>}
          {brand.logo !== undefined && (
            <Button onClick={() => void draft.rebrand({ logo: undefined })}>Use your default</Button>
          )}
          {!brand.logo && (
            <span className="text-mist text-sm">
              {brand.logo === null ? 'It has none.' : 'It has your default logo, if you have one.'}
            </span>
          )}
          <Problem className="text-sm">{problem}</Problem>
        </div>
      </Setting>
    </SettingGroup>
  );
}
