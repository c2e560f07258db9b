export const ROLES = ['user', 'moderator', 'admin'] as const;

export type Role = (typeof ROLES)[number];
