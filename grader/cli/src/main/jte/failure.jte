@import gradekit.cli.report.Story
@import gradekit.harness.outcome.Failure
@param Story story
@param Failure failure
${failure.sentence()}
@if(failure.line() != null)
<br><span class="soft">At <a href="#${story.anchor(failure.line().file(), failure.line().number())}">${failure.line().file()}, line ${failure.line().number()}</a>:</span> <code>${story.code(failure.line())}</code>
@endif
