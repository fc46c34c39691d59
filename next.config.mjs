/** @type {import('next').NextConfig} */
export default {
  poweredByHeader: false,
  // Pages and server then know the build by one name, and a page can tell that it is out of date.
  generateBuildId: () => process.env.NEXT_PUBLIC_BUILD ?? null,
  agentRules: false,
  devIndicators: false,
  images: { unoptimized: true },
  // `npm run typecheck` does this. Doing it in the build too would slow every host's first start.
  typescript: { ignoreBuildErrors: true },
  // Lets phones on the local network use the development server.
  allowedDevOrigins: ['127.0.0.1', '10.*.*.*', '172.*.*.*', '192.168.*.*', '*.local'],
  // Their addresses name the build. In development they do not.
  headers: () =>
    process.env.NODE_ENV === 'production'
      ? [
          {
            source: '/phrases/:file',
            headers: [{ key: 'Cache-Control', value: 'public, max-age=31536000, immutable' }],
          },
        ]
      : [],
  turbopack: {
    root: import.meta.dirname,
    rules: {
      // Takes 16 KB off every page's scripts.
      '*.js': {
        condition: { all: ['browser', 'production', { path: /node_modules\/next\/dist\/(client|shared|lib)\// }] },
        loaders: ['./scripts/next-esm-loader.cjs'],
      },
    },
  },
};
