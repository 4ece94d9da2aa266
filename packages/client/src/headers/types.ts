/** One quota, as a response describes it. A figure that the server did not give is absent. */
export interface Quota {
  name?: string;
  limit?: number;
  /** The most that can be used at once, where the server gives that apart from the limit. */
  burst?: number;
  remaining?: number;
  /** Time from the response until the quota resets. */
  resetAfterMs?: number;
  windowMs?: number;
  /** What is counted, such as `tokens` or `content-bytes`. Absent for requests. */
  unit?: string;
}

/** Everything that a response's headers say about rate limits. */
export interface RateLimitInfo {
  quotas: Quota[];
  /** How long the server asked the caller to stay away. */
  retryAfterMs?: number;
}
