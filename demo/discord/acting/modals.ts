import {
  ComponentType,
  InteractionType,
  type APIModalSubmissionComponent,
  type APIModalSubmitTextInputComponent,
  type ModalSubmitComponent,
} from 'discord.js';
import { inputsOf, type ModalInput, type ModalPart } from '../limits/modal';
import type { Interaction } from '../model';
import type { State } from '../state';
import { interact, placeOf, type Where } from './stage';

/** By custom id. An input that is left out keeps what the modal filled in. */
export type ModalValues = Record<string, string | string[]>;

export async function submitModal(
  state: State,
  { modal, user, channel, command, source }: Interaction,
  values: ModalValues,
  where: Where = {},
): Promise<Interaction> {
  if (!modal) throw new Error('The bot did not answer with a modal');
  const ids = modal.components.flatMap(inputsOf).map((input) => input.custom_id);
  const stray = Object.keys(values).find((id) => !ids.includes(id));
  if (stray) throw new Error(`The modal has no input "${stray}". It has: ${ids.join(', ')}`);

  const data = {
    custom_id: modal.custom_id,
    components: modal.components.map((part) => fillPart(part, values)),
  };
  const origin = { ...placeOf({ state, user, channel }, where), command, source };
  return interact(state, { type: InteractionType.ModalSubmit, data }, origin, where);
}

function fillPart(part: ModalPart, values: ModalValues): APIModalSubmissionComponent {
  switch (part.type) {
    case ComponentType.ActionRow:
      return {
        type: part.type,
        components: part.components.map((input) => fillText(input, values)),
      };
    case ComponentType.Label:
      return { type: part.type, component: fillInput(part.component, values) };
    case ComponentType.TextDisplay:
      return { type: part.type };
  }
}

function fillInput(input: ModalInput, values: ModalValues): ModalSubmitComponent {
  if (input.type === ComponentType.TextInput) return fillText(input, values);
  const { type, custom_id, options } = input;
  const preselected = options.filter((option) => option.default).map(({ value }) => value);
  return { type, custom_id, values: [values[custom_id] ?? preselected].flat() };
}

function fillText(
  { custom_id, value = '' }: { custom_id: string; value?: string },
  values: ModalValues,
): APIModalSubmitTextInputComponent {
  return { type: ComponentType.TextInput, custom_id, value: String(values[custom_id] ?? value) };
}
