//! Finding and starting Python programs.

mod errors;
mod outline;

use super::combinations::{Need, combinations};
use super::interface::{Crash, Language, Program, Source, TOP_FOLDER};
use crate::mark::limits::PROGRAMS;
use crate::mark::paths::{folder_of, name_of, original_name, pattern, stem_of};
use crate::mark::process;
use outline::{definitions, has_action, has_guard, imported_words, is_for_a_tool};
use regex_lite::Regex;
use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

/// The names under which Python is started.
const NAMES: [&str; 3] = ["python3", "python", "py"];

/// The interpreter itself. A version manager's script would need the teacher's environment.
static INTERPRETER: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let arguments = [
        "-I",
        "-X",
        "utf8",
        "-c",
        "import sys; print(sys.executable)",
    ];
    let output = NAMES
        .iter()
        .find_map(|name| process::printed(name, &arguments))?;
    Some(output.lines().next()?.into())
});

/// The folders that Python makes beside a `pyvenv.cfg`. Students save their own files there too.
const VIRTUAL_ENVIRONMENT: [&str; 8] = [
    "bin", "Scripts", "lib", "Lib", "lib64", "include", "Include", "share",
];

/// A file that shows its folder to be one that pip or npm installs into.
static INSTALLED: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        r"^(.*-packages/)[^/]+\.(?:dist|egg)-info|^(.*\b[Ll]ib/(?:python[^/]*/)?site-packages/)|^(.*?node_modules/).*package\.json$",
    )
});

/// The encoding that a file declares in its first two lines.
static DECLARED_ENCODING: LazyLock<Regex> =
    LazyLock::new(|| pattern(r"\A((?:.*\n)?[ \t]*#.*?coding[:=] *)[-\w.]+"));

/// The language Python.
pub struct Python;

/// The name under which a file is imported, without what a site added to it.
fn module_name(source: &Source) -> String {
    stem_of(&original_name(&source.path)).into()
}

/// Whether a file is another version of a module beside it, as `rules_fixed.py` may be of
/// `rules.py`: its name begins with the module's, and it defines all the same things.
fn is_version_of(module: &Source, other: &Source) -> bool {
    let defines_the_same = || {
        let names = definitions(&module.code);
        !names.is_empty() && names.is_subset(&definitions(&other.code))
    };
    let beginning = folder_of(&module.path).to_owned() + &module_name(module);
    folder_of(&other.path) == folder_of(&module.path)
        && other.path.starts_with(&beginning)
        && defines_the_same()
}

/// The modules that one file imports: those beside it, and those in a package that it names.
fn needs_of<'a>(user: &Source, sources: &'a [Source]) -> Vec<Need<'a>> {
    let words = imported_words(&user.code);
    let others = || sources.iter().filter(|it| it.path != user.path);
    let mut modules = BTreeMap::<_, Vec<_>>::new();
    for source in others() {
        let folder = folder_of(&source.path);
        let is_in_reach = folder == folder_of(&user.path)
            || words.contains(name_of(folder.trim_end_matches('/')));
        if is_in_reach && words.contains(&*module_name(source)) {
            modules
                .entry(format!("{folder}{}.py", module_name(source)))
                .or_default()
                .push(source);
        }
    }
    let need = |(path, mut copies): (String, Vec<&'a Source>)| {
        let module = copies[0];
        copies.extend(others().filter(|it| is_version_of(module, it)));
        if let Some(&teachers) = copies.iter().find(|it| it.is_teachers && it.path == path) {
            copies = vec![teachers];
        }
        Need {
            wanted_at: Some(path),
            copies,
        }
    };
    modules.into_iter().map(need).collect()
}

/// The folder to run a file in, and the arguments that start it. A file that imports from a package
/// that it is in must be run as a module of that package, from the folder above it.
fn way_to_start(main: &Source, sources: &[Source]) -> (String, Vec<String>) {
    let folder = folder_of(&main.path);
    let has_file = |path: String| sources.iter().any(|it| it.path == path);
    let imports = |beginning: String| {
        main.code
            .lines()
            .any(|it| it.trim_start().starts_with(&beginning))
    };
    let mut names = vec![TOP_FOLDER];
    names.extend(folder.split_terminator('/'));
    let is_package = |at: usize| {
        let name = names[at];
        let is_named = imports(format!("from {name}."))
            || imports(format!("from {name} "))
            || imports(format!("import {name}."));
        let has_module_beside =
            name != stem_of(&main.path) && has_file(format!("{folder}{name}.py"));
        let is_relative = imports(format!("from {}", ".".repeat(names.len() - at)));
        is_relative || (is_named && !has_module_beside)
    };
    match (0..names.len()).find(|&at| is_package(at)) {
        Some(at) => {
            let module = [&names[at..], &[stem_of(&main.path)]].concat().join(".");
            let above = format!("../{}", names[..at].join("/"));
            (above, vec!["-m".into(), module])
        }
        None => (folder.into(), vec![format!("./{}", name_of(&main.path))]),
    }
}

impl Language for Python {
    fn extension(&self) -> &'static str {
        "py"
    }

    fn requirement(&self) -> &'static str {
        "Python 3"
    }

    fn is_installed(&self) -> bool {
        INTERPRETER.is_some()
    }

    fn library_folders(&self, path: &str) -> Vec<String> {
        if name_of(path) == "pyvenv.cfg" {
            return VIRTUAL_ENVIRONMENT
                .map(|it| format!("{}{it}/", folder_of(path)))
                .into();
        }
        let folder = INSTALLED
            .captures(path)
            .and_then(|it| it.iter().skip(1).flatten().next());
        Vec::from_iter(folder.map(|it| it.as_str().into()))
    }

    fn has_main(&self, code: &str) -> bool {
        has_guard(code)
    }

    /// Each of the teacher's files goes into every folder that has Python. All are saved as UTF-8.
    fn arrange(&self, students: Vec<Source>, teachers: &[Source]) -> Vec<Source> {
        let mut by_path = BTreeMap::from_iter(students.iter().map(|it| (it.path.clone(), it)));
        let folders = BTreeSet::from_iter(students.iter().map(|it| folder_of(&it.path)));
        for own in teachers {
            by_path.retain(|_, it| it.is_teachers || original_name(&it.path) != own.path);
            by_path.extend(
                folders
                    .iter()
                    .map(|folder| (format!("{folder}{}", own.path), own)),
            );
        }
        let arranged = |(path, source): (String, &Source)| Source {
            path,
            code: DECLARED_ENCODING.replace(&source.code, "${1}utf-8").into(),
            is_teachers: source.is_teachers,
        };
        by_path.into_iter().map(arranged).collect()
    }

    /// Each file is a program, but for unit tests, and for modules that only define things. A file
    /// of the teacher's is run beside the modules that it imports, or else in every folder.
    fn programs(&self, sources: &[Source], of_teacher: bool) -> Vec<Program> {
        let mut mains = Vec::from_iter(sources.iter().filter(|it| it.is_teachers == of_teacher));
        if of_teacher {
            let uses_students = |main: &&Source| {
                let needs = needs_of(main, sources);
                needs
                    .iter()
                    .flat_map(|it| &it.copies)
                    .any(|it| !it.is_teachers)
            };
            let testers = Vec::from_iter(mains.iter().copied().filter(uses_students));
            let names = BTreeSet::from_iter(testers.iter().map(|it| name_of(&it.path)));
            mains.retain(|it| !names.contains(name_of(&it.path)));
            mains.extend(testers);
        } else {
            mains.retain(|it| !is_for_a_tool(&it.code));
            let mut imported =
                BTreeSet::from_iter(mains.iter().flat_map(|it| imported_words(&it.code)));
            imported.insert("__init__");
            let is_module = |it: &Source| {
                imported.contains(&*module_name(it))
                    && !has_guard(&it.code)
                    && !has_action(&it.code)
            };
            mains.retain(|it| !is_module(it));
        }
        let programs_in = |main| {
            let (folder, arguments) = way_to_start(main, sources);
            combinations(main, |user| needs_of(user, sources)).map(move |parts| Program {
                language: &Python,
                parts,
                folder: folder.clone(),
                arguments: arguments.clone(),
            })
        };
        mains
            .into_iter()
            .flat_map(programs_in)
            .take(PROGRAMS + 1)
            .collect()
    }

    /// Its output is unbuffered, and in UTF-8.
    fn command(&self, program: &Program, _build: &Path, home: &Path) -> io::Result<Command> {
        let interpreter = INTERPRETER.as_ref().ok_or(io::ErrorKind::NotFound)?;
        let mut python = process::command(interpreter, home);
        python
            .args(["-X", "utf8", "-u", "-B"])
            .args(&program.arguments);
        Ok(python)
    }

    fn crash(&self, _program: &Program, output: &str) -> Option<Crash> {
        errors::crash(output)
    }
}
