//! Times each search beside the same one from the `pathfinding` crate, and checks that they agree.

use std::{fmt::Debug, time::Instant};

use gridcore::{Dir, Grid, Maze, Pos, Terrain};
use pathfinding::prelude::{astar, bfs};
use rand_pcg::{Pcg64, rand_core::Rng};

fn main() {
    for (side, searches) in [(20, 20_000), (500, 100)] {
        let mut rng = Pcg64::new(1, 0);
        let grid = Grid::from_fn(side, side, |_| match rng.next_u64() % 100 {
            0..20 => Terrain::Wall,
            20..22 => Terrain::Target,
            _ => Terrain::Open,
        });
        let open = Vec::from_iter(grid.find_all(|&cell| cell != Terrain::Wall));
        let mut any_cell = || open[(rng.next_u64() % open.len() as u64) as usize];
        let pairs = Vec::from_iter((0..searches).map(|_| (any_cell(), any_cell())));
        println!("{side}x{side}");
        compare_all(&grid, &pairs);
    }
}

fn compare_all(grid: &Grid<Terrain>, pairs: &[(Pos, Pos)]) {
    let mut maze = Maze::new(grid, |&cell| cell);
    let around = |&from: &Pos| {
        let cells = Dir::ALL
            .into_iter()
            .filter_map(move |dir| grid.step(from, dir));
        cells.filter(|&pos| grid[pos] != Terrain::Wall)
    };
    let steps = |path: Vec<Pos>| path.len() - 1;
    compare(
        "nearest against bfs",
        pairs,
        |from, _| maze.nearest(from).map(|(_, distance)| distance),
        |from, _| bfs(&from, around, |&pos| grid[pos] == Terrain::Target).map(steps),
    );
    compare(
        "distance against astar",
        pairs,
        |from, to| maze.distance(from, to),
        |from, to| {
            let costed = |pos: &Pos| around(pos).map(|next| (next, 1));
            astar(&from, costed, |pos| pos.manhattan(to), |&pos| pos == to).map(|(_, cost)| cost)
        },
    );
}

fn compare<T: PartialEq + Debug>(
    title: &str,
    pairs: &[(Pos, Pos)],
    ours: impl FnMut(Pos, Pos) -> T,
    theirs: impl FnMut(Pos, Pos) -> T,
) {
    let ((ours, found), (theirs, expected)) = (time(pairs, ours), time(pairs, theirs));
    assert_eq!(found, expected);
    println!(
        "  {title}: {ours:.2} us against {theirs:.2} us, {:.1}x",
        theirs / ours
    );
}

/// The microseconds of one search in the best of five rounds, and the results.
fn time<T>(pairs: &[(Pos, Pos)], mut search: impl FnMut(Pos, Pos) -> T) -> (f64, Vec<T>) {
    let (mut best, mut results) = (f64::INFINITY, Vec::new());
    for _ in 0..5 {
        let start = Instant::now();
        results = pairs.iter().map(|&(from, to)| search(from, to)).collect();
        best = best.min(start.elapsed().as_secs_f64());
    }
    (best * 1e6 / pairs.len() as f64, results)
}
