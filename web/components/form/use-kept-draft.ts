import { useEffect } from 'react';
import type { FieldValues } from 'react-hook-form';
import { useOptionalUser } from '../../app/session/user';
import type { ApiForm } from './use-api-form';

/** In memory, because a login that ends also clears the browser's storage. */
const drafts = new Map<string, FieldValues>();

/** Gives a user back what they were writing when they left the form, or when their login ended. */
export function useKeptDraft<Input extends FieldValues, Output>(
  { getValues, reset }: ApiForm<Input, Output>,
  subject: string,
): void {
  const key = `${useOptionalUser()?.id} ${subject}`;

  useEffect(() => {
    const draft = drafts.get(key) as Input | undefined;
    if (draft) reset(draft, { keepDefaultValues: true });
    return () => {
      // Without a message there is nothing to keep, and what was filled in may go out of date.
      if (getValues().message) drafts.set(key, getValues());
      else drafts.delete(key);
    };
  }, [key, getValues, reset]);
}
