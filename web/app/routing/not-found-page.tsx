import { Radar } from 'lucide-react';
import type { ReactNode } from 'react';
import { ButtonLink } from '../../components/button';
import { MessagePage } from '../../components/message-page';

export default function NotFoundPage(): ReactNode {
  return (
    <MessagePage
      icon={Radar}
      title="404 - Not Found"
      description="The scanners show nothing at these coordinates."
    >
      <ButtonLink href="/" variant="primary">
        Back to home
      </ButtonLink>
    </MessagePage>
  );
}
