/** Hands a file to the browser's downloads. */
export function saveFile(name: string, contents: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(contents);
  link.download = name;
  link.click();
  // Safari reads the address only after its prompt is answered.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
