// What the chat page is sent. It knows nothing of Discord's own shapes.

export interface Choice {
  name: string;
  value: string;
}

export interface OptionView {
  name: string;
  description: string;
  required: boolean;
  kind: 'text' | 'file' | 'choice' | 'autocomplete';
  choices: Choice[];
}

export interface CommandView {
  /** With its subcommands, without the slash: `clan apply`. */
  path: string;
  description: string;
  options: OptionView[];
}

export interface MemberView {
  id: string;
  name: string;
  about: string;
  isBot: boolean;
  color?: string;
  roles: { name: string; color?: string }[];
}

export interface FileView {
  url: string;
  name: string;
  isImage: boolean;
  alt?: string;
}

export interface EmbedView {
  color?: string;
  author?: string;
  title?: string;
  url?: string;
  description?: string;
  fields: { name: string; value: string; inline?: boolean }[];
  image?: FileView;
  thumbnail?: FileView;
  footer?: string;
  timestamp?: string;
}

export interface ButtonView {
  kind: 'button';
  /** The custom id, or a link's address. */
  id: string;
  label: string;
  style: 'primary' | 'secondary' | 'success' | 'danger' | 'link';
  disabled: boolean;
}

export interface MenuView {
  kind: 'menu';
  id: string;
  label: string;
  choices: Choice[];
  selected: string[];
  multiple: boolean;
  required: boolean;
  disabled: boolean;
}

export interface TextInputView {
  kind: 'line' | 'paragraph';
  id: string;
  label: string;
  placeholder?: string;
  value?: string;
  minLength?: number;
  maxLength?: number;
  required: boolean;
}

export interface ModalView {
  id: string;
  title: string;
  parts: (TextInputView | MenuView | { kind: 'note'; text: string })[];
}

export interface MessageView {
  id: string;
  authorId: string;
  sentAt: string;
  cause?: { userId: string; command: string };
  isPrivate: boolean;
  isThinking: boolean;
  isEdited: boolean;
  content: string;
  embeds: EmbedView[];
  files: FileView[];
  rows: (ButtonView | MenuView)[][];
}

interface ChannelView {
  /** `dm` stands for the user's direct messages with the bot. */
  name: string;
  lastMessageId?: string;
}

export const DIRECT = 'dm';

export interface ChatView {
  siteName: string;
  portalUrl: string;
  userId: string;
  channel: string;
  members: MemberView[];
  channels: ChannelView[];
  commands: CommandView[];
  /** The names of the commands in a user's context menu. */
  userCommands: string[];
  messages: MessageView[];
}

export interface Outcome {
  modal?: ModalView;
  choices?: Choice[];
  error?: string;
}
