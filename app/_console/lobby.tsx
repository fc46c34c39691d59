import type { ReactNode } from 'react';
import { games } from '@/lib/games';
import { describeProblem } from '@/lib/questions/question';
import type { ConsolePart } from '../_games/screens';
import { Choice } from '../_ui/choice';
import { ControlButton } from './control-button';
import { Invitation } from './invitation';
import { Roster } from './roster';
import { Secret } from './secret';
import { useDesk } from './use-desk';

function Card({ title, children }: { title: string; children: ReactNode }) {
  return (
    <section className="card flex flex-col items-start gap-2 p-3">
      <h2 className="caption text-mist text-xs">{title}</h2>
      {children}
    </section>
  );
}

function Questions() {
  const { quickFire, threeOption, problems } = useDesk().view.questions;
  return (
    <Card title="Questions not yet asked">
      <p>
        {quickFire} quick-fire, {threeOption} three-option
      </p>
      {problems.length > 0 && (
        <Secret>
          <ul aria-label="Problems in the question files" className="text-gold list-disc pl-4 text-sm wrap-anywhere">
            {problems.map((problem, place) => (
              <li key={place}>{describeProblem(problem)}</li>
            ))}
          </ul>
        </Secret>
      )}
    </Card>
  );
}

export function Lobby({ part }: { part: ConsolePart }) {
  const { desk, view } = useDesk();
  const choices = games.map(({ id, title }) => [id, title] as const);
  const featured = games.find(({ id }) => id === view.setup.game);
  return (
    <div className="flex min-h-0 flex-1 gap-3">
      <section className="card flex min-w-0 flex-1 flex-col p-3">
        <Roster />
      </section>
      <div className="flex w-[34%] flex-col gap-3 overflow-y-auto">
        <Card title="Next game">
          <Choice
            label="Game"
            value={view.setup.game}
            options={choices}
            onChange={(game) => void desk.act('room.setUpGame', { game })}
          />
          <p className="text-sm">{part.summary(view.setup.options)}</p>
          <div className="flex flex-wrap gap-1.5">
            <ControlButton control="console.settings" />
            <ControlButton control="console.menu" bare>
              Load a saved game
            </ControlButton>
          </div>
        </Card>
        <Card title="Joining">
          <Invitation />
        </Card>
        {featured?.questions && <Questions />}
      </div>
    </div>
  );
}
