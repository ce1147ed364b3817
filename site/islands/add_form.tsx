/// <reference lib="dom" />
/** Shows the YAML for a new competitor as it is typed. Nothing is sent or saved. */
import { render } from "preact";
import { Command } from "../components/parts.tsx";
import { competitorYaml, type Typed } from "../views/competitor_yaml.ts";

export function startAddForm(form: HTMLElement): void {
  const output = form.querySelector("[data-yaml]")!;
  const taken = JSON.parse(form.dataset.add!);

  async function copy(yaml: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(yaml);
      draw("Copied");
    } catch {
      getSelection()?.selectAllChildren(output.querySelector("pre")!);
      draw("Selected: now copy it");
    }
  }

  function draw(button = "Copy"): void {
    const typed = Object.fromEntries(new FormData(form as HTMLFormElement)) as unknown as Typed;
    const entry = competitorYaml(typed, taken);
    render(
      "problem" in entry ? <p class="hint">{entry.problem}</p> : (
        <>
          <p class="small">
            Paste this under <code>competitors:</code>
          </p>
          <Command>{entry.yaml}</Command>
          <button type="button" class="primary" onClick={() => copy(entry.yaml)}>{button}</button>
        </>
      ),
      output,
    );
  }

  form.addEventListener("input", () => draw());
  form.addEventListener("submit", (event) => event.preventDefault());
  draw();
}
