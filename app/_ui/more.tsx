import { t } from '../_language/say';
import { classes } from './classes';

interface Props {
  /** How many were left out. */
  count: number;
  /** `li` inside a list. */
  as?: 'p' | 'li';
  className?: string;
}

/** Ends a list that was cut short, and is nothing after a whole one. In a sentence, `listOf` does the same. */
export function More({ count, as: Tag = 'p', className }: Props) {
  return (
    count > 0 && (
      <Tag className={classes('text-mist shrink-0 font-bold', className)}>
        {t('and {count, plural, other {# more}}', { count })}
      </Tag>
    )
  );
}
