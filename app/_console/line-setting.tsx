import { t } from '../_language/say';
import { CommitField } from '../_ui/commit-field';
import { Setting } from './setting';

interface Props {
  label: string;
  value: string;
  longest: number;
  onCommit: (typed: string) => Promise<string | null>;
}

/** A line of the host's own words. One that is too long stays in its field to be shortened. */
export function LineSetting({ label, value, longest, onCommit }: Props) {
  const commit = (typed: string) =>
    typed.length > longest
      ? t('That is {count} characters, and there is room for {longest}.', { count: typed.length, longest })
      : onCommit(typed);
  return (
    <Setting label={label}>
      <CommitField aria-label={label} value={value} onCommit={commit} className="w-[min(36rem,55vw)]" />
    </Setting>
  );
}
