/**
 * The element in Spanish. Model-made, and not reviewed by a native speaker.
 * @type {import("../translator.js").Catalogue}
 */
export default {
  name: "Solitario búlgaro",
  fallback: "Solitario búlgaro, con {piles|una pila de #|pilas de #}.",
  puzzleFallback:
    "Solitario búlgaro, con pilas de 1 a {steps}. Mueve una carta para que la partida dure {goal|# ronda|# rondas}.",
  morePiles: "{count|# pila más|# pilas más}",

  // Controls
  view: "Vista",
  piles: "Pilas",
  diagram: "Diagrama",
  map: "Mapa",
  lengths: "Duración",
  fullScreen: "Pantalla completa",
  exitFullScreen: "Salir de pantalla completa",
  deal: "Repartir",
  step: "Paso",
  back: "Atrás",
  play: "Jugar",
  pause: "Pausa",
  slider: "Ronda",
  cardsField: "Cartas",
  pilesField: "Pilas",
  set: "OK",
  setUp: "Preparar",
  cancel: "Cancelar",
  randomDeal: "Un reparto al azar",
  speed: "Velocidad",
  automatic: "Automática",
  sorted: "Ordenadas",
  transcript: "Líneas impresas",
  undo: "Deshacer",

  // The status
  start: "Inicio.",
  startDetail: "{cards|# carta|# cartas} en {count|# pila|# pilas}.",
  round: "Ronda {round}.",
  roundDetail: "{count|La única pila|Cada una de las # pilas} dio una carta a la pila nueva.",
  halfway: "Ronda {round}, primera mitad.",
  halfwayDetail: "Cada carta ha avanzado un lugar en su nivel.",
  afterBeats: "Ronda {round}, segunda mitad.",
  slid: "Las cartas más altas que la pila nueva han bajado un nivel.",
  noneSlid: "Ninguna carta superaba la pila nueva, así que ninguna ha bajado.",
  misplaced:
    "Para pilas de 1 a {steps}, {count|la carta resaltada debe llenar el hueco|las # cartas resaltadas deben llenar los huecos}.",
  over: "Fin tras {rounds|# ronda|# rondas}.",
  staircase: "{steps|Una pila de 1|Pilas de 1 a #}: cada ronda rehace la misma escalera.",
  staircaseLater: "La ronda {round} rehace la misma escalera.",
  cycle:
    "No hay escalera con {cards} cartas; con {below} y {above}, sí. El ciclo dura {period} rondas.",
  cycleLater: "Ronda {round}, en un ciclo de {period} rondas.",
  until: "El ejemplo termina aquí.",
  playing: "Jugando.",
  now: "Ahora, {piles|una pila de #|pilas de #}.",

  // Moving a card by hand
  lifted: "Has levantado una carta.",
  liftedDetail: "Elige una pila o un hueco punteado.",
  handKeys: "Intro elige una carta para moverla.",
  choosing: "La pila {pile} tiene {cards|# carta|# cartas}.",
  choosingDetail: "Izquierda y Derecha eligen una pila. Intro levanta su carta superior.",
  carrying: "Sobre la pila {pile}, que tiene {cards|# carta|# cartas}.",
  carryingToFloor: "Sobre el suelo, para una pila nueva.",
  carryingDetail: "Izquierda y Derecha llevan la carta. Intro la suelta.",
  takes: "Esta partida dura {rounds|# ronda|# rondas}.",
  isLongest: "¡Ninguna partida con {cards} cartas dura más!",

  // The puzzle
  moveOneCard: "Mueve una carta.",
  longestGoal: "¿Cuánto puedes hacer que dure la partida?",
  goal: "¿Puedes hacer que dure exactamente {goal|# ronda|# rondas}?",
  yourMove: "Te toca.",
  stillStaircase: "Sigue siendo la escalera.",
  howToMove: "Pon una carta superior en otra pila o en el suelo.",
  countOfRounds: "{rounds|# ronda|# rondas}",
  skip: "Un toque o una tecla salta al final.",
  puzzleInPiles: "El reto está en la vista «Pilas».",
  best: "Tu récord: {best} de {longest}",
  move: "De la pila {from} a la pila {to}.",
  moveToFloor: "De la pila {from} al suelo.",
  countOfCards: "{cards|# carta|# cartas}",
  solved: "¡Resuelto!",
  solvedIn: "{count|¡Resuelto a la primera!|¡Resuelto en # intentos!}",
  whatSquares:
    "Cada casilla es una ronda. Su pila nueva tiene {usual} cartas, salvo en las casillas marcadas.",
  whyShort:
    "La pila {from} perdió una carta y está vacía en la ronda {from}. La pila nueva recibe entonces solo {short|# carta|# cartas}.",
  whyTall:
    "La pila {to} ganó una carta y dura hasta la ronda {round}. La pila nueva recibe entonces {tall} cartas.",
  whyTallOnFloor:
    "La carta del suelo es una pila más en la ronda 1. La pila nueva recibe entonces {tall} cartas.",
  whyTallAtStart:
    "Con tu carta, la pila {to} ya es la primera de {tall} cartas, justo antes de la ronda 1.",
  whyRepeat:
    "Una pila de {short|# carta|# cartas} se vacía una ronda antes, y una de {tall}, una después. Así cada una causa otra igual.",
  whyEnd:
    "Termina cuando una pila nueva de {short|# carta|# cartas} llega justo después de una de {tall}.",
  roundAndPiles: "Ronda {round}: {list}",
  cracked: "¡Ya lo dominas!",
  foundProof: "Tres retos a la primera: has encontrado la idea principal de la demostración.",
  newPileAlt: "La pila nueva tuvo {cards|# carta|# cartas} en {rounds|la ronda #|las rondas #}.",
  earlierAlt: "Los intentos anteriores terminaron en {rounds|la ronda #|las rondas #}.",
  anotherPuzzle: "Otro reto",

  // Predict
  question: "¿Ronda {round}?",
  questionDetail: "Escribe las pilas siguientes, en cualquier orden.",
  nextPosition: "Posición siguiente",
  check: "Comprobar",
  showMe: "Ver",
  right: "¡Correcto!",
  emptyPile: "Una pila vacía ya no es una pila. Puedes omitir el 0.",
  score: "Aciertos al primer intento: {right} de {asked}.",
  nowLabel: "Ahora",
  yourAnswer: "Tu respuesta",
  besideAlt: "Tu respuesta, {guess}, está junto a {piles|una pila de #|pilas de #}.",
  unchanged: "Casi. Esas son las pilas de ahora. Toma una carta de cada una.",
  noNewPile: "Casi. Las cartas que tomaste forman una pila nueva.",
  newPileTooSmall:
    "Casi. La pila nueva es demasiado pequeña. Cada pila da una carta, incluso una pila de 1.",
  newPileTooLarge: "Casi. La pila nueva es demasiado grande. Cada pila anterior da solo una carta.",
  pileMissed: "Casi. Una pila se ha quedado con su carta. Todas dan una.",
  cardsMiscounted:
    "Casi. Eso suma {guessed|# carta|# cartas}, pero una ronda conserva las {cards}.",
  otherMistake: "Casi. Toma una carta de cada pila y forma con ellas una pila nueva.",

  // The piles
  pilesAlt: "Columnas de cartas: {piles|una pila de #|pilas de #}.",
  newPile: "nueva",
  staircaseMark: "{steps|la escalera: una pila de 1|la escalera: cada tamaño de 1 a #}",
  cycleMark: "un ciclo de {period} rondas",
  longestMark: "★ la partida más larga: {rounds|# ronda|# rondas} ★",
  goalMark: "★ exactamente {rounds|# ronda|# rondas} ★",

  // The diagram
  diagramAlt: "Cartas apoyadas en una V: {piles|una pila de #|pilas de #}.",
  energyAlt: "La energía es {energy}, y su mínimo es {least}.",
  levelAxis: "nivel",
  sizeAxis: "cartas por pila",
  sizeList: "pilas: {list}",
  energy: "Energía {energy}",
  least: "mínimo: {energy}",
  startMark: "Inicio",
  roundMark: "Ronda {round}",
  firstBeat: "1. Cada carta avanza por su nivel",
  secondBeat: "2. Las cartas bajan un nivel",
  noSlide: "2. Ninguna carta puede bajar",
  gaps: "A trazos: huecos por llenar",
  noGap: "No queda ningún hueco bajo una carta",
  yourCard: "Tu carta está en el nivel {level}",
  yourCardAlt: "Tu carta: nivel {level}, lugar {place}.",
  follow: "Seguir una carta",
  letGo: "Soltarla",
  beats: "Medias rondas",
  bottomCard: "Aquí cada ronda toma la carta inferior de cada pila.",

  // The map
  mapAlt: "Un mapa de {count|# posición|las # posiciones} con {cards|# carta|# cartas}.",
  mapToStaircase: "Todas llevan a la escalera.",
  mapToCycles: "Llevan a {count|# ciclo|# ciclos}.",
  mapHere:
    "La partida está en {piles|una pila de #|pilas de #}, a {rounds|# ronda|# rondas} del final.",
  mapTitle: "{count|# posición|# posiciones}",
  mapHint: "Cada línea es una ronda. Señala una de las {count} posiciones.",
  mapHintTouch: "Cada línea es una ronda. Toca una de las {count} posiciones.",
  mapHintKeys: "Cada línea es una ronda. ↑ y ↓ recorren las {count} posiciones.",
  mapLegend:
    "{count|# posición|# posiciones}. Las de trazos solo pueden ser un inicio. 3² son dos pilas de 3.",
  pointed:
    "{games|# partida pasa|# partidas pasan} por {piles}, a {rounds|# ronda|# rondas} del final.",
  chooseByClick: "Haz clic para empezar ahí.",
  chooseByTap: "Toca otra vez para empezar ahí.",
  chooseByKey: "Pulsa Intro para empezar ahí.",
  mapHidden: "Al predecir, el mapa solo muestra por dónde has pasado.",
  zoomIn: "Acercar",
  zoomOut: "Alejar",

  // The lengths
  lengthsAlt: "Un histograma de las rondas que duran las partidas con {cards|# carta|# cartas}.",
  positions: "{count|# posición|# posiciones}; {unreachable} solo como inicio",
  average: "{average} rondas de media, {longest} como máximo",
  thisDeal: "Este reparto: {rounds|# ronda|# rondas}, uno de {games}",
  lengthOption: "{rounds|# ronda|# rondas} ({games|# posición|# posiciones})",
  axis: "rondas hasta el final",
  axisNow: "rondas hasta el final (ahora {rounds})",
  length: "Duración",
  lengthsHint: "Elige una barra para repartir una partida de esa duración.",

  // Counting
  counting: "Contando todas las partidas con {cards} cartas.",
  stopped: "Se detuvo el recuento de las partidas con {cards} cartas.",
  stop: "Detener",
  countAgain: "Contar de nuevo",
  tooManyPositions:
    "{cards} cartas tienen demasiadas posiciones para esta vista. Su límite es de {limit} cartas.",
  tryDeck: "Probar con {cards} cartas",

  // Problems
  badSetting: "No se usó el ajuste «{name}». {problem}",
  noPiles: "No hay pilas. Escríbelas así: 20 5 1 9 10.",
  empty: "Está vacío.",
  noStart: "Escribe un número de cartas, o pilas como 20 5 1 9 10.",
  noCards: "No hay cartas. Hace falta al menos una.",
  negative: "«{text}» es negativo. Una pila es un número entero positivo de cartas, como 5.",
  notWhole: "«{text}» no es un número entero. Escribe las pilas así: 20 5 1 9 10.",
  notPlain: "«{text}» no es un número simple. Escríbelo solo con cifras, como 1000.",
  notANumber: "«{text}» no es un número. Escribe las pilas así: 20 5 1 9 10.",
  ambiguous: "«{text}» es ambiguo. Escribe {one} para una pila, o {two} para dos.",
  twoPositions: "Con «{text}» son dos posiciones. Indica una, como [5, 3].",
  unpaired:
    "En «{text}» hay un paréntesis o un corchete sin pareja. Escribe las pilas así: [5, 3].",
  tooManyCards: "Son más de {limit} cartas, el máximo que se puede dibujar.",
  wrongTotal: "Las pilas suman {total|# carta|# cartas}, no {cards}.",
  badCards: "«{text}» no es un número entero de 1 a {limit}.",
  badRound: "«{text}» no es un número entero de rondas, como 3.",
  badGoal:
    "«{text}» no es una meta posible. Con {cards} cartas, un movimiento da de 1 a {longest} rondas.",
  noPuzzle: "Una baraja de {cards} no tiene reto. La siguiente que lo tiene es la de {next}.",
  puzzleOff: "El reto necesita todos los controles y se desactiva con predict o until.",
  badSpeed: "«{text}» no es un número de 0.25 a 16.",
  badChoice: "«{text}» no es uno de los valores {choices}.",
  noWasm: "Este juego necesita WebAssembly, que está desactivado en este navegador.",
  wasmRefused:
    "Este juego necesita WebAssembly, que no se inició. Si el sitio tiene una Content-Security-Policy, su script-src debe permitir 'wasm-unsafe-eval'.",

  // Figures
  gameAlt:
    "Una partida que va de {start|una pila de #|pilas de #} a {end|una pila de #|pilas de #}.",
  blankAlt: "Las demás rondas quedan en blanco, para completarlas.",
};
