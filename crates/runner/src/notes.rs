//! What the hooks in a running program tell us.
//!
//! They append lines to a file in the run's folder: a kind, a line of the source (0 if unknown) and a
//! text, with tabs between them.

use crate::Obstacle;

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Note {
    Obstacle(Obstacle),
    /// The program opened `name` for writing, and got `file` in the run's folder.
    Wrote {
        line: Option<usize>,
        name: String,
        file: String,
    },
    /// The most memory that it used, in bytes.
    Peak(u64),
    /// Where it was at one moment.
    Sample {
        line: usize,
        function: String,
    },
}

pub(crate) fn parse(text: &str) -> Vec<Note> {
    text.lines().filter_map(parse_line).collect()
}

fn parse_line(row: &str) -> Option<Note> {
    let (kind, rest) = row.split_once('\t')?;
    let (line, text) = rest.split_once('\t')?;
    let line = line.parse().ok().filter(|&line| line > 0);
    let name = text.to_owned();
    Some(match kind {
        "read" => Note::Obstacle(Obstacle::new("input-file", line, &name)),
        "stdout" => Note::Obstacle(Obstacle::new("output-file", line, &name)),
        "pause" => Note::Obstacle(Obstacle::new("pause", line?, "")),
        "module" => Note::Obstacle(Obstacle::new("missing-module", line?, &name)),
        "beside" => Note::Obstacle(Obstacle::new("other-source-file", line?, &name)),
        "write" => {
            let (file, name) = text.split_once('\t')?;
            Note::Wrote {
                line,
                name: name.into(),
                file: file.into(),
            }
        }
        "peak" => Note::Peak(text.parse::<u64>().ok()?.checked_mul(1024)?),
        "sample" => Note::Sample {
            line: line?,
            function: name,
        },
        _ => return None,
    })
}

/// The file that holds the answer of a program that printed nothing, and the obstacle that this is.
/// Among several, the names decide.
pub(crate) fn answer_file(
    notes: &[Note],
    has_text: impl Fn(&str) -> bool,
) -> Option<(String, Obstacle)> {
    let written = notes.iter().filter_map(|note| match note {
        Note::Wrote { line, name, file } if has_text(file) => Some((line, name, file)),
        _ => None,
    });
    let (&line, name, file) = written.max_by_key(|(_, name, _)| likeness_to_an_answer(name))?;
    let name = name.clone();
    Some((file.clone(), Obstacle::new("output-file", line, &name)))
}

fn likeness_to_an_answer(path: &str) -> i32 {
    let name = path
        .rsplit(['/', '\\'])
        .next()
        .unwrap_or(path)
        .to_lowercase();
    let has_any = |words: &[&str]| words.iter().any(|word| name.contains(word));
    if has_any(&["log", "debug", "dbg", "trace", "err", "dump"]) {
        -1
    } else if has_any(&["out", "ans", "res", "출력", "답"]) {
        1
    } else {
        0
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_is_the_last_choice_for_the_answer() {
        let notes =
            parse("write\t3\tw1\tlogs/a.txt\nwrite\t4\tw2\tdebug.out\nbroken\nwrite\t5\tw3\tout");
        let file = |empty: &str| answer_file(&notes, |file| file != empty).unwrap().0;
        assert_eq!(file(""), "w3");
        assert_eq!(file("w3"), "w1");
    }
}
