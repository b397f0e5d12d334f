@import gg.jte.Content
@param String title
@param Content body
@param boolean served = false
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
@if(served)
<meta http-equiv="Content-Security-Policy" content="default-src 'self'; style-src 'self' 'unsafe-inline'">
@else
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'">
@endif
<title>${title}</title>
<style>
:root {
  color-scheme: light dark;
  --paper: #fff; --ink: #1c2430; --soft: #566172; --rule: #d8dde5; --edge: #aeb7c4; --wash: #f4f6f9; --unreached: #e6e9ee;
  --accent: #24549c; --tint: #edf3fc; --focus: #dce8fb;
  --good: #1c6b3c; --good-wash: #e7f4ec; --bad: #a82620; --bad-wash: #fde7e5; --open: #805300; --warn-wash: #fdf0d5;
}
@media screen and (prefers-color-scheme: dark) {
  :root {
    --paper: #14181f; --ink: #e3e8ef; --soft: #a3aebd; --rule: #333c49; --edge: #66738a; --wash: #1d232d; --unreached: #2b3340;
    --accent: #8db8f8; --tint: #1b2a42; --focus: #24406b;
    --good: #6fd397; --good-wash: #183324; --bad: #ff9a92; --bad-wash: #43201f; --open: #efc06a; --warn-wash: #3d3117;
  }
}
* { box-sizing: border-box; }
body { margin: 0; color: var(--ink); background: var(--paper); font: 16px/1.5 system-ui, -apple-system, "Segoe UI", sans-serif; }
main { max-width: 58rem; margin: 0 auto; padding: 1.5rem 1rem 4rem; overflow-wrap: anywhere; }
h1 { margin: 0 0 .5rem; font-size: 2.1rem; line-height: 1.2; }
h2 { margin: 2.25rem 0 .6rem; font-size: 1.25rem; }
h3 { margin: 0; font-size: 1.05rem; }
p { margin: .6rem 0; }
a { color: var(--accent); }
:focus-visible { outline: 3px solid var(--accent); outline-offset: 2px; }
.soft, figcaption { color: var(--soft); font-size: .9rem; }
.first, .advice { padding: .7rem 1rem; border-left: 4px solid var(--accent); background: var(--tint); }
.said { white-space: pre-wrap; }
.first { margin: 1rem 0; font-size: 1.05rem; }
table { width: 100%; border-collapse: collapse; }
th, td { padding: .4rem .5rem; border-bottom: 1px solid var(--rule); text-align: left; vertical-align: top; overflow-wrap: break-word; }
th { background: var(--wash); }
.number { text-align: right; white-space: nowrap; font-variant-numeric: tabular-nums; }
tfoot th { background: none; font-weight: 400; }
tfoot tr:last-child > * { border-top: 2px solid var(--ink); border-bottom: 0; font-weight: 700; }
.narrow { width: 1%; }
.tag { display: inline-block; padding: 0 .45rem; border: 1px solid; border-radius: .3rem; font-size: .75rem; font-weight: 700; text-transform: uppercase; white-space: nowrap; color: var(--open); }
.tag[data-is="PASSED"], .tag[data-is="graded"] { color: var(--good); border-color: transparent; }
.tag[data-is="FAILED"], .tag[data-is="error"] { color: var(--bad); }
.card { margin: 1rem 0; padding: 1rem; border: 1px solid var(--rule); border-radius: .5rem; }
.card header { display: flex; gap: 1rem; justify-content: space-between; }
pre, code, kbd { font: .875rem/1.45 ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; }
pre { margin: .3rem 0; padding: .6rem .8rem; overflow-x: auto; background: var(--wash); border-radius: .3rem; tab-size: 4; }
kbd { padding: 0 .3rem; border: 1px solid var(--accent); border-radius: .2rem; background: var(--paper); color: var(--accent); font-weight: 700; }
figure { margin: .8rem 0; }
.grids { display: flex; flex-wrap: wrap; gap: 0 1.5rem; }
svg { max-width: 100%; height: auto; }
svg text { text-anchor: middle; dominant-baseline: central; font-size: 15px; fill: var(--ink); }
svg .label { font-size: 12px; fill: var(--soft); }
.EMPTY, .PATH { fill: var(--paper); stroke: var(--edge); }
.PATH { fill: var(--warn-wash); stroke-dasharray: 3 2; }
.PIECE { fill: var(--ink); stroke: var(--ink); }
.PIECE + text { fill: var(--paper); font-weight: 700; }
.FOCUS { fill: var(--focus); stroke: var(--accent); stroke-width: 3; }
.FOCUS + text { font-weight: 700; }
.bar { fill: var(--accent); }
.track { fill: var(--rule); }
summary { cursor: pointer; padding: .3rem 0; }
.source { padding: .5rem 0; }
.source > span { display: block; width: max-content; min-width: 100%; padding-right: 1rem; }
.source > span::before { content: attr(data-n); display: inline-block; width: 3.4rem; margin-right: .8rem; padding-right: .5rem; border-right: 3px solid transparent; color: var(--soft); text-align: right; }
.source .unreached { background: var(--unreached); font-style: italic; }
.source .unreached::before { border-right: 3px dotted var(--soft); }
.source .marked, .source .why { background: var(--bad-wash); font-weight: 700; }
.source .marked::before { border-right-color: var(--bad); }
.source > .comment { width: auto; min-width: 0; margin: .2rem .8rem .2rem 4.2rem; padding: .3rem .6rem; border-left: 4px solid var(--accent); background: var(--tint); font-family: system-ui, sans-serif; white-space: pre-wrap; }
.source > .why { width: auto; min-width: 0; padding-left: 4.9rem; white-space: pre-wrap; }
.source > .comment::before, .source > .why::before { display: none; }
.why, .wrong { color: var(--bad); font-weight: 700; }
.scroll { overflow-x: auto; }
.edit th { width: 9.5rem; font-weight: 400; color: var(--soft); }
th button { padding: 0; border: 0; background: none; color: inherit; font: inherit; cursor: pointer; white-space: nowrap; }
th button::after { content: " \2195"; color: var(--soft); }
th[aria-sort="ascending"] button::after { content: " \2191"; }
th[aria-sort="descending"] button::after { content: " \2193"; }
.controls { display: flex; flex-wrap: wrap; gap: .5rem 1rem; align-items: baseline; }
input, select { background: var(--paper); color: inherit; padding: .3rem .5rem; border: 1px solid var(--soft); border-radius: .3rem; font: inherit; max-width: 100%; }
@media (max-width: 36rem) { h1 { font-size: 1.6rem; } th, td { padding: .4rem .3rem; font-size: .92rem; } .card { padding: .7rem; } .wide { display: none; } .chart text { font-size: 17px; } }
@media (max-width: 36rem) {
  #students tr, #needs tr { display: grid; grid-template-columns: 1fr auto 4.6rem; border-bottom: 1px solid var(--rule); }
  #needs tr { grid-template-columns: 1fr auto; }
  #students tr[hidden] { display: none; }
  #students td, #students th, #needs td { width: auto; border: 0; overflow-wrap: anywhere; }
  #students .remark, #needs .remark { grid-column: 1 / -1; padding-top: 0; color: var(--soft); }
  #students .remark:empty { display: none; }
}
@media print { main { max-width: none; padding: 0; } figure, tr { break-inside: avoid; } pre { white-space: pre-wrap; } .source > span { width: auto; } .controls { display: none; } a { color: inherit; text-decoration: none; } }
</style>
</head>
<body>
<main>
${body}
</main>
</body>
</html>
