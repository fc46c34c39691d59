import { defineConfig } from 'playwright/test';

// Playwright only runs these. It cannot drive a Firefox or a WebKit that it has not patched.
export default defineConfig({
  outputDir: '../../test-results/other-browsers',
  workers: 1,
  forbidOnly: true,
  timeout: 300_000,
  expect: { timeout: 20_000 },
  reporter: 'list',
});
