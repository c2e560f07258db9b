import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import * as z from 'zod';
import { successSchema } from '#core/model/envelope';
import { newsItemSchema, type NewsItem } from '#core/news/model/schemas';
import { api } from '../../app/http/client';

export const NEWS_KEY = ['news'];

const answerSchema = successSchema(z.array(newsItemSchema));

export function useNews(): UseQueryResult<NewsItem[]> {
  return useQuery({
    queryKey: NEWS_KEY,
    queryFn: async () => (await api.get('/news', answerSchema)).data,
  });
}
