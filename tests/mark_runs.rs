//! `mark`: how a program is run, and what is said of one that fails or has to be stopped.
#![cfg(not(target_arch = "wasm32"))]

mod common;

use common::class::*;

#[test]
fn each_start_is_passed_as_arguments_and_judged() {
    let plain = "piles, played = [int(it) for it in sys.argv[1:]], 0
while sorted(piles) != list(range(1, len(piles) + 1)):
    piles, played = step(piles), played + 1
    print(*piles)
print(f'Game over after {played} rounds.')";
    let folder = folder_with(&[
        ("class/right/a.py", python(plain)),
        (
            "class/under/a.py",
            python(&plain.replace("{played}", "{max(0, played - 1)}")),
        ),
        ("class/ignores/a.py", python("play()")),
    ]);
    assert_rows(
        &rows(
            &folder,
            "class --start 1,2,3 --start 2,3,4,5,6,7,8,10 --start 45",
        ),
        &[
            ("right", "correct,,,37,3,", ""),
            ("under", "wrong,count,", ""),
            ("ignores", "wrong,deal,", ""),
        ],
    );
}

#[test]
fn the_input_is_typed_and_then_enter_is_pressed() {
    let asks = python("cards = int(input())\nplay([int(input()), cards - 6], input)");
    let folder = folder_with(&[("ann.py", asks)]);
    assert_rows(
        &rows(&folder, r"ann.py --single --input 45\n6"),
        &[("ann", "correct,", "all 10 games")],
    );
}

#[test]
fn a_student_is_never_blamed_for_a_limit() {
    let folder = folder_with(&[
        (
            "class/hangs/a.py",
            python("play(pause=lambda: time.sleep(600))"),
        ),
        (
            "class/pauses/a.py",
            python("play(pause=lambda: time.sleep(0.1))"),
        ),
        (
            "class/draws/a.py",
            python("play(pause=lambda: print('#####\\n' * 100))"),
        ),
        (
            "class/floods/a.py",
            python("play(pause=lambda: print('#' * 1000000))"),
        ),
        (
            "class/again/a.py",
            python("while input('Again? ') != 'n': print('#' * 200000); play()"),
        ),
        (
            "class/endless/a.py",
            python("piles = [44, 1]\nwhile True: print(piles, end=' '); piles = step(piles)"),
        ),
        (
            "class/wrong/a.py",
            python("piles = [44, 1]\nwhile True: print(piles); piles = step(piles, 1)"),
        ),
        (
            "class/quits/a.py",
            python("play(pause=lambda: input('Go on? ') == 'y' or sys.exit('\\nBye'))"),
        ),
        ("class/asks/a.py", python("play([int(input())])")),
    ]);
    assert_rows(
        &rows(&folder, "class"),
        &[
            ("hangs", "unreadable,", "15 seconds with no output"),
            ("pauses", "correct,,,390,", ""),
            ("draws", "correct,", ""),
            ("floods", "unreadable,", "4 MB"),
            ("again", "correct,", "4 MB"),
            ("endless", "wrong,stopped-late,", ""),
            ("wrong", "wrong,round,", ""),
            ("quits", "unreadable,", "\"Go on?\""),
            ("asks", "unreadable,", "--input"),
        ],
    );
}

#[test]
fn each_scanner_gets_the_next_answer() {
    let answer = "new java.util.Scanner(System.in).nextInt()";
    let asks = format!("if (game.piles.get(0) == 20 && {answer} + {answer} != 45) return;");
    assert_class(
        &[("ann", java(&asks), "correct,", "")],
        &[],
        &format!(r"--input 40\n5 {ONCE}"),
    );
}

#[test]
fn a_program_that_keeps_asking_is_stopped_and_quoted() {
    let asks = |then| script(&format!("while input('How many? ') != '45': {then}"));
    let students = [
        (
            "quick",
            asks("print('Try again.' * 50)"),
            "unreadable,",
            "\"\"How many?\"\". If it needs other answers than it got, give them with --input",
        ),
        (
            "slow",
            asks("time.sleep(0.5)"),
            "unreadable,",
            "kept repeating itself. It asks for input: \"\"How many?",
        ),
    ];
    assert_class(&students, &[], "");
}

#[test]
fn a_crash_is_wrong_only_if_the_error_is_the_games_own() {
    let before_round = |code: &str| script(&format!("play(pause=lambda: {code})"));
    let (wrong, unknown) = ("wrong,stopped-early,", "unreadable,");
    let students = [
        (
            "index",
            java("game.piles.get(99);"),
            wrong,
            "IndexOutOfBoundsException",
        ),
        (
            "null",
            java("((String) null).length();"),
            wrong,
            "NullPointerException",
        ),
        (
            "iterator",
            java("game.piles.iterator().remove();"),
            wrong,
            "Tester.java:5",
        ),
        (
            "console",
            java("System.console().readLine();"),
            unknown,
            "NullPointerException",
        ),
        (
            "argument",
            java("System.out.print(arguments[0]);"),
            unknown,
            "ArrayIndexOutOfBounds",
        ),
        (
            "command",
            java("new ProcessBuilder(\"no-such-command\").start();"),
            unknown,
            "no-such-command",
        ),
        (
            "assert",
            java("assert false : \"no\";"),
            unknown,
            "AssertionError: no",
        ),
        ("zero", before_round("1 // 0"), wrong, "ZeroDivisionError"),
        (
            "file",
            before_round("open('no/such/file', 'w')"),
            unknown,
            "FileNotFoundError",
        ),
        (
            "module",
            before_round("__import__('no_such_module')"),
            unknown,
            "no_such_module",
        ),
        ("argv", before_round("sys.argv[1]"), unknown, "IndexError"),
        (
            "answer",
            before_round("input('Go: ')[0]"),
            unknown,
            "--input",
        ),
        (
            "exits",
            before_round("sys.exit('No window')"),
            unknown,
            "exit status 1, after printing \"\"No window",
        ),
        ("syntax", script("play(:)"), unknown, "SyntaxError"),
    ];
    assert_class(&students, &[], "");
}

#[test]
fn a_program_has_a_limit_of_memory() {
    let keeps =
        "var kept = new java.util.ArrayList<long[]>(); while (kept.add(new long[1 << 24]));";
    let students = [
        ("java", java(keeps), "unreadable,", "1 GB of memory"),
        (
            "python",
            script("kept = [b'x' * 10**7 for _ in range(120)]\ntime.sleep(60)"),
            "unreadable,",
            "1 GB of memory",
        ),
    ];
    assert_class(&students, &[], ONCE);
}

#[test]
fn each_run_has_a_fresh_copy_and_is_one_run() {
    let students = [
        (
            "folder",
            script("os.mkdir('results')\nos.mkdir(os.path.expanduser('~/saved'))\nplay()"),
            "correct,",
            "all 10 games",
        ),
        (
            "heading",
            script("print('=== Run ===')\nplay()"),
            "correct,",
            "all 10 games",
        ),
    ];
    assert_class(&students, &[], "");
}

#[test]
fn runs_go_on_until_a_fault_or_a_fixed_deal_is_seen() {
    let counter = tempfile::TempDir::new().unwrap();
    let program = |name, code| counting(&counter, name, code);
    let students = [
        (
            "fixed",
            program("fixed", "play()"),
            "correct,",
            "1 deal was tried",
        ),
        (
            "seventh",
            program("seventh", "play([45 - run, run], new=run == 7)"),
            "wrong,round,",
            "7 different deals were tried",
        ),
        (
            "dealer",
            program("dealer", "play([45 - run, run + 0 // (run - 1)])"),
            "wrong,stopped-early,",
            "before it prints its deal",
        ),
    ];
    assert_class(&students, &[], "");
    let runs = |name| counter.path().join(name).metadata().unwrap().len();
    assert_eq!(["fixed", "seventh", "dealer"].map(runs), [10, 7, 2]);
}

#[test]
fn a_test_of_a_few_rounds_is_no_game_but_a_weak_end_is_wrong() {
    let counter = tempfile::TempDir::new().unwrap();
    let few = "piles = [45 - run, run]\nprint(piles)\nfor _ in range(3): piles = step(piles); print(piles)";
    let weak = "piles = [20, 5, 1, 9, 10]\nprint(piles)\nwhile len(piles) < 9: piles = step(piles); print(piles)";
    let beside = |name, code| {
        [
            counting(&counter, name, few),
            vec![("game.py", python(code))],
        ]
        .concat()
    };
    let students = [
        (
            "right",
            beside("right", "play()"),
            "correct,",
            "No whole game is played by a.py",
        ),
        (
            "wrong",
            beside("wrong", "play(new=1)"),
            "wrong,round,",
            "No whole game is played by a.py",
        ),
        (
            "alone",
            counting(&counter, "alone", few),
            "unreadable,",
            "3 rounds were seen to be right. It plays no whole game",
        ),
        (
            "arguments",
            script("print(len(sys.argv))"),
            "unreadable,",
            "--start",
        ),
        ("weak", script(weak), "wrong,stopped-early,", "too weak"),
    ];
    assert_class(&students, &[], "");
}
