
function element(id) {
  return document.getElementById(id);
}

function saveFile(name, content) {
  const link = Object.assign(document.createElement("a"), { href: URL.createObjectURL(new Blob([content])), download: name });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

// Joins the form, the address and the lanes. All that it shows is set as text.
(() => {
  const say = (id, text) => element(id).textContent !== text && (element(id).textContent = text);
  const sentence = (text) => `${text[0].toUpperCase()}${text.slice(1)}.`;
  const missing = lacking();
  if (missing) return say("fault-text", `The workshop needs ${missing}, which this browser lacks or has turned off.`);

  const program = download(document.documentElement.dataset.wasm, () => {}).then(WebAssembly.compile);
  const form = openForm(element("form"));
  const film = openFilm(program, showFault);
  const view = openView((tile) => {
    element("from").value = tile;
    edited(false);
  });
  const [maps, files] = [openLane(program, hearMap), openLane(program, hearFile)];
  // Going back returns from a new seed or generator, and not from every turn of a slider.
  let isNewPlace = false;
  // A visitor who has asked for no map sees the first being dug.
  let digsNext = !location.search && !matchMedia("(prefers-reduced-motion)").matches;
  let query, busyTimer, addressTimer;

  function setFaulty(faulty) {
    document.body.classList.toggle("faulty", faulty);
    for (const button of document.querySelectorAll("#dig, #download, [data-copy]")) button.disabled = faulty;
    if (!faulty) showFault();
  }

  // An option goes by its label, and by its word in the address if that differs.
  function nameOf(option, label) {
    if (!option) return "";
    if (!label) return `the option ${option}`;
    return label.toLowerCase() === option ? label : `${label} (${option})`;
  }

  function showFault({ option, text } = {}) {
    const holder = form.blame(option);
    say("fault-text", text ? sentence(nameOf(option, holder?.dataset.label) + text) : "");
    // Resetting would lose every vault that has been typed.
    element("mend").hidden = !option || Boolean(holder?.querySelector("textarea"));
    element("mend").onclick = () => {
      load(new URLSearchParams([...new URLSearchParams(query)].filter(([name]) => name.trim().toLowerCase() !== option)).toString());
      element("frame").focus();
    };
  }

  // Browsers limit how often the address may change.
  function remember(shown) {
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => {
      history[isNewPlace ? "pushState" : "replaceState"](null, "", `?${shown}`);
      isNewPlace = false;
    }, 150);
  }

  // Keeps each flag on one line with its value.
  function showCommand(command) {
    const parts = command.split(/ (?=-)/).map((part) => Object.assign(document.createElement("span"), { textContent: part }));
    element("command").replaceChildren(...parts.flatMap((part) => [" ", part]).slice(1));
  }

  function hearMap({ map, overlay, fault, done, data }, asked) {
    if (map) {
      view.showMap(map, data);
      if (!map.overlaid) {
        view.showOverlay();
        say("summary", map.summary);
      }
      say("notes", (map.notes ?? []).map(sentence).join(" "));
      say("code", map.code);
      showCommand(map.command);
      setFaulty(false);
      remember(asked);
    } else if (overlay) {
      view.showOverlay(overlay, data);
      say("summary", overlay.summary);
    } else if (fault) {
      setFaulty(true);
      showFault(fault);
    } else if (done) {
      clearTimeout(busyTimer);
      say("busy", "");
      if (digsNext) film.toggle(query);
      digsNext = false;
    }
  }

  function hearFile({ file, fault, data }) {
    if (file) saveFile(file, data);
    if (file || fault) say("taken", file ? `Downloaded ${file}.` : `It cannot be downloaded: ${fault.option ?? ""}${fault.text}.`);
  }

  function show(next, isNewMap) {
    query = next;
    film.stop();
    say("taken", "");
    maps.ask("show", query, isNewMap);
    clearTimeout(busyTimer);
    busyTimer = setTimeout(() => element("busy").textContent || say("busy", "Digging..."), 300);
  }

  function edited(isNewMap) {
    if (isNewMap) element("from").value = "";
    digsNext = false;
    show(form.read(), isNewMap);
  }

  const newSeed = () => Math.floor(Math.random() * 1e6);

  // The program reads the address as it came, so that it can name anything wrong with it.
  function load(address) {
    form.fill(address);
    if (!element("seed").value.trim()) {
      element("seed").value = newSeed();
      address += `${address && "&"}seed=${element("seed").value}`;
    }
    show(address, true);
  }

  async function copy(button) {
    const what = button.dataset.copy;
    const text = what === "link" ? new URL(`?${query}`, location).href : element(what).textContent;
    try {
      await navigator.clipboard.writeText(text);
      say("taken", `The ${what} is copied.`);
      button.classList.add("done");
      setTimeout(() => button.classList.remove("done"), 1500);
    } catch {
      saveFile(`${what}.txt`, text);
      say("taken", `The ${what} cannot be copied, so it is downloaded.`);
    }
  }

  element("form").addEventListener("input", ({ target }) => {
    isNewPlace ||= target.name === "algo";
    edited(element("options").contains(target));
  });
  element("form").addEventListener("click", ({ target }) => {
    if (target.dataset.copy) copy(target);
    if (!target.matches("[data-save]")) return;
    const row = target.parentElement;
    saveFile(`vault${[...row.parentElement.children].indexOf(row) + 1}.txt`, row.querySelector("textarea").value);
  });
  element("reroll").onclick = () => {
    element("seed").value = newSeed();
    isNewPlace = true;
    edited(true);
  };
  element("dig").onclick = () => film.toggle(query);
  element("download").onclick = () => {
    say("taken", "Making the file...");
    files.ask("download", query);
  };
  addEventListener("popstate", () => {
    clearTimeout(addressTimer);
    isNewPlace = false;
    load(location.search.slice(1));
  });

  say("busy", "Loading...");
  program.catch((error) => {
    element("busy").hidden = true;
    say("fault-text", `The workshop could not be loaded. Check the connection. (${error.message})`);
  });
  load(location.search.slice(1));
})();
