'use client';

import { lazy } from 'react';

// Every page downloads this one, with its own copy of all that it imports.
export default lazy(() => import('./_home/no-such-page'));
