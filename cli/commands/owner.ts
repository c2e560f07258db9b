import { Command } from 'commander';
import { isBanned } from '#core/identity/accounts/is-banned';
import { grantOwner, revokeOwner } from '#core/operations/moderation/set-role';
import { print } from '../print';
import { hintAtCompany, withAccount } from './admin';

export function ownerCommand(): Command {
  const owner = new Command('owner').description('choose the admins whom no admin can remove');
  owner
    .command('grant <username>')
    .description('make a pilot an owner, and so a site admin')
    .action((username: string) =>
      withAccount(username, async (ctx, account) => {
        await grantOwner(ctx, account.id);
        print(`${account.username} is now an owner.`);
        if (isBanned(account, ctx.clock.now())) print('Their ban has been lifted.');
        hintAtCompany(account);
      }),
    );
  owner
    .command('revoke <username>')
    .description('make an owner an ordinary site admin')
    .action((username: string) =>
      withAccount(username, async (ctx, account) => {
        await revokeOwner(ctx, account.id);
        print(`${account.username} is no longer an owner, but still a site admin.`);
      }),
    );
  return owner;
}
