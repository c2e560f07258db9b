import { Command } from '@sapphire/framework';

export class MobCommand extends Command {}
