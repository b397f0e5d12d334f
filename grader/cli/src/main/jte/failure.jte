@import gradekit.cli.report.StudentReport
@import gradekit.harness.outcome.Failure
@param StudentReport report
@param Failure failure
@if(!failure.headline().isEmpty())
<strong class="said">${failure.headline()}</strong><br>
@endif
<span class="said">${failure.sentence()}</span>
@if(failure.line() != null)
<br><span class="soft">At <a href="#${report.listing().anchor(failure.line().file(), failure.line().number())}">${failure.line().file()}, line ${failure.line().number()}</a>:</span> <code>${report.listing().code(failure.line())}</code>
@endif
