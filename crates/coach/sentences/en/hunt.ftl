### `hunt`. What a judge would refuse, and what a tool found in a line, is in runner.ftl.

## Verdicts

accepted = accepted
right-but-not-ready = the answers are right, but the file is not ready to submit
right-only-if-legal = right on { COUNT($legal, "legal case") }, but wrong on { $failing } that the judge would never give
right-on-the-others = right on { COUNT($cases, "case") }
cases-without-an-answer = { COUNT($unsolvable, "case") } could not be judged, for a fault in the input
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
the-same-case = The same case as before:
first-failing-case = The first case that fails is { $name }:
seconds = { $seconds } s
megabytes = { THOUSANDS($megabytes) } MB
your-command = your command
nothing = (nothing)
no-answer-in-time = (out of time)
no-answer-crashed = (crashed)

## Labels in the margin, which has room for 13 columns

your-output = Your output
your-answer = Your answer
fails = Fails
also-fails = Also fails
mistake = Mistake
note = Note
passes = Passes
checklist = Checklist
to-submit = To submit
not-judged = Not judged
covered = Covered
used = Used
save-it = Save it
explain-it = Explain it
trace-it = See your run
judge-it-fully = Judge it all
repeat = Repeat
mended = Fixed
newly-failing = Newly failing

## Titles

summary = Summary
counterexample = Counterexample
wrong-on-this = Wrong on this
right-on-this = Right on this
the-case = The case
right-steps = The right steps
steps-to-compare = The right steps, with rows and columns counted from 1
your-prints = Your prints
its-output = Your program's output on the case
its-errors = Your program's standard error on the case
compiler-said = What the compiler said
in-your-source = Other lines of your source
other-notes = Also observed
your-cases = Your cases
before-you-submit = Before you submit
trace-heading = Your run: each line, how often it ran, and the values that it gave.
trace-was-stopped = It was too long, so we stopped it at line { $line }.
never-ran = never ran
never-ran-with-more = never ran (+{ COUNT($more, "line") })
was-true = true: { $times }
stopped-here = <- stopped here

## The checklist

is-wrong = Wrong
runs-out-of-time = Out of time
crashes = Crashes
fills-memory = Out of memory
all-of = all { $cases } cases
some-of = { $failed } of { $cases } cases
fails-where = { $how } on { $count } where { $case }, and right on similar cases without that.
fails-the-simplest = { $how } even on the simplest cases: on { $count } where { $case }.
stopped-where = { $how } on a case where { $case }. Without that, the program ends at once.
stopped-on-the-simplest = { $how } even on one of the simplest cases, where { $case }.
failing-situation = { $how }: { $title }
fails-even-the-simplest = { $how } even on the simplest cases
named-mistake = Mistake: { $title }
another-case = { $how } on another case
also-wrong = Speed is not all. The program also fails on this case:
and-more = and { $more } more
rests-on = such cases also need "{ $title }", which does not pass.
no-contrast = some cases fail, but too few of them are right once the situation is taken away.
other-cause = some cases fail, but what we found points to another cause than this rule.
out-of-time = too few such cases were run to their end.
all-pass = All { $all } situations pass
checklist-counts = { $passing } pass, { $failing } fail, { $others } not judged
whole-checklist = { $counts }. --format html lists them.

## Cases

case-is-cut = ... ({ $lines } lines in all)
lines-left-out = ... ({ COUNT($lines, "line") } left out)
cases-failing = { $failing } of { $all } fail.
given-case = { $verdict } { $name }: right answer { $right }, yours { $said }
given-illegal-case = { given-case } (the judge would never give this case)
covered-cases = Right on { COUNT($cases, "case") }, up to { $rows }x{ $cols }.
covered-as-an-exam = { covered-cases } The form is the exam's.
time-used = At most { $time } of { $limit }.
memory-used = At most { $memory } of { $limit }.

## Under a line of the source

line-crashes = It crashes on this line: { $said }
line-is-stuck = It was still in this loop or call when it was stopped.
line-is-undefined = A checked run found: { $said }
line-has-a-warning = The compiler warns: { $said }
line-is-refused = The compiler says: { $said }
on-another-case = On another case: { $remark }

## Notes

always-crashes = Your program crashes on every case, so no rule could be judged.
always-fills-memory = Your program runs out of memory on every case.
never-prints = Your program prints nothing, on any case.
always-prints = Your program always prints { $output }, whatever the input.
always-prints-the-same = Your program always prints the same, whatever the input.
prints-nothing-here = Your program prints nothing on this case.
not-an-answer-here = On this case the output is not a whole number alone.
prints-several-answers = Your program prints { $numbers } numbers here, and the judge wants one. Does it go on after it has printed an answer?
prints-none = Your program prints None. In Python that is the value of a function that ends without `return` and a value.
debug-prints = Your program prints more than its answer. Remove those debug prints before you submit. This report looks at the answer alone.
too-much-output = Your program printed more than 1 MB, and was stopped.
bad-exit-code = Your program prints its answer, and then ends with exit code { $code }. The judge takes any code but 0 for a runtime error.
wrong-moves = The count is right, but { $fault }.
slow-when-large = Only large cases had to be stopped. No rule is blamed for that.
state-is-left = Right alone, wrong after this one: your program is right on the last case by itself, but not after the case above it. So something is left over from one case to the next.
ends-early = Your program ended early, after { $answers } of { $cases } answers. In the exam all cases run in one process, so it must go on to the next case.
out-of-time-together = Each of these cases ends in time when it is alone. In one run, your program ran out of time.
count-is-not-read = Your program prints `#1` as in the exam, but it does not read the count T. For the exam, read T first. For a judge that gives one case, print the answer alone.
label-is-missing = The `#t` before each answer is missing. Your program reads a count T as in the exam, which wants `#1 answer`, `#2 answer` and so on. For a judge that gives one case, do not read T.
label-is-wrong = The `#t` before an answer is wrong. Print `#`, the case's number from 1, a space and the answer: `#1 answer`. The rest of this report looks at the answer alone.
unexplained = No situation of the checklist explains this failure.
trace-is-for-python = --trace follows only Python line by line. For your language it shows what you print, so print the state after each step.
no-trace = This run could not be followed line by line. One line may take too much time or memory.
mistakes-would-give-it = Known mistakes that would give this answer: { $titles }. One case does not prove any of them.
no-mistake-would-give-it = No known mistake alone would give this answer.
undefined-behaviour = This line does something that C and C++ leave undefined. It may fail on the judge, so fix it.
no-sanitizers = The sanitizers could not run here, so an array that is overrun may go unseen.
no-proof = This is no proof. Another --seed tries other cases.
near-time-limit = One run took over half the limit. A slower judge may give TLE.
too-slow-for-a-site = One case took { $time }. By learners' posts, { $site } allows about { $limit }, so it may give TLE.
too-large-for-a-site = One case took { $memory }. By learners' posts, { $site } has refused a program at { $limit }, so it may give MLE.
slow-for-the-exam = The exam has one time limit for all its cases. Your { $cases } slowest cases took { $time } together, and one case may take { $limit }.
over-the-exams-stack = The exam gives a stack of 1 MB, and your program needs more. Large local arrays and deep recursion use the stack.
pypy-is-offered = Judges also offer PyPy, which often runs Python several times as fast. We try it if `pypy3` is installed.
pypy-is-in-time = Judges also offer PyPy. Python needs over { $limit } here, but PyPy was right within { $time }. Set PYTHON to pypy3 to judge with it.
pypy-is-too-slow = Judges also offer PyPy, but it did not end in { $limit } either.
pypy-fails-too = Judges also offer PyPy. It ended in time, but failed in another way. Set PYTHON to pypy3 to see how.
near-memory-limit = One run took over half of the memory limit.
time-ran-out = The program is slow, so the search for other faults was cut short.
cases-were-skipped = Further cases were skipped to save time. --cases K runs them.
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
measure-longest-route = the longest route
measure-goes-up = up
measure-goes-down = down
measure-goes-left = left
measure-goes-right = right

## --watch

watching = Save { $file } to judge it again. Ctrl-C ends.
the-last-counterexample = The last counterexample

## Progress

judging-further = Trying further cases
looking-for-the-cause = It fails. Looking for the cause
first-failure =
    The first case that fails:
    { $case }
    Right answer: { $right }
    Your output: { $yours }
time-left = about { $seconds } s left
interrupted-after = Interrupted, so there is no verdict. Cases tried: { THOUSANDS($cases) }, of which { THOUSANDS($failed) } failed.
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
copy-does-not-build = { $file } compiles, but our copy does not. In the copy we change the paths, to keep your files safe
    .help = take the paths out of the source, or build it yourself and use `hunt -- COMMAND`
no-command = no command after `--`
command-not-found = the command { $name } was not found, or cannot be run
cannot-start = { $name } cannot be run: { $error }
no-scratch-folder = the scratch folder cannot be used: { $error }
