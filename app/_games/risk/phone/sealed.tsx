import { useState } from 'react';
import { TERRITORIES, TERRITORY_NAMES as NAMES } from '@/lib/games/risk/map';
import type { RiskSeatView } from '@/lib/games/risk/views';
import { t } from '../../../_language/say';
import { startsOf } from '../use-route';
import { fronts, Place } from './armies';
import { Row, Send } from './controls';
import { Table, useTable } from './table';

// What has been sent can be changed until everyone is ready, so the same controls stay up.

export function Together({ seat: { placing } }: { seat: RiskSeatView }) {
  const [armies, setArmies] = useState(placing ?? {});
  const sent = placing !== null && TERRITORIES.every((at) => (armies[at] ?? 0) === (placing[at] ?? 0));
  return <Place hand={[]} armies={armies} setArmies={setArmies} sent={sent} />;
}

export function ChooseCapital({ seat: { capital } }: { seat: RiskSeatView }) {
  const { game } = useTable();
  const [territory, choose] = useState(capital ?? undefined);
  const lit = startsOf(game);
  const sent = territory === capital;
  return (
    <>
      <Table
        prompt={sent ? t('Chosen. You can change it until all are ready.') : t('Choose your capital, in secret.')}
        focus={fronts(game, lit)}
        lit={lit}
        marked={[territory]}
        onPick={(at) => lit.includes(at) && choose(at)}
      />
      <Row>
        <Send order={territory && !sent ? { action: 'risk.chooseCapital', params: { territory } } : null}>
          {sent
            ? t('Waiting for the others')
            : territory
              ? t('Make {territory} your capital', { territory: NAMES[territory] })
              : t('Tap a lit territory')}
        </Send>
      </Row>
    </>
  );
}
