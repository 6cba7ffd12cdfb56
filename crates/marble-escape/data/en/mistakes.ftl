### What a faulty search does at one tilt, and the known mistakes.

on-its-own-way = It tries the sequence { $letters }. At step { $step } of that, it { $what }.
on-the-right-way = At step { $step } it { $what }.
run-passes-the-cap = is past the limit
run-misplaces = tilts { $dir } and puts red at { $red } and blue at { $blue }, not at { $true_red } and { $true_blue }
run-ignores-blue = tilts { $dir } and does not fail, though blue drops
run-gives-up = tilts { $dir }, sees blue drop, and gives up the whole search
run-stops-early = has stopped after { COUNT($tilts, "tilt") }
run-skips = does not try the tilt { $dir }, since red at { $red } is blocked
run-has-seen-it = discards the tilt { $dir }, thinking that it has seen red at { $red } with blue at { $blue }

mistake-both-sink-wins = Both dropping wins
    .does = The program counts a tilt that sinks both marbles as a win.
    .fix = Roll both marbles to the end, and test blue first. A marble in the hole blocks nothing.
mistake-remembers-red-only = Remembers red only
    .does = The program marks positions as visited by red's cell alone.
    .fix = Mark the pair: visited[red_row][red_col][blue_row][blue_col].
mistake-remembers-marbles-separately = Remembers each marble apart
    .does = The program has a table for each marble, and skips a position when both cells are marked.
    .fix = Use one table for the pair: visited[red_row][red_col][blue_row][blue_col].
mistake-red-always-rolls-first = Red always rolls first
    .does = The program always rolls red first, so that blue's old cell stops it.
    .fix = Roll each marble as if it were alone. If both end on one floor cell, step back the one that rolled further.
mistake-skips-blue-only-tilts = Skips tilts that move only blue
    .does = The program skips a tilt in which red cannot roll, though blue can.
    .fix = Try all four tilts from every position. The table of visited pairs drops those that change nothing.
mistake-blue-sink-ends-search = Gives up when blue drops
    .does = The program gives up as soon as any tilt sinks blue.
    .fix = When blue drops, go on to the next direction: `continue`, not `return`.
mistake-plays-on-after-blue-sinks = Plays on after blue drops
    .does = The program rejects a tilt that sinks both, but lets red win after blue has gone.
    .fix = Whenever blue drops, with red or alone, do not put the position in the queue.
mistake-marbles-overlap = The marbles overlap
    .does = The program lets both marbles end on one cell.
    .fix = If both end on one floor cell, step back the one that rolled further.
mistake-allows-eleven = One tilt too many
    .does = The program allows one tilt more than the limit.
    .fix = Do not tilt from a position that has used up the limit: test count >= limit, not count > limit.
mistake-stops-at-nine = One tilt too few
    .does = The program allows one tilt fewer than the limit.
    .fix = A position may be tilted as long as its count is below the limit. Check whether your count starts at 0 or 1.
mistake-no-tilt-limit = No limit on the tilts
    .does = The program has no limit on the tilts.
    .fix = Do not tilt from a position that has used up the limit.
