import { flushSync } from 'react-dom';
import { navigate } from 'wouter/use-browser-location';
import { showDenial } from './denial';
import { forgetUser } from './user';

/** Clears the browser's storage and goes to the home page, which shows the message. */
export function expel(message?: string): void {
  // The guards react first, or their own redirect would drop the message.
  flushSync(forgetUser);
  localStorage.clear();
  sessionStorage.clear();
  if (message) showDenial(message);
  else navigate('/', { replace: true });
}
