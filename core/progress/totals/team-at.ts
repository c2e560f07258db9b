import { NOMAD } from '#core/kernel/tables/companies';

// The named indexes hold all that is read, which spares a report a page for each pilot.

/** SQL for the clan that a pilot was in at the time `at`, or null. */
export function clanAtSql(pilot: string): string {
  return `coalesce(
    (SELECT clanId FROM ClanMember INDEXED BY ClanMember_on_board
      WHERE userId = ${pilot} AND joinedAt <= at),
    (SELECT clanId FROM PastMembership WHERE userId = ${pilot} AND joinedAt <= at AND at < leftAt))`;
}

/** The same for the company. */
export function companyAtSql(pilot: string): string {
  return `coalesce(
    (SELECT companyId FROM PastCompany WHERE userId = ${pilot} AND at < leftAt ORDER BY id LIMIT 1),
    (SELECT companyId FROM User INDEXED BY User_on_board WHERE id = ${pilot} AND companyId != ${NOMAD}))`;
}
