import type { ComponentChildren, JSX } from "preact";

interface OrderButtonProps {
  onPress: () => void;
  class?: string;
  disabled?: boolean;
  children: ComponentChildren;
}

/**
 * A button that can change the game. The second half of a double click, or a key held down, does not press it: by then
 * it may be a different button in the same place.
 */
export function OrderButton({ onPress, children, ...rest }: OrderButtonProps): JSX.Element {
  return (
    <button
      {...rest}
      onClick={(event) => event.detail <= 1 && onPress()}
      onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
    >
      {children}
    </button>
  );
}
