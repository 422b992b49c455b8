/**
 * The element in French. Model-made, and not reviewed by a native speaker.
 * @type {import("../translator.js").Catalogue}
 */
export default {
  name: "Solitaire bulgare",
  fallback: "Solitaire bulgare, avec {piles|un tas de #|des tas de #}.",
  puzzleFallback:
    "Solitaire bulgare, avec des tas de 1 à {steps}. Déplacez une carte pour que la partie dure {goal|# tour|# tours}.",
  morePiles: "{count|# autre tas|# autres tas}",

  // Controls
  view: "Vue",
  piles: "Tas",
  diagram: "Diagramme",
  map: "Graphe",
  lengths: "Durées",
  fullScreen: "Plein écran",
  exitFullScreen: "Quitter le plein écran",
  deal: "Donner",
  step: "Avancer",
  back: "Reculer",
  play: "Jouer",
  pause: "Pause",
  slider: "Tour",
  cardsField: "Cartes",
  pilesField: "Tas",
  set: "OK",
  setUp: "Préparer",
  cancel: "Annuler",
  randomDeal: "Une donne au hasard",
  speed: "Vitesse",
  automatic: "Automatique",
  sorted: "Triés",
  transcript: "Lignes affichées",
  undo: "Annuler",

  // The status
  start: "Départ.",
  startDetail: "{cards|# carte|# cartes} en {count} tas.",
  round: "Tour {round}.",
  roundDetail: "{count|Le seul tas|Chacun des # tas} a donné une carte au nouveau tas.",
  halfway: "Tour {round}, première moitié.",
  halfwayDetail: "Chaque carte a avancé d’une place sur son niveau.",
  afterBeats: "Tour {round}, seconde moitié.",
  slid: "Les cartes plus hautes que le nouveau tas sont descendues d’un niveau.",
  noneSlid: "Aucune carte ne dépassait le nouveau tas\u00a0: aucune n’a glissé.",
  misplaced:
    "Pour des tas de 1 à {steps}, {count|la carte marquée doit combler le trou|les # cartes marquées doivent combler les trous}.",
  over: "Partie finie en {rounds|# tour|# tours}.",
  staircase: "{steps|Un tas de 1|Des tas de 1 à #}\u00a0: chaque tour refait le même escalier.",
  staircaseLater: "Le tour {round} refait le même escalier.",
  cycle:
    "Pas d’escalier pour {cards} cartes\u00a0; {below} et {above} en ont un. Le cycle dure {period} tours.",
  cycleLater: "Tour {round}, dans un cycle de {period} tours.",
  until: "L’exemple s’arrête ici.",
  playing: "Partie en cours.",
  now: "Maintenant, {piles|un tas de #|des tas de #}.",

  // Moving a card by hand
  lifted: "Vous avez pris une carte.",
  liftedDetail: "Choisissez un tas ou une place en pointillés.",
  handKeys: "Entrée choisit une carte à déplacer.",
  choosing: "Le tas {pile} a {cards|# carte|# cartes}.",
  choosingDetail: "Gauche et Droite choisissent un tas. Entrée prend sa carte du dessus.",
  carrying: "Au-dessus du tas {pile}, qui a {cards|# carte|# cartes}.",
  carryingToFloor: "Au-dessus du sol, pour un nouveau tas.",
  carryingDetail: "Gauche et Droite déplacent la carte. Entrée la pose.",
  takes: "Cette partie dure {rounds|# tour|# tours}.",
  isLongest: "Aucune partie de {cards} cartes n’est plus longue\u00a0!",

  // The puzzle
  moveOneCard: "Déplacez une carte.",
  longestGoal: "Combien de tours la partie peut-elle durer\u00a0?",
  goal: "La partie peut-elle durer exactement {goal|# tour|# tours}\u00a0?",
  yourMove: "À vous.",
  stillStaircase: "C’est toujours l’escalier.",
  howToMove: "Posez une carte du dessus sur un autre tas ou sur le sol.",
  countOfRounds: "{rounds|# tour|# tours}",
  skip: "Touchez l’écran ou une touche pour passer à la fin.",
  puzzleInPiles: "Le défi est dans la vue «\u00a0Tas\u00a0».",
  best: "Votre record\u00a0: {best} sur {longest}",
  move: "Du tas {from} au tas {to}.",
  moveToFloor: "Du tas {from} au sol.",
  countOfCards: "{cards|# carte|# cartes}",
  solved: "Gagné\u00a0!",
  solvedIn: "{count|Gagné du premier coup\u00a0!|Gagné en # essais\u00a0!}",
  whatSquares:
    "Chaque case est un tour. Son nouveau tas a {usual} cartes, sauf dans les cases marquées.",
  whyShort:
    "Le tas {from} a perdu une carte et est vide au tour {from}. Le nouveau tas ne reçoit alors que {short|# carte|# cartes}.",
  whyTall:
    "Le tas {to} a gagné une carte et dure jusqu’au tour {round}. Le nouveau tas reçoit alors {tall} cartes.",
  whyTallOnFloor:
    "La carte au sol fait un tas de plus au tour 1. Le nouveau tas reçoit alors {tall} cartes.",
  whyTallAtStart:
    "Avec votre carte, le tas {to} est déjà le premier de {tall} cartes, juste avant le tour 1.",
  whyRepeat:
    "Un tas de {short|# carte|# cartes} se vide un tour plus tôt, un tas de {tall} un tour plus tard. Chacun en produit donc un autre.",
  whyEnd:
    "C’est fini quand un nouveau tas de {short|# carte|# cartes} vient juste après un tas de {tall}.",
  roundAndPiles: "Tour {round}\u00a0: {list}",
  cracked: "Vous avez compris\u00a0!",
  foundProof: "Trois défis du premier coup\u00a0: vous avez trouvé l’idée principale de la preuve.",
  newPileAlt: "Le nouveau tas avait {cards|# carte|# cartes} {rounds|au tour #|aux tours #}.",
  earlierAlt: "Les essais précédents ont fini {rounds|au tour #|aux tours #}.",
  anotherPuzzle: "Autre défi",

  // Predict
  question: "Tour {round}\u00a0?",
  questionDetail: "Tapez les tas suivants, dans n’importe quel ordre.",
  nextPosition: "Position suivante",
  check: "Vérifier",
  showMe: "Voir",
  right: "Exact\u00a0!",
  emptyPile: "Un tas vide n’est plus un tas. Vous pouvez omettre le 0.",
  score: "Réussis du premier coup\u00a0: {right} sur {asked}.",
  nowLabel: "Maintenant",
  yourAnswer: "Votre réponse",
  besideAlt: "Votre réponse, {guess}, est à côté {piles|d’un tas de #|de tas de #}.",
  unchanged: "Pas tout à fait. Ce sont les tas actuels. Prenez une carte à chacun.",
  noNewPile: "Pas tout à fait. Les cartes prises forment un nouveau tas.",
  newPileTooSmall:
    "Pas tout à fait. Le nouveau tas est trop petit. Chaque tas donne une carte, même un tas de 1.",
  newPileTooLarge:
    "Pas tout à fait. Le nouveau tas est trop grand. Chaque ancien tas ne donne qu’une carte.",
  pileMissed: "Pas tout à fait. Un tas a gardé sa carte. Chaque tas en donne une.",
  cardsMiscounted:
    "Pas tout à fait. Cela fait {guessed|# carte|# cartes}, mais un tour en garde {cards}.",
  otherMistake: "Pas tout à fait. Prenez une carte à chaque tas et faites-en un nouveau tas.",

  // The piles
  pilesAlt: "Des colonnes de cartes\u00a0: {piles|un tas de #|des tas de #}.",
  newPile: "nouveau",
  staircaseMark: "{steps|l’escalier\u00a0: un tas de 1|l’escalier\u00a0: chaque taille de 1 à #}",
  cycleMark: "un cycle de {period} tours",
  longestMark: "★ la plus longue partie\u00a0: {rounds|# tour|# tours} ★",
  goalMark: "★ exactement {rounds|# tour|# tours} ★",

  // The diagram
  diagramAlt: "Des cartes posées dans un V\u00a0: {piles|un tas de #|des tas de #}.",
  energyAlt: "L’énergie vaut {energy}, et son minimum {least}.",
  levelAxis: "niveau",
  sizeAxis: "cartes par tas",
  sizeList: "tas\u00a0: {list}",
  energy: "Énergie {energy}",
  least: "minimum\u00a0: {energy}",
  startMark: "Départ",
  roundMark: "Tour {round}",
  firstBeat: "1. Chaque carte avance sur son niveau",
  secondBeat: "2. Des cartes descendent d’un niveau",
  noSlide: "2. Aucune carte ne peut glisser",
  gaps: "En pointillé\u00a0: les trous à combler",
  noGap: "Plus aucun trou sous une carte",
  yourCard: "Votre carte est au niveau {level}",
  yourCardAlt: "Votre carte\u00a0: niveau {level}, place {place}.",
  follow: "Suivre une carte",
  letGo: "La lâcher",
  beats: "Arrêt à mi-tour",
  bottomCard: "Ici, un tour prend la carte du dessous de chaque tas.",

  // The map
  mapAlt: "Un graphe {count|de # position|des # positions} de {cards|# carte|# cartes}.",
  mapToStaircase: "Toutes mènent à l’escalier.",
  mapToCycles: "Elles mènent à {count|# cycle|# cycles}.",
  mapHere:
    "La partie en est à {piles|un tas de #|des tas de #}, à {rounds|# tour|# tours} de la fin.",
  mapTitle: "{count|# position|# positions}",
  mapHint: "Chaque trait est un tour. Pointez l’une des {count} positions.",
  mapHintTouch: "Chaque trait est un tour. Touchez l’une des {count} positions.",
  mapHintKeys: "Chaque trait est un tour. ↑ et ↓ parcourent les {count} positions.",
  mapLegend:
    "{count|# position|# positions}. En pointillé\u00a0: départs seulement. 3², c’est deux tas de 3.",
  pointed:
    "{games|# partie passe|# parties passent} par {piles}, à {rounds|# tour|# tours} de la fin.",
  chooseByClick: "Cliquez pour y commencer.",
  chooseByTap: "Touchez encore pour y commencer.",
  chooseByKey: "Entrée pour y commencer.",
  mapHidden: "En mode prédiction, le graphe ne montre que le chemin parcouru.",
  zoomIn: "Zoom avant",
  zoomOut: "Zoom arrière",

  // The lengths
  lengthsAlt: "Un histogramme du nombre de tours des parties de {cards|# carte|# cartes}.",
  positions: "{count|# position|# positions}, dont {unreachable} au départ seulement",
  average: "{average} tours en moyenne, {longest} au plus",
  thisDeal: "Cette donne\u00a0: {rounds|# tour|# tours}, une sur {games}",
  lengthOption: "{rounds|# tour|# tours} ({games|# position|# positions})",
  axis: "tours avant la fin",
  axisNow: "tours avant la fin (encore {rounds})",
  length: "Durée",
  lengthsHint: "Choisissez une barre pour une partie de cette durée.",

  // Counting
  counting: "Décompte de toutes les parties de {cards} cartes.",
  stopped: "Le décompte des parties de {cards} cartes est arrêté.",
  stop: "Arrêter",
  countAgain: "Recompter",
  tooManyPositions:
    "{cards} cartes ont trop de positions pour cette vue. Sa limite est de {limit} cartes.",
  tryDeck: "Essayer {cards} cartes",

  // Problems
  badSetting: "Le réglage «\u00a0{name}\u00a0» n’a pas été utilisé. {problem}",
  noPiles: "Aucun tas. Écrivez-les ainsi\u00a0: 20 5 1 9 10.",
  empty: "Il est vide.",
  noStart: "Saisissez un nombre de cartes, ou des tas comme 20 5 1 9 10.",
  noCards: "Aucune carte. Il en faut au moins une.",
  negative: "«\u00a0{text}\u00a0» est négatif. Un tas est un nombre entier de cartes, comme 5.",
  notWhole: "«\u00a0{text}\u00a0» n’est pas un entier. Écrivez les tas ainsi\u00a0: 20 5 1 9 10.",
  notPlain:
    "«\u00a0{text}\u00a0» n’est pas un nombre simple. N’écrivez que des chiffres, comme 1000.",
  notANumber: "«\u00a0{text}\u00a0» n’est pas un nombre. Écrivez les tas ainsi\u00a0: 20 5 1 9 10.",
  ambiguous: "«\u00a0{text}\u00a0» est ambigu. Écrivez {one} pour un tas, ou {two} pour deux.",
  twoPositions: "Avec «\u00a0{text}\u00a0», cela fait deux positions. Donnez-en une, comme [5, 3].",
  unpaired:
    "Dans «\u00a0{text}\u00a0», une parenthèse ou un crochet n’a pas son pendant. Écrivez les tas ainsi\u00a0: [5, 3].",
  tooManyCards: "Cela fait plus de {limit} cartes, le maximum qui puisse être dessiné.",
  wrongTotal: "Les tas totalisent {total|# carte|# cartes}, et non {cards}.",
  badCards: "«\u00a0{text}\u00a0» n’est pas un entier de 1 à {limit}.",
  badRound: "«\u00a0{text}\u00a0» n’est pas un nombre entier de tours, comme 3.",
  badGoal:
    "«\u00a0{text}\u00a0» n’est pas un objectif possible. Avec {cards} cartes, un déplacement donne de 1 à {longest} tours.",
  noPuzzle: "Un jeu de {cards} n’a pas de défi. Le prochain qui en a un est celui de {next}.",
  puzzleOff: "Le défi demande toutes les commandes, et il est désactivé avec predict ou until.",
  badSpeed: "«\u00a0{text}\u00a0» n’est pas un nombre de 0.25 à 16.",
  badChoice: "«\u00a0{text}\u00a0» n’est pas l’une des valeurs {choices}.",
  noWasm: "Ce jeu a besoin de WebAssembly, qui est désactivé dans ce navigateur.",
  wasmRefused:
    "Ce jeu a besoin de WebAssembly, qui n’a pas démarré. Si le site a une Content-Security-Policy, son script-src doit autoriser 'wasm-unsafe-eval'.",

  // Figures
  gameAlt: "Une partie qui va {start|d’un tas de #|de tas de #} à {end|un tas de #|des tas de #}.",
  blankAlt: "Les autres tours sont laissés vides, à compléter.",
};
