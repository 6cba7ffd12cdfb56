//! Solving, beside the C++ solutions.

use std::io;

use coach::generate::Dice;

use crate::{
    inputs::{cases, crowded_sea, marble, taxi},
    timing::{Bench, Job, median, race},
};

pub(crate) fn run() -> io::Result<()> {
    let bench = Bench::new()?;
    // This comes first, since on Linux a child's peak memory starts from its parent's.
    memory(&bench)?;
    let full_city = |dice: &mut Dice| taxi(dice, 20, 10, 400);
    let huge_city = |dice: &mut Dice| taxi(dice, 500, 20, 2_000);
    let sea = |dice: &mut Dice| crowded_sea(dice, 20);
    let board = |dice: &mut Dice| marble(dice, 10);
    against_baseline(&bench, "taxi", "1,000 cases", &cases(1_000, full_city))?;
    against_baseline(&bench, "baby-shark", "10,000 cases", &cases(10_000, sea))?;
    against_baseline(
        &bench,
        "marble-escape",
        "100,000 cases",
        &cases(100_000, board),
    )?;
    against_baseline(&bench, "taxi", "500x500", &cases(1, huge_city))?;
    growth(&bench)?;
    start_up(&bench, "taxi", &cases(1, full_city))?;
    start_up(&bench, "baby-shark", &cases(1, sea))?;
    start_up(&bench, "marble-escape", &cases(1, board))
}

fn against_baseline(bench: &Bench, problem: &str, work: &str, input: &str) -> io::Result<()> {
    print!("{problem}, {work}: ");
    let input = bench.input(input)?;
    let mut jobs = [
        bench.baseline(problem, &input)?,
        Job::ours(problem, &input)?,
        Job::ours(problem, &input)?,
    ];
    jobs[2].command.env("RAYON_NUM_THREADS", "1");
    let expected = jobs[0].output()?;
    if jobs[1].output()? != expected || jobs[2].output()? != expected {
        return Err(io::Error::other("the answers differ from the baseline's"));
    }
    let [theirs, ours, alone] = race(9, jobs)?;
    let (ratio, ratio_alone) = (theirs / ours, theirs / alone);
    println!("C++ {theirs:.0} ms, ours {ours:.0} ms, {ratio:.1}x; on one thread {ratio_alone:.1}x");
    Ok(())
}

fn growth(bench: &Bench) -> io::Result<()> {
    let sea = |side| {
        Job::ours(
            "baby-shark",
            &bench.input(&cases(1, |dice| crowded_sea(dice, side)))?,
        )
    };
    let mut jobs = [sea(316)?, sea(1_000)?];
    for (job, side) in jobs.iter_mut().zip([316, 1_000]) {
        // A shark that outgrows every fish eats them all, and each takes a second at least.
        if job.output()?.trim().parse::<usize>().unwrap_or(0) < side * side * 3 / 4 {
            return Err(io::Error::other("the shark starved early"));
        }
    }
    let [small, large] = race(9, jobs)?;
    println!(
        "baby-shark, 316x316 {small:.1} ms, 1000x1000 {large:.1} ms: {:.1}x the time",
        large / small
    );
    Ok(())
}

fn memory(bench: &Bench) -> io::Result<()> {
    const BOARDS: u64 = 50;
    let (mut times, mut peak) = (Vec::new(), 0);
    for seed in 0..BOARDS {
        let input = bench.input(&marble(&mut Dice::new(seed, 0), 200))?;
        let mut job = Job::ours("marble-escape", &input)?;
        job.command.args(["--problem", "15653"]);
        let cost = job.measure()?;
        times.extend(cost.has_answered.then_some(cost.milliseconds));
        peak = peak.max(cost.megabytes);
    }
    let (answered, median) = (times.len(), median(times));
    println!(
        "15653, 200x200: at most {peak} MB; {answered} of {BOARDS} answered, in a median of {median:.0} ms"
    );
    Ok(())
}

fn start_up(bench: &Bench, problem: &str, input: &str) -> io::Result<()> {
    let input = bench.input(input)?;
    let [empty, ours] = race(
        501,
        [Job::ours("empty", &input)?, Job::ours(problem, &input)?],
    )?;
    println!(
        "{problem}, one largest judge case: {ours:.2} ms, {:.2}x an empty program",
        ours / empty
    );
    Ok(())
}
