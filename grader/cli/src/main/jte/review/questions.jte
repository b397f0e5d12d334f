@import gradekit.cli.course.History
@import gradekit.cli.course.SavedRow
@import gradekit.cli.review.StudentPage
@import gradekit.cli.score.Points
@import gradekit.cli.score.Question
@import gradekit.harness.slips.Suggestion
@import java.util.List
@param StudentPage page
@for(History.Row lost : page.frame().staff().vanishedFor(page.student().id()))
<form id="lost-${lost.key()}" class="card open" method="post"><input type="hidden" name="row" value="${lost.key()}">
<p>This was saved on the review page, but is no longer in ${lost.row().file()}. Was an older copy of that file saved over it?</p>
<p>${lost.text()}</p>
<div class="fields">
<button class="main accept" name="do" value="PUT_BACK">Put it back <kbd>a</kbd></button>
<button class="remove" name="do" value="DISMISS">Leave it out <kbd>r</kbd></button>
</div>
</form>
@endfor
@for(List<Question> cause : page.causes())
!{Question question = cause.get(0);}
!{Question.Kind kind = question.kind();}
!{List<SavedRow> rows = page.student().rowsOf(question);}
<section class="card open">
@if(kind == Question.Kind.CONFLICT)
<p>These decisions contradict each other, so none of them counts yet.</p>
@for(SavedRow row : rows)
<form id="keep-${row.key()}" class="fields" method="post"><input type="hidden" name="row" value="${row.key()}">
<span class="grow">${row.text()}</span><button name="do" value="KEEP">Keep this, and remove the ${rows.size() == 2 ? "other" : "others"}</button>
</form>
@endfor
@elseif(kind == Question.Kind.OLD_DECISION || kind == Question.Kind.OLD_COMMENT)
<p class="soft">${question.text()}</p>
@template.review.old(page = page, row = rows.get(0))
@elseif(kind == Question.Kind.OLD_REPLACEMENT)
<p>Staff's files may have been made for an earlier submission. Should they still be graded in place of the student's?</p>
<form id="old-fix" class="fields" method="post">
<button class="main accept" name="do" value="KEEP_FIX">They still count <kbd>a</kbd></button>
<button class="remove" name="do" value="REMOVE_FIX">Remove them <kbd>r</kbd></button>
</form>
@elseif(kind == Question.Kind.NO_TIME)
<p>${question.text()}</p>
@template.review.time(id = "asked-time")
@else
<p>${kind == Question.Kind.MANUAL ? "To mark by hand. A comment with a deduction takes its points off the maximum." : question.text()}</p>
@template.review.points(id = "asked-" + question.criterion(), student = page.student(), criteria = cause.stream().map(Question::criterion).distinct().toList(), asked = true)
@endif
</section>
@endfor
@for(String exercise : page.student().suggestions().keySet())
!{Suggestion offer = page.student().suggestions().get(exercise);}
<form id="offer-${exercise}" class="card offer" method="post"><input type="hidden" name="exercise" value="${exercise}">
<header><h3>Perhaps a slip: ${offer.slip().title()}</h3><span class="number">+${Points.text(offer.gain())}</span></header>
<p class="soft">This edit passes more checks, but that may be luck. It earns nothing unless you grant it.</p>
<table class="edit">
@for(StudentPage.Move line : page.editOf(offer))
<tr><th scope="row"><a href="#${page.report().listing().anchor(line.from().file(), line.from().number())}">Line ${line.from().number()}</a></th><td><code>${line.oldText()}</code></td></tr>
<tr><th scope="row">With the edit</th><td><code>${line.newText()}</code></td></tr>
@endfor
</table>
<div class="fields"><input class="grow" name="reason" value="${page.reasonFor(offer)}" aria-label="Reason" autocomplete="off">
<button name="do" value="SUGGESTION">Grant ${Points.text(offer.gain())} points <kbd>g</kbd></button></div>
</form>
@endfor
