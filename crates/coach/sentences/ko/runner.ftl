## 채점 서버가 받아 주지 않는 것. 파일과 줄 번호를 알면 그 뒤에 나옵니다.

obstacle-package = package 선언은 채점 서버에서 쓸 수 없습니다. 지우세요.
obstacle-class-name = 클래스 이름({ $name })을 확인하세요. 채점 서버에서는 main이 있는 클래스가 Main이어야 하고, 다른 클래스는 public이면 안 됩니다.
obstacle-exam-class-name = 클래스 이름({ $name })을 확인하세요. 시험에서는 main이 있는 클래스가 Solution이어야 하고, 다른 클래스는 public이면 안 됩니다.
obstacle-exam-refuses = 시험에서 쓸 수 없는 이름입니다({ $name }). 이 이름을 쓰지 말고, 입력은 input()으로 읽으세요.
obstacle-exam-too-new = { $name } 이상이 필요하지만 시험 환경은 C++14, Java 8, Python 3.7입니다. 다른 방법으로 작성하세요.
obstacle-java-main = 채점 서버는 이 main을 실행하지 못합니다. public static void main(String[] args)로 선언하세요.
obstacle-void-main = void main은 채점 서버에서 컴파일 에러나 런타임 에러가 납니다. int main으로 바꾸고 0을 반환하세요.
obstacle-input-file = 프로그램이 여는 { $name } 파일은 채점 서버에 없습니다. 표준 입력으로 읽으세요.
obstacle-output-file = 답을 { $name } 파일에 쓰지만 채점 서버는 파일을 읽지 않습니다. 표준 출력으로 출력하세요.
obstacle-leading-space = 출력이 공백이나 빈 줄로 시작합니다. 채점 서버에서는 출력 형식 오류가 됩니다.
obstacle-missing-module = { $name } 모듈은 채점 서버에 없습니다. import를 지우세요.
obstacle-misspelt-import = 모듈에 없는 이름입니다: { $name }. 철자를 확인하거나 지우세요.
obstacle-missing-header = { $name } 헤더는 채점 서버에 없습니다. #include를 지우세요.
obstacle-missing-include = 헤더 없이 쓴 이름이 있습니다({ $name }). #include를 추가하세요.
obstacle-visual-c-function = { $name } 함수는 채점 서버의 컴파일러에 없습니다. 이름에서 _s를 뺀 함수를 쓰세요.
obstacle-name-clash = 이름({ $name })이 채점 서버의 라이브러리와 겹칩니다. 다른 이름으로 바꾸세요.
obstacle-pause = system("pause") 호출은 채점 서버에서 동작하지 않습니다. 지우세요.
obstacle-narrowing = 중괄호 안의 값이 축소 변환되어(예: 1e9를 int로) 채점 서버에서는 컴파일 에러가 납니다. 타입에 맞는 값을 쓰거나 형 변환을 명시하세요.
obstacle-non-standard = 표준이 아니어서 채점 서버에서는 컴파일 에러가 납니다: { $name }
obstacle-older-standard = { $name } 표준으로만 컴파일됩니다. 제출할 때 그 언어를 고르세요.
obstacle-newer-standard = { $name } 이상이 필요합니다. 제출할 때 맞는 언어를 고르거나 다른 방법으로 작성하세요.
obstacle-too-new = { $name } 이상이 필요하지만 채점 서버의 버전은 더 낮습니다. 다른 방법으로 작성하세요.
obstacle-es-module = 채점 서버는 프로그램을 ES 모듈로 실행하지 않습니다. import 대신 require를 쓰고, export와 함수 밖의 await는 지우세요.
obstacle-other-source-file = { $name } 파일이 필요하지만 파일은 하나만 제출할 수 있습니다. 그 코드를 이 파일로 옮기세요.

## 컴파일러, 런타임, 검사 도구가 찾은 문제.

cause-invisible-character = { $line }번째 줄 { $column }번째 글자에 보이지 않는 문자가 있습니다({ $character }). 그 문자를 지우거나 그 부분을 다시 입력하세요.
cause-no-main = main 함수가 없습니다. 철자가 맞는지, 주석 안에 들어 있지 않은지 확인하세요.
cause-index-out-of-bounds = 배열 범위를 벗어났습니다(인덱스 { $index }, 크기 { $size }).
cause-out-of-bounds = 배열이나 리스트의 범위를 벗어났습니다.
cause-empty-container = 비어 있는 큐나 리스트에서 원소를 꺼냈습니다.
cause-missing-return = 값을 반환해야 하는 함수가 return 없이 끝납니다.
cause-uninitialised = { $name } 변수를 초기화하지 않고 사용합니다.
cause-unset-value = 값을 넣지 않은 변수나 배열을 읽습니다.
cause-integer-overflow = 계산 결과가 정수 타입의 범위를 넘었습니다.
cause-division-by-zero = 0으로 나누었습니다.
cause-stack-overflow = 재귀가 너무 깊거나 끝나지 않습니다.
cause-use-after-free = 이미 해제된 메모리를 사용했습니다. 꺼내거나 지운 원소를 계속 참조하고 있지 않은지 확인하세요.
cause-runs-too-often = 실행을 멈출 때까지 { $name } 함수가 { THOUSANDS($count) }번 이상 실행되었습니다. { $line }번째 줄에서 이 함수를 되풀이해 호출합니다.
cause-withheld-variable = 이 런타임 에러는 이 도구 때문에 생겼습니다. 프로그램이 읽는 환경 변수({ $name })를 실행할 때 넘겨주지 않습니다. 채점 서버에도 없을 수 있습니다. 넘겨주려면 `hunt -- 실행 명령` 형태로 쓰세요.
cause-forbidden-write = 이 런타임 에러는 이 도구 때문일 수 있습니다. 파일 접근이 거부되었는데, 이 도구는 실행 폴더 밖에 쓰는 것을 막습니다. 허용하려면 `hunt -- 실행 명령` 형태로 쓰세요.
cause-other-compiler = 이 컴퓨터의 컴파일러는 채점 서버가 쓰는 GCC가 아닙니다. GCC에서 컴파일되는지는 확인하지 못했습니다.

## 소스에서 드러나는 문제. 틀린 프로그램에만 보여 줍니다.

cause-rows-are-one-list = { $name }의 행이 모두 같은 리스트여서 한 칸을 바꾸면 모든 행이 함께 바뀝니다. [[0] * m for _ in range(n)]처럼 행마다 새로 만드세요.
cause-repeated-test = 이 분기는 실행되지 않습니다. 이 조건이 참이면 항상 앞의 분기가 먼저 실행됩니다.
cause-missing-global = 여기서 값을 넣는 { $name } 변수는 지역 변수이고 어디에서도 읽지 않습니다. 함수 밖의 변수를 바꾸려면 global { $name } 선언을 추가하세요.
cause-hidden-variable = { $name } 변수를 다시 선언해서 바깥의 같은 이름 변수가 가려집니다. 여기에 넣은 값은 바깥 변수에 들어가지 않습니다.
cause-never-called = { $name } 함수는 한 번도 호출되지 않습니다.
