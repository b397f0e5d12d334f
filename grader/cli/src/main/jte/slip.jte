@import gradekit.cli.report.SlipText
@import gradekit.harness.outcome.Evidence
@param SlipText text
<section class="card">
<header><h3>Slip: ${text.title()}</h3><span class="number">${SlipText.cost(text.charged())}</span></header>
@if(!text.price().isEmpty())
<p class="soft">${text.price()}</p>
@endif
@if(!text.remark().isEmpty())
<p>${text.remark()}</p>
@endif
@for(SlipText.Line line : text.lines())
<p class="soft"><a href="#${text.report().listing().anchor(line.source().file(), line.source().number())}">${line.place()}</a></p>
<table class="edit">
<tr><th scope="row">You wrote</th><td><code>${line.before()}</code></td></tr>
@if(!line.after().isEmpty())
<tr><th scope="row">${text.editLabel()}</th><td><code>${line.after()}</code></td></tr>
@endif
</table>
@endfor
@if(!text.chargedOnce().isEmpty())
<p class="soft">${text.chargedOnce()}</p>
@endif
@if(text.failure().isPresent())
<p>${text.withoutTheEdit()}</p>
@for(Evidence evidence : text.failure().get().evidence())
@template.evidence(evidence = evidence)
@endfor
@endif
</section>
