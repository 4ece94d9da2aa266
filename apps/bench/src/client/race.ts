import { once } from 'node:events';
import type { Contender } from './contenders';
import { leastTimeMs, type Target, type Workload } from './servers';

/** Calls still unfinished after this many times the least possible time count as lost. */
const PATIENCE = 8;

/** What became of one workload. */
export interface Result {
  succeeded: number;
  refusals: number;
  ms: number;
  leastMs: number;
}

/** Fires the workload at a fresh server, split among `clients` that know nothing of each other. */
export async function race(
  target: Target,
  contender: Contender,
  clients: number,
  workload: Workload,
): Promise<Result> {
  const api = await target.start();
  const startedAt = Date.now();
  const leastMs = leastTimeMs(target.rule, workload.calls, startedAt);
  const result = { succeeded: 0, refusals: 0, ms: 0, leastMs };
  const send: typeof fetch = async (input, init) => {
    if (result.ms) throw new Error('The race is over');
    const response = await fetch(input, init);
    if (response.status === 429) result.refusals++;
    return response;
  };
  const senders = Array.from({ length: clients }, () => contender.create(send, workload));
  const calls = Array.from({ length: workload.calls }, async (_, index) => {
    const response = await senders[index % clients]?.(`${api.url}/items/${index}`);
    await response?.arrayBuffer();
    if (response?.ok) result.succeeded++;
  });
  const deadline = AbortSignal.timeout(PATIENCE * Math.max(leastMs, workload.per));
  await Promise.race([Promise.allSettled(calls), once(deadline, 'abort')]);
  result.ms = Date.now() - startedAt;
  await api.stop();
  return { ...result };
}
