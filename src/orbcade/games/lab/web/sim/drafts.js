// What was typed in the simulator's forms, and which one is open. The screen remembers both.

/** @typedef {"setup" | "import" | "saved"} FormName */

export class Drafts {
  /** @type {{open: FormName | null, typed: Partial<Record<FormName, Record<string, string>>>}} */
  state = { open: null, typed: {} };

  /** @param {FormName} form @param {string} name */
  get(form, name) {
    return this.state.typed[form]?.[name];
  }

  /** @param {FormName} form @param {string} name @param {string} text */
  set(form, name, text) {
    this.state.typed[form] = { ...this.state.typed[form], [name]: text };
  }

  /** @param {FormName} form */
  discard(form) {
    delete this.state.typed[form];
  }

  /**
   * Put the drafts back in a form that has just opened, and follow what is typed there.
   * @param {FormName} form @param {{closed: Promise<void>}} dialog
   * @param {Record<string, HTMLElement & {value: string}>} inputs
   */
  follow(form, dialog, inputs) {
    for (const [name, input] of Object.entries(inputs)) {
      input.value = this.get(form, name) ?? input.value;
      input.addEventListener("input", () => this.set(form, name, input.value));
    }
    this.state.open = form;
    dialog.closed.then(() => {
      if (this.state.open === form) this.state.open = null;
    });
  }
}
