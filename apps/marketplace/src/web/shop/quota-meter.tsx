import type { JSX } from 'preact';
import { useStatus } from './api';

const seconds = (ms: number): string => `${Math.ceil(ms / 1000)} s`;

/** The shop's quota, as its client knows it, and a countdown while calls are waiting for it. */
export function QuotaMeter(): JSX.Element {
  const { quota, queued, waitMs } = useStatus();
  const { limit, remaining = 0, resetAfterMs } = quota ?? {};
  // The client's figure rises only with a response, but a window that has ended is whole again.
  const left = limit !== undefined && resetAfterMs === 0 && !queued ? limit : remaining;

  return (
    <>
      <div class="quota" data-low={limit !== undefined && left <= limit / 4}>
        <span>
          <b>{limit === undefined ? '…' : `${left} of ${limit}`}</b> calls left
        </span>
        <span>{resetAfterMs ? `resets in ${seconds(resetAfterMs)}` : ''}</span>
        <progress aria-label="Calls left in the shop's quota" max={limit || 1} value={left} />
      </div>
      <div role="status" class="toast-place">
        {queued > 0 && waitMs > 0 && (
          <div class="toast">
            <b role="timer">{seconds(waitMs)}</b>
            <span>
              The quota is spent. {queued === 1 ? 'One call is' : `${queued} calls are`} waiting,
              and will go when it returns.
            </span>
          </div>
        )}
      </div>
    </>
  );
}
