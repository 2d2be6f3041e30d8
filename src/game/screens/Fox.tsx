import type { ComponentProps, ReactNode } from 'react';

const FUR = '#e8731f';
const BIB = '#fffcf4';
const INK = '#2a2119';

/** The fox, sitting, in the same square as a hen. */
export function Fox(box: ComponentProps<'svg'>): ReactNode {
  return (
    <svg viewBox="0 0 200 200" aria-hidden {...box}>
      <g stroke={INK} strokeWidth="3.5" strokeLinecap="round" strokeLinejoin="round">
        <path d="M88 190C34 196 6 160 16 92c34 12 48 46 72 58z" fill={FUR} />
        <path d="M16 92c16 6 27 16 36 27l-13 1-2 13-10-7-12 9c-1-13-1-27 1-43z" fill={BIB} />
        <path d="M94 104c-16 26-26 60-16 88h88c10-28 0-62-16-88z" fill={FUR} />
        <path d="M102 112c0 24 8 40 20 50 12-10 20-26 20-50z" fill={BIB} />
        <path d="M102 168v24h15v-22M142 168v24h-15v-22" fill="#5c4030" />
        <path
          d="M76 58C70 40 70 24 75 10c15 6 26 16 33 27h28c7-11 18-21 33-27 5 14 5 30-1 48 4 10 9 19 17 27-16 18-40 33-63 37-23-4-47-19-63-37 8-8 13-17 17-27z"
          fill={FUR}
        />
        <path d="M82 24l3 24 12-9zM162 24l-3 24-12-9z" fill="#5c4030" stroke="none" />
        <path d="M59 85c24-6 48 0 63 20 15-20 39-26 63-20-16 18-40 33-63 37-23-4-47-19-63-37z" fill={BIB} />
        <g fill={INK} stroke="none">
          <circle cx="101" cy="72" r="6.5" />
          <circle cx="143" cy="72" r="6.5" />
          <ellipse cx="122" cy="105" rx="9" ry="6.5" />
        </g>
        <path d="M103 69.5h.1M145 69.5h.1" stroke="#fff" strokeWidth="4.4" />
      </g>
    </svg>
  );
}
