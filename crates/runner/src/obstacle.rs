//! What the judge would still refuse.

/// Something that we worked around and that the judge would not. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// A Java source names a package.
    Package {
        /// The line of the declaration.
        line: usize,
    },
    /// The Java class that holds `main` is not called `Main`, or another class is public.
    ClassName {
        /// The line of the class.
        line: usize,
        /// Its name.
        name: String,
    },
    /// The program reads a file, which the judge does not have.
    InputFile {
        /// The line that opens it, if that is known.
        line: Option<usize>,
        /// The file, as the program names it.
        name: String,
    },
    /// The program writes its answer to a file, which the judge does not read.
    OutputFile {
        /// The line that opens it, if that is known.
        line: Option<usize>,
        /// The file, as the program names it.
        name: String,
    },
    /// The program imports a module or a class that the judge lacks.
    MissingModule {
        /// The line of the import.
        line: usize,
        /// The module.
        name: String,
    },
    /// The program includes a header that the judge lacks, such as `stdafx.h` or `conio.h`.
    MissingHeader {
        /// The line of the `#include`.
        line: usize,
        /// The header.
        name: String,
    },
    /// The program uses a name from the standard library without including its header.
    MissingInclude {
        /// The line of the first use.
        line: usize,
        /// The name, such as `memset`.
        name: String,
    },
    /// The program calls a function that only Visual C has.
    VisualCFunction {
        /// The line of the first call.
        line: usize,
        /// The function, such as `scanf_s`. It always ends in `_s`.
        name: String,
    },
    /// A global has a name that the judge's library has taken, such as `time` or `y1`.
    NameClash {
        /// The line where the compiler first objects.
        line: usize,
        /// The name.
        name: String,
    },
    /// The program calls `system("pause")`.
    Pause {
        /// The line of the call.
        line: usize,
    },
    /// The program builds only as an older standard, which must be chosen on the judge.
    OlderStandard {
        /// The line that the newer standard refuses.
        line: usize,
        /// The standard that builds it, such as `C++14`.
        standard: String,
    },
    /// Code that only a lenient compiler takes, such as `void main()` in C++.
    NonStandard {
        /// The line that a strict compiler refuses.
        line: usize,
        /// That compiler's own words.
        text: String,
    },
    /// The program needs another file from its folder, and the judge takes only one.
    OtherSourceFile {
        /// The line that needs it.
        line: usize,
        /// That file's name.
        name: String,
    },
}

impl Obstacle {
    /// The line in the user's file, if it is known.
    pub fn line(&self) -> Option<usize> {
        match *self {
            Self::InputFile { line, .. } | Self::OutputFile { line, .. } => line,
            Self::Package { line }
            | Self::ClassName { line, .. }
            | Self::MissingModule { line, .. }
            | Self::MissingHeader { line, .. }
            | Self::MissingInclude { line, .. }
            | Self::VisualCFunction { line, .. }
            | Self::NameClash { line, .. }
            | Self::Pause { line }
            | Self::OlderStandard { line, .. }
            | Self::NonStandard { line, .. }
            | Self::OtherSourceFile { line, .. } => Some(line),
        }
    }
}
