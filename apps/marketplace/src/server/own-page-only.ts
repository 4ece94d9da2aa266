import type { RequestHandler } from 'express';
import { fail } from '../api/problems';

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/;

/**
 * Keeps other sites in the visitor's browser away from the controls. A browser states where a
 * POST came from in `Origin`. A site that rebinds its own name to this machine has a matching
 * `Origin`, but gives itself away in `Host`.
 */
export const ownPageOnly: RequestHandler = (
  { headers: { host = '', origin } },
  _response,
  next,
) => {
  if (LOOPBACK_HOST.test(host) && origin === `http://${host}`) next();
  else fail(403, "Only the demo's own page, at 127.0.0.1 or localhost, can use this control.");
};
