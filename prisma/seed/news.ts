import type { Transaction } from '../database';

const ITEMS = [
  {
    id: 'pet',
    title: 'P.E.T now available!',
    subtitle: 'A companion for every hangar',
    description:
      '<p>You can now buy a <strong>P.E.T</strong> in the game and take it along on your flights.</p>\n' +
      '<ul><li>Its slots come with it, so there are none to buy.</li>\n' +
      '<li>Gears have no levels.</li>\n<li>There are no protocols for now.</li></ul>',
  },
  {
    id: 'return',
    title: "We're back.",
    subtitle: 'A new crew is at the controls',
    description:
      '<p>The server is online again, run by a <strong>new team</strong>, and will get a new name.</p>\n' +
      '<p>Beta testing is the next step. Watch this space to take part.</p>',
  },
  {
    id: 'reset',
    title: 'Server reset',
    subtitle: 'What flying in alpha means',
    description:
      '<p>While the game is in alpha, we may have to <strong>hard-reset</strong> the server at any time.</p>\n' +
      '<p>A reset wipes all progress, and you may have to register again.</p>',
  },
];

export async function seedNews(tx: Transaction): Promise<void> {
  await tx.newsItem.createMany({
    data: ITEMS.map((item, position) => ({
      ...item,
      position,
      image: `/images/news/${item.id}.webp`,
    })),
  });
}
