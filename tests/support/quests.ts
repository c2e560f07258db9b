/** One condition of each enabled type, in the editor's order. */
export const EVERY_CONDITION = [
  { type: 5, target: 3, amount: 40 },
  { type: 6, target: 1, amount: 10 },
  { type: 27, target: [2, 52], amount: 5 },
  { type: 31, target: 51 },
  { type: 17, target: ['X-1', 'F-8'] },
  { type: 11, target: { x: 0, y: 6400 } },
  { type: 12, target: 5000 },
  { type: 21, target: 'rocket', amount: 20 },
  { type: 10, target: null },
  { type: 8, target: 'radiation' },
  { type: 3, target: '5400000' },
  { type: 29, target: { type: 'spec_laser', npcIds: [13] }, amount: 9000 },
  { type: 1, target: '300000' },
];

export const EVERY_REWARD = [
  { type: 'credits', value: 100 },
  { type: 'experience', value: 200 },
  { type: 'honor', value: 300 },
  { type: 'uridium', value: 400 },
  { type: 'item', itemTemplate: { _id: 'item-8' }, amount: 2 },
];

export const withConditions = (...conditions: object[]) => ({ cases: [{ conditions }] });

export const questForm = (fields: object = {}) => ({
  title: 'Patrol',
  overview: 'Keep the lanes clear.',
  description: 'Streuners again.',
  type: 'normal',
  icon: 'destroy',
  companies: [0],
  ...withConditions({ type: 6, target: 1, amount: 10 }),
  rewards: [{ type: 'credits', value: 500 }],
  ...fields,
});
