import { useEffect, useRef, useState } from "preact/hooks";

/** Takes the files that are dropped anywhere in the window. It gives whether some are being held over it. */
export function useDroppedFiles(onFiles: (files: File[]) => void): boolean {
  const [hovering, setHovering] = useState(false);
  const latest = useRef(onFiles);
  latest.current = onFiles;

  useEffect(() => {
    // Each element on the way is entered before the last is left.
    let depth = 0;

    function follow(event: DragEvent): void {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();

      if (event.type === "dragenter") depth++;
      if (event.type === "dragleave") depth = Math.max(0, depth - 1);
      if (event.type === "drop") depth = 0;
      setHovering(depth > 0);

      const files = [...event.dataTransfer.files];
      if (event.type === "drop" && files.length > 0) latest.current(files);
    }

    const types = ["dragenter", "dragover", "dragleave", "drop"] as const;
    types.forEach((type) => addEventListener(type, follow));
    return () => types.forEach((type) => removeEventListener(type, follow));
  }, []);

  return hovering;
}
