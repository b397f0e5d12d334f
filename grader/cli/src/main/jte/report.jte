@import gradekit.cli.report.Pages
@import gradekit.cli.report.Story
@import gradekit.cli.result.CriterionScore
@import gradekit.cli.result.Grade
@import gradekit.cli.result.GradedFile
@import gradekit.harness.outcome.Evidence
@import gradekit.harness.outcome.Failure
@param Story story
!{Grade grade = story.grade();}
@template.page(title = story.title() + ": " + grade.student().name(), body = @`
<p class="soft">${story.title()} &middot; <bdi>${grade.student().name()}</bdi></p>
<h1>${story.headline()}</h1>
<p>${story.explanation()}</p>
@if(story.fixFirst().isPresent())
!{Story.Section first = story.fixFirst().get();}
<p class="first"><strong>Fix this first.</strong> ${Story.advice(first)} <a href="#${first.criterion().id()}">See the case</a></p>
@endif
@if(!grade.decisions().lines().isEmpty())
<ul aria-label="Adjustments">
@for(String line : grade.decisions().lines())
<li>${line}</li>
@endfor
</ul>
@endif
@if(story.hasTable())
<table>
!{String exercise = "";}
@for(CriterionScore criterion : grade.criteria())
@if(!criterion.exercise().equals(exercise))
!{exercise = criterion.exercise();}
<tr><th colspan="2" scope="colgroup">${exercise}</th><th class="number">${story.subtotal(exercise)}</th></tr>
@endif
!{Story.Section section = story.section(criterion).orElse(null);}
<tr>
<td class="narrow"><span class="tag" data-is="${criterion.standing().label()}">${criterion.standing().label()}</span></td>
<td>
@if(section != null)
<a href="#${section.told() ? criterion.id() : section.sameAs()}">${criterion.title()}</a>
@else
${criterion.title()}
@endif
</td>
<td class="number">${Pages.points(criterion)}</td>
</tr>
@endfor
</table>
@if(!story.footnote().isEmpty())
<p class="soft">${story.footnote()}</p>
@endif
@endif
@if(story.sections().stream().anyMatch(Story.Section::told))
<h2>What went wrong</h2>
@endif
@for(Story.Section section : story.sections().stream().filter(Story.Section::told).toList())
<section class="card" id="${section.criterion().id()}">
<header><h3>${story.heading(section)}</h3><span class="number">${story.points(section)}</span></header>
<p>@template.failure(story = story, failure = section.failures().get(0))</p>
@for(Evidence evidence : section.failures().get(0).evidence())
@template.evidence(evidence = evidence)
@endfor
@if(!section.mistake().isEmpty())
<p class="advice">${section.mistake()}</p>
@elseif(!section.hint().isEmpty())
<p class="advice"><strong>Hint.</strong> ${section.hint()}</p>
@endif
@if(section.failures().size() > 1)
<p class="soft">Also:</p>
<ul>
@for(Failure failure : section.failures().subList(1, section.failures().size()))
<li>@template.failure(story = story, failure = failure)</li>
@endfor
</ul>
@endif
@if(!story.alsoCosts(section).isEmpty())
<p class="soft">The same cause shows here too:</p>
<ul>
@for(String line : story.alsoCosts(section))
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
@if(!grade.files().isEmpty())
<h2>Files graded</h2>
@for(GradedFile file : grade.files())
@template.source(story = story, file = file)
@endfor
@endif
`)
