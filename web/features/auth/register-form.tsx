import type { ReactNode } from 'react';
import { PASSWORD_MIN_LENGTH } from '#core/accounts/model/fields';
import { registrationSchema } from '#core/accounts/model/forms';
import { userAnswerSchema } from '#core/accounts/model/user';
import { api } from '../../app/http/client';
import { storeUser } from '../../app/session/user';
import { useSite } from '../../app/site';
import { CheckboxField } from '../../components/form/checkbox-field';
import { Form, SubmitButton } from '../../components/form/form';
import { PasswordField } from '../../components/form/password-field';
import { TextField } from '../../components/form/text-field';
import { useApiForm } from '../../components/form/use-api-form';
import { ForgotPasswordLink } from './forgot-password-link';

/** The terms open in a new tab, so that reading them does not empty the form. */
const TERMS_LABEL = (
  <>
    I accept the{' '}
    <a href="/terms" target="_blank" className="link link-primary">
      Terms and Conditions
    </a>
  </>
);

export function RegisterForm(): ReactNode {
  const passwordMinLength = useSite().data?.passwordMinLength ?? PASSWORD_MIN_LENGTH;
  const form = useApiForm({
    schema: registrationSchema(passwordMinLength),
    defaultValues: {
      username: '',
      email: '',
      password: '',
      password_confirmation: '',
      terms: false,
    },
    submit: async (registration) => {
      const { user } = await api.post('/auth/register', userAnswerSchema, registration);
      storeUser(user);
    },
  });
  const { control } = form;

  return (
    <Form form={form}>
      <TextField
        control={control}
        name="username"
        label="Username"
        autoComplete="username"
        autoCapitalize="none"
        spellCheck={false}
      />
      <TextField control={control} name="email" label="Email" type="email" autoComplete="email" />
      <PasswordField
        control={control}
        name="password"
        label="Password"
        hint={`At least ${passwordMinLength} characters`}
        autoComplete="new-password"
      />
      <PasswordField
        control={control}
        name="password_confirmation"
        label="Confirm password"
        autoComplete="new-password"
      />
      <CheckboxField control={control} name="terms" label={TERMS_LABEL} />
      <SubmitButton className="mt-1">Register</SubmitButton>
      <ForgotPasswordLink />
    </Form>
  );
}
