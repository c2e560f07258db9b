import * as z from 'zod';
import { writeAs, type Actor } from '#core/identity/accounts/access';
import type { Account } from '#core/identity/accounts/account';
import { notBanned } from '#core/identity/accounts/is-banned';
import type { Context, Write } from '#core/kernel/context';
import { msg, type Message } from '#core/kernel/model/message';
import { after, DAY_MS, startOfUtcDay } from '#core/kernel/model/time';
import { enqueueAll } from '#core/kernel/outbox/enqueue';
import type { MessageKind } from '#core/kernel/outbox/message';
import { conflict } from '#core/kernel/refusal';
import { isHidden } from '#core/kernel/site-settings';
import { NOMAD } from '#core/kernel/tables/companies';
import { writeFrom } from '#core/kernel/write';
import { currentCycle, stateOf } from './cycle';
import { rewardMessage } from './model/reward';

/** In UTC. It leaves six hours to claim. */
const REMINDER_HOUR = 18;
const BATCH_SIZE = 500;

/** A direct message to its subject. The payload is the start of its UTC day, in milliseconds. */
export const DAILY_REMINDER: MessageKind<number> = {
  name: 'daily-reminder',
  payload: z.number(),
  // Its courier drops it when the day is over. One that expired would trouble the staff.
  lifetimeMs: 30 * DAY_MS,
};

export function canBeReminded({ settings }: Context, { discordId }: Account): boolean {
  return settings.discord.token !== undefined && discordId !== null;
}

export function switchReminder(ctx: Context, actor: Actor, enabled: boolean): Promise<Message> {
  return writeAs(ctx, actor, 'pilot', async ({ tx }, account) => {
    if (enabled && !canBeReminded(ctx, account))
      throw conflict('reminder-needs-bot', 'Reminders come from the Discord bot, which is off.');
    await tx.dailyReminder.upsert({
      where: { userId: account.id },
      create: { userId: account.id, enabled, handledOn: new Date(0) },
      update: { enabled },
    });
    return enabled
      ? msg(
          'reminder-on',
          'You get a direct message at {hour}:00 UTC on each day that your bonus is still unclaimed.',
          { hour: REMINDER_HOUR },
        )
      : msg('reminder-off', 'Daily bonus reminders are off.');
  });
}

/** The last day whose time for reminders has come. */
export function lastReminderDay(now: Date): Date {
  const today = startOfUtcDay(now);
  return now.getUTCHours() >= REMINDER_HOUR ? today : after(today, -DAY_MS);
}

async function queueBatch({ tx, now }: Write, day: Date): Promise<void> {
  const due = await tx.dailyReminder.findMany({
    where: { enabled: true, handledOn: { lt: day } },
    take: BATCH_SIZE,
  });
  const userIds = due.map(({ userId }) => userId);
  const ofThese = { userId: { in: userIds } };
  await tx.dailyReminder.updateMany({ where: ofThese, data: { handledOn: day } });
  const intents = userIds.map((subject) => ({ subject, payload: day.getTime() }));
  await enqueueAll(tx, now, DAILY_REMINDER, intents);
}

/** Once a day for each pilot who has asked. Whether it is still needed is decided when it is sent. */
export async function queueReminders(ctx: Context): Promise<void> {
  const now = ctx.clock.now();
  if (isHidden(ctx, 'daily') || now.getUTCHours() < REMINDER_HOUR) return;
  const day = startOfUtcDay(now);
  const due = { where: { enabled: true, handledOn: { lt: day } } };
  while (await ctx.db.read.dailyReminder.findFirst(due))
    await writeFrom(ctx, 'clock', (write) => queueBatch(write, day));
}

/** Nothing, if the bonus has been claimed, cannot be, or the pilot no longer wants to hear of it. */
export async function getReminder(
  ctx: Context,
  userId: string,
  dayMs: number,
): Promise<{ discordId: string; message: Message } | undefined> {
  const { db, clock } = ctx;
  const now = clock.now();
  if (isHidden(ctx, 'daily') || startOfUtcDay(now).getTime() !== dayMs) return undefined;
  const account = await db.read.user.findFirst({
    where: {
      ...notBanned(now),
      id: userId,
      companyId: { not: NOMAD },
      dailyReminder: { enabled: true },
    },
  });
  const cycle = await currentCycle(db.read, userId, now);
  if (!account?.discordId || stateOf(cycle.today, cycle) === 'claimed') return undefined;

  const reward = await db.read.dailyReward.findUniqueOrThrow({ where: { day: cycle.today } });
  const message = msg('bonus-reminder', 'Your daily bonus, {reward}, waits until {until}.', {
    reward: rewardMessage(reward),
    until: new Date(dayMs + DAY_MS),
  });
  return { discordId: account.discordId, message };
}
