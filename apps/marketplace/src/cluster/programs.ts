import { fileURLToPath } from 'node:url';
import { freePort, type NginxServer, startListener, startNginx } from '@rl/testkit';

// Relative to dist/, where this code runs. As a dependency, it would slow the plain demo's build.
const GATEWAY = fileURLToPath(new URL('../../gateway/dist/cli.js', import.meta.url));

/** A gateway in a process of its own. */
export interface Gateway {
  port: number;
  stop(): Promise<void>;
}

/** Starts `rl-gateway`. Each upstream is `URL` or `/prefix=URL`. */
export async function startGateway(
  rules: string,
  redis: string,
  upstreams: string[],
): Promise<Gateway> {
  const port = await freePort();
  const flags = {
    rules,
    redis,
    port,
    host: '127.0.0.1',
    upstream: upstreams.join(','),
    'trust-proxy': 1,
    // One laptop runs all of this and a browser, so Redis may wait longer than usual for a core.
    'redis-deadline': '200ms',
    'drain-timeout': '1s',
    'log-level': 'warn',
  };
  const args = Object.entries(flags).map(([name, value]) => `--${name}=${value}`);
  const gateway = await startListener(process.execPath, [GATEWAY, ...args], { port });
  // It tells of a broken rules file, and of Redis failing.
  gateway.process.stdout?.pipe(process.stdout, { end: false });
  return { port, stop: gateway.stop };
}

/** Starts nginx, which deals API calls to the gateways in turn and sends the rest to the site. */
export function startBalancer(
  port: number,
  gateways: Gateway[],
  site: string,
): Promise<NginxServer> {
  const config = (address: string): string => `
    upstream gateways {
      ${gateways.map((gateway) => `server 127.0.0.1:${gateway.port};`).join(' ')}
      keepalive 256;
    }
    server {
      listen ${address};
      proxy_http_version 1.1;
      proxy_buffering off;
      proxy_set_header Connection "";
      proxy_set_header Host $http_host;
      proxy_set_header X-Forwarded-For $remote_addr;
      location /api/ { proxy_pass http://gateways; }
      location / { proxy_pass ${site}; }
    }`;
  return startNginx(config, { port });
}
