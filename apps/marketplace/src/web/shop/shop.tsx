import { Zap } from 'lucide-preact';
import type { JSX } from 'preact';
import { useCallback, useEffect, useState } from 'preact/hooks';
import type { Cart, Order } from '../../api/types';
import { Section } from '../section';
import { api, explain } from './api';
import { CartPanel } from './cart-panel';
import { Catalogue } from './catalogue';

const EMPTY: Cart = { lines: [], totalCents: 0 };
const BURST = 25;

/** A storefront whose every call goes through `@rl/client`. */
export function Shop(): JSX.Element {
  const [cart, setCart] = useState(EMPTY);
  const [order, setOrder] = useState<Order>();
  const [paying, setPaying] = useState(false);
  const [fault, setFault] = useState('');
  const onError = useCallback((error: Error): void => setFault(explain(error)), []);

  // One at a time: changes that waited for quota would otherwise leave together, and could cross.
  const [inTurn] = useState(() => {
    let last = Promise.resolve();
    return (change: () => Promise<Cart>): Promise<void> => {
      setFault('');
      setOrder(undefined);
      last = last.then(change).then(setCart, onError);
      return last;
    };
  });
  useEffect(() => void inTurn(() => api('/api/cart').json()), [inTurn]);

  const checkOut = async (): Promise<void> => {
    setPaying(true);
    await inTurn(async () => {
      setOrder(await api.post<Order>('/api/checkout', { priority: 'high' }).json());
      return EMPTY;
    });
    setPaying(false);
  };

  const spend = (): void => {
    for (let id = 1; id <= BURST; id++) {
      api(`/api/products/${id}`, { priority: 'low' }).json().catch(onError);
    }
  };

  return (
    <Section
      id="shop"
      title="Shop"
      intro="Each click spends a call. When the quota runs out you get a countdown, not an error."
      action={
        <button type="button" onClick={spend}>
          <Zap size={16} /> Make {BURST} calls at once
        </button>
      }
    >
      {fault && (
        <p role="alert" class="fault">
          {fault}
        </p>
      )}
      <div class="shop">
        <Catalogue
          cart={cart}
          onAdd={({ id }) =>
            inTurn(() => api.post('/api/cart', { json: { productId: id } }).json())
          }
          onError={onError}
        />
        <CartPanel
          cart={cart}
          order={order}
          paying={paying}
          onRemove={({ id }) => inTurn(() => api.delete(`/api/cart/${id}`).json())}
          onCheckout={checkOut}
        />
      </div>
    </Section>
  );
}
