### `hunt` of a folder, or of several files.

column-file = File
column-verdict = Verdict
column-what = What was found
column-to-change = To change
column-time = Time
line = line { $line }
the-output = input or output
programs-accepted = { $accepted } of { $all } accepted.
programs-not-ready = Right answers, but not ready to submit (AC*): { $programs }.
change-before-submitting = Change before you submit: { $places }
files-set-aside = { COUNT($files, "file") } set aside. To judge such a file, name it on the command line.
aside-another-problem = Set aside: the path or a comment names another problem.
aside-no-main = Set aside: it has no `main`.
aside-no-input = Set aside: it reads no input.
aside-uses-more = Set aside and not run: it uses `{ $name }`, which is not on our list of what a solution needs.
aside-does-not-compile = Set aside: it does not compile, and does not name this problem.
aside-other-answers = Set aside: it does not answer the simplest cases, so it is probably for another problem.
aside-does-not-end = Set aside: it does not end on a simple case, and does not name this problem.
language-is-not-built = We cannot build this language. Judge it with `hunt -- COMMAND`.
no-programs = { $folder } holds no programs for this problem
    .help = in a folder, `hunt` judges the .c, .cpp, .java, .py, .rs and .js files. To judge a file that was set aside, name it on the command line
