/** A module as users run it. Benchmarks time these, and long simulations run faster outside the test runner's wrappers. */
export const built = (path) => import(new URL(`../../dist/${path}.js`, import.meta.url).href);
