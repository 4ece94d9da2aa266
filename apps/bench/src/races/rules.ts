import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { IncomingMessage, ServerResponse } from 'node:http';
import { Socket } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout as sleep } from 'node:timers/promises';
import { apiKey, createPolicy, type Policy } from '@rl/http';
import { rateLimit } from '@rl/http/node';
import { loadRules } from '@rl/http/rules';
import { apiKeys, evenly, expectThat, syncRate } from '../harness/load';
import type { Contender, Race } from '../harness/race';
import { KEYS, rateLimits } from './limits';

const ROUTES = 200;
const limits = rateLimits['fixed window'] ?? [];

/** A third of the routes have limits of their own, and the rest a cost. */
function rulesFile(keys: string[]): string {
  const folder = mkdtempSync(join(tmpdir(), 'rl-'));
  process.on('exit', () => rmSync(folder, { recursive: true }));
  const plans = ['free', 'standard', 'partner'];
  const extras = ['cost: 2', `limits: ${JSON.stringify(limits)}`, 'cost: 1'];
  const lines = [
    'key: { header: X-API-Key }\ndefaultPlan: free\nplans:',
    ...plans.map((plan) => `  ${plan}: { limits: ${JSON.stringify(limits)} }`),
    'routes:',
    ...Array.from(
      { length: ROUTES },
      (_, index) => `  - { method: GET, path: /api/things-${index}/:id, ${extras[index % 3]} }`,
    ),
    'clients:',
    ...keys.map((key, index) => `  ${key}: ${plans[index % 3]}`),
  ];
  const path = join(folder, 'rules.yaml');
  writeFileSync(path, lines.join('\n'));
  return path;
}

/** The node:http adapter's own time, on a request and response that have no connection. */
const perRequest =
  (clients: number, policyFor: (keys: string[]) => Policy | Promise<Policy>): Contender =>
  async () => {
    const keys = apiKeys(clients);
    const limit = rateLimit(await policyFor(keys));
    const nextKey = evenly(keys);
    const nextPath = evenly(
      Array.from({ length: ROUTES }, (_, index) => `/api/things-${index}/7?page=2`),
    );
    const socket = new Socket();
    const response = new ServerResponse(new IncomingMessage(socket));
    const call = (): void => {
      const request = {
        method: 'GET',
        url: nextPath(),
        headers: { 'x-api-key': nextKey() },
        socket,
      };
      expectThat(limit(request as unknown as IncomingMessage, response) === true);
    };
    return async () => ({ 'µs a request': 1e6 / syncRate(call) });
  };

const loading =
  (clients: number): Contender =>
  async () => {
    const path = rulesFile(apiKeys(clients));
    return async () => {
      const delays = monitorEventLoopDelay({ resolution: 1 });
      delays.enable();
      const start = performance.now();
      await loadRules(path);
      const seconds = (performance.now() - start) / 1000;
      await sleep(5);
      delays.disable();
      return { seconds, 'longest stall, ms': delays.max / 1e6 };
    };
  };

const fromFile = (keys: string[]): Promise<Policy> => loadRules(rulesFile(keys));
const single = (): Policy => createPolicy({ limits, key: apiKey() });

export const rulesRaces: Race[] = [
  {
    id: 'rules-request',
    heats: 3,
    rounds: 15,
    columns: [{ name: 'µs a request', better: 'lower' }],
    ours: { '50,000 clients, 200 routes': perRequest(KEYS, fromFile) },
    peers: { 'one policy, 50,000 keys': perRequest(KEYS, single) },
    baselines: {
      '500,000 clients, 200 routes': perRequest(10 * KEYS, fromFile),
      'one policy, 500,000 keys': perRequest(10 * KEYS, single),
    },
  },
  {
    id: 'rules-load',
    heats: 1,
    rounds: 3,
    columns: [
      { name: 'seconds', better: 'lower' },
      { name: 'longest stall, ms', better: 'lower' },
    ],
    ours: { '50,000 clients': loading(KEYS), '500,000 clients': loading(10 * KEYS) },
    peers: {},
  },
];
