import type { ComponentChildren, JSX } from "preact";
import { useRef } from "preact/hooks";

interface FileButtonProps {
  class?: string;
  multiple?: boolean;
  /** Best left out for anything but pictures: an iPad that does not know ".toml" would let no file be chosen. */
  accept?: string;
  onFiles: (files: File[]) => void;
  children: ComponentChildren;
}

/** A button that has the player choose files. */
export function FileButton({ class: buttonClass, multiple, accept, onFiles, children }: FileButtonProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);

  function take({ currentTarget }: { currentTarget: HTMLInputElement }): void {
    const files = [...(currentTarget.files ?? [])];

    // So that the same file can be chosen again, once it is mended.
    currentTarget.value = "";
    if (files.length > 0) onFiles(files);
  }

  return (
    <>
      <button type="button" class={buttonClass} onClick={() => picker.current?.click()}>
        {children}
      </button>
      <input ref={picker} type="file" hidden multiple={multiple} accept={accept} onChange={take} />
    </>
  );
}
