import clsx from 'clsx';
import type { ReactNode } from 'react';
import type { User } from '#core/identity/accounts/model/user';
import { formatWhole } from '#core/kernel/model/format';
import { itemImage } from '#core/kernel/model/images';
import { t } from '#core/kernel/model/translate';

export function Balances({ user, className }: { user: User; className?: string }): ReactNode {
  const currencies = [
    { key: 'credits', label: t('Credits') },
    { key: 'uridium', label: 'Uridium' },
  ] as const;

  return (
    <dl className={clsx('flex gap-2', className)}>
      {currencies.map(({ key, label }) => (
        <div key={key} className="relative min-w-32 hud-well py-1 pr-3 pl-11">
          <dt className="hud-label text-[0.625rem] text-muted">
            <img src={itemImage(key)} alt="" className="absolute inset-y-0 left-2 my-auto size-7" />
            {label}
          </dt>
          <dd className="hud-figure text-sm">{formatWhole(user[key])}</dd>
        </div>
      ))}
    </dl>
  );
}
