<script>
const table = document.getElementById("students");
const headers = Array.from(table.tHead.rows[0].cells);
const rows = Array.from(table.tBodies[0].rows);
const search = document.getElementById("filter");
const wantedStatus = document.getElementById("status");
const collator = new Intl.Collator(undefined, { numeric: true });
// Typing "zoe" finds "Zoë".
const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();
const texts = new Map(rows.map((row) => [row, fold(row.cells[0].textContent + " " + row.cells[3].textContent)]));
// The choices stand in the address, so that Back finds them again.
const choices = new URLSearchParams(location.hash.slice(1));

function filter() {
  const wanted = fold(search.value.trim());
  for (const row of rows) {
    row.hidden = !texts.get(row).includes(wanted) || (wantedStatus.value !== "" && row.dataset.status !== wantedStatus.value);
  }
  document.getElementById("shown").textContent = rows.filter((row) => !row.hidden).length + " of " + rows.length;
}

function sort() {
  const header = headers[choices.get("column")];
  if (!header) return;
  const sign = choices.get("order") === "descending" ? -1 : 1;
  for (const other of headers) other.removeAttribute("aria-sort");
  header.setAttribute("aria-sort", sign === 1 ? "ascending" : "descending");
  table.tBodies[0].replaceChildren(...rows.slice().sort((first, second) => {
    const a = first.cells[header.cellIndex], b = second.cells[header.cellIndex];
    return sign * (a.dataset.value ? a.dataset.value - b.dataset.value : collator.compare(a.textContent, b.textContent));
  }));
}

function choose(name, value) {
  choices.set(name, value);
  history.replaceState(null, "", "#" + choices);
}

for (const header of headers) {
  header.querySelector("button").addEventListener("click", () => {
    choose("order", header.getAttribute("aria-sort") === "ascending" ? "descending" : "ascending");
    choose("column", header.cellIndex);
    sort();
  });
}
search.addEventListener("input", () => { choose("search", search.value); filter(); });
wantedStatus.addEventListener("change", () => { choose("status", wantedStatus.value); filter(); });
search.value = choices.get("search") ?? "";
wantedStatus.value = choices.get("status") ?? "";
sort();
filter();
</script>
