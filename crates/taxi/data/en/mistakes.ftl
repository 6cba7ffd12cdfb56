### What a run does in one step, and the known mistakes.

run-delivers = delivers passenger { $number } and has { $fuel } fuel
run-prints = stops and prints { $answer }

mistake-destination-erases-start = A destination erases a start
    .does = The program keeps starts and destinations in one map, so a later destination erases an earlier passenger, who is then never found.
    .fix = Mark only the starts on the map. Keep each destination in a list, by passenger.
mistake-misses-own-cell = Misses its own cell
    .does = The program looks for passengers only on neighbouring cells, so it misses one at distance 0.
    .fix = Test a cell for a passenger when it leaves the queue, so that the first cell is tested too.
mistake-ignores-unreachable-passenger = Ignores a cut-off passenger
    .does = The program stops and prints the fuel when nobody can be reached.
    .fix = Print the fuel only after all M deliveries. If the search finds nobody before that, print -1.
mistake-ignores-unreachable-destination = Ignores a cut-off destination
    .does = The program takes the search's -1 or 0 for the length of a ride that cannot be made.
    .fix = Test the ride's search for "not found" before you use its result, and print -1.
mistake-first-found = Takes the first one found
    .does = The program takes the first passenger that the search meets.
    .fix = Gather all passengers at the least distance, then take the smallest (row, column). No order of the directions does this for you, not even up, left, right, down.
mistake-empty-tank-fails = An empty tank fails
    .does = The program fails when the taxi arrives with exactly 0 fuel.
    .fix = At the destination test fuel < 0, not fuel <= 0.
mistake-column-first = Column before row
    .does = The program breaks ties by column, then by row.
    .fix = Compare (distance, row, column), in that order. Check which of your x and y is the row.
mistake-input-order-ties = Ties by the input's order
    .does = The program breaks ties by the order of the input.
    .fix = Compare (distance, row, column), not the distance alone.
mistake-straight-line-choice = Chooses as if without walls
    .does = The program chooses the passenger by row and column distance, as if there were no walls.
    .fix = Search from the taxi, and choose by the distances that the search gives.
mistake-refuels-before-paying = Refuels before it pays
    .does = The program tests the fuel for the approach, but not for the ride.
    .fix = Subtract the ride, test fuel < 0, and only then add twice the ride.
mistake-refills-approach = Refills the approach too
    .does = The program refills twice the approach as well as twice the ride.
    .fix = Keep the two distances apart, and add 2 * ride.
