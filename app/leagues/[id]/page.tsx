import { LeagueDisplay } from '../../_leagues/league-display';

export default async function Page({ params }: { params: Promise<{ id: string }> }) {
  return <LeagueDisplay id={(await params).id} />;
}
