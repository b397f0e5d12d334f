@import gradekit.cli.similar.PairPage
@import gradekit.cli.similar.PairPage.Party
@param PairPage page
!{var pair = page.pair();}
@template.page(title = page.comparison().title() + ": " + pair.names(), body = @`
@template.similar.style()
<style>main { max-width: 96rem; }</style>
<p class="soft">${page.comparison().title()} &middot; Comparison of two submissions &middot; Confidential<span class="screen"> &middot; <a href="../similar.html">All pairs</a></span></p>
<h1><bdi>${pair.names()}</bdi></h1>
<p class="first">@if(!pair.finding().isEmpty())<strong>${pair.finding()}.</strong><br>@endif
In the work of <bdi>${pair.lines().owner().name()}</bdi>, ${pair.lines().sentence()}.</p>
<div class="sides">
@for(Party party : page.parties())
<section class="card">
<h3>${party.letter()}: <bdi>${party.lines().owner().label()}</bdi></h3>
<p>Handed in: ${party.time()}</p>
<p>${party.lines().sentence()}.@template.similar.bar(lines = party.lines())</p>
@for(PairPage.Listing file : party.files())
<p><b>${file.path()}</b>@for(String note : file.notes())<br>${note}@endfor<span class="hash">SHA-256 ${file.hash()}</span></p>
@endfor
</section>
@endfor
</div>
<h2>Method</h2>
@template.similar.method(comparison = page.comparison())
@if(!pair.isSame() && !pair.nearCopies().isEmpty())
<p>An exercise is called a near copy if at least three quarters of one program is in the other, and at least half of that is rare.</p>
@endif
<p>A match does not show who wrote the code, or why it is shared. That is for a person to judge.</p>
<h2>Matching blocks, side by side</h2>
<p class="lead-in">${page.sideBySide().size() < page.blocks() ? "Of the " + page.blocks() + " blocks, these " + page.sideBySide().size() + " have the most rare code." : "These are all the blocks."} The whole files follow, with every block marked.</p>
@template.similar.key()
@for(int block : page.sideBySide())
<section class="excerpt">
<h3>Block ${block}</h3>
<div class="sides">
@for(Party party : page.parties())
<div>
<p class="place"><a href="#${party.letter()}${block}">${party.letter()}: ${party.excerpts().get(block - 1).place()}</a></p>
@template.similar.lines(lines = party.excerpts().get(block - 1).lines())
</div>
@endfor
</div>
</section>
@endfor
<h2 class="whole">The whole files</h2>
@template.similar.key()
<div class="sides files">
@for(int side = 0; side < 2; side++)
!{Party party = page.parties().get(side);}
<div>
@for(PairPage.Listing file : party.files())
<h3>${party.letter()}: <bdi>${party.lines().owner().name()}</bdi>, ${file.path()}</h3>
@template.similar.lines(lines = file.lines(), own = party, other = page.parties().get(1 - side))
@endfor
</div>
@endfor
</div>
`)
