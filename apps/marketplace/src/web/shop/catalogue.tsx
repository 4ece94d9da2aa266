import { Plus } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Cart, Product, ProductPage } from '../../api/types';
import { Chips } from '../chips';
import { api } from './api';
import { Picture } from './picture';
import { price } from './price';

const ALL = 'All';

interface CatalogueProps {
  cart: Cart;
  onAdd(product: Product): void;
  onError(error: Error): void;
}

/** The products, with search, categories and pages. */
export function Catalogue({ cart, onAdd, onError }: CatalogueProps): JSX.Element {
  const [categories, setCategories] = useState<string[]>([]);
  const [query, setQuery] = useState({ q: '', category: ALL, page: 1 });
  const [shown, setShown] = useState<{ query: object; found: ProductPage }>();

  useEffect(
    () => void api<string[]>('/api/categories').json().then(setCategories, onError),
    [onError],
  );

  useEffect(() => {
    // A search that is overtaken while it waits for quota leaves the queue, and costs nothing.
    const controller = new AbortController();
    const { signal } = controller;
    const searchParams = { ...query, category: query.category === ALL ? '' : query.category };
    api<ProductPage>('/api/products', { searchParams, signal })
      .json()
      .then((found) => setShown({ query, found }))
      .catch((error) => signal.aborted || onError(error));
    return () => controller.abort();
  }, [query, onError]);

  const found = shown?.found;
  const inCart = new Map(cart.lines.map((line) => [line.product.id, line.quantity]));
  const turn = (label: string, page: number): JSX.Element => {
    const exists = page >= 1 && page <= (found?.pages ?? 0);
    return (
      <button
        type="button"
        aria-disabled={!exists}
        onClick={() => exists && setQuery({ ...query, page })}
      >
        {label}
      </button>
    );
  };

  return (
    <div class="catalogue">
      <div class="filters">
        <Chips
          label="Category"
          choices={[ALL, ...categories]}
          chosen={query.category}
          onChoose={(category) => setQuery({ ...query, category, page: 1 })}
        />
        <input
          type="search"
          aria-label="Search products"
          placeholder="Search"
          maxLength={200}
          onInput={(event) => setQuery({ ...query, q: event.currentTarget.value, page: 1 })}
        />
      </div>
      <ul class="products" aria-label="Products" aria-busy={shown?.query !== query}>
        {found?.items.map((product) => (
          <li key={product.id} class="card">
            <Picture product={product} />
            <h3>{product.name}</h3>
            <p>
              <b>{price(product.priceCents)}</b> {product.colour}
            </p>
            <button
              type="button"
              class={inCart.has(product.id) ? 'icon primary' : 'icon'}
              aria-label={`Add ${product.name}, ${product.colour}, to the cart`}
              onClick={() => onAdd(product)}
            >
              {inCart.get(product.id) ?? <Plus size={18} />}
            </button>
          </li>
        ))}
      </ul>
      <div class="pages">
        {turn('Previous', query.page - 1)}
        <span role="status">
          {found && (found.total ? `Page ${found.page} of ${found.pages}` : 'Nothing matches.')}
        </span>
        {turn('Next', query.page + 1)}
      </div>
    </div>
  );
}
