/** Calls `frame` with a share from 0 to 1 over a time, and then `done`. Returns what stops it early. */
export function tween(durationMs: number, frame: (share: number) => void, done?: () => void): () => void {
  const start = performance.now();
  let request = requestAnimationFrame(function step() {
    const share = Math.min((performance.now() - start) / durationMs, 1);
    frame(share);
    if (share < 1) {
      request = requestAnimationFrame(step);
    } else {
      done?.();
    }
  });
  return () => {
    cancelAnimationFrame(request);
  };
}

export function eased(share: number): number {
  return share * share * (3 - 2 * share);
}
