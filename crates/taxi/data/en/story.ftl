### The input's errors, and the story.

title = Start Taxi (BOJ 19238)

## The input

size-line = N M fuel
cell-legend = 0 is road and 1 is wall
row-shape = rows are numbers separated by spaces
the-fuel = the fuel
the-taxis-cell = the taxi's cell
the-passenger = passenger { $place } of { $count }
passenger-too-many = a passenger too many: M is { $count }
    .help = remove a passenger, or correct M
off-the-map = the { $noun } is off the map
    .help = rows and columns count from 1 to { $side }
on-a-wall = the { $noun } is on a wall
    .help = the row comes first, and both count from 1
start-is-shared = the same start as the passenger on line { $line }
    .help = no two passengers share a start
destination-is-the-start = the destination is the passenger's own start, which the judge never gives

## The legend

taxi = taxi
start = start
destination = destination
road = road
waiting-passenger = waiting passenger
goal = where the taxi goes
not-chosen = as near, but not chosen
empty-tank = where the tank is empty
unreachable = cannot be reached
approach = Approach
ride = Ride

## The captions

taxi-at-the-start = The taxi is at { $taxi } with { $fuel } fuel, and has { COUNT($waiting, "passenger") } to deliver.
trip = Passenger { $number }, { $start } to { $destination }
state = at { $destination }, fuel { $fuel }
passenger-at = { $number } at { $start }
on-the-taxis-cell = Passenger { $number } waits on the taxi's own cell, at distance 0.
nearest-passenger = The nearest is passenger { $number } at { $start }, { COUNT($approach, "step") } away.
tied-passengers = Passengers { $all } are each { COUNT($approach, "step") } away. Passenger { $number } wins: { $reason }.
empty-on-the-approach = The approach takes { $approach } fuel and the tank holds { $fuel }: it is empty at { $at }.
no-road = No road leads from there to the destination, { $destination }.
empty-on-the-ride = The approach leaves { $fuel } - { $approach } = { $left } fuel, and the ride to { $destination } takes { $ride }: the tank is empty at { $at }. A refill comes only on arrival.
delivered = Fuel: { $fuel } - { $approach } (approach) - { $ride } (ride) = { $left }, then + 2 x { $ride } = { $refilled }.
delivered-with-nothing-left = { delivered } Arriving with exactly 0 succeeds.
all-delivered = Nobody is waiting, so the answer is the fuel in the tank.
nobody-in-reach = No road leads from the taxi at { $taxi } to any passenger who still waits: { $waiting }.
