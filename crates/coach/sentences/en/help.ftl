### `--help`. A command is `help-NAME`, and each of its arguments is an attribute.
### `$stage` is how far the problem has grown: `solve`, `judge` or `teach`.

heading-usage = Usage
heading-commands = Commands
heading-arguments = Arguments
heading-options = Options

help-solve = { $stage ->
        [teach]
            { title }: prints the right answer to each case.
            New to the problem? Start with `{ $name } problem`.
       *[other] { title }: prints the right answer to each case.
    }
    .files = Files with one case or several; without any, or for `-`, standard input
    .after = { $stage ->
        [solve] Exit codes: 0 done; 1 `check` found a fault; 2 the job failed
        [judge]
            Examples:
              { $name } hunt Main.java: find a small case that breaks a program
              { $name } case.txt: print the answer

            Exit codes: 0 done; 1 `check` or `hunt` found a fault; 2 the job failed
       *[teach]
            Examples:
              { $name } problem: read the rules, the input and the limits
              { $name } hunt Main.java: find which rules a program breaks
              { $name } case.txt: print the answer
              { $name } explain case.txt --got 5: show the steps, and what gives 5

            Exit codes: 0 done; 1 `check` or `hunt` found a fault; 2 the job failed
    }
help-problem = State the problem: rules, input, output, limits and examples
help-hunt = { $stage ->
        [judge] Judge your program, and find a small case that breaks it
       *[teach] Judge your program, and find which rules it breaks
    }
    .sources = A C, C++, Java, Python, Rust or JavaScript file, as it is. Several, or a folder, give a table
    .command = For any other language: the command that runs your program
    .watch = Judge again each time the source is saved, until Ctrl-C
    .trace = Show what each line of a Python program did on the failing case. For another language, show its prints
    .input = Judge on the cases of this file or folder alone; can be given several times
    .seed = A whole number. The same seed gives the same report; without it one is chosen
    .cases = How many generated cases to run after the built-in ones, up to 1,000,000 (default: 1,000, or 100 where each run starts a runtime)
    .time-limit = The CPU time for one run, from 0.001 to 3600, in place of the judge's limit for the language
    .jobs = How many runs at a time, from 1 to 256 (default: one for each core)
    .save = Write the counterexample to this new file
    .after = The program runs with your rights: this is no sandbox.
help-explain = Show how the answer comes about
    .file = A file with one case or several; without it, or for `-`, standard input
    .case = Explain only the Kth case of the file, counted from 1
    .got = The number that your program printed: tells which known mistakes give it, and from which step
    .steps = In text, show only these steps, counted from 1, each with its boards: `7`, or `7-12`
help-check = Tell whether cases are legal on the judge, and their claimed answers right
    .paths = Files, or folders to search for `.in` files. `NAME.out` holds the claims for `NAME.in`
help-gen = { $stage ->
        [judge] Write legal cases
       *[teach] Write legal cases that catch mistakes
    }
    .seed = A whole number. The same seed gives the same cases; without it one is chosen, and printed on standard error
    .count = How many cases, from 1 to 1,000,000 (default: 1)
    .size = Make every board N by N
    .catching = Write only cases that expose this mistake
    .situation = Write only cases that show this situation of the checklist, and little else
    .out = Write pairs of NAME.in and NAME.out into this folder; nothing is overwritten
help-situations = List the situations of the checklist, or show one
    .id = The situation to show, with a case and its story
help-mistakes = List the known mistakes, or show one
    .id = The mistake to show, with a counterexample and the fix

## Options that several commands have

option-format = text for the terminal (default), json for scripts, or html for a page that works offline
option-out = Write to this new file, as UTF-8, and not to standard output
option-form = { $stage ->
        [solve] single (default), or exam, with T first and `#t answer`
       *[other] For solving, `check`, `gen` and `hunt`: single (default), or exam, with T first and `#t answer`. `hunt` finds it by itself
    }
option-lang = en or ko (default: the system's language on a terminal and on a page, else en)
option-help = Print help
option-version = Print version

## Errors in the arguments

see-the-help = `--help` lists the commands and their options
no-such-command = `{ $typed }` is neither a command nor a file
    .help = { $hint }
file-before-command = a file stands before the command `{ $command }`, which would not read it
    .help = write `{ $command }` first, and then its files
argument-is-unknown = unexpected argument `{ $argument }`
    .help = { $hint }
argument-is-missing = a required argument is missing: `{ $argument }`
    .help = { $hint }
argument-twice = `{ $argument }` cannot be used twice
arguments-conflict = `{ $argument }` cannot be used with `{ $other }`
value-is-missing = `{ $argument }` needs a value
value-is-invalid = invalid value `{ $value }` for `{ $argument }`
    .help = { $hint }
