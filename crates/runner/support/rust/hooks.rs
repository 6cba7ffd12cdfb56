
// Appended to the program. The first argument of whatever opens a file passes through `read` or `write`.
mod coach_runner {
    use std::hash::{Hash, Hasher};
    use std::io::Write;
    use std::path::{Path, PathBuf};

    fn in_run_folder(file: &str) -> PathBuf {
        PathBuf::from(std::env::var_os("COACH_RUN").unwrap_or_default()).join(file)
    }

    fn written_file(name: &Path) -> String {
        let mut hasher = std::collections::hash_map::DefaultHasher::new();
        name.hash(&mut hasher);
        format!("written-{:x}", hasher.finish())
    }

    fn device(name: &Path) -> Option<PathBuf> {
        match name.to_str()? {
            "/dev/stdin" => Some(in_run_folder("stdin.case")),
            "/dev/stdout" => Some(in_run_folder("output.txt")),
            _ if name.starts_with("/dev") || name.starts_with("/proc") => Some(name.into()),
            _ => None,
        }
    }

    #[track_caller]
    fn note(kind: &str, text: &str) {
        let line = std::panic::Location::caller().line();
        let notes = std::fs::OpenOptions::new().create(true).append(true).open(in_run_folder("notes.tsv"));
        if let Ok(mut notes) = notes {
            let _ = writeln!(notes, "{}\t{}\t{}", kind, line, text);
        }
    }

    #[track_caller]
    pub fn read(name: impl AsRef<Path>) -> PathBuf {
        let name = name.as_ref();
        let written = in_run_folder(&written_file(name));
        if let Some(device) = device(name) {
            return device;
        }
        if written.exists() {
            return written;
        }
        note("read", &name.to_string_lossy());
        let finds_files = std::env::var_os("COACH_NO_FILES").is_none();
        in_run_folder(if finds_files { "stdin.case" } else { "absent" })
    }

    #[track_caller]
    pub fn write(name: impl AsRef<Path>) -> PathBuf {
        let name = name.as_ref();
        if let Some(device) = device(name) {
            return device;
        }
        let file = written_file(name);
        note("write", &format!("{}\t{}", file, name.display()));
        in_run_folder(&file)
    }
}
