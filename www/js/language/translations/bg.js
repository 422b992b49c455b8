/**
 * The element in Bulgarian. Model-made, and not reviewed by a native speaker.
 * @type {import("../speech.js").Catalogue}
 */
export default {
  name: "Български пасианс",
  fallback: "Български пасианс с {piles|една купчина от #|купчини от #}.",
  morePiles: "още {count|# купчина|# купчини}",

  // Controls
  view: "Изглед",
  piles: "Купчини",
  diagram: "Схема",
  map: "Карта",
  lengths: "Дължини",
  fullScreen: "Цял екран",
  exitFullScreen: "Изход от цял екран",
  deal: "Раздай",
  step: "Ход",
  back: "Назад",
  play: "Пусни",
  pause: "Пауза",
  slider: "Ход",
  cardsField: "Карти",
  pilesField: "Купчини",
  set: "ОК",
  setUp: "Настройка",
  cancel: "Отказ",
  randomDeal: "Случайно раздаване",
  speed: "Скорост",
  automatic: "Автоматична",
  sorted: "Подредени",
  undo: "Отмени",

  // The status
  start: "Начало.",
  startDetail: "{cards|# карта|# карти} в {count|# купчина|# купчини}.",
  round: "Ход {round}.",
  roundDetail:
    "{count|Единствената купчина даде една карта|Всяка от # купчини даде по една карта} за новата.",
  halfway: "Средата на ход {round}.",
  halfwayDetail: "Всяка карта се премести с едно място по нивото си.",
  misplaced: "{count|Една карта не е на мястото си|# карти не са на местата си}.",
  over: "Край след {rounds|# ход|# хода}.",
  staircase: "{steps|Една купчина от 1|Купчини от 1 до #}: всеки ход изгражда същата стълба.",
  staircaseLater: "Ход {round} изгражда същата стълба.",
  cycle: "За {cards} карти няма стълба; за {below} и {above} има. Цикълът е от {period} хода.",
  cycleLater: "Ход {round}, в цикъл от {period} хода.",
  playing: "Играта върви.",
  now: "Сега има {piles|една купчина от #|купчини от #}.",

  // Moving a card by hand
  challenge: "Плъзни карта върху друга купчина. Ще стигнеш ли до {rounds|# ход|# хода}?",
  openChallenge: "Плъзни карта върху друга купчина. До колко хода ще стигнеш?",
  challengeAgain: "Ще стигнеш ли до {rounds|# ход|# хода}?",
  lifted: "Вдигна една карта.",
  liftedDetail: "Избери купчина за нея или място с пунктир.",
  handKeys: "Enter избира карта за местене.",
  choosing: "Купчина {pile} има {cards|# карта|# карти}.",
  choosingDetail: "Наляво и Надясно избират купчина. Enter вдига горната ѝ карта.",
  carrying: "Над купчина {pile}, която има {cards|# карта|# карти}.",
  carryingToFloor: "Над пода, за нова купчина.",
  carryingDetail: "Наляво и Надясно местят картата. Enter я пуска.",
  takes: "Тази игра трае {rounds|# ход|# хода}.",
  isLongest: "Няма по-дълга игра с {cards} карти!",

  // Predict
  question: "Ход {round}?",
  questionDetail: "Въведи следващите купчини в произволен ред.",
  nextPosition: "Следваща позиция",
  check: "Провери",
  showMe: "Покажи",
  right: "Вярно!",
  score: "Верни от първия опит: {right} от {asked}.",
  nowLabel: "Сега",
  yourAnswer: "Твоят отговор",
  besideAlt: "Твоят отговор, {guess}, стои до {piles|една купчина от #|купчини от #}.",
  unchanged: "Не съвсем. Това са сегашните купчини. Вземи по една карта от всяка.",
  noNewPile: "Не съвсем. Взетите карти образуват нова купчина.",
  newPileMiscounted:
    "Не съвсем. Новата купчина получава по една карта от всяка, дори от купчина с 1.",
  pileMissed: "Не съвсем. Една купчина е запазила картата си. Всяка дава по една.",
  cardsMiscounted:
    "Не съвсем. Това {guessed|е # карта|са # карти}, а ходът запазва всичките {cards}.",
  otherMistake: "Не съвсем. Вземи по една карта от всяка купчина и направи от тях нова.",

  // The piles
  pilesAlt: "Колони от карти: {piles|една купчина от #|купчини от #}.",
  newPile: "нова",
  staircaseMark: "{steps|стълбата: една купчина от 1|стълбата: всеки размер от 1 до #}",
  cycleMark: "цикъл от {period} хода",
  longestMark: "★ най-дългата игра: {rounds|# ход|# хода} ★",

  // The diagram
  diagramAlt:
    "Карти, подредени във V: {piles|една купчина от #|купчини от #}. Енергията е {energy}, а минимумът ѝ е {least}.",
  level: "ниво {level}",
  energy: "Енергия {energy}",
  least: "минимум: {energy}",
  startMark: "Начало",
  roundMark: "Ход {round}",
  firstBeat: "1. Всяка карта се мести по нивото си",
  secondBeat: "2. Карти се спускат в празнините",
  noSlide: "2. Никоя карта не може да се спусне",
  gaps: "С пунктир: незапълнени места",
  noGap: "Под никоя карта няма празнина",
  yourCard: "Твоята карта е на ниво {level}",
  yourCardAlt: "Твоята карта: ниво {level}, място {place}.",
  follow: "Следи карта",
  letGo: "Остави я",
  beats: "По половин ход",
  bottomCard: "Тук ходът взема долната карта на всяка купчина.",

  // The map
  mapAlt: "Карта на {count|# позиция|# позиции} с {cards|# карта|# карти}.",
  mapToStaircase: "Всички водят до стълбата.",
  mapToCycles: "Те водят до {count|# цикъл|# цикъла}.",
  mapHere: "Играта е при {piles|една купчина от #|купчини от #}, на {rounds|# ход|# хода} от края.",
  mapTitle: "{count|# позиция|# позиции}",
  mapHint: "Всяка линия е ход. Посочи някоя от всичките {count} позиции.",
  mapHintTouch: "Всяка линия е ход. Докосни някоя от всичките {count} позиции.",
  mapHintKeys: "Всяка линия е ход. ↑ и ↓ обхождат всичките {count} позиции.",
  mapLegend: "{count|# позиция|# позиции}. Тези с пунктир са само начални. 3² са две купчини по 3.",
  pointed: "{games|# игра минава|# игри минават} през {piles}, на {rounds|# ход|# хода} от края.",
  chooseByClick: "Щракни, за да започнеш оттам.",
  chooseByTap: "Докосни пак, за да започнеш оттам.",
  chooseByKey: "Enter започва оттам.",
  mapVeiled: "При предсказване картата показва само изминатия път.",
  zoomIn: "Приближи",
  zoomOut: "Отдалечи",

  // The lengths
  lengthsAlt: "Хистограма на броя ходове в игрите с {cards|# карта|# карти}.",
  positions: "{count|# позиция|# позиции}; само начални: {unreachable}",
  average: "средно {average} хода, най-много {longest}",
  thisDeal: "Тази игра: {rounds|# ход|# хода}, една от {games}",
  lengthOption: "{rounds|# ход|# хода} ({games|# позиция|# позиции})",
  axis: "ходове до края",
  axisNow: "ходове до края (сега {rounds})",
  length: "Дължина",
  lengthsHint: "Избери стълбче, за да раздадеш игра с тази дължина.",

  // Counting
  counting: "Броят се всички игри с {cards} карти.",
  stopped: "Броенето на игрите с {cards} карти е спряно.",
  stop: "Спри",
  countAgain: "Брой отново",
  tooManyPositions:
    "{cards} карти имат твърде много позиции за този изглед. Границата му е {limit} карти.",
  tryDeck: "Опитай с {cards} карти",

  // Problems
  badSetting: "Настройката „{name}“ не е използвана. {problem}",
  noPiles: "Няма купчини. Запиши ги така: 20 5 1 9 10.",
  noCards: "Няма карти. Нужна е поне една.",
  negative: "„{text}“ е отрицателно. Купчината е цял брой карти, например 5.",
  notWhole: "„{text}“ не е цяло число. Запиши купчините така: 20 5 1 9 10.",
  notPlain: "„{text}“ не е обикновено число. Запиши го само с цифри, например 1000.",
  notANumber: "„{text}“ не е число. Запиши купчините така: 20 5 1 9 10.",
  ambiguous: "„{text}“ е двусмислено. Напиши {one} за една купчина или {two} за две.",
  twoPositions: "С „{text}“ позициите стават две. Дай една, например [5, 3].",
  unpaired: "В „{text}“ има скоба без двойка. Запиши купчините така: [5, 3].",
  tooManyCards: "Това са повече от {limit} карти, а повече не могат да се нарисуват.",
  wrongTotal: "Купчините дават общо {total|# карта|# карти}, а не {cards}.",
  badCards: "„{text}“ не е цяло число от 1 до {limit}.",
  badRound: "„{text}“ не е цял брой ходове, например 3.",
  badSpeed: "„{text}“ не е число от 0.25 до 16.",
  badChoice: "„{text}“ не е сред стойностите {choices}.",
  noWasm: "Тази игра има нужда от WebAssembly, който е изключен в този браузър.",
  wasmRefused:
    "Тази игра има нужда от WebAssembly, който не се стартира. Ако сайтът има Content-Security-Policy, нейният script-src трябва да разрешава 'wasm-unsafe-eval'.",

  // Figures
  gameAlt:
    "Игра от {start|една купчина от #|купчини от #} до {end|една купчина от #|купчини от #}.",
  blankAlt: "Останалите ходове са оставени празни за попълване.",
};
