import { rmSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { freePort, scratchFolder, startListener, startNginx } from '@rl/testkit';
import { expectThat } from '../harness/load';
import type { Contender, Race, Venue } from '../harness/race';
import { wrk } from '../harness/wrk';
import { rateLimits } from './limits';

/** Starts a proxy in front of the upstream, and gives its port and whether it has ever degraded. */
type Proxy = (upstream: string, venue: Venue) => Promise<{ port: number; degraded?(): boolean }>;

const measure =
  (start: Proxy): Contender =>
  async (venue) => {
    const upstream = await startNginx((address) => `server { listen ${address}; return 200 ok; }`);
    const { port, degraded } = await start(upstream.url, venue);
    return async () => {
      const perSecond = await wrk(port);
      expectThat(!degraded?.());
      return { 'requests/s': perSecond };
    };
  };

async function startProgram(file: string, args: string[]): ReturnType<Proxy> {
  const port = await freePort();
  const path = fileURLToPath(new URL(file, import.meta.resolve('@rl/gateway')));
  const listener = await startListener(process.execPath, [path, '--port', `${port}`, ...args], {
    port,
  });
  let log = '';
  listener.process.stdout?.on('data', (text) => {
    log += text;
  });
  return { port, degraded: () => log.includes('Redis is failing') };
}

const gateway: Proxy = async (upstream, { redisUrl }) => {
  const folder = await scratchFolder();
  const rules = join(folder.path, 'rules.json');
  await writeFile(
    rules,
    JSON.stringify({
      key: { header: 'X-API-Key' },
      limits: rateLimits['token bucket']?.map((limit) => ({ ...limit, per: '1m' })),
    }),
  );
  process.on('exit', () => rmSync(folder.path, { recursive: true }));
  return startProgram('cli.js', [
    '--upstream',
    upstream,
    '--rules',
    rules,
    '--host',
    '127.0.0.1',
    '--redis',
    redisUrl,
  ]);
};

const nginx =
  (limit: string): Proxy =>
  (upstream) =>
    startNginx(
      (address) => `
        limit_req_zone $http_x_api_key zone=keys:32m rate=100r/m;
        upstream service { server ${new URL(upstream).host}; keepalive 64; }
        server {
          listen ${address};
          location / {
            ${limit}
            proxy_pass http://service; proxy_http_version 1.1; proxy_set_header Connection "";
          }
        }`,
    );

export const gatewayRace: Race = {
  id: 'gateway',
  needs: 'redis',
  heats: 5,
  rounds: 5,
  columns: [{ name: 'requests/s', better: 'higher' }],
  ours: { 'the gateway, on Redis': measure(gateway) },
  peers: {
    'its proxy, with no limiter': measure((upstream) =>
      startProgram('bare-proxy.js', ['--upstream', upstream]),
    ),
  },
  baselines: {
    'nginx with `limit_req`': measure(nginx('limit_req zone=keys burst=100000 nodelay;')),
    'nginx alone': measure(nginx('')),
  },
};
