import { useEffect, useState } from 'react';
import type { QuizReport } from '@/lib/games/quiz/views/report';
import { Refusal } from '@/lib/refusal';
import { callApi } from '../../../_client/api';
import { kept } from '../../../_client/kept';
import { useDesk } from '../../../_console/use-desk';

export type Report = QuizReport & { title: string };

/** Null while it loads. It is too large for every view, so it is fetched, one at a time, as the room changes. */
export function useReport(round: string): Report | Refusal | null {
  const { code, revision } = useDesk().view;
  const [got, setGot] = useState<{ report: Report | Refusal; revision: number } | null>(null);
  const [wanted, setWanted] = useState(revision);
  if (got?.revision === wanted && wanted !== revision) setWanted(revision);
  useEffect(() => {
    void callApi<Report>(`/rooms/${code}/rounds/${round}/report`, { key: kept(`operator.${code}`) }).then((report) =>
      setGot({ report, revision: wanted }),
    );
  }, [code, round, wanted]);
  return got?.report ?? null;
}
