import type { Account } from '#core/identity/accounts/account';
import { isBanned, type Ban } from '#core/identity/accounts/is-banned';
import { may } from '#core/identity/accounts/model/permissions';
import { msg, type Message } from '#core/kernel/model/message';
import { t } from '#core/kernel/model/translate';
import { NOMAD } from '#core/kernel/tables/companies';
import type { Unranked } from './model/schemas';

export type Candidate = Ban & Pick<Account, 'role' | 'companyId' | 'admitted'>;

/** What keeps a pilot off the boards, if anything. */
export function obstacleToRanking(
  pilot: Candidate,
  now: Date,
): Exclude<Unranked['reason'], 'awaiting-ranking'> | undefined {
  if (!may(pilot, 'ranking.compete')) return 'admin';
  if (isBanned(pilot, now)) return 'banned';
  if (!pilot.admitted) return 'unverified';
  if (pilot.companyId === NOMAD) return 'no-company';
  return undefined;
}

const MESSAGES: Record<Unranked['reason'], Message> = {
  admin: msg('admins-unranked', 'Admins are not ranked.'),
  banned: msg('banned-unranked', 'Banned pilots are not ranked.'),
  unverified: msg(
    'unverified-unranked',
    'Pilots are ranked from the first full hour after they have verified and chosen a company.',
  ),
  'no-company': msg(
    'nomads-unranked',
    'Pilots are ranked from the first full hour after they have chosen a company.',
  ),
  'awaiting-ranking': msg(
    'awaiting-ranking',
    'Not ranked yet. New pilots join the boards at the next full hour.',
  ),
};

const TO_AN_ADMIN = msg('own-admin-unranked', "You are an admin. You don't have a ranking points.");

/** Why a pilot has no standing, as it is put to the pilot or to others. */
export function whyUnranked(
  pilot: Candidate,
  now: Date,
  reader: 'self' | 'others',
): { reason: Unranked['reason']; message: Message } {
  const reason = obstacleToRanking(pilot, now) ?? 'awaiting-ranking';
  return {
    reason,
    message: reason === 'admin' && reader === 'self' ? TO_AN_ADMIN : MESSAGES[reason],
  };
}

export function describeUnranked(...about: Parameters<typeof whyUnranked>): Unranked {
  const { reason, message } = whyUnranked(...about);
  return { reason, message: t(message) };
}
