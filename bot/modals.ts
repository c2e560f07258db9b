import { container } from '@sapphire/framework';
import {
  LabelBuilder,
  ModalBuilder,
  TextInputBuilder,
  type ModalSubmitInteraction,
  type TextInputStyle,
} from 'discord.js';
import { newId } from '#core/kernel/ids';
import type { Message, Phrase } from '#core/kernel/model/message';
import { t } from '#core/kernel/model/translate';
import { Refusal } from '#core/kernel/refusal';
import { embed, MAX_LENGTH, type Reply } from './render/embed';
import { renderMessage } from './render/message';
import { clip, plain } from './render/text';
import { waysOn } from './ways-on';

export interface Input {
  label: Phrase | Message;
  style: TextInputStyle;
  min: number;
  max: number;
}

export type DraftOf<Field extends string> = Partial<Record<Field, string | null>>;

interface Modals<Draft> {
  /** A modal with an input for each field of the draft, filled in with what is known. */
  form: (customId: string, title: string, draft: Draft) => ModalBuilder;
  /** Discord throws away what was typed into a modal, so a refusal hands it back. */
  withDraft: (
    interaction: ModalSubmitInteraction,
    submit: (draft: Draft) => Promise<Reply>,
  ) => Promise<Reply>;
}

const MAX_INPUT_LENGTH = 4000;

function input(field: string, { label, style, min, max }: Input, typed: string): LabelBuilder {
  const value = clip(typed, MAX_INPUT_LENGTH);
  // Discord refuses a modal whose filled-in text breaks the input's own limits.
  const text = new TextInputBuilder()
    .setCustomId(field)
    .setStyle(style)
    .setRequired(min > 0)
    .setMinLength(Math.min(min, value.length || min))
    .setMaxLength(Math.max(max, value.length));
  return new LabelBuilder()
    .setLabel(clip(t(label), MAX_LENGTH.modalLabel))
    .setTextInputComponent(value ? text.setValue(value) : text);
}

/** The modals that can be made of some of these inputs. */
export function modalsOf<Field extends string>(
  inputs: Record<Field, Input>,
): Modals<DraftOf<Field>> {
  const allFields = Object.keys(inputs) as Field[];

  return {
    form(customId, title, draft) {
      const shown = allFields
        .filter((field) => field in draft)
        .map((field) => input(field, inputs[field], draft[field] ?? ''));
      // The suffix tells a second form with the same words from one form that is sent twice.
      const ownId = `${customId}:${newId().slice(0, 8)}`;
      return new ModalBuilder()
        .setCustomId(ownId)
        .setTitle(clip(title, MAX_LENGTH.modalLabel))
        .addLabelComponents(shown);
    },

    async withDraft({ fields }, submit) {
      const typed = allFields
        .filter((field) => fields.fields.has(field))
        .map((field) => [field, fields.getTextInputValue(field)] as const);
      try {
        return await submit(Object.fromEntries(typed) as DraftOf<Field>);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        const copy = typed.map(([field, text]) => `**${t(inputs[field].label)}**\n${plain(text)}`);
        const draft = embed().setTitle(t('What you wrote')).setDescription(copy.join('\n'));
        const content = clip(renderMessage(error.reason), MAX_LENGTH.content);
        return { content, embeds: [draft], ...waysOn(container.ctx.settings, error) };
      }
    },
  };
}
