//! What the judge would still refuse.

/// Where a program is to be submitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// An online judge, which wants the Java class `Main`.
    Boj,
    /// Samsung's exam, which wants the Java class `Solution`, and refuses Python's `sys`.
    Exam,
}

/// Something that we worked around and that the judge would not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// Its kind, such as `input-file`. One that holds only in the exam begins with `exam-`.
    pub id: &'static str,
    /// The line in the user's file, counted from 1, if it is known.
    pub line: Option<usize>,
    /// The file, class, header or standard that it is about. It may be empty.
    pub name: String,
}

impl Obstacle {
    /// With a `line`, or `None`.
    pub fn new(id: &'static str, line: impl Into<Option<usize>>, name: &str) -> Self {
        Self {
            id,
            line: line.into(),
            name: name.into(),
        }
    }

    pub(crate) fn holds_at(&self, site: Site) -> bool {
        match site {
            Site::Boj => !self.id.starts_with("exam-"),
            Site::Exam => self.id != "class-name",
        }
    }
}
