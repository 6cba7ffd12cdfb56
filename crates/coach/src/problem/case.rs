//! What can be asked of any problem's case, and of its rules.

use std::{
    fmt,
    hash::{Hash, Hasher},
    io,
    ops::Deref,
    path::{Path, PathBuf},
    sync::Arc,
};

use gridcore::Dir;

use crate::{
    puzzle::Answer,
    rules::{generate::Dice, mistakes::Divergence, story::Story},
    terminal::{Console, Failure, Progress},
    text,
    words::Text,
};

/// A case of any problem. It is cheap to clone, and two are equal if their texts are.
#[derive(Clone)]
pub struct Case(pub(super) Arc<dyn AnyCase>);

/// One member of a mistake's family, by its places in the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "both are indices")]
pub struct Member {
    pub mistake: usize,
    pub variant: usize,
}

/// Each method is that of the same name in the problem's traits.
pub trait AnyCase: Lesson + Send + Sync {
    /// The input, as the judge would write it.
    fn text(&self) -> &str;
    fn size(&self) -> (usize, usize);
    fn answer(&self) -> &Answer;
    fn moves_fault(&self, said: &Answer) -> Option<Text>;
    fn is_legal(&self) -> bool;
    fn smaller(&self) -> Vec<Case>;
    fn edits(&self) -> Vec<Case>;
}

/// What a case can teach. Until its problem has taken the third step, that is nothing: it shows no
/// situation, and has no story and no mistakes. So a hunt finds no rule and no name, all by itself.
pub trait Lesson {
    /// Each is given once.
    fn situations(&self) -> &[&'static str] {
        &[]
    }
    /// The step of the story, from 1, in which a situation first comes up. One past the last step
    /// is the ending. There is none for a fact about the case as a whole.
    fn step_showing(&self, _id: &str) -> Option<usize> {
        None
    }
    fn measures(&self) -> Vec<(&'static str, usize)> {
        Vec::new()
    }
    /// Each is given once.
    fn directions(&self) -> Vec<Dir> {
        Vec::new()
    }
    fn simulate(&self, _members: &[Member]) -> Option<i64> {
        None
    }
    /// For each mistake, its first member that alone gives the answer `said`.
    fn members_that_give(&self, _said: Option<i64>, _progress: &Progress) -> Vec<Member> {
        Vec::new()
    }
    fn divergence(&self, _members: &[Member]) -> Option<Divergence> {
        None
    }
    fn has_story(&self) -> bool {
        false
    }
    fn story(&self) -> Result<Story, Text> {
        Err(text!("no-story"))
    }
    /// Writes the steps as JSON, with commas between them.
    fn write_steps(&self, _out: &mut dyn io::Write) -> Result<io::Result<()>, Text> {
        Err(text!("no-story"))
    }
}

impl Case {
    /// Whether a situation comes up in it.
    pub fn shows(&self, id: &str) -> bool {
        self.situations().contains(&id)
    }

    /// Whether a program with this one member of a mistake is wrong on it.
    pub fn exposes(&self, member: Member) -> bool {
        self.simulate(&[member]) != Some(self.answer().value)
    }

    /// Orders cases from small to large: by their cells, and then by their bytes.
    pub fn weight(&self) -> (usize, usize) {
        let (rows, cols) = self.size();
        (rows * cols, self.text().len())
    }

    /// Whether any program that ends at all should end on it in a moment.
    pub fn is_small(&self) -> bool {
        let (cells, bytes) = self.weight();
        cells <= 100 && bytes <= 300
    }
}

impl Deref for Case {
    type Target = dyn AnyCase;

    fn deref(&self) -> &Self::Target {
        &*self.0
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.text() == other.text()
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.text().hash(state);
    }
}

impl fmt::Debug for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{}", self.text())
    }
}

/// A case from a user's file.
#[derive(Clone)]
pub(crate) struct Given {
    pub(crate) case: Case,
    /// The file as it was typed, and its name in messages.
    pub(crate) path: PathBuf,
    pub(crate) file: Text,
    /// The line on which it starts.
    pub(crate) line: usize,
    /// Its place in the file, from 1, and how many cases that holds.
    pub(crate) number: usize,
    pub(crate) all: usize,
}

impl Given {
    /// A file's only case has the file's name, and any other its line too.
    pub(crate) fn name(&self) -> Text {
        if self.all == 1 {
            return self.file.clone();
        }
        Text::Joined(vec![self.file.clone(), self.line.into()], ":")
    }
}

/// A case from a user's file that has no one meaning.
pub(crate) struct Unsolvable {
    pub(crate) name: Text,
    pub(crate) why: Failure,
}

/// What makes [`Case`]s.
pub(crate) trait Rules: Sync {
    fn parse(&'static self, text: &str) -> Case;
    /// A legal case. If need be it is of another shape, or as a last resort of another size.
    fn make(&'static self, shape: usize, dice: &mut Dice, size: (usize, usize)) -> Case;
    fn read(
        &'static self,
        file: &Path,
        number: Option<usize>,
        console: &'static Console,
    ) -> Result<Vec<Result<Given, Unsolvable>>, Failure>;
}
