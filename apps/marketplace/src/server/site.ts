import { fileURLToPath } from 'node:url';
import express, { Router } from 'express';
import { z } from 'zod';
import { fail, parse } from '../api/problems';
import type { RedisSwitch } from '../cluster/redis-switch';
import type { Target } from '../lab/caller';
import { Lab } from '../lab/lab';
import { scenarios } from '../lab/scenarios';
import type { DemoState, Frame } from '../lab/types';
import { ownPageOnly } from './own-page-only';

// Relative to dist/, where this code runs.
const PAGE_FOLDER = fileURLToPath(new URL('web', import.meta.url));
/** The page loads nothing from elsewhere, and no other site can frame it to steal a click. */
const CONTENT_POLICY = "default-src 'self'; frame-ancestors 'none'";

const redisChange = z.strictObject({ running: z.boolean() });

/** The web page and its controls. None of it is rate limited. */
export function site(target: Target, mode: DemoState['mode'], redis?: RedisSwitch): Router {
  const lab = new Lab(target);
  const offered = scenarios(redis);
  const state = (): DemoState => ({ mode, scenarios: offered, redisRunning: redis?.running });

  return Router()
    .use(
      express.static(PAGE_FOLDER, {
        setHeaders: (response) => response.setHeader('Content-Security-Policy', CONTENT_POLICY),
      }),
    )
    .get('/demo/state', (_request, response) => response.json(state()))
    .use('/demo', ownPageOnly)
    .post('/demo/lab/:id', async ({ params }, response) => {
      const scenario =
        offered.find(({ id }) => id === params.id) ?? fail(404, `No scenario is ${params.id}.`);
      const controller = new AbortController();
      response.on('close', () => controller.abort());
      response.type('application/x-ndjson').flushHeaders();
      await lab.play(scenario, controller, (frame) => {
        const line: Frame = { ...frame, redisDown: redis?.running === false };
        response.write(`${JSON.stringify(line)}\n`);
      });
      response.end();
    })
    .post('/demo/redis', express.json(), async ({ body }, response) => {
      if (!redis) fail(404, 'Only demo:cluster has a Redis of its own.');
      await redis.set(parse(redisChange, body).running);
      response.json(state());
    });
}
