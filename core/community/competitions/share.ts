import { REMOVED_PILOT } from '#core/kernel/model/removed-pilot';
import type { Share } from '#core/kernel/share';
import { recountFor } from './live-tallies';

const COMPETITION = {
  select: { title: true, metric: true, startsAt: true, endsAt: true },
} as const;

const SCORE = {
  select: { competition: COMPETITION, teamId: true, gain: true, reachedAt: true },
} as const;

export const competitionsShare: Share = {
  tables: [
    'Competition',
    'CompetitionScore',
    'PendingGain',
    'ScoreChange',
    'CompetitionSample',
    'CompetitionResult',
    'PastCompany',
  ],
  // Live ones start again from zero. Prizes that are still owed go the way of all gifts and titles.
  async resetSeason({ tx, now }) {
    const live = { finalAt: null, startsAt: { lte: now } };
    await tx.competitionScore.deleteMany();
    await tx.pendingGain.deleteMany();
    await tx.pastCompany.deleteMany();
    await tx.competitionSample.deleteMany({ where: { competition: live } });
    await tx.competition.updateMany({
      where: live,
      data: { countsFrom: now, recount: { increment: 1 } },
    });
  },
  async deletePilot(write, { id: entrantId }) {
    const { competitionResult, competitionSample, pendingGain } = write.tx;
    await recountFor(write, [{ userId: entrantId }]);
    await pendingGain.deleteMany({ where: { userId: entrantId } });
    await competitionSample.deleteMany({ where: { entrantId } });
    await competitionResult.updateMany({ where: { entrantId }, data: { name: REMOVED_PILOT } });
  },
  exportPilot: async (reader, { id }) => ({
    competitionScores: await reader.competitionScore.findMany({ where: { userId: id }, ...SCORE }),
    pendingGains: await reader.pendingGain.findMany({ where: { userId: id }, ...SCORE }),
    pastCompanies: await reader.pastCompany.findMany({
      where: { userId: id },
      select: { companyId: true, leftAt: true },
    }),
    competitionCharts: await reader.competitionSample.findMany({
      where: { entrantId: id },
      select: { competition: { select: { title: true } }, at: true, gain: true },
    }),
    competitionResults: await reader.competitionResult.findMany({
      where: { entrantId: id },
      select: { competition: COMPETITION, position: true, name: true, gain: true },
    }),
  }),
};
