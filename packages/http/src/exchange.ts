import type { Decision } from '@rl/core';

/** What a policy knows of a request on any framework. Adapters read each fact only when asked. */
export interface RequestFacts {
  readonly method: string;
  /** The target as it was sent: a path with its query, or an absolute URL. */
  readonly url: string;
  /** The other end of the connection, where the runtime gives it. */
  readonly peerAddress: string | undefined;
  /** The caller's address under the framework's own proxy setting. */
  readonly clientAddress: string | undefined;
  /** Reads a request header by its lower-case name. */
  header(name: string): string | undefined;
}

/** One request and its response, as an adapter presents them to a policy. */
export interface Exchange extends RequestFacts {
  /** An object that lives as long as the request, and is the same for every policy it meets. */
  readonly carrier: object;
  /** Whether the caller has disconnected. */
  readonly gone: boolean;
  /** Makes a signal that aborts when the caller disconnects. */
  signal(): AbortSignal;
  getResponseHeader(name: string): string | undefined;
  setResponseHeader(name: string, value: string): void;
  /** Puts the decision where the handler can read it. */
  publish(decision: Decision): void;
  /**
   * Calls back once, when the work on this request is over, with the status if the response was
   * completed. Where the end of a handler cannot be seen, it counts as over `abandonAfterMs` after
   * its caller disconnects.
   */
  onFinish(listener: (status: number | undefined) => void, abandonAfterMs: number): void;
}

/** The response to send in place of the handler's. */
export interface Refusal {
  status: number;
  /** Sent beside the quota headers and `Retry-After`. */
  headers: Record<string, string>;
  /** Text is sent as it is, and anything else as JSON. */
  body: string | object;
}
