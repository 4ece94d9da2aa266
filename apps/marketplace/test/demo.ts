import { fileURLToPath } from 'node:url';
import { freePort, startListener } from '@rl/testkit';

export const built = (command: string) =>
  fileURLToPath(new URL(`../dist/${command}.js`, import.meta.url));

export type Demo = Awaited<ReturnType<typeof startDemo>>;

/** Starts a built command, as `demo` or `demo:cluster` does. */
export async function startDemo(command: 'main' | 'cluster', env: NodeJS.ProcessEnv = {}) {
  const port = await freePort();
  const listener = await startListener(process.execPath, [built(command)], {
    port,
    // The cluster opens its port for a moment, long before nginx does, to see that it is free.
    readyText: 'The marketplace is running',
    env: { REDIS_URL: '', RULES: '', PORT: String(port), ...env },
  });
  const url = `http://127.0.0.1:${port}`;
  const call = async (key: string, path: string, method = 'GET', json?: object) => {
    const response = await fetch(url + path, {
      method,
      headers: { 'X-API-Key': key, 'Content-Type': 'application/json' },
      body: json && JSON.stringify(json),
    });
    return { status: response.status, headers: response.headers, body: await response.json() };
  };
  return { ...listener, port, url, call };
}

/** Makes calls one after another, to each demo in turn. */
export async function callInTurn(demos: Demo[], key: string, count: number) {
  const answers = [];
  for (let index = 0; index < count; index++) {
    answers.push(await demos[index % demos.length].call(key, '/api/products'));
  }
  return answers;
}

/** The statuses of so many successes followed by so many refusals. */
export const statuses = (admitted: number, refused: number) => [
  ...Array(admitted).fill(200),
  ...Array(refused).fill(429),
];
