//! The first release, built from the git history.

use std::{
    env::consts::EXE_SUFFIX,
    fs, io,
    path::{Path, PathBuf},
    process::Command,
};

use crate::run_to_end;

pub(crate) const COMMIT: &str = "30425e7";

/// The path of that release's binary for `problem`. It is built once, and kept under `target/`.
pub(crate) fn binary(problem: &str) -> io::Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let folder = root.join("target").join(COMMIT);
    let binary = folder.join(format!("target/release/{problem}{EXE_SUFFIX}"));
    if binary.exists() {
        return Ok(binary);
    }
    fs::create_dir_all(&folder)?;
    run_to_end(
        Command::new("git")
            .args(["archive", COMMIT, "--output"])
            .arg(folder.join("source.tar"))
            .current_dir(&root),
    )?;
    run_to_end(
        Command::new("tar")
            .args(["-xf", "source.tar"])
            .current_dir(&folder),
    )?;
    run_to_end(
        Command::new("cargo")
            .args(["build", "--quiet", "--release", "--locked", "-p", problem])
            .args(["--target-dir", "target"])
            .current_dir(&folder),
    )?;
    Ok(binary)
}
