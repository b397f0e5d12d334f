@import gradekit.cli.similar.PairPage
@import java.util.List
@param List<PairPage.Line> lines
@param PairPage.Party own = null
@param PairPage.Party other = null
<div class="listing">
@for(PairPage.Line line : lines)
@if(own != null)
@for(int block : line.blocks())
<a class="block" id="${own.letter()}${block}" href="#${other.letter()}${block}"><b>Block ${block}</b> matches ${other.letter()}: ${other.excerpts().get(block - 1).place()}</a>
@endfor
@endif
<code class="${line.kind()}" data-n="${line.number()}">${line.text()}</code>
@endfor
</div>
