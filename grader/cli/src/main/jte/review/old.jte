@import gradekit.cli.course.SavedRow
@import gradekit.cli.review.StudentPage
@param StudentPage page
@param SavedRow row
!{StudentPage.Move move = page.moveOf(row);}
<form id="old-${row.key()}" method="post"><input type="hidden" name="row" value="${row.key()}">
<p>${row.text()}</p>
@if(move != null)
<input type="hidden" name="file" value="${move.to() == null ? "" : move.to().file()}"><input type="hidden" name="line" value="${move.to() == null ? "" : String.valueOf(move.to().number())}">
<table class="edit">
<tr><th scope="row">Was ${move.from().file()}, line ${move.from().number()}</th><td><code>${move.oldText()}</code></td></tr>
@if(move.to() == null)
<tr class="place"><th scope="row">Now</th><td><code></code><span>That line is gone. Choose another, or remove this.</span></td></tr>
@else
<tr class="place"><th scope="row">Now ${move.to().file()}, line ${move.to().number()}</th><td><code>${move.newText()}</code></td></tr>
@endif
</table>
@endif
<div class="fields">
<button class="main accept" name="do" value="CONFIRM">Still holds <kbd>a</kbd></button>
@if(move != null)
<button class="pick" type="button">Choose another line</button>
@endif
<button class="remove" name="do" value="REMOVE">Remove <kbd>r</kbd></button>
</div>
</form>
