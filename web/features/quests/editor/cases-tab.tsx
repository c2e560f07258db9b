import { ListChecks } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFieldArray } from 'react-hook-form';
import { QUEST_LIMITS } from '#core/quests/model/limits';
import { EmptyState } from '../../../components/empty-state';
import { CheckboxField } from '../../../components/form/checkbox-field';
import { Panel } from '../../../components/panel';
import { ConditionFields } from './condition-fields';
import { NEW_CONDITION, NEW_SUB_CONDITION, type ConditionPath, type DraftControl } from './draft';
import { AddEntry, Entry } from './entry';

const KEEP_FOCUS = { shouldFocus: false };

function SubConditions({
  control,
  path,
}: {
  control: DraftControl;
  path: ConditionPath;
}): ReactNode {
  const name = `${path}.subConditions` as const;
  const { fields, append, remove } = useFieldArray({ control, name });

  return (
    <>
      {fields.map(({ id }, index) => (
        <Entry
          key={id}
          name={`Sub-condition ${index + 1}`}
          className="border-l-2 border-edge/60 pl-3"
          option={
            <CheckboxField
              control={control}
              name={`${name}.${index}.mandatory`}
              label="Mandatory"
            />
          }
          onRemove={() => remove(index)}
        >
          <ConditionFields control={control} path={`${name}.${index}`} />
        </Entry>
      ))}
      <AddEntry
        what="Sub-condition"
        count={fields.length}
        limit={QUEST_LIMITS.subConditions}
        onAdd={() => append(NEW_SUB_CONDITION, KEEP_FOCUS)}
      />
    </>
  );
}

function Conditions({
  control,
  path,
}: {
  control: DraftControl;
  path: `cases.${number}`;
}): ReactNode {
  const name = `${path}.conditions` as const;
  const { fields, append, remove } = useFieldArray({ control, name });

  return (
    <>
      {fields.map(({ id }, index) => (
        <Entry
          key={id}
          name={`Condition ${index + 1}`}
          className="hud-well p-3"
          option={
            <CheckboxField
              control={control}
              name={`${name}.${index}.mandatory`}
              label="Mandatory"
            />
          }
          onRemove={() => remove(index)}
        >
          <ConditionFields control={control} path={`${name}.${index}`} />
          <SubConditions control={control} path={`${name}.${index}`} />
        </Entry>
      ))}
      <AddEntry
        what="Condition"
        count={fields.length}
        limit={QUEST_LIMITS.conditionsPerCase}
        onAdd={() => append(NEW_CONDITION, KEEP_FOCUS)}
      />
    </>
  );
}

export function CasesTab({ control }: { control: DraftControl }): ReactNode {
  const { fields, append, remove } = useFieldArray({ control, name: 'cases' });

  return (
    <div className="flex flex-col gap-4">
      {fields.length === 0 && (
        <Panel>
          <EmptyState
            icon={ListChecks}
            title="No cases yet"
            description="A case is a group of conditions for the pilot to meet. Most quests need only one."
          />
        </Panel>
      )}
      {fields.map(({ id }, index) => (
        <Entry
          key={id}
          name={`Case ${index + 1}`}
          className="p-3 hud sm:p-4"
          option={
            <CheckboxField control={control} name={`cases.${index}.mandatory`} label="Mandatory" />
          }
          onRemove={() => remove(index)}
        >
          <Conditions control={control} path={`cases.${index}`} />
        </Entry>
      ))}
      <AddEntry
        what="Case"
        count={fields.length}
        limit={QUEST_LIMITS.cases}
        onAdd={() => append({ mandatory: true, conditions: [] }, KEEP_FOCUS)}
      />
    </div>
  );
}
