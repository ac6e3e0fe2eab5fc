// Runs before the page, for the tests to see and pace it. It changes nothing in the game.
(() => {
  window.said = [];
  new MutationObserver((changes) => {
    for (const change of changes) if (change.target.id === "status") said.push(change.addedNodes[0]?.data);
  }).observe(document, { childList: true, subtree: true });

  // The game asks for a frame when it has finished the last, storage and all.
  const ask = requestAnimationFrame.bind(window);
  const waiting = [];
  window.requestAnimationFrame = (callback) => (waiting.splice(0).forEach((wake) => wake()), ask(callback));
  window.nextFrame = () => new Promise((wake) => waiting.push(wake));

  // A slowed clock keeps a tap from becoming a hold on a busy machine.
  const real = performance.now.bind(performance);
  let rate = 1, realMark = 0, mark = 0;
  performance.now = () => mark + (real() - realMark) * rate;
  window.setClockRate = (next) => ([mark, realMark, rate] = [performance.now(), real(), next]);
  window.skipTime = (millis) => (mark += millis);

  // What goes to the speakers also goes to a meter.
  const connect = AudioNode.prototype.connect;
  window.loud = () => false;
  AudioNode.prototype.connect = function (to) {
    const meter = connect.call(this, (window.audio = this.context).createAnalyser());
    const samples = new Float32Array(meter.fftSize);
    window.loud = () => (meter.getFloatTimeDomainData(samples), samples.some((sample) => sample !== 0));
    return connect.call(this, to);
  };
})();
