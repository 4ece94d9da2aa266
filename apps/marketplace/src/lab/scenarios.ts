import { setTimeout as sleep } from 'node:timers/promises';
import { FIRST_SCREEN } from '../api/first-screen';
import type { Order } from '../api/types';
import type { RedisSwitch } from '../cluster/redis-switch';
import type { Caller, Identity, Send } from './caller';
import type { ScenarioInfo } from './types';

/** A fixed amount of traffic that makes one point. Its keys are listed in rules.yaml. */
export interface Scenario extends ScenarioInfo {
  /** How long its keys need, after a run, to have their whole quota again. */
  refillMs: number;
  /** Makes the calls, and resolves with what happened. */
  play(join: (identity: Identity) => Caller, signal: AbortSignal): Promise<string>;
}

const getAll = (send: Send, paths: string[]): Promise<unknown> =>
  Promise.all(paths.map((path) => send(path)));

function score(caller: Caller): string {
  const { admitted, wanted } = caller.tally();
  return `${admitted} of ${wanted}`;
}

const openingBurst: Scenario = {
  id: 'burst',
  title: 'Mobile app opens',
  description: 'The first screen makes 20 calls at once, on plans of 10 a second.',
  seconds: 2,
  refillMs: 2000,
  async play(join) {
    const burst = join({ name: 'Burst plan', note: 'Token bucket of 20', key: 'lab-app-burst' });
    const plain = join({ name: 'Plain fetch', note: 'No burst allowed', key: 'lab-app-fetch' });
    const paced = join({ name: '@rl/client', note: 'No burst allowed', key: 'lab-app-client' });
    const ways = [burst.withFetch(), plain.withFetch(), paced.withClient()];
    await Promise.all(ways.map((send) => getAll(send, FIRST_SCREEN)));
    return `The token bucket let ${score(burst)} calls through at once. Without a burst, plain fetch loaded ${score(plain)}, and @rl/client waited to load ${score(paced)}.`;
  },
};

const bulkSync: Scenario = {
  id: 'sync',
  title: 'Partner bulk sync',
  description: 'The same job twice: fetch 200 products, on a plan of 40 a second.',
  seconds: 5,
  refillMs: 1000,
  async play(join) {
    const paths = Array.from({ length: 200 }, (_, index) => `/api/products/${index + 1}`);
    const plain = join({ name: 'Plain fetch', note: 'Sends it all', key: 'lab-sync-fetch' });
    const paced = join({ name: '@rl/client', note: 'Learns the quota', key: 'lab-sync-client' });
    await Promise.all([getAll(paced.withClient(), paths), getAll(plain.withFetch(), paths)]);
    return `Plain fetch got ${score(plain)} products. @rl/client got ${score(paced)}, with ${paced.tally().refused} refused.`;
  },
};

const ABUSER = { name: 'Abuser', note: '160 calls a second', key: 'lab-abuser' };
const SHOPPER = { name: 'Shopper', note: '8 calls a second', key: 'lab-shopper' };

const abuse: Scenario = {
  id: 'abuse',
  title: 'An abuser',
  description: 'Three keys may each make 40 calls a second. One of them makes 160.',
  seconds: 6,
  refillMs: 1000,
  async play(join) {
    const abuser = join(ABUSER);
    const shopper = join(SHOPPER);
    const partner = join({ name: 'Partner', note: '16 calls a second', key: 'lab-partner' });
    await Promise.all([abuser.browse(160, 5), shopper.browse(8, 5), partner.browse(16, 5)]);
    return `The abuser got ${score(abuser)} calls through. Beside it, the shopper got ${score(shopper)} and the partner ${score(partner)}.`;
  },
};

const checkoutRush: Scenario = {
  id: 'rush',
  title: 'Checkout rush',
  description: '200 shoppers pay at once. Checkout holds 50, with a short queue.',
  seconds: 5,
  refillMs: 1000,
  async play(join) {
    const plain = join({ name: 'Plain fetch', note: '100 shoppers', key: 'lab-rush-fetch' });
    const paced = join({ name: '@rl/client', note: '100 shoppers', key: 'lab-rush-client' });
    // Each shopper is a device of their own, and so has a client of their own.
    const shoppers = Array.from({ length: 100 }, () => [plain.withFetch(), paced.withClient()]);
    const orders = await Promise.all(
      shoppers.flat().map(async (send, index) => {
        // Within a fifth of a second, so that neither kind has a head start.
        await sleep(index);
        return send<Order>('/api/checkout?productId=1', 'POST');
      }),
    );
    const peak = Math.max(...orders.map((order) => order?.atOnce ?? 0));
    return `Checkout held at most ${peak} at once. With plain fetch, ${score(plain)} shoppers paid. With @rl/client, which returns when it is told to, ${score(paced)} did.`;
  },
};

function outage(redis: RedisSwitch): Scenario {
  return {
    id: 'outage',
    title: 'Redis goes down',
    description: 'Redis is off for 3 s, shaded grey. Each gateway then counts alone.',
    seconds: 10,
    refillMs: 1000,
    async play(join, signal) {
      const abuser = join(ABUSER);
      const shopper = join(SHOPPER);
      const interrupt = async (): Promise<void> => {
        await redis.set(true);
        try {
          await sleep(2000, undefined, { signal });
          await redis.set(false);
          await sleep(3000, undefined, { signal });
        } finally {
          await redis.set(true);
        }
      };
      await Promise.all([abuser.browse(160, 9), shopper.browse(8, 9), interrupt()]);
      return `Through the outage the shopper got ${score(shopper)} calls through, and the abuser was held to ${score(abuser)}.`;
    },
  };
}

/** The scenarios on offer. The outage needs a Redis that the demo itself started. */
export function scenarios(redis: RedisSwitch | undefined): Scenario[] {
  return [openingBurst, bulkSync, abuse, checkoutRush, ...(redis ? [outage(redis)] : [])];
}
