@import gradekit.cli.review.PageFrame
@import gradekit.cli.review.SharedComment
@param PageFrame frame
@param SharedComment comment
<input class="grow" name="reason" value="${comment.reason()}" placeholder="Comment" aria-label="Comment" autocomplete="off" required>
<label>Take off <input class="points" name="off" value="${comment.off()}" inputmode="decimal" placeholder="0" autocomplete="off"></label>
<label>from <select name="criterion">
!{String chosen = comment.criterion().isEmpty() ? frame.deductible().get(0).id() : comment.criterion();}
@for(PageFrame.Option option : frame.deductible())
<option value="${option.id()}" selected="${option.id().equals(chosen)}">${option.title()}</option>
@endfor
</select></label>
