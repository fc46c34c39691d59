import { t } from '../../_language/say';
import { ControlButton } from '../control-button';
import { useDesk } from '../use-desk';

/** The ways into an evening's dialogs. Each comes when it has a use, so a first game sees none. */
export function Shortcuts({ className }: { className: string }) {
  const { game, evening } = useDesk().view;
  const { planned, inTeams, teamless, jokers, played, standings } = evening;
  return (
    <>
      {!game && <ControlButton control="console.check" className={className} />}
      {(game ? teamless.length > 0 : inTeams || planned) && (
        <ControlButton control="console.teams" className={className}>
          <span className="text-left leading-tight">
            {t('Teams')}{' '}
            {teamless.length > 0 && (
              <span className="text-gold block">{t('{count} in no team', { count: teamless.length })}</span>
            )}
          </span>
        </ControlButton>
      )}
      {(game ? jokers?.open.some(({ id }) => id === evening.current) : planned || jokers) && (
        <ControlButton control="console.jokers" className={className} />
      )}
      {!game && (played.length > 0 || standings.length > 0) && (
        <ControlButton control="console.scores" className={className} />
      )}
    </>
  );
}
