//! One run of a program, in a fresh copy of the student's folder.

use super::language::{Crash, Part, Program, TOP_FOLDER};
use super::limits::RUN;
use super::process::{self, Process};
use super::programs::TeachersFile;
use super::unpack::{Submission, temporary_folder};
use super::watch::Stopped;
use bulgarian_solitaire::Solitaire;
use bulgarian_solitaire::internal::{End, Requirements, RunOutput, whole_lists};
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
        let is_moved = |part: &&Part| part.wanted_at != part.source.path;
        for part in program.parts.iter().filter(is_moved) {
            fs::write(copy.join(&part.wanted_at), &*part.source.code)?;
        }
        for data in assignment.teachers.iter().filter(|file| file.is_data()) {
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
    /// How it ended.
    pub fn end(&self) -> End {
        use Stopped::{KeepsAsking, TooMuchOutput, TooSlow};
        match (self.process.end, &self.crash) {
            (Ok(0), None) => End::Clean,
            (Ok(_), None) => End::ErrorStatus,
            (Ok(_), Some(crash)) if crash.is_games_own => End::OwnCrash,
            (Err(TooMuchOutput | TooSlow | KeepsAsking), _) if !self.has_starts_left => {
                End::StillPrinting
            }
            _ => End::Interrupted,
        }
    }

    /// What the checker is given.
    pub fn for_checker(&self) -> RunOutput<'_> {
        RunOutput {
            // A run that was stopped may end in the middle of a list.
            output: match self.process.end {
                Ok(_) => &self.process.output,
                Err(_) => whole_lists(&self.process.output),
            },
            requirements: self.requirements,
            end: self.end(),
        }
    }
}
