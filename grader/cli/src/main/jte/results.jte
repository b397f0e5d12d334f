@import gradekit.cli.report.ScoreTable
@import gradekit.cli.report.CriterionSection
@import gradekit.cli.report.StudentReport
@import gradekit.cli.score.Grade
@import gradekit.cli.score.SlipCost
@import gradekit.harness.outcome.Evidence
@import gradekit.harness.outcome.Failure
@param StudentReport report
!{Grade grade = report.grade();}
@if(!grade.slips().isEmpty())
<p>${report.aboutSlips()}</p>
@endif
@for(SlipCost slip : grade.slips())
@template.slip(text = report.textOf(slip))
@endfor
@if(report.fixFirst().isPresent())
!{CriterionSection first = report.fixFirst().get();}
<p class="first"><strong>${report.fixLabel()}.</strong> <span class="said">${first.advice()}</span> <a href="#${first.criterion().id()}">See the case</a></p>
@endif
@if(!grade.decisions().lines().isEmpty())
<ul aria-label="Adjustments">
@for(String line : grade.decisions().lines())
<li>${line}</li>
@endfor
</ul>
@endif
@for(Evidence change : grade.decisions().changes())
@template.evidence(evidence = change)
@endfor
@if(report.hasTable())
!{ScoreTable table = report.table();}
<table>
@for(ScoreTable.Part exercise : table.exercises())
<tr><th colspan="2" scope="colgroup">${exercise.title()}</th><th class="number">${exercise.points()}</th></tr>
@for(ScoreTable.Row row : exercise.rows())
<tr>
<td class="narrow"><span class="tag" data-is="${row.status()}">${row.status()}</span></td>
<td>@if(row.link().isEmpty())${row.title()}@else<a href="#${row.link()}">${row.title()}</a>@endif</td>
<td class="number">${row.points()}</td>
</tr>
@endfor
@endfor
<tfoot>
@for(ScoreTable.Row row : table.closing())
<tr><th colspan="2" scope="row">${row.title()}</th><td class="number">${row.points()}</td></tr>
@endfor
</tfoot>
</table>
@if(!report.footnote().isEmpty())
<p class="soft">${report.footnote()}</p>
@endif
@endif
@if(!report.causes().isEmpty())
<h2>What went wrong</h2>
@endif
@for(CriterionSection section : report.causes())
<section class="card" id="${section.criterion().id()}">
<header><h3>${report.heading(section)}</h3><span class="number">${report.points(section)}</span></header>
<p>@template.failure(report = report, failure = section.failures().get(0))</p>
@for(Evidence evidence : section.failures().get(0).evidence())
@template.evidence(evidence = evidence)
@endfor
@if(!section.mistake().isEmpty())
<p class="advice">${section.mistake()}</p>
@elseif(!section.hint().isEmpty())
<p class="advice"><strong>Hint.</strong> ${section.hint()}</p>
@endif
@if(!section.moreFailed().isEmpty())
<p class="soft">${section.moreFailed()}</p>
@endif
@if(!section.others().isEmpty())
<ul>
@for(Failure failure : section.others())
<li>@template.failure(report = report, failure = failure)
@if(CriterionSection.background(failure).isPresent())
<details><summary class="soft">How it came to that</summary>@template.evidence(evidence = CriterionSection.background(failure).get())</details>
@endif
</li>
@endfor
</ul>
@endif
@if(!report.alsoCosts(section).isEmpty())
<p class="soft">A failure like it shows under these too:</p>
<ul>
@for(String line : report.alsoCosts(section))
<li>${line}</li>
@endfor
</ul>
@endif
</section>
@endfor
@if(!grade.notes().isEmpty())
<h2>Notes</h2>
<ul>
@for(String note : grade.notes())
<li>${note}</li>
@endfor
</ul>
@endif
