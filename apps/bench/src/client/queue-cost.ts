import { setImmediate } from 'node:timers/promises';
import { createFetch } from '@rl/client';
import { bytesInUse } from '../harness/load';

/** Queues `calls` behind an unanswered request, weighs them, then lets them all through. */
export async function queueCost(calls: number): Promise<{ micros: number; bytes: number }> {
  let open = (): void => {};
  const opened = new Promise<void>((resolve) => {
    open = resolve;
  });
  let remaining = 2 * calls;
  const quotaFetch = createFetch({
    fetch: async () => {
      const headers = { RateLimit: `"api";r=${--remaining};t=3600` };
      await opened;
      return new Response(null, { headers });
    },
  });
  const { signal } = new AbortController();

  const heapBefore = bytesInUse();
  let started = performance.now();
  const all = Array.from({ length: calls }, async (_, index) => {
    await quotaFetch(`http://127.0.0.1/items/${index}`, { signal, priority: index % 3 });
  });
  await setImmediate();
  let ms = performance.now() - started;
  const bytes = (bytesInUse() - heapBefore) / calls;

  started = performance.now();
  open();
  await Promise.all(all);
  ms += performance.now() - started;
  return { micros: (ms * 1000) / calls, bytes };
}
