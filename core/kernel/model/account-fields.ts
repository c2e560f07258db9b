import * as z from 'zod';
import { COMPANIES } from '#core/kernel/tables/companies';
import { ROLES } from '#core/kernel/tables/roles';
import { atLeast, atMost } from './field-rules';
import { hasHiddenCharacters } from './invisible';
import { LANGUAGES } from './languages';
import { limitedString } from './limited-string';
import { phrase } from './message';
import { rule, type Rule } from './translate';

export const USERNAME_MIN_LENGTH = 3;
export const USERNAME_MAX_LENGTH = 20;
export const PASSWORD_MIN_LENGTH = 8;
export const RESET_PASSWORD_MIN_LENGTH = 6;
export const PASSWORD_MAX_LENGTH = 128;

export const USERNAME = phrase('Username');
export const PASSWORD = phrase('Password');

/** Invisible characters pass here, since emoji and some scripts need a few of them. */
const NAME_CHARACTERS =
  /^(?!\p{M})[\p{L}\p{M}\p{N}\p{P}\p{S}\p{ExtPict}\p{Default_Ignorable_Code_Point}]*$/u;

/** The registration and profile forms word the minimum differently, so it is passed in. */
export function usernameSchema(tooShort = atLeast(USERNAME, USERNAME_MIN_LENGTH)): z.ZodString {
  return limitedString(tooShort)
    .trim()
    .normalize('NFC')
    .min(USERNAME_MIN_LENGTH, tooShort)
    .max(USERNAME_MAX_LENGTH, atMost(USERNAME, USERNAME_MAX_LENGTH))
    .refine(
      (name) => NAME_CHARACTERS.test(name) && !hasHiddenCharacters(name),
      rule('Username may contain only letters, digits and symbols, without spaces'),
    );
}

const INVALID_EMAIL = rule('Invalid email address');

const LETTER = String.raw`\p{L}\p{M}\p{N}`;
const MAILBOX = String.raw`(?:[${LETTER}_'+\-]+\.)*[${LETTER}_'+\-]*[${LETTER}_+\-]`;
const DOMAIN = String.raw`(?:[${LETTER}][${LETTER}\-]*\.)+(?:[\p{L}\p{M}]{2,}|xn--[a-z\d\-]+)`;
/** The usual form of an address, in any script (RFC 6531). */
const EMAIL = new RegExp(`^${MAILBOX}@${DOMAIN}$`, 'u');

export const emailSchema = limitedString(INVALID_EMAIL)
  .trim()
  .normalize('NFC')
  .overwrite((email) => email.replaceAll('’', "'"))
  .max(254, INVALID_EMAIL)
  .pipe(z.email({ pattern: EMAIL, ...INVALID_EMAIL }));

export function newPasswordSchema(
  minLength: number,
  tooShort = rule(
    'Password must be at least {minLength, plural, one {# character} other {# characters}}',
    { minLength },
  ),
): z.ZodString {
  return limitedString(tooShort)
    .min(minLength, tooShort)
    .max(PASSWORD_MAX_LENGTH, atMost(PASSWORD, PASSWORD_MAX_LENGTH));
}

/** A password that is only compared. It may predate today's minimum. */
export function existingPasswordSchema(missing: Rule): z.ZodString {
  return newPasswordSchema(1, missing);
}

const TERMS_REFUSED = rule('You must accept the terms and conditions');

export const termsSchema = z.boolean(TERMS_REFUSED).refine((accepted) => accepted, TERMS_REFUSED);

export const companyIdSchema = z.literal(
  COMPANIES.map(({ id }) => id),
  rule('Company must be MMO (1), EIC (2) or VRU (3)'),
);

const UNKNOWN_COMPANY = rule('Company must be MMO, EIC or VRU');

/** A company's name in any letter case, as its id. */
export const companyNameSchema = limitedString(UNKNOWN_COMPANY)
  .trim()
  .max(100, UNKNOWN_COMPANY)
  .transform((typed) => COMPANIES.find(({ name }) => name === typed.toUpperCase())?.id)
  .pipe(companyIdSchema);

export const roleSchema = z.enum(ROLES, 'Role must be user, moderator or admin');

export const languageSchema = z.enum(LANGUAGES, `Language must be one of ${LANGUAGES.join(', ')}`);
