import type { ComponentChildren, JSX } from 'preact';
import { useId, useState } from 'preact/hooks';
import { AS_TYPED } from './as-typed';
import './forms.css';

interface FieldProps {
  label: string;
  help?: ComponentChildren;
}

interface SelectProps<Value> extends FieldProps {
  value: Value;
  options: readonly Value[];
  format?: (value: Value) => string;
  onChange: (value: Value) => void;
}

/** `control` is given the attributes that tie it to its label and its help. */
function Field({
  label,
  help,
  control,
}: FieldProps & { control: (ties: { id: string }) => JSX.Element }): JSX.Element {
  const id = useId();
  const ties = { id, 'aria-describedby': help ? `${id}-help` : undefined };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      {control(ties)}
      {help && (
        <p id={`${id}-help`} class="muted">
          {help}
        </p>
      )}
    </div>
  );
}

export function Select<Value>(props: SelectProps<Value>): JSX.Element {
  const { value, format = String, onChange } = props;
  // A restored backup may hold a value that is not on offer.
  const options = props.options.includes(value) ? props.options : [value, ...props.options];
  const control = (ties: object): JSX.Element => (
    <select
      {...ties}
      value={String(value)}
      onChange={({ currentTarget }) => onChange(options[currentTarget.selectedIndex]!)}
    >
      {options.map((option) => (
        <option value={String(option)}>{format(option)}</option>
      ))}
    </select>
  );
  return <Field {...props} control={control} />;
}

interface ToggleProps extends FieldProps {
  checked: boolean;
  onChange: (checked: boolean) => void;
}

export function Toggle({ checked, onChange, ...field }: ToggleProps): JSX.Element {
  const control = (ties: object): JSX.Element => (
    <input {...ties} type="checkbox" checked={checked} onChange={() => onChange(!checked)} />
  );
  return <Field {...field} control={control} />;
}

interface TextProps extends FieldProps {
  value: string;
  placeholder?: string;
  type?: 'date' | 'time';
  onInput: (value: string) => void;
}

export function TextField({ value, placeholder, type, onInput, ...field }: TextProps): JSX.Element {
  const control = (ties: object): JSX.Element => (
    <input
      {...ties}
      {...(type ? { type } : { type: 'text' })}
      value={value}
      placeholder={placeholder}
      dir="auto"
      {...AS_TYPED}
      onInput={({ currentTarget }) => onInput(currentTarget.value)}
    />
  );
  return <Field {...field} control={control} />;
}

interface ChoiceProps {
  group: string;
  title: string;
  checked: boolean;
  onChoose: () => void;
  children?: ComponentChildren;
}

/** A radio button that is a whole panel. */
export function Choice({ group, title, checked, onChoose, children }: ChoiceProps): JSX.Element {
  return (
    <label class="panel choice">
      <input type="radio" name={group} checked={checked} onChange={onChoose} />
      <b>{title}</b>
      {children}
    </label>
  );
}

export function Problem({ children }: { children: ComponentChildren }): JSX.Element {
  return (
    <p class="problem" role="alert">
      {children}
    </p>
  );
}

interface FormProps {
  /** The label of its button. */
  action: string;
  plain?: boolean;
  /** Returns what is wrong with the input, if anything is. */
  onSubmit: () => string | undefined;
  children: ComponentChildren;
}

export function Form({ action, plain, onSubmit, children }: FormProps): JSX.Element {
  const [problem, setProblem] = useState<string | undefined>(undefined);
  const submit = (event: Event): void => {
    event.preventDefault();
    setProblem(onSubmit());
  };
  return (
    <form class="panel" onSubmit={submit} onInput={() => setProblem(undefined)}>
      {children}
      {problem && <Problem>{problem}</Problem>}
      <button class={plain ? 'button' : 'button primary'}>{action}</button>
    </form>
  );
}

interface FileProps {
  label: string;
  onFile: (file: File) => void;
}

/** It accepts any type, because phones hide files whose type they have guessed wrongly. */
export function FileField({ label, onFile }: FileProps): JSX.Element {
  return (
    <label class="button file-field">
      {label}
      <input
        type="file"
        onChange={({ currentTarget }) => {
          const file = currentTarget.files?.[0];
          // Cleared, so that the same file can be chosen again.
          currentTarget.value = '';
          if (file) onFile(file);
        }}
      />
    </label>
  );
}
