use super::{Opening::*, Rank::*, *};

fn claims(text: &str) -> Vec<(Rank, i64)> {
    let claims = read(text).claims.into_iter();
    claims.map(|claim| (claim.rank, claim.value)).collect()
}

#[test]
fn a_label_gives_its_number() {
    for (text, rank, value) in [
        ("answer=-1 (11번)", Right, -1),
        ("답 : 5", Right, 5),
        ("**정답**: 5,000", Right, 5000),
        ("-> 14", Right, 14),
        ("= 14", Right, 14),
        ("정답: # 40", Right, 40),
        ("Output: #1 4", Output, 4),
        ("Expected output: 3", Right, 3),
        ("The answer for this one: 3", Right, 3),
        ("the answer should be 3.", Right, 3),
        ("정답은 4입니다", Right, 4),
        ("예상출력값은 4", Right, 4),
        ("반례 2 (정답 4)", Right, 4),
        ("틀린 이유를 모르겠어요 정답: 5", Right, 5),
        ("Output 2", Output, 2),
        ("Output #2: 9", Output, 9),
        ("wrong answer: 8", Wrong, 8),
        ("my code's output: 8", Wrong, 8),
        ("제 코드 실행 결과: 8", Wrong, 8),
        ("내답 8", Wrong, 8),
        ("답변 부탁드립니다. 제 코드: 5", Wrong, 5),
    ] {
        assert_eq!(claims(text), [(rank, value)], "{text}");
    }
}

#[test]
fn each_number_goes_with_its_own_label() {
    assert_eq!(claims("output: 7, answer: 1"), [(Output, 7), (Right, 1)]);
    assert_eq!(claims("오답: 7 정답: 99"), [(Wrong, 7), (Right, 99)]);
    assert_eq!(claims("출력 7 / 정답 1"), [(Output, 7), (Right, 1)]);
    assert_eq!(claims("expected 1, got 7"), [(Right, 1), (Wrong, 7)]);
}

#[test]
fn other_numbers_are_no_claims() {
    for text in [
        "답변: 5",
        "응답 시간: 5",
        "정답률: 35",
        "정답 비율: 35.2",
        "답이 궁금합니다. 크기: 5",
        "답이 3 나와요",
        "왜 답은 3이 아닌가요",
        "the output is odd for N = 5",
        "wrong at 7%",
        "예제 출력 1",
        "틀린 입력: 3",
        "(1, 1) -> (1, 2)",
        "answers 3",
        "출력: 7 -> 4",
    ] {
        assert_eq!(claims(text), [], "{text}");
    }
}

#[test]
fn a_label_may_wait_for_the_next_line() {
    let open = |text| read(text).open.map(|open| (open.rank, open.kind));
    assert_eq!(open("예제 출력 1  복사"), Some((Output, Alone)));
    assert_eq!(open("Output 2:"), Some((Output, Alone)));
    assert_eq!(open("Output 2"), Some((Output, Numbered)));
    assert_eq!(open("결과 좀 봐 주세요"), Some((Output, InSentence)));
    assert_eq!(open("Output: 2"), None);
    assert_eq!(open("====="), None);
}

#[test]
fn headings_of_cases_are_told_from_those_of_answers() {
    for text in ["예제 입력 2", "[반례]", "Case 2 (answer: 4)", "2)"] {
        assert!(is_case_heading(text), "{text}");
    }
    for text in ["예제 출력 2", "Sample output", "이 반례의 답: 3", "-> 2"] {
        assert!(!is_case_heading(text), "{text}");
    }
}
