import '@fontsource-variable/archivo/wdth.css';
import type { Viewport } from 'next';
import type { ReactNode } from 'react';
import { InBrowser } from './_ui/in-browser';
import './globals.css';

export const viewport: Viewport = { themeColor: '#04061a', viewportFit: 'cover' };

/** Each answer's scripts carry a nonce of its own, so no page can be built ahead. */
export const dynamic = 'force-dynamic';

export default function Layout({ children }: { children: ReactNode }) {
  return (
    <html lang="en">
      <body>
        {/* eslint-disable-next-line showcaller/prose -- With no script there is no catalogue. */}
        <noscript>Showcaller needs JavaScript.</noscript>
        <InBrowser>{children}</InBrowser>
      </body>
    </html>
  );
}
