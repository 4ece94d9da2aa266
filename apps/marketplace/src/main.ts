import { rateLimit } from '@rl/http/express';
import { loadRules } from '@rl/http/rules';
import { Router } from 'express';
import { catalogue } from './api/catalogue';
import { orders } from './api/orders';
import { Payments } from './api/payments';
import { listen, loopback } from './server/listen';
import { run } from './server/run';
import { readSettings } from './server/settings';
import { site } from './server/site';
import { openStore } from './server/store';
import { welcome } from './server/welcome';

// The marketplace in one process, with the limiter as middleware.
run(async () => {
  const settings = readSettings();
  const { port, rulesFile, redisUrl } = settings;
  const rules = await loadRules(rulesFile, {
    store: await openStore(redisUrl),
    watch: true,
    onReload: () => console.log('The new rules are in force.'),
  });
  const payments = new Payments();

  await listen(
    port,
    Router().use('/api', rateLimit(rules)),
    catalogue,
    orders(payments),
    site({ origin: loopback(port), payments }, redisUrl ? 'redis' : 'memory'),
  );
  welcome(settings, redisUrl ? 'on Redis' : 'on the memory store');
});
