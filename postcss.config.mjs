import { resolve } from 'node:path';

export default { plugins: { '@tailwindcss/postcss': {}, [resolve('scripts/floor/viewport-units.cjs')]: {} } };
