//! The problems of this family, as far as a hunt must tell their programs apart.

use std::time::Duration;

use runner::{Error, Limits, Program, Start};

pub(super) struct Kin {
    pub(super) command: &'static str,
    /// Its titles on BOJ and Codetree, in lower case and without spaces.
    pub(super) titles: &'static [&'static str],
    /// The number on BOJ that those titles belong to.
    pub(super) number: u32,
    /// Cases that nearly any attempt at it gets right, and their answers.
    easy_cases: [(&'static str, &'static str); 2],
}

pub(super) const KIN: [Kin; 3] = [
    Kin {
        command: "taxi",
        titles: &["택시", "taxi", "자율주행전기차", "autonomouselectriccar"],
        number: 19238,
        easy_cases: [
            ("3 1 20\n0 0 0\n0 0 0\n0 0 0\n1 1\n1 2 3 3\n", "22"),
            ("3 1 30\n0 0 0\n0 0 0\n0 0 0\n2 2\n2 1 1 3\n", "32"),
        ],
    },
    Kin {
        command: "baby-shark",
        titles: &["아기상어", "babyshark", "전투로봇", "fightingrobot"],
        number: 16236,
        easy_cases: [
            ("3\n9 0 0\n0 0 0\n0 0 1\n", "4"),
            ("4\n0 0 0 1\n0 0 0 0\n0 0 0 0\n9 0 0 0\n", "6"),
        ],
    },
    Kin {
        command: "marble-escape",
        titles: &["구슬탈출", "marbleescape", "2개의사탕", "twocandies"],
        number: 13460,
        easy_cases: [
            ("5 5\n#####\n#R..#\n###.#\n#B#O#\n#####\n", "2"),
            (
                "7 5\n#####\n#R..#\n###.#\n#O..#\n#####\n#B###\n#####\n",
                "3",
            ),
        ],
    },
];

/// The command of another problem than `own`, whose easy cases `program` answers.
pub(super) fn command_for(
    program: &Program,
    own: &str,
    limits: Limits,
) -> Result<Option<&'static str>, Error> {
    let time = limits.time.min(Duration::from_millis(500));
    'kin: for kin in KIN.iter().filter(|kin| kin.command != own) {
        for (input, answer) in kin.easy_cases {
            let run = program.run(input, Limits { time, ..limits }, Start::Fresh, &|| false)?;
            if run.stdout.split_whitespace().next_back() != Some(answer) {
                continue 'kin;
            }
        }
        return Ok(Some(kin.command));
    }
    Ok(None)
}
