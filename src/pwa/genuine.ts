/** Many static hosts answer a missing file with index.html and status 200. */
export function isGenuine(url: string, response: Response): boolean {
  const isPage = response.headers.get('Content-Type')?.includes('text/html');
  return response.ok && (!isPage || /(\.html|\/)(\?|$)/.test(url));
}
