// Runs the scripts that a test has for the page, in a browser that has no automation turned on.
(() => {
  const ask = fetch.bind(window);
  window.releases = 0;
  for (const type of ["keyup", "mouseup"]) addEventListener(type, () => releases++, true);

  // A page that is about to go sets leaving, so that it takes none of the next page's scripts.
  // If that is an address, it goes there once it has answered.
  addEventListener("pageshow", async () => {
    for (window.leaving = false; !leaving; ) {
      const order = ask("/remote", { cache: "no-store" }).then((response) => response.json());
      const { id, script } = await order.catch(() => new Promise((resolve) => setTimeout(resolve, 100, {})));
      if (!id) continue; // the browser has lost its connections
      const outcome = await (async () => (0, eval)(script))().then(
        (value) => ({ value }),
        (error) => ({ error: String(error) }),
      );
      await ask("/remote", { method: "POST", body: JSON.stringify({ id, ...outcome }) }).catch(() => {});
    }
    if (leaving !== true) location.assign(leaving);
  });
})();
