
// Appended to the program, whose copy calls `read` and `round`.
mod coach_runner {
    use std::io::Write;
    use std::path::{Path, PathBuf};

    fn in_run_folder(file: &str) -> PathBuf {
        PathBuf::from(std::env::var_os("COACH_RUN").unwrap_or_default()).join(file)
    }

    fn note(kind: &str, line: u32, text: &str) {
        let notes = std::fs::OpenOptions::new().create(true).append(true).open(in_run_folder("notes.case"));
        let _ = notes.and_then(|mut notes| notes.write_all(format!("{kind}\t{line}\t{text}\n").as_bytes()));
    }

    /// What to read in place of `name`. A missing file is the case, if that is supplied.
    #[track_caller]
    pub fn read(name: impl AsRef<Path>) -> PathBuf {
        let name = name.as_ref();
        if name.exists() {
            return name.into();
        }
        note("input-file", std::panic::Location::caller().line(), &name.to_string_lossy());
        in_run_folder("input.txt")
    }

    /// The number of calls, the number at which to forget, and the lines noted since.
    static ROUNDS: std::sync::Mutex<(u64, u64, Vec<i32>)> = std::sync::Mutex::new((0, 0, Vec::new()));

    /// `src/loops.rs` describes this. The stack grows downwards, so an address tells its depth.
    pub fn round(line: i32) -> bool {
        let (calls, next, seen) = &mut *ROUNDS.lock().unwrap();
        *calls += 1;
        if *calls > *next {
            *next = *calls + *calls / 4;
            seen.clear();
        }
        if !seen.contains(&line) {
            seen.push(line);
            let depth = !(&line as *const i32 as usize);
            note(if line < 0 { "call" } else { "loop" }, line.unsigned_abs(), &depth.to_string());
        }
        false
    }
}
