// The page of `hunt`: the address decides whether the table or a report is shown.

const reports = [...document.getElementsByTagName("article")];
const table = document.getElementById("all");

/** The number of the report that is shown, or 0 for the table. */
let shownReport = 0;

function showRememberedReport() {
  const wanted = table ? (recall("report") ?? 0) : 1;
  const report = reports[wanted - 1];
  const before = shownReport;
  shownReport = report ? wanted : 0;
  for (const other of reports) other.hidden = other !== report;
  if (table) table.hidden = Boolean(report);

  const script = report?.querySelector("script.story");
  if (script) {
    script.after(byId("player"));
    openStory(script, recall("scene"), (scene) => remember({ report: wanted, scene }));
  } else {
    closeStory();
  }

  if (!table || shownReport === before) return;
  if (report) scrollTo(0, 0);
  else table.getElementsByTagName("a")[before - 1].focus();
}

window.onhashchange = showRememberedReport;
showRememberedReport();
