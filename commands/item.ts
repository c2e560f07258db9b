import { Command } from '@sapphire/framework';

export class ItemCommand extends Command {}
