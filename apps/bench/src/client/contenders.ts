import { createFetch } from '@rl/client';
import Bottleneck from 'bottleneck';
import ky from 'ky';
import type { Workload } from './servers';

/** A way to call an API. */
export interface Contender {
  name: string;
  /** Makes one client, which sends every request through `send`. */
  create(send: typeof fetch, workload: Workload): (url: string) => Promise<Response>;
}

/** Our client with no options, and the peers with theirs. */
export const contenders: Contender[] = [
  { name: '@rl/client', create: (fetch) => createFetch({ fetch }) },
  { name: 'ky', create: (fetch) => ky.create({ fetch }) },
  { name: 'ky, 10 retries', create: (fetch) => ky.create({ fetch, retry: 10 }) },
  {
    name: 'bottleneck, told the limit',
    create(fetch, { limit, per }) {
      const limiter = new Bottleneck({ minTime: per / limit });
      const client = ky.create({ fetch, retry: 10 });
      return (url) => limiter.schedule(() => client(url));
    },
  },
];
