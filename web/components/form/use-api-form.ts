import { zodResolver } from '@hookform/resolvers/zod';
import { useEffect, useEffectEvent, useState, type BaseSyntheticEvent } from 'react';
import { useForm } from 'react-hook-form';
import type { DefaultValues, FieldValues, Mode, Path, UseFormReturn } from 'react-hook-form';
import type * as z from 'zod';
import { currentLocale } from '#core/kernel/model/locale';
import { t } from '#core/kernel/model/translate';
import { CHANGED_MEANWHILE } from '#core/kernel/model/version';
import { hasStatus } from '../../app/http/api-error';
import { refreshAfter } from '../../app/http/query-client';
import { toastFailure } from '../../app/http/toast-failure';
import { dropAllKeys } from '../../app/http/write-keys';

interface Options<Input extends FieldValues, Output> {
  schema: z.ZodType<Output, Input>;
  /** For an edit: the stored values as last fetched, with their `version`. */
  defaultValues: DefaultValues<Input>;
  /** Makes the call and whatever follows a success. What it throws is shown to the user. */
  submit: (values: Output) => Promise<unknown>;
  /** The toast after a failure that the server did not explain. */
  failure?: string;
  /** When to validate before the first submit. */
  mode?: Mode;
}

export type ApiForm<Input extends FieldValues, Output> = UseFormReturn<Input, unknown, Output> & {
  onSubmit: (event: BaseSyntheticEvent) => void;
  /** Whether the last save was refused because someone else had saved first. */
  wasChangedMeanwhile?: boolean;
};

function isOnShow(field: string, form: unknown): boolean {
  return form instanceof HTMLFormElement && form.elements.namedItem(field) !== null;
}

/** A form that is checked by a schema and then by the server. A failure keeps what was typed. */
export function useApiForm<Input extends FieldValues, Output extends FieldValues>({
  schema,
  defaultValues,
  submit,
  failure = t('An error occurred'),
  mode,
}: Options<Input, Output>): ApiForm<Input, Output> {
  const form = useForm<Input, unknown, Output>({
    resolver: zodResolver(schema),
    defaultValues,
    mode,
  });

  const [refused, setRefused] = useState<FieldValues>();
  // The fresh values may arrive a render later than the refusal.
  const hasTheirChanges = refused && refused.version !== defaultValues.version;
  const { dirtyFields, errors: shownErrors } = form.formState;
  const takeOverTheirChanges = useEffectEvent(() =>
    form.reset(defaultValues, { keepDirtyValues: Object.keys(dirtyFields).length > 0 }),
  );

  useEffect(() => {
    if (hasTheirChanges) takeOverTheirChanges();
  }, [refused, hasTheirChanges]);

  const { language } = currentLocale();
  const rewordErrors = useEffectEvent(() => {
    const fields = Object.keys(shownErrors) as Path<Input>[];
    if (fields.length > 0) void form.trigger(fields);
  });
  useEffect(() => rewordErrors(), [language]);

  async function showFailure(error: unknown, element: unknown): Promise<void> {
    const isOutdated = hasStatus(error, 409) && error.failure?.reason === CHANGED_MEANWHILE;
    if (isOutdated && 'version' in defaultValues) {
      await refreshAfter(error);
      return setRefused(form.getValues());
    }
    void refreshAfter(error);

    const errors = hasStatus(error, 422) ? error.failure?.errors : undefined;
    const shown = Object.entries(errors ?? {}).filter(([field]) => isOnShow(field, element));
    if (shown.length === 0) toastFailure(error, failure);

    for (const [index, [field, [message]]] of shown.entries()) {
      form.setError(
        field as Path<Input>,
        { type: 'server', message },
        { shouldFocus: index === 0 },
      );
    }
  }

  function conclude(): void {
    dropAllKeys();
    setRefused(undefined);
  }

  const handleSubmit = form.handleSubmit((values, event) =>
    submit(values).then(conclude, (error: unknown) => showFailure(error, event?.target)),
  );

  return {
    ...form,
    wasChangedMeanwhile: refused !== undefined,
    onSubmit: (event) => void handleSubmit(event),
  };
}
