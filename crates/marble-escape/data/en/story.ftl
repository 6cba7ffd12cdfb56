### The options, the input's errors, and the story.

title =
    { $problem ->
        [boj13459] Marble Escape (BOJ 13459)
       *[boj13460] Marble Escape 2 (BOJ 13460)
        [boj15644] Marble Escape 3 (BOJ 15644)
        [boj15653] Marble Escape 4 (BOJ 15653)
    }

## The options

option-problem = Which problem to answer. 13459: 1 if 10 tilts suffice, else 0. 13460 (default): the fewest tilts up to 10, or -1. 15644: that count and its tilts. 15653: the fewest with no cap
option-max-tilts = Allow K tilts in place of 10, when solving or explaining
option-explain-tilts = Play these tilts in place of the shortest way: the letters U, D, L and R
option-explain-search = List the positions that are first reached after each number of tilts
only-for-explain = --tilts and --search are only for `explain`, and not together with --got
cap-is-the-judges = --max-tilts is only for solving and explaining; this command follows the judge
sibling-has-no-cap = --max-tilts contradicts --problem 15653, which has no cap
too-many-states = the search is past the limit of { THOUSANDS($most) } states; one with a lower cap on the tilts may answer

## The input

size-line = N M
cell-legend = `#` is wall, `.` floor, `O` the hole, `R` the red marble and `B` the blue one
row-shape = rows are bare strings such as #.RB.O#
confused-cell = the hole is the letter O, not the digit 0
    .help = { cell-legend }
border-is-open = the border has { COUNT($cells, "open cell") }, and the judge's is all wall
moves-sink-blue = blue drops at tilt { $number } of the moves
moves-leave-red = the moves leave red at { $red }

## The legend

red-marble = red marble
blue-marble = blue marble
hole = hole
floor = floor
red-has-dropped = dropped into the hole
blue-has-dropped = blue has dropped

## The captions

red = Red
blue = Blue
direction-up = up
direction-down = down
direction-left = left
direction-right = right
marbles-at-the-start = Red is at { $red }, blue at { $blue } and the hole at { $hole }.
cap = The limit is { COUNT($cap, "tilt") }.
no-cap = There is no limit on the tilts.
tilt = Tilt { $dir }
state = red { $red }, blue { $blue }
marble-is-gone = { $colour } is already in the hole.
marble-drops = { $colour } drops into the hole at { $to }.
marble-stays = { $colour } stays at { $to }.
marble-rolls = { $colour } rolls to { $to }.
blue-stops-red = Blue stops red.
red-stops-blue = Red stops blue.
only-blue-moves = Only blue moves, and the tilt counts like any other.
tilt-is-past-the-cap = This tilt is past the limit of { $cap }.
sequence-fails = Blue has dropped, so this sequence fails.
red-gets-out = Red drops after { COUNT($needed, "tilt") }, { $letters }, and no shorter sequence does it.
needs-too-many = It needs { COUNT($needed, "tilt") }, over the limit of { $cap }: { $letters }. To allow them, explain with --max-tilts { $needed }.
blue-always-drops = Red can drop, but blue always drops too, before it or in the same tilt. The shortest such try is { $letters }.
red-never-drops = Red can never reach the hole, however the board is tilted.
too-many-to-list = the search meets more than { THOUSANDS($most) } positions, which are too many to list
search-opening = Each step lists the positions that no fewer tilts reach. A tilt that sinks blue leads to none. Compare them with your queue; rows and columns count from 1.
layer = { COUNT($positions, "new position") } after { COUNT($tilts, "tilt") }
layer-position = red { $red }, blue { $blue }: by { $letter } from red { $from_red }, blue { $from_blue }
layer-win = red is out, blue { $blue }: by { $letter } from red { $from_red }, blue { $from_blue }
own-tilts-win = Your tilts get red out, in { COUNT($tilts, "tilt") }.
own-tilts-are-too-many = Your tilts get red out, but in { $tilts } tilts, and only { $cap } are allowed.
own-tilts-sink-blue = Your tilts fail: blue drops in tilt { $tilts }.
own-tilts-sink-nothing = After your tilts, both marbles are still on the board.
own-tilts-are-left = The game is over there, with { COUNT($left, "tilt") } not played.
