
// Loads the game and runs it. The page's own script has fail, and calls this.
window.launch = async () => {
  const element = (id) => document.getElementById(id);
  const { wasm, size } = document.documentElement.dataset;

  function progress(got) {
    element("progress").value = got;
    element("message").textContent = got < size ? `Loading ${Math.floor((100 * got) / size)}%` : "Starting";
  }

  // A new version never interrupts play: the game only says that it is there.
  function watchForUpdates(workers) {
    let installed = Boolean(workers.controller);
    workers.addEventListener("controllerchange", () => {
      if (installed && element("picture").hidden) location.reload();
      else if (installed) dispatchEvent(new Event("binday-update"));
      installed = true;
    });
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) workers.getRegistration().then((found) => found?.update()).catch(() => {});
    });
  }

  const missing = lacking();
  if (missing) return fail(`Bin Day needs ${missing}, which this browser lacks or has turned off.`);

  let workers;
  try {
    workers = navigator.serviceWorker;
    watchForUpdates(workers);
  } catch {
    // Plain HTTP, or storage is blocked: the game plays, but not offline.
  }

  element("progress").hidden = false;
  element("message").textContent = "Loading";
  window.reader = openReader();
  const go = new Go();
  let program;
  try {
    program = await WebAssembly.instantiate(await download(wasm, progress), go.importObject);
  } catch (error) {
    return fail(`The game could not be loaded. Check the connection. (${error.message})`);
  }
  // Only now, so that the worker does not compete for the first download.
  workers?.register("worker.js").catch(() => {});

  const crashed = () => fail("Bin Day has crashed. Reload, and choose Continue to take up your run.");
  // A trap, such as running out of memory, ends the program without an exit.
  addEventListener("error", ({ error }) => {
    if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError) crashed();
  });
  element("picture").hidden = false;
  await go.run(program.instance).catch(console.error);
  crashed();
};
