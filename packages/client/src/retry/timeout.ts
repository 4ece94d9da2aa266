import { namedError, onAbort, type Signal, startTimer } from '../abort';

/** Runs `send` with a signal that also aborts if no response has come within `ms`. */
export async function withTimeout(
  send: (signal: Signal) => Promise<Response>,
  ms: number,
  signal: Signal,
): Promise<Response> {
  if (ms === Infinity) return send(signal);
  const controller = new AbortController();
  let timeout: Error | undefined;
  const timer = startTimer(() => {
    timeout = namedError('TimeoutError', `No response within ${ms} ms`);
    controller.abort(timeout);
  }, ms);
  const unwatch = onAbort(signal, () => controller.abort(signal?.reason));
  try {
    // `any` lets the caller abort the body later on. Where it is missing, so are streamed bodies.
    return await send(
      (signal && AbortSignal.any?.([signal, controller.signal])) ?? controller.signal,
    );
  } catch (error) {
    throw timeout ?? error;
  } finally {
    clearTimeout(timer);
    unwatch();
  }
}
