import "./pager.css";

export const PAGE_SIZE = 20;

export function pageIn(query: URLSearchParams): number {
  return Math.max(1, Math.floor(Number(query.get("page"))) || 1);
}

export function Pager({ page, total, linkTo }: { page: number; total: number; linkTo(page: number): string }) {
  const pages = Math.ceil(total / PAGE_SIZE);
  if (page === 1 && pages <= 1) return null;
  return (
    <nav class="pager" aria-label="Pages">
      <span>
        {page > 1 && (
          <a class="button" rel="prev" href={linkTo(Math.max(1, Math.min(page - 1, pages)))}>
            Previous
          </a>
        )}
      </span>
      <span class="small">
        Page {page} of {pages}
      </span>
      <span>
        {page < pages && (
          <a class="button" rel="next" href={linkTo(page + 1)}>
            Next
          </a>
        )}
      </span>
    </nav>
  );
}
