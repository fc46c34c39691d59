'use client';

import { msg } from '@/lib/language/words';
import { translated } from '../_language/translated';
import { JoinByCode } from './join-form';

export const JoinPage = translated('phone', msg('page title|Join'), JoinByCode);
