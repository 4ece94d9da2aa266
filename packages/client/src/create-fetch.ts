import { asRequest, describeCall } from './call';
import { createGates } from './gate/gates';
import { amount, check, duration } from './options';
import { isReplayable, snapshot } from './retry/body';
import { deliver } from './retry/deliver';
import { withTimeout } from './retry/timeout';
import type { FetchOptions, QuotaFetch, QuotaRequestInit } from './types';

const OPTIONS = ['retries', 'maxWait', 'timeout', 'fetch', 'bucket', 'limiter'];

/**
 * Makes a drop-in `fetch` that learns an API's quota from its responses, keeps within it, and
 * retries what is safe to retry. Make one and share it: it can only pace the calls that it sees.
 */
export function createFetch(options: FetchOptions = {}): QuotaFetch {
  checkOptions(options);
  const maxWaitMs = duration('maxWait', options.maxWait ?? '2m');
  const gates = createGates(maxWaitMs, options.limiter);
  const globalFetch = globalThis.fetch;
  let calls = 0;

  async function quotaFetch(input: RequestInfo | URL, given?: QuotaRequestInit): Promise<Response> {
    // A Request may stand for the options, but its fields are getters, which a spread would lose.
    if (given && asRequest(given)) return quotaFetch(new Request(input, given as Request));
    const {
      retries = options.retries,
      timeout = options.timeout ?? Infinity,
      // The global is read late, for mocks, unless this function has been installed as it.
      fetch: transport = options.fetch ?? (fetch === quotaFetch ? globalFetch : fetch),
      cost: _cost,
      priority,
      ...rest
    } = given ?? {};
    const call = describeCall(input, given ?? {}, calls++, options.bucket);
    const timeoutMs = duration('timeout', timeout);
    const request = asRequest(input);
    const init: RequestInit = {
      // `fetch` resets a Request's referrer when it is given any options.
      ...(request && { referrer: request.referrer, referrerPolicy: request.referrerPolicy }),
      ...(typeof priority === 'string' && { priority }),
      ...rest,
      // The call may wait, and the caller is free to change its URL, headers and body meanwhile.
      ...(rest.headers && { headers: Object.fromEntries(new Headers(rest.headers)) }),
      ...(rest.body && { body: snapshot(rest.body) }),
    };
    amount('retries', retries ?? 0);
    const replayable = retries !== 0 && isReplayable(request, init);
    // Sending a Request uses up its body, so each attempt takes a copy.
    const target = (): RequestInfo =>
      replayable && request && !init.body ? request.clone() : (request ?? call.url);

    return deliver(call, gates, {
      maxWaitMs,
      retries: replayable ? retries : 0,
      send: () =>
        withTimeout((signal) => transport(target(), { ...init, signal }), timeoutMs, call.signal),
      isTransient: (error) =>
        !/^(Abort|Timeout)Error$/.test((error as Error)?.name) && isValid(call.url, init),
    });
  }

  return Object.assign(quotaFetch, { status: gates.status, subscribe: gates.subscribe });
}

function checkOptions(options: FetchOptions): void {
  for (const name in options) check(OPTIONS.includes(name), 'option', name, OPTIONS.join(', '));
  const { retries, timeout, fetch, bucket, limiter } = options;
  amount('retries', retries ?? 0);
  duration('timeout', timeout ?? 0);
  const callbacks = { fetch, bucket, 'limiter.wait': limiter && (limiter.wait ?? null) };
  for (const [name, value] of Object.entries(callbacks)) {
    check(value === undefined || typeof value === 'function', name, value, 'a function');
  }
}

/** `fetch` throws a TypeError for a bad request and a bad network alike, in words that vary. */
function isValid(url: string, init: RequestInit): boolean {
  try {
    return !!new Request(url, { method: 'POST', ...init, signal: null });
  } catch {
    return false;
  }
}
