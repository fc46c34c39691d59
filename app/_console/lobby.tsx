import type { ReactNode } from 'react';
import { games } from '@/lib/games';
import { describeCounts } from '@/lib/questions/catalogue';
import { say, t } from '../_language/say';
import type { ConsoleUi } from '../_games/screens';
import { Button } from '../_ui/button';
import { Choice } from '../_ui/choice';
import { BuzzerCheck } from './buzzer-check';
import { ControlButton } from './control-button';
import { OrderCard } from './evening/order-card';
import { Tie } from './evening/tie';
import { teamsOf } from './evening/words';
import { Invitation } from './people/invitation';
import { Roster } from './people/roster';
import { useDesk } from './use-desk';

function Card({ title, aside, children }: { title: string; aside?: ReactNode; children: ReactNode }) {
  return (
    <section className="card flex flex-col items-start gap-1.5 px-3 py-2">
      <div className="flex w-full items-center justify-between">
        <h2 className="caption text-mist text-xs">{title}</h2>
        {aside}
      </div>
      {children}
    </section>
  );
}

function Questions() {
  const { desk, view } = useDesk();
  const { problems, setup, ...counts } = view.questions;
  const names = setup?.packs.filter(({ id }) => setup.choice.packs.includes(id)).map(({ name }) => name) ?? [];
  return (
    <Card title={t('Questions')}>
      <p className="line-clamp-1 text-sm wrap-anywhere">{names.join(', ') || t('No pack is chosen.')}</p>
      <p className={setup?.shortage ? 'text-gold font-bold' : undefined}>
        {setup?.shortage ? t('{counts}: too few', { counts: describeCounts(counts) }) : say(describeCounts(counts))}
      </p>
      <Button onClick={() => desk.state.setState({ dialog: 'questions' })}>
        {t('Choose or import')}
        {problems.length > 0 && (
          <span className="text-gold">
            ({t('{count, plural, one {# problem} other {# problems}}', { count: problems.length })})
          </span>
        )}
      </Button>
    </Card>
  );
}

function OffTheCuff({ ui }: { ui: ConsoleUi }) {
  const { desk, view } = useDesk();
  const choices = games.map(({ id, title }) => [id, title] as const);
  const featured = games.find(({ id }) => id === view.setup.game);
  return (
    <>
      <Card
        title={t('Next game')}
        aside={
          <ControlButton control="console.order" bare className="min-h-6!">
            {t('Plan an evening')}
          </ControlButton>
        }
      >
        <Choice
          label={t('Game')}
          value={view.setup.game}
          options={choices}
          onChange={(game) => void desk.act('room.setUpGame', { game })}
        />
        <p className="text-sm">{ui.summary(view.setup.options, teamsOf(view))}</p>
        <div className="flex flex-wrap gap-1.5">
          <ControlButton control="console.settings" />
          <ControlButton control="console.menu" bare>
            {t('Load a saved game')}
          </ControlButton>
        </div>
      </Card>
      {featured?.questions && <Questions />}
    </>
  );
}

export function Lobby({ ui }: { ui: ConsoleUi }) {
  const { checking, evening } = useDesk().view;
  return (
    <div className="flex min-h-0 flex-1 gap-3">
      <section className="card flex min-w-0 flex-1 flex-col p-3">
        <Tie />
        {checking ? <BuzzerCheck /> : <Roster />}
      </section>
      <div className="flex w-[34%] flex-col gap-2 overflow-y-auto">
        {evening.planned ? <OrderCard ui={ui} /> : <OffTheCuff ui={ui} />}
        {/* Once an evening is under way, this is only under People. */}
        {!(evening.planned && evening.played.length > 0) && (
          <Card
            title={t('how people join|Joining')}
            aside={<ControlButton control="console.names" bare className="min-h-6!" />}
          >
            <Invitation bare />
          </Card>
        )}
      </div>
    </div>
  );
}
