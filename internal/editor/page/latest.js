// Runs a job for the newest state only. One run is under way at a time, so a late
// reply can never replace a newer one.

/**
 * @param {() => Promise<void>} job which must not throw
 * @param {HTMLElement} region is marked busy meanwhile
 * @returns {() => Promise<void>} asks for a run, and resolves when no more is wanted
 */
export function latest(job, region) {
  let wanted = false;
  /** @type {Promise<void> | undefined} */
  let running;
  async function run() {
    region.ariaBusy = 'true';
    while (wanted) {
      wanted = false;
      await job();
    }
    region.ariaBusy = 'false';
    running = undefined;
  }
  return () => {
    wanted = true;
    return (running ??= run());
  };
}
