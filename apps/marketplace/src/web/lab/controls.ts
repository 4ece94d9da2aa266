import type { DemoState, Frame } from '../../lab/types';

/** Plain `fetch`, since the demo's controls are not part of the limited API. */
async function request(path: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(`/demo/${path}`, init);
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

/** How the demo is running now. */
export async function fetchState(): Promise<DemoState> {
  return (await request('state')).json();
}

/** Stops or starts the cluster's Redis. */
export async function switchRedis(running: boolean): Promise<DemoState> {
  const response = await request('redis', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify({ running }),
  });
  return response.json();
}

/**
 * Has the server play a scenario, and yields its frames as they come. The page cannot make those
 * calls itself, since a browser opens only six connections to a host.
 */
export async function* playScenario(id: string, signal: AbortSignal): AsyncGenerator<Frame> {
  const { body } = await request(`lab/${id}`, { method: 'POST', signal });
  const reader = (body as NonNullable<typeof body>)
    .pipeThrough(new TextDecoderStream())
    .getReader();
  let unfinished = '';
  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    const lines = (unfinished + chunk.value).split('\n');
    unfinished = lines.pop() ?? '';
    for (const line of lines) yield JSON.parse(line);
  }
}
