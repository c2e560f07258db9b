import { Command } from '@sapphire/framework';

export class PanelCommand extends Command {}
