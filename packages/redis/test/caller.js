import { createLimiter } from '@rl/core';
import { Redis } from 'ioredis';
import { redisStore } from '../dist/index.js';

const { url, limits, calls } = JSON.parse(process.argv[2]);

process.on('disconnect', () => process.exit());
process.on('message', async () => {
  // The client is made here, so that the burst also meets a socket that is not ready.
  const limiter = createLimiter({ name: 'api', limits, store: redisStore(new Redis(url)) });
  const decisions = await Promise.all(Array.from({ length: calls }, () => limiter.take('key')));
  const count = (field) => decisions.filter((decision) => decision[field]).length;
  process.send({ allowed: count('allowed'), degraded: count('degraded') });
});
process.send('started');
