### The input's errors, and the story.

title = Baby Shark (BOJ 16236)

## The input

size-line = N
cell-legend = 0 is water, 1 to 6 is a fish of that size, and 9 is the shark
row-shape = rows are numbers separated by spaces
confused-cell = no fish has size { $cell }
    .help = { cell-legend }

## The legend

shark = shark
water = water
smaller-fish = smaller fish: food
equal-fish = equal fish: can be crossed
bigger-fish = bigger fish: a wall
the-meal = the meal
not-chosen = as near, but not chosen
out-of-reach = food out of reach
nine-stays = the 9, still on the board
after-growing = After growing

## The captions

shark-at-the-start = The shark is at { $pos }, with size { $size }.
no-bigger-fish = No fish is bigger, so it can swim everywhere.
cannot-pass = It cannot pass fish of size { $sizes }.
meal = A fish of size { $fish } at { $pos }
state = time { $time }, size { $size }, { $eaten } eaten
nearest-food = The nearest food is at { $pos }, { COUNT($steps, "step") } away.
tied-food = Food at { $all } is { COUNT($steps, "step") } away. { $pos } wins: { $reason }.
time-so-far = Time: { $before } + { $steps } = { $time }.
eaten-so-far = Size { $size }, with { $eaten } of { $size } fish eaten.
grows = It has eaten { $size } fish, so it grows from { $size } to { $grown }, and the count restarts.
food-is-walled-off = Bigger fish block the way to the food at { $food }.
sea-is-empty = No fish is left in the sea.
no-smaller-fish = No fish that is left is smaller than the shark's size, { $size }.
time-is-the-answer = The answer is the time so far.
