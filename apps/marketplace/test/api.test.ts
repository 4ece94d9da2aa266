import { afterAll, beforeAll, expect, test } from 'vitest';
import { type Demo, startDemo } from './demo';

let demo: Demo;
beforeAll(async () => {
  demo = await startDemo('main');
});
afterAll(() => demo.stop());

const call = (path: string, method?: string, json?: object) =>
  demo.call('demo-partner', path, method, json);

test('a search matches every word in any case, within a category, by page', async () => {
  expect((await call('/api/products?q=LAMP+ocean')).body.total).toBe(5);
  expect((await call('/api/products?q=lamp&category=audio')).body.items).toEqual([]);
  const { body } = await call('/api/products?category=audio&perPage=100&page=2');
  expect(body).toMatchObject({ total: 120, page: 2, pages: 2, items: { length: 20 } });
});

test("a cart is its key's own, and is bought once", async () => {
  await call('/api/cart', 'POST', { productId: 1, quantity: 2 });
  await call('/api/cart', 'POST', { productId: 2 });
  expect((await call('/api/cart/2', 'DELETE')).body.totalCents).toBe(9600);
  expect((await demo.call('demo-standard', '/api/cart')).body.lines).toEqual([]);

  const both = await Promise.all([call('/api/checkout', 'POST'), call('/api/checkout', 'POST')]);
  expect(both.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await call('/api/orders')).body).toMatchObject([{ totalCents: 9600 }]);
});

test.each([
  ['GET', '/api/products?page=0', undefined, 400, 'page'],
  ['GET', '/api/products/9999', undefined, 404, 'no product 9999'],
  ['GET', '/api/nothing', undefined, 404, 'no GET /api/nothing'],
  ['POST', '/api/cart', { productId: 1, quantty: 2 }, 400, 'quantty'],
])('%s %s names the mistake', async (method, path, json, status, detail) => {
  expect(await call(path, method, json)).toMatchObject({
    status,
    body: { detail: expect.stringContaining(detail) },
  });
});
