// Times the site from inside its page, for site.go. Each promise gives a lap.

{
  /** Milliseconds between requests to a worker and its replies, so far. */
  let waited = 0;

  window.Worker = class extends Worker {
    /** When it was given the Go code. A request made before that waited for the network. */
    started = 0;
    /** @type {number[]} when each request was sent, by id */
    asked = [];

    /** @param {ConstructorParameters<typeof Worker>} settings */
    constructor(...settings) {
      super(...settings);
      // This listens before the page does, and so has counted by the time that the page draws.
      this.addEventListener('message', ({ data, timeStamp }) => {
        if (data.kind === 'reply') waited += timeStamp - Math.max(this.asked[data.id], this.started);
      });
    }

    /** @param {any} message */
    postMessage(message) {
      if (message.kind === 'start') this.started = performance.now();
      if (message.kind === 'request') this.asked[message.id] = performance.now();
      super.postMessage(message);
    }
  };

  /** @param {string} selector */
  const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

  /** @type {(done: () => unknown) => Promise<void>} */
  const until = (done) => new Promise((resolve) => {
    const observer = new MutationObserver(look);
    function look() {
      if (!done()) return;
      observer.disconnect();
      resolve();
    }
    observer.observe(document, { subtree: true, childList: true, attributes: true });
    look();
  });

  /**
   * Ends once the frame that shows the change has been painted.
   * @type {(start: number, done: () => unknown) => Promise<{Total: number, Worker: number}>}
   */
  const lap = async (start, done) => {
    const before = waited;
    await until(done);
    await new Promise((painted) => requestAnimationFrame(() => setTimeout(painted)));
    return { Total: performance.now() - start, Worker: waited - before };
  };

  const drawn = () => find('#pages[aria-busy=false] svg');

  const stopwatch = {
    form: lap(0, () => find('#field-name')),
    sheet: lap(0, drawn),
    key: {},
    async openSample() {
      find('#samples').click();
      await until(() => find('dialog'));
      find('[data-sample="ghost.yaml"] button').click();
      const opened = await lap(0, () => drawn() && document.title.includes('·'));
      find('#field-concept').focus();
      document.execCommand('selectAll');
      return opened;
    },
    /** @param {string} button */
    download(button) {
      find('#toast').replaceChildren();
      find(`#${button}`).click();
      return lap(performance.now(), () => find('#toast').textContent?.startsWith('Downloaded'));
    },
    kept: () => lap(0, () => find('#offline:not(:empty)')),
    listed: () => lap(0, () => find('#lines li') && !find('[aria-busy=true], .busy')),
  };

  let pressed = 0;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
  addEventListener('input', () => {
    const asked = waited;
    stopwatch.key = lap(pressed, () => waited > asked && drawn());
  }, true);
  Object.assign(window, { stopwatch });
}
