// The service worker keeps one whole build for offline play. The site's builder
// puts `build` and `files` above, so every new build is a new worker.
const { scope } = registration;
const prefix = `binday ${scope} `;
const cacheName = prefix + build;
const index = scope + "index.html";

// Refuses what a half-finished upload, or a host's page for a missing file, would give.
async function fetchOurs(name) {
  const response = await fetch(name, { cache: name.startsWith("game-") ? "default" : "no-cache" });
  const type = response.headers.get("Content-Type") ?? "";
  const ours = name === "index.html" ? (await response.clone().text()).includes(build) : !type.startsWith("text/html");
  if (!response.ok || !ours) throw new Error(`${name} is not of build ${build}`);
  // A copy, because a response that was redirected cannot answer a navigation.
  return new Response(await response.arrayBuffer(), { headers: { "Content-Type": type } });
}

async function install() {
  const responses = await Promise.all(files.map(fetchOurs));
  const cache = await caches.open(cacheName);
  await Promise.all(files.map((name, i) => cache.put(name, responses[i])));
  await skipWaiting();
}

async function activate() {
  const old = (await caches.keys()).filter((name) => name.startsWith(prefix) && name !== cacheName);
  await Promise.all(old.map((name) => caches.delete(name)));
  await clients.claim();
}

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(activate()));
addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const wanted = address === scope ? index : address;
  if (event.request.method === "GET" && files.some((name) => scope + name === wanted)) {
    const kept = caches.match(wanted, { cacheName }).catch(() => {});
    event.respondWith(kept.then((response) => response ?? fetch(event.request)));
  }
});
