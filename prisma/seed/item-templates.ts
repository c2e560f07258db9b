import type { Transaction } from '../database';

const ID_RANGES = [
  { first: 1, last: 37 },
  { first: 99, last: 112 },
];

const KNOWN_NAMES: Record<number, string> = {
  1: 'PHOENIX',
  2: 'YAMATO',
  3: 'LIBERATOR',
  4: 'PIRANHA',
  5: 'NOSTROMO',
  6: 'VENGEANCE',
  7: 'BIGBOY',
  8: 'GOLIATH',
  99: 'AUTO_REPAIR',
  100: 'ROK_T01',
  101: 'SLOT_01',
  102: 'SLOT_02',
  103: 'SLOT_03',
  104: 'SLOT_04',
  106: 'CLOAK',
  111: 'HST_1',
  112: 'ECO_10',
};

export async function seedItemTemplates(tx: Transaction): Promise<void> {
  const gameIds = ID_RANGES.flatMap(({ first, last }) =>
    Array.from({ length: last - first + 1 }, (_, offset) => first + offset),
  );
  await tx.itemTemplate.createMany({
    // The ids are the same in every database, so an exported quest finds its items on another server.
    data: gameIds.map((gameId) => ({
      id: `item-${gameId}`,
      gameId,
      name: KNOWN_NAMES[gameId] ?? `Item ${gameId}`,
    })),
  });
}
