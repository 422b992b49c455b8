//! Finding, compiling and starting Java programs.

mod errors;
mod outline;
mod project;

use super::combinations::combinations;
use super::interface::{Crash, Language, Part, Program, Source};
use crate::mark::limits::{COMPILER, PROGRAMS, RUN};
use crate::mark::paths::stem_of;
use crate::mark::process::{self, Process};
use outline::Outline;
use project::{Files, JavaFile};
use std::collections::BTreeSet;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;
use std::{fs, io};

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

/// The last of these saves a quarter of each run, which would go on setting up `+` for strings.
const COMPILER_OPTIONS: [&str; 5] = [
    "-encoding",
    "UTF-8",
    "-proc:none",
    "-nowarn",
    "-XDstringConcat=inline",
];

/// The heap's share of the limit on memory. The rest is for Java itself.
const HEAP_BYTES: u64 = RUN.memory_bytes / 10 * 9;

/// The folder of the JDK that `javac` belongs to. A version manager's script would need the
/// teacher's environment.
static HOME: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
    let settings = process::printed("javac", &["-J-XshowSettings:properties", "-version"])?;
    let mut homes = settings
        .lines()
        .filter_map(|it| it.trim().strip_prefix("java.home = "));
    let home = Path::new(homes.next()?);
    // Up to Java 8, it names a folder inside the JDK.
    Some(
        home.parent()
            .filter(|_| home.ends_with("jre"))
            .unwrap_or(home)
            .into(),
    )
});

/// The language Java.
pub struct Java;

/// One of the JDK's programs, which may write to `home`.
fn tool(name: &str, home: &Path) -> io::Result<Command> {
    let jdk = HOME.as_ref().ok_or(io::ErrorKind::NotFound)?;
    Ok(process::command(&jdk.join("bin").join(name), home))
}

/// The programs that start in a file. With no class, they can only be compiled.
fn programs_in<'a>(
    files: &'a Files,
    file: &'a JavaFile,
    class: Option<&'a String>,
) -> impl Iterator<Item = Program> + 'a {
    let full_name = move |class: &String| {
        let class = if class.is_empty() {
            stem_of(&file.source.path)
        } else {
            class
        };
        let name = format!("{}.{class}", file.outline.package);
        name.trim_start_matches('.').to_owned()
    };
    let needs_of = |user: &Source| files.needs_of(user, file.source);
    combinations(file.source, needs_of).map(move |parts| Program {
        language: &Java,
        parts,
        folder: file.project().into(),
        arguments: class.map(full_name).into_iter().collect(),
    })
}

/// Writes a file to a numbered folder, under the name that the compiler wants, and returns its path.
fn write_for_compiler(part: &Part, number: usize, build: &Path) -> io::Result<String> {
    let public_type = Outline::of(&part.source.code).public_type;
    let name = public_type.as_deref().unwrap_or(stem_of(&part.source.path));
    let folder = format!("source-{number}");
    let path = format!("{folder}{MAIN_SEPARATOR}{name}.java");
    fs::create_dir(build.join(folder))?;
    fs::write(build.join(&path), &*part.source.code)?;
    Ok(path)
}

impl Language for Java {
    fn extension(&self) -> &'static str {
        "java"
    }

    fn requirement(&self) -> &'static str {
        "javac, which comes with a Java Development Kit"
    }

    fn is_installed(&self) -> bool {
        HOME.is_some()
    }

    fn has_main(&self, code: &str) -> bool {
        !Outline::of(code).mains.is_empty()
    }

    fn arrange(&self, mut sources: Vec<Source>, teachers: &[Source]) -> Vec<Source> {
        for own in teachers {
            project::add(own, &mut sources);
        }
        sources
    }

    /// Each class with a `main` is a program. So is a student's code that no program uses, since it
    /// may have lost its `main` to a typing mistake.
    fn programs(&self, sources: &[Source], of_teacher: bool) -> Vec<Program> {
        let files = Files::new(sources);
        let is_tried =
            |it: &&JavaFile| it.source.is_teachers == of_teacher && !it.outline.is_unit_test;
        let tried = || files.by_path.values().filter(is_tried);
        let mains = tried().flat_map(|file| file.outline.mains.iter().map(move |it| (file, it)));
        let found = mains.flat_map(|(file, class)| programs_in(&files, file, Some(class)));
        let mut programs = Vec::from_iter(found.take(PROGRAMS + 1));
        for file in tried().filter(|file| !of_teacher && file.outline.has_method()) {
            let parts = programs.iter().flat_map(|it| &it.parts);
            let used = BTreeSet::from_iter(parts.map(|it| &it.source.code));
            if !used.contains(&file.source.code) && programs.len() < PROGRAMS {
                programs.extend(programs_in(&files, file, None).next());
            }
        }
        programs
    }

    fn compile(&self, program: &Program, build: &Path) -> io::Result<Option<(Process, String)>> {
        let numbered = program.parts.iter().zip(1..);
        let paths = numbered.map(|(part, number)| write_for_compiler(part, number, build));
        let paths = paths.collect::<io::Result<Vec<_>>>()?;
        fs::write(build.join("Launcher.java"), include_str!("Launcher.java"))?;
        fs::create_dir(build.join("classes"))?;
        let mut javac = tool("javac", build)?;
        javac
            .current_dir(build)
            .args(JVM_OPTIONS.map(|it| format!("-J{it}")));
        javac
            .args(COMPILER_OPTIONS)
            .args(["-cp", "classes", "-d", "classes"]);
        javac.args(&paths).arg("Launcher.java");
        let mut compiler = process::run(javac, None, COMPILER)?;
        for (path, part) in paths.iter().zip(&program.parts) {
            compiler.output = compiler.output.replace(path, &part.source.path);
        }
        let errors = errors::compile_errors(&compiler.output);
        Ok((compiler.end != Ok(0)).then_some((compiler, errors)))
    }

    fn command(&self, program: &Program, build: &Path, home: &Path) -> io::Result<Command> {
        let mut java = tool("java", home)?;
        java.args(JVM_OPTIONS).arg(format!("-Xmx{HEAP_BYTES}"));
        java.args(["user.home", "java.io.tmpdir"].map(|it| format!("-D{it}={}", home.display())));
        java.arg("-enableassertions")
            .arg("-cp")
            .arg(build.join("classes"));
        java.arg("marking.Launcher").args(&program.arguments);
        Ok(java)
    }

    fn crash(&self, program: &Program, output: &str) -> Option<Crash> {
        errors::crash(program, output)
    }
}
