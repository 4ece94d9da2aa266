import type { Browser, BrowserContextOptions, Page } from 'playwright-core';
import { expect, onTestFinished } from 'vitest';

/** Opens the page. The test fails if it throws, logs an error or asks another origin for anything. */
export async function openPage(browser: Browser, url: string, options?: BrowserContextOptions) {
  const page = await browser.newPage({ reducedMotion: 'reduce', ...options });
  const faults: string[] = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('request', (request) => request.url().startsWith(url) || faults.push(request.url()));
  onTestFinished(async () => {
    await page.close();
    expect(faults).toEqual([]);
  });
  await page.goto(url);
  return page;
}

/** The figures above one chart, by label. */
export async function figures(page: Page, title: string) {
  const card = page.getByRole('article', { name: `${title}:` });
  await card.waitFor();
  const values = await card.locator('dd').allTextContents();
  const labels = await card.locator('dt').allTextContents();
  return Object.fromEntries(labels.map((label, index) => [label, Number(values[index])]));
}

/** Plays a scenario to its end, and gives its summary. */
export async function play(page: Page, title: string) {
  await page.getByRole('button', { name: title }).click();
  await page.locator('#lab [data-running=true]').waitFor();
  return page.locator('#lab [data-running=false]').textContent();
}
