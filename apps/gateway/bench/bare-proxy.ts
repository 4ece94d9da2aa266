// The gateway's proxy with no limiter, as the baseline for benchmarks. It is not published.
//   node dist/bare-proxy.js --upstream http://127.0.0.1:4000 --port 8080
import { parseArgs } from 'node:util';
import { listen } from '../src/listen';
import { settingsOf } from '../src/options';
import { ProxyServer } from '../src/proxy/proxy-server';

const { upstream = '', port } = parseArgs({
  options: { upstream: { type: 'string' }, port: { type: 'string' } },
}).values;
const settings = settingsOf({ rules: {}, upstream, port: Number(port), host: '127.0.0.1' });
const admit = (_request: unknown, _response: unknown, next: () => void): void => next();
const gate = { request: admit, preflight: admit, upgrade: admit };
const proxy = new ProxyServer(settings, gate, (_upstream, error) => console.error(error.message));
console.log(await listen(proxy.server, settings.listen, 'requests'));
