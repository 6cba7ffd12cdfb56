### `hunt` of a folder, or of several files.

column-file = 파일
column-verdict = 결과
column-what = 내용
column-to-change = 제출 전 수정
column-time = 시간
line = { $line }번째 줄
the-output = 입출력
programs-accepted = 맞은 프로그램: { $all }개 중 { $accepted }개.
files-skipped = 파일 { THOUSANDS($files) }개는 건너뛰었습니다. 명령줄에 직접 적은 파일은 언제나 채점합니다.
files-of-other-problems = 다른 문제의 번호나 제목이 붙은 파일 { THOUSANDS($files) }개는 건너뛰었습니다.
skipped-no-main = 건너뜀: `main`이 없습니다.
skipped-no-input = 건너뜀: 입력을 읽지 않습니다.
skipped-handles-files = 건너뜀: 파일을 지우거나 옮기거나, 다른 프로그램을 실행합니다.
language-is-not-built = 직접 빌드할 수 없는 언어입니다. `hunt -- 실행 명령` 형태로 채점하세요.
no-programs = { $folder } 폴더에 이 문제의 소스 파일이 없습니다(다른 문제의 파일 { THOUSANDS($files) }개)
    .help = 폴더 안의 .c, .cpp, .java, .py, .rs, .js 파일을 채점합니다
