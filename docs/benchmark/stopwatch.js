// Times the site from inside its page, for site.go. Each promise gives a lap.

{
  /** Milliseconds from each request to a worker until it sent its reply, so far. */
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
      this.addEventListener('message', ({ data }) => {
        if (data.kind !== 'reply') return;
        // The event's own time would include the wait for the page's thread, which is slowed already.
        waited += data.sent - performance.timeOrigin - Math.max(this.asked[data.id], this.started);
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
    /** The last keystroke, or press of the button that turns a phone between the form and the sheet. */
    redraw: {},
    async openSample() {
      find('#samples').click();
      await until(() => find('dialog'));
      find('[data-sample="ghost.yaml"] button').click();
      return lap(0, () => drawn() && document.title.includes('·'));
    },
    /** @param {string} look "printed" or "reading" */
    async startTyping(look) {
      find(`#as-${look}`).click();
      const shown = await lap(0, drawn);
      find('#field-concept').focus();
      document.execCommand('selectAll');
      return shown;
    },
    async backToForm() {
      find('#view').click();
      const shown = await lap(0, drawn);
      find('#field-concept').focus();
      return shown;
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

  /** @param {number} start */
  function timeRedraw(start) {
    const asked = waited;
    stopwatch.redraw = lap(start, () => waited > asked && drawn());
  }

  let pressed = 0;
  addEventListener('keydown', ({ timeStamp }) => (pressed = timeStamp), true);
  addEventListener('input', () => timeRedraw(pressed), true);
  addEventListener('click', ({ target, timeStamp }) => target === find('#view') && timeRedraw(timeStamp), true);
  Object.assign(window, { stopwatch });
}
