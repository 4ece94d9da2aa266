import { createClient } from '@rl/client';
import { Presets, SingleBar } from 'cli-progress';
import type { Product, ProductPage } from './api/types';
import { loopback } from './server/listen';
import { run } from './server/run';
import { readSettings } from './server/settings';

// A partner's sync: ask for every product at once, and leave the pacing to the client.
run(async () => {
  const baseUrl = loopback(readSettings().port);
  let refusals = 0;
  const api = createClient({
    baseUrl,
    headers: { 'X-API-Key': 'demo-partner' },
    // Only here to count: a 429 that the client retries is otherwise never seen.
    fetch: async (input, init) => {
      const response = await fetch(input, init);
      if (response.status === 429) refusals++;
      return response;
    },
  });

  const { total } = await api<ProductPage>('/api/products')
    .json()
    .catch((error) => {
      throw new Error(`${error.message}\nIs the demo running? Start it with: npx -y pnpm@10 demo`);
    });

  const bar = new SingleBar({ noTTYOutput: true, stream: process.stdout }, Presets.shades_classic);
  bar.start(total, 0);
  const products = await Promise.all(
    Array.from({ length: total }, async (_, index) => {
      const product = await api<Product>(`/api/products/${index + 1}`).json();
      bar.increment();
      return product;
    }),
  ).finally(() => bar.stop());

  console.log(`Synced ${products.length} products. Responses with status 429: ${refusals}.`);
});
