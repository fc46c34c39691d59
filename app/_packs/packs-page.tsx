'use client';

import { useEffect, useState } from 'react';
import type { PackListing } from '@/lib/questions/catalogue';
import { Refusal } from '@/lib/refusal';
import { kept } from '../_client/kept';
import { Refused } from '../_ui/refused';
import { listPacks } from './calls';
import { Packs } from './packs';
import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';

export const PacksPage = translated('all', msg('Question packs'), function PacksPage() {
  const [listed, setListed] = useState<{ packs: PackListing[] } | Refusal | null>(null);
  useEffect(() => void listPacks().then(setListed), []);
  if (!listed) return null;
  if (listed instanceof Refusal) return <Refused refusal={listed} />;
  const room = new URLSearchParams(location.search).get('room');
  return <Packs first={listed.packs} room={room && kept(`operator.${room}`) ? room : null} />;
});
