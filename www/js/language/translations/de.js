/**
 * The element in German. Model-made, and not reviewed by a native speaker.
 * @type {import("../translator.js").Catalogue}
 */
export default {
  name: "Bulgarisches Solitär",
  fallback: "Bulgarisches Solitär mit {piles|einem Stapel der Größe #|Stapeln der Größe #}.",
  puzzleFallback:
    "Bulgarisches Solitär mit Stapeln von 1 bis {steps}. Versetze eine Karte so, dass das Spiel {goal|# Runde|# Runden} dauert.",
  morePiles: "so weiter (noch {count} Stapel)",

  // Controls
  view: "Ansicht",
  piles: "Stapel",
  diagram: "Diagramm",
  map: "Graph",
  lengths: "Längen",
  fullScreen: "Vollbild",
  exitFullScreen: "Vollbild beenden",
  deal: "Geben",
  step: "Schritt",
  back: "Zurück",
  play: "Start",
  pause: "Pause",
  slider: "Runde",
  cardsField: "Karten",
  pilesField: "Stapel",
  set: "OK",
  setUp: "Einrichten",
  cancel: "Abbrechen",
  randomDeal: "Zufällig geben",
  speed: "Tempo",
  automatic: "Automatisch",
  sorted: "Sortiert",
  transcript: "Ausgegebene Zeilen",
  undo: "Rückgängig",

  // The status
  start: "Anfang.",
  startDetail: "{cards|# Karte|# Karten} in {count|# Stapel|# Stapeln}.",
  round: "Runde {round}.",
  roundDetail:
    "{count|Der einzige Stapel|Jeder der # Stapel} gab eine Karte für den neuen Stapel ab.",
  halfway: "Runde {round}, erster Halbschritt.",
  halfwayDetail: "Jede Karte ist auf ihrer Ebene einen Platz weitergerückt.",
  afterBeats: "Runde {round}, zweiter Halbschritt.",
  slid: "Karten, die den neuen Stapel überragten, sind eine Ebene tiefer gerutscht.",
  noneSlid: "Keine Karte überragte den neuen Stapel, also ist keine gerutscht.",
  misplaced:
    "Für Stapel von 1 bis {steps} {count|muss die markierte Karte in die Lücke|müssen die # markierten Karten in die Lücken}.",
  over: "Spielende nach {rounds|# Runde|# Runden}.",
  staircase:
    "{steps|Ein Stapel mit 1 Karte|Stapel von 1 bis #}: Jede Runde ergibt wieder dieselbe Treppe.",
  staircaseLater: "Runde {round} ergibt wieder dieselbe Treppe.",
  cycle:
    "Für {cards} Karten gibt es keine Treppe, aber für {below} und {above}. Der Zyklus dauert {period} Runden.",
  cycleLater: "Runde {round}, in einem Zyklus von {period} Runden.",
  until: "Hier endet das Beispiel.",
  playing: "Das Spiel läuft.",
  now: "Jetzt: {piles|ein Stapel der Größe #|Stapel der Größe #}.",

  // Moving a card by hand
  lifted: "Du hast eine Karte abgehoben.",
  liftedDetail: "Wähle einen Stapel oder einen gestrichelten Platz.",
  handKeys: "Mit Enter wählst du eine Karte.",
  choosing: "Stapel {pile} hat {cards|# Karte|# Karten}.",
  choosingDetail: "Links und Rechts wählen den Stapel. Enter hebt die oberste Karte ab.",
  carrying: "Über Stapel {pile} mit {cards|# Karte|# Karten}.",
  carryingToFloor: "Über dem Boden, für einen neuen Stapel.",
  carryingDetail: "Links und Rechts bewegen die Karte. Enter legt sie ab.",
  takes: "Dieses Spiel dauert {rounds|# Runde|# Runden}.",
  isLongest: "Kein Spiel mit {cards} Karten ist länger!",

  // The puzzle
  moveOneCard: "Versetze eine Karte.",
  longestGoal: "Wie viele Runden schaffst du?",
  goal: "Schaffst du genau {goal|# Runde|# Runden}?",
  yourMove: "Du bist dran.",
  stillStaircase: "Das ist immer noch die Treppe.",
  howToMove: "Lege eine oberste Karte auf einen anderen Stapel oder auf den Boden.",
  countOfRounds: "{rounds|# Runde|# Runden}",
  skip: "Tippen oder eine Taste springt zum Ende.",
  puzzleInPiles: "Das Rätsel ist in der Ansicht „Stapel“.",
  best: "Bestwert: {best} von {longest}",
  move: "Von Stapel {from} auf Stapel {to}.",
  moveToFloor: "Von Stapel {from} auf den Boden.",
  countOfCards: "{cards|# Karte|# Karten}",
  solved: "Gelöst!",
  solvedIn: "{count|Im ersten Versuch gelöst!|In # Versuchen gelöst!}",
  whatSquares:
    "Jedes Feld ist eine Runde. Ihr neuer Stapel hat {usual} Karten, außer in den markierten Feldern.",
  whyShort:
    "Stapel {from} fehlt eine Karte, also ist er in Runde {from} leer. Der neue Stapel bekommt dann nur {short|# Karte|# Karten}.",
  whyTall:
    "Stapel {to} hat eine Karte mehr, also reicht er bis Runde {round}. Der neue Stapel bekommt dann {tall} Karten.",
  whyTallOnFloor:
    "Die Karte am Boden ist in Runde 1 ein Stapel mehr. Der neue Stapel bekommt dann {tall} Karten.",
  whyTallAtStart:
    "Mit deiner Karte ist Stapel {to} selbst der erste mit {tall} Karten, direkt vor Runde 1.",
  whyRepeat:
    "Ein Stapel mit {short|# Karte|# Karten} ist eine Runde früher leer, einer mit {tall} eine später. So erzeugt jeder den nächsten.",
  whyEnd:
    "Es endet, wenn ein neuer Stapel mit {short|# Karte|# Karten} direkt auf einen mit {tall} folgt.",
  roundAndPiles: "Runde {round}: {list}",
  cracked: "Du hast es raus!",
  foundProof: "Drei Ziele im ersten Versuch: Du hast die Hauptidee des Beweises gefunden.",
  newPileAlt: "Der neue Stapel hatte {cards|# Karte|# Karten} in {rounds|Runde #|den Runden #}.",
  earlierAlt: "Frühere Versuche endeten in {rounds|Runde #|den Runden #}.",
  anotherPuzzle: "Neues Rätsel",

  // Predict
  question: "Runde {round}?",
  questionDetail: "Gib die nächsten Stapel ein, in beliebiger Reihenfolge.",
  nextPosition: "Nächste Stellung",
  check: "Prüfen",
  showMe: "Zeigen",
  right: "Richtig!",
  emptyPile: "Ein leerer Stapel ist kein Stapel mehr. Die 0 kannst du weglassen.",
  score: "Auf Anhieb richtig: {right} von {asked}.",
  nowLabel: "Jetzt",
  yourAnswer: "Deine Antwort",
  besideAlt:
    "Deine Antwort, {guess}, steht neben {piles|einem Stapel der Größe #|Stapeln der Größe #}.",
  unchanged: "Nicht ganz. So liegen die Stapel jetzt schon. Nimm von jedem eine Karte.",
  noNewPile: "Nicht ganz. Die genommenen Karten bilden einen neuen Stapel.",
  newPileTooSmall:
    "Nicht ganz. Der neue Stapel ist zu klein. Jeder Stapel gibt eine Karte, auch einer mit nur 1.",
  newPileTooLarge:
    "Nicht ganz. Der neue Stapel ist zu groß. Jeder alte Stapel gibt nur eine Karte.",
  pileMissed: "Nicht ganz. Ein Stapel hat seine Karte behalten. Jeder gibt eine ab.",
  cardsMiscounted:
    "Nicht ganz. Das {guessed|ist # Karte|sind # Karten}, aber es bleiben immer {cards}.",
  otherMistake: "Nicht ganz. Nimm von jedem Stapel eine Karte und bilde daraus einen neuen Stapel.",

  // The piles
  pilesAlt: "Säulen aus Karten: {piles|ein Stapel der Größe #|Stapel der Größe #}.",
  newPile: "neu",
  staircaseMark: "{steps|die Treppe: ein Stapel mit 1|die Treppe: jede Größe von 1 bis #}",
  cycleMark: "ein Zyklus von {period} Runden",
  longestMark: "★ das längste Spiel: {rounds|# Runde|# Runden} ★",
  goalMark: "★ genau {rounds|# Runde|# Runden} ★",

  // The diagram
  diagramAlt: "Karten in einem V: {piles|ein Stapel der Größe #|Stapel der Größe #}.",
  energyAlt: "Die Energie ist {energy}, ihr Minimum {least}.",
  levelAxis: "Ebene",
  sizeAxis: "Karten je Stapel",
  sizeList: "Stapel: {list}",
  energy: "Energie {energy}",
  least: "Minimum: {energy}",
  startMark: "Anfang",
  roundMark: "Runde {round}",
  firstBeat: "1. Jede Karte rückt auf ihrer Ebene vor",
  secondBeat: "2. Karten rutschen eine Ebene tiefer",
  noSlide: "2. Keine Karte kann rutschen",
  gaps: "Gestrichelt: offene Lücken",
  noGap: "Unter keiner Karte ist eine Lücke",
  yourCard: "Deine Karte ist auf Ebene {level}",
  yourCardAlt: "Deine Karte: Ebene {level}, Platz {place}.",
  follow: "Karte folgen",
  letGo: "Loslassen",
  beats: "In Halbschritten",
  bottomCard: "Hier nimmt eine Runde die unterste Karte jedes Stapels.",

  // The map
  mapAlt: "Ein Graph: {count|# Stellung|# Stellungen} mit {cards|# Karte|# Karten}.",
  mapToStaircase: "Alle führen zur Treppe.",
  mapToCycles: "Sie führen zu {count|# Zyklus|# Zyklen}.",
  mapHere:
    "Das Spiel steht bei {piles|einem Stapel der Größe #|Stapeln der Größe #}, {rounds|# Runde|# Runden} vor dem Ende.",
  mapTitle: "{count|# Stellung|# Stellungen}",
  mapHint: "Jede Linie ist eine Runde. Zeig auf eine der {count} Stellungen.",
  mapHintTouch: "Jede Linie ist eine Runde. Tippe auf eine der {count} Stellungen.",
  mapHintKeys: "Jede Linie ist eine Runde. ↑ und ↓ führen durch die {count} Stellungen.",
  mapLegend:
    "{count|# Stellung|# Stellungen}. Gestrichelte sind nur als Anfang möglich. 3² sind zwei 3er-Stapel.",
  pointed:
    "Über {piles} {games|führt # Spiel|führen # Spiele}. Noch {rounds|# Runde|# Runden} bis zum Ende.",
  chooseByClick: "Klicke, um dort anzufangen.",
  chooseByTap: "Tippe erneut, um dort anzufangen.",
  chooseByKey: "Mit Enter fängst du dort an.",
  mapHidden: "Beim Vorhersagen zeigt der Graph nur, wo du schon warst.",
  zoomIn: "Vergrößern",
  zoomOut: "Verkleinern",

  // The lengths
  lengthsAlt: "Ein Histogramm der Rundenzahl von Spielen mit {cards|# Karte|# Karten}.",
  positions: "{count|# Stellung|# Stellungen}; {unreachable} nur als Anfang möglich",
  average: "{average} Runden im Mittel, höchstens {longest}",
  thisDeal: "Dieses Spiel: {rounds|# Runde|# Runden}, eins von {games}",
  lengthOption: "{rounds|# Runde|# Runden} ({games|# Stellung|# Stellungen})",
  axis: "Runden bis zum Ende",
  axisNow: "Runden bis zum Ende (jetzt {rounds})",
  length: "Länge",
  lengthsHint: "Wähle einen Balken für ein Spiel dieser Länge.",

  // Counting
  counting: "Alle Spiele mit {cards} Karten werden gezählt.",
  stopped: "Die Zählung aller Spiele mit {cards} Karten ist angehalten.",
  stop: "Anhalten",
  countAgain: "Neu zählen",
  tooManyPositions:
    "{cards} Karten haben zu viele Stellungen für diese Ansicht. Die Grenze liegt bei {limit} Karten.",
  tryDeck: "{cards} Karten probieren",

  // Problems
  badSetting: "Die Einstellung „{name}“ wurde nicht verwendet. {problem}",
  noPiles: "Keine Stapel. Schreib sie so: 20 5 1 9 10.",
  empty: "Sie ist leer.",
  noStart: "Gib eine Zahl von Karten ein oder Stapel wie 20 5 1 9 10.",
  noCards: "Keine Karten. Ein Spiel braucht mindestens eine.",
  negative: "„{text}“ ist negativ. Ein Stapel ist eine positive ganze Zahl von Karten, etwa 5.",
  notWhole: "„{text}“ ist keine ganze Zahl. Schreib Stapel so: 20 5 1 9 10.",
  notPlain: "„{text}“ ist keine einfache Zahl. Schreib nur Ziffern, etwa 1000.",
  notANumber: "„{text}“ ist keine Zahl. Schreib Stapel so: 20 5 1 9 10.",
  ambiguous: "„{text}“ ist mehrdeutig. Schreib {one} für einen Stapel oder {two} für zwei.",
  twoPositions: "Mit „{text}“ sind das zwei Stellungen. Gib eine an, etwa [5, 3].",
  unpaired: "In „{text}“ fehlt eine Klammer. Schreib Stapel so: [5, 3].",
  tooManyCards: "Das sind mehr als {limit} Karten. Mehr lassen sich nicht zeichnen.",
  wrongTotal: "Die Stapel ergeben {total|# Karte|# Karten}, nicht {cards}.",
  badCards: "„{text}“ ist keine ganze Zahl von 1 bis {limit}.",
  badRound: "„{text}“ ist keine ganze Zahl von Runden, etwa 3.",
  badGoal:
    "„{text}“ ist kein mögliches Ziel. Mit {cards} Karten ergibt ein Zug 1 bis {longest} Runden.",
  noPuzzle:
    "Für die Kartenzahl {cards} gibt es kein Rätsel. Die nächste mit einem Rätsel ist {next}.",
  puzzleOff: "Das Rätsel braucht alle Bedienelemente und ist mit predict oder until ausgeschaltet.",
  badSpeed: "„{text}“ ist keine Zahl von 0.25 bis 16.",
  badChoice: "„{text}“ ist keiner der Werte {choices}.",
  noWasm: "Dieses Spiel braucht WebAssembly, das in diesem Browser abgeschaltet ist.",
  wasmRefused:
    "Dieses Spiel braucht WebAssembly, das nicht gestartet ist. Hat die Website eine Content-Security-Policy, muss ihr script-src 'wasm-unsafe-eval' erlauben.",

  // Figures
  gameAlt:
    "Ein Spiel von {start|einem Stapel der Größe #|Stapeln der Größe #} bis zu {end|einem Stapel der Größe #|Stapeln der Größe #}.",
  blankAlt: "Die übrigen Runden sind zum Ausfüllen leer.",
};
