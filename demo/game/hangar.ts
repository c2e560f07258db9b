import type { PortalClient } from './portal-client';

/** The pilots' inventories, as far as the portal has filled them. */
export class Hangar {
  readonly #items = new Map<string, Map<string, number>>();
  /** A real game stores these in the transaction that adds the item. */
  readonly #handedOver = new Set<string>();

  itemsOf(userId: string): ReadonlyMap<string, number> {
    return this.#items.get(userId) ?? new Map();
  }

  async takeDeliveries(portal: PortalClient): Promise<void> {
    for (;;) {
      const deliveries = await portal.fetchDeliveries();
      if (deliveries.length === 0) return;

      for (const { id, userId, itemKey, amount } of deliveries) {
        // It comes again if our acknowledgement was lost.
        if (this.#handedOver.has(id)) continue;
        const items = new Map(this.itemsOf(userId));
        this.#items.set(userId, items.set(itemKey, (items.get(itemKey) ?? 0) + amount));
        this.#handedOver.add(id);
      }
      await portal.acknowledge(deliveries.map(({ id }) => id));
    }
  }
}
