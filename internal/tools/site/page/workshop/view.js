
// The map on the page, with its marks, overlay and zoom. It calls point with a tile that is chosen.
function openView(point) {
  const [frame, sheet, map, overlay, marks, cursor] = ["frame", "sheet", "map", "overlay", "marks", "cursor"].map(element);
  const largestTile = 64; // in the page's pixels
  let columns = 1, rows = 1, zoom = 1, at;

  function place(mark, x, y) {
    mark.style.setProperty("--x", x);
    mark.style.setProperty("--y", y);
  }

  function newMark({ x, y, kind, text }) {
    const mark = document.createElement("span");
    mark.className = kind;
    mark.dataset.text = text;
    mark.dataset.brief = text.replace(/^(.).* /, (_, initial) => initial.toUpperCase()); // "key 2" is K2
    // A label at an edge turns inwards.
    mark.classList.toggle("top", y < rows / 14);
    mark.classList.toggle("left", x < columns / 12);
    mark.classList.toggle("right", x > (columns * 11) / 12);
    place(mark, x, y);
    return mark;
  }

  const canZoomIn = () => (sheet.clientWidth * 2) / columns <= largestTile;

  function resized() {
    sheet.classList.toggle("shrunk", sheet.clientWidth * devicePixelRatio < map.width);
    sheet.classList.toggle("crowded", sheet.clientWidth < 600);
    element("zoom-out").ariaDisabled = zoom === 1;
    element("zoom-in").ariaDisabled = !canZoomIn();
  }

  // Keeps the middle of the frame where it is.
  function zoomTo(next) {
    const x = (frame.scrollLeft + frame.clientWidth / 2) / frame.scrollWidth;
    const y = (frame.scrollTop + frame.clientHeight / 2) / frame.scrollHeight;
    sheet.style.setProperty("--zoom", (zoom = next));
    frame.scrollTo(x * frame.scrollWidth - frame.clientWidth / 2, y * frame.scrollHeight - frame.clientHeight / 2);
  }

  function showMap(shown, data) {
    if (shown.columns !== columns || shown.rows !== rows) zoomTo(1);
    ({ columns, rows } = shown);
    sheet.style.setProperty("--columns", columns);
    sheet.style.setProperty("--rows", rows);
    sheet.hidden = false;
    if (shown.picture) {
      paintWhole(map, shown.picture, data);
      marks.replaceChildren(...shown.marks.map(newMark));
    }
    resized();
  }

  function showOverlay(shown, data) {
    overlay.hidden = cursor.hidden = !shown;
    if (!shown) return;
    paintWhole(overlay, shown.picture, data);
    at = [shown.x, shown.y];
    place(cursor, ...at);
  }

  function choose(x, y) {
    const within = (value, count) => Math.max(0, Math.min(count - 1, Math.floor(value)));
    at = [within(x, columns), within(y, rows)];
    place(cursor, ...at);
    point(at);
  }

  function chooseUnder({ clientX, clientY }) {
    const box = sheet.getBoundingClientRect();
    choose(((clientX - box.left) / box.width) * columns, ((clientY - box.top) / box.height) * rows);
  }

  overlay.onclick = chooseUnder;
  overlay.onpointermove = (event) => event.pointerType === "mouse" && event.buttons === 1 && chooseUnder(event);
  frame.onkeydown = (event) => {
    const step = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
    if (!step || overlay.hidden || event.altKey || event.metaKey) return;
    event.preventDefault();
    const stride = event.shiftKey ? 10 : 1;
    choose(at[0] + step[0] * stride, at[1] + step[1] * stride);
    cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
  };
  element("zoom-in").onclick = () => canZoomIn() && zoomTo(zoom * 2);
  element("zoom-out").onclick = () => zoomTo(Math.max(1, zoom / 2));
  new ResizeObserver(resized).observe(sheet);
  return { showMap, showOverlay };
}

// A picture's pixels are indices into its palette.
function imageOf({ width, height, palette }, indices) {
  const image = new ImageData(width, height);
  const [pixels, colours] = [new Uint32Array(image.data.buffer), Uint32Array.from(palette)];
  for (let i = 0; i < pixels.length; i++) pixels[i] = colours[indices[i]];
  return image;
}

function paintWhole(canvas, picture, indices) {
  [canvas.width, canvas.height] = [picture.width, picture.height];
  canvas.getContext("2d").putImageData(imageOf(picture, indices), 0, 0);
}
