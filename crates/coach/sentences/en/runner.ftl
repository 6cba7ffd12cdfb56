## What the judge would refuse. Each follows the file and the line, where those are known.

obstacle-package = The judge does not allow a package. Remove this declaration.
obstacle-class-name = This class is called { $name }. On the judge, the class with main must be Main, and no other may be public.
obstacle-exam-class-name = This class is called { $name }. In the exam, the class with main must be Solution, and no other may be public.
obstacle-exam-refuses = The exam refuses a program that calls or imports { $name }. Do without it, and read with input().
obstacle-exam-too-new = This needs { $name } or later, but the exam has C++14, Java 8 and Python 3.7. Write it another way.
obstacle-java-main = The judge cannot start this main. Declare it as public static void main(String[] args).
obstacle-void-main = With void main, the judge gives a compile error or a runtime error. Write int main, and return 0.
obstacle-input-file = The program opens the file { $name }, which the judge does not have. Read standard input.
obstacle-output-file = The answer goes to the file { $name }, which the judge does not read. Print it.
obstacle-leading-space = The output starts with a space or an empty line, which the judge takes for a wrong format.
obstacle-missing-module = The judge does not have { $name }. Remove the import.
obstacle-misspelt-import = The module has no { $name }. Check its spelling, or remove it.
obstacle-missing-header = The judge does not have { $name }. Remove the #include.
obstacle-missing-include = The program uses { $name } without its header. Add the #include.
obstacle-visual-c-function = The judge's compiler lacks { $name }. Use the function of that name without _s.
obstacle-name-clash = The name { $name } is taken by the judge's library. Rename yours.
obstacle-pause = system("pause") does not work on the judge. Remove it.
obstacle-narrowing = A value in these braces is narrowed to another type, as 1e9 is to int, and the judge's compiler refuses that. Write a value of the right type, or add a cast.
obstacle-non-standard = This is not standard, and the judge's compiler refuses it: { $name }
obstacle-older-standard = This builds only as { $name }. Choose that language on the judge.
obstacle-newer-standard = This needs { $name } or later. Choose such a language on the judge, or write it another way.
obstacle-too-new = This needs { $name } or later, which the judge does not have. Write it another way.
obstacle-es-module = The judge does not run a program as an ES module. Use require, with no import, no export and no await outside a function.
obstacle-other-source-file = The program needs { $name }, but the judge takes only one file. Copy that code into this file.

## What a compiler, a runtime or a sanitizer found.

cause-invisible-character = Line { $line } holds an invisible character, { $character }, at column { $column }. Delete it, or type that part again.
cause-no-main = The program has no main function. Check its spelling, and that it is not inside a comment.
cause-index-out-of-bounds = An index is out of bounds (index { $index }, size { $size }).
cause-out-of-bounds = The program reaches outside an array or a list.
cause-empty-container = The program takes an element from a queue or a list that is empty.
cause-missing-return = A function that must return a value ends without one.
cause-uninitialised = The variable { $name } is used before it has a value.
cause-unset-value = A variable or an array is read before it is set.
cause-integer-overflow = A result is too large for its integer type.
cause-division-by-zero = The program divides by zero.
cause-stack-overflow = The recursion goes too deep, or never ends.
cause-use-after-free = The program uses memory that was already freed, such as an element after it was removed.
cause-runs-too-often = The function { $name } ran at least { THOUSANDS($count) } times before the program was stopped. Line { $line } calls it again and again.
cause-withheld-variable = We caused this crash: the program reads the variable { $name }, which our runs do not get. The judge may lack it too. To pass it on, use `hunt -- COMMAND`.
cause-forbidden-write = We may have caused this crash: a file was refused to the program, and our runs may write only in their own folder. To lift that, use `hunt -- COMMAND`.
cause-other-compiler = Your compiler is not GCC, which the judges use. What GCC would take or refuse was not checked.

## What the source gives away. It is said only of a program that fails.

cause-rows-are-one-list = The rows of { $name } are all one list, so writing a cell changes it in every row. Make each row anew, as in [[0] * m for _ in range(n)].
cause-repeated-test = This branch never runs. Whenever its test is true, an earlier branch has been taken already.
cause-missing-global = This sets a local variable { $name }, which nothing reads. To change the one outside the function, declare global { $name }.
cause-hidden-variable = This declares a second { $name }, which hides the outer one. What is put into it does not reach the outer one.
cause-never-called = The function { $name } is never called.
