import type { ReactNode } from 'react';
import { Button } from '../../../components/button';
import { Dialog, DialogActions } from '../../../components/dialog';
import { useLeaveWarning } from './use-leave-warning';

export function LeaveWarning({ hasChanges }: { hasChanges: () => boolean }): ReactNode {
  const { leave, stay } = useLeaveWarning(hasChanges);
  if (!leave) return null;

  return (
    <Dialog title="Unsaved changes" onClose={stay}>
      <p className="text-muted">If you leave now, your changes to this quest are lost.</p>
      <DialogActions>
        <Button onClick={stay}>Keep editing</Button>
        <Button variant="danger" onClick={leave}>
          Discard changes
        </Button>
      </DialogActions>
    </Dialog>
  );
}
