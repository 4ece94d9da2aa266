import { STATUS_CODES } from 'node:http';
import type { ErrorRequestHandler, RequestHandler } from 'express';
import type { z } from 'zod';

/** Ends a request with this status and explanation. */
export function fail(status: number, detail: string): never {
  throw Object.assign(new Error(detail), { status });
}

/** Checks a caller's input, and ends the request with a 400 if it is wrong. */
export function parse<T>(schema: z.ZodType<T>, input: unknown): T {
  const result = schema.safeParse(input ?? {});
  if (result.success) return result.data;
  const faults = result.error.issues.map(({ path, message }) => [...path, message].join(': '));
  return fail(400, faults.join('. '));
}

const notFound: RequestHandler = ({ method, path }) => fail(404, `There is no ${method} ${path}.`);

const sendProblem: ErrorRequestHandler = (error, _request, response, next) => {
  const { status, message } = error;
  if (!(status < 500)) return next(error);
  response.status(status).type('application/problem+json');
  response.json({ type: 'about:blank', title: STATUS_CODES[status], status, detail: message });
};

/** Answers a caller's mistakes in the format of the limiter's 429. Mount it last. */
export const problems: [RequestHandler, ErrorRequestHandler] = [notFound, sendProblem];
