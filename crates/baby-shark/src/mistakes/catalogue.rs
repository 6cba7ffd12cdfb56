//! The known mistakes. A witness, the case that exposes one, is on one line, with a word for each row.

use coach::mistakes::{Mistake, orders};

use super::{Count, Flaw, Passage, Tie};

const NINE: &str = "The 9 only marks the start: that cell is water.";
const TIES: &str = "Among equally near food the topmost wins, then the leftmost.";
const GROWTH: &str =
    "After as many fish as its size the shark grows by one, and the count restarts.";
const EQUAL: &str = "A fish of the shark's own size can be crossed, but not eaten.";

pub(super) static MISTAKES: [Mistake<Flaw>; 10] = [
    Mistake {
        id: "nine-left-on-board",
        does: "leaves the 9 at the start, where it acts as a fish of size 9",
        rule: NINE,
        fix: "When you read the 9, remember the cell and store 0 there.",
        witness: "2 91 13",
        family: || vec![vec![Flaw::NineStays { is_passable: false }]],
    },
    Mistake {
        id: "eats-the-nine",
        does: "swims through the 9, but eats it on reaching size 10",
        rule: NINE,
        fix: "When you read the 9, store 0 there. The size has no limit: 44 meals make it 10.",
        witness: "7 9111110 1111110 1111111 1111111 1111111 1111011 1111110",
        family: || vec![vec![Flaw::NineStays { is_passable: true }]],
    },
    Mistake {
        id: "first-found",
        does: "eats the first fish that the search meets",
        rule: TIES,
        fix: "Gather all food at the least distance, then take the smallest (row, column). No order of \
              the directions does this for you, not even up, left, right, down.",
        witness: "4 9212 2010 1000 0000",
        family: || {
            orders()
                .map(|order| vec![Flaw::Tie(Tie::FirstFound(order))])
                .collect()
        },
    },
    Mistake {
        id: "straight-line-time",
        does: "chooses the right fish, but adds the row and column distance as the time",
        rule: "The shark takes a second for each step, also on a way round bigger fish.",
        fix: "Add the distance that the search found.",
        witness: "3 900 300 100",
        family: || vec![vec![Flaw::StraightLineTime]],
    },
    Mistake {
        id: "swims-through-bigger",
        does: "treats every cell as passable",
        rule: "The shark cannot pass a bigger fish.",
        fix: "Find the distances by a search that enters a cell only if fish <= size.",
        witness: "2 93 31",
        family: || vec![vec![Flaw::Passage(Passage::Everywhere)]],
    },
    Mistake {
        id: "count-not-reset",
        does: "does not restart the count when the shark grows",
        rule: GROWTH,
        fix: "Set the count to 0 where you add one to the size.",
        witness: "3 910 130 010",
        family: || vec![vec![Flaw::OnGrowth(Count::Stays)]],
    },
    Mistake {
        id: "grows-by-fish-size",
        does: "adds up the sizes of the fish instead of counting them",
        rule: GROWTH,
        fix: "Add 1 to the count for each meal, whatever the size of the fish.",
        witness: "3 901 132 100",
        family: || {
            vec![
                vec![Flaw::CountsSizes, Flaw::GrowsPastSize],
                vec![Flaw::CountsSizes],
                vec![
                    Flaw::CountsSizes,
                    Flaw::GrowsPastSize,
                    Flaw::OnGrowth(Count::KeepsSurplus),
                ],
            ]
        },
    },
    Mistake {
        id: "column-first",
        does: "breaks ties by column, then by row",
        rule: TIES,
        fix: "Compare (distance, row, column), in that order. Check which of your x and y is the row.",
        witness: "3 901 010 010",
        family: || vec![vec![Flaw::Tie(Tie::ColumnFirst)]],
    },
    Mistake {
        id: "equal-is-wall",
        does: "cannot cross a fish of the shark's own size",
        rule: EQUAL,
        fix: "Enter a cell if fish <= size; eat only if 0 < fish < size.",
        witness: "2 92 21",
        family: || vec![vec![Flaw::Passage(Passage::EqualIsWall)]],
    },
    Mistake {
        id: "eats-equal",
        does: "eats a fish of the shark's own size",
        rule: EQUAL,
        fix: "Eat only if 0 < fish < size.",
        witness: "2 90 20",
        family: || vec![vec![Flaw::EatsEqual]],
    },
];

/// Tells `first-found` from `column-first`.
pub(super) const SEPARATORS: &[&str] = &["3 311 100 910"];
