
// Names what this browser would need to run a program, if anything.
function lacking() {
  if (typeof WebAssembly !== "object") return "WebAssembly";
  return window.DecompressionStream ? "" : "DecompressionStream";
}

// Returns a gzipped program unpacked, and tells progress how many bytes have come.
async function download(wasm, progress) {
  const response = await fetch(wasm);
  if (!response.ok) throw new Error(`the server answered ${response.status}`);
  const reader = response.body.getReader();
  const parts = [];
  for (let got = 0, part; !(part = await reader.read()).done; ) {
    parts.push(part.value);
    progress((got += part.value.length));
  }
  const bytes = new ReadableStream({
    pull: (stream) => (parts.length ? stream.enqueue(parts.shift()) : stream.close()),
  });
  // Some hosts label the file so that the browser has unpacked it already.
  const packed = parts[0]?.[0] === 0x1f;
  return new Response(packed ? bytes.pipeThrough(new DecompressionStream("gzip")) : bytes).arrayBuffer();
}
