/** The recipe in `docs/checking.md`, on the kinds of submission that a class hands in. */
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { folderWith, recipe } from "./notes.js";

const game = (newPile = "count") => `import java.util.*;
public class Solitaire {
  List<Integer> piles = new ArrayList<>();
  Solitaire(Random random) {
    for (int left = 45; left > 0; left -= piles.get(piles.size() - 1))
      piles.add(1 + random.nextInt(Math.min(left, 30)));
  }
  void round() {
    int count = piles.size();
    piles.replaceAll(pile -> pile - 1);
    piles.removeIf(pile -> pile == 0);
    piles.add(${newPile});
  }
  boolean over() { return piles.containsAll(List.of(1, 2, 3, 4, 5, 6, 7, 8, 9)); }
}`;

const tester = ({ seed = "", pause = "" } = {}) => `import java.util.*;
public class SolitaireTester {
  public static void main(String[] args) {
    Scanner keys = new Scanner(System.in);
    Solitaire game = new Solitaire(new Random(${seed}));
    System.out.println("Start: " + game.piles);
    int rounds = 0;
    while (!game.over()) {
      ${pause}
      game.round();
      System.out.println(++rounds + ": " + game.piles);
    }
    System.out.print("Rounds: " + rounds);
  }
}`;

const PYTHON = `import random
piles = []
while sum(piles) < 45:
    piles.append(random.randint(1, min(30, 45 - sum(piles))))
print("Start:", piles)
while sorted(piles) != list(range(1, 10)):
    input("Press Enter for the next round")
    piles = [pile - 1 for pile in piles if pile > 1] + [len(piles)]
    print(piles)
`;

const SCRIPT = recipe("Marking a class", 0, "checking.md");
const APPLE_DOUBLE = "\0\x05\x16\x07Mac OS X";
const WITH_COMMAND = `${process.env.HOST_COMMAND}/bin:${process.env.PATH}`;

/** Runs `mark.sh` in a folder, in a locale that is not UTF-8. */
function mark(cwd, PATH) {
  const env = { ...process.env, PATH, LC_ALL: "C", PYTHONUTF8: "0", PYTHONCOERCECLOCALE: "0" };
  const words = ["run", "-p", process.env.HOST_TOOLS, "sh", "mark.sh"];
  return spawnSync("micromamba", words, { cwd, env, encoding: "utf8" });
}

const java = (folder, source, main, head = "") => ({
  [`submissions/${folder}/Solitaire.java`]: head + source,
  [`submissions/${folder}/SolitaireTester.java`]: head + main,
});

test("the marking recipe gives each kind of submission its verdict", () => {
  const pause = 'System.out.print("<Type return to continue>"); keys.nextLine();';
  const cwd = folderWith("marking", {
    ...java("a tester", game(), tester()),
    ...java("b package/src/lab", game(), tester(), "package lab;\n"),
    ...java("c waits", game(), tester({ pause })),
    ...java("d fixed deal", game(), tester({ seed: 1 })),
    ...java("e wrong", game("count - 1"), tester()),
    ...java("f broken", game("count count"), tester()),
    "submissions/g python/solitaire.py": PYTHON,
    "submissions/h no program/notes.txt": "Sorry.",
    "submissions/i mac/game.py": PYTHON,
    "submissions/i mac/__MACOSX/._game.py": APPLE_DOUBLE,
    "submissions/i mac/venv/lib/tool.py": "if __name__ == '__main__': pass",
    ...java("j mac java", game(), tester()),
    "submissions/j mac java/._Solitaire.java": APPLE_DOUBLE,
    "submissions/k arrow/game.py": PYTHON.replace("print(piles)", 'print("→", piles)'),
    "submissions/__MACOSX/._i mac": APPLE_DOUBLE,
    "submissions/late.zip": "PK",
    "mark.sh": SCRIPT,
  });
  expect(mark(cwd, WITH_COMMAND).stdout).toContain("Skipped submissions/late.zip");
  expect(readFileSync(`${cwd}/marks.csv`, "utf8").trim().split("\n").slice(1)).toEqual(
    [
      /a tester.txt",correct,.*right in all 10 runs/,
      /b package.txt",correct,/,
      /c waits.txt",correct,/,
      /d fixed deal.txt",correct,,,\d+,1,.*the same deal/,
      /e wrong.txt",wrong,round,/,
      /f broken.txt",unreadable,.*did not compile/,
      /g python.txt",correct,/,
      /h no program.txt",unreadable,.*did not start/,
      /i mac.txt",correct,/,
      /j mac java.txt",correct,/,
      /k arrow.txt",correct,/,
    ].map(expect.stringMatching),
  );
});

test("it types the answers, and without the command says where to take the outputs", () => {
  const asks =
    'cards = int(input("Cards? "))\npiles = [int(it) for it in input("Piles? ").split()]';
  const cwd = folderWith("marking-input", {
    "submissions/asks/game.py": PYTHON.replace("piles = []", asks),
    "mark.sh": SCRIPT.replace("answers=''", String.raw`answers='45\n20 5 1 9 10'`),
  });
  const { status, stdout } = mark(cwd, process.env.PATH);
  expect([status, stdout]).toEqual([0, expect.stringContaining("Check my program")]);
  expect(readFileSync(`${cwd}/outputs/asks.txt`, "utf8")).toContain("Start: [20, 5, 1, 9, 10]");
  mark(cwd, WITH_COMMAND);
  expect(readFileSync(`${cwd}/marks.csv`, "utf8")).toMatch(/asks.txt",correct,/);
});

test("the autograder's recipe gives full marks to a right program", () => {
  const functions = SCRIPT.slice(0, SCRIPT.indexOf("[ -d submissions ]"));
  const cwd = folderWith("autograder", {
    "game.py": PYTHON,
    "bulgarian-solitaire-linux-x86_64": readFileSync(
      `${process.env.HOST_COMMAND}/bin/bulgarian-solitaire`,
    ),
    "mark.sh": functions + recipe("An autograder", 0, "checking.md"),
  });
  expect(mark(cwd, process.env.PATH).stdout).toContain("Full marks");
});
