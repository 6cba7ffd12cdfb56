//! The words by which people announce a case or an answer.

/// How surely a label means the right answer. Of a case's claims only the surest count: beside
/// "answer", "output" is what the author's own program printed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::input) enum Rank {
    Wrong,
    Output,
    /// "Answer", in a sentence that may not claim its number.
    Hinted,
    Unlabelled,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Keyword {
    /// "Answer", "output", or a word that qualifies them: "wrong", "my", "expected".
    Label(Rank),
    /// A label as a part of a sentence, as in `답이 3 나와요`, "I get 3".
    Inflected(Rank),
    /// "Is", which may stand between a label and its number.
    Link,
    /// "Code", as in "my code's output".
    Program,
    /// "Input": a number after it is no answer.
    Input,
    /// "Example", which opens the heading of a case.
    Case,
}

pub(super) fn keyword(word: &str) -> Option<Keyword> {
    if word.is_ascii() {
        english(word)
    } else {
        korean(word)
    }
}

fn english(word: &str) -> Option<Keyword> {
    Some(match &*word.to_ascii_lowercase() {
        "wrong" | "incorrect" | "actual" | "got" | "my" | "mine" | "your" | "yours" => {
            Keyword::Label(Rank::Wrong)
        }
        "answer" | "ans" | "expected" | "correct" => Keyword::Label(Rank::Right),
        "output" | "result" => Keyword::Label(Rank::Output),
        "is" | "should" | "must" | "be" | "value" => Keyword::Link,
        "code" | "program" | "solution" | "s" => Keyword::Program,
        "input" | "counterexample" => Keyword::Input,
        "case" | "test" | "testcase" | "tc" | "example" | "ex" | "sample" => Keyword::Case,
        _ => return None,
    })
}

fn korean(word: &str) -> Option<Keyword> {
    match word {
        "내" | "제" | "나의" | "저의" => Some(Keyword::Label(Rank::Wrong)),
        "은" | "는" | "값" | "값은" => Some(Keyword::Link),
        "입력" | "입력값" | "예제입력" | "반례" => Some(Keyword::Input),
        "예제" | "예시" | "케이스" | "테스트" | "테스트케이스" | "테케" => {
            Some(Keyword::Case)
        }
        "코드" | "코드의" | "코드는" | "프로그램" | "풀이" | "실행" => {
            Some(Keyword::Program)
        }
        _ => compound(word),
    }
}

/// Korean joins words, and puts particles after them: `예상출력값은`.
fn compound(word: &str) -> Option<Keyword> {
    let mut found = None;
    for (start, _) in word.char_indices() {
        let (before, rest) = word.split_at(start);
        let Some((mut rank, ending)) = strip_stem(before, rest) else {
            continue;
        };
        if matches!(before, "내" | "제" | "내코드" | "제코드") {
            rank = Rank::Wrong;
        }
        if let Some((earlier, _)) = found {
            rank = combine(earlier, rank);
        }
        found = Some((rank, ending));
    }
    let (rank, ending) = found?;
    match ending {
        "" | "은" | "는" | "값" | "값은" | "안" => Some(Keyword::Label(rank)),
        _ => Some(Keyword::Inflected(rank)),
    }
}

/// The rank of the stem that `rest` starts with, and what follows the stem.
fn strip_stem<'a>(before: &str, rest: &'a str) -> Option<(Rank, &'a str)> {
    const STEMS: [(&str, Rank); 8] = [
        ("오답", Rank::Wrong),
        ("틀린", Rank::Wrong),
        ("잘못된", Rank::Wrong),
        ("기대", Rank::Right),
        ("예상", Rank::Right),
        ("올바른", Rank::Right),
        ("출력", Rank::Output),
        ("결과", Rank::Output),
    ];
    // 답 is "answer", but is also in words for "reply", "response" and "rate of right answers".
    if let Some(ending) = rest.strip_prefix('답') {
        let is_another_word = before.ends_with(['응', '대', '문', '답'])
            && !before.ends_with("기대")
            || ending.starts_with(['변', '글', '장', '답', '률', '율', '자', '례']);
        return (!is_another_word).then_some((Rank::Right, ending));
    }
    let strip = |&(stem, rank): &(&str, Rank)| Some((rank, rest.strip_prefix(stem)?));
    STEMS.iter().find_map(strip)
}

/// The rank of two labels in a row: "wrong answer" is wrong, and "expected output" is right.
pub(super) fn combine(first: Rank, second: Rank) -> Rank {
    if first == Rank::Wrong || second == Rank::Wrong {
        Rank::Wrong
    } else {
        first.max(second)
    }
}
