import type { ReactNode } from 'react';
import { messageSwitchSchema } from '#core/clans/model/forms';
import { post, useClanAction, useClanData } from './queries';
import { Switch } from './switch';

export function MessageSwitch(): ReactNode {
  const { data } = useClanData('/clan/messages', messageSwitchSchema);
  const flip = useClanAction((enabled: boolean) => post('/clan/messages', { enabled }));

  return data && <Switch label="Direct messages in Discord" isOn={data.enabled} action={flip} />;
}
