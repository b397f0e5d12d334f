@import gradekit.cli.report.ClassOverview
@import gradekit.cli.report.Pages
@import gradekit.cli.score.IdenticalFiles
@import gradekit.cli.score.Points
@import gradekit.cli.score.Status
@import gradekit.cli.score.Summary
@param ClassOverview overview
@param boolean hasSimilarPage
@template.page(title = overview.rubric().title() + ": the class", body = @`
<p class="soft">For staff only</p>
<h1>${overview.rubric().title()}</h1>
<p>${overview.tally()}. Median score: <strong>${overview.median()}</strong>.</p>

<h2>Who needs a person</h2>
@if(overview.needingAPerson().isEmpty())
<p>Nobody.</p>
@else
<p class="soft">Settle these in the browser, with the kit's <code>review</code> command.</p>
<table id="needs">
@for(Summary student : overview.needingAPerson())
<tr>
<td><a href="${Pages.link(overview.report(student))}"><bdi>${student.student().name()}</bdi></a></td>
<td class="narrow"><span class="tag" data-is="${student.status().toString()}">${student.status().toString()}</span></td>
<td class="remark">${String.join(" ", student.reasons())}
@if(student.status() == Status.REVIEW)
<span class="soft">${Points.text(student.undecided())} points are open.</span>
@elseif(student.status() == Status.GRADED)
<span class="soft">The score stands unless you change it.</span>
@endif
</td>
</tr>
@endfor
</table>
@endif

<h2>Who copied</h2>
@if(hasSimilarPage)
<p>See <a href="${Pages.SIMILAR}">the pairs that share the most code</a>, as the kit's <code>similar</code> command last found them.</p>
@else
<p>Run the kit's <code>similar</code> command on this class. It lists the pairs that share the most code in ${Pages.SIMILAR}, beside this page.</p>
@endif
@if(!overview.copies().isEmpty())
<p class="soft">These files differ in blanks at most. That changes no score.</p>
<table id="identical">
@for(IdenticalFiles copies : overview.copies())
<tr><td>${String.join(", ", copies.owners())}</td><td>${String.join(", ", copies.files())}</td></tr>
@endfor
</table>

@endif
<h2>Scores, in percent</h2>
@template.distribution(counts = overview.distribution())

<h2>Full marks, by criterion</h2>
<table>
@for(ClassOverview.PassRate rate : overview.passRates())
<tr>
<td>${rate.criterion().title()} <span class="soft wide">${rate.criterion().id()}</span></td>
<td class="narrow wide"><svg aria-hidden="true" width="200" height="12" style="max-width: none"><rect class="track" width="200" height="12"></rect><rect class="bar" width="${2 * rate.percent()}" height="12"></rect></svg></td>
<td class="number narrow">${rate.percent()}%</td>
<td class="number narrow soft">${rate.passed()} of ${rate.judged()}</td>
</tr>
@endfor
</table>

<h2>What to teach again</h2>
@if(overview.commonMistakes().isEmpty())
<p>No known mistake was recognised.</p>
@endif
@template.commonest(overview = overview, all = overview.commonMistakes())
@if(!overview.commonSlips().isEmpty())

<h2>The commonest slips</h2>
@template.commonest(overview = overview, all = overview.commonSlips())
@endif

<h2>All students</h2>
<p class="controls"><label>Status <select id="status"><option value="">any</option>@for(Status status : Status.values())<option>${status.toString()}</option>@endfor</select></label>
<label>Search <input id="filter" type="search" size="22" placeholder="a name or a remark"></label> <span id="shown" class="soft" aria-live="polite"></span></p>
<div class="scroll">
<table id="students">
<thead><tr><th scope="col"><button>Student</button></th><th scope="col"><button>Status</button></th><th scope="col" class="number"><button>Score</button></th><th scope="col" class="wide"><button>Remarks</button></th></tr></thead>
<tbody>
@for(Summary student : overview.students())
<tr data-status="${student.status().toString()}">
<td><a href="${Pages.link(overview.report(student))}"><bdi>${student.student().name()}</bdi></a>@if(!student.student().id().equals(student.student().name())) <span class="soft">${student.student().id()}</span>@endif</td>
<td><span class="tag" data-is="${student.status().toString()}">${student.status().toString()}</span></td>
<td class="number" data-value="${student.score() == null ? "-1" : Points.text(student.score())}">${student.score() == null ? "" : Points.text(student.score())}</td>
<td class="remark">${overview.about(student)}</td>
</tr>
@endfor
</tbody>
</table>
</div>
@for(String remark : overview.remarks())
<p class="soft">${remark}</p>
@endfor
@template.sorting()
`)
