import { CircleCheck, ShoppingBag, X } from 'lucide-preact';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cart, Order, Product } from '../../api/types';
import { Picture } from './picture';
import { price } from './price';

interface CartPanelProps {
  cart: Cart;
  /** The order just placed. */
  order: Order | undefined;
  paying: boolean;
  onRemove(product: Product): void;
  onCheckout(): void;
}

/** The cart and its checkout. */
export function CartPanel(props: CartPanelProps): JSX.Element {
  const { cart, order, paying, onRemove, onCheckout } = props;
  const heading = useRef<HTMLHeadingElement>(null);
  const empty = cart.lines.length === 0;
  const canPay = !empty && !paying;

  const remove = (product: Product): void => {
    // The focused button is about to go, and a keyboard user would lose their place.
    heading.current?.focus();
    onRemove(product);
  };

  return (
    <aside class="cart card" aria-label="Cart">
      <h3 ref={heading} tabIndex={-1}>
        Your cart
      </h3>
      <ul>
        {cart.lines.map(({ product, quantity }) => (
          <li key={product.id}>
            <Picture product={product} />
            <span>
              {product.name}
              <small>
                {quantity} × {price(product.priceCents)}
              </small>
            </span>
            <button
              type="button"
              class="icon"
              aria-label={`Remove ${product.name}`}
              onClick={() => remove(product)}
            >
              <X size={16} />
            </button>
          </li>
        ))}
      </ul>
      <div role="status">
        {empty && (
          <p class="placeholder" data-done={order !== undefined}>
            {order ? <CircleCheck /> : <ShoppingBag />}
            {order
              ? `Order ${order.id} is placed, for ${price(order.totalCents)}.`
              : 'Nothing here yet.'}
          </p>
        )}
      </div>
      <p class="total" aria-live="polite">
        Total <b>{price(cart.totalCents)}</b>
      </p>
      <button
        type="button"
        class="primary"
        aria-disabled={!canPay}
        onClick={() => canPay && onCheckout()}
      >
        {paying ? 'Paying…' : 'Check out'}
      </button>
    </aside>
  );
}
