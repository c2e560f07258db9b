import * as z from 'zod';
import { lineSchema } from '#core/model/text';
import {
  companyIdSchema,
  emailSchema,
  newPasswordSchema,
  PASSWORD_MAX_LENGTH,
  termsSchema,
  usernameSchema,
} from './fields';

export const loginSchema = z.object({
  username: lineSchema('Username')
    .min(1, 'Username is required')
    .max(100, 'Username must be at most 100 characters long'),
  password: z
    .string('Password is required')
    .min(1, 'Password is required')
    .max(PASSWORD_MAX_LENGTH, `Password must be at most ${PASSWORD_MAX_LENGTH} characters long`),
});

export type Login = z.infer<typeof loginSchema>;

export interface Registration {
  username: string;
  email: string;
  password: string;
  password_confirmation: string;
  terms: boolean;
}

export function registrationSchema(
  passwordMinLength: number,
): z.ZodType<Registration, Registration> {
  const mismatch = "Passwords don't match";
  return z
    .object({
      username: usernameSchema(),
      email: emailSchema,
      password: newPasswordSchema(
        passwordMinLength,
        `Password must be at least ${passwordMinLength} characters long`,
      ),
      password_confirmation: z.string(mismatch),
      terms: termsSchema,
    })
    .refine((form) => form.password === form.password_confirmation, {
      path: ['password_confirmation'],
      error: mismatch,
    });
}

export const companyChoiceSchema = z.object({ companyId: companyIdSchema });

export type CompanyChoice = z.infer<typeof companyChoiceSchema>;
