/// <reference lib="dom" />
/** Keeps a form and the page's address in step, so that any view can be sent as a link. */

const TYPING_PAUSE_MS = 150;

/** Fills the form from the address, and calls `show` now and after each edit. */
export function bindToAddress(
  form: HTMLFormElement,
  show: (fields: URLSearchParams) => void,
): void {
  const asked = new URLSearchParams(location.search);
  for (const field of form.querySelectorAll<HTMLInputElement | HTMLSelectElement>("[name]")) {
    const value = asked.get(field.name) ?? "";
    field.value = value;
    // A link may name what the list lacks. Show that as asked, rather than everything.
    if (field instanceof HTMLSelectElement && field.value !== value) {
      field.add(new Option(value, value, false, true));
    }
  }
  const fields = (): URLSearchParams =>
    new URLSearchParams([...new FormData(form)].filter(([, value]) => value) as string[][]);

  let timer: ReturnType<typeof setTimeout>;
  const edited = (event: Event): void => {
    if (event.type === "submit") event.preventDefault();
    clearTimeout(timer);
    timer = setTimeout(() => {
      const query = String(fields());
      history.replaceState(null, "", query ? `?${query}` : location.pathname);
      show(fields());
    }, TYPING_PAUSE_MS);
  };
  for (const event of ["input", "reset", "submit"]) form.addEventListener(event, edited);
  show(fields());
}
