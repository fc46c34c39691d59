import { mendEventTimes } from './app/_client/event-times';

// Next runs this before any page's code. Zod would otherwise try `eval`, which the content security policy forbids.
// Its settings live in this global, and importing it to set one would send it to every phone.
Object.assign(globalThis, { __zod_globalConfig: { jitless: true } });

mendEventTimes();
