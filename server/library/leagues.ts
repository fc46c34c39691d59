import { leagueSchema, MAX_LEAGUES, type League } from '@/lib/league/league';
import type { Night } from '@/lib/league/night';
import { leagueCsv, tableOf } from '@/lib/league/table';
import type { LeagueList, LeagueView } from '@/lib/league/view';
import { parseParams } from '@/lib/params';
import type { Say } from '@/lib/language/translator';
import { Refusal } from '@/lib/refusal';
import { hostPreferences } from '../host/settings';
import type { Services } from '../services';
import { Documents } from './documents';
import { LeagueNights } from './league-nights';

export type Edit = (league: League, nights: Night[]) => League | Refusal;

const ATTEMPTS = 5;

/** The host's leagues. A table is worked out from its rooms whenever it is asked for. */
export class Leagues {
  readonly nights: LeagueNights;
  private readonly documents: Documents<League>;

  constructor(private readonly services: Services) {
    this.nights = new LeagueNights(services);
    this.documents = new Documents(services, {
      kind: 'league',
      format: 1,
      most: MAX_LEAGUES,
      check: (written) => parseParams(leagueSchema, written),
    });
  }

  async list(say?: Say): Promise<LeagueList> {
    const { kept, unreadable } = await this.documents.list(say);
    const leagues = kept.map(({ id, value }) => ({ id, name: value.name, nights: value.nights.length }));
    // Not by their last change, or the list would shuffle as the host works.
    return { leagues: leagues.sort((a, b) => a.name.localeCompare(b.name)), unreadable };
  }

  async create(league: League): Promise<LeagueView | Refusal> {
    const kept = await this.documents.create(league);
    return kept instanceof Refusal ? kept : this.viewOf(kept.id, kept.value);
  }

  async view(id: string): Promise<LeagueView | Refusal> {
    const kept = await this.documents.find(id);
    return kept instanceof Refusal ? kept : this.viewOf(id, kept.value);
  }

  async csv(id: string, say: Say): Promise<string | Refusal> {
    const kept = await this.documents.find(id);
    return kept instanceof Refusal ? kept : leagueCsv(kept.value, (await this.nights.of(kept.value)).nights, say);
  }

  /** If another change gets in first, the edit is made again to what that left. */
  async change(id: string, edit: Edit, attempts = ATTEMPTS): Promise<LeagueView | Refusal> {
    const before = await this.documents.find(id);
    if (before instanceof Refusal) return before;
    const league = edit(before.value, (await this.nights.of(before.value)).nights);
    const after = league instanceof Refusal ? league : await this.documents.replace(id, before.revision, league);
    if (!(after instanceof Refusal)) return this.viewOf(id, after.value);
    return after.code === 'too-late' && attempts > 1 ? this.change(id, edit, attempts - 1) : after;
  }

  remove(id: string): Promise<object | Refusal> {
    return this.documents.remove(id);
  }

  private async viewOf(id: string, league: League): Promise<LeagueView> {
    const { nights, missing } = await this.nights.of(league);
    const { theme } = (await hostPreferences(this.services.store)).brand;
    const listed = nights.map(({ code, title, date }) => ({ code, title, date }));
    return { id, name: league.name, best: league.best, nights: listed, missing, rows: tableOf(league, nights), theme };
  }
}
