import type { Product } from './types';

/** Each category's goods, with a base price in dollars. */
const GOODS = {
  Home: { Lamp: 48, Armchair: 320, Clock: 36, Sofa: 740 },
  Audio: { Headphones: 120, Speaker: 85, Radio: 64, Microphone: 95 },
  Kitchen: { Mug: 14, Pot: 58, Cutlery: 42, Glass: 11 },
  Outdoors: { Tent: 210, Backpack: 76, Bicycle: 560, Compass: 24 },
  Wear: { Watch: 150, Shirt: 32, Glasses: 88, Umbrella: 28 },
  Studio: { Camera: 430, Guitar: 290, Keyboard: 110, Notebook: 12 },
};
const COLOURS = ['Amber', 'Ocean', 'Rose', 'Moss', 'Plum', 'Slate'];
const RANGES = ['Daily', 'Classic', 'Urban', 'Heritage', 'Prime'];

/** The names of the categories. */
export const CATEGORIES: string[] = Object.keys(GOODS);

// Dealt out in turn, so that one page of the catalogue shows every category.
const kinds = Object.entries(GOODS)
  .flatMap(([category, goods]) =>
    Object.entries(goods).map(([kind, dollars], turn) => ({ category, kind, dollars, turn })),
  )
  .sort((a, b) => a.turn - b.turn);

/** The catalogue: every kind of goods in every range and colour. */
export const PRODUCTS: Product[] = RANGES.flatMap((range, tier) =>
  COLOURS.flatMap((_, shift) =>
    kinds.map(({ category, kind, dollars, turn }, position) => ({
      name: `${range} ${kind}`,
      kind,
      category,
      colour: COLOURS[(position + turn + shift) % COLOURS.length] as string,
      priceCents: Math.round(dollars * (1 + tier / 4)) * 100,
    })),
  ),
).map((product, index) => ({ id: index + 1, ...product }));
