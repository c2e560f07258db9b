import { Command } from '@sapphire/framework';

export class DailyCommand extends Command {}
