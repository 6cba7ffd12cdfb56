### `explain`, and the page.

steps-are-for-text = --steps is only for --format text
no-such-case = there is no case { $number }: { $file } holds { COUNT($all, "case") }
got-needs-one-case = --got is about one case, but { $file } holds { COUNT($all, "case") }
    .help = choose one with --case K
too-many-for-a-page = a page takes { THOUSANDS($most) } cases, but { $file } holds { THOUSANDS($all) } cases
    .help = { got-needs-one-case.help }
too-large-to-draw = { $file }:{ $line }: the board is { $rows }x{ $cols }, and we draw up to { $most } cells a side
    .help = --format json takes any size
too-large-for-got = { $file }:{ $line }: the board is { $rows }x{ $cols }, and --got takes up to { $most } cells a side
    .help = without --got, --format json takes any size

## The story

case-of-file = { $file }, case { $number } of { $all }
opening = Start
ending = Answer: { $answer }
step-title = Step { $step }: { $title }
story-length = The story has { COUNT($steps, "step") }.
story-is-shortened = { story-length } Only the first and last have boards; --steps 7-12 draws any others.
wall = wall
trail = way of the { $piece }
tie-by-row = it is in the topmost row
tie-by-column = they share a row, and it is the leftmost
tie-by-row-and-column = of those in the topmost row it is the leftmost

## Wrong runs

got-title = Your answer: { $got }
got-is-right = That is the right answer.
got-no-mistake = No known mistake gives { $got } on this case. Print your program's state after each step, and compare it with these steps.
got-mistakes = { COUNT($mistakes, "known mistake") } can give { $got } on this case.
got-is-a-hint = One number is a hint, not a proof. `hunt` tries your program on many cases.
where-it-goes-wrong = Where the program goes wrong
runs-differ = At step { $step } it { $wrong }, where the right run { $right }.
fix-is = Fix: { $fix }
right-run = Right run
wrong-run = Wrong run
the-wrong-run = the wrong run
program-gives-up = where the program gives up
sums-go-wrong = where its count goes wrong

## The page

place-in-story = Step { $step } of { $all }
place-in-failed-try = A try that fails: step { $step } of { $all }
place-in-wrong-run = Wrong run, step { $step }
place-of-parting = The runs part at step { $step }
case-of-page = Case { $number } of { $all }
page-case = Case
page-theme = Light / dark
page-no-script = The board is drawn only where JavaScript runs. Open this file in a browser.
page-back = Previous step
page-play = Play
page-pause = Pause
page-next = Next step
page-step = Step
page-go-to = Go to step
page-speed = Speed
page-legend = Legend
page-all-steps = All steps
page-input = The input
page-case-scrolls = The input has { $lines } lines. Scroll in the box for the rest; Copy takes them all.
page-copy = Copy
page-copied = Copied
page-keys = Click the board to use the keys: Space plays and pauses; ← and → step; Home and End jump.
page-to-table = ← All programs
page-step-by-step = The failing case, step by step
page-steps-of-one = Case #{ $number }, step by step
no-story = this problem does not tell its steps
