import type { Account } from '#core/identity/accounts/account';
import { storeBan } from '#core/identity/accounts/bans';
import { isBanned } from '#core/identity/accounts/is-banned';
import { BAN_REASON_MAX_LENGTH } from '#core/identity/accounts/model/forms';
import { may } from '#core/identity/accounts/model/permissions';
import { lostText, mendText } from '../mend-text';
import { notePrefix, quoteId } from '../quote';
import type { Batch, Run } from '../run';
import type { SourceBan } from '../source';
import { addEachOnce, leaveOut } from './add-each-once';

function outlasts({ until }: SourceBan, { bannedUntil }: Account): boolean {
  return bannedUntil !== null && (until === null || until > bannedUntil);
}

async function add(batch: Batch, ban: SourceBan, isImported: boolean): Promise<void> {
  const { tx, now, notes } = batch;
  const account = await tx.user.findUnique({ where: { externalId: ban.pilotId } });
  const subject = `${notePrefix('Pilot', ban.pilotId, account?.username)}, ban ${quoteId(ban.externalId)}`;
  if (!account) return leaveOut(batch, subject, 'there is no such pilot here');
  if (ban.scope !== 'game') return leaveOut(batch, subject, 'only bans from the game apply here');
  if (may(account, 'pilots.set-role'))
    return leaveOut(batch, subject, 'an import bans no site admin');
  if (isBanned(account, now) && !outlasts(ban, account)) {
    return leaveOut(batch, subject, 'the pilot is already banned for at least as long');
  }

  const reason = mendText(ban.reason, BAN_REASON_MAX_LENGTH);
  if (lostText(ban.reason, reason)) notes.push(`${subject}: the reason breaks a rule. Shortened.`);
  notes.push(...ban.remarks.map((remark) => `${subject}: ${remark}`));
  await storeBan(batch, account, { reason: reason || null, until: ban.until, isImported });
  batch.tally.bans += 1;
}

/** Pilots are told of bans that `areNew`: those that the linked game has just made. */
export function addBans(
  run: Run,
  bans: readonly SourceBan[],
  { areNew = false } = {},
): Promise<void> {
  return addEachOnce(run, bans, {
    kind: 'ban',
    task: 'Adding bans',
    add: (batch, ban) => add(batch, ban, !areNew),
  });
}
