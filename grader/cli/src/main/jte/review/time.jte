@param String id
<form id="${id}" class="fields" method="post">
<label>Due <input name="due" size="16" placeholder="2027-03-08 23:59" autocomplete="off"></label>
<label>Handed in <input name="handed-in" size="16" placeholder="2027-03-08 17:30" autocomplete="off"></label>
<input class="grow" name="reason" placeholder="Reason" aria-label="Reason" autocomplete="off"><button name="do" value="TIMES">Save</button>
</form>
