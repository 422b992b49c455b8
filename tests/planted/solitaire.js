/**
 * The assignment as a beginner writes it, with a bug to choose. It shares no code with the checker,
 * and some of its bugs are ones that the checker does not know.
 */

function takeCards(piles, bug) {
  const first = bug === "loop starts at 1" ? 1 : 0;
  const stride = bug === "loop steps by 2" ? 2 : 1;
  const short = bug === "loop ends one short" ? 1 : 0;
  let taken = 0;
  for (let i = first; i < piles.length - short; i += stride) {
    if (bug === "counts empty piles" && piles[i] === 0) {
      taken++;
      continue;
    }
    if (bug === "spares piles of 1" && piles[i] === 1) continue;
    if (bug === "always lowers pile 0") piles[0]--;
    else if (bug === "takes two") piles[i] = Math.max(0, piles[i] - 2);
    else if (bug === "adds a card") piles[i]++;
    else if (bug !== "lowers a copy") piles[i]--;
    taken++;
    if (bug === "removes while taking" && piles[i] === 0) piles.splice(i, 1);
  }
  return taken;
}

function removeEmptyPiles(piles, bug) {
  if (bug === "never removes" || bug === "counts empty piles") return;
  if (bug === "removes one zero") {
    if (piles.includes(0)) piles.splice(piles.indexOf(0), 1);
  } else if (bug === "removes index 0") {
    if (piles.includes(0)) piles.splice(0, 1);
  } else if (bug === "removes the last pile") {
    if (piles.includes(0)) piles.pop();
  } else if (bug === "removes looping forwards") {
    for (let i = 0; i < piles.length; i++) if (piles[i] === 0) piles.splice(i, 1);
  } else {
    const lowest = bug === "removal stops above index 0" ? 1 : 0;
    for (let i = piles.length - 1; i >= lowest; i--) {
      if (piles[i] === 0 || (bug === "removes piles of 1" && piles[i] === 1)) piles.splice(i, 1);
    }
  }
}

function playRound(game, bug) {
  const piles = bug === "plays on a copy" ? [...game.piles] : game.piles;
  if (bug === "adds the new pile first") piles.push(piles.length);
  let size = takeCards(piles, bug);
  removeEmptyPiles(piles, bug);
  game.collected += size;
  game.firstSize ??= size;
  if (bug === "counts after removing") size = piles.length;
  if (bug === "counter starts at 1") size++;
  if (bug === "counter is not reset") size = game.collected;
  if (bug === "keeps the first count") size = game.firstSize;
  if (bug === "sets the counter to 1") size = 1;
  if (bug === "overwrites the last pile") piles[Math.max(0, piles.length - 1)] = size;
  else if (bug !== "forgets the new pile" && bug !== "adds the new pile first") piles.push(size);
}

function isOver({ piles, rounds, last }, bug) {
  const sorted = piles.toSorted((a, b) => a - b).join();
  const largest = Math.max(...piles);
  const tests = {
    "nine piles": piles.length === 9,
    "nine piles, largest 9": piles.length === 9 && largest === 9,
    "all different": new Set(piles).size === piles.length,
    "none above 9": largest <= 9,
    "has a 1 and a 9": piles.includes(1) && piles.includes(9),
    "stops after 20 rounds": rounds === 20,
    "test is inverted": sorted !== "1,2,3,4,5,6,7,8,9",
    "wants ascending": piles.join() === "1,2,3,4,5,6,7,8,9",
    "wants descending": piles.join() === "9,8,7,6,5,4,3,2,1",
    "compares by identity": false,
    "waits for a repeat": sorted === last,
  };
  return tests[bug] ?? sorted === "1,2,3,4,5,6,7,8,9";
}

/** What the program prints, up to where a student would stop it. */
export function run(deal, bug, isLabelled) {
  const game = { piles: [...deal], rounds: 0, collected: 0 };
  const lines = [isLabelled ? `Start: [${deal.join(", ")}]` : deal.join(" ")];
  const print = () =>
    lines.push(isLabelled ? `${game.rounds}: [${game.piles.join(", ")}]` : game.piles.join(" "));
  while (!isOver(game, bug)) {
    if (game.rounds === 120) return `${lines.join("\n")}\n^C\n`;
    game.last = game.piles.toSorted((a, b) => a - b).join();
    game.rounds++;
    if (bug === "prints before playing") print();
    playRound(game, bug);
    if (bug !== "prints before playing") print();
  }
  const error = { "count starts at 1": 1, "count misses the last round": -1 }[bug] ?? 0;
  return `${lines.join("\n")}\nRounds: ${game.rounds + error}\n`;
}
