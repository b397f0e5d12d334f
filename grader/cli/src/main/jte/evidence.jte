@import gradekit.harness.outcome.Evidence
@param Evidence evidence
@if(evidence instanceof Evidence.Text text)
<figure><figcaption>${text.caption()}</figcaption><pre tabindex="0">${"\n" + text.text()}</pre></figure>
@elseif(evidence instanceof Evidence.Transcript transcript)
<figure><figcaption>The dialogue. What was typed is in a box.</figcaption><pre tabindex="0">@for(Evidence.Turn turn : transcript.turns())@if(turn.typed())<kbd>${turn.text()}</kbd>${"\n"}@else${turn.text()}@endif@endfor${"\n"}<span class="wrong">&#9650; By here, it had gone wrong.</span></pre></figure>
@elseif(evidence instanceof Evidence.Remarks marked)
<ul>
@for(Evidence.Remark remark : marked.remarks())
<li>${remark.line().file()}, line ${remark.line().number()}: <code>${remark.code()}</code><br>${remark.text()}</li>
@endfor
</ul>
@elseif(evidence instanceof Evidence.Grids grids)
<div class="grids">
@for(Evidence.Grid grid : grids.grids())
@template.grid(grid = grid)
@endfor
</div>
@endif
