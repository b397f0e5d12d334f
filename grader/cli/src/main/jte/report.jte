@import gradekit.cli.report.StudentReport
@import gradekit.cli.score.Grade
@import gradekit.cli.score.GradedFile
@param StudentReport report
!{Grade grade = report.grade();}
@template.page(title = report.title() + ": " + grade.student().name(), body = @`
<p class="soft">${report.title()} &middot; <bdi>${grade.student().name()}</bdi></p>
<h1>${report.headline()}</h1>
<p>${report.explanation()}</p>
@template.results(report = report)
@if(!grade.files().isEmpty())
<h2>Files graded</h2>
@for(GradedFile file : grade.files())
@template.source(report = report, file = file)
@endfor
@endif
`)
