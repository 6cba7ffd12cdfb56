### What all commands say, and `check`, `gen`, `problem`, `situations` and `mistakes`.
### The README of this crate tells how to correct a sentence.

error = error
warning = warning
help = help
interrupted = interrupted
list = { $items } and { $last }
list-and-more = { $items } and { $more } more
did-you-mean = did you mean `{ $nearest }`?

## Files

no-such-file = { $file }: there is no such file
unreadable = { $file } cannot be read: { $error }
unwritable = { $file } cannot be written: { $error }
output-failed = cannot write the output: { $error }
already-exists = { $file } already exists
    .help = nothing is ever overwritten: choose another name

## Beside a progress bar

solving = Solving
solving-line = Solving, at line
making-cases = Making cases
trying-mistakes = Trying mistakes
drawing = Drawing
judging = Judging
judging-a-group = Programs judged

## check

checked = { COUNT($cases, "case") } in { COUNT($files, "file") }, { $illegal } illegal; { COUNT($claims, "claim") }, { $wrong } wrong
checked-but-unread = { $summary }; { COUNT($unread, "input") } not read
answer-is-missing = { $file } has no answer for this case
answer-too-many = an answer too many: the input has { COUNT($cases, "case") }
count-is-missing = the count T is missing
    .help = in the exam's form, the first line is the number of cases

## gen

seed-is = seed: { $seed }
wrote-cases = wrote { COUNT($cases, "case") } to { $folder }
illegal-size = no case of size { $size } is legal: --size goes from { $least } to { $most }
none-catches = found no case of that size that is sure to expose { $id }
    .help = try another size; `{ $command }` shows a case that does

## problem, situations and mistakes. A label in the margin has room for 13 columns.

unknown-id = `{ $typed }` is not among the ids that `{ $command }` lists
    .help = { did-you-mean }
heading-rules = Rules
heading-input = Input
heading-output = Output
heading-limits = Limits
heading-example = Example { $number }
heading-exam = The exam's form
heading-sources = Where to find it
exam-form = In Samsung's exam, the first line is a count T, and T cases follow. One run answers them all, each as `#t answer`, with t from 1. The Java class is called `Solution`. `hunt` judges either form.
more-cases = More cases
judge-it = Judge yours
one-in-full = One in full
rule = Rule
why = Why
fix = Fix
right-answer = Right answer
its-answer = Its answer
gives-no-answer = no answer
none-of-that-size = we found no legal case of size { $size }
