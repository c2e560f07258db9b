import { Command } from '@sapphire/framework';

export class ClanCommand extends Command {}
