import { useEffect, useState } from 'react';

const DELAY_MS = 250;

/** The value once it has stood still for a moment, so that typing sends one request. */
export function useDebounced<Value>(value: Value): Value {
  const [settled, setSettled] = useState(value);

  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), DELAY_MS);
    return () => clearTimeout(timer);
  }, [value]);

  return settled;
}
