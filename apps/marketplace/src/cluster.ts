import { loadRules } from '@rl/http/rules';
import { freePort } from '@rl/testkit';
import { catalogue } from './api/catalogue';
import { orders } from './api/orders';
import { Payments } from './api/payments';
import { startBalancer, startGateway } from './cluster/programs';
import { RedisSwitch } from './cluster/redis-switch';
import { withTeardown } from './cluster/teardown';
import { checkFree, listen, loopback } from './server/listen';
import { run } from './server/run';
import { readSettings } from './server/settings';
import { site } from './server/site';
import { welcome } from './server/welcome';

// The marketplace as it would be deployed. The services have no limiter of their own.
run(() =>
  withTeardown(async (onStop) => {
    const settings = readSettings();
    const { port, rulesFile } = settings;
    // Found now, each of these is one clear message.
    await Promise.all([checkFree(port), loadRules(rulesFile)]);

    const redis = new RedisSwitch(await freePort());
    await redis.set(true);
    onStop(() => redis.set(false));

    const payments = new Payments();
    const ordersUrl = await listen(0, orders(payments));
    const upstreams = [
      await listen(0, catalogue),
      ...['cart', 'orders', 'checkout'].map((path) => `/api/${path}=${ordersUrl}`),
    ];

    const gateways = await Promise.all(
      [1, 2].map(() => startGateway(rulesFile, redis.url, upstreams)),
    );
    for (const gateway of gateways) onStop(gateway.stop);

    const siteUrl = await listen(0, site({ origin: loopback(port), payments }, 'cluster', redis));
    onStop((await startBalancer(port, gateways, siteUrl)).stop);

    welcome(settings, `behind nginx and two gateways, on ${redis.url}`);
  }),
);
