import { LeaguesPage } from '../_leagues/leagues-page';

export default function Page() {
  return <LeaguesPage />;
}
