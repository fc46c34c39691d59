// A thread does not inherit the TypeScript loader of `npm run dev` or of the tests.
import { register } from 'tsx/esm/api';

register();
await import('./worker.ts');
