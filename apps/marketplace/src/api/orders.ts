import { json, type Request, Router } from 'express';
import { LRUCache } from 'lru-cache';
import { z } from 'zod';
import { productById } from './catalogue';
import type { Payments } from './payments';
import { fail, parse } from './problems';
import type { Cart, Order } from './types';

const MAX_QUANTITY = 99;
const ORDERS_KEPT = 10;

const addition = z.strictObject({
  productId: z.int(),
  quantity: z.int().min(1).max(MAX_QUANTITY).default(1),
});
const purchase = z.object({ productId: z.coerce.number().int().optional() });

interface Account {
  /** Quantities by product id. */
  cart: Map<number, number>;
  orders: Order[];
}

const callerOf = (request: Request): string => request.get('X-API-Key') || 'anonymous';

function priced(quantities: Map<number, number>): Cart {
  const lines = [...quantities].map(([id, quantity]) => ({ product: productById(id), quantity }));
  const totalCents = lines.reduce((sum, line) => sum + line.product.priceCents * line.quantity, 0);
  return { lines, totalCents };
}

/** The orders service: a cart for each API key, and the checkout. */
export function orders(payments: Payments): Router {
  const accounts = new LRUCache<string, Account>({
    max: 1000,
    memoMethod: () => ({ cart: new Map(), orders: [] }),
  });
  const accountOf = (request: Request): Account => accounts.memo(callerOf(request));
  let lastOrderId = 1000;

  return Router()
    .use(json())
    .get('/api/cart', (request, response) => response.json(priced(accountOf(request).cart)))
    .post('/api/cart', (request, response) => {
      const { productId, quantity } = parse(addition, request.body);
      const { cart } = accountOf(request);
      const total = (cart.get(productById(productId).id) ?? 0) + quantity;
      if (total > MAX_QUANTITY) fail(409, `A cart holds at most ${MAX_QUANTITY} of one product.`);
      response.json(priced(cart.set(productId, total)));
    })
    .delete('/api/cart/:id', (request, response) => {
      const { cart } = accountOf(request);
      cart.delete(productById(request.params.id).id);
      response.json(priced(cart));
    })
    .get('/api/orders', (request, response) => response.json(accountOf(request).orders))
    .post('/api/checkout', async (request, response) => {
      const { productId } = parse(purchase, { ...request.query, ...request.body });
      const account = accountOf(request);
      const buysCart = productId === undefined;
      const bought = priced(buysCart ? account.cart : new Map([[productId, 1]]));
      if (bought.lines.length === 0) {
        fail(409, 'The cart is empty. Add to it, or buy one product with ?productId=1.');
      }
      // Emptied before the payment, so that a second checkout meanwhile cannot buy it again.
      if (buysCart) account.cart.clear();
      const atOnce = await payments.pay(callerOf(request));
      const order: Order = { id: ++lastOrderId, ...bought, atOnce };
      account.orders = [order, ...account.orders].slice(0, ORDERS_KEPT);
      response.status(201).json(order);
    });
}
