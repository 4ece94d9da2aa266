import { CATEGORIES } from './products';

/** The 20 calls that the mobile app makes at once when it opens. */
export const FIRST_SCREEN: string[] = [
  '/api/categories',
  '/api/deals',
  '/api/cart',
  '/api/orders',
  ...CATEGORIES.map((category) => `/api/products?category=${category}`),
  ...Array.from({ length: 10 }, (_, index) => `/api/products/${index + 1}`),
];
