import { t } from '../../_language/say';
import { Button, type ButtonLook } from '../../_ui/button';
import { useDesk } from '../use-desk';

/** One for each of those who are level, so that none is offered as the favourite. */
export function TieButtons(look: ButtonLook) {
  const { desk, view } = useDesk();
  return view.evening.tie?.between.map(({ id: entrant, name }) => (
    <Button key={entrant} {...look} onClick={() => void desk.act('room.settleTie', { entrant })}>
      <bdi className="max-w-64 truncate">{name}</bdi>
    </Button>
  ));
}

export function Tie() {
  const { view } = useDesk();
  const { tie } = view.evening;
  if (!tie) return null;
  return (
    <section aria-label={t('Tie at the cut')} className="border-gold bg-gold/10 mb-2 shrink-0 rounded-lg border p-2">
      <p className="mb-1.5 font-bold">
        {t('A tie for {count, plural, one {# place} other {# places}}. Who goes through?', { count: tie.places })}
      </p>
      <div className="flex max-h-44 flex-wrap gap-1.5 overflow-y-auto p-1">
        <TieButtons />
      </div>
    </section>
  );
}
