### What a run does in one step, and the known mistakes.

run-eats = eats at { $fish } at time { $time } and has size { $size }
run-stops = finds no food and stops

mistake-nine-left-on-board = Leaves the 9 as a wall
    .does = The program leaves the 9 at the start, where it acts as a fish of size 9.
    .fix = When you read the 9, remember the cell and store 0 there.
mistake-eats-the-nine = Eats the 9
    .does = The program swims through the 9, but eats it on reaching size 10.
    .fix = When you read the 9, store 0 there. The size has no limit: 44 meals make it 10.
mistake-first-found = Eats the first one found
    .does = The program eats the first fish that the search meets.
    .fix = Gather all food at the least distance, then take the smallest (row, column). No order of the directions does this for you, not even up, left, right, down.
mistake-straight-line-time = Counts the time as if straight
    .does = The program chooses the right fish, but adds the row and column distance as the time.
    .fix = Add the distance that the search found.
mistake-swims-through-bigger = Swims through bigger fish
    .does = The program treats every cell as passable.
    .fix = Find the distances by a search that enters a cell only if fish <= size.
mistake-count-not-reset = The count does not restart
    .does = The program does not restart the count when the shark grows.
    .fix = Set the count to 0 where you add one to the size.
mistake-grows-by-fish-size = Adds sizes, not meals
    .does = The program adds up the sizes of the fish instead of counting them.
    .fix = Add 1 to the count for each meal, whatever the size of the fish.
mistake-column-first = Column before row
    .does = The program breaks ties by column, then by row.
    .fix = Compare (distance, row, column), in that order. Check which of your x and y is the row.
mistake-equal-is-wall = An equal fish is a wall
    .does = The program cannot cross a fish of the shark's own size.
    .fix = Enter a cell if fish <= size; eat only if 0 < fish < size.
mistake-eats-equal = Eats an equal fish
    .does = The program eats a fish of the shark's own size.
    .fix = Eat only if 0 < fish < size.
