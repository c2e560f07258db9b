import type { Clan, ClanMember } from './clan';

export function ownMember({ members }: Clan, userId: string): ClanMember | undefined {
  return members.find((member) => member.userId._id === userId);
}

export function isLastAdmin({ members }: Clan, memberId: string): boolean {
  return members.every(({ _id, role }) => (role === 'admin') === (_id === memberId));
}
