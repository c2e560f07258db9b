import { Command } from '@sapphire/framework';

export class QuestCommand extends Command {}
