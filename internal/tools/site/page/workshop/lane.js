
// A lane does one job at a time, in a worker of its own, so the page never waits.
// The program is a promise of the compiled module. hear gets each reply, and then { done }.
function openLane(program, hear) {
  // A job that is out of date gets this long to finish, since a new worker has its own cost.
  const graceMillis = 500;
  let worker, current, next, timer;

  function stop() {
    clearTimeout(timer);
    if (current) {
      worker.terminate();
      worker = undefined;
    }
    current = next = timer = undefined;
  }

  function crash() {
    stop();
    hear({ fault: { text: "the workshop has crashed or lost its connection. Reload, or try a smaller map" } });
    hear({ done: true });
  }

  function receive({ data, target }) {
    if (target !== worker) return;
    if (data.crashed) return crash();
    if (!data.done) return hear(data, current.query);
    clearTimeout(timer);
    current = timer = undefined;
    if (next) begin(next);
    else hear(data);
  }

  function begin(order) {
    [current, next] = [order, undefined];
    const mine = (worker ??= Object.assign(new Worker(document.documentElement.dataset.worker), { onmessage: receive, onerror: crash }));
    program.then((module) => mine.postMessage({ module, ...order }), () => {});
  }

  // Only the latest order waits. An urgent one does not wait for long.
  function ask(job, query, urgent) {
    if (!current) return begin({ job, query });
    next = { job, query };
    if (!urgent) return;
    timer ??= setTimeout(() => {
      const order = next;
      stop();
      begin(order);
    }, graceMillis);
  }

  return { ask, stop };
}
