//! Finding, compiling and starting Java programs.

use super::download::has_extension;
use super::limits::COMPILER;
use super::process::{self, Run};
use super::programs::{Language, Program, TeachersFile, decoded, used_by};
use super::tools::{self, Tools};
use super::unpack::Submission;
use regex_lite::Regex;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, io};

/// The parts of source code that show its structure. Comments and strings are matched to skip them.
static TOKENS: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = concat!(
        r#"(?s)//[^\n]*|/\*.*?\*/|""".*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|[{}]"#,
        r"|\bpackage\s+(?<package>[^\s;/\\:]+)\s*;",
        r"|(?<test>\bimport\s+(?:static\s+)?(?:org\.junit|junit\.|org\.testng))",
        r"|(?<public>\bpublic\s+(?:final\s+|abstract\s+)*)?\b(?:class|interface|enum|record)\s+(?<type>[^\s{(<./\\:]+)",
        r"|(?<main>\bvoid\s+main\s*\()",
    );
    Regex::new(pattern).expect("the pattern is valid")
});

/// These make a short program start sooner, and leave the other cores to other students.
const JVM_OPTIONS: [&str; 7] = [
    "-XX:TieredStopAtLevel=1",
    "-XX:+UseSerialGC",
    "-XX:-UsePerfData",
    "-Duser.language=en",
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dstderr.encoding=UTF-8",
];

/// A class with a `main`.
pub struct MainClass {
    /// Its name, with its package.
    name: String,
    /// The folder at which the packages of its project begin.
    root: PathBuf,
    /// The source files of that project.
    sources: Vec<PathBuf>,
}

/// What a source file declares.
#[derive(Default)]
struct Outline {
    package: Vec<String>,
    public_type: Option<String>,
    /// The top-level types that have a `main`. The name is `None` for a `main` outside any type.
    mains: Vec<Option<String>>,
    is_test: bool,
}

/// A source file, in the place where the compiler looks for it.
struct Source {
    file: PathBuf,
    root: PathBuf,
    outline: Outline,
    is_teachers: bool,
}

impl Outline {
    fn of(code: &str) -> Self {
        let mut outline = Self::default();
        let mut depth = 0;
        let mut top_type = None;
        for token in TOKENS.captures_iter(code) {
            let part = |name| token.name(name).map(|it| it.as_str().to_owned());
            depth += i32::from(&token[0] == "{") - i32::from(&token[0] == "}");
            outline.is_test |= part("test").is_some();
            if let Some(package) = part("package") {
                outline.package = package.split('.').map(String::from).collect();
            } else if depth == 0 && part("type").is_some() {
                top_type = part("type");
                outline.public_type = part("public").and(part("type")).or(outline.public_type);
            } else if depth <= 1 && part("main").is_some() {
                outline.mains.push(top_type.clone().filter(|_| depth == 1));
            }
        }
        outline
    }
}

impl Source {
    /// The source that some code makes under a root. Its public class names it, if it has one.
    fn new(root: &Path, file_name: &Path, outline: Outline, is_teachers: bool) -> Self {
        let name = outline.public_type.as_ref().map_or(file_name, Path::new);
        let file = root.join(PathBuf::from_iter(&outline.package)).join(name);
        Self {
            file: file.with_extension("java"),
            root: root.into(),
            outline,
            is_teachers,
        }
    }

    fn write(&self, code: &str) -> io::Result<()> {
        fs::create_dir_all(self.file.parent().unwrap_or(&self.root))?;
        fs::write(&self.file, code)
    }
}

/// Whether some code has a `main`.
pub fn has_main(code: &str) -> bool {
    !Outline::of(code).mains.is_empty()
}

/// Moves each of a student's files to where its package and class say, and removes the unit tests.
fn arrange(submission: &Submission) -> io::Result<Vec<Source>> {
    let mut sources: Vec<Source> = Vec::new();
    for file in submission
        .files
        .iter()
        .filter(|it| has_extension(it, "java"))
    {
        let code = decoded(&fs::read(file)?);
        let outline = Outline::of(&code);
        if (outline.is_test && outline.mains.is_empty()) || file.ends_with("module-info.java") {
            fs::remove_file(file)?;
            continue;
        }
        let folder = file.parent().unwrap_or(&submission.folder);
        let is_in_package =
            Path::new(&submission.name_of(folder)).ends_with(PathBuf::from_iter(&outline.package));
        let levels = if is_in_package {
            outline.package.len()
        } else {
            0
        };
        let root = folder.ancestors().nth(levels).unwrap_or(folder);
        let source = Source::new(
            root,
            file.file_name().unwrap_or_default().as_ref(),
            outline,
            false,
        );
        // Of two files with one class, the one that already has its name is kept.
        fs::remove_file(file)?;
        if !source.file.exists() {
            source.write(&code)?;
            sources.push(source);
        }
    }
    Ok(sources)
}

/// Puts a teacher's file beside the student's classes that it uses, and into their package.
fn add(own: &TeachersFile, sources: &mut Vec<Source>) -> io::Result<()> {
    let code = decoded(&own.content);
    let has_package = !Outline::of(&code).package.is_empty();
    let mut added = Vec::new();
    for beside in used_by(&code, sources, |it| &it.file) {
        let code = match &beside.outline.package {
            package if has_package || package.is_empty() => code.clone(),
            package => format!("package {}; {code}", package.join(".")),
        };
        let source = Source::new(&beside.root, own.name.as_ref(), Outline::of(&code), true);
        source.write(&code)?;
        added.push(source);
    }
    for source in added {
        sources.retain(|it| it.file != source.file);
        sources.push(source);
    }
    Ok(())
}

/// Every class with a `main`, once the teacher's files are among the student's.
pub fn find(submission: &Submission, teachers: &[TeachersFile]) -> io::Result<Vec<Program>> {
    let mut sources = arrange(submission)?;
    for own in teachers.iter().filter(|it| has_extension(&it.name, "java")) {
        add(own, &mut sources)?;
    }
    let mut programs = Vec::new();
    for source in &sources {
        let Source {
            file,
            root,
            outline,
            ..
        } = source;
        for class in &outline.mains {
            let stem = file.file_stem().unwrap_or_default().to_string_lossy();
            let mut name = outline.package.clone();
            name.push(class.clone().unwrap_or(stem.into()));
            let project = sources.iter().filter(|it| it.root == *root);
            programs.push(Program {
                file: file.clone(),
                folder: project_folder(root).into(),
                is_teachers: source.is_teachers,
                language: Language::Java(MainClass {
                    name: name.join("."),
                    root: root.clone(),
                    sources: project.map(|it| it.file.clone()).collect(),
                }),
            });
        }
    }
    Ok(programs)
}

/// The folder in which an IDE runs a project whose packages begin at some root.
fn project_folder(root: &Path) -> &Path {
    let source_folder = ["src/main/java", "src"]
        .into_iter()
        .find(|it| root.ends_with(it));
    let levels = source_folder.map_or(0, |it| it.split('/').count());
    root.ancestors().nth(levels).unwrap_or(root)
}

impl MainClass {
    /// Compiles the class in `file` into a folder. A file that it does not use may have errors.
    pub fn compile(&self, tools: &Tools, classes: &Path, file: &Path) -> io::Result<Run> {
        let javac = |files: &[PathBuf]| {
            let mut command = tools::command(&tools.javac, classes);
            command
                .current_dir(&self.root)
                .args(JVM_OPTIONS.map(|it| format!("-J{it}")));
            command.args([
                "-encoding",
                "UTF-8",
                "-proc:none",
                "-nowarn",
                "-sourcepath",
                ".",
            ]);
            // This saves a quarter of each run, which would go on setting up `+` for strings.
            command.arg("-XDstringConcat=inline");
            command.arg("-cp").arg(classes).arg("-d").arg(classes);
            let relative =
                |it: &PathBuf| Path::new(".").join(it.strip_prefix(&self.root).unwrap_or(it));
            command.args(files.iter().map(relative));
            process::run(command, COMPILER)
        };
        // The compiler finds a class by itself only in the file of that name, so it is given all.
        let all = javac(&self.sources)?;
        if all.has_succeeded || self.sources.len() == 1 {
            return Ok(all);
        }
        javac(&[file.into()])
    }

    /// The command that runs the compiled class.
    pub fn command(&self, tools: &Tools, classes: &Path) -> Command {
        let mut command = tools::command(&tools.java, classes);
        command
            .args(JVM_OPTIONS)
            .arg("-cp")
            .arg(classes)
            .arg(&self.name);
        command
    }
}
