import type { ComponentProps, ReactNode } from 'react';

/** Fields that Enter sends. The page stays where it is. */
export function Form({ onSend, ...rest }: Omit<ComponentProps<'form'>, 'onSubmit'> & { onSend?(): void }): ReactNode {
  return (
    <form
      {...rest}
      onSubmit={(event) => {
        event.preventDefault();
        onSend?.();
      }}
    />
  );
}
