### `hunt` of a folder, or of several files.

column-file = File
column-verdict = Verdict
column-what = What was found
column-time = Time
at-line = Line { $line }: { $what }
fails-when = { $how } when { $case }.
fails-on = { $how } on { $name }.
shared-mistake = { $programs } programs share a mistake: { $title }
programs-accepted = { $accepted } of { $all } accepted.
programs-not-ready = { $programs } right, but not ready to submit (AC*).
programs-not-judged = { $programs } not judged.
files-set-aside = { COUNT($files, "file") } set aside.
aside-another-problem = Set aside: the path or a comment names another problem. To judge such a file, name it on the command line.
aside-a-part = Set aside: it is only a part of another program.
aside-unnamed = Set aside: the programs here carry their problem's number or title, and this file does not carry ours. To judge it, name it on the command line.
uses-more = Not run: it uses `{ $name }`, which is not on our list of what a solution needs.
may-be-another-problem = Not judged: its name may mean another problem, and it fails the simplest cases.
to-judge-it = To judge it: { $command }
language-is-not-built = We cannot build this language. Judge it with `hunt -- COMMAND`.
no-programs = no program for this problem was judged in { $folder }
    .help = in a folder, `hunt` judges the .c, .cpp, .java, .py, .rs and .js files. To judge a file that was set aside, name it on the command line
