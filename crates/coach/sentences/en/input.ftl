### What is said about an input. `size-line`, `cell-legend` and `row-shape` are each problem's own.

paste-here = Paste the input, then press { $keys } on a new line.
how-a-case-starts = a case starts with the line `{ size-line }`
size-n = N
size-m = M

## Files

input-is-empty = { $file }:1: the input is empty
    .help = { how-a-case-starts }
input-has-no-case = { $file }:1: the input holds no case
    .help = { how-a-case-starts }
not-one-case = { $found } cases, not one
binary-file = { $file } is a binary file, not text
    .help = save it as plain text: UTF-8, CP949, or UTF-16 with a byte-order mark
is-a-folder = { $file } is a folder, not a file
    .help = name a file in it, or give the folder to `check`
not-a-regular-file = { $file } is not a regular file
    .help = a pipe or a device is read only when it is named on the command line
too-large = { $file } is past the limit of { $megabytes } MB
folder-has-no-cases = { $folder } holds no cases
    .help = in a folder, only the `.in` files are read

## Where the cases start and end

no-size-line = the size line is missing
    .help = { how-a-case-starts }
long-size-line = the size line has { $found } items, not { $wanted }
    .help = { how-a-case-starts }
case-is-literal = this is a list or a string from a program, not a case
    .help = { how-a-case-starts }, and { row-shape }
row-too-many = a row too many: N is { $count }
    .help = remove a row, or correct N
line-goes-on = the case is complete, but its line goes on
    .help = remove what is too much, or correct the sizes
remark-inside = a remark stands inside the case
    .help = move it above the case, or after the case's last line
stray-number = this number belongs to no case
    .help = { how-a-case-starts }, and has one answer after it; a list of all the answers goes after the last case
no-case-follows = no case follows this number
    .help = { how-a-case-starts }
wrong-count = the count T is { $count }, but the input has { COUNT($found, "case") }
    .help = correct the count, or remove it
two-readings = these numbers can be the answers to the cases above, or one more case
    .help = put the line `Output:` above the answers, or put spaces between the cells of each row

## The lines of a case. `$due` is the one that should come next.

the-size-line = the size line `{ size-line }`
the-row = row { $place } of { $count }
input-ends = the input ends before { $due }
line-ends = the line ends before { $due }
    .help = a case that starts on one line must end on it
no-hash = expected { $due }
    .help = the lines above start with `#`, so every line of their case must
text-for-numbers = expected { $due }, found text
    .help = inside a case there are only its numbers and cells, with spaces between
text-for-a-row = { text-for-numbers }
    .help = a row is missing, or a remark stands inside the case
numbers-miscounted = { $due } needs { COUNT($wanted, "number") }, but the line has { $found }
past-the-limit = { $name } is past the limit of { THOUSANDS($limit) }
too-small = { $name } is { $value }, but must be at least { $least }
beyond-the-judge = { $name } is { THOUSANDS($value) }, but the judge keeps it from { $least } to { THOUSANDS($most) }

## Rows and cells

piece-missing = this case has no { $noun }
    .help = mark the { $noun }'s cell with `{ $symbol }`
piece-twice = a second { $noun }; the first is on line { $line }
    .help = keep only one
row-is-literal = { row-shape }
    .help = write the row without a program's brackets, quotes and commas
no-such-cell = there is no such cell
    .help = { cell-legend }
row-width = the row has { COUNT($found, "cell") }, not { $wanted }
    .help = { $fix }
swap-the-sizes = rows come first in the size line: write `{ $wanted } { $found }`
space-evenly = put a space between all cells of a row, or between none
mend-row-or-size = correct the row, or the size on line { $line }
mend-this-row = { $due } should be here: correct it, or add the row that is missing

## Claimed answers

not-an-answer = this is not an answer
    .help = a `.out` file holds what the judge expects, and nothing else; for `#t answer`, add --form exam
not-the-label = expected `{ $label }` before the answer
claimed-value = the claimed answer is { $claimed }, but the right one is { $right }
claimed-moves = the claimed count is right, but { $fault }
claim-above-or-below = it is not clear which case this answer is for, so no claimed answer is checked
    .help = write each answer right below its case, as in `answer: 3`
answers-miscounted = the input has { COUNT($cases, "case") }, but { COUNT($found, "answer") } at its end
    .help = give one answer for each case, or write each answer right below its case
heading-or-claim = this number can be a heading or a claimed answer, so it is not checked
    .help = write an answer as `answer: 3`, and a heading as `Case 3`
claim-in-a-sentence = this line may claim an answer, but it is not clear enough to be checked
    .help = write the answer as `answer: 3`
moves-unexpected = no moves should follow it
moves-missing = the line of moves is missing
moves-miscounted = the moves number { $moves }
