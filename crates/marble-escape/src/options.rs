//! The four problems that share this board, and the options that choose among them.

use crate::JUDGE_CAP;

#[derive(Clone, Copy, Debug, Default, clap::Args)]
pub(crate) struct MarbleEscape {
    /// Which problem to answer
    #[arg(
        long,
        global = true,
        display_order = 100,
        value_enum,
        default_value_t,
        value_name = "BOJ"
    )]
    pub(crate) problem: Sibling,
    /// Allow K tilts in place of 10, when solving or explaining
    #[arg(long, global = true, display_order = 101, value_name = "K")]
    pub(crate) max_tilts: Option<usize>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub(crate) enum Sibling {
    /// 1 if 10 tilts suffice, else 0
    #[value(name = "13459")]
    Possible = 13459,
    /// The fewest tilts up to 10, or -1
    #[default]
    #[value(name = "13460")]
    Count = 13460,
    /// That count and a line of U, D, L and R, or -1 alone
    #[value(name = "15644")]
    Sequence = 15644,
    /// The fewest tilts with no cap, or -1
    #[value(name = "15653")]
    Uncapped = 15653,
}

impl MarbleEscape {
    /// The most tilts allowed.
    pub(crate) fn cap(&self) -> Option<usize> {
        (self.problem != Sibling::Uncapped).then(|| self.max_tilts.unwrap_or(JUDGE_CAP))
    }

    /// The number to print, given the fewest tilts within the cap.
    pub(crate) fn number(&self, tilts: Option<usize>) -> i64 {
        match self.problem {
            Sibling::Possible => tilts.is_some().into(),
            _ => tilts.map_or(-1, |tilts| tilts as i64),
        }
    }
}

pub(crate) fn korean_help(id: &str) -> Option<&'static str> {
    match id {
        "problem" => Some(
            "풀 문제. 13459는 10번 안에 되면 1, 아니면 0을, 13460은 10번 이하의 최소 횟수를, \
             15644는 그 횟수와 이동 순서를, 15653은 제한 없는 최소 횟수를 출력합니다 [기본값: 13460]",
        ),
        "max_tilts" => Some("답을 구하거나 설명할 때 10번 대신 K번까지 기울일 수 있게 합니다"),
        _ => None,
    }
}
