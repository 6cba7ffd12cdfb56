//! Holds the searches to the answers of the `pathfinding` crate, which shares no code with them.

use gridcore::{Dir, Grid, Limits, Maze, Pos, Slides, Terrain, TooManyStates, guided_path};
use pathfinding::prelude::dijkstra_all;
use rand_pcg::{Pcg64, rand_core::Rng};

/// Tiny boards force ties; 32 is where one layout hands over to the other.
const SHAPES: [(usize, usize); 12] = [
    (1, 1),
    (1, 6),
    (6, 1),
    (3, 3),
    (5, 4),
    (31, 32),
    (32, 32),
    (32, 33),
    (33, 32),
    (1, 40),
    (40, 1),
    (50, 45),
];

fn below(rng: &mut Pcg64, bound: usize) -> usize {
    (rng.next_u64() % bound as u64) as usize
}

fn any_cell(rng: &mut Pcg64, grid: &Grid<Terrain>) -> Pos {
    Pos::new(below(rng, grid.rows()), below(rng, grid.cols()))
}

/// Scattered walls, or one corridor that winds through the board, in which A* gains nothing.
fn boards(rng: &mut Pcg64) -> Vec<Grid<Terrain>> {
    let mut boards = Vec::new();
    for (rows, cols) in SHAPES {
        for walls in [Some(0), Some(10), Some(25), Some(40), None] {
            let targets = [1, 5, 40][below(rng, 3)];
            boards.push(Grid::from_fn(rows, cols, |pos| {
                let door = if pos.row() % 4 == 1 { cols - 1 } else { 0 };
                let winding = pos.row() % 2 == 1 && pos.col() != door;
                if walls.map_or(winding, |percent| below(rng, 100) < percent) {
                    Terrain::Wall
                } else if below(rng, 100) < targets {
                    Terrain::Target
                } else {
                    Terrain::Open
                }
            }));
        }
    }
    boards
}

fn neighbours(grid: &Grid<Terrain>, from: Pos) -> impl Iterator<Item = Pos> + use<'_> {
    let around = Dir::ALL
        .into_iter()
        .filter_map(move |dir| grid.step(from, dir));
    around.filter(|&pos| grid[pos] != Terrain::Wall)
}

fn distances(grid: &Grid<Terrain>, from: Pos) -> Grid<Option<usize>> {
    let mut table = grid.map(|_| None);
    for (pos, (_, distance)) in dijkstra_all(&from, |&pos| neighbours(grid, pos).map(|p| (p, 1))) {
        table[pos] = Some(distance);
    }
    table[from] = Some(0);
    table
}

#[test]
fn walks_agree_with_dijkstra() {
    let mut rng = Pcg64::new(1, 0);
    for mut grid in boards(&mut rng) {
        let mut maze = Maze::new(&grid, |&cell| cell);
        for _ in 0..12 {
            let from = any_cell(&mut rng, &grid);
            let table = distances(&grid, from);

            let targets = grid.find_all(|&cell| cell == Terrain::Target);
            let reached: Vec<_> = targets.filter_map(|pos| Some((pos, table[pos]?))).collect();
            let least = reached.iter().map(|found| found.1).min();
            let tied: Vec<_> = reached
                .iter()
                .filter(|f| Some(f.1) == least)
                .map(|f| f.0)
                .collect();
            assert_eq!(maze.all_nearest(from), tied);
            assert_eq!(maze.nearest(from), tied.first().copied().zip(least));

            for _ in 0..5 {
                let to = any_cell(&mut rng, &grid);
                assert_eq!(maze.distance(from, to), table[to]);
                let route = maze.route(from, to);
                assert_eq!(route.as_ref().map(|route| route.len() - 1), table[to]);
                if let Some(route) = route {
                    assert_eq!((route[0], route[route.len() - 1]), (from, to));
                    assert!(
                        route
                            .windows(2)
                            .all(|w| neighbours(&grid, w[0]).any(|p| p == w[1]))
                    );
                }
            }

            let changed = any_cell(&mut rng, &grid);
            grid[changed] = [Terrain::Wall, Terrain::Open, Terrain::Target][below(&mut rng, 3)];
            maze.set(changed, grid[changed]);
        }
    }
}

#[test]
fn a_large_maze_outlasts_its_search_numbers() {
    let mut maze = Maze::new(&Grid::filled(2, 40, ()), |_| Terrain::Open);
    maze.set(Pos::new(0, 1), Terrain::Wall);
    for _ in 0..140_000 {
        assert_eq!(maze.distance(Pos::new(0, 0), Pos::new(0, 2)), Some(4));
    }
}

#[test]
fn slides_agree_with_stepping() {
    for grid in boards(&mut Pcg64::new(2, 0)) {
        let slides = Slides::new(&grid, |&cell| cell);
        for from in grid.positions() {
            for dir in Dir::ALL {
                let mut at = from;
                while let Some(next) = grid.step(at, dir)
                    && grid[at] == Terrain::Open
                    && grid[next] != Terrain::Wall
                {
                    at = next;
                }
                assert_eq!(slides.stop(from, dir), at);
            }
        }
    }
}

#[test]
fn state_search_agrees_with_dijkstra_up_to_its_limit() {
    let mut rng = Pcg64::new(3, 0);
    for grid in boards(&mut rng) {
        let (from, to) = (any_cell(&mut rng, &grid), any_cell(&mut rng, &grid));
        let distance = distances(&grid, from)[to];
        let exact = distance.unwrap_or(5);
        for moves in [exact.saturating_sub(1), exact, usize::MAX] {
            let limits = Limits {
                moves,
                states: grid.cells().len(),
            };
            let successors = |&p: &Pos| neighbours(&grid, p);
            let path =
                guided_path(from, limits, |&p| p, successors, |p| Some(p.manhattan(to))).unwrap();
            assert_eq!(
                path.as_ref().map(|p| p.len() - 1),
                distance.filter(|&d| d <= moves)
            );
            let path = path.unwrap_or_default();
            assert!(
                path.windows(2)
                    .all(|w| neighbours(&grid, w[0]).any(|p| p == w[1]))
            );
        }
    }
}

#[test]
fn state_search_stops_at_its_number_of_states() {
    let ring_of_five = |states| {
        guided_path(
            0,
            Limits {
                moves: usize::MAX,
                states,
            },
            |&n| n,
            |&n| [(n + 1) % 5],
            |_| Some(1),
        )
    };
    assert_eq!(ring_of_five(5), Ok(None));
    assert_eq!(ring_of_five(4), Err(TooManyStates));
}

#[test]
#[should_panic(expected = "off the grid")]
fn a_column_past_the_edge_is_not_the_next_row() {
    let _ = Grid::filled(2, 2, 0)[Pos::new(0, 2)];
}
