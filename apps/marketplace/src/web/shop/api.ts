import { type Client, createClient, HTTPError, type Status } from '@rl/client';
import { useEffect, useState } from 'preact/hooks';

/** Every call that the shop makes. The client holds back those that the quota has no room for. */
export const api: Client = createClient({
  headers: { 'X-API-Key': 'storefront' },
  // One quota covers every route, which the client would otherwise spend a 429 to find out.
  bucket: () => 'shop',
});

/** The client's state, kept current. */
export function useStatus(): Status {
  const [status, setStatus] = useState(api.status);
  useEffect(() => {
    const unsubscribe = api.subscribe(setStatus);
    // The passing of time is not a change, so a countdown has to ask.
    const timer = setInterval(() => setStatus(api.status()), 250);
    return () => {
      unsubscribe();
      clearInterval(timer);
    };
  }, []);
  return status;
}

/** What to tell a shopper about a call that failed. */
export function explain(error: Error): string {
  const problem = error instanceof HTTPError ? (error.data as { detail?: string }) : undefined;
  return problem?.detail ?? error.message;
}
