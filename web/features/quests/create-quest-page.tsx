import type { ReactNode } from 'react';
import { PageHeading } from '../../components/page-heading';
import { QuestEditor } from './editor/quest-editor';

export default function CreateQuestPage(): ReactNode {
  return (
    <>
      <PageHeading title="Create Quest" />
      <QuestEditor />
    </>
  );
}
