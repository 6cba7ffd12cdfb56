### What is said about an input. `size-line`, `cell-legend` and `row-shape` are each problem's own.

paste-here = 입력을 붙여 넣은 뒤, 새 줄에서 { $keys } 키를 누르세요.
how-a-case-starts = 케이스의 첫 줄은 `{ size-line }`입니다
size-n = N
size-m = M

## Files

input-is-empty = { $file }:1: 입력이 비어 있습니다
    .help = { how-a-case-starts }
input-has-no-case = { $file }:1: 입력에서 케이스를 찾지 못했습니다
    .help = { how-a-case-starts }
not-one-case = 케이스가 하나여야 하는데 { $found }개입니다
binary-file = { $file }: 텍스트가 아닌 바이너리 파일입니다
    .help = UTF-8, CP949, UTF-16(BOM 포함) 중 하나로 된 텍스트 파일로 저장하세요
is-a-folder = { $file }: 파일이 아니라 폴더입니다
    .help = 폴더 안의 파일을 지정하세요. 폴더째 검사하려면 `check` 명령을 쓰세요
not-a-regular-file = { $file }: 일반 파일이 아닙니다
    .help = 파이프나 장치는 명령줄에 직접 적었을 때만 읽습니다
too-large = { $file }: 크기가 한도인 { $megabytes } MB를 넘습니다
folder-has-no-cases = { $folder } 폴더에 케이스가 없습니다
    .help = 폴더에서는 `.in` 파일만 읽습니다

## Where the cases start and end

no-size-line = 크기를 적은 첫 줄이 빠졌습니다
    .help = { how-a-case-starts }
long-size-line = 첫 줄에는 값이 { $wanted }개 있어야 하는데 { $found }개 있습니다
    .help = { how-a-case-starts }
case-is-literal = 입력이 아니라 코드에 쓰는 배열이나 문자열입니다
    .help = { how-a-case-starts }. { row-shape }
row-too-many = N은 { $count }인데 행이 그보다 많습니다
    .help = 행을 하나 지우거나 N 값을 고치세요
line-goes-on = 케이스가 끝났는데 같은 줄에 내용이 더 있습니다
    .help = 남는 부분을 지우거나 크기를 고치세요
remark-inside = 케이스 중간에 설명이 끼어 있습니다
    .help = 설명은 케이스 위나 마지막 줄 뒤로 옮기세요
stray-number = 이 수는 어느 케이스에도 속하지 않습니다
    .help = { how-a-case-starts }. 답은 케이스 뒤에 하나만 적고, 모아서 적으려면 마지막 케이스 뒤에 적으세요
no-case-follows = 이 수 뒤에 케이스가 없습니다
    .help = { how-a-case-starts }
wrong-count = 케이스 수 T는 { $count }인데, 입력에 있는 케이스는 { $found }개입니다
    .help = T를 고치거나 지우세요
two-readings = 이 수들은 위 케이스들의 답일 수도 있고, 또 하나의 케이스일 수도 있습니다
    .help = 답이라면 그 위에 `출력:` 줄을 넣고, 케이스라면 각 행의 칸 사이를 띄어 쓰세요

## The lines of a case. `$due` is the one that should come next.

the-size-line = 첫 줄 `{ size-line }`
the-row = { $count }개 중 { $place }번째 행
input-ends = { JOSA($due, "이/가") } 나오기 전에 입력이 끝났습니다
line-ends = { JOSA($due, "이/가") } 나오기 전에 줄이 끝났습니다
    .help = 한 줄로 쓰기 시작한 케이스는 그 줄에서 끝나야 합니다
no-hash = { JOSA($due, "이/가") } 와야 할 자리입니다
    .help = 윗줄이 `#`으로 시작하므로 이 케이스의 모든 줄이 그래야 합니다
text-for-numbers = { JOSA($due, "이/가") } 와야 할 자리에 글자가 있습니다
    .help = 케이스 안에는 수와 칸만 공백으로 구분해서 적으세요
text-for-a-row = { text-for-numbers }
    .help = 행이 하나 빠졌거나 케이스 중간에 설명이 끼어 있습니다
numbers-miscounted = { $due }에는 수가 { $wanted }개 필요한데, 이 줄에는 { $found }개 있습니다
past-the-limit = { JOSA($name, "이/가") } 한도인 { THOUSANDS($limit) }보다 큽니다
too-small = { JOSA($name, "은/는") } { $least } 이상이어야 하는데 { $value }입니다
beyond-the-judge = { JOSA($name, "이/가") } { THOUSANDS($value) }인데, 문제의 제한은 { $least } 이상 { THOUSANDS($most) } 이하입니다

## Rows and cells

piece-missing = 이 케이스에는 { JOSA($noun, "이/가") } 없습니다
    .help = { JOSA($noun, "이/가") } 있는 칸에 `{ $symbol }` 표시를 하세요
piece-twice = { JOSA($noun, "이/가") } 또 있습니다. { $line }번째 줄에 이미 하나 있습니다
    .help = 하나만 남기세요
row-is-literal = { row-shape }
    .help = 코드에 쓰는 괄호, 따옴표, 쉼표는 빼고 적으세요
no-such-cell = 칸에 쓸 수 없는 값입니다
    .help = { cell-legend }
row-width = 이 행은 { $wanted }칸이어야 하는데 { $found }칸입니다
    .help = { $fix }
swap-the-sizes = 첫 줄에는 `{ $wanted } { $found }`처럼 행의 수를 먼저 적습니다
space-evenly = 한 행의 칸은 모두 띄어 쓰거나 모두 붙여 쓰세요
mend-row-or-size = 이 행을 고치거나 { $line }번째 줄의 크기를 고치세요
mend-this-row = { JOSA($due, "이/가") } 올 자리입니다. 이 행을 고치거나 빠진 행을 넣으세요

## Claimed answers

not-an-answer = 답으로 읽을 수 없는 내용입니다
    .help = `.out` 파일에는 정답 출력만 적으세요. `#t 답` 형식이라면 --form exam 옵션을 붙이세요
not-the-label = 답 앞에 `{ $label }` 표시가 있어야 합니다
claimed-value = 적혀 있는 답은 { $claimed }이지만 정답은 { $right }입니다
claimed-moves = 적혀 있는 횟수는 맞지만, { $fault }
claim-above-or-below = 어느 케이스의 답인지 분명하지 않아서, 적혀 있는 답은 모두 검사하지 않습니다
    .help = 답은 `정답: 3`처럼 각 케이스 바로 아래에 적으세요
answers-miscounted = 케이스는 { $cases }개인데, 끝에 적힌 답은 { $found }개입니다
    .help = 케이스마다 답을 하나씩 적거나, 각 케이스 바로 아래에 답을 적으세요
heading-or-claim = 이 수는 케이스 번호일 수도 있고 답일 수도 있어서 검사하지 않습니다
    .help = 답은 `정답: 3`처럼, 케이스 번호는 `예제 3`처럼 적으세요
claim-in-a-sentence = 이 줄에 답이 적힌 것 같지만, 분명하지 않아서 검사하지 않습니다
    .help = 답은 `정답: 3`처럼 적으세요
moves-unexpected = 그 뒤에 이동 순서를 출력하면 안 됩니다
moves-missing = 이동 순서를 적은 줄이 없습니다
moves-miscounted = 이동 순서는 { $moves }글자입니다
