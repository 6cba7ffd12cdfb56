### `hunt` of a folder, or of several files.

column-file = 파일
column-verdict = 결과
column-what = 내용
column-time = 시간
at-line = { $line }번째 줄: { $what }
fails-when = { $case }에 { $how }
fails-on = { $name }에서 { $how }
shared-mistake = 프로그램 { $programs }개에 같은 실수가 있습니다: { $title }
programs-accepted = 맞은 프로그램: { $all }개 중 { $accepted }개.
programs-not-ready = 답은 맞지만 제출할 수 없음(AC*) { $programs }개.
programs-not-judged = 채점하지 않음 { $programs }개.
files-set-aside = 제외한 파일 { THOUSANDS($files) }개.
aside-another-problem = 제외: 경로나 주석에 다른 문제의 번호나 제목이 있습니다. 명령줄에 파일을 직접 적으면 채점합니다.
aside-a-part = 제외: 다른 프로그램의 일부입니다.
aside-unnamed = 제외: 이 폴더의 파일에는 문제 번호나 제목이 붙어 있는데, 이 파일에는 이 문제의 것이 없습니다. 명령줄에 파일을 직접 적으면 채점합니다.
uses-more = 실행하지 않음: 풀이에 필요한 기능 목록에 없는 `{ $name }` 사용.
may-be-another-problem = 채점하지 않음: 이름이 다른 문제를 뜻할 수도 있고, 가장 단순한 케이스도 틀립니다.
to-judge-it = 채점하려면: { $command }
language-is-not-built = 직접 빌드할 수 없는 언어입니다. `hunt -- 실행 명령` 형태로 채점하세요.
no-programs = { $folder } 폴더에서 채점한 소스 파일이 없습니다
    .help = 폴더 안의 .c, .cpp, .java, .py, .rs, .js 파일을 채점합니다. 제외된 파일도 명령줄에 직접 적으면 채점합니다
