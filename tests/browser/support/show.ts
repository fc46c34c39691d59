import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { test as base, expect, type Browser, type BrowserContext, type Page } from 'playwright/test';
import { withoutContext } from '@/lib/language/words';
import { DOUBLE_PRESS } from '@/lib/timing/time';
import { Server } from './server';

export { expect };

const SIZES = {
  console: { width: 1366, height: 768 },
  display: { width: 1280, height: 720 },
  phone: { width: 390, height: 700 },
};

/** Keys that count however quickly they are pressed. */
const TALLIES = /^(ArrowRight|[-+=x[\],.]|.*\+z)$/;

const shows = new WeakMap<BrowserContext, Show>();

export const showOf = (page: Page) => shows.get(page.context());

/** One room on a real server, and the screens that are open on it. */
class Show {
  readonly server = new Server();
  /** Page errors, breaches of the content security policy, and requests to any other host. Every test ends by checking that there were none. */
  readonly faults: string[] = [];
  /** What was typed into its pages, and what the API has answered them. */
  readonly data: unknown[] = [];
  private readonly contexts = [];
  private last = { key: '', at: 0 };
  /** As for a new host, what the console starts has titles and credits. Set it before the room is made. */
  ceremony = false;
  /** In the room's language. */
  private say = (phrase: string) => withoutContext(phrase);
  code = '';
  key = '';
  console!: Page;

  constructor(private readonly browser: Browser) {}

  /** A page in a browser of its own. `script` runs before the page's. */
  async open(url: string, kind: keyof typeof SIZES, { script = '', ...options } = {}) {
    const phone = kind === 'phone';
    const context = await this.browser.newContext({
      viewport: SIZES[kind],
      reducedMotion: 'reduce',
      hasTouch: phone,
      isMobile: phone,
      ...options,
    });
    this.contexts.push(context);
    shows.set(context, this);
    context.on('response', (response) => {
      if (response.url().includes('/api/') && response.headers()['content-type']?.includes('json'))
        response.json().then(
          (json) => this.data.push(json),
          () => {},
        );
    });
    context.on('weberror', (error) => this.faults.push(String(error.error())));
    await context.exposeFunction('reportViolation', (what) => this.faults.push(`The policy blocked ${what}`));
    await context.addInitScript(() =>
      addEventListener('securitypolicyviolation', ({ effectiveDirective, blockedURI, sourceFile }) =>
        window['reportViolation'](`${blockedURI} (${effectiveDirective}) in ${sourceFile}`),
      ),
    );
    await context.exposeFunction('reportTyping', (text) => this.data.push(text));
    await context.addInitScript(() =>
      addEventListener('input', ({ target }) => window['reportTyping'](target['value']), true),
    );
    await context.addInitScript(() =>
      addEventListener('keydown', ({ key }) => (window['enteredAt'] = key === 'Enter' && Date.now()), true),
    );
    context.on('page', (page) => {
      const watch = (request) => {
        if (new URL(request.url().replace(/^blob:/, '')).host !== new URL(url).host)
          this.faults.push(`${url} asked for ${request.url()}`);
      };
      page.on('request', watch).on('websocket', watch);
    });
    if (script) await context.addInitScript(script);
    const page = await context.newPage();
    await page.goto(url);
    // The page wipes the host's key from its address once it has kept it.
    if (url.includes('#host=')) await page.waitForURL(({ hash }) => !hash);
    return page;
  }

  /** Starts the server and creates a room from the host's menu. `questions` is the text of a CSV file. */
  async begin({ questions = '', flags = [] as string[] } = {}) {
    const pack = join(this.server.folder, 'pack.csv');
    if (questions) writeFileSync(pack, questions);
    await this.server.start(questions ? ['--questions', pack, ...flags] : flags);
    await this.createRoom();
  }

  /** Makes a new room the one in hand, with a console of its own. */
  async createRoom() {
    this.console = await this.open(this.server.hostLink, 'console');
    await this.console.getByRole('button', { name: 'Create a room' }).click();
    await this.takeOver(this.console);
  }

  /** Makes the room that this page is opening the one in hand. */
  async takeOver(console: Page, say = this.say) {
    this.say = say;
    this.console = console;
    await expect(this.hint).toBeVisible();
    this.code = this.console.url().split('/console/')[1].slice(0, 4);
    this.key = await this.console.evaluate((code) => localStorage.getItem(`showcaller.operator.${code}`), this.code);
    // It is the host's setting, so later rooms on this server start with it off too.
    if (!this.ceremony) await this.act('room.setPreferences', { ceremony: false });
  }

  get hint() {
    return this.console.getByRole('status', { name: this.say('Hint') });
  }

  get suggestions() {
    return this.console.getByRole('group', { name: this.say('Suggested actions') });
  }

  /** Why a key did nothing, or the request for a second press. */
  get message() {
    return this.console.locator('footer').getByRole('alert');
  }

  async display(options = {}) {
    const page = await this.open(`${this.server.local}/display/${this.code}`, 'display', options);
    await expect(page.locator('.stage')).toBeVisible();
    return page;
  }

  async phone(name: string, options = {}, say = this.say) {
    const page = await this.open(`${this.server.remote}/play/${this.code}`, 'phone', options);
    await page.getByLabel(say('Your name')).fill(name);
    await page.getByRole('button', { name: say('button|Join') }).tap();
    await expect(page.getByText(say('Connected'))).toBeVisible();
    return page;
  }

  /** Presses keys on the console as fast as they can go, and never so fast that two are taken for a double press. */
  async keys(...keys: string[]) {
    // A test can also have pressed Enter in a field, or typed it.
    const entered = keys[0] === 'Enter' && (await this.console.evaluate(() => window['enteredAt']));
    if (entered) this.last = { key: 'Enter', at: entered };
    for (const key of keys) {
      const wait = key === this.last.key && !TALLIES.test(key) ? this.last.at + DOUBLE_PRESS - Date.now() : 0;
      if (wait > 0) await this.console.waitForTimeout(wait);
      await this.console.keyboard.press(key);
      this.last = { key, at: Date.now() };
    }
  }

  /** The operator's view, from the HTTP API. */
  async view() {
    const response = await fetch(`${this.server.local}/api/rooms/${this.code}`, {
      headers: { Authorization: `Bearer ${this.key}` },
    });
    return response.json();
  }

  /** Sends an action through the HTTP API. */
  async send(action: string, params = {}) {
    const response = await fetch(`${this.server.local}/api/rooms/${this.code}/actions/${action}`, {
      method: 'POST',
      headers: { Authorization: `Bearer ${this.key}` },
      body: JSON.stringify(params),
    });
    return response.json();
  }

  /** Sets a scene up through the HTTP API, and waits for the console to show it. */
  async act(action: string, params = {}) {
    const view = await this.send(action, params);
    expect(view.error).toBeUndefined();
    await this.console.waitForFunction(
      (revision) => Number(document.querySelector('[data-revision]')?.getAttribute('data-revision')) >= revision,
      view.revision,
    );
    // Another game's panel has to be fetched.
    await expect(this.console.locator('main[aria-busy=true]')).toHaveCount(0);
    return view;
  }

  async add(...names: string[]) {
    for (const name of names) await this.act('room.addPlayer', { name });
  }

  async end() {
    for (const context of this.contexts) await context.close();
    await this.server.remove();
  }
}

export type { Show };

export const test = base.extend<{ show: Show }>({
  async show({ browser }, run) {
    const show = new Show(browser);
    await run(show);
    await show.end();
    expect(show.faults).toEqual([]);
    expect(show.server.errors).toBe('');
  },
});

/** Waits for text that shows only for a moment, which polling could miss on a busy machine. */
export async function glimpse(page: Page, text: string, cause: () => Promise<unknown>) {
  await page.evaluate((text) => {
    const look = () => document.body.textContent.includes(text) && (document.body.dataset.seen = text);
    new MutationObserver(look).observe(document.body, { childList: true, characterData: true, subtree: true });
  }, text);
  await cause();
  await expect(page.locator('body')).toHaveAttribute('data-seen', text);
}
