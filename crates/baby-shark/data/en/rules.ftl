# The problem, its rules and its checklist, in English. A `.case` is a clause that follows "where".
# A line break is kept as one, so each paragraph stays on one line.

## The problem

problem-names =
    This is problem 16236 of the Baekjoon Online Judge (BOJ), Baby Shark (아기 상어). BOJ closed in April 2026.
    Codetree has the same problem with another story, as 전투 로봇 (fighting-robot). What we say of Codetree comes from learners' posts, not from the site itself.

problem-story = A baby shark swims about a square sea, eats the fish that are smaller than itself, and grows. Find how many seconds pass until it can reach no more food.

problem-rules =
    { rule-moves }
    { rule-food }
    { rule-bigger }
    { rule-equal }
    { rule-start }
    { rule-nearest }
    { rule-ties }
    { rule-next-meal }
    { rule-growth }
    { rule-no-size-cap }
    { rule-out-of-reach }
    { rule-end }

problem-input =
    The first line has N. The sea has N rows and N columns.
    Each of the next N lines has N numbers: 0 is water, 1 to 6 is a fish of that size, and 9 is the shark.

problem-output = Print the seconds that have passed at the shark's last meal, or 0 if it eats nothing.

problem-limits =
    { rule-sea-size }
    { rule-fish-count }
    { rule-fish-sizes }
    { rule-route-length }
    On BOJ a program had 2 seconds and 512 MB.

## The rules

rule-moves = The shark swims up, down, left or right, one cell in each second. It cannot leave the sea, and it always takes a shortest way.
rule-whole-sea = The shark may swim on every cell of the sea, also along its edges, but never beyond them.

rule-food = The shark starts at size 2, and its food is any smaller fish. Eating takes no time, and leaves the cell empty.

rule-bigger = A bigger fish is a wall: the shark must swim round it.

rule-equal = A fish of the shark's own size can be crossed, but not eaten.

rule-start = The 9 only marks where the shark starts: that cell is water.

rule-nearest = The shark goes to the food at the shortest swimming distance.

rule-ties = Among equally near food the topmost wins, then the leftmost.

rule-next-meal = After each meal the shark looks for food again, from where it is now.

rule-growth = When the shark has eaten as many fish as its size, it grows by one, and the count starts again from 0.

rule-no-size-cap = The shark's size has no cap. It can pass 9, and even then the 9 of the input is no fish.

rule-out-of-reach = Food that the shark cannot reach is ignored for as long as the way is blocked.

rule-end = When no food is in reach, the shark stops at once.

rule-sea-size = N is from 2 to 20.

rule-fish-count = There is exactly one shark. There may be no fish at all, or one on each of the other cells: up to 399.

rule-fish-sizes = Fish have sizes from 1 to 6, so a shark of size 7 can eat them all.

rule-route-length = Among big fish, a shortest way can be over 200 steps long.

## The situations

situation-no-food = Nothing to eat
    .case = there is nothing to eat
    .rule = { rule-end }

situation-adjacent-meal = Food one step away
    .case = one fish is next to the shark
    .rule = { rule-food }

situation-distant-meal = Food some steps away
    .case = one fish is some steps away
    .rule = { rule-moves }

situation-several-meals = Several meals
    .case = the shark eats more than once
    .rule = { rule-next-meal }

situation-nearest-before-topmost = Nearest before topmost
    .case = food that is farther away is higher up, or further left in the same row
    .rule = { rule-nearest }

situation-crosses-start = Crossing the start
    .case = the shark swims over the cell where it started
    .rule = { rule-start }

situation-equal-is-no-food = Equal fish is no food
    .case = the nearest fish is of the shark's own size
    .rule = { rule-equal }

situation-crosses-equal = Crossing an equal fish
    .case = the way to the food leads over a fish of the shark's own size
    .rule = { rule-equal }

situation-growth = First growth
    .case = the shark grows, and eats a fish that was too big before
    .rule = { rule-growth }

situation-second-growth = Second growth
    .case = it matters when the shark grows for the second time
    .rule = { rule-growth }

situation-detour = Detour round big fish
    .case = the shark must swim round a bigger fish
    .rule = { rule-bigger }

situation-nearest-by-route = Nearest by swimming
    .case = the nearest food is not the one that looks nearest
    .rule = { rule-nearest }

situation-food-walled-off = Food out of reach
    .case = bigger fish wall some food off
    .rule = { rule-out-of-reach }

situation-tie-between-rows = Tie between rows
    .case = two fish in different rows are equally near
    .rule = { rule-ties }

situation-tie-in-one-row = Tie in one row
    .case = two fish in one row are equally near
    .rule = { rule-ties }

situation-tie-against-search-order = Lower row is found first
    .case = a search meets the lower of two equally near fish first
    .rule = { rule-ties }

situation-row-tie-against-search-order = Right side is found first
    .case = two fish in one row are equally near, and a search meets the one on the right first
    .rule = { rule-ties }

situation-tie-after-a-detour = Tie after a detour
    .case = two fish are equally near, and the one that comes first looks farther away
    .rule = { rule-ties }

situation-tie-between-sizes = Tie between sizes
    .case = two fish of different sizes are equally near
    .rule = { rule-ties }

situation-eats-size-six = Eating the largest fish
    .case = the shark eats a fish of size 6
    .rule = { rule-fish-sizes }

situation-size-ten = Shark of size 10
    .case = the shark grows to size 10
    .rule = { rule-no-size-cap }

situation-largest-sea = Large sea
    .case = the sea is large
    .rule = { rule-sea-size }

situation-long-route = Very long swim
    .case = the way to a meal is more than 40 steps long
    .rule = { rule-route-length }

situation-tie-at-two-digits = Tie at two-digit coordinates
    .case = two fish are equally near, and a row or a column is 10 or more
    .rule = { rule-ties }

situation-many-meals = Very many meals
    .case = the shark eats 100 fish or more
    .rule = { rule-fish-count }

situation-crosses-a-meal = Crossing an eaten cell
    .case = the shark swims over a cell where it ate before
    .rule = { rule-food }

situation-nearest-before-smallest = Nearest before smallest
    .case = the next meal is not the smallest fish in reach
    .rule = { rule-nearest }

situation-equal-fish-as-near = Growing beside an equal fish
    .case = the meal that makes the shark grow is as near as a fish of its own size
    .rule = { rule-equal }

situation-just-before-growth = One meal before growth
    .case = the shark has eaten once, and the nearest fish is of its own size
    .rule = { rule-growth }

situation-first-row-or-column = First row or column
    .case = the shark swims on to a cell of the top row or the left column
    .rule = { rule-whole-sea }

situation-tie-of-three = A tie of three
    .case = three or more fish are equally near
    .rule = { rule-ties }

situation-growth-in-a-tie = Growth in a tie
    .case = the shark grows on one of several equally near fish, and then meets a fish of its new size
    .rule = { rule-growth }

situation-nearest-is-far-down = The nearest is far down
    .case = the nearest food is many rows below food that is a step farther
    .rule = { rule-nearest }

## What all failures may share

measure-meals = the number of meals
measure-shark-size = the shark's last size
