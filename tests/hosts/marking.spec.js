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
    "mark.sh": recipe("Marking a class", 0, "checking.md"),
  });
  const env = { ...process.env, PATH: `${process.env.HOST_COMMAND}/bin:${process.env.PATH}` };
  spawnSync("micromamba", ["run", "-p", process.env.HOST_TOOLS, "sh", "mark.sh"], { cwd, env });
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
    ].map(expect.stringMatching),
  );
});
