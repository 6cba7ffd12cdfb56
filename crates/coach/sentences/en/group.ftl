### `hunt` of a folder, or of several files.

column-file = File
column-verdict = Verdict
column-what = What was found
column-to-change = To change
column-time = Time
line = line { $line }
the-output = input or output
programs-accepted = { $accepted } of { $all } accepted.
files-skipped = { COUNT($files, "file") } skipped; one that is named on the command line is always judged.
files-of-other-problems = Skipped { COUNT($files, "file") } with the number or the title of another problem.
skipped-no-main = Skipped: it has no `main`.
skipped-no-input = Skipped: it reads no input.
skipped-handles-files = Skipped: it removes or moves files, or starts programs.
language-is-not-built = We cannot build this language. Judge it with `hunt -- COMMAND`.
no-programs = { $folder } holds no programs for this problem, and { COUNT($files, "file") } of other problems
    .help = in a folder, `hunt` judges the .c, .cpp, .java, .py, .rs and .js files
