import type { Config } from 'tailwindcss';

export default {
  content: ['./app/**/*.{ts,tsx}'],
  theme: {
    extend: {
      colors: {
        // A theme sets the variables, in app/themes.css.
        ink: Object.fromEntries([950, 900, 800, 700, 600, 500].map((shade) => [shade, `var(--ink-${shade})`])),
        mist: 'var(--mist)',
        gold: { DEFAULT: 'var(--gold)', deep: '#e58e0b' },
        team: { DEFAULT: 'var(--team)', deep: '#1257e0' },
        rival: { DEFAULT: 'var(--rival)', deep: '#c8102e' },
        good: { DEFAULT: 'var(--good)', deep: '#0b7d45' },
      },
      fontFamily: { sans: ['"Archivo Variable"', 'system-ui', 'sans-serif'] },
    },
  },
} satisfies Config;
