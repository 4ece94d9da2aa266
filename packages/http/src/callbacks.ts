/** A value, or a promise of it. The memory path stays synchronous unless a callback is not. */
export type MaybePromise<T> = T | Promise<T>;

/** Whether a value is a promise, from any library or realm. */
export function isPromise<T>(value: MaybePromise<T>): value is Promise<T> {
  return typeof value === 'object' && typeof (value as Promise<T> | null)?.then === 'function';
}

/** Passes a value on: at once if it is here, else when it arrives. */
export function andThen<T, U>(
  value: MaybePromise<T>,
  next: (value: T) => MaybePromise<U>,
): MaybePromise<U> {
  return isPromise(value) ? value.then(next) : next(value);
}

/** Frameworks read `next(undefined)` as success, so whatever was thrown must become an error. */
export function toError(thrown: unknown): Error {
  return typeof thrown === 'object' && thrown !== null
    ? (thrown as Error)
    : new Error(`A rate-limit callback threw ${String(thrown)}`);
}

/** Wraps a user's callback so that it either answers within `timeoutMs` or fails with an error. */
export function guarded<Args extends unknown[], T>(
  name: string,
  callback: (...args: Args) => MaybePromise<T>,
  timeoutMs: number,
): (...args: Args) => MaybePromise<T> {
  const withDeadline = (answer: Promise<T>): Promise<T> =>
    new Promise((resolve, reject) => {
      const timer = setTimeout(() => {
        const error = new Error(`The ${name} callback gave no answer within ${timeoutMs} ms`);
        reject(Object.assign(error, { status: 503, statusCode: 503 }));
      }, timeoutMs);
      Promise.resolve(answer)
        .then(resolve, (thrown) => reject(toError(thrown)))
        .finally(() => clearTimeout(timer));
    });
  return (...args) => {
    try {
      const answer = callback(...args);
      return isPromise(answer) ? withDeadline(answer) : answer;
    } catch (thrown) {
      throw toError(thrown);
    }
  };
}

/** Reports a fault that no caller is waiting to hear of. */
export function report(error: unknown): void {
  console.error('[@rl/http]', error);
}

/** Runs a user's callback whose failure, sync or async, must reach neither request nor process. */
export function detached(run: () => unknown): void {
  try {
    const result = run();
    if (isPromise(result)) result.then(undefined, report);
  } catch (error) {
    report(error);
  }
}
