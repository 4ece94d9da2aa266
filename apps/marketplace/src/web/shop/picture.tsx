import {
  Armchair,
  Backpack,
  Bike,
  Camera,
  Clock,
  Coffee,
  Compass,
  CookingPot,
  Glasses,
  Guitar,
  Headphones,
  Keyboard,
  Lamp,
  type LucideIcon,
  Mic,
  Notebook,
  Package,
  Radio,
  Shirt,
  Sofa,
  Speaker,
  Tent,
  Umbrella,
  Utensils,
  Watch,
  Wine,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Product } from '../../api/types';

const ICONS: Record<string, LucideIcon> = {
  Armchair,
  Backpack,
  Bicycle: Bike,
  Camera,
  Clock,
  Compass,
  Cutlery: Utensils,
  Glass: Wine,
  Glasses,
  Guitar,
  Headphones,
  Keyboard,
  Lamp,
  Microphone: Mic,
  Mug: Coffee,
  Notebook,
  Pot: CookingPot,
  Radio,
  Shirt,
  Sofa,
  Speaker,
  Tent,
  Umbrella,
  Watch,
};

/** A drawing of a product, in its colour. */
export function Picture({ product }: { product: Product }): JSX.Element {
  const Icon = ICONS[product.kind] ?? Package;
  return (
    <div class="picture" data-colour={product.colour}>
      <Icon strokeWidth={1.25} aria-hidden="true" />
    </div>
  );
}
