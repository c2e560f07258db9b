import { Command } from '@sapphire/framework';

export class TitlesCommand extends Command {}
