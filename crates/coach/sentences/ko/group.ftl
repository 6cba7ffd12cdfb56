### `hunt` of a folder, or of several files.

column-file = 파일
column-verdict = 결과
column-what = 내용
column-to-change = 제출 전 수정
column-time = 시간
line = { $line }번째 줄
the-output = 입출력
programs-accepted = 맞은 프로그램: { $all }개 중 { $accepted }개.
programs-not-ready = 답은 맞지만 이대로는 제출할 수 없는 프로그램(AC*): { $programs }개.
change-before-submitting = 제출 전 수정: { $places }
files-set-aside = 파일 { THOUSANDS($files) }개는 제외했습니다. 제외된 파일도 명령줄에 직접 적으면 채점합니다.
aside-another-problem = 제외: 경로나 주석에 다른 문제의 번호나 제목이 있습니다.
aside-no-main = 제외: `main`이 없습니다.
aside-no-input = 제외: 입력을 읽지 않습니다.
aside-uses-more = 실행하지 않고 제외: 풀이에 필요한 기능 목록에 없는 `{ $name }` 사용.
aside-does-not-compile = 제외: 컴파일되지 않고, 이 문제의 번호나 제목도 없습니다.
aside-other-answers = 제외: 가장 간단한 케이스에도 답하지 못해, 다른 문제의 풀이로 보입니다.
aside-does-not-end = 제외: 간단한 케이스에서도 끝나지 않고, 이 문제의 번호나 제목도 없습니다.
language-is-not-built = 직접 빌드할 수 없는 언어입니다. `hunt -- 실행 명령` 형태로 채점하세요.
no-programs = { $folder } 폴더에 이 문제의 소스 파일이 없습니다
    .help = 폴더 안의 .c, .cpp, .java, .py, .rs, .js 파일을 채점합니다. 제외된 파일도 명령줄에 직접 적으면 채점합니다
