# The problem, its rules and its checklist, in English. A `.case` is a clause that follows "where".
# A line break is kept as one, so each paragraph stays on one line.

## The problem

problem-names =
    This is problem 19238 of the Baekjoon Online Judge (BOJ), Start Taxi (스타트 택시). BOJ closed in April 2026.
    Codetree has the same problem with another story, as 자율주행 전기차 (autonomous-electric-car). What we say of Codetree comes from learners' posts, not from the site itself.

problem-story = A taxi carries passengers across a square map, one at a time, and earns fuel for each delivery. Find how much fuel it has when it has delivered them all.

problem-rules =
    { rule-moves }
    { rule-nearest }
    { rule-ties }
    { rule-own-cell }
    { rule-own-destination }
    { rule-passing }
    { rule-next-trip }
    { rule-fuel }
    { rule-exactly-zero }
    { rule-dry }
    { rule-unreachable }

problem-input =
    The first line has N, M and the fuel at the start. The map has N rows and N columns, and there are M passengers.
    Each of the next N lines has N numbers: 0 is road and 1 is wall.
    The next line has the taxi's row and column. Rows count from 1 at the top, and columns from 1 at the left.
    Each of the last M lines has four numbers for one passenger: the row and column of the start, then the row and column of the destination.

problem-output = Print the fuel after the last delivery and its refill, or -1 if the taxi cannot deliver everyone.

problem-limits =
    { rule-map-size }
    { rule-passenger-count }
    { rule-tank }
    { rule-on-road }
    { rule-shared-destination }
    { rule-destination-is-a-start }
    { rule-route-length }
    On BOJ a program had 1 second and 512 MB.

## The rules

rule-moves = The taxi moves one cell up, down, left or right, never into a wall or off the map. It always takes a shortest route.
rule-whole-map = Rows and columns are counted from 1 to N, and the taxi may use them all.

rule-nearest = The taxi picks up the waiting passenger at the shortest distance by road.

rule-ties = Among equally near passengers the smallest row wins, then the smallest column. The fuel plays no part in the choice.

rule-own-cell = A passenger on the taxi's own cell is at distance 0, and is picked up at once.

rule-own-destination = The taxi carries one passenger at a time, to that passenger's own destination. Their order in the input does not matter.

rule-passing = Passengers never block the road: the taxi can drive over any start.

rule-next-trip = After a delivery the taxi chooses again from that destination, until nobody waits.

rule-fuel = Each step costs 1 fuel. A delivery gives back twice the steps that were driven with that passenger on board.

rule-exactly-zero = Arriving at the destination with exactly 0 fuel succeeds.

rule-dry = If the fuel runs out before the destination, the answer is -1.

rule-unreachable = If a passenger or a destination cannot be reached, the answer is -1.

rule-map-size = N is from 2 to 20.

rule-passenger-count = M is from 1 to N × N, so there can be 400 passengers.

rule-tank = The fuel at the start is from 1 to 500,000, and the tank has no cap.

rule-on-road = The taxi, the starts and the destinations are on road. The taxi may begin on a start or on a destination.

rule-shared-destination = The starts are all different, but destinations may be the same.

rule-destination-is-a-start = A destination may be another passenger's start, but never the passenger's own.

rule-route-length = Among walls, a shortest route can be over 200 steps long.

## The situations

situation-plain-ride = One plain ride
    .case = one passenger rides on an open road, with fuel to spare
    .rule = { rule-fuel }

situation-several-passengers = Several passengers
    .case = there is more than one passenger
    .rule = { rule-next-trip }

situation-listed-out-of-order = Passengers listed out of order
    .case = the passengers are not picked up in the order of the input
    .rule = { rule-own-destination }

situation-nearest-before-topmost = Nearest before topmost
    .case = a passenger who is farther away is higher up, or further left in the same row
    .rule = { rule-nearest }

situation-detour = Detour round a wall
    .case = a wall makes a route longer
    .rule = { rule-moves }

situation-nearest-by-road = Nearest by road
    .case = the nearest passenger by road is not the one who looks nearest
    .rule = { rule-nearest }

situation-crosses-a-start = Driving over a start
    .case = the taxi drives over a cell where a passenger waits, or waited before
    .rule = { rule-passing }

situation-own-cell-at-start = Starting on a passenger
    .case = a passenger is on the taxi's cell at the start
    .rule = { rule-own-cell }

situation-starts-on-a-destination = Starting on a destination
    .case = the taxi starts on a passenger's destination
    .rule = { rule-on-road }

situation-shared-destination = Shared destination
    .case = two passengers have the same destination
    .rule = { rule-shared-destination }

situation-destination-is-a-start = Destination on a start
    .case = one passenger's destination is another's start
    .rule = { rule-destination-is-a-start }

situation-own-cell-later = Passenger at the delivery
    .case = the next passenger waits on the cell of a delivery
    .rule = { rule-own-cell }

situation-tie-between-rows = Tie between rows
    .case = two passengers in different rows are equally near
    .rule = { rule-ties }

situation-tie-in-one-row = Tie in one row
    .case = two passengers in one row are equally near
    .rule = { rule-ties }

situation-tie-against-search-order = Lower row is found first
    .case = a search meets the lower of two equally near passengers first
    .rule = { rule-ties }

situation-row-tie-against-search-order = Right side is found first
    .case = two passengers in one row are equally near, and a search meets the one on the right first
    .rule = { rule-ties }

situation-tie-after-a-detour = Tie after a detour
    .case = two passengers are equally near, and the one that comes first looks farther away
    .rule = { rule-ties }

situation-passenger-on-farthest-cell = Passenger on the farthest cell
    .case = the next passenger is on the farthest cell that the taxi can reach
    .rule = { rule-nearest }

situation-exactly-zero = Arriving with 0 fuel
    .case = the taxi arrives with exactly 0 fuel
    .rule = { rule-exactly-zero }

situation-dry-on-approach = Empty before the pickup
    .case = the fuel runs out on the way to a passenger
    .rule = { rule-dry }

situation-dry-on-ride = Empty during the ride
    .case = the fuel runs out with a passenger on board
    .rule = { rule-dry }

situation-tie-on-low-fuel = Tie with little fuel
    .case = two passengers are equally near, and the fuel is less than twice that distance
    .rule = { rule-ties }

situation-unreachable-passenger = Passenger out of reach
    .case = walls cut a passenger off from the taxi
    .rule = { rule-unreachable }

situation-unreachable-destination = Destination out of reach
    .case = walls cut a passenger off from their destination
    .rule = { rule-unreachable }

situation-taxi-boxed-in = Taxi walled in
    .case = the taxi cannot move at all
    .rule = { rule-unreachable }

situation-most-fuel = Very full tank
    .case = the tank is very full
    .rule = { rule-tank }

situation-largest-map = Large map
    .case = the map is large
    .rule = { rule-map-size }

situation-long-route = Very long route
    .case = a route is more than 40 steps long
    .rule = { rule-route-length }

situation-tie-at-two-digits = Tie at two-digit coordinates
    .case = two passengers are equally near, and a row or a column is 10 or more
    .rule = { rule-ties }

situation-many-passengers = Many passengers
    .case = there are many passengers
    .rule = { rule-passenger-count }

situation-short-by-one = One fuel too few
    .case = the taxi has just one fuel too few for a ride
    .rule = { rule-dry }

situation-empty-at-pickup = Empty at the pickup
    .case = the tank is empty just as the passenger gets in
    .rule = { rule-dry }

situation-no-way-on-a-full-tank = No way, with a full tank
    .case = a passenger or a destination is cut off, and the tank is very full
    .rule = { rule-unreachable }

situation-first-row-or-column = First row or column
    .case = the taxi drives on to a cell of row 1 or column 1
    .rule = { rule-whole-map }

situation-tie-of-three = A tie of three
    .case = three or more passengers are equally near
    .rule = { rule-ties }

situation-zero-before-another-trip = 0 fuel, and more to do
    .case = the taxi arrives with exactly 0 fuel while another passenger waits
    .rule = { rule-exactly-zero }

situation-nearest-is-far-down = The nearest is far down
    .case = the nearest passenger is many rows below one who is a step farther
    .rule = { rule-nearest }

## What all failures may share

measure-passengers = the number of passengers
measure-fuel = the fuel at the start
