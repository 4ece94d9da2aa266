import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { request } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { manualClock, memoryStore, slidingWindow } from '@rl/core';
import { onTestFinished, vi } from 'vitest';

export const START = 1_700_000_000_000;

export const perMinute = (limit) => slidingWindow({ limit, per: '1m' });

export function timed() {
  const clock = manualClock(START);
  return { clock, store: memoryStore({ clock }) };
}

export const eventually = (check) => vi.waitFor(check, { timeout: 10_000, interval: 5 });

export function deferred() {
  const result = {};
  result.promise = new Promise((resolve) => Object.assign(result, { resolve }));
  return result;
}

/** Silences one console method for this test, and returns its spy. */
export function muted(method) {
  const spy = vi.spyOn(console, method).mockImplementation(() => {});
  onTestFinished(() => spy.mockRestore());
  return spy;
}

/** Sends a request, with its path untouched, on a connection of its own. */
export function call(port, path = '/', headers = {}, method = 'GET') {
  const outgoing = request({ host: '127.0.0.1', port, path, method, headers, agent: false });
  const started = new Promise((resolve) =>
    outgoing
      .on('response', resolve)
      .on('error', () => {})
      .end(),
  );
  const answer = started.then(async (response) => ({
    status: response.statusCode,
    headers: response.headers,
    body: await text(response).catch(() => undefined),
  }));
  return Object.assign(answer, { started, disconnect: () => outgoing.destroy() });
}

/** The statuses of `count` calls made one after another. */
export async function statuses(count, send) {
  const all = [];
  for (let index = 0; index < count; index++) all.push((await send(index)).status);
  return all;
}

/** Puts a request to a policy without a server. `finish` ends its response. */
export async function ask(policy, path = '/', options = {}) {
  const { method = 'GET', key, address = '203.0.113.1', headers: given = {} } = options;
  const sent = { 'x-api-key': key, ...given };
  const headers = {};
  const finishers = [];
  const exchange = {
    carrier: {},
    method,
    url: path,
    peerAddress: address ?? undefined,
    clientAddress: address ?? undefined,
    gone: false,
    header: (name) => sent[name],
    signal: () => new AbortController().signal,
    getResponseHeader: (name) => headers[name.toLowerCase()],
    setResponseHeader: (name, value) => Object.assign(headers, { [name.toLowerCase()]: value }),
    publish: () => {},
    onFinish: (listener) => finishers.push(listener),
  };
  const refusal = await policy.check({ headers: sent }, exchange);
  return {
    status: refusal?.status ?? 200,
    body: refusal?.body,
    headers,
    remaining: Number(headers['x-ratelimit-remaining']),
    finish: (status = 200) => finishers.map((listener) => listener(status)),
  };
}

/** A folder that is removed when the test ends. */
export async function scratch() {
  const folder = await mkdtemp(join(tmpdir(), 'rl-http-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

export async function rulesFile(content, name = 'rules.yaml') {
  const file = join(await scratch(), name);
  await writeFile(file, content);
  return file;
}
