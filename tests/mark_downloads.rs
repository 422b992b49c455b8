//! `mark`: what it writes, and what it may and may not do to the teacher's computer.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::class::*;
use std::fs;

#[test]
fn it_prints_the_rows_and_a_tally_and_saves_each_output() {
    let folder = folder_with(&[
        ("class/ann/a.py", python("play()")),
        ("class/bob/b.py", python("play(new=1)")),
    ]);
    let result = mark(&folder, "class --yes");
    let lines = Vec::from_iter(result.stdout.lines());
    assert!(lines[0].starts_with("ann  correct     a.py: It is right in all 10 games."));
    assert!(lines[1].starts_with("bob  wrong       b.py: Line 3: round 1"));
    assert_eq!(
        (lines[3], result.status),
        ("2 students: 1 correct, 1 wrong, 0 unreadable.", 1)
    );
    let read = |file: &str| fs::read_to_string(folder.path().join("marks").join(file)).unwrap();
    assert!(
        read("marks.csv").starts_with(
            "\u{feff}student,verdict,fault,line,rounds_checked,deals,program,message\n"
        )
    );
    assert_eq!(
        read("outputs/002-bob.txt").lines().nth(2),
        Some("1: [19, 4, 8, 9, 6]")
    );

    let earlier = read("marks.csv");
    let again = mark(&folder, "class --yes --cards 10");
    assert!(again.status == 2 && again.stderr.contains("--out"));
    assert_eq!(read("marks.csv"), earlier);
}

#[test]
fn nothing_runs_without_a_yes_or_without_its_language() {
    let folder = folder_with(&[
        ("class/ann/a.py", python("play()")),
        ("class/bob/b.py", python("play()")),
        ("no", "no".into()),
        ("yes", "yes\n".into()),
    ]);
    let answered = |answer: &str| {
        let mut command = mark_command(&folder, &format!("class {ONCE}"));
        command
            .stdin(fs::File::open(folder.path().join(answer)).unwrap())
            .output()
            .unwrap()
    };
    let unasked = mark(&folder, "class");
    assert!(unasked.status == 2 && unasked.stderr.contains("programs of 2 students"));
    assert_eq!(answered("no").status.code(), Some(2));

    let java = folder_with(&[
        ("class/ann/Tester.java", TESTER),
        ("class/bob/Tester.java", TESTER),
    ]);
    let missing = mark_command(&java, "class --yes")
        .env("PATH", "")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&missing.stderr).contains("need javac"));
    assert!(!folder.path().join("marks").exists() && !java.path().join("marks").exists());
    assert_eq!(answered("yes").status.code(), Some(0));
}

#[test]
fn a_program_gets_a_copy_and_none_of_the_teachers_variables() {
    let code = python(
        "open('made.txt', 'w')\nos.remove('data.txt')\nplay(new=len(os.getenv('TOKEN', '')))",
    );
    let folder = folder_with(&[("ann/a.py", code), ("ann/data.txt", Vec::new())]);
    let mut command = mark_command(&folder, &format!("ann --single --yes {ONCE}"));
    assert_eq!(
        command
            .env("TOKEN", "secret")
            .output()
            .unwrap()
            .status
            .code(),
        Some(0)
    );
    assert!(
        folder.path().join("ann/data.txt").exists() && !folder.path().join("ann/made.txt").exists()
    );
}

#[test]
fn no_name_in_a_zip_writes_outside_its_folder() {
    let temporary = folder_with(&[("kept", "")]);
    let absolute = temporary
        .path()
        .join("out.txt")
        .to_string_lossy()
        .into_owned();
    let names = [
        "../../../out.txt",
        "..\\..\\..\\out.txt",
        &absolute,
        "game.py",
    ];
    let own = zipped(&names.map(|it| (it, python("play()"))));
    let class = [
        ("ann_1_2_lab.zip", own),
        ("ann_1_3_a/../../../out.txt", Vec::new()),
        ("bob_4_5_game.py", python("play()")),
    ];
    let folder = folder_with(&[("class.zip", zipped(&class))]);
    let mut command = mark_command(&folder, &format!("class.zip --yes {ONCE}"));
    command.envs(["TMPDIR", "TMP"].map(|name| (name, temporary.path())));
    assert_eq!(command.output().unwrap().status.code(), Some(0));
    assert_eq!(fs::read_dir(&temporary).unwrap().count(), 1);
}

#[test]
fn a_submission_past_a_limit_costs_only_its_own_row() {
    let game = zipped(&[("game.py", python("play()"))]);
    let nested = |zips| (1..zips).fold(game.clone(), |inner, _| zipped(&[("lab.zip", inner)]));
    let many = |count, extension| {
        zipped(&Vec::from_iter(
            (0..count).map(|it| (format!("{it}.{extension}"), "")),
        ))
    };
    let folder = folder_with(&[
        ("class/deep.zip", nested(3)),
        ("class/deeper.zip", nested(4)),
        (
            "class/large.zip",
            zipped(&[("video", vec![0; 250_000_001])]),
        ),
        ("class/files.zip", many(20_001, "txt")),
        ("class/programs.zip", many(21, "py")),
        ("class/damaged.zip", "PK".into()),
        (
            "class/source.zip",
            zipped(&[("a.py", vec![b' '; 2_000_001])]),
        ),
    ]);
    assert_rows(
        &rows(&folder, &format!("class {ONCE}")),
        &[
            ("deep", "correct,", ""),
            ("deeper", "unreadable,", "nested past the limit of 3"),
            ("large", "unreadable,", "250 MB"),
            ("files", "unreadable,", "20000 files"),
            ("programs", "unreadable,", "limit of 20 programs"),
            (
                "damaged",
                "unreadable,",
                "it is damaged, or is not really a zip",
            ),
            ("source", "unreadable,", "limit of 2 MB for source code"),
        ],
    );
}

/// A program whose child connects to a listener, and keeps that connection for as long as it lives.
fn with_a_child(then: &str) -> (tempfile::TempDir, std::net::TcpListener) {
    let listener = std::net::TcpListener::bind("127.0.0.1:0").unwrap();
    let port = listener.local_addr().unwrap().port();
    let child = format!(
        "import socket, time; s = socket.create_connection(('127.0.0.1', {port})); print(flush=True); s.recv(1)"
    );
    let code = format!(
        "subprocess.Popen([sys.executable, '-c', {child:?}], stdout=subprocess.PIPE).stdout.readline()\n{then}"
    );
    (folder_with(&[("ann.py", python(&code))]), listener)
}

/// Asserts that the other end of a connection closes.
fn assert_closes(mut connection: std::net::TcpStream) {
    connection
        .set_read_timeout(Some(std::time::Duration::from_secs(60)))
        .unwrap();
    let result = std::io::Read::read(&mut connection, &mut [0]).map_err(|error| error.kind());
    assert!(
        matches!(result, Ok(0) | Err(std::io::ErrorKind::ConnectionReset)),
        "{result:?}"
    );
}

#[test]
fn a_runs_child_processes_end_with_it() {
    let (folder, listener) = with_a_child("play()");
    assert_eq!(
        mark(&folder, &format!("ann.py --single --yes {ONCE}")).status,
        0
    );
    assert_closes(listener.accept().unwrap().0);
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_everything_and_leaves_no_marks() {
    let (folder, listener) = with_a_child("time.sleep(600)");
    let running = mark_command(&folder, "ann.py --single --yes")
        .spawn()
        .unwrap();
    let (connection, _) = listener.accept().unwrap();
    send("INT", &running);
    let result = common::command::finish(running);
    assert!(result.status == 2 && result.stderr.contains("No marks were written"));
    assert_closes(connection);
    assert_eq!(
        fs::read_dir(folder.path().join("marks")).unwrap().count(),
        0
    );
}

/// Sends a signal to a process.
#[cfg(unix)]
fn send(signal: &str, process: &std::process::Child) {
    let kill = format!("kill -{signal} {}", process.id());
    assert!(
        std::process::Command::new("sh")
            .args(["-c", &kill])
            .status()
            .unwrap()
            .success()
    );
}

#[test]
fn it_works_again_after_it_was_killed() {
    let (folder, listener) = with_a_child("time.sleep(2)");
    let mut running = mark_command(&folder, "ann.py --single --yes")
        .spawn()
        .unwrap();
    listener.accept().unwrap();
    running.kill().unwrap();
    running.wait().unwrap();
    fs::write(folder.path().join("ann.py"), python("play()")).unwrap();
    assert_rows(
        &rows(&folder, &format!("ann.py --single {ONCE}")),
        &[("ann", "correct,", "")],
    );
    assert!(folder.path().join("marks/outputs/001-ann.txt").exists());
}

#[test]
#[cfg(unix)]
fn closing_the_terminal_stops_the_marking_unless_it_runs_under_nohup() {
    for (launcher, status) in [("env", 2), ("nohup", 0)] {
        let (folder, listener) = with_a_child("time.sleep(1)\nplay()");
        let running = std::process::Command::new(launcher)
            .arg(env!("CARGO_BIN_EXE_bulgarian-solitaire"))
            .args(format!("mark ann.py --single --yes {ONCE}").split(' '))
            .current_dir(&folder)
            .stdout(std::process::Stdio::piped())
            .stderr(std::process::Stdio::piped())
            .spawn()
            .unwrap();
        let _connection = listener.accept().unwrap();
        send("HUP", &running);
        assert_eq!(
            common::command::finish(running).status,
            status,
            "{launcher}"
        );
    }
}

#[test]
#[cfg(unix)]
fn a_detached_child_that_keeps_printing_holds_nothing_up() {
    let child = "import time\\nwhile True: print(flush=True); time.sleep(0.05)";
    let code = format!(
        "subprocess.Popen([sys.executable, '-c', '{child}'], start_new_session=True)\nplay()"
    );
    let folder = folder_with(&[("ann.py", python(&code))]);
    assert_rows(
        &rows(&folder, &format!("ann.py --single {ONCE}")),
        &[("ann", "correct,", "")],
    );
}

#[test]
fn a_folder_of_outputs_that_has_files_is_refused_and_kept() {
    let notes = "marks/outputs/2026-notes.txt";
    let folder = folder_with(&[("ann.py", python("play()")), (notes, "mine".into())]);
    let result = mark(&folder, "ann.py --single --yes");
    assert!(result.status == 2 && result.stderr.contains("is not an empty folder"));
    assert_eq!(
        fs::read_to_string(folder.path().join(notes)).unwrap(),
        "mine"
    );
    fs::remove_file(folder.path().join(notes)).unwrap();
    assert_eq!(
        mark(&folder, &format!("ann.py --single --yes {ONCE}")).status,
        0
    );
}

#[test]
fn a_student_may_be_called_bin_and_a_project_is_refused_by_name() {
    let files = |names: [&str; 3]| {
        folder_with(&names.map(|name| (format!("class/{name}/a.py"), python("play()"))))
    };
    let right = ["ann", "bin", "cyd"].map(|name| (name, "correct,", ""));
    assert_rows(
        &rows(&files(["ann", "bin", "cyd"]), &format!("class {ONCE}")),
        &right,
    );
    let refusal = mark(&files(["bin", "game", "lib"]), "class --yes").stderr;
    assert!(
        refusal.contains("folders of one project: bin, lib."),
        "{refusal}"
    );
}

#[test]
fn a_missing_language_costs_only_the_rows_that_need_it() {
    let folder = folder_with(&[
        ("class/ann/a.py", python("play()")),
        ("class/ann/Tester.java", TESTER.into()),
        ("class/bob/a.py", python("play()")),
    ]);
    let mut command = mark_command(&folder, &format!("class --yes {ONCE}"));
    // An option that Java does not know makes javac fail, as if it were not there.
    let result = command
        .env("JAVA_TOOL_OPTIONS", "-XX:NoSuchOption")
        .output()
        .unwrap();
    assert!(String::from_utf8_lossy(&result.stderr).contains("Programs of ann need javac"));
    assert_rows(
        &written_rows(&folder),
        &[
            ("ann", "unreadable,", "needs javac"),
            ("bob", "correct,", ""),
        ],
    );
}

#[test]
fn the_teachers_locale_need_not_be_utf_8() {
    let tester = TESTER.replace("Start: ", "Начало → ");
    let folder = folder_with(&[
        ("class/ann/a.py", python("print('Начало →')\nplay()")),
        ("class/bob/Solitaire.java", GAME.into()),
        ("class/bob/Tester.java", tester.into()),
    ]);
    let locale = [
        ("LC_ALL", "C"),
        ("PYTHONUTF8", "0"),
        ("PYTHONCOERCECLOCALE", "0"),
    ];
    let result = mark_command(&folder, &format!("class --yes {ONCE}"))
        .envs(locale)
        .output();
    assert_eq!(result.unwrap().status.code(), Some(0));
    for name in ["001-ann.txt", "002-bob.txt"] {
        let output = fs::read_to_string(folder.path().join("marks/outputs").join(name));
        assert!(output.unwrap().contains("Начало →"), "{name}");
    }
}

#[test]
fn names_that_windows_forbids_do_not_stop_a_submission() {
    let own = |path: &str| zipped(&[(path, python("play()"))]);
    let class = [
        ("ann.zip", own("aux.py")),
        ("bob.zip", own("lab /nul/what?.py")),
        ("cy.zip", own("lab./con.zip.py")),
    ];
    assert_rows(
        &rows(
            &folder_with(&[("class.zip", zipped(&class))]),
            &format!("class.zip {ONCE}"),
        ),
        &["ann", "bob", "cy"].map(|name| (name, "correct,", "")),
    );
}
