/** Many static hosts answer a missing file with index.html and status 200. */
export function isGenuine(url: string, response: Response): boolean {
  const isPage = response.headers.get('Content-Type')?.includes('text/html');
  return response.ok && (!isPage || /(\.html|\/)(\?|$)/.test(url));
}

/** Whether this address is the app's one page. Other pages may share its folder, or its whole host. */
export function isOwnPage({ origin, pathname }: URL, folder: URL): boolean {
  return (
    origin === folder.origin && pathname.replace(/(?<=\/)index\.html$/, '') === folder.pathname
  );
}
