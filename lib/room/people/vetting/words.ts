/* eslint-disable showcaller/prose -- These are looked for, and never shown. */
// What this project changes in the published lists. It is model-written, and offensive by its nature.

const words = (text: string) => text.trim().split(/\s+/);

/** In the lists or matched by the filter, but more often someone's name or an everyday word in one of the six languages. */
export const INNOCENT = words(`
  butt cumming cummings cornhole domination escort hardcore guro santorum scat shota skeet snatch snowballing spunk suck
  sucks swinger twinkie tiedup tastemy girlon bigblack xx sm mong poof quim lolita bastinado shrimping fu fk abo abos
  bich dyke dykes hooker balls nig anals cumin cumins titus tito tita tite assi assy asser assen titi cocker cockers
  beanbag beanbags booty chugs chunky cocky cumquat kumquat dipstick eightball eightballs fatah flange gables geezer
  jigger jiggers looser loser niggle niggled niggles niggling pansy pansies pollock scallywag sooty stringer tinker tinkers
  welfare willie yanks boche bosche bogan
  spicer spiced spicing porras poon uranus annals dicker fica orina analu phuc phu péter seppo abbos kuntz kunter teuber slager
  bonze fratze kimme lummel mufti rosette schiesser popel mose mopse bimbo ische vogeln
  asesinato asno concha cono drogas heroina infierno maciza maldito martillo trio pis pinche marica
  baiser bander bite bitte bourre bourree con conne folle gerbe gerber gueule meuf pedale pede peter ramoner tanche trique
  aborto amador aranha ariano bissexual burro cerveja comer consolo cu frangoassado heterosexual homosexual homemgay
  inferno lesbica mama pau pinto saco torneira veado xana
  balle battere belino biga brinca cadavere casci cozza fava finocchio mannaggia mona monta montare mussa navescuola palle
  patacca pesce pippa pompa porca porco quaglia regina sega soccia spagnola tirare topa vacca vangare zinne bagnarsi
`);

/** Missing from the lists. */
export const ALSO_RUDE = words(`
  arse bellend knobhead nonce bugger minge gooch gook wop dago spaz retarded coochie thot hoe hoes stfu gtfo kys fuk fuq
  fck fcuk fook fack biatch ballsack nutsack deeznuts ligma sugma kkk siegheil killyourself rapey pedo paedo
  bendover mikehunt mikehawk mikeoxlong mikeoxmaul hughjass hughjanus dixienormous jackmehoff philmccracken nickgurr
  butthead buttface fuc fok fagot fugly booby golliwog chinky darky chinaman cameljockey battyboy
  ballbag nobhead scrote smegma labia jism kock mofo numbnuts twunt wanky titwank homo jap dlck shlt
  fukk fukin fking fucc fuxk motherfker mthrfckr shyt kunt dik dixk azz pusy pussi bytch btch bltch tiddies pron slag crap
  onlyfans sperm testicle testicles scrotum niga nigg niggr nibba niqqa gasthejews killalljews killjews urgay isgay
  suckmyballs suckit mikelitoris jennatalia barrymckockiner philmccrackin harryballs moelester heywoodjablome gabeitch
  kneegrow dilldoe
  ficker fickdich scheiss scheisse schwanz spast spasti spacko missgeburt hodensack nutten huren judensau kinderficker
  huso hurenkind wixer wixxer wichs votze mongo drecksau leckmich verpissdich fettsau
  puto putos joder jodete chinga chingar chingada chingatumadre polla pendeja culero cojones zorra mamon conchatumadre
  conchetumare pajero malparido hdp sudaca pene tetas panocha
  boludo boluda pelotudo cabrona cagada chingado chucha culeado culiao culear huevon maricos ojete pajearse estupido
  putita putamadre vergota culito mamahuevo mamaguevo chupamela comepollas follame capullo subnormal malparida gonorrea
  ctm ptm elvergalarga rosamelano benitocamelo
  batard ntm fdp nique niquer tagueule couille bougnoule youpin tafiole petasse grossebite mabite
  bougnoul chibre chiant fiotte foufoune lopette duconnot filsdechienne salaud couillon
  niktamere trouduc suceur suceuse nichons salepd salecon groscon saleconne grosseconne teub
  buceta viado cuzao punheta piroca arrombado arrombada fodase fodido otario vsf vtnc xereca tomanocu
  babaca baitola fode fuder fudendo cagao vagabunda viada viadao retardado sapatao pepeka
  krl pqp cuzinho xota xoxota boquete siririca paunocu paulatejando
  cazzi cazzate fighe fighetta froci gnocca inculo inculati fottiti fottuto troie diomaiale diobestia
  porcodio diocane dioporco fanculo ricchione negraccio segaiolo kazzo rottinculo merdaccia vaffa succhiamelo mortaccitua
`);

/** Rude wherever they stand in a word, unless it is one of the exceptions. */
export const STEMS = words(`
  fuck cunt nigger nigga faggot bitch whore asshole arsehole bullshit shithead dickhead cocksuck blowjob handjob dildo
  penis vagina pussy wanker hitler pornhub ejaculat buttplug cockmunch slutty bollock goddam bastard masturbat pedophil paedophil
  arschloch wichser hurensohn fotze schlampe schwuchtel scheiss mierda gilipolla hijodeputa hijueputa pendej maricon
  putain salope connard connasse encule filsdepute caralho filhodaputa buceta vaffanculo puttan stronz coglion cazzo
`);

export const EXCEPTIONS = words(
  'scunthorpe penistone snigger niggard pussycat pussywillow shitake shiitake puttanesca pussyfoot therapist swanker cazzol mariconch',
);

/** What is put before or after a rude word without making an innocent one. */
export const BEFORE = words(
  'big my your ur mr mrs lil the fat huge dumb jack suck suckmy eat eatmy lick ilove ilike dog dip holy small tiny sale x xx',
);
export const AFTER = words(
  's z er ers ing ed head heads face hole holes bag boy man lord king master lover wipe brain weed lick clown monkey hat stain sucker licker eater you u off pants cheese butt flaps gobbler hunter star kopf gesicht geige x xx',
);
