//! Finds a source's helpers: the user's other files that it needs. It only reads, and runs nothing.

use std::{
    env, fs,
    ops::Range,
    path::{Component, Path, PathBuf},
    slice,
};

use crate::{
    Language,
    syntax::{Code, capture, regex},
};

/// A place where one file names a helper.
pub(crate) struct Link {
    pub(crate) at: Range<usize>,
    pub(crate) path: PathBuf,
    /// The path of the helper's copy, from the folder of the source's copy.
    pub(crate) copy: String,
    /// What must stand at that place to lead to the copy. Python and Java find it by themselves.
    pub(crate) respelled: Option<String>,
}

pub(crate) struct Finder {
    language: Language,
    /// The folder of the source, and then the others in which Python would look.
    roots: Vec<PathBuf>,
}

impl Finder {
    pub(crate) fn new(language: Language, folder: &Path) -> Self {
        let mut roots = vec![folder.to_owned()];
        let search_path = env::var_os("PYTHONPATH").unwrap_or_default();
        let is_own = |root: &PathBuf| !root.to_string_lossy().contains("-packages");
        roots.extend(env::split_paths(&search_path).filter(|root| root.is_dir() && is_own(root)));
        Self { language, roots }
    }

    /// The links in the `code` of the file at `path`, whose copy will be at `copy`.
    pub(crate) fn links(&mut self, code: &Code<'_>, path: &Path, copy: &str) -> Vec<Link> {
        let folder = path.parent().unwrap_or(path);
        let patterns: &[_] = match self.language {
            Language::Python => return self.modules(code, folder, copy),
            Language::Java => return self.classes(code, folder),
            Language::C | Language::Cpp => &[r#"#\s*include\s*("+)"#],
            Language::JavaScript => &[
                r#"\b(?:from|import)\s*("+)"#,
                r"\b(?:require|import)\s*\(((?:[^()]|\([^()]*\))+)\)",
            ],
            Language::Rust => &[r#"(?:\binclude!\s*\(|#\[path\s*=)\s*("+)"#],
        };
        let way_up = "../".repeat(copy.matches('/').count());
        let places = code.find_groups(&patterns.join("|")).into_iter();
        let mut links = Vec::from_iter(places.filter_map(|at| self.named_file(code, at, folder)));
        if self.language == Language::JavaScript {
            // The name may reach `require` through a variable or a condition.
            for at in &code.literals {
                let is_script = |link: &Link| Language::of(&link.path) == Some(self.language);
                let is_new = links.iter().all(|it| !it.at.contains(&at.start));
                let is_folder = folder.join(code.value(at)).is_dir();
                let link = self.named_file(code, at.clone(), folder);
                links.extend(link.filter(|it| is_new && !is_folder && is_script(it)));
            }
        }
        for link in &mut links {
            link.respelled = Some(format!("\"./{way_up}{}\"", link.copy));
        }
        if self.language == Language::Rust {
            // The modules of `a.rs` are in the folder `a`, unless that file is the source itself.
            let folders = [path.with_extension(""), folder.into()];
            for at in code.find_groups(r"#\[path[^;]*;|\b((?:pub\b\S*\s+)?mod\s+\w+)\s*;") {
                let item = &code.bare[at.clone()];
                let name = item.split_whitespace().last().unwrap_or_default();
                let files = [format!("{name}.rs"), format!("{name}/mod.rs")];
                if let Some(mut link) = self.first_of(&at, &folders, &files) {
                    link.respelled = Some(format!("#[path = \"{way_up}{}\"] {item}", link.copy));
                    links.push(link);
                }
            }
        }
        links
    }

    /// The first of `files` that is in one of `folders`.
    fn first_of(&self, at: &Range<usize>, folders: &[PathBuf], files: &[String]) -> Option<Link> {
        let mut paths = folders
            .iter()
            .flat_map(|folder| files.iter().map(|it| folder.join(it)));
        paths.find_map(|path| self.link(at.clone(), &path))
    }

    /// `None` if there is no file at `path`. The copies lie to one another as the files do.
    fn link(&self, at: Range<usize>, path: &Path) -> Option<Link> {
        let path = fs::canonicalize(path).ok().filter(|path| path.is_file())?;
        let mut above = self.roots[0].ancestors().enumerate();
        let below = above.find_map(|(steps, root)| Some((steps, path.strip_prefix(root).ok()?)));
        let (steps, below) = below.unwrap_or((usize::MAX, &path));
        // A script's helpers must be right beside it. A compiler's stay apart from what it writes.
        let top = match steps {
            0 if self.language == Language::JavaScript => String::new(),
            _ => format!("beside{steps}/"),
        };
        Some(Link {
            at,
            copy: top + &with_slashes(below),
            path,
            respelled: None,
        })
    }

    /// The file that the literals in `at` name together, as in `path.join(__dirname, 'lib', 'a')`.
    fn named_file(&self, code: &Code<'_>, at: Range<usize>, folder: &Path) -> Option<Link> {
        let parts = code.literals.iter().filter(|it| at.contains(&it.start));
        let name = Vec::from_iter(parts.map(|it| code.value(it))).join("/");
        let mut name = name.replace("${__dirname}", ".").replace("file://", "");
        let mut endings = [""].as_slice();
        if self.language == Language::JavaScript {
            endings = &["", ".js", ".json", "/index.js"];
            if code.bare[at.clone()].contains("__dirname") {
                name.insert_str(0, "./");
            }
            // Any other name is a package's, such as `fs`.
            if !name.starts_with('.') && !Path::new(&name).has_root() {
                return None;
            }
        }
        let files = Vec::from_iter(endings.iter().map(|end| name.clone() + end));
        self.first_of(&at, &[folder.into(), self.roots[0].clone()], &files)
    }

    /// The Python modules that `code` imports, with the packages around them.
    fn modules(&mut self, code: &Code<'_>, folder: &Path, copy: &str) -> Vec<Link> {
        // We cannot work out what is added to the search path, so we look in all likely places.
        if code.has(r"\bsys\.path\b|\baddsitedir\b") {
            for above in folder.ancestors().take(4) {
                let named = code.literals.iter().map(|at| above.join(code.value(at)));
                self.roots
                    .extend(named.chain([above.into()]).filter(|it| it.is_dir()));
            }
        }
        let mut links = Vec::new();
        for (at, module) in imported_modules(code) {
            // Each dot in front leads one folder up from the file that imports.
            let name = module.trim_start_matches('.');
            let package = Path::new(copy).ancestors().nth(module.len() - name.len());
            let mut stem = PathBuf::from_iter(package.filter(|_| module.starts_with('.')));
            for part in name.split('.') {
                stem.push(part);
                for file in [stem.with_extension("py"), stem.join("__init__.py")] {
                    let copy = with_slashes(&file);
                    let link = self.first_of(&at, &self.roots, slice::from_ref(&copy));
                    links.extend(link.map(|link| Link { copy, ..link }));
                }
            }
        }
        links
    }

    /// The Java files whose classes `code` uses, in its own package and in those that it names.
    fn classes(&self, code: &Code<'_>, folder: &Path) -> Vec<Link> {
        let package = capture(r"\bpackage\s([^;]*);", &code.bare);
        let root = folder
            .ancestors()
            .nth(package.map_or(0, |it| it.split('.').count()));
        let mut folders = vec![folder.to_owned()];
        for at in code.find_all(r"\b([a-z_]\w*\.)+") {
            folders.extend(root.map(|root| root.join(code.bare[at].replace('.', "/"))));
        }
        folders.sort();
        folders.dedup();
        // An editor leaves imports behind, and a class of the file's own or of the library comes first.
        let body = regex(r"\bimport\s+[^\s;]+\s*;").replace_all(&code.bare, "");
        let words = body.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
        let words = Vec::from_iter(words);
        let files = folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let links = files.filter_map(|file| {
            let name = file.file_name().into_string().ok()?;
            let class = name.strip_suffix(".java").filter(|it| words.contains(it))?;
            let is_known = code.has(&format!(
                r"\b((class|interface|enum|record)\s+|java\.[\w.]+\.){class}[\s<({{;]"
            ));
            let start = code.bare.find(class).filter(|_| !is_known)?;
            self.link(start..start, &file.path())
        });
        links.collect()
    }
}

/// Each name that Python may take for a module. For `from a import b`, that is `a.b`.
fn imported_modules(code: &Code<'_>) -> Vec<(Range<usize>, String)> {
    let mut modules = Vec::new();
    let import = regex(r"(?:\bfrom\s+(\.*)(\S*)\s+)?\bimport\b\s*(\([^)]*|(?:\\\n|[^;\n])*)");
    for found in import.captures_iter(&code.bare) {
        let [dots, package] = [1, 2].map(|group| found.get(group).map_or("", |it| it.as_str()));
        for name in found[3].replace(['(', '\\'], " ").split(',') {
            let name = name.split_whitespace().next().unwrap_or_default();
            let module = dots.to_owned() + format!("{package}.{name}").trim_start_matches('.');
            modules.extend(found.get(0).map(|whole| (whole.range(), module)));
        }
    }
    if code.has(r"\b(import_module|__import__|__all__)\b") {
        for at in &code.literals {
            modules.extend(["", "."].map(|dot| (at.clone(), dot.to_owned() + code.value(at))));
        }
    }
    modules
}

/// The names in `path`, without a drive or a root.
fn with_slashes(path: &Path) -> String {
    let names = path
        .components()
        .filter(|it| matches!(it, Component::Normal(_)));
    Vec::from_iter(names.map(|it| it.as_os_str().to_string_lossy())).join("/")
}
