import { Command } from '@sapphire/framework';

export class ProfileCommand extends Command {}
