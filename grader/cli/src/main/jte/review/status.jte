@import gradekit.cli.review.ReportUpdater
@param ReportUpdater.State state
@if(state.busy())
<span data-busy>The reports and the upload are being updated.</span>
@elseif(state.problem().isEmpty())
The reports and the upload are up to date.
@else
<strong class="wrong" data-busy>${state.problem()}</strong>
@endif
@if(!state.changes().isEmpty())
<details><summary><strong>Scores that have changed without a save on this page: ${state.changes().size()}</strong></summary>
<ul>
@for(String change : state.changes())
<li>${change}</li>
@endfor
</ul>
</details>
@endif
