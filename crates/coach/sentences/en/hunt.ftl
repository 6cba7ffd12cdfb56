### `hunt`. What a judge would refuse, and what a tool found in a line, is in runner.ftl.

## Verdicts

accepted = accepted
wrong-answer = wrong answer
compile-error = compile error
exit-code = runtime error (exit code { $code })
crash = runtime error ({ $signal })
memory-limit = over the memory limit of { $limit }
time-limit = over the time limit of { $limit }
no-verdict = not judged
skipped = skipped
smallest-case = The smallest case found:
a-failing-case = A case that fails:
first-failing-case = The first case that fails is { $name }:
seconds = { $seconds } s
megabytes = { THOUSANDS($megabytes) } MB
your-command = your command
nothing = (nothing)

## Labels in the margin, which has room for 13 columns

your-output = Your output
your-answer = Your answer
fails = Fails
also-fails = Also fails
mistake = Mistake
note = Note
passes = Passes
not-judged = Not judged
covered = Covered
used = Used
save-it = Save it
explain-it = Explain it
try-it-again = Try it again
repeat = Repeat
mended = Mended
still-failing = Still failing
newly-failing = Newly failing

## Titles

summary = Summary
counterexample = Counterexample
wrong-on-this = Wrong on this
right-on-this = Right on this
how-it-comes-about = How the right answer comes about
its-output = Your program's output on the case
its-errors = Your program's standard error on the case
compiler-said = What the compiler said
in-your-source = Other lines of your source
other-notes = Also observed
another-mistake = Another mistake
your-cases = Your cases
before-you-submit = Before you submit

## The checklist

is-wrong = Wrong
hangs = Hangs
crashes = Crashes
fills-memory = Runs out of memory
all-of = all { $cases } cases
some-of = { $failed } of { $cases } cases
fails-where = { $how } on { $count } where { $case }.
fails-the-simplest = { $how } even on the simplest cases: on { $count } where { $case }.
not-judged-since = { $titles }: { $why }
rests-on = such cases also need "{ $title }", which does not pass.
no-contrast = some cases fail, but too few of them are right once the situation is taken away.
out-of-time = such cases did not end in time.
some-pass = Checklist: { $passing } of { $all } situations pass
none-passes = Checklist: none of { $all } situations passes

## Cases

case-is-cut = ... ({ $lines } lines in all)
given-case = { $verdict } { $name }: right answer { $right }, yours { $said }
given-illegal-case = { given-case } (the judge would never give this case)
covered-cases = Right on { COUNT($cases, "case") }, up to { $rows }x{ $cols }.
covered-as-an-exam = { covered-cases } They were given in the exam's form, alone and several in one run.
time-used = At most { $time } of { $limit }.
memory-used = At most { $memory } of { $limit }.

## Under a line of the source

line-crashes = It crashes on this line: { $said }
line-is-stuck = It was still in this loop or call when it was stopped.
line-is-undefined = A checked run found: { $said }
line-is-doubtful = The compiler warns: { $said }
line-is-refused = The compiler says: { $said }

## Notes

always-crashes = Your program crashes on every case, so no rule could be judged.
always-fills-memory = Your program runs out of memory on every case. Look for a table that is far too large.
never-prints = Your program prints nothing, on any case.
always-prints = Your program always prints { $output }, whatever the input.
always-prints-the-same = Your program always prints the same, whatever the input.
prints-nothing-here = Your program prints nothing on this case.
not-an-answer-here = On this case the output is not one answer in the form that the judge asks for.
prints-none = Your program prints None. In Python that is the value of a function that ends without `return` and a value.
debug-prints = Your program prints more than its answer. Remove the debug prints before you submit; the rest of this report looks at the answer alone.
too-much-output = Your program printed more than 1 MB, and was stopped.
bad-exit-code = Your program prints its answer, and then ends with exit code { $code }. The judge takes any code but 0 for a runtime error.
wrong-moves = The count is right, but { $fault }.
never-ends = This case is tiny, so size is not the cause: a loop does not end, or a search repeats itself.
is-slow = Your program is too slow even on small cases, as happens when cells or positions are visited again. No rule is blamed for that.
slow-when-large = Your program is too slow, or takes too much memory, on large cases. No rule is blamed for that.
state-is-left = Right alone, wrong after this one: your program answers the last case rightly by itself, but not after the one above it. Something is left over. Reset every count, queue, list and table at the start of each case, also after an early -1.
label-is-missing = The `#t` before each answer is missing. Your program reads a count T as in the exam, which wants `#1 answer`, `#2 answer` and so on. For a judge that gives one case, do not read T.
label-is-wrong = The `#t` before an answer is wrong. Print `#`, the case's number from 1, a space and the answer: `#1 answer`. The rest of this report looks at the answer alone.
belongs-elsewhere = This is a program for another problem. Judge it with `{ $command } hunt`.
unexplained = No situation of the checklist explains this failure. Print your program's state after each step, and compare it with the right steps.
undefined-behaviour = The answers were right, but the program does something that C and C++ leave undefined. It may fail on the judge: mend the quoted line.
no-sanitizers = The sanitizers could not run here, so an array that is overrun may go unseen.
no-proof = Passing these cases is no proof: another --seed, or more --cases, tries others.
near-time-limit = The slowest run took over half of the time limit, so a slower judge may give TLE.
near-memory-limit = One run took over half of the memory limit.
time-ran-out = The hunt ran out of time, so fewer cases were run than usual. --cases K runs K more, however long that takes.
obstacles-above = A judge would refuse it as it is: see "Before you submit".
compiler-output =
    The compiler said:
    { $output }
error-output =
    Its standard error was:
    { $output }

## What all failures share

only-at = It was wrong only when { $measure } is { THOUSANDS($value) }.
only-from = It was wrong only when { $measure } is { THOUSANDS($least) } or more.
only-between = It was wrong only when { $measure } is from { THOUSANDS($least) } to { THOUSANDS($most) }.
only-when = It was wrong only when the way goes { $measure }.
measure-side = N
measure-rows = N
measure-columns = M
measure-passengers = the number of passengers
measure-fuel = the fuel at the start
measure-meals = the number of meals
measure-shark-size = the shark's last size
measure-tilts = the number of tilts
measure-longest-route = the longest route
measure-goes-up = up
measure-goes-down = down
measure-goes-left = left
measure-goes-right = right

## A group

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

## --watch

watching = Save { $file } to judge it again. Ctrl-C ends.
the-last-counterexample = The last counterexample
cannot-watch = { $file } cannot be watched: { $error }
watch-takes-one-source = --watch takes one source file, and reports as text or JSON

## Why there is no verdict

save-takes-one-program = --save takes the counterexample of one program, not of a group
save-takes-a-file = --save needs the name of a file, since the report goes to standard output
unknown-language = the language of { $file } is not known by its extension
    .help = we build .c, .cpp, .java, .py, .rs and .js; run anything else with `hunt -- COMMAND`
tool-c = C compiler
tool-cpp = C++ compiler
tool-java = Java development kit
tool-python = Python 3
tool-rust = Rust compiler
tool-javascript = Node.js
tool-is-missing = no { $tool } was found; we looked for { $names }
    .help = install one, or set the environment variable { $variable } to its path
chosen-tool-is-missing = { $variable } is `{ $value }`, but no { $tool } can be run by that name
    .help = correct { $variable }, or unset it
tool-is-broken =
    the { $tool } `{ $command }` does not work, even on a right program
    { $output }
    .help = repair it, or set the environment variable { $variable } to the path of another
build-over-limit = the compiler ran out of time or memory
no-command = no command after `--`
command-not-found = the command { $name } was not found, or cannot be run
cannot-start = { $name } cannot be run: { $error }
no-scratch-folder = the scratch folder cannot be used: { $error }
