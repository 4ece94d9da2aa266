import { launchChromium } from '@rl/testkit';
import type { Browser } from 'playwright-core';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { figures, openPage, play } from './browser';
import { type Demo, startDemo } from './demo';

let demo: Demo;
let browser: Browser;
beforeAll(async () => {
  [demo, browser] = await Promise.all([startDemo('main'), launchChromium()]);
});
afterAll(() => Promise.all([demo.stop(), browser.close()]));

test('a shopper searches, fills the cart and checks out by keyboard alone', async () => {
  const page = await openPage(browser, demo.url);
  const tabTo = async (name: string, role: 'button' | 'searchbox' = 'button') => {
    const focused = page.getByRole(role, { name }).and(page.locator(':focus'));
    for (let presses = 0; presses < 40 && !(await focused.count()); presses++) {
      await page.keyboard.press('Tab');
    }
    expect(await focused.count()).toBe(1);
  };
  await page.getByText('Page 1 of 90').waitFor();

  await tabTo('Search products', 'searchbox');
  await page.keyboard.insertText('lamp ocean');
  await page.getByText('Page 1 of 1').waitFor();
  await tabTo('Add Daily Lamp, Ocean');
  await page.keyboard.press('Enter');
  await page.keyboard.press('Enter');
  await page.getByText('2 × $48').waitFor();
  await tabTo('Check out');
  await page.keyboard.press('Enter');

  await page.getByText(/Order \d+ is placed, for \$96/).waitFor();
  expect((await demo.call('storefront', '/api/orders')).body).toMatchObject([{ totalCents: 9600 }]);
});

test('a spent quota shows a countdown, and the waiting calls then go through', async () => {
  const fresh = await startDemo('main');
  try {
    const page = await openPage(browser, fresh.url);
    await page.getByText('Page 1 of 90').waitFor();
    await page.getByRole('button', { name: 'Make 25 calls' }).click();
    expect(await page.getByRole('timer').textContent()).toMatch(/^\d+ s$/);
    await page.getByText('0 of 20', { exact: true }).waitFor();

    await page.getByRole('button', { name: 'Next' }).click();
    await page.getByText('Page 2 of 90').waitFor();
    expect(await page.getByRole('alert').count()).toBe(0);
    await page.close();
  } finally {
    await fresh.stop();
  }
});

test('each scenario makes its point, and none spends a demo key', async () => {
  const page = await openPage(browser, demo.url);

  for (const _ of ['once', 'and again at once']) {
    await play(page, 'Mobile app opens');
    expect(await figures(page, 'Burst plan')).toMatchObject({ Admitted: 20, Refused: 0 });
    expect(await figures(page, '@rl/client')).toMatchObject({ Admitted: 20, Refused: 0 });
  }

  await play(page, 'Partner bulk sync');
  expect((await figures(page, 'Plain fetch')).Refused).toBeGreaterThan(0);
  expect(await figures(page, '@rl/client')).toMatchObject({ Admitted: 200, Refused: 0 });

  await play(page, 'An abuser');
  const abuser = await figures(page, 'Abuser');
  expect(abuser.Refused).toBeGreaterThan(0);
  expect(abuser.Admitted + abuser.Refused).toBe(800);
  expect(await figures(page, 'Shopper')).toMatchObject({ Admitted: 40, Refused: 0 });

  expect(await play(page, 'Checkout rush')).toContain('at most 50 at once');
  const patient = await figures(page, '@rl/client');
  expect(patient.Admitted).toBe(100);
  expect(patient['Most queued']).toBeGreaterThan(0);

  const whole = { 'demo-standard': 100, 'demo-mobile': 20, 'demo-partner': 500 };
  for (const [key, limit] of Object.entries(whole)) {
    const { headers } = await demo.call(key, '/api/deals');
    expect(headers.get('X-RateLimit-Remaining')).toBe(String(limit - 1));
  }
});

test("the algorithms show the fixed window's 200 calls in 2 s, and fit a phone", async () => {
  const page = await openPage(browser, demo.url, { viewport: { width: 320, height: 640 } });
  expect(await figures(page, 'Fixed window')).toMatchObject({ Admitted: 200, 'Most in 2 s': 200 });
  expect(await figures(page, 'Sliding window')).toMatchObject({ Admitted: 100, Refused: 100 });

  await page.getByRole('button', { name: 'Steady overload' }).click();
  await page.getByText('Four calls a second').waitFor();
  expect(await figures(page, 'Sliding window')).toMatchObject({
    Admitted: 300,
    'Most in 60 s': 100,
  });
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});
