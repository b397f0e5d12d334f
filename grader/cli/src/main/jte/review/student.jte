@import gradekit.cli.review.StudentPage
@import gradekit.cli.score.Student
@param StudentPage page
@template.review.frame(frame = page.frame(), page = page, title = page.report().grade().student().name(), links = @`
<a id="previous" href="${page.queue().neighbour(page.student().id(), -1)}">Previous <kbd>k</kbd></a>
<a id="next" href="${page.queue().neighbour(page.student().id(), 1)}">Next <kbd>j</kbd></a>
<span class="soft">${page.queue().headline()}</span>
`, body = @`
<div class="panes">
<div id="code" class="pane">
@template.review.code(page = page)
</div>
<div id="side" class="pane">
<h1><bdi>${page.report().grade().student().label()}</bdi></h1>
<p id="score"><strong>${page.report().headline()}</strong> <span class="soft">${page.report().explanation()}</span></p>
@if(page.student().totalIsSet())
<p class="advice">The total is set by hand. Marks and extensions do not change it, until you remove it under Decisions.</p>
@endif
@template.review.questions(page = page)
@template.review.decisions(page = page)
<details id="any-points">
<summary>Change any points</summary>
@template.review.points(id = "points", student = page.student(), criteria = page.frame().run().scoredTopics(), asked = false)
</details>
<details id="any-time">
<summary>Extension, or time of hand-in <kbd>x</kbd></summary>
@template.review.time(id = "time")
</details>
<details id="any-partner">
<summary>Give a partner the same grade</summary>
<form id="partner" class="fields" method="post">
<input name="partner" list="classmates" placeholder="The partner's id" aria-label="The partner's id" autocomplete="off" required>
<input class="grow" name="reason" placeholder="Reason" aria-label="Reason" autocomplete="off"><button name="do" value="PARTNER">Save</button>
<datalist id="classmates">
@for(Student student : page.classmates())
<option value="${student.id()}">${student.name()}</option>
@endfor
</datalist>
</form>
</details>
<h2>The report</h2>
@template.results(report = page.report())
</div>
</div>
`)
