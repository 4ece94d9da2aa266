import { Router } from 'express';
import { z } from 'zod';
import { fail, parse } from './problems';
import { CATEGORIES, PRODUCTS } from './products';
import type { Product, ProductPage } from './types';

const search = z.object({
  q: z.string().max(200).default(''),
  category: z.string().optional(),
  page: z.coerce.number().int().min(1).default(1),
  perPage: z.coerce.number().int().min(1).max(100).default(8),
});

const deals = PRODUCTS.toSorted((a, b) => a.priceCents - b.priceCents).slice(0, 8);

/** The product with this id. If there is none, the request ends with a 404. */
export function productById(id: string | number): Product {
  return PRODUCTS[Number(id) - 1] ?? fail(404, `There is no product ${id}.`);
}

function findProducts({ q, category, page, perPage }: z.infer<typeof search>): ProductPage {
  const words = q.toLowerCase().split(/\s+/);
  const found = PRODUCTS.filter((product) => {
    if (category && category.toLowerCase() !== product.category.toLowerCase()) return false;
    const text = `${product.name} ${product.colour} ${product.category}`.toLowerCase();
    return words.every((word) => text.includes(word));
  });
  return {
    items: found.slice((page - 1) * perPage, page * perPage),
    total: found.length,
    page,
    pages: Math.ceil(found.length / perPage),
  };
}

/** The catalogue service. */
export const catalogue: Router = Router()
  .get('/api/categories', (_request, response) => response.json(CATEGORIES))
  .get('/api/deals', (_request, response) => response.json(deals))
  .get('/api/products', ({ query }, response) => response.json(findProducts(parse(search, query))))
  .get('/api/products/:id', ({ params }, response) => response.json(productById(params.id)));
