import { useEffect } from 'react';
import { toast } from 'react-toastify';
import { userAnswerSchema } from '#core/accounts/model/user';
import { MINUTE_MS } from '#core/model/time';
import { errorMessage, hasStatus } from '../http/api-error';
import { send } from '../http/transport';
import { ACCESS_DENIED } from './denial';
import { forgetUser, getUser, storeUser } from './user';

const REFRESH_INTERVAL_MS = MINUTE_MS;

/**
 * Asks the server who is signed in. It never redirects, so public pages stay put, and only a clear
 * no signs the user out: an outage or a rate limit says nothing about their login.
 */
export async function refreshSession(): Promise<void> {
  const userBefore = getUser();
  // An answer is out of date if a login, a logout or another write got in ahead of it.
  const isCurrent = (): boolean => getUser() === userBefore;

  try {
    const { body } = await send({ method: 'GET', path: '/auth/session' }, userAnswerSchema);
    if (isCurrent()) storeUser(body.user);
  } catch (error) {
    if (!hasStatus(error, 401, 403) || !isCurrent()) return;
    forgetUser();
    if (error.status === 403) toast.error(errorMessage(error, ACCESS_DENIED));
  }
}

export function useSessionRefresh(): void {
  useEffect(() => {
    void refreshSession();
    const timer = setInterval(() => {
      if (getUser()) void refreshSession();
    }, REFRESH_INTERVAL_MS);
    return () => clearInterval(timer);
  }, []);
}
