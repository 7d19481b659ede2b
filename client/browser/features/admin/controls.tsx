import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../components/dialog.tsx";
import { Problem } from "../../components/status.tsx";
import { messageOf } from "../../lib/words.ts";
import type { Answer } from "../../state/query.ts";

interface Attempt {
  isBusy: boolean;
  problem: string | null;
  run(work: () => Promise<unknown>): void;
}

/** The state of a request that a press has started. */
export function useAttempt(): Attempt {
  const [state, setState] = useState({ isBusy: false, problem: null as string | null });
  const run = (work: () => Promise<unknown>): void => {
    setState({ isBusy: true, problem: null });
    work().then(
      () => setState({ isBusy: false, problem: null }),
      (error) => setState({ isBusy: false, problem: messageOf(error) }),
    );
  };
  return { ...state, run };
}

interface ActionProps {
  label: string;
  /** For what cannot be undone: the title of the dialog that asks first. `children` are its body. */
  question?: string;
  act(): Promise<unknown>;
  onDone?(): void;
  children?: ComponentChildren;
}

export function ActionButton({ label, question, act, onDone, children }: ActionProps): ComponentChildren {
  const [isAsking, setAsking] = useState(false);
  const { isBusy, problem, run } = useAttempt();
  const perform = (): void =>
    run(async () => {
      await act();
      setAsking(false);
      onDone?.();
    });
  return (
    <>
      <button type="button" class="button small" disabled={isBusy} onClick={question ? () => setAsking(true) : perform}>
        {label}
      </button>
      {!question && <Problem text={problem} />}
      {question && isAsking && (
        <Dialog title={question} onClose={() => setAsking(false)}>
          {children}
          <Problem text={problem} />
          <div class="actions">
            <button type="button" class="button primary" disabled={isBusy} onClick={perform}>
              {label}
            </button>
            <button type="button" class="button" onClick={() => setAsking(false)}>
              Cancel
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}

interface RowsProps<T> {
  of: Answer<readonly T[]>;
  empty: string;
  /** Gives an `<li>` with a key. */
  children(item: T): ComponentChildren;
}

export function Rows<T>({ of: { answer, problem }, empty, children }: RowsProps<T>): ComponentChildren {
  return (
    <>
      <Problem text={problem ?? null} />
      {answer?.length === 0 && <p class="faint">{empty}</p>}
      {answer && answer.length > 0 && <ul class="admin-rows">{answer.map((item) => children(item))}</ul>}
    </>
  );
}

/** A date and a time, in the operator's own time zone. */
export function When({ at }: { at: number }): ComponentChildren {
  const date = new Date(at);
  const text = date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "short" });
  return <time dateTime={date.toISOString()}>{text}</time>;
}

interface PagingProps {
  before: number | null;
  /** Where the next page begins, if there may be one. */
  next: number | undefined;
  onTurn(before: number | null): void;
}

export function Paging({ before, next, onTurn }: PagingProps): ComponentChildren {
  return (
    <div class="actions">
      {before !== null && (
        <button type="button" class="button small" onClick={() => onTurn(null)}>
          Newest
        </button>
      )}
      {next !== undefined && (
        <button type="button" class="button small" onClick={() => onTurn(next)}>
          Older
        </button>
      )}
    </div>
  );
}

/** It searches when Enter or its button is pressed. */
export function Search({ label, onSearch }: { label: string; onSearch(text: string): void }): ComponentChildren {
  const [text, setText] = useState("");
  const submit = (event: Event): void => {
    event.preventDefault();
    onSearch(text.trim());
  };
  return (
    <form class="inline-form" onSubmit={submit}>
      <input
        type="search"
        aria-label={label}
        placeholder={label}
        value={text}
        onInput={(event) => setText(event.currentTarget.value)}
      />
      <button type="submit" class="button small">
        Find
      </button>
    </form>
  );
}
