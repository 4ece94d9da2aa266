import { fixedWindow } from '@rl/core';
import { rateLimit } from '@rl/http/express';
import { launchChromium } from '@rl/testkit';
import express from 'express';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { bundle } from './bundle';
import { serve, serveReluctantly } from './servers';

let browser: Awaited<ReturnType<typeof launchChromium>>;
beforeAll(async () => {
  browser = await launchChromium();
});
afterAll(() => browser.close());

/** A page with the client as `rl`, on an origin of its own. */
async function openPage() {
  const page = await browser.newPage();
  await page.goto(await serve((_, response) => response.end()));
  const content = await bundle('createFetch, createClient', { format: 'iife', globalName: 'rl' });
  await page.addScriptTag({ content });
  return page;
}

async function fireAcrossOrigins({ exposed }) {
  const statuses: number[] = [];
  const app = express().use((request, response, next) => {
    response.on('finish', () => statuses.push(response.statusCode));
    response.set({ 'access-control-allow-origin': '*', 'cache-control': 'no-store' });
    // The limiter exposes its headers only to requests that name their origin.
    if (!exposed) delete request.headers.origin;
    next();
  });
  app.use(rateLimit({ limits: fixedWindow({ limit: 10, per: '1s' }) }), (_, response) =>
    response.json(1),
  );
  const page = await openPage();
  const result = await page.evaluate(
    async (baseUrl) => {
      const api = rl.createClient({ baseUrl });
      const calls = Array.from({ length: 18 }, (_, priority) =>
        api(`${priority}`, { priority }).json(),
      );
      return { bodies: await Promise.all(calls), limit: api.status().quota?.limit };
    },
    await serve(app),
  );
  expect(result.bodies).toEqual(Array(18).fill(1));
  return { limit: result.limit, statuses };
}

test('calls to another origin are paced by its exposed headers', async () => {
  expect(await fireAcrossOrigins({ exposed: true })).toEqual({
    limit: 10,
    statuses: Array(18).fill(200),
  });
});

test('and all succeed when CORS hides them', async () => {
  expect((await fireAcrossOrigins({ exposed: false })).limit).toBeUndefined();
});

test("a Request's body is replayed", async () => {
  const { url, bodies } = await serveReluctantly();
  const page = await openPage();
  const status = await page.evaluate(async (url) => {
    const body = new FormData();
    body.append('note', 'payload');
    return (await rl.createFetch()(new Request(url, { method: 'POST', body }))).status;
  }, url);
  expect(status).toBe(200);
  expect(bodies).toEqual(Array(2).fill(expect.stringContaining('payload')));
});
