//! The things that have a sentence of their own. Each is displayed as the id of its sentence.

use std::fmt;

macro_rules! ids {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $id:literal,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name {
            $(#[doc = concat!("`", $id, "`")] $variant,)+
        }

        impl $name {
            /// Every one of them.
            pub const ALL: &[Self] = &[$(Self::$variant),+];
        }

        impl fmt::Display for $name {
            fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
                formatter.write_str(match self { $(Self::$variant => $id,)+ })
            }
        }
    };
}

ids! {
    /// The kind of an [`Obstacle`](crate::Obstacle).
    ObstacleId {
        Package = "package",
        ClassName = "class-name",
        ExamClassName = "exam-class-name",
        ExamRefuses = "exam-refuses",
        ExamTooNew = "exam-too-new",
        JavaMain = "java-main",
        VoidMain = "void-main",
        InputFile = "input-file",
        OutputFile = "output-file",
        LeadingSpace = "leading-space",
        MissingModule = "missing-module",
        MisspeltImport = "misspelt-import",
        MissingHeader = "missing-header",
        MissingInclude = "missing-include",
        VisualCFunction = "visual-c-function",
        NameClash = "name-clash",
        Pause = "pause",
        Narrowing = "narrowing",
        NonStandard = "non-standard",
        OlderStandard = "older-standard",
        NewerStandard = "newer-standard",
        TooNew = "too-new",
        EsModule = "es-module",
        OtherSourceFile = "other-source-file",
    }
}

ids! {
    /// The kind of a [`Cause`](crate::Cause).
    CauseId {
        InvisibleCharacter = "invisible-character",
        NoMain = "no-main",
        IndexOutOfBounds = "index-out-of-bounds",
        OutOfBounds = "out-of-bounds",
        EmptyContainer = "empty-container",
        MissingReturn = "missing-return",
        Uninitialised = "uninitialised",
        UnsetValue = "unset-value",
        IntegerOverflow = "integer-overflow",
        DivisionByZero = "division-by-zero",
        StackOverflow = "stack-overflow",
        UseAfterFree = "use-after-free",
        RunsTooOften = "runs-too-often",
        WithheldVariable = "withheld-variable",
        ForbiddenWrite = "forbidden-write",
        OtherCompiler = "other-compiler",
        RowsAreOneList = "rows-are-one-list",
        RepeatedTest = "repeated-test",
        MissingGlobal = "missing-global",
        HiddenVariable = "hidden-variable",
        NeverCalled = "never-called",
    }
}
