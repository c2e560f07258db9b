import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import * as z from 'zod';
import { successSchema } from '#core/model/envelope';
import { titleSchema, type Title } from '#core/titles/model/schemas';
import { api } from '../../app/http/client';

export const TITLES_KEY = ['titles'];

const answerSchema = successSchema(z.array(titleSchema));

export function useTitles(): UseQueryResult<Title[]> {
  return useQuery({
    queryKey: TITLES_KEY,
    queryFn: async () => (await api.get('/titles', answerSchema)).data,
  });
}
