// The game as text, for screen readers. The program calls say, show and enter, and hears
// of a button through the event binday-press. All that it gives is set as text.
function openReader() {
  const keptSpeeches = 20;
  const [region, title, outline, speech, leave] = ["reader", "reader-title", "outline", "speech", "leave"].map((id) =>
    document.getElementById(id),
  );
  const make = (tag) => document.createElement(tag);
  const toPicture = () => document.getElementById("picture").focus();

  // Elements are kept and changed in place, so that a screen reader keeps its place.
  function resize(parent, length, create) {
    while (parent.children.length > length) parent.lastChild.remove();
    while (parent.children.length < length) parent.append(create(parent.children.length));
    return [...parent.children];
  }

  function write(element, text) {
    if (element.textContent !== text) element.textContent = text;
  }

  function newSection() {
    const section = make("section");
    section.append(make("h2"), make("ul"), make("div"));
    section.firstChild.tabIndex = -1;
    return section;
  }

  function newButton(section, control) {
    const button = make("button");
    button.onclick = (event) => {
      if (event.detail > 1) return; // by then, another button may be under a double click
      reader.pressed = [section, control];
      dispatchEvent(new Event("binday-press"));
    };
    // A held key would play turn after turn, with none of the game's own care.
    button.onkeydown = (event) => {
      if (event.repeat && event.key === "Enter") event.preventDefault();
    };
    return button;
  }

  function fill(section, index, { heading, lines, labels, current }) {
    const [head, list, buttons] = section.children;
    write(head, heading);
    list.hidden = lines.length === 0;
    resize(list, lines.length, () => make("li")).forEach((item, i) => write(item, lines[i]));
    resize(buttons, labels.length, (i) => newButton(index, i)).forEach((button, i) => {
      write(button, labels[i]);
      button.ariaCurrent = i === current ? "true" : null;
    });
  }

  // A button's name ends at its first comma: what follows is a value or a distance.
  const nameOf = (element) => element.textContent.split(",")[0];

  const reader = {
    // Each speech is a new element, so that one is heard even if it repeats the last.
    say(lines) {
      const paragraph = make("p");
      paragraph.textContent = lines.join(" ");
      speech.append(paragraph);
      if (speech.children.length > keptSpeeches) speech.firstChild.remove();
    },
    // The focus never stays on a button that has come to mean something else.
    show(sections) {
      const focused = outline.contains(document.activeElement) ? document.activeElement : null;
      const name = focused && nameOf(focused);
      resize(outline, sections.length, newSection).forEach((section, i) => fill(section, i, sections[i]));
      if (focused && (!focused.isConnected || nameOf(focused) !== name)) (outline.querySelector("h2") ?? title).focus();
    },
    enter: () => title.focus(),
  };
  leave.onclick = toPicture;
  region.onkeydown = (event) => {
    if (event.key === "Escape") toPicture();
  };
  region.hidden = false;
  return reader;
}
