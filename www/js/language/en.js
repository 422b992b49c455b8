/**
 * Every sentence of the element, in English.
 *
 * `{name}` is a fact: a number, a list of piles, or a user's text. `{name|# card|# cards}` chooses
 * a form by that number, or by the length of that list, and writes the fact for `#`. The forms
 * come in the order zero, one, two, few, many, other, of those that the language has; the last
 * serves for any that are left out.
 */
export default {
  name: "Bulgarian solitaire",
  fallback: "Bulgarian solitaire, with {piles|one pile of #|piles of #}.",
  puzzleFallback:
    "Bulgarian solitaire, with piles of 1 to {steps}. Move one card so that the game lasts {goal|# round|# rounds}.",
  morePiles: "{count|# more pile|# more piles}",

  // Controls
  view: "View",
  piles: "Piles",
  diagram: "Diagram",
  map: "Map",
  lengths: "Lengths",
  fullScreen: "Full screen",
  exitFullScreen: "Exit full screen",
  deal: "Deal",
  step: "Step",
  back: "Back",
  play: "Play",
  pause: "Pause",
  slider: "Round",
  cardsField: "Cards",
  pilesField: "Piles",
  set: "Set",
  setUp: "Set up",
  cancel: "Cancel",
  randomDeal: "A random deal",
  speed: "Speed",
  automatic: "Automatic",
  sorted: "Sorted",
  transcript: "Printed lines",
  undo: "Undo",

  // The status
  start: "Start.",
  startDetail: "{cards|# card|# cards} in {count|# pile|# piles}.",
  round: "Round {round}.",
  roundDetail: "{count|The only pile|Each of the # piles} gave one card to the new pile.",
  halfway: "Round {round}, first beat.",
  halfwayDetail: "Every card has moved one place along its level.",
  afterBeats: "Round {round}, second beat.",
  slid: "Cards that stood higher than the new pile have slid down a level.",
  noneSlid: "No card stood higher than the new pile, so none has slid.",
  misplaced:
    "For piles of 1 to {steps}, {count|the highlighted card must fill the gap|the # highlighted cards must fill the gaps}.",
  over: "Game over after {rounds|# round|# rounds}.",
  staircase: "{steps|One pile of 1|Piles of 1 to #}: each round rebuilds the same staircase.",
  staircaseLater: "Round {round} rebuilds the same staircase.",
  cycle:
    "No staircase exists for {cards} cards; {below} and {above} have one. The cycle takes {period} rounds.",
  cycleLater: "Round {round}, in a cycle of {period} rounds.",
  until: "The example ends here.",
  playing: "Playing.",
  now: "Now {piles|one pile of #|piles of #}.",

  // Moving a card by hand
  lifted: "You have lifted a card.",
  liftedDetail: "Choose a pile for it, or a dashed place.",
  handKeys: "Enter chooses a card to move.",
  choosing: "Pile {pile} has {cards|# card|# cards}.",
  choosingDetail: "Left and Right choose a pile. Enter lifts its top card.",
  carrying: "Over pile {pile}, which has {cards|# card|# cards}.",
  carryingToFloor: "Over the floor, for a new pile.",
  carryingDetail: "Left and Right carry the card. Enter drops it.",
  takes: "This start takes {rounds|# round|# rounds}.",
  isLongest: "No game of {cards} cards is longer!",

  // The puzzle
  moveOneCard: "Move one card.",
  longestGoal: "How long can you make the game last?",
  goal: "Can you make the game last exactly {goal|# round|# rounds}?",
  yourMove: "Your move.",
  stillStaircase: "That is still the staircase.",
  howToMove: "Put a top card on another pile, or on the floor.",
  countOfRounds: "{rounds|# round|# rounds}",
  skip: "A tap or a key skips to the end.",
  puzzleInPiles: "The puzzle is in the view “Piles”.",
  best: "Best so far: {best} of {longest}",
  move: "From pile {from} to pile {to}.",
  moveToFloor: "From pile {from} to the floor.",
  countOfCards: "{cards|# card|# cards}",
  solved: "Solved!",
  solvedIn: "{count|Solved at the first try!|Solved in # tries!}",
  whatSquares:
    "Each square is a round. Its new pile has {usual} cards, except in the marked squares.",
  whyShort:
    "Pile {from} lost a card, so it is empty in round {from}. That round's new pile gets only {short|# card|# cards}.",
  whyTall:
    "Pile {to} gained a card, so it lasts into round {round}. That round's new pile gets {tall} cards.",
  whyTallOnFloor:
    "The card on the floor is one more pile in round 1. That round's new pile gets {tall} cards.",
  whyTallAtStart:
    "With your card, pile {to} is itself the first pile of {tall} cards, just before round 1.",
  whyRepeat:
    "A pile of {short|# card|# cards} is empty a round early, and one of {tall} a round late. So each causes another.",
  whyEnd: "It ends when a new pile of {short|# card|# cards} comes straight after one of {tall}.",
  roundAndPiles: "Round {round}: {list}",
  cracked: "You have cracked it!",
  foundProof: "Three goals at the first try: you have found the main idea of the proof.",
  newPileAlt: "The new pile had {cards|# card|# cards} in {rounds|round #|rounds #}.",
  earlierAlt: "Earlier tries ended in {rounds|round #|rounds #}.",
  anotherPuzzle: "Another puzzle",

  // Predict
  question: "Round {round}?",
  questionDetail: "Type the next piles, in any order.",
  nextPosition: "Next position",
  check: "Check",
  showMe: "Show me",
  right: "Right!",
  emptyPile: "An empty pile is no longer a pile, so you can leave out the 0.",
  score: "Right at the first try: {right} of {asked}.",
  nowLabel: "Now",
  yourAnswer: "Your answer",
  besideAlt: "Your answer, {guess}, stands beside {piles|one pile of #|piles of #}.",
  unchanged: "Not quite. Those are the piles as they are now. Take one card from each.",
  noNewPile: "Not quite. The cards that you took make a new pile.",
  newPileTooSmall:
    "Not quite. The new pile is too small. It gets a card from every pile, even a pile of 1.",
  newPileTooLarge:
    "Not quite. The new pile is too large. It gets only one card from each old pile.",
  pileMissed: "Not quite. One pile has kept its card. Every pile gives one.",
  cardsMiscounted: "Not quite. That is {guessed|# card|# cards}, but a round keeps all {cards}.",
  otherMistake: "Not quite. Take one card from every pile, and make one new pile of those cards.",

  // The piles
  pilesAlt: "Columns of cards: {piles|one pile of #|piles of #}.",
  newPile: "new",
  staircaseMark: "{steps|the staircase: one pile of 1|the staircase: every size from 1 to #}",
  cycleMark: "a cycle of {period} rounds",
  longestMark: "★ the longest game: {rounds|# round|# rounds} ★",
  goalMark: "★ exactly {rounds|# round|# rounds} ★",

  // The diagram
  diagramAlt: "Cards resting in a V: {piles|one pile of #|piles of #}.",
  energyAlt: "The energy is {energy}, and its least is {least}.",
  levelAxis: "level",
  sizeAxis: "cards in each pile",
  sizeList: "piles: {list}",
  energy: "Energy {energy}",
  least: "least: {energy}",
  startMark: "Start",
  roundMark: "Round {round}",
  firstBeat: "1. Each card moves along its level",
  secondBeat: "2. Cards slide down a level",
  noSlide: "2. No card can slide down",
  gaps: "Dashed: gaps still to fill",
  noGap: "No gap is left below a card",
  yourCard: "Your card is on level {level}",
  yourCardAlt: "Your card: level {level}, place {place}.",
  follow: "Follow a card",
  letGo: "Let it go",
  beats: "Stop between beats",
  bottomCard: "Here a round takes each pile's bottom card.",

  // The map
  mapAlt: "A map of the {count|# position|# positions} of {cards|# card|# cards}.",
  mapToStaircase: "All lead to the staircase.",
  mapToCycles: "They lead to {count|# cycle|# cycles}.",
  mapHere:
    "The game is at {piles|one pile of #|piles of #}, {rounds|# round|# rounds} from its end.",
  mapTitle: "{count|# position|# positions}",
  mapHint: "Each line is a round. Point at any of the {count} positions.",
  mapHintTouch: "Each line is a round. Tap any of the {count} positions.",
  mapHintKeys: "Each line is a round. On the map, Up and Down go through the {count} positions.",
  mapLegend:
    "{count|# position|# positions}. No round leads to a dashed one. 3² is two piles of 3.",
  pointed:
    "{games|# game passes|# games pass} through {piles}, {rounds|# round|# rounds} from the end.",
  chooseByClick: "Click it to start there.",
  chooseByTap: "Tap it again to start there.",
  chooseByKey: "Press Enter to start there.",
  mapHidden: "With Predict on, the map shows only where you have been.",
  zoomIn: "Zoom in",
  zoomOut: "Zoom out",

  // The lengths
  lengthsAlt: "A histogram of the rounds that games of {cards|# card|# cards} take.",
  positions: "{count|# position|# positions}; {unreachable} can only be a start",
  average: "{average} rounds on average, {longest} at most",
  thisDeal: "This deal: {rounds|# round|# rounds}, one of {games}",
  lengthOption: "{rounds|# round|# rounds} ({games|# position|# positions})",
  axis: "rounds to the end",
  axisNow: "rounds to the end (now {rounds})",
  length: "Length",
  lengthsHint: "Slide to a bar to deal a game of that length.",

  // Counting
  counting: "Counting every game of {cards} cards.",
  stopped: "Stopped counting every game of {cards} cards.",
  stop: "Stop",
  countAgain: "Count again",
  tooManyPositions:
    "{cards} cards have too many positions for this view. Its limit is {limit} cards.",
  tryDeck: "Try {cards} cards",

  // Problems
  badSetting: 'The setting "{name}" was not used. {problem}',
  noPiles: "No piles. Write them like 20 5 1 9 10.",
  empty: "It is empty.",
  noStart: "Type a number of cards, or piles such as 20 5 1 9 10.",
  noCards: "No cards. A game needs at least one.",
  negative: '"{text}" is negative. A pile is a whole number of cards, such as 5.',
  notWhole: '"{text}" is not a whole number. Write piles like 20 5 1 9 10.',
  notPlain: '"{text}" is not a plain number. Write it in digits alone, such as 1000.',
  notANumber: '"{text}" is not a number. Write piles like 20 5 1 9 10.',
  ambiguous: '"{text}" is ambiguous. Write {one} for one pile, or {two} for two.',
  twoPositions: '"{text}" makes this two positions. Give one, such as [5, 3].',
  unpaired: '"{text}" has a bracket without its pair. Write piles like [5, 3].',
  tooManyCards: "That is more than {limit} cards, the most that can be drawn.",
  wrongTotal: "The piles total {total|# card|# cards}, not {cards}.",
  badCards: '"{text}" is not a whole number from 1 to {limit}.',
  badRound: '"{text}" is not a whole number of rounds, such as 3.',
  badGoal:
    '"{text}" is not a possible goal. With {cards} cards, one move gives from 1 to {longest} rounds.',
  noPuzzle: "A deck of {cards} has no puzzle. The next deck that has one is {next}.",
  puzzleOff: "The puzzle needs all the controls, and is off with Predict or until.",
  badSpeed: '"{text}" is not a number from 0.25 to 16.',
  badChoice: '"{text}" is not one of {choices}.',
  noWasm: "This game needs WebAssembly, which is switched off in this browser.",
  wasmRefused:
    "This game needs WebAssembly, which did not start. If the site sets a Content-Security-Policy, its script-src must allow 'wasm-unsafe-eval'.",

  // Figures
  gameAlt: "A game played from {start|one pile of #|piles of #} to {end|one pile of #|piles of #}.",
  blankAlt: "The other rounds are left blank, to fill in.",
};
