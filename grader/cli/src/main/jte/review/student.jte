@import gradekit.cli.review.StudentPage
@import gradekit.cli.score.CriterionScore
@param StudentPage page
!{String query = page.frame().query();}
@template.review.frame(frame = page.frame(), title = page.report().grade().student().name() + ": review", links = @`
<a href="queue?${page.queue().query()}" data-key="q">Queue <kbd>q</kbd></a>
<a href="${page.queue().neighbour(page.id(), -1)}" data-key="k">Previous <kbd>k</kbd></a>
<a href="${page.queue().neighbour(page.id(), 1)}" data-key="j">Next <kbd>j</kbd></a>
<span class="soft">${page.queue().headline()}</span>
`, body = @`
<div class="panes">
<div id="code">
@template.review.code(page = page)
</div>
<div>
<h1><bdi>${page.report().grade().student().label()}</bdi></h1>
<p id="score" aria-live="polite"><strong>${page.report().headline()}</strong> <span class="soft">${page.report().explanation()}</span></p>
@for(StudentPage.Cause cause : page.causes())
<section class="card open">
<p>${cause.text()}</p>
@if(cause.needsTime())
@template.review.time(page = page)
@elseif(!cause.about().isEmpty())
!{StudentPage.Row asked = cause.about().get(0);}
<form class="fields" method="post" action="confirm?${query}"><input type="hidden" name="row" value="${asked.key()}">
<span class="grow">${asked.text()} <span class="soft">${asked.grader()}</span></span>
<button class="main" data-key="a">Still holds <kbd>a</kbd></button>
<button formaction="remove?${query}" data-key="r">Remove <kbd>r</kbd></button>
</form>
@else
@template.review.points(page = page, criteria = cause.criteria(), label = "Accept these points", key = "a")
@endif
</section>
@endfor
@if(!page.rows().isEmpty() || page.isReplaced())
<h2>Decisions</h2>
<table id="decisions">
@for(StudentPage.Row row : page.rows())
<tr><td>${row.text()} <span class="soft">${row.grader()}</span></td>
<td class="number"><form method="post" action="remove?${query}"><input type="hidden" name="row" value="${row.key()}">
@if(row.stale())
<button class="small" formaction="confirm?${query}">Still holds</button>
@endif
<button class="small">Remove</button></form></td></tr>
@endfor
@if(page.isReplaced())
<tr><td>Staff's files are graded in place of the student's.</td>
<td class="number"><form method="post" action="restore?${query}"><button class="small">Remove</button></form></td></tr>
@endif
</table>
@endif
<details>
<summary>Change any points <kbd>p</kbd></summary>
@template.review.points(page = page, criteria = page.everyCriterion(), label = "Save what I changed", key = "")
</details>
<details>
<summary>Extension, or time of hand-in <kbd>x</kbd></summary>
@template.review.time(page = page)
</details>
<h2>The report</h2>
@template.results(report = page.report())
</div>
</div>
`)
