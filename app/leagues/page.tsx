import { LeaguesPage } from '../_leagues/leagues-page';

export const metadata = { title: 'Leagues' };

export default function Page() {
  return <LeaguesPage />;
}
