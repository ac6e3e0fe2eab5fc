
// Plays the digging over the map, while its frames are still being made.
function openFilm(program, fail) {
  const millisPerDelay = 5; // twice as fast as the GIF
  const [canvas, button, patch] = [element("film"), element("dig"), document.createElement("canvas")];
  const label = button.textContent;
  let queue, timer;

  const lane = openLane(program, (reply) => {
    queue.push(reply);
    if (!timer) advance();
  });

  function advance() {
    timer = undefined;
    if (queue.length === 0) return;
    const { frame, data, fault } = queue.shift();
    if (fault) fail(fault);
    // The last frame is the map itself.
    if (!frame || queue[0]?.done) return stop();
    if (canvas.hidden) {
      paintWhole(canvas, frame.picture, data);
    } else {
      paintWhole(patch, frame.picture, data);
      canvas.getContext("2d").drawImage(patch, frame.picture.x, frame.picture.y);
    }
    canvas.hidden = false;
    timer = setTimeout(advance, frame.delay * millisPerDelay);
  }

  function stop() {
    lane.stop();
    clearTimeout(timer);
    queue = timer = undefined;
    canvas.hidden = true;
    canvas.parentElement.classList.remove("filming");
    button.textContent = label;
  }

  function toggle(query) {
    if (queue) return stop();
    queue = [];
    canvas.parentElement.classList.add("filming");
    button.textContent = "Skip to end";
    lane.ask("film", query);
  }

  return { toggle, stop };
}
