import type { VNode } from "preact";
import { useId, useState } from "preact/hooks";
import type { Binding } from "../state/draft.js";
import { describedBy, Note, useFault } from "./field.js";

interface ControlProps {
  label: string;
  binding: Binding;
  hint?: string;
}

/** What is no number goes into the document as text, for validation to explain. */
export function asNumber(text: string): unknown {
  const typed = text.trim().replace("−", "-");
  if (typed === "") return undefined;
  return Number.isFinite(Number(typed)) ? Number(typed) : typed;
}

interface InputProps {
  binding: Binding;
  parse?(text: string): unknown;
  placeholder?: string;
  id?: string;
  "aria-label"?: string;
  "aria-invalid"?: true;
  "aria-describedby"?: string;
}

/** Keeps the text as typed, such as `1.`, for as long as it stands for the bound value. */
export function Input({ binding: { value, set }, parse = asNumber, ...attributes }: InputProps): VNode {
  const [typed, setTyped] = useState("");
  const text = parse(typed) === value ? typed : String(value ?? "");
  const change = ({ currentTarget }: { currentTarget: HTMLInputElement }): void => {
    setTyped(currentTarget.value);
    set(parse(currentTarget.value));
  };
  return <input type="text" autoComplete="off" spellcheck={false} value={text} onInput={change} {...attributes} />;
}

export function NumberField({ label, binding, hint, ...rest }: ControlProps & Omit<InputProps, "binding">): VNode {
  const id = useId();
  const fault = useFault(binding.field);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Input id={id} binding={binding} {...describedBy(`${id}-note`, fault)} {...rest} />
      <Note id={`${id}-note`} field={binding.field} fault={fault} hint={hint} />
    </div>
  );
}

export function TextField(props: ControlProps & { placeholder?: string }): VNode {
  return <NumberField {...props} parse={(text) => text || undefined} />;
}

/** The option with the value "" stands for no value. */
export type Options = readonly (readonly [value: string, label: string])[];

interface SelectProps extends Omit<InputProps, "parse" | "placeholder"> {
  options: Options;
}

/** A value from a file that is not among the options is shown all the same. */
export function Select({ binding: { value, set }, options, ...attributes }: SelectProps): VNode {
  const chosen = String(value ?? "");
  const all = options.some(([known]) => known === chosen) ? options : [[chosen, chosen], ...options];
  return (
    <select value={chosen} onChange={(event) => set(event.currentTarget.value || undefined)} {...attributes}>
      {all.map(([known, label]) => (
        <option key={known} value={known}>
          {label}
        </option>
      ))}
    </select>
  );
}

export function SelectField({ label, binding, hint, options }: ControlProps & { options: Options }): VNode {
  const id = useId();
  const fault = useFault(binding.field);
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <Select id={id} binding={binding} options={options} {...describedBy(`${id}-note`, fault)} />
      <Note id={`${id}-note`} field={binding.field} fault={fault} hint={hint} />
    </div>
  );
}

/** `byDefault` is what holds while the key is absent. */
export function CheckField({ label, binding, byDefault = false }: ControlProps & { byDefault?: boolean }): VNode {
  const { value = byDefault, set, field } = binding;
  const change = (checked: boolean): void => set(checked === byDefault ? undefined : checked);
  return (
    <div>
      <label class="check">
        <input type="checkbox" checked={value === true} onChange={(event) => change(event.currentTarget.checked)} />
        {label}
      </label>
      <Note field={field} fault={useFault(field)} />
    </div>
  );
}
