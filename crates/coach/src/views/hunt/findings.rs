//! The notes of a report: its findings as sentences.

use runner::{Clue, ClueKind};

use super::{megabytes, seconds};
use crate::{
    engine::hunt::{Coverage, Finding, Outcome, Report, Threshold},
    generate::Generate,
    language::Lang,
    say,
    views::{
        moves,
        words::{count, list, thousands},
    },
};

/// All that is said beside the verdict, the named mistakes and the checklist.
pub(super) fn notes<P: Generate>(report: &Report<P>, lang: Lang) -> Vec<String> {
    let findings = report.findings.iter();
    let mut notes: Vec<_> = findings
        .filter_map(|each| finding(each, report, lang))
        .collect();
    match &report.outcome {
        Outcome::Failed(found) if !found.diagnosis.possible.is_empty() => {
            notes.push(possible_mistakes(&found.diagnosis.possible, lang));
        }
        Outcome::Failed(_) => {}
        Outcome::Accepted(_) => {
            if !report.clues.is_empty() {
                notes.push(say!(
                    lang,
                    "The answers were right, but the program does something that C and C++ leave undefined. It may fail on the judge: mend the quoted line.",
                    "답은 맞았지만 정의되지 않은 동작이 있어 채점 서버에서는 틀릴 수 있습니다. 표시한 줄을 고치세요."
                ));
            }
            if report.given.is_empty() {
                notes.push(say!(
                    lang,
                    "Passing these cases is no proof: another --seed, or more --cases, tries others.",
                    "여기서 맞았다고 반례가 없다는 뜻은 아닙니다. --seed를 바꾸거나 --cases를 늘리면 다른 케이스로 채점합니다."
                ));
            }
        }
    }
    notes
}

fn finding<P: Generate>(finding: &Finding, report: &Report<P>, lang: Lang) -> Option<String> {
    Some(match finding {
        Finding::WantsLeadingCount => say!(
            lang,
            "Your program wants a leading count T of test cases: with a line `1` in front, it answers. The judge gives one case and no T, and wants the answer alone.",
            "맨 앞에 테스트 케이스 수 T를 읽고 있습니다. 첫 줄에 1을 넣어 주면 답을 맞힙니다. 이 문제는 T 없이 케이스 하나만 주어지고, 답만 출력해야 합니다."
        ),
        Finding::DebugPrints => say!(
            lang,
            "Your program prints more than its answer. Remove the debug prints before you submit; the rest of this report looks at the answer alone.",
            "답 말고 다른 내용도 출력합니다. 제출하기 전에 디버깅용 출력을 지우세요. 나머지 결과는 답만 보고 채점한 것입니다."
        ),
        Finding::PrintsNone => say!(
            lang,
            "Your program prints None. In Python that is the value of a function that ends without `return` and a value.",
            "None이 출력됩니다. 파이썬 함수가 return으로 값을 돌려주지 않고 끝나면 None이 됩니다."
        ),
        Finding::AlwaysCrashes => say!(
            lang,
            "Your program ends in a runtime error on every case that was tried, so no rule could be judged.",
            "실행한 모든 케이스에서 런타임 에러가 나서, 규칙을 지키는지는 확인할 수 없었습니다."
        ),
        Finding::NeverPrints => say!(
            lang,
            "Your program never prints anything.",
            "어떤 케이스에서도 아무것도 출력하지 않습니다."
        ),
        Finding::PrintsNothingHere => say!(
            lang,
            "Your program prints nothing on this case.",
            "이 케이스에서는 아무것도 출력하지 않습니다."
        ),
        Finding::AlwaysPrintsTheSame => say!(
            lang,
            "Your program's output never changes: it is the same on every case.",
            "입력이 달라져도 출력이 언제나 같습니다."
        ),
        Finding::NotAnAnswer => say!(
            lang,
            "On this case your program's output is not one answer in the form that the judge asks for.",
            "이 케이스의 출력은 문제에서 요구하는 형식의 답 하나가 아닙니다."
        ),
        Finding::TooMuchOutput => say!(
            lang,
            "Your program printed more than 1 MB, and was stopped.",
            "출력이 1 MB를 넘어서 실행을 멈췄습니다."
        ),
        Finding::BadExitCode(code) => say!(
            lang,
            "Your program prints the right answer, and then ends with exit code {code}. The judge takes any code but 0 for a runtime error.",
            "답은 맞게 출력했지만 종료 코드가 {code}입니다. 종료 코드가 0이 아니면 런타임 에러로 채점됩니다."
        ),
        Finding::WrongMoves(fault) => {
            let fault = moves::fault(fault, lang);
            say!(
                lang,
                "The count is right, but {fault}.",
                "횟수는 맞습니다. 하지만 {fault}."
            )
        }
        Finding::NeverEnds => say!(
            lang,
            "It runs out of time on a tiny case, so size is not the cause: a loop does not come to an end, or a search repeats itself.",
            "아주 작은 케이스에서 시간 초과가 나므로 입력 크기 탓이 아닙니다. 반복문이 끝나지 않거나 탐색이 같은 곳을 되풀이합니다."
        ),
        Finding::SlowWhenLarge => say!(
            lang,
            "All small cases pass. Only large ones run out of time.",
            "작은 케이스는 모두 맞고, 큰 케이스에서만 시간 초과가 납니다."
        ),
        Finding::StartsAt(id, threshold) => return starts_at(id, *threshold, report, lang),
        Finding::Unexplained => say!(
            lang,
            "No situation of the checklist explains this failure. Print your program's state after each step, and compare it with the right steps.",
            "체크리스트의 어느 항목으로도 설명되지 않는 반례입니다. 단계마다 상태를 출력해서 올바른 풀이 과정과 비교해 보세요."
        ),
        Finding::NearTimeLimit => say!(
            lang,
            "The slowest run took over half of the time limit, so a slower judge may give TLE.",
            "가장 오래 걸린 실행이 시간 제한의 절반을 넘었습니다. 채점 서버가 더 느리면 시간 초과가 날 수 있습니다."
        ),
        Finding::NearMemoryLimit => say!(
            lang,
            "One run took over half of the memory limit.",
            "메모리 제한의 절반을 넘게 쓴 실행이 있습니다."
        ),
        Finding::TimeRanOut => say!(
            lang,
            "Your program is slow, so fewer cases were run than usual. --cases K runs K more, however long that takes.",
            "프로그램이 느려서 평소보다 적은 케이스로 채점했습니다. --cases K 옵션을 주면 시간이 걸려도 K개를 더 실행합니다."
        ),
        Finding::ShrinkingStopped => say!(
            lang,
            "A smaller failing case may exist.",
            "더 작은 반례가 있을 수 있습니다."
        ),
    })
}

fn starts_at<P: Generate>(
    id: &str,
    threshold: Threshold,
    report: &Report<P>,
    lang: Lang,
) -> Option<String> {
    let check = report
        .checklist
        .iter()
        .find(|check| check.situation.id == id)?;
    let words = check.situation.scale()?.words;
    let right = words(threshold.right_up_to);
    let wrong = words(threshold.wrong_from);
    let right = right.get(lang);
    let wrong = wrong.get(lang);
    Some(if check.failure()?.hit_a_limit() {
        say!(
            lang,
            "Right with {right}, and over a limit with {wrong}.",
            "{right}까지는 맞고, {wrong}에서는 제한을 넘습니다."
        )
    } else {
        say!(
            lang,
            "Right up to {right}, wrong from {wrong}: check your array sizes and any fixed bounds.",
            "{right}까지는 맞고 {wrong}부터 틀립니다. 배열 크기와 코드에 적어 둔 상한값을 확인하세요."
        )
    })
}

fn possible_mistakes(ids: &[&str], lang: Lang) -> String {
    say!(
        lang,
        [
            "These known mistakes also fit every answer, but are not proved: {}.",
            list(ids)
        ],
        [
            "확실하지는 않지만 지금까지의 출력과 모두 들어맞는 실수도 있습니다: {}",
            ids.join(", ")
        ]
    )
}

/// What an accepted program was tried on.
pub(super) fn coverage(coverage: &Coverage, lang: Lang) -> String {
    let (rows, cols) = coverage.largest;
    say!(
        lang,
        [
            "Right on {}, up to {rows}x{cols}.",
            count(coverage.cases, "case")
        ],
        [
            "케이스 {}개를 모두 맞혔습니다. 가장 큰 것은 {rows}×{cols}입니다.",
            thousands(coverage.cases as i64)
        ]
    )
}

/// The most time and memory that an accepted program used.
pub(super) fn usage<P: Generate>(coverage: &Coverage, report: &Report<P>, lang: Lang) -> String {
    let time = seconds(coverage.most_time, lang);
    let time_limit = seconds(report.limits.time, lang);
    let memory_limit = megabytes(report.limits.memory);
    match coverage.most_memory.map(megabytes) {
        Some(memory) => say!(
            lang,
            "At most {time} of {time_limit}, and {memory} of {memory_limit}.",
            "시간은 최대 {time}(제한 {time_limit}), 메모리는 최대 {memory}(제한 {memory_limit})입니다."
        ),
        None => say!(
            lang,
            "At most {time} of {time_limit}. Memory could not be measured here.",
            "시간은 최대 {time}(제한 {time_limit})입니다. 메모리는 잴 수 없었습니다."
        ),
    }
}

/// What is said under a quoted line.
pub(super) fn remark(clue: &Clue, lang: Lang) -> String {
    let text = super::excerpt::clip(&clue.text);
    match clue.kind {
        ClueKind::Crash => say!(
            lang,
            "It crashed here: {text}",
            "여기서 런타임 에러가 났습니다: {text}"
        ),
        ClueKind::Stuck => say!(
            lang,
            "Most of the time goes here.",
            "실행 시간의 대부분을 이 줄 근처에서 씁니다."
        ),
        ClueKind::Sanitizer => say!(
            lang,
            "A checked run found: {text}",
            "검사 도구가 찾은 문제입니다: {text}"
        ),
        ClueKind::Warning => say!(
            lang,
            "The compiler warns: {text}",
            "컴파일러 경고입니다: {text}"
        ),
        ClueKind::Error => say!(
            lang,
            "The compiler says: {text}",
            "컴파일 에러입니다: {text}"
        ),
    }
}
