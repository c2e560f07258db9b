import { isDeepStrictEqual } from 'node:util';
import type { Reader } from '#prisma/database';
import { phaseOf } from '#core/content/events/stored-event';
import type { Actor } from '#core/identity/accounts/access';
import { administer } from '#core/identity/audit/administer';
import type { Context, Write } from '#core/kernel/context';
import { newId } from '#core/kernel/ids';
import { msg } from '#core/kernel/model/message';
import { conflict, invalidField, invalidInput } from '#core/kernel/refusal';
import { checkVersion } from '#core/kernel/versions';
import { checkItemKey } from '#core/progress/gifts/check-item-key';
import type { CompetitionEdit, CompetitionInput } from './model/forms';
import { formatPositions, formatPrize } from './model/prizes';
import type { ManagedCompetition } from './model/schemas';
import {
  columnsOf,
  countsFrom,
  OPEN_STAGES,
  requireCompetition,
  toCompetition,
  toManagedCompetition,
  type CompetitionColumns,
  type CompetitionRow,
} from './stored-competition';
import { carryOverEdit, endSeries } from './weekly';

/** The scores so far depend on these. */
const SCORING_FIELDS = ['metric', 'scope', 'startsAt'] as const;

async function toColumns(
  { ctx, tx, now }: Write,
  { startsAt, endsAt, prizes, ...rest }: CompetitionInput,
): Promise<CompetitionColumns> {
  if (new Date(endsAt) <= now)
    throw invalidField('endsAt', 'competition-end-past', 'End must be in the future');
  for (const [index, prize] of prizes.entries()) {
    if ('itemKey' in prize) checkItemKey(ctx.settings, prize.itemKey, ['prizes', index, 'itemKey']);
    else if (!(await tx.title.count({ where: { id: prize.titleId } }))) {
      const message = msg('unknown-prize-title', 'No title has the id {id}', { id: prize.titleId });
      throw invalidInput([{ path: ['prizes', index, 'titleId'], message }]);
    }
  }
  return {
    ...rest,
    startsAt: new Date(startsAt),
    endsAt: new Date(endsAt),
    prizes: JSON.stringify(prizes),
  };
}

async function forAudit(reader: Reader, row: CompetitionRow): Promise<object> {
  const { prizes } = await toCompetition(reader, row, row.startsAt);
  return {
    ...columnsOf(row),
    prizes: prizes.map((prize) => `${formatPositions(prize)}: ${formatPrize(prize)}`),
  };
}

export function createCompetition(
  ctx: Context,
  actor: Actor,
  input: CompetitionInput,
): Promise<ManagedCompetition> {
  return administer(ctx, actor, 'competitions.manage', async (write) => {
    const { tx, now, audit } = write;
    const columns = await toColumns(write, input);
    const row = await tx.competition.create({
      data: { id: newId(), ...columns, countsFrom: countsFrom(columns.startsAt, now) },
    });
    await audit({
      action: 'competition.create',
      subject: row.title,
      after: await forAudit(tx, row),
    });
    return toManagedCompetition(tx, row, now);
  });
}

export function updateCompetition(
  ctx: Context,
  actor: Actor,
  id: string,
  { version, ...input }: CompetitionEdit,
): Promise<ManagedCompetition> {
  return administer(ctx, actor, 'competitions.manage', async (write) => {
    const { tx, now, audit } = write;
    const stored = await requireCompetition(tx, id);
    const state = phaseOf(stored, now);
    if (state === 'ended')
      throw conflict('competition-ended', '{title} has ended, so it cannot be changed.', {
        title: stored.title,
      });
    const columns = await toColumns(write, input);
    checkVersion(version, columnsOf(stored), columns);

    const rescored = SCORING_FIELDS.find((key) => !isDeepStrictEqual(stored[key], columns[key]));
    if (rescored && state === 'live')
      throw invalidField(rescored, 'competition-started', 'This cannot change after the start');
    // A game whose clock is ahead may have scored already.
    const afresh = rescored && {
      scores: { deleteMany: {} },
      pendingGains: { deleteMany: {} },
      recount: { increment: 1 },
      countsFrom: countsFrom(columns.startsAt, now),
    };
    const row = await tx.competition.update({ where: { id }, data: { ...columns, ...afresh } });
    if (row.stage === 'running') await carryOverEdit(write, stored, row);

    const [before, after] = [await forAudit(tx, stored), await forAudit(tx, row)];
    if (!isDeepStrictEqual(before, after))
      await audit({ action: 'competition.update', subject: row.title, before, after });
    return toManagedCompetition(tx, row, now);
  });
}

export function cancelCompetition(
  ctx: Context,
  actor: Actor,
  id: string,
  version?: number,
): Promise<void> {
  return administer(ctx, actor, 'competitions.manage', async (write) => {
    const { tx, audit, emit } = write;
    const row = await requireCompetition(tx, id);
    if (!OPEN_STAGES.includes(row.stage))
      throw conflict('competition-final', 'The result of {title} is final.', { title: row.title });
    checkVersion(version, columnsOf(row), {});

    await tx.competition.update({
      where: { id },
      data: { stage: 'cancelled', pendingGains: { deleteMany: {} }, samples: { deleteMany: {} } },
    });
    await endSeries(write, row);
    emit({ kind: 'competition-cancelled', competitionId: id });
    await audit({
      action: 'competition.cancel',
      subject: row.title,
      before: await forAudit(tx, row),
    });
  });
}
