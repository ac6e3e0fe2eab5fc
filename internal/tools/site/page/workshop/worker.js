
// Runs the program for a lane. The program reads classes, which the site's builder puts
// above, and sets work, which calls send for each reply.
let started;

self.send = (json, data) => postMessage({ ...JSON.parse(json), data }, [data.buffer]);

async function start(module) {
  const go = new Go();
  go.run(await WebAssembly.instantiate(module, go.importObject)).finally(() => postMessage({ crashed: true }));
}

onmessage = async ({ data: { module, job, query } }) => {
  try {
    await (started ??= start(module));
    work(job, query);
    postMessage({ done: true });
  } catch {
    postMessage({ crashed: true });
  }
};
