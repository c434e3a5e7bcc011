import { useEffect, useState } from "preact/hooks";

const TICK_MS = 60_000;

/** In seconds since 1970. A page that is left open is drawn again each minute. */
export function useNow(): number {
  const [, setTicked] = useState(0);

  useEffect(() => {
    const timer = setInterval(() => setTicked(Date.now()), TICK_MS);
    return () => clearInterval(timer);
  }, []);
  return Date.now() / 1000;
}
