//! One run of a program, in a fresh copy of the student's folder.

use super::language::{Crash, Program, TOP_FOLDER};
use super::limits::RUN;
use super::process::{self, Process};
use super::programs::TeachersFile;
use super::unpack::{Submission, temporary_folder};
use super::watch::Stopped;
use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{Requirements, RunOutput, Stop, whole_lists};
use std::fs::{self, File};
use std::io;
use std::path::Path;

/// What the teacher asks of every program.
pub struct Assignment<'a> {
    pub teachers: &'a [TeachersFile],
    /// The file that a program reads as its standard input.
    pub input: &'a Path,
    /// The starts to give it, one in each run. With none, it deals by itself.
    pub starts: &'a [Solitaire],
    /// What the checker asks of the run with each start, or else of every run.
    pub requirements: Vec<Requirements<'a>>,
}

/// A program that is ready to run.
pub struct Ready<'a> {
    pub program: &'a Program,
    pub submission: &'a Submission,
    /// The folder that it was compiled into.
    pub build: &'a Path,
    pub assignment: &'a Assignment<'a>,
}

/// What a program did in one run.
pub struct Run<'a> {
    pub process: Process,
    pub crash: Option<Crash>,
    pub has_arguments: bool,
    requirements: Requirements<'a>,
    /// Whether the teacher gave more starts, after this one.
    has_starts_left: bool,
}

impl<'a> Ready<'a> {
    /// Makes the run with some index, counted from 0.
    pub fn run(&self, index: usize) -> io::Result<Run<'a>> {
        let Self {
            program,
            assignment,
            ..
        } = self;
        let home = temporary_folder()?;
        let copy = home.path().join(TOP_FOLDER);
        let folder = copy.join(&program.folder);
        self.submission.copy_to(&copy)?;
        for part in program
            .parts
            .iter()
            .filter(|it| it.wanted_at != it.source.path)
        {
            fs::write(copy.join(&part.wanted_at), &*part.source.code)?;
        }
        for data in assignment.teachers.iter().filter(|it| it.is_data()) {
            fs::write(folder.join(&data.name), &data.content)?;
        }
        let piles = assignment
            .starts
            .get(index)
            .map_or(&[][..], Solitaire::piles);
        let mut command = program.language.command(program, self.build, home.path())?;
        command
            .args(piles.iter().map(u32::to_string))
            .current_dir(folder);
        let process = process::run(command, Some(&File::open(assignment.input)?), RUN)?;
        Ok(Run {
            crash: program.language.crash(program, &process.output),
            process,
            has_arguments: !piles.is_empty(),
            requirements: *assignment
                .requirements
                .get(index)
                .unwrap_or(&assignment.requirements[0]),
            has_starts_left: index + 1 < assignment.starts.len(),
        })
    }
}

impl Run<'_> {
    /// Whether it ended by itself, with no error.
    pub fn is_clean(&self) -> bool {
        self.process.end == Ok(0) && self.crash.is_none()
    }

    /// Whether it ended in an error that is the game's own.
    pub fn has_own_crash(&self) -> bool {
        self.process.end.is_ok() && self.crash.as_ref().is_some_and(|it| it.is_games_own)
    }

    /// What the checker is given. A program is not blamed for where a limit or this computer ends it.
    pub fn for_checker(&self) -> RunOutput<'_> {
        let stop = match self.process.end {
            Err(Stopped::TooMuchOutput | Stopped::TooSlow | Stopped::KeepsAsking)
                if !self.has_starts_left =>
            {
                Some(Stop::WhilePrinting)
            }
            Ok(_) if self.crash.is_none() || self.has_own_crash() => None,
            _ => Some(Stop::Unfinished),
        };
        RunOutput {
            // A run that was stopped may end in the middle of a list.
            output: match self.process.end {
                Ok(_) => &self.process.output,
                Err(_) => whole_lists(&self.process.output),
            },
            requirements: self.requirements,
            stop,
        }
    }
}
