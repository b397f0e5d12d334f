@import gradekit.cli.review.PageFrame
@import gradekit.cli.review.SharedComment
@param PageFrame frame
@param SharedComment comment
<input class="grow" name="reason" value="${comment.reason()}" placeholder="Comment" aria-label="Comment" autocomplete="off" required>
<label>Take off <input class="points" name="off" value="${comment.off()}" inputmode="decimal" placeholder="0" autocomplete="off"></label>
<label>from <select name="criterion">
!{String chosen = comment.criterion().isEmpty() ? frame.deductible().get(0) : comment.criterion();}
@for(String topic : frame.deductible())
<option value="${topic}" selected="${topic.equals(chosen)}">${frame.run().titleOf(topic)}</option>
@endfor
</select></label>
