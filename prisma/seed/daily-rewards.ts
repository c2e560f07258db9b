import type { Transaction } from '../database';

const OPENING_DAYS = [
  { day: 1, name: 'Laser', itemKey: 'laser', quantity: 1 },
  { day: 2, name: 'Rockets', itemKey: 'rockets', quantity: 20 },
  { day: 3, name: 'Shield', itemKey: 'shield', quantity: 3 },
  { day: 4, name: 'Generator', itemKey: 'generator', quantity: 5 },
  { day: 5, name: '1,000 Uridium', itemKey: '1-000-uridium', quantity: 100 },
  { day: 6, name: 'Generator', itemKey: 'generator', quantity: 5 },
  { day: 7, name: 'Voucher', itemKey: 'voucher', quantity: 20 },
  { day: 8, name: 'Rockets', itemKey: 'rockets', quantity: 50 },
];

const LAST_DAY = { day: 25, name: 'LF-P01 Cannon', itemKey: 'lf-p01-cannon', quantity: 1 };

export async function seedDailyRewards(tx: Transaction): Promise<void> {
  const data = [...OPENING_DAYS];
  for (let day = OPENING_DAYS.length + 1; day < LAST_DAY.day; day += 1) {
    data.push({ day, name: `Item ${day}`, itemKey: `item-${day}`, quantity: day * 10 });
  }
  await tx.dailyReward.createMany({ data: [...data, LAST_DAY] });
}
