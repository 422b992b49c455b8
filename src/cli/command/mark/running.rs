//! Running one program as often as the teacher asks, and judging what it prints.

use super::limits::RUN;
use super::process::{self, Run, Stopped};
use super::programs::{Language, Program};
use super::python;
use super::tools::Tools;
use bulgarian_solitaire::internal::{
    Message, RUN_SEPARATOR, Report, Requirements, Stop, check_runs, whole_lists,
};
use std::fs::File;
use std::io;
use std::path::Path;
use std::thread;

/// How to run every program.
pub struct Runner<'a> {
    pub tools: Tools,
    /// The file that a program reads as its standard input.
    pub input: &'a Path,
    /// For each run, the program's arguments.
    pub arguments: Vec<Vec<String>>,
    /// For each run, what the checker asks of it.
    pub requirements: Vec<Requirements<'a>>,
}

/// What a program printed, and the verdict on that.
pub struct Judged {
    pub output: String,
    pub report: Report,
    pub has_compiled: bool,
}

impl Runner<'_> {
    /// Compiles, runs and judges a program. It may write to the folder `scratch`.
    pub fn judge(&self, program: &Program, scratch: &Path) -> io::Result<Judged> {
        if let Language::Java(class) = &program.language {
            let compiled = class.compile(&self.tools, scratch, &program.file)?;
            if !compiled.has_succeeded {
                return Ok(not_compiled(compiled));
            }
        }
        let run = |arguments: &Vec<String>| {
            let mut command = match &program.language {
                Language::Java(class) => class.command(&self.tools, scratch),
                Language::Python => python::command(&self.tools, scratch, &program.file),
            };
            command
                .args(arguments)
                .current_dir(&program.folder)
                .stdin(File::open(self.input)?);
            process::run(command, RUN)
        };

        let mut runs = vec![run(&self.arguments[0])?];
        let first = self.judged(&runs);
        let shows_game =
            !(first.report.position_lines.is_empty() && first.report.total_lines.is_empty());
        if self.arguments.len() == 1 || runs[0].stopped.is_some() || !shows_game {
            return Ok(first);
        }
        // A program that pauses needs no core while it waits, so its other runs go side by side.
        let at_once = if runs[0].is_paced {
            self.arguments.len()
        } else {
            1
        };
        for batch in self.arguments[1..].chunks(at_once) {
            let results = thread::scope(|scope| {
                let threads = Vec::from_iter(batch.iter().map(|it| scope.spawn(|| run(it))));
                Vec::from_iter(
                    threads
                        .into_iter()
                        .map(|it| it.join().expect("a run does not panic")),
                )
            });
            for result in results {
                runs.push(result?);
                if runs.last().is_some_and(|it| it.stopped.is_some()) {
                    return Ok(self.judged(&runs));
                }
            }
        }
        Ok(self.judged(&runs))
    }

    /// Judges some runs, of which only the last may have been stopped.
    fn judged(&self, runs: &[Run]) -> Judged {
        let mut output = String::new();
        for run in runs {
            // A run that was stopped may end in the middle of a list.
            let own = if run.stopped.is_some() {
                whole_lists(&run.output)
            } else {
                &run.output
            };
            output += &format!(
                "{RUN_SEPARATOR}\n{}\n",
                own.replace(RUN_SEPARATOR, "== run ==").trim_end()
            );
        }
        let stopped = runs.last().and_then(|run| run.stopped);
        let has_starts_left = self.arguments[runs.len()..].iter().any(|it| !it.is_empty());
        let stop = stopped.map(|stopped| match stopped {
            Stopped::TooMuchOutput | Stopped::TooSlow if !has_starts_left => Stop::WhilePrinting,
            _ => Stop::Unfinished,
        });
        let mut report = check_runs(&output, &self.requirements, stop);
        report.message.remarks.extend(stopped.map(reason));
        Judged {
            output,
            report,
            has_compiled: true,
        }
    }
}

/// Says which limit stopped a run.
fn reason(stopped: Stopped) -> String {
    match stopped {
        Stopped::Silent => format!(
            "It was stopped at the limit of {} seconds with no output.",
            RUN.silence.as_secs()
        ),
        Stopped::TooSlow => format!(
            "It was stopped at the limit of {} seconds.",
            RUN.time.as_secs()
        ),
        Stopped::TooMuchOutput => format!(
            "It was stopped at the limit of {} MB of output.",
            RUN.output_bytes / 1_000_000
        ),
        Stopped::BySystem => "The system ended it, as it does when memory runs out.".into(),
    }
}

/// The verdict on a program that the compiler did not accept.
fn not_compiled(compiler: Run) -> Judged {
    let first_error = compiler.output.lines().find(|it| it.contains("error:"));
    let first_error = first_error
        .unwrap_or("")
        .trim_start_matches(['.', '/', '\\']);
    let summary = match compiler.stopped {
        Some(stopped) => format!("The compiler did not finish. {}", reason(stopped)),
        None => format!("The program did not compile: {first_error}"),
    };
    Judged {
        report: Message::new(summary).into(),
        output: compiler.output,
        has_compiled: false,
    }
}
