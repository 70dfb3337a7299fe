/** The whole address of a route, for someone else to open. */
export function linkTo(route: string): string {
  return new URL(route, location.href).href;
}
