//! What the judge would still refuse.

use crate::ObstacleId;

/// Where a program is to be submitted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Site {
    /// An online judge, which wants the Java class `Main`.
    Boj,
    /// Samsung's exam, which wants the Java class `Solution`, has older compilers and refuses some names.
    Exam,
}

/// Something that we worked around and that the judge would not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Obstacle {
    /// Its kind.
    pub id: ObstacleId,
    /// The line in the user's file, counted from 1, if it is known.
    pub line: Option<usize>,
    /// The file, class, header or standard that it is about. It may be empty.
    pub name: String,
}

impl Obstacle {
    /// With a `line`, or `None`.
    pub fn new(id: ObstacleId, line: impl Into<Option<usize>>, name: &str) -> Self {
        Self {
            id,
            line: line.into(),
            name: name.into(),
        }
    }

    /// What it means at `site`, if it holds there.
    pub(crate) fn at(mut self, site: Site) -> Option<Self> {
        use ObstacleId::*;
        match (site, self.id) {
            (Site::Boj, ExamClassName | ExamRefuses | ExamTooNew) => return None,
            (Site::Exam, ClassName | OlderStandard) => return None,
            // The exam has no newer language to choose.
            (Site::Exam, NewerStandard) => self.id = ExamTooNew,
            _ => {}
        }
        Some(self)
    }
}
