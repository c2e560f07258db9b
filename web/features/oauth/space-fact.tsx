import { Telescope } from 'lucide-react';
import { useEffect, useState, type ReactNode } from 'react';

const SECRET_WORD = 'space';

const FACTS = [
  'Venus takes longer to turn once than to go around the Sun.',
  'Sunlight is about eight minutes old when it reaches Earth.',
  'Saturn is less dense than water.',
  'The Moon drifts almost four centimetres farther from Earth each year.',
  'On Mars, sunsets are blue.',
  'The Sun holds more than 99% of the mass of the solar system.',
  'The fastest neutron stars spin hundreds of times a second.',
  'Uranus lies on its side, so each pole has a night of 42 years.',
];

/** Shows nothing until the secret word is typed. */
export function SpaceFact(): ReactNode {
  const [fact, setFact] = useState<string>();

  useEffect(() => {
    let typed = '';
    function listen({ key }: KeyboardEvent): void {
      if (key.length !== 1) return;
      typed = (typed + key.toLowerCase()).slice(-SECRET_WORD.length);
      if (typed === SECRET_WORD) setFact(FACTS[Math.floor(Math.random() * FACTS.length)]);
    }
    addEventListener('keydown', listen);
    return () => removeEventListener('keydown', listen);
  }, []);

  return (
    <output className="max-w-xl">
      {fact && (
        <span key={fact} className="flex animate-arrive items-center gap-3 hud-well px-4 py-3">
          <Telescope className="size-5 shrink-0 text-accent" />
          Space fact: {fact}
        </span>
      )}
    </output>
  );
}
