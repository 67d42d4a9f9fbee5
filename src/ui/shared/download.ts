export function download(blob: Blob, name: string): void {
  const href = URL.createObjectURL(blob);
  Object.assign(document.createElement('a'), { href, download: name }).click();
  // The download holds the blob from the click on.
  setTimeout(() => {
    URL.revokeObjectURL(href);
  });
}
