// The parts that every view is made of.
import { useSignal } from "@preact/signals";
import type { ComponentChildren, InputHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

interface Holding {
  children?: ComponentChildren;
}

interface Labelled<Value> {
  label: string;
  value: Value;
  set: (value: Value) => void;
  class?: string;
}

/** A phone must not correct or capitalise the words. */
export const forWords = {
  class: "word",
  autocapitalize: "off",
  autocomplete: "off",
  autocorrect: "off",
  spellcheck: false,
  dir: "auto",
} as const;

type TextProps = Labelled<string> & { input?: InputHTMLAttributes<HTMLInputElement> };

export function TextField({ label, value, set, input, class: kind = "" }: TextProps): VNode {
  return (
    <label class={`field ${kind}`}>
      {label}
      <input dir="auto" {...input} value={value} onInput={(it) => set(it.currentTarget.value)} />
    </label>
  );
}

export function TextArea(props: Labelled<string> & { placeholder: string }): VNode {
  const { label, value, set, placeholder } = props;
  return (
    <label class="field wide">
      {label}
      <textarea
        {...forWords}
        rows={4}
        placeholder={placeholder}
        value={value}
        onInput={(it) => set(it.currentTarget.value)}
      />
    </label>
  );
}

export type Choices = readonly (readonly [value: string, label: string])[];

/** A value that is none of the choices is added to them. */
export function Menu(props: Labelled<string> & { choices: Choices }): VNode {
  const { label, value, set, choices } = props;
  const isListed = choices.some(([each]) => each === value);
  return (
    <label class={`field ${props.class ?? ""}`}>
      {label}
      <select value={value} onChange={(it) => set(it.currentTarget.value)}>
        {(isListed ? choices : [[value, value || "Automatic"], ...choices]).map(([each, name]) => (
          <option key={each} value={each}>
            {name}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ label, value, set }: Labelled<boolean>): VNode {
  return (
    <label>
      <input type="checkbox" checked={value} onChange={(it) => set(it.currentTarget.checked)} />
      {label}
    </label>
  );
}

export function OneOf({
  label,
  value,
  set,
  choices,
}: Labelled<string> & { choices: Choices }): VNode {
  return (
    <fieldset class="chips">
      <legend>{label}</legend>
      {choices.map(([each, name]) => (
        <label key={each}>
          <input type="radio" name={label} checked={each === value} onChange={() => set(each)} />
          {name}
        </label>
      ))}
    </fieldset>
  );
}

export function Form(props: Holding & { submit: () => void; id?: string; class?: string }): VNode {
  const { submit, ...rest } = props;
  return <form {...rest} onSubmit={(event) => (event.preventDefault(), submit())} />;
}

export function FileButton(props: Holding & { id?: string; take: (files: File[]) => void }): VNode {
  const picker = useRef<HTMLInputElement>(null);
  const choose = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (input.files?.length) props.take([...input.files]);
    input.value = "";
  };
  return (
    <>
      <button type="button" onClick={() => picker.current?.click()}>
        {props.children}
      </button>
      <input id={props.id} ref={picker} type="file" multiple hidden onChange={choose} />
    </>
  );
}

export function Card({ title, note, children }: Holding & { title: string; note: string }): VNode {
  return (
    <div class="card">
      <h3>{title}</h3>
      <p class="small">{note}</p>
      {children}
    </div>
  );
}

/** Says what has gone wrong, and brings that into view. */
export function Notice({ id, text = "" }: { id: string; text?: string }): VNode {
  const place = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    if (text) place.current?.scrollIntoView({ block: "nearest" });
  }, [text]);
  return (
    <p id={id} ref={place} class="notice" role="alert">
      {text || null}
    </p>
  );
}

export const veilText = "•••";
export const veilLabel = "a hidden word";

/** An exact answer may need a word that nobody asked to see. It stays hidden until it is tapped. */
export function Veil({ hidden, children }: Holding & { hidden?: boolean }): VNode {
  const isLifted = useSignal(false);
  if (!hidden || isLifted.value) return <>{children}</>;
  const label = `Show ${veilLabel}`;
  return (
    <button class="veil" title={label} aria-label={label} onClick={() => (isLifted.value = true)}>
      {veilText}
    </button>
  );
}

/** Hands a text to the phone's share sheet or the clipboard, and always shows it too. */
export function Share(props: Holding & { text: string; label?: string; class?: string }): VNode {
  const { text } = props;
  const sent = useSignal<{ text?: string; heading: string } | undefined>(undefined);
  async function send(): Promise<void> {
    const hasSheet = "share" in navigator && matchMedia("(pointer: coarse)").matches;
    sent.value = { heading: "Copy this:" };
    await (hasSheet ? navigator.share({ text }) : navigator.clipboard.writeText(text));
    sent.value = { text, heading: hasSheet ? "" : "Copied:" };
  }
  const isStale = (sent.value?.text ?? text) !== text;
  return (
    <>
      <button
        class={props.class}
        aria-label={props.label}
        onClick={() => void send().catch(() => {})}
      >
        {props.children}
      </button>
      <div class="small sent" role="status">
        {sent.value && (isStale ? "This has changed, so copy it again:" : sent.value.heading)}
        {sent.value && <pre class="shared">{text}</pre>}
      </div>
    </>
  );
}
