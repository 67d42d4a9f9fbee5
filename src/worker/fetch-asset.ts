/** One of the app's own files. */
export async function fetchAsset(url: string): Promise<Blob> {
  const response = await fetch(url).catch(() => undefined);
  if (!response?.ok) throw new Error('Part of Juti could not be loaded. Check the connection and reload the page.');
  return response.blob();
}
