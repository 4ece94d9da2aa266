/** Something for sale. */
export interface Product {
  id: number;
  name: string;
  /** What it is, such as `Lamp`. */
  kind: string;
  category: string;
  colour: string;
  priceCents: number;
}

/** One page of a search. */
export interface ProductPage {
  items: Product[];
  total: number;
  page: number;
  pages: number;
}

/** What a caller means to buy. */
export interface Cart {
  lines: { product: Product; quantity: number }[];
  totalCents: number;
}

/** A cart that has been paid for. */
export interface Order extends Cart {
  id: number;
  /** How many checkouts were in progress when this one began, itself included. */
  atOnce: number;
}
