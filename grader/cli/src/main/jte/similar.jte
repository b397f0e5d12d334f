@import gradekit.cli.similar.Comparison
@import gradekit.cli.similar.Pair
@import gradekit.cli.similar.Work
@import java.util.List
@param Comparison comparison
@template.page(title = comparison.title() + ": similar code", body = @`
<style>
main { max-width: 100rem; }
.intro { max-width: 56rem; }
.sides { display: grid; grid-template-columns: 1fr 1fr; gap: 1rem; }
.sides > div { min-width: 0; }
.source .shared { background: #fdf0d5; }
.source .shared::before { border-right-color: var(--open); }
</style>
<div class="intro">
<p class="soft">For staff only</p>
<h1>${comparison.title()}: similar code</h1>
<p class="first">This is evidence for a person, and no verdict. Short exercises look alike by nature, so compare a pair with the spread of the whole class, and read both programs. It changes no score.</p>
<p>The percentage is the share of one program's own code that is in the other too, whatever the names, comments, layout and order. The starter, provided files, declared partners and code that much of the class shares are left out.</p>
@for(String remark : comparison.remarks())
<p>${remark}</p>
@endfor
@for(String exercise : comparison.spread().keySet())
<h2>${exercise}: each student's highest percentage</h2>
@template.distribution(counts = comparison.spread().get(exercise))
@endfor
<h2>The closest pairs</h2>
<p class="soft">${comparison.shown().size()} of the ${comparison.pairs().size()} pairs in similar.csv. Lines with shared code are shaded, and have a bar.</p>
</div>
@for(Pair pair : comparison.shown())
<details class="card" open="${pair == comparison.shown().get(0)}">
<summary><strong>${pair.percent()}%</strong> &middot; <bdi>${pair.a().owner().label()}</bdi> and <bdi>${pair.b().owner().label()}</bdi> &middot; ${pair.exercise()}</summary>
<div class="sides">
@for(Work work : List.of(pair.a(), pair.b()))
<div>
@for(Pair.Listing file : pair.listings(work))
<p><bdi>${work.owner().label()}</bdi> <span class="soft">${file.path()}</span></p>
<pre class="source" tabindex="0">@for(int n = 1; n <= file.lines().size(); n++)<span data-n="${n}" class="${file.shared().get(n) ? "shared" : null}">${file.lines().get(n - 1)}</span>@endfor</pre>
@endfor
</div>
@endfor
</div>
</details>
@endfor
`)
