import { Command } from '@sapphire/framework';

export class HelpCommand extends Command {}
