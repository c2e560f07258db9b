import { DENIAL_MESSAGES } from '#core/model/refusal-codes';

export const ACCESS_DENIED = 'Access denied';

const KNOWN_DENIALS = [...Object.values(DENIAL_MESSAGES), ACCESS_DENIED];

export function denialPath(message: string): string {
  return `/?${new URLSearchParams({ message })}`;
}

/** Only our own wording comes back, so a crafted link cannot put words in our mouth. */
export function getDenial(search: URLSearchParams): string | undefined {
  return KNOWN_DENIALS.find((denial) => denial === search.get('message'));
}
