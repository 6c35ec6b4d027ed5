// The address holds the view and its query, as in #solve?from=cold&to=warm.

export function readAddress(): { view: string; query: URLSearchParams } {
  const [, view = "", query = ""] = /^#([^?]*)\??(.*)$/s.exec(location.hash) ?? [];
  return { view, query: new URLSearchParams(query) };
}

export function go(view: string, query: URLSearchParams | Record<string, string>): void {
  history.pushState(null, "", `#${view}?${new URLSearchParams(query).toString()}`);
  showAgain();
}

export function showAgain(): void {
  dispatchEvent(new HashChangeEvent("hashchange"));
}
