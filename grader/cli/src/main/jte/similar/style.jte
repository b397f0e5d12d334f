<style>
:root { --rare: #ffdfb8; --rare-edge: #b34700; --common: #e0ebfa; --common-edge: #5f8bc9; }
@media screen and (prefers-color-scheme: dark) { :root { --rare: #5a3210; --rare-edge: #ffa552; --common: #1f3350; --common-edge: #6f9bd8; } }
main > p { max-width: 56rem; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 0 1rem; }
.sides > * { min-width: 0; }
.sides .card { margin: 0 0 1rem; }
.hash { display: block; color: var(--soft); font: .75rem ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
.share { display: flex; height: .5rem; margin-top: .3rem; background: var(--rule); }
.share .rare { background: var(--rare-edge); }
.share .common { background: var(--common-edge); }
.pairs td:last-child { width: 42%; }
.excerpt, .files h3 { margin-top: 1.2rem; }
.place { margin: .2rem 0; font-size: .9rem; }
.listing { border: 1px solid var(--rule); tab-size: 4; }
.listing code { display: block; position: relative; min-height: 1.45em; padding: 0 .4em 0 4.6em; font-size: .8rem; white-space: pre-wrap; }
/* The signs tell the kinds apart without colour. */
.listing code::before { content: attr(data-n) " " var(--sign, " "); position: absolute; left: 0; width: 4em; color: var(--soft); font-style: normal; text-align: right; white-space: pre; }
.listing .rare { --sign: "\25A0"; background: var(--rare); }
.listing .rare::before, .listing .common::before { color: var(--ink); }
.listing .common { --sign: "\25A1"; background: var(--common); }
.listing .starter { --sign: "s"; color: var(--soft); font-style: italic; }
.listing .none { color: var(--soft); }
.block { display: block; padding: .1rem .5rem; border-top: 2px solid var(--accent); background: var(--wash); font-size: .8rem; scroll-margin-top: 25vh; }
.block:target { outline: 3px solid var(--accent); outline-offset: -3px; }
.key { display: flex; flex-wrap: wrap; gap: .3rem; border: 0; }
.key code { padding-left: 1.9em; border: 1px solid var(--rule); }
.key code::before { content: var(--sign, ""); width: 1.3em; }
.key .different, .key .none { padding-left: .4em; }
@media screen and (max-width: 48rem) { .sides { grid-template-columns: 1fr; } .listing code { font-size: .72rem; } }
@page { margin: 14mm; @bottom-right { content: "Page " counter(page) " of " counter(pages); font: 8pt sans-serif; } }
@media print {
  html { font-size: 12px; print-color-adjust: exact; -webkit-print-color-adjust: exact; }
  body { font-size: 1rem; }
  main { max-width: none; }
  .screen { display: none; }
  .files { display: block; }
  .whole, .files > div + div { break-before: page; }
  .listing code, .card, .excerpt { break-inside: avoid; }
  h2, h3, .lead-in, .place, .block, .key { break-after: avoid; }
}
</style>
