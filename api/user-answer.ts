import type { FastifyReply } from 'fastify';
import { describeUser } from '#core/accounts/describe-user';
import type { User } from '#core/accounts/model/user';
import type { Session } from '#core/accounts/sessions';
import type { Context } from '#core/context';
import type { Done } from '#core/model/envelope';
import { setSessionCookie } from './plugins/sessions';
import { done } from './route';

export async function userAnswer(
  ctx: Context,
  userId: string,
  message?: string,
): Promise<Done & { user: User }> {
  return { ...done(message), user: await describeUser(ctx, userId) };
}

export function signIn(
  ctx: Context,
  reply: FastifyReply,
  { userId, token }: Session,
): Promise<Done & { user: User }> {
  setSessionCookie(ctx, reply, token);
  return userAnswer(ctx, userId);
}
