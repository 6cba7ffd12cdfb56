//! The flags of `hunt`, and the command lines that repeat them.

use std::{
    ffi::OsString,
    path::{Path, PathBuf},
    time::Duration,
};

use crate::{
    terminal::{Destination, Failure, Format, output},
    text,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    #[arg(
        value_name = "SOURCE|DIR",
        required_unless_present = "command",
        conflicts_with = "command"
    )]
    pub(super) sources: Vec<PathBuf>,
    #[arg(last = true)]
    pub(super) command: Vec<OsString>,
    #[arg(long, conflicts_with_all = ["command", "save", "out"])]
    pub(super) watch: bool,
    #[arg(long)]
    pub(super) trace: bool,
    #[arg(long, value_name = "FILE|DIR", conflicts_with = "cases")]
    pub(super) input: Vec<PathBuf>,
    #[arg(long, value_name = "S")]
    pub(super) seed: Option<u64>,
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u32).range(..=1_000_000))]
    pub(super) cases: Option<u32>,
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(super) time_limit: Option<Duration>,
    #[arg(long, value_name = "J", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub(super) jobs: Option<u16>,
    #[arg(long, value_name = "FILE")]
    pub(super) save: Option<PathBuf>,
    #[command(flatten)]
    pub(super) to: Destination,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    match text.parse() {
        Ok(seconds) if (0.001..=3600.0).contains(&seconds) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err("no number of seconds"),
    }
}

impl Args {
    pub(super) fn is_group(&self) -> bool {
        self.sources.len() > 1 || self.sources.iter().any(|source| source.is_dir())
    }

    /// Fails at once, and not after a long hunt, if what is asked cannot be done.
    pub(super) fn check(&self) -> Result<(), Failure> {
        if self.watch && (self.is_group() || self.to.format == Format::Html) {
            return Err(text!("watch-takes-one-source").into());
        }
        match &self.save {
            Some(_) if self.is_group() => return Err(text!("save-takes-one-program").into()),
            Some(file) if file == "-" => return Err(text!("save-takes-a-file").into()),
            Some(file) => output::ensure_free(file)?,
            None => {}
        }
        output::file_named(self.to.out.as_deref()).map_or(Ok(()), output::ensure_free)
    }

    /// The flags that give the cases of this hunt again.
    pub(super) fn same_cases(&self, seed: u64) -> Vec<String> {
        let mut flags = Vec::new();
        for path in &self.input {
            flags.extend(["--input".into(), argument(path)]);
        }
        if flags.is_empty() {
            flags.extend(["--seed".into(), seed.to_string()]);
        }
        if let Some(cases) = self.cases {
            flags.extend(["--cases".into(), cases.to_string()]);
        }
        flags
    }

    /// The arguments for a hunt of `source`, or else of the user's command, under the same limit.
    pub(super) fn again(&self, source: Option<&Path>, flags: Vec<String>) -> Vec<String> {
        let mut arguments = Vec::from_iter(source.map(argument));
        arguments.extend(flags);
        if let Some(limit) = self.time_limit {
            arguments.extend(["--time-limit".into(), limit.as_secs_f64().to_string()]);
        }
        if source.is_none() {
            arguments.push("--".into());
            arguments.extend(
                self.command
                    .iter()
                    .map(|word| word.to_string_lossy().into()),
            );
        }
        arguments
    }

    /// The file of `--save`, or the first of `case.txt`, `case-2.txt` and so on that is free.
    pub(super) fn case_file(&self) -> String {
        let numbered = (2..).map(|number| format!("case-{number}.txt"));
        let mut names = ["case.txt".into()].into_iter().chain(numbered);
        let free = || names.find(|name| Path::new(name).symlink_metadata().is_err());
        self.save
            .as_deref()
            .map(argument)
            .or_else(free)
            .unwrap_or_default()
    }
}

/// `path` as an argument that cannot be taken for a flag.
pub(super) fn argument(path: &Path) -> String {
    let word = path.to_string_lossy();
    if word.starts_with('-') && word != "-" {
        format!("./{word}")
    } else {
        word.into()
    }
}
