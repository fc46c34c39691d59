import type { Config } from 'tailwindcss';

export default {
  content: ['./app/**/*.{ts,tsx}'],
  theme: {
    extend: {
      colors: {
        ink: { 950: '#04061a', 900: '#0a0f2b', 800: '#131a3f', 700: '#1e2857', 600: '#303d7a', 500: '#6674b4' },
        mist: '#aab5e3',
        gold: { DEFAULT: '#ffc83d', deep: '#e58e0b' },
        team: { DEFAULT: '#45c4ff', deep: '#1257e0' },
        rival: { DEFAULT: '#ff7583', deep: '#c8102e' },
        good: { DEFAULT: '#4ade8f', deep: '#0b7d45' },
      },
      fontFamily: { sans: ['"Archivo Variable"', 'system-ui', 'sans-serif'] },
    },
  },
} satisfies Config;
