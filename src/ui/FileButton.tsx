import { useRef, type ReactNode } from 'react';
import { Icon } from './art/Icon';
import { Target } from './input/Target';

/** Any file can be chosen: an iPad grays out types that it does not know. */
export function FileButton({ label, onChosen }: { label: string; onChosen(file: File): void }): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Target onActivate={() => input.current?.click()}>
        <Icon name="upload" />
        {label}
      </Target>
      <input
        ref={input}
        type="file"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onChosen(file);
          // Lets the same file be chosen again.
          target.value = '';
        }}
      />
    </>
  );
}
