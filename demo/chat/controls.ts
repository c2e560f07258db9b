import { ButtonStyle, ComponentType, TextInputStyle } from 'discord.js';
import type { Control } from '../discord/limits/components';
import type { Modal, ModalInput, ModalPart } from '../discord/limits/modal';
import type { ButtonView, MenuView, ModalView } from './protocol';

const STYLES = {
  [ButtonStyle.Primary]: 'primary',
  [ButtonStyle.Secondary]: 'secondary',
  [ButtonStyle.Success]: 'success',
  [ButtonStyle.Danger]: 'danger',
  [ButtonStyle.Link]: 'link',
} as const;

type Menu = Extract<Control, { type: ComponentType.StringSelect }>;

function captionOf({ emoji, label }: { emoji?: { name?: string }; label?: string }): string {
  return [emoji?.name, label].filter(Boolean).join(' ');
}

function menuView(menu: Menu, label = menu.placeholder ?? 'Make a selection'): MenuView {
  return {
    kind: 'menu',
    id: menu.custom_id,
    label,
    choices: menu.options.map((option) => ({
      name: [captionOf(option), option.description].filter(Boolean).join(' · '),
      value: option.value,
    })),
    selected: menu.options.filter((option) => option.default).map(({ value }) => value),
    multiple: (menu.max_values ?? 1) > 1,
    required: menu.required ?? true,
    disabled: menu.disabled ?? false,
  };
}

export function controlView(control: Control): ButtonView | MenuView {
  if (control.type === ComponentType.StringSelect) return menuView(control);
  return {
    kind: 'button',
    id: control.style === ButtonStyle.Link ? control.url : control.custom_id,
    label: captionOf(control),
    style: STYLES[control.style],
    disabled: control.disabled ?? false,
  };
}

function inputView(input: ModalInput, label = ''): ModalView['parts'][number] {
  if (input.type === ComponentType.StringSelect) return menuView(input, label);
  return {
    kind: input.style === TextInputStyle.Paragraph ? 'paragraph' : 'line',
    id: input.custom_id,
    label,
    placeholder: input.placeholder,
    value: input.value,
    minLength: input.min_length,
    maxLength: input.max_length,
    required: input.required ?? true,
  };
}

function partViews(part: ModalPart): ModalView['parts'] {
  switch (part.type) {
    case ComponentType.ActionRow:
      return part.components.map((input) => inputView(input, input.label));
    case ComponentType.Label: {
      const input = inputView(part.component, part.label);
      return part.description ? [input, { kind: 'note', text: part.description }] : [input];
    }
    case ComponentType.TextDisplay:
      return [{ kind: 'note', text: part.content }];
  }
}

export function modalView(id: string, { title, components }: Modal): ModalView {
  return { id, title, parts: components.flatMap(partViews) };
}
