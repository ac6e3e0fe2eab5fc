
// The form, and the query that says the same. Text from a query is only ever a control's value.
function openForm(form) {
  const all = (selector, within = form) => [...within.querySelectorAll(selector)];
  const word = (text) => text.trim().toLowerCase();
  const lists = all("[data-list]");
  const [width, height] = [form.elements.width, form.elements.height];

  // Shows the parts that the choices call for, and brings each slider to its box.
  function arrange() {
    const values = new FormData(form);
    for (const part of all("[data-when]")) {
      const { when, is } = part.dataset;
      part.hidden = part.disabled = is ? !is.split(" ").includes(values.get(when)) : !values.has(when);
    }
    for (const slider of all("[type=range]")) {
      const box = slider.nextElementSibling;
      slider.value = parseInt(box.value) >= 0 ? parseInt(box.value) : slider.defaultValue;
      slider.ariaValueText = box.value || box.placeholder;
    }
    for (const list of lists) {
      all(".rows > *", list).forEach((row, i) => {
        const name = `${list.dataset.label} ${i + 1}`;
        row.querySelector("span").textContent = name;
        for (const button of all("button", row)) button.ariaLabel = `${button.textContent} ${name}`;
      });
    }
  }

  function addRow(list) {
    const row = list.querySelector("template").content.firstElementChild.cloneNode(true);
    list.querySelector(".rows").append(row);
    return row.querySelector("[name]");
  }

  // A word that a control does not offer leaves it as it was. The program names the fault.
  function set(control, value) {
    if (control.type === "radio") control.checked ||= control.value === word(value);
    else if (control.type === "checkbox") control.checked = word(value) !== "false";
    else if (!control.options) control.value = value;
    else for (const option of control.options) option.selected ||= option.value === word(value);
  }

  function fill(query) {
    form.reset();
    for (const rows of all(".rows")) rows.replaceChildren();
    for (const [typed, value] of new URLSearchParams(query)) {
      const name = word(typed);
      const list = lists.find((list) => list.dataset.list === name);
      if (list) for (const item of name === "lake" ? value.split(",") : [value]) set(addRow(list), item);
      else if (name === "size") [width.value, height.value = ""] = word(value).split("x");
      else for (const control of all("[name]")) if (control.name === name && control !== width && control !== height) set(control, value);
    }
    arrange();
  }

  function read() {
    arrange();
    const values = new FormData(form);
    const side = (box) => box.value.trim() || box.placeholder;
    const pairs = new URLSearchParams({ algo: values.get("algo"), seed: values.get("seed"), size: `${side(width)}x${side(height)}` });
    for (const name of ["algo", "seed", "width", "height"]) values.delete(name);
    if (values.get("overlay") === "none") values.delete("overlay");
    for (const [name, value] of values) {
      if (value.trim() || lists.some((list) => list.dataset.list === name)) pairs.append(name, value);
    }
    return pairs.toString().replaceAll("%2C", ",");
  }

  // Marks the controls of an option as wrong, and no others. It returns what holds them, if that is shown.
  function blame(option) {
    const holder = all("[data-option]").find((part) => part.dataset.option === option && !part.closest("[hidden]"));
    for (const control of all("[name]")) control.ariaInvalid = holder?.contains(control) ? "true" : null;
    return holder;
  }

  form.addEventListener("submit", (event) => event.preventDefault());
  form.addEventListener("input", ({ target }) => {
    if (target.type === "range") target.nextElementSibling.value = target.dataset.blank && target.value === "0" ? "" : target.value;
  });
  for (const list of lists) {
    list.addEventListener("click", ({ target }) => {
      if (target.matches("[data-add]")) {
        addRow(list).focus();
      } else if (target.matches("[data-remove]")) {
        target.parentElement.remove();
        list.querySelector("[data-add]").focus();
      } else {
        return;
      }
      list.dispatchEvent(new Event("input", { bubbles: true }));
    });
  }
  return { fill, read, blame };
}
