// Spanish, for Spain and Latin America alike. Model-written, and not checked by native speakers.
// The player is "tú", in wording that suits any gender. Words that differ by region are avoided.
//
// Ones to Sixes: Unos, Doses, Treses, Cuatros, Cincos, Seises
// Three, Four and Five of a kind: Trío, Póker, Generala
// Full house: Full. Small and Large straight: Escalera menor, Escalera mayor
// Chance and Choice: Libre. One pair: Par. Two pairs: Doble par
// box: casilla. scorecard: hoja de puntos. to score: anotar. joker: comodín
// hold, keep: fijar. roll: tirar, tirada. upper bonus: bono
// guess: intento. toll: peaje. stamina: energía. health: vida
// swipe: manotazo. smash: garrotazo. winded: sin aliento
// the daily: el reto diario. recap: resumen. review: análisis. hint: pista
// table: mesa. duel: duelo. challenge: desafío. computer: CPU. to end early: abandonar
// grade: nota. leaderboard: clasificación. perfect play: el juego perfecto
import type { Catalog } from './catalog.ts';

export const es: Catalog = {
  'figure.percent': '{percent}%',

  'name.unknown': 'Alguien',
  'name.deleted': 'Exparticipante',

  'question.warning': 'No se puede deshacer. O vuelve atrás:',

  'refusal.notUnderstood':
    'Eso no lo sé hacer, así que nada cambió.[[ Escribe `/help` para ver lo que sí.]]',
  'refusal.oldButton':
    'Ese botón ya no funciona, así que nada cambió.[[ Para volver a tu partida, escribe su comando de nuevo, o `/games`.]]',
  'refusal.repeated': 'Eso ya se contó.',
  'refusal.gameOver': 'Esta partida ya terminó, así que nada cambió.',
  'refusal.unknownMove': 'Esa jugada no existe en este juego, así que nada cambió.',
  'refusal.unreadable':
    'No puedo leer un registro guardado que hace falta para esto, así que no lo toqué. Avisa a quien aloja este bot, por favor.',
  'refusal.managersOnly': 'Para eso necesitas el permiso **Gestionar servidor**.',
  'refusal.guessOrOpponent': 'Elige `guess` o bien `opponent`, pero no ambos.',
  'refusal.autoplayOrOpponent': 'Elige `autoplay` o bien `opponent`, pero no ambos.',
  'refusal.databaseGone':
    'Mi base de datos desapareció, así que no puedo guardar nada y eso no contó. Avisa a quien aloja este bot, por favor.',
  'refusal.tryAgain':
    'No pude acceder a las partidas guardadas. La tuya está a salvo: inténtalo de nuevo.',
  'refusal.ourFault':
    'Algo falló dentro de Tavern, y puede que reintentarlo no sirva. Avisa a quien aloja este bot, por favor: la causa está en su registro.',
  'refusal.notYours': 'Eso es de otra persona.[[ En `/help` verás cómo jugar tú también.]]',
  'refusal.busy': 'Ahora mismo no doy abasto, así que eso no contó: inténtalo de nuevo.',
  'refusal.slowDown': 'Un poco más despacio: ese clic no contó.',
  'refusal.madePrivate':
    'Discord te muestra esto solo a ti, como ocurre en el modo lento, así que nadie más puede unirse. Prueba más tarde o en otro canal.',
  'refusal.hostFailed':
    'No pude comprobar si eso está permitido, así que nada cambió. Inténtalo de nuevo.',

  'coach.kind.quit': 'abandonar. Juega cada partida hasta el final.',
  'coach.equal': 'Da lo mismo **{best}** que **{other}**.',
  'coach.only': '**{best}** es la única jugada.',
  'coach.quit': 'Abandonar te costó {cost}.',
  'coach.noResult':
    'La partida terminó antes de tiempo. Hasta entonces, los errores te habían costado {cost}.',
  'coach.yours': 'Tu jugada: **{other}**.',
  'coach.next': 'La segunda mejor: **{other}**.',
  'coach.better': '**{best}** es mejor por {cost}: {lesson}',

  'stats.withoutHints': '{figure} (sin pistas)',
  'stats.trend':
    '{games, plural, one {Última partida} other {Últimas # partidas}}: {direction, select, better {↗ a mejor} worse {↘ a peor} other {sin cambio claro}}',
  'stats.perfect': 'Jugadas perfectas: {share}',
  'stats.cost': 'Pérdida por errores en cada partida: {cost}',
  'stats.costliest': 'Peor hábito{assisted, plural, =0 {} other { (sin pistas)}}: {habit}',
  'stats.assisted': 'Partidas con pistas: {games}',
  'stats.rivals': '{asker} contra {subject}',
  'stats.rivalry':
    '{won, plural, one {# victoria} other {# victorias}}, {lost, plural, one {# derrota} other {# derrotas}}, {drawn, plural, one {# empate} other {# empates}}',
  'stats.untried': 'Por probar: {commands}',
  'stats.none': 'Aún no hay partidas terminadas. Acerca una silla y juega una: {commands}',
  'stats.title': 'Estadísticas',
  'stats.more': 'Ver otro juego…',
  'stats.theirNone': 'Aún no hay partidas terminadas.',
  'stats.wholeOnly': 'Estas dos cifras no incluyen las partidas abandonadas.',

  'game.hilo': 'Mayor o menor',
  'game.hilo-tolls': 'Mayor o menor con peaje',
  'game.dice-ten': 'Generala corta',
  'game.dice-classic': 'Generala clásica',
  'game.dice-yatzy': 'Yatzy',
  'game.dice-yacht': 'Yacht',
  'game.ogre-classic': 'Pelea con el ogro',
  'game.ogre-tactics': 'Pelea táctica',
  'game.ogre-brawl': 'Gresca con ogros',

  'choice.classic': 'modo clásico',
  'choice.tolls': 'con peaje',
  'choice.ten': 'diez casillas',
  'choice.yatzy': 'Yatzy',
  'choice.yacht': 'Yacht',
  'choice.tactics': 'modo táctico',
  'choice.hilo': 'Mayor o menor',
  'choice.hilo-tolls': 'Mayor o menor con peaje',
  'choice.dice-ten': 'Generala corta',
  'choice.dice-classic': 'Generala clásica',
  'choice.dice-yatzy': 'Yatzy',
  'choice.dice-yacht': 'Yacht',
  'choice.ogre-classic': 'Pelea con el ogro',
  'choice.ogre-tactics': 'Pelea táctica',
  'choice.daily': 'Reto diario',
  'choice.table': 'Victorias en mesa',
  'choice.today': 'hoy',
  'choice.yesterday': 'ayer',
  'choice.week': 'esta semana',
  'choice.last-week': 'semana pasada',
  'choice.all': 'desde siempre',
  'choice.naive': 'ingenua',
  'choice.greedy': 'codiciosa',
  'choice.optimal': 'óptima',
  'choice.tournament': 'torneo',
  'choice.15 minutes': '15 minutos',
  'choice.an hour': 'una hora',
  'choice.a day': 'un día',
  'choice.two days': 'dos días',
  'choice.ogre-brawl': 'Gresca con ogros',
  'choice.brawl': 'gresca',

  'hilo.name': 'Probar el {guess}',
  'hilo.name.skipped': 'Volver a probar',
  'hilo.result': '{guesses, plural, one {# intento} other {# intentos}}',
  'hilo.cost': '{cost} intentos',
  'hilo.outlook': 'Tus intentos previstos',
  'hilo.kind.lopsided': 'partir mal el rango. Prueba más cerca del centro.',
  'hilo.kind.wasted': 'probar números ya descartados. No te salgas del rango que queda.',
  'hilo.stats':
    'Rondas jugadas: {played}\nRondas abandonadas: {quit}\nRondas ganadas: {won}\nMáximo de intentos: {most}\nMínimo de intentos: {least}\nPromedio de intentos: {average}',
  'hilo.left.last': 'Solo queda el {low}',
  'hilo.left': 'Quedan del {low} al {high}',
  'hilo.past.high': '{guess} alto',
  'hilo.past.low': '{guess} bajo',
  'hilo.past': 'Intentos ({tries}): {guesses}',
  'hilo.won':
    '¡Felicidades! Ganaste la ronda {round} en {tries, plural, one {# intento} other {# intentos}}.',
  'hilo.ended.secret':
    'La ronda {round} se dio por terminada. El número se verá en los resultados.',
  'hilo.ended': 'La ronda {round} se dio por terminada. El número era el {secret}.',
  'hilo.ask': 'Elige un número del 1 al 100',
  'hilo.high': 'Demasiado alto.',
  'hilo.low': 'Demasiado bajo.',
  'hilo.again': 'Prueba otro número o escribe “salir” para abandonar',
  'hilo.secret': 'El número era el **{secret}**.',
  'hilo.badGuess': 'Tiene que ser un número entero del 1 al 100. Ese intento no contó.',
  'hilo.type': 'Escribir',
  'hilo.noGuess': 'sin intentos',
  'hilo.quit': 'Salir',
  'hilo.quit.warning': 'Contaría como ronda abandonada.',
  'hilo.quit.word': 'salir',
  'hilo.example': 'Un número, o “salir”',
  'hilo.menu.play': '1. Jugar una ronda.',
  'hilo.menu.stats': '2. Ver cómo te ha ido.',
  'hilo.menu.leave': '3. Salir del juego.',

  'tolls.result': '{paid} en peajes',
  'tolls.outlook': 'Tu pago previsto en peajes',
  'tolls.kind.risky':
    'arriesgarte al peaje caro. Elige números con los que el barato sea mucho más probable.',
  'tolls.kind.timid':
    'arriesgar muy poco. Acércate más al centro, que los peajes baratos también suman.',
  'tolls.stats':
    'Rondas jugadas: {played}\nRondas abandonadas: {quit}\nRondas ganadas: {won}\nPago máximo: {most}\nPago mínimo: {least}\nPago promedio: {average}',
  'tolls.prices': 'Peaje: **{high}** si es alto, **{low}** si es bajo',
  'tolls.paid': '**Pagado: {paid}**',
  'tolls.paidSoFar': 'Llevas pagado: **{paid}**',
  'tolls.aim': 'Acertar es gratis. Intenta pagar poco.',
  'tolls.cost': '{cost} en peajes',

  'tactic.attack': 'Atacar',
  'tactic.heavy': 'Embestir',
  'tactic.dodge': 'Esquivar',

  'fight.result.won': 'ogro vencido',
  'fight.result.lost': 'ganó el ogro',
  'fight.outlook': 'Tu probabilidad de ganar, en %',
  'fight.kind.spend':
    'gastar la energía antes de tiempo. Ataca hasta que embestir o esquivar rinda más.',
  'fight.kind.save': 'reservar demasiado la energía. Gástala antes de que se decida la pelea.',
  'fight.kind.which':
    'elegir mal entre embestir y esquivar. Embiste solo si puedes aguantar la respuesta.',
  'fight.stats': 'Victorias: {won}\nDerrotas: {lost}\nHuidas: {fled}\nMejor racha: {streak}',
  'fight.best': '{streak, plural, one {# victoria} other {# victorias seguidas}}',
  'fight.youMissed': 'Tu ataque no alcanzó al ogro.',
  'fight.youHit':
    'Golpeaste al ogro y le hiciste {damage, plural, one {# punto} other {# puntos}} de daño.',
  'fight.itMissed': 'El ogro no logró golpearte.',
  'fight.itHit':
    'El ogro te golpeó y te hizo {damage, plural, one {# punto} other {# puntos}} de daño.',
  'fight.round': '**Ronda {round}**',
  'fight.round.tactics':
    '**Ronda {round}** · {tactic} ({intent, select, swipe {venía un manotazo} smash {venía un garrotazo} other {ogro sin aliento}})',
  'fight.opening': 'Un ogro bloquea la puerta de la taberna. Tú atacas primero.',
  'fight.brief':
    '{dealt, select, none {Esquivaste} 0 {Fallaste} other {Le quitaste {dealt}}}, {taken, select, none {él no atacó} 0 {él falló} other {él te quitó {taken}}}',
  'fight.won': 'Acabaste con el ogro y vives para contarlo.',
  'fight.lost': 'El ogro acabó contigo.',
  'fight.fled': 'Huiste del ogro.',
  'fight.prospect': '**{tactic}**{stamina, plural, =0 {} other { (# de energía)}}: {yours}; {its}',
  'fight.prospect.youHit': 'quitas {damage} ({odds})',
  'fight.prospect.youWait': 'no atacas',
  'fight.prospect.itHits': 'te quita {damage} ({odds})',
  'fight.prospect.itWaits': 'no te quita nada',
  'fight.intent':
    '{intent, select, swipe {El ogro prepara un manotazo.} smash {El ogro prepara un garrotazo.} other {El ogro está sin aliento y no atacará.}}',
  'fight.currentHealth': 'Vida actual: ogro ({ogre}), tú ({you})',
  'fight.auto': 'Auto',
  'fight.quit': 'Huir',
  'fight.quit.warning': 'La pelea contaría como huida.',
  'fight.noStamina': 'No tienes energía para eso, así que nada cambió.',
  'fight.figures':
    '{result, plural, =0 {No ganaste.} other {Ganaste.}} El juego perfecto gana el {mean}% de las peleas.',
  'fight.cost': 'un {cost}% de probabilidad de ganar',
  'fight.bar.ogre': 'Ogro',
  'fight.bar.you': 'Tú',
  'fight.bar.stamina': 'Energía ({stamina})',
  'fight.cheer': '¡Toda la taberna te aclama!',
  'fight.row.rounds': 'Rondas',
  'fight.row.health': 'Vida',
  'fight.row.ogre': 'Ogro',
  'fight.tryBrawl': 'Probar la gresca',

  'box.ones': 'Unos',
  'box.twos': 'Doses',
  'box.threes': 'Treses',
  'box.fours': 'Cuatros',
  'box.fives': 'Cincos',
  'box.sixes': 'Seises',
  'box.3-of-a-kind': 'Trío',
  'box.4-of-a-kind': 'Póker',
  'box.5-of-a-kind': 'Generala',
  'box.full-house': 'Full',
  'box.small-straight': 'Escalera menor',
  'box.large-straight': 'Escalera mayor',
  'box.chance': 'Libre',
  'box.one-pair': 'Par',
  'box.two-pairs': 'Doble par',
  'box.1-to-5': 'Escalera menor',
  'box.2-to-6': 'Escalera mayor',
  'box.choice': 'Libre',
  'box.yatzy': 'Yatzy',
  'box.yacht': 'Yacht',

  'shortBox.3-of-a-kind': 'Trío',
  'shortBox.4-of-a-kind': 'Póker',
  'shortBox.5-of-a-kind': 'Generala',
  'shortBox.full-house': 'Full',
  'shortBox.small-straight': 'Esc. men.',
  'shortBox.large-straight': 'Esc. may.',
  'shortBox.chance': 'Libre',
  'shortBox.one-pair': 'Par',
  'shortBox.two-pairs': 'Doble par',
  'shortBox.1-to-5': 'Esc. men.',
  'shortBox.2-to-6': 'Esc. may.',
  'shortBox.choice': 'Libre',
  'shortBox.yatzy': 'Yatzy',
  'shortBox.yacht': 'Yacht',

  'dice.turn.scored':
    '{dice} dio **{points}** en {box}{bonus, plural, =0 {} other {, con un bono de **#**}}',
  'dice.turn': 'Turno {turn} de {turns}',
  'dice.rollsLeft': '{rolls, plural, =0 {sin tiradas} one {# tirada más} other {# tiradas más}}',
  'dice.result': '{points, plural, one {# punto} other {# puntos}}',
  'dice.cost': '{cost} puntos',
  'dice.outlook': 'Tu puntuación prevista',
  'dice.kind.early':
    'anotar demasiado pronto. Usa las tiradas que quedan: suele convenir incluso con una combinación hecha.',
  'dice.kind.rollsOn':
    'volver a tirar con buenos puntos en la mano. Anota lo que sea difícil de mejorar.',
  'dice.kind.bonus': 'regalar el bono. Llena las casillas de Unos a Seises con tres dados o más.',
  'dice.kind.chance':
    'gastar la casilla Libre muy pronto. Resérvala para una tirada alta que no encaje en nada.',
  'dice.kind.goodBox':
    'gastar casillas valiosas. Anota las tiradas malas en casillas que prometan poco.',
  'dice.kind.fewPoints': 'dejar pasar puntos. Elige una casilla que pague bien ahora.',
  'dice.kind.missedRun':
    'dejar pasar escaleras. Fija los números seguidos mientras quede una abierta.',
  'dice.kind.longShot': 'perseguir escaleras improbables. Fija dados iguales, o menos dados.',
  'dice.kind.tooMany': 'fijar demasiados dados. Fija los de un solo objetivo y tira el resto.',
  'dice.kind.tooFew':
    'volver a tirar dados útiles. Fija cada dado que sirva para una casilla abierta.',
  'dice.kind.wrongFace':
    'perseguir los dados equivocados. Fija los que más paguen en las casillas abiertas.',
  'dice.stats':
    'Partidas jugadas: {played}\nAbandonadas: {quit}\nMejor puntuación: {best}\nPromedio: {average}',
  'dice.option':
    '{box}: {points, plural, one {# punto} other {# puntos}}{bonus, select, 0 {} other { + {bonus} de bono}}',
  'dice.button': '{box} {points}{bonus, select, 0 {} other { + bono {bonus}}}',
  'dice.keep': 'Fijar {dice}',
  'dice.rollAll': 'Tirar todo',
  'dice.keepOther': 'Fijar otros dados…',
  'dice.scoreNow': 'Anotar estos dados ya…',
  'dice.scoreZero': 'Tachar una casilla (0)…',
  'dice.allHeld': 'Para quedarte con los cinco dados, anótalos en una casilla.',
  'dice.total': 'TOTAL = {total}',
  'dice.rolled': 'Tirada: {rolled}',
  'dice.kept': 'Fijos: {kept} · Tirada: {rolled}',
  'dice.joker': '**¡Comodín!** Solo se ofrecen las casillas donde puede ir.',
  'dice.lastTurn': 'Anterior: {turn}',
  'dice.endedEarly': 'Partida abandonada en el turno {turn} de {turns}.',
  'dice.noRolls': 'No te quedan tiradas en este turno, así que nada cambió.',
  'dice.badBox': 'Estos dados no pueden ir en esa casilla, así que nada cambió.',
  'dice.quit': 'Salir',
  'dice.quit.warning': 'La partida contaría como abandonada, y con 0 puntos en tu promedio.',
  'dice.cheer.fiveAlike': '🎉 **¡Cinco iguales!**',
  'dice.cheer.bonus': '🎉 **¡Conseguiste el bono!**',
  'dice.name.zero': 'Tachar {box}',
  'dice.zeroed': '{average} (abandonada = 0)',

  'scorecard.upperBonus':
    '{state, select, earned {Bono +{bonus} ({subtotal} de {target})} missed {Sin bono ({subtotal} de {target})} other {{subtotal} de {target} para el bono}}',
  'scorecard.jokerBonus': 'Comodines: +{jokers}',
  'scorecard.towardsBonus': 'de {target}',
  'scorecard.jokers': 'Comodines',
  'scorecard.score': '**Puntos: {total}**',

  'count.games': '{games, plural, one {# partida} other {# partidas}}',
  'count.days': '{days, plural, one {# día} other {# días}}',

  'permission.viewChannel': 'Ver canal',
  'permission.sendMessages': 'Enviar mensajes',
  'permission.sendMessagesInThreads': 'Enviar mensajes en los hilos',
  'permission.manageThreads': 'Gestionar hilos',

  'allowance.openings': 'Has abierto muchos desafíos y mesas últimamente. Podrás abrir más {when}.',
  'allowance.exports':
    'Has exportado tus datos muchas veces últimamente. Podrás volver a hacerlo {when}.',

  'welcome.rules': 'Reglas',
  'welcome.others': 'Jugar otra versión…',

  'about.hilo': 'Adivina el número en pocos intentos',
  'about.hilo-tolls': 'Cada fallo tiene un precio',
  'about.dice-ten': 'Una partida rápida de diez turnos',
  'about.dice-classic': 'Con las reglas del Yahtzee: 13 turnos',
  'about.dice-yatzy': 'El juego nórdico, con pares: 15 turnos',
  'about.dice-yacht': 'Popular en Japón y Corea: 12 turnos',
  'about.ogre-classic': 'Pura suerte',
  'about.ogre-tactics': 'Anticípate al ogro, y ataca o esquiva',
  'about.ogre-brawl': 'Tres dados por ronda, contra siete ogros',

  'howTo.hilo': 'Adivina el número secreto en pocos intentos.',
  'howTo.hilo-tolls': 'Adivina el número secreto y paga lo menos posible por tus fallos.',
  'howTo.ogre-classic': 'Ataca hasta que caiga el ogro o caigas tú.',
  'howTo.ogre-tactics': 'Mira qué va a hacer el ogro y elige tu respuesta.',
  'howTo.dice': 'Fija dados, tira hasta dos veces más y anota.',
  'howTo.ogre-brawl': 'Un dado golpea, otro bloquea y otro se guarda.',

  'rules.hilo':
    'Pienso un número del 1 al 100. Tras cada fallo, te digo si el tuyo fue demasiado alto o demasiado bajo. Cuantos menos intentos necesites, mejor.',
  'rules.hilo-tolls':
    'Pienso un número del 1 al 100. Tras cada fallo, te digo si el tuyo fue demasiado alto o demasiado bajo.\n\nFallar por un lado cuesta 1, y por el otro, de 3 a 7. El tablero dice cuál es cuál. Acertar es gratis. Intenta pagar poco.',
  'rules.dice-ten':
    '- **Unos a Seises**, marcados de [1] a [6]: la suma de los dados con ese número\n- **Trío o Póker** (tres o cuatro iguales): la suma de los cinco dados\n- **Full** (tres y dos iguales): 25\n- **Generala** (cinco iguales): 50',
  'rules.dice-classic':
    '- **Unos a Seises**, marcados de [1] a [6]: la suma de los dados con ese número, y un bono de **35** si entre todos llegan a 63\n- **Trío o Póker** (tres o cuatro iguales): la suma de los cinco dados\n- **Full** (tres y dos iguales): 25\n- **Escalera menor** (cuatro seguidos): 30\n- **Escalera mayor** (cinco seguidos): 40\n- **Generala** (cinco iguales): 50\n- **Libre**: la suma de los cinco dados\nCon la casilla Generala ya usada, cinco iguales son un comodín, que da 100 más si en ella anotaste 50.',
  'rules.dice-yatzy':
    '- **Unos a Seises**, marcados de [1] a [6]: la suma de los dados con ese número, y un bono de **50** si entre todos llegan a 63\n- **Par, Doble par, Trío o Póker** (cuatro iguales): la suma de esos dados solamente\n- **Full** (tres y dos iguales): la suma de los cinco dados\n- **Escalera menor** (1 2 3 4 5): 15\n- **Escalera mayor** (2 3 4 5 6): 20\n- **Libre**: la suma de los cinco dados\n- **Yatzy** (cinco iguales): 50',
  'rules.dice-yacht':
    '- **Unos a Seises**, marcados de [1] a [6]: la suma de los dados con ese número, y un bono de **35** si entre todos llegan a 63\n- **Póker** (cuatro iguales): la suma de los cinco dados\n- **Full** (tres y dos iguales, o cinco): la suma de los cinco dados\n- **Escalera menor** (cuatro seguidos): 15\n- **Escalera mayor** (cinco seguidos): 30\n- **Libre**: la suma de los cinco dados\n- **Yacht** (cinco iguales): 50',
  'rules.ogre-classic':
    'Tienes 6 de vida, y el ogro tiene 10. En cada ronda atacas primero.\n- Aciertas 1 de cada 2 veces y quitas 1–2.\n- El ogro acierta 1 de cada 3 y quita 1–3.',
  'rules.ogre-tactics':
    'Tienes 6 de vida y 3 de energía, y el ogro tiene 10 de vida. Ves lo que va a hacer, y tú actúas primero.\n- **Manotazo**: acierta 1 de cada 2 veces y quita 1\n- **Garrotazo**: acierta 3 de cada 4 y quita 2–3\n- **Sin aliento**: no ataca\nTus respuestas:\n- **Atacar**: aciertas 1 de cada 2 veces y quitas 1–2\n- **Embestir** (1 de energía): aciertas 3 de cada 4 y quitas 2–4, pero el ogro no puede fallar\n- **Esquivar** (1 de energía): el ogro no puede golpearte',
  'rules.dice':
    'Tira hasta tres veces, fijando los dados que quieras, y anótalos en una casilla abierta. Cada casilla se usa una vez, y se tacha con 0 si los dados no encajan.',
  'rules.ogre-brawl':
    'Tienes 6 de vida y te toca uno de siete ogros. Cada uno tiene su propia regla. Nada falla.\nEn cada ronda tienes tres dados:\n- Uno **golpea**: el ogro pierde esa vida.\n- Uno **bloquea**: si el ogro vive, pierdes su mazazo menos tu bloqueo.\n- Uno **se guarda** para la siguiente ronda, y se le suman dos nuevos.\nSus cuatro mazazos se repiten en orden. El que viene va entre corchetes. Junto a cada botón está la vida que quedaría.',

  'board.skip': 'Saltar al final',
  'board.assisted': 'Se usó una pista.',
  'board.ask': '¿{action}, {name}?',
  'board.hint': 'Pista',
  'board.review': 'Análisis',
  'board.keepPlaying': 'Seguir jugando',
  'board.outdated': 'Ese clic fue en un tablero anterior, así que nada cambió.',
  'board.noRecord':
    'No tengo registro de esa partida, así que nada cambió.[[ `/games` muestra las que tengo{command, select, none {} other {, y `/{command}` empieza otra}}.]]',
  'board.play': 'Jugar',
  'board.best': '🎉 **¡Nuevo récord personal: {best}!**',
  'board.switched':
    'Cambiaste de versión antes de la primera jugada, así que ese tablero ya no está en juego.',

  'damaged.ask': 'Esa partida guardada está dañada',
  'damaged.consequence':
    'Sus jugadas ya no cuadran, así que no se puede jugar ni mostrar. Puedes descartarla, y no contará para nada. Tus otras partidas y tus estadísticas se conservan.',
  'damaged.discard': 'Descartarla',
  'damaged.leave': 'Conservarla',
  'damaged.discarded': 'Se descartó la partida dañada. Escribe su comando para empezar de cero.',
  'damaged.kept': 'No se descartó ninguna partida, así que nada cambió.',

  'hint.best': 'Lo mejor: {move}',
  'hint.none': 'En este juego no hay pistas.',
  'hint.forced': 'Solo tienes una jugada, así que no hace falta pista.',
  'hint.take': 'Pedir pista',
  'hint.warning':
    'Con una pista, esta partida no puede marcar un récord ni hacerte subir en la clasificación.',
  'hint.asGood': 'Igual de bueno: {moves}',

  'review.picture':
    '{what}: {start} al principio, entre {low} y {high} por el camino, y {end} al final.',
  'review.all': '{mistakes, plural, one {Ver el error} other {Ver los # errores}}',
  'review.slight':
    '{slips, plural, one {# más estuvo muy cerca} other {# más estuvieron muy cerca}}.',
  'review.outdated': 'Este análisis cambió. Vuelve a tocar **Análisis** en la partida.',
  'review.decisions':
    '{decisions, plural, =0 {No hubo decisiones que analizar.} other {**Jugadas perfectas: {perfect} de #.**}}',
  'review.mistake': 'Error {number} de {mistakes}',
  'review.previous': 'Anterior',
  'review.next': 'Siguiente',
  'review.gone': 'Esa partida ya no está guardada. Se conservan tus últimas {games}.',
  'review.notYet': 'El análisis se abre al terminar la partida.',
  'review.legend':
    '{what}{mistakes, plural, =0 {.} other {. En azul, la suerte; en naranja, los errores, y los peores llevan una letra.}}',
  'review.figures':
    'Tu resultado: **{result}**. El juego perfecto promedia {mean}.\n{kind, select, good {Buena suerte} bad {Mala suerte} other {Suerte normal}}: {luck} · {cost, select, none {Sin errores} other {Errores: {cost}}}',
  'review.habit': 'Hábito más caro: {habit}',

  'leaderboard.needs': '{played}, {more, plural, one {le falta #} other {le faltan #}}',
  'leaderboard.byGrade':
    'Por nota promedio, con un mínimo de {needed, plural, one {# partida} other {# partidas}}.',
  'leaderboard.byAverage':
    'Por puntuación promedio, con un mínimo de {needed, plural, one {# día} other {# días}}.',
  'leaderboard.byScore': 'Por puntuación: la suma de tres notas.',
  'leaderboard.bySum': 'Por la suma de los días.',
  'leaderboard.game': 'Juego',
  'leaderboard.period': 'Periodo',
  'leaderboard.rebuilding':
    'Esta clasificación se está recalculando tras una actualización. Vuelve en un minuto.',
  'leaderboard.absent': '{name} no está en esta clasificación.',
  'leaderboard.empty': 'Nadie de este servidor está en esta clasificación.',
  'leaderboard.note':
    'La nota, de hasta 100, premia las buenas decisiones y no los resultados. Aun así, depende de las situaciones que te toquen.',
  'leaderboard.removed': 'La administración te quitó de las clasificaciones de este servidor.',

  'wins.title': 'Victorias en mesa',
  'wins.againstPeople': 'Contra personas: {won} de {played}',
  'wins.againstComputer': 'Contra {computer} (CPU): {won} de {played}',
  'wins.ranked':
    'Por victorias contra personas. Ganar a quien se fue cuenta si había llenado la mitad de sus casillas.',

  'autoplay.by': 'estrategia {name}',
  'autoplay.scored': '{turn}.',
  'autoplay.turn': 'Turno {turn}: {rolls}',
  'autoplay.games': '{games} partidas por estrategia, con los mismos dados.',
  'autoplay.cost': 'Sus errores le cuestan {cost} puntos por partida.',
  'autoplay.results':
    'promedio {mean}, récord {best}, {wins, plural, one {# victoria} other {# victorias}}',

  'strategy.naive': 'Tira una vez y llena las casillas en orden.',
  'strategy.greedy':
    'Fija y anota para sumar lo máximo en cada turno, sin pensar en los siguientes.',
  'strategy.optimal': 'Elige la jugada con más puntos esperados en toda la partida.',

  'games.solo': 'Individual',
  'games.title': 'Tus partidas{pages, plural, one {} other { · {page} de #}}',
  'games.none': 'No tienes nada en curso.[[ `/help` muestra los juegos.]]',
  'games.heading.open': 'En curso',
  'games.heading.finished': 'Terminadas',
  'games.open': 'Abrir',
  'games.newer': 'Más nuevas',
  'games.older': 'Más antiguas',
  'games.yourMove': 'Te toca',
  'games.view': 'Ver',
  'games.results': 'Resultados',
  'games.youWon': '🏆 Ganaste',
  'games.youTied': '🤝 Empataste',
  'games.against': 'Tú ({result}) contra {opponents}',
  'games.againstMany': 'Tú ({result}) contra {players, plural, one {# rival} other {# rivales}}',
  'games.opponent': '{name} ({result})',
  'games.unreadable': 'Una partida que no se puede leer',
  'games.gone': 'Esa partida ya no está guardada.',

  'result.forfeited': 'fuera de plazo',
  'result.endedEarly': 'abandono',
  'result.walkover': 'nadie más quedaba',

  'bests.title': 'Récords personales',
  'bests.none': 'Aún no hay ninguno.[[ Prueba `/daily`.]]',
  'bests.note':
    'Las partidas con pistas no marcan récords. En un servidor, este comando muestra su clasificación.',

  'period.today': 'Hoy',
  'period.yesterday': 'Ayer',
  'period.week': 'Esta semana',
  'period.last-week': 'Semana pasada',
  'period.all': 'Desde siempre',

  'periodInTitle.today': 'hoy',
  'periodInTitle.yesterday': 'ayer',
  'periodInTitle.week': 'esta semana',
  'periodInTitle.last-week': 'semana pasada',
  'periodInTitle.all': 'desde siempre',

  'deletion.button': 'Borrar mis datos',
  'deletion.ask': '¿Borrar tus datos para siempre?',
  'deletion.consequence':
    'Se borran tu nombre, partidas, estadísticas, rachas, puestos en clasificaciones y desafíos, en todos los servidores. No se puede deshacer.\n-# Quedan unas marcas con hash durante un máximo de tres días, para que borrar no dé un segundo intento ni sirva para molestar a nadie. Si la administración te quitó de las clasificaciones, eso también se mantiene. Los resultados que tienes en común con otras personas quedan sin tu nombre, y los mensajes que ya están en Discord siguen allí.',
  'deletion.label': 'Escribe “{word}” para confirmar',
  'deletion.word': 'borrar',
  'deletion.unconfirmed': 'No se borró nada, porque no escribiste **{word}**.',
  'deletion.outdated':
    'No se borró nada, porque tus partidas son posteriores a esa pregunta. Para borrarlas, vuelve a tocar **Borrar mis datos**.',
  'deletion.done': 'Tus datos ya están borrados. Vuelve cuando quieras.',
  'deletion.underWay':
    'Tus datos se están borrando, lo que tarda unos minutos como mucho. Lo que juegues mientras tanto se borrará también.',

  'export.button': 'Exportar mis datos',
  'export.whole':
    'Aquí tienes todo lo que guardo sobre ti, salvo las semillas secretas de tus partidas.',
  'export.part':
    'Aquí tienes la parte {part} de lo que guardo sobre ti, salvo las semillas secretas de tus partidas.',
  'export.last':
    'Aquí tienes la última parte de lo que guardo sobre ti, salvo las semillas secretas de tus partidas.',
  'export.file': 'Tu archivo:',
  'export.next': 'Parte siguiente',

  'removal.done':
    '{name} queda fuera de las clasificaciones de este servidor, hasta que se use `/server restore`.',
  'removal.already':
    '{name} ya estaba fuera de las clasificaciones de este servidor, hasta que se use `/server restore`.',
  'removal.undone': '{name} vuelve a las clasificaciones de este servidor.',
  'removal.never': '{name} no estaba fuera de las clasificaciones.',

  'solo.again': 'Otra vez',
  'solo.leave': 'Salir',
  'solo.version': 'Tavern {version}',
  'solo.resumed': 'Retomas la partida en curso.',
  'solo.thanks': '¡Gracias por jugar!',
  'solo.alreadyOpen':
    'La siguiente partida ya está en curso.{command, select, none {} other { Retómala con `/{command}`.}}',
  'solo.ownRound': 'Ronda individual',
  'solo.wentTo': 'Se jugó en: **{place}**.[[ Las otras rondas están en `/games`.]]',
  'solo.invited':
    'Ese intento no contó. Toca **Jugar** para entrar en este duelo, o prueba otra vez para jugar tu propia ronda.',
  'solo.nothingToEnd': 'No tienes ninguna ronda en curso que abandonar.',

  'daily.totals': '**Total: {score}** · Racha: {streak, plural, one {# día} other {# días}}',
  'daily.title': 'Reto diario',
  'daily.late':
    'Puedes completarlo hasta que acabe el día de hoy, para tu racha y tu récord. Sus clasificaciones cierran {when}.',
  'daily.later':
    'Puedes completarlo hasta que acabe el día de hoy, para tu racha y tu récord. Sus clasificaciones cerraron {when}.',
  'daily.stats':
    'Racha actual: {streak}\nMejor racha: {bestStreak}\nMejor puntuación diaria: {bestScore}',
  'daily.bests': 'Reto diario: **{bestScore}**, racha de **{bestStreak}**',
  'daily.keepStreak':
    'Termínalo para mantener tu racha de {streak, plural, one {# día} other {# días}}.',
  'daily.resume': 'Seguir',
  'daily.inProgress': 'En curso',
  'daily.unplayed': 'Sin jugar',
  'daily.yesterday': '**Ayer** · {score}',
  'daily.shareYesterday': 'Compartir el de ayer',
  'daily.rules':
    'Un intento por juego, con la misma suerte para todo el mundo. Cada uno da hasta {points} puntos por tus decisiones, no por el resultado.',
  'daily.next':
    'Juega los tres para hacer racha. Tu puntuación se muestra en el servidor donde empieces. Próximo reto: {when}.',
  'daily.share': 'Compartir',
  'daily.playToday': 'Jugar el reto de hoy',
  'daily.over': 'Ese día ya terminó. Aquí tienes el reto de hoy.',
  'daily.shared': 'Compartido.[[ Para compartirlo en otro lugar, escribe `/daily` allí.]]',
  'daily.noEvent': 'Ese juego no es parte del reto diario. Aquí tienes el de hoy.',
  'daily.boardGone': 'Ya jugaste esa partida, y su tablero ya no está guardado.',
  'daily.unshareable': 'Solo se puede compartir un reto diario reciente y terminado.',
  'daily.played': 'Ya jugaste el reto de ese día.',
  'daily.deleted': 'Empezaste el reto de hoy antes de borrar tus datos. Vuelve para el próximo.',
  'daily.quit.warning': 'Esta partida valdría 0, y hoy no hay segundo intento.',
  'daily.points': '**Puntos del reto: {points} / {most}**',
  'daily.back': 'Volver al reto',
  'daily.summary': 'racha de {streak}',
  'daily.nextEvent': 'Sigue: {game}',

  'recapStop.gone': 'Se había desactivado solo, porque su canal ya no existe.',
  'recapStop.archived': 'Se había desactivado solo, porque su hilo se archivó.',
  'recapStop.locked': 'Se había desactivado solo, porque su hilo se bloqueó.',
  'recapStop.hidden':
    'Se había desactivado solo, porque Tavern no tenía acceso allí. Necesita el permiso Ver canal y, en un hilo privado, también Gestionar hilos.',
  'recapStop.muted':
    'Se había desactivado solo, porque Tavern no podía publicar allí. Necesita el permiso Enviar mensajes o, en un hilo, Enviar mensajes en los hilos.',
  'recapStop.unverified':
    'Se había desactivado solo, porque el nivel de verificación del servidor no dejaba publicar a Tavern.',
  'recapStop.refused': 'Se había desactivado solo, porque Discord rechazó una publicación allí.',

  'recap.turnout': '{players, plural, one {Jugó # persona} other {Jugaron # personas}}.',
  'recap.champions':
    '**{champions, plural, one {Gana} other {Ganan}} la semana:** {names}, con {points}',
  'recap.longestStreak': '**Racha más larga:** {names}, {days, plural, one {# día} other {# días}}',
  'recap.bestDice': '**Mejor puntuación en dados:** {names}, {points}',
  'recap.others': 'más gente',
  'recap.title': 'Resumen · {day}',
  'recap.absent': 'No puedo publicar en {channel}: Tavern no está en este servidor. Nada cambió.',
  'recap.barred':
    'No puedo publicar en {channel}: Tavern necesita allí {permissions}. Nada cambió.',
  'recap.off': 'El resumen, que anuncia cada día quién ganó el reto diario, está desactivado.',
  'recap.switchOn': 'Indica un canal en este comando, y el resumen saldrá cada día a las {at}.',
  'recap.on': 'El resumen sale en {channel} cada día a las {at}. El próximo, {when}.',
  'recap.time': '{time}, en la zona horaria del reto',
  'recap.timeInZone': '{time}, hora de {zone}',
  'recap.covers':
    'Cubre el último día con resultados definitivos (hora de cierre en tu zona: {closing}). Si nadie jugó, no se publica.',
  'recap.badHour': 'La hora debe ser un número entero del 0 al {last}. Nada cambió.',
  'recap.badTimeZone':
    'No conozco esa zona horaria. Elige una de las sugerencias, o escribe un nombre como Europe/Madrid o America/Bogota. Nada cambió.',
  'recap.switchOff': 'Desactivar',
  'recap.preview': 'Vista previa',
  'recap.previewNote': 'Vista previa del resumen de hoy, tal como va el día.',
  'recap.silent':
    'Aquí nadie ha empezado el reto de hoy, así que no habría resumen. Juega uno de sus juegos y vuelve a abrir la vista previa.',
  'recap.here': 'Resumen aquí',
  'recap.offer': 'Como gestionas el servidor, puedes anunciar aquí a diario quién ganó.',

  'practice.perfect': 'Perfecto',
  'practice.close': 'Prácticamente perfecto',
  'practice.worse': 'Había una jugada mejor',
  'practice.own': 'De una de tus partidas.',
  'practice.fresh': 'Una situación nueva.',
  'practice.title': 'Práctica',
  'practice.ask': '¿Cuál es la mejor jugada?',
  'practice.skip': 'Saltar',
  'practice.gone': 'Esa situación ya no está guardada.[[ `/practice` te da otra.]]',
  'practice.noMove': 'Esa jugada no vale aquí. **Saltar** te da otra situación.',
  'practice.quit': 'Aquí no hay ronda que abandonar, así que se saltó esa situación.',
  'practice.outdated': 'Esa situación era anterior, así que no se evaluó. Aquí tienes la actual.',
  'practice.answered': 'Esta situación ya tiene respuesta, y solo cuenta la primera.',
  'practice.it': 'Corregir este hábito',
  'practice.these': 'Practicar',
  'practice.stats': 'Buenas respuestas: {well} de {answered}',
  'practice.typedAgain':
    'Ese intento no contó, porque esta situación ya tiene respuesta.[[ `/hilo` empieza una ronda de verdad.]]',
  'practice.habit': 'Hábito: {habit}',

  'table.deserted': 'Ya no queda nadie.[[ Abre otra mesa con `/table`.]]',
  'table.seatComputer': 'Agregar una CPU…',
  'table.leaver': '{name} (se fue)',
  'table.up': 'Le toca a {name}',
  'table.winners':
    '{winners, plural, =0 {No quedó nadie} =1 {🏆 Gana {names}} other {🤝 Empatan {names}}}',
  'table.lobby': 'Caben hasta {seats}, y cualquiera con asiento puede empezar.',
  'table.freeSeat': 'Expulsar de la mesa…',
  'table.notHost': 'Solo quien abrió la mesa puede expulsar a alguien.',
  'table.barred': 'Te expulsaron de esta mesa, así que no puedes volver a unirte.',
  'table.inDm': 'Nadie más ve este chat, así que agrega una CPU o abre una mesa en un servidor.',
  'table.unseen':
    'Nadie puede unirse: Discord te muestra esto solo a ti, porque Tavern no está en este servidor y no tienes el permiso Usar aplicaciones externas. Puedes agregar una CPU.',
  'table.keptOnce': 'Fijó {first} → {turn}',
  'table.keptTwice': 'Fijó {first}, luego {second} → {turn}',
  'table.moving': 'El tablero se está moviendo al final del canal.',
  'table.movedTo': 'El tablero se movió. [Ir al tablero]({link})',
  'table.there': 'Esa mesa se queda donde sus participantes pueden verla. [Ir a la mesa]({link})',
  'table.elsewhere':
    'Esa mesa se queda donde sus participantes pueden verla. Ábrela en el canal donde empezó.',
  'table.nudgeUnseen':
    'Tu aviso no se vería, porque aquí no tienes el permiso Usar aplicaciones externas.',
  'table.tookTurn': 'La CPU jugó un turno por {name}.',
  'table.missedTwice': '{name} perdió dos turnos seguidos y quedó fuera.',
  'table.leave.consequence': 'Perderías, y tu partida contaría como abandonada.',
  'table.leave.ask': '¿Salir de la mesa?',
  'table.leave.confirm': 'Salir y perder',
  'table.call.turn': 'Te toca en la mesa de {game}.',
  'table.call.started': 'Empezó la mesa de {game}, y le toca a {name}.',
  'table.call.nudge': 'Te toca, y {name} está esperando. La CPU podrá jugar por ti {when}.',
  'table.call.missed': 'La CPU jugó tu turno en la mesa. Si tampoco juegas el próximo, pierdes.',
  'table.call.lost': 'Perdiste dos turnos seguidos, así que quedaste fuera de la mesa.',
  'table.call.ended': '{winners} en la mesa de {game}: {scores}',
  'table.call.lastLeft': '{winners} en la mesa de {game}, porque el resto se fue.',
  'table.call.rematch': '{name} quiere la revancha.',
  'table.freed': 'Se expulsó a {name}, que no podrá volver a esta mesa.',
  'table.kind': 'mesa',
  'table.gone': 'Esa mesa ya no está guardada. Las mesas se borran tras una semana sin jugadas.',
  'table.full': 'Esta mesa está llena.',
  'table.notSeated': 'No tienes asiento en esta mesa.[[ Abre la tuya con `/table`.]]',
  'table.seated': 'Ya tienes asiento.',
  'table.joinFirst': 'Primero únete a la mesa.',
  'table.tooFew': 'Una mesa necesita dos participantes.',
  'table.notYourTurn': 'Le toca a {name}, así que nada cambió.',
  'table.youAre': 'Tú eres {name}.',
  'table.ownTurn': 'Te toca a ti.',
  'table.tooSoon': 'Dale un minuto a {name}. Podrás avisarle {when}.',
  'table.nudged': '{name} ya recibió un aviso. Podrás hacer que la CPU juegue su turno {when}.',
  'table.stayed': 'Conservas tu asiento.',
  'table.alreadyLeft': 'Ya saliste de esta mesa.',
  'table.overAlready': 'La partida ya terminó, así que no hace falta salir.',
  'table.youLeft': 'Saliste de la mesa.',
  'table.left': '{name} se fue.',
  'table.limit':
    'Ya estás en {most} mesas abiertas, que es el límite.[[ Puedes verlas en `/games`.]]',
  'table.resumed': 'Retomas esta partida en curso.',
  'table.caption': 'Mesa',
  'table.noGame':
    'No tienes ninguna partida guardada de esta mesa.[[ Tus últimas 50 están en `/games`.]]',
  'table.ofSeats': 'Mesa de {seats}',
  'table.theirMove': 'Le toca a {name}',
  'table.notStarted': 'Sin empezar',
  'table.helped': 'La CPU jugó algunos de estos turnos.',
  'table.emptyWin':
    'El resto se fue antes de llenar la mitad de sus casillas, así que esta victoria no cuenta.',
  'table.leave.unmoved': 'No has hecho ninguna jugada, así que esta partida no contaría.',

  'tableButton.open': 'Ver el tablero',
  'tableButton.join': 'Unirse',
  'tableButton.leave': 'Salir',
  'tableButton.start': 'Empezar',
  'tableButton.nudge': 'Avisar',
  'tableButton.play-for-them': 'Jugar su turno',
  'tableButton.rematch': 'Revancha',
  'tableButton.review': 'Análisis',

  'computer.easy': 'Fácil',
  'computer.medium': 'Normal',
  'computer.hard': 'Difícil',
  'computer.naive': 'Ingenua',

  'computerStyle.easy': 'Anota muy pronto y malgasta buenas casillas',
  'computerStyle.medium': 'Juega bien cada turno, pero nunca planifica',
  'computerStyle.hard': 'Juega a la perfección',

  'challenge.invited': '**{host}** desafió a **{guests}**.',
  'challenge.everyone': '**{host}** desafió a todo el canal, hasta {most} participantes.',
  'challenge.how': 'Cada cual juega en privado, con la misma suerte.',
  'challenge.call': '{host} te desafió a un duelo: {game}',
  'challenge.headline.duel': 'Duelo ({game}): {outcome}',
  'challenge.headline.open': 'Desafío ({game}): {outcome}',
  'challenge.outcome.won': 'Ganó {names}',
  'challenge.outcome.tied': 'Empataron {names}',
  'challenge.outcome.nobody': 'No ganó nadie',
  'challenge.byCost': 'Los mejores resultados fueron iguales, así que ganó quien jugó mejor.',
  'challenge.link': 'Ir a la invitación',
  'challenge.answerFirst':
    'Ya tienes una invitación pendiente con esa persona: {open}. Cuando se acepte, se rechace o se cancele, podrás empezar el duelo de {asked}.',
  'challenge.deadline': 'El plazo vence {when}.',
  'challenge.deadlineUnposted':
    'El plazo vence {when}. Cuando termine, **Jugar** muestra los resultados.',
  'challenge.asOf': 'Así iba {when}.',
  'challenge.gone': 'Ese desafío se canceló o terminó hace mucho, así que ya no está guardado.',
  'challenge.noSeat':
    'En este duelo no hay lugar para ti.[[ Con `/challenge` abres un desafío al que puede unirse cualquiera.]]',
  'challenge.joinLimit':
    'Tienes {most} desafíos abiertos por jugar, que es el límite.[[ Puedes verlos en `/games`.]]',
  'challenge.rematchPosted': 'La revancha ya está abierta.',
  'challenge.full': 'Este desafío está lleno.',
  'challenge.deleted': 'Jugaste este desafío antes de borrar tus datos, y solo hay un intento.',
  'challenge.noScorecard': 'Esa persona no tiene hoja de puntos.',
  'challenge.noGame': 'Este desafío ya terminó, y no completaste ninguna partida en él.',
  'challenge.playersOnly': 'Solo quienes jugaron pueden pedir la revancha.',
  'challenge.nobodyLeft': 'No queda nadie con quien jugar la revancha.',
  'challenge.stillOpen': 'Este desafío sigue abierto.',
  'challenge.ownGame': 'Ya hiciste una jugada, así que tu partida contaría como abandonada.',
  'challenge.close.consequence':
    '{games, plural, one {# partida sin terminar no contaría} other {# partidas sin terminar no contarían}} para nada.',
  'challenge.close.early':
    'Un desafío abierto se puede cerrar cuando hayan terminado dos personas.',
  'challenge.close.ask': '¿Cerrar ya el desafío?',
  'challenge.close.confirm': 'Cerrarlo',
  'challenge.notInvited': 'Aquí no tienes ninguna invitación que rechazar.',
  'challenge.declined': 'Rechazaste la invitación.',
  'challenge.notPlaying': 'No participas en este desafío.',
  'challenge.moved':
    'Ya hiciste una jugada, así que es tarde para salir. Puedes abandonar la partida desde tu tablero.',
  'challenge.left': 'Saliste de este desafío.',
  'challenge.notHost': 'Eso solo puede hacerlo quien lanzó el desafío.',
  'challenge.keep': 'Dejarlo abierto',
  'challenge.cancel.late': 'Ya se unió alguien, así que es tarde para cancelar.',
  'challenge.cancel.ask': '¿Cancelar el desafío?',
  'challenge.cancel.confirm': 'Cancelarlo',
  'challenge.inDm':
    'Nadie más ve este chat, así que nadie vería el desafío. Prueba en un servidor.',
  'challenge.unseen':
    'Discord te mostraría el desafío solo a ti: Tavern no está en este servidor, y aquí no tienes el permiso Usar aplicaciones externas.',
  'challenge.limit':
    'Tienes {most} desafíos abiertos que lanzaste o aún no has jugado, y ese es el límite.[[ Puedes verlos en `/games`.]]',
  'challenge.onlyDice': 'Yo solo juego a los dados.[[ Elígeme como rival en `/yahtzee`.]]',
  'challenge.duplicate': 'Este sigue abierto.',
  'challenge.muted': 'Tu última invitación quedó en nada, así que esta no notifica a nadie.',
  'challenge.noChoices':
    'En ese juego no hay decisiones, así que con la misma suerte siempre habría empate.',
  'challenge.self': 'No puedes desafiarte: siempre habría empate. Elige a otra persona.',
  'challenge.bot':
    'Los bots no pueden usar botones, así que no se les puede desafiar. Elige a una persona.',
  'challenge.quit.warning': 'Quedarías por debajo de quienes terminen.',
  'challenge.caption': 'Desafío',
  'challenge.status.invited': 'Te invitaron',
  'challenge.status.waiting': 'Esperando al resto',
  'challenge.duelWith': 'Duelo con {name}',
  'challenge.closes': '{status} · cierra {when}',
  'challenge.seeOthers': 'Mira cómo va, o cómo terminó.',
  'challenge.closedFirst': 'Se cerró antes de esa jugada.',
  'challenge.yours': 'Tu desafío',
  'challenge.theirs': 'Desafío de {name}',
  'challenge.allFinished':
    'Todo el mundo terminó el desafío de {game} ({players} por ahora). Ciérralo para ver los resultados, o espera a más gente.',
  'challenge.repostThere': 'Quienes juegan pueden volver a publicarlo en el canal donde empezó.',

  'challengeKind.duel': 'duelo',
  'challengeKind.duelOver': 'fin del duelo',
  'challengeKind.open': 'desafío',
  'challengeKind.openOver': 'fin del desafío',

  'seatStatus.invited': '✉️ sin responder',
  'seatStatus.declined': '✖️ dijo que no',
  'seatStatus.playing': '⏳ jugando',
  'seatStatus.finished': '✅ terminó',
  'seatStatus.forfeited': 'fuera de plazo',
  'seatStatus.left': '🚪 se fue',

  'challengeButton.mine': 'Mi partida',
  'challengeButton.play': 'Jugar',
  'challengeButton.progress': 'Estado',
  'challengeButton.decline': 'Rechazar',
  'challengeButton.leave': 'Salir',
  'challengeButton.cancel': 'Cancelar',
  'challengeButton.close': 'Cerrar',
  'challengeButton.rematch': 'Revancha',
  'challengeButton.repost': 'Republicar',

  'results.players': '{players, plural, one {# participante} other {# participantes}}',
  'results.noWinner': 'Nadie jugó hasta el final, así que nadie ganó.',
  'results.tie': '🤝 **Empate:** {names}',
  'results.winner': '🏆 **Victoria:** {names}',
  'results.best': '🧠 **Mejores decisiones:** {names}',
  'results.cost': 'Pérdida por errores: {cost}',
  'results.cutShort':
    '{players, plural, one {# persona no había} other {# personas no habían}} terminado cuando se cerró.',
  'results.scorecard': 'Ver una hoja de puntos…',
  'results.grade': 'Nota: {grade}',

  'off.someone': 'la otra persona',
  'off.declined': 'Se cancela por el rechazo de {names}.',
  'off.cancelled': 'Se cancela por decisión de {name}.',
  'off.deserted': 'Se cancela por la salida de {names}.',
  'off.alone': 'Se cancela por falta de rival.',
  'off.unanswered': 'Se cancela por falta de respuesta de {names}.',
  'off.tooFew': 'Se cancela por falta de participantes.',

  'stopped.deadline':
    'El plazo venció antes de que terminara esta partida, así que se da por perdida.',
  'stopped.withdrawn':
    'Terminaste el desafío después de hacer una jugada, así que esta partida cuenta como abandonada.',
  'stopped.early': 'Quien lanzó el desafío lo cerró, así que esta partida queda aquí y no cuenta.',
  'stopped.declined': 'Se rechazó la invitación, así que esta partida queda aquí y no cuenta.',
  'stopped.cancelled': 'Cancelaste el desafío, así que esta partida queda aquí y no cuenta.',
  'stopped.deserted': 'Tu rival se fue, así que esta partida queda aquí y no cuenta.',
  'stopped.unanswered': 'Nadie se unió a tiempo, así que esta partida queda aquí y no cuenta.',
  'stopped.left': 'Saliste del desafío, así que esta partida queda aquí y no cuenta.',

  'option.opponent': 'Un duelo privado con la misma suerte',
  'option.rules': 'Diez casillas, Yahtzee clásico, Yatzy nórdico o Yacht',
  'option.challenge.game': 'A qué jugar',
  'option.challenge.lasts': 'Cuánto tiempo queda abierto',
  'option.hilo.guess': 'Un número del 1 al 100, o “salir”',
  'option.hilo.mode': 'Contar los intentos, o pagar por cada fallo',
  'option.leaderboard.game': 'El reto diario, o un juego',
  'option.leaderboard.period': 'Qué días cuentan',
  'option.ogre.mode': 'Pura suerte, o una pelea con decisiones',
  'option.practice.game': 'Practicar un solo juego',
  'option.stats.player': 'De quién ver las estadísticas',
  'option.yahtzee.autoplay': 'Mira cómo juega el bot con una estrategia',
  'option.server.player': 'Quién',
  'option.server.recap': 'Mira o elige dónde y cuándo se publica el resumen del reto diario',
  'option.server.channel': 'Dónde publicar',
  'option.server.hour': 'A qué hora publicar, de 0 a 23. Al principio, a las 9',
  'option.server.timezone':
    'Zona horaria de esa hora. Escribe una ciudad o un país y elige una sugerencia',
  'option.server.remove': 'Quita a alguien de las clasificaciones de este servidor',
  'option.server.restore': 'Devuelve a alguien a las clasificaciones',
  'option.server.card': 'Activa o desactiva la tarjeta pública con los resultados de hoy',

  'command.challenge': 'Desafía al canal',
  'command.daily': 'Los tres juegos de hoy',
  'command.games': 'Mira tus partidas',
  'command.hilo': 'Adivina el número secreto',
  'command.leaderboard': 'Quién juega mejor',
  'command.ogre': 'Pelea con el ogro',
  'command.practice': 'Repasa tus errores',
  'command.stats': 'Estadísticas de cualquiera',
  'command.table': 'Dados en grupo o contra la CPU',
  'command.yahtzee': 'Juega a la generala con cinco dados',
  'command.server': 'Reto diario y clasificación',
  'command.help': 'Cómo se juega',

  'help.challenge':
    'Una noche de juegos: hasta 25 personas tienen la misma suerte, y cada cual juega cuando puede.',
  'help.daily':
    'Tres juegos cortos, con un intento al día. Cuentan tus decisiones, no tus resultados.',
  'help.games': 'Todo lo que tienes en curso, y tus últimas 50 partidas.',
  'help.hilo':
    'Adivina un número del 1 al 100. Tras cada fallo sabrás si el tuyo fue alto o bajo. Con peaje, cada fallo tiene un precio.',
  'help.leaderboard':
    'Los diez primeros puestos del servidor, por la calidad de las decisiones o por victorias en mesa.',
  'help.ogre':
    'Pelea con un ogro hasta que caiga él o caigas tú. La pelea clásica es pura suerte. En la gresca repartes tres dados por ronda, y en el modo táctico respondes a su jugada.',
  'help.practice': 'Una situación a la vez, empezando por tus peores errores.',
  'help.stats':
    'Tus resultados en cada juego, o los de otra persona. Desde los tuyos puedes exportar o borrar tus datos.',
  'help.table':
    'De dos a seis participantes, personas o CPU, se turnan con los dados en un mismo tablero.',
  'help.yahtzee':
    'Tira cinco dados hasta tres veces, fijando los que quieras, y anótalos en una casilla abierta. Cada casilla se usa una vez. Elige a Tavern como rival para enfrentarte al juego perfecto.',
  'help.server': 'Para miembros con el permiso Gestionar servidor.',
  'help.title': '¡Pasa a la taberna!',
  'help.coach':
    'Sé jugar a la perfección: **Pista** te da la mejor jugada, y **Análisis**, tus errores.',
  'help.resuming': 'Las partidas no caducan. Repite el comando para seguir.',
  'help.privacy': 'Política de privacidad',
  'help.overview': 'Todos los comandos',
  'help.more': 'Más sobre un comando…',

  'verdict.allLuck': 'Este juego es pura suerte.',
  'verdict.quit': 'La partida quedó sin terminar.',
  'verdict.perfect':
    '{luck, select, good {Juego perfecto, y además con suerte.} bad {Juego perfecto, pero con mala suerte.} other {Juego perfecto, con suerte normal.}}',
  'verdict.good':
    '{luck, select, good {Bien jugado, y además con suerte.} bad {Bien jugado, pero con mala suerte.} other {Bien jugado, con suerte normal.}}',
  'verdict.mistakes':
    '{luck, select, good {Algunos errores, pero la suerte ayudó.} bad {Algunos errores, y encima mala suerte.} other {Algunos errores, con suerte normal.}}',
  'verdict.manyMistakes':
    '{luck, select, good {Muchos errores, pero la suerte ayudó.} bad {Muchos errores, y encima mala suerte.} other {Muchos errores, con suerte normal.}}',

  'diceLesson.freeRoll':
    'con {dice} siguen seguros {points} en {box}, así que tirar el resto no arriesga nada.',
  'diceLesson.made': 'ya tenías {box}, y otra tirada puede estropearlo.',
  'diceLesson.lastBox': 'solo queda la casilla {box}, así que juega solo para ella.',
  'diceLesson.faceFilled': 'la casilla {box} está ocupada, y {otherBox} sigue libre.',
  'diceLesson.faceSpent': 'la casilla {box} está ocupada, así que {dice} vale menos.',
  'diceLesson.straightsFilled': 'las dos escaleras están ocupadas, así que {dice} no lleva a nada.',
  'diceLesson.noStraights': 'este juego no tiene escaleras, así que {dice} no lleva a nada.',
  'diceLesson.morePoints': 'la casilla {box} simplemente paga más por estos dados.',
  'diceLesson.takePoints': 'otra tirada da menos, en promedio, que los {points} seguros.',
  'diceLesson.rollOn': 'seguir tirando da más, en promedio, que plantarse con {points}.',
  'diceLesson.higher': 'los dados más altos dan más puntos.',
  'diceLesson.thrownAway': 'tirar los cinco desperdicia {dice}, un buen comienzo para {box}.',
  'diceLesson.safe': '{dice} ya asegura {points} en {box}.',
  'diceLesson.likelier': '{dice} es mejor comienzo para {box}.',
  'diceLesson.tooMany': 'fijar {dice} deja muy pocos dados para tirar.',
  'diceLesson.now': 'la mejor jugada da más en este turno, en promedio.',
  'diceLesson.bonusWon': 'anotar {points} en {box} asegura el bono.',
  'diceLesson.bonusLost': 'anotar {points} en {box} renuncia al bono para siempre.',
  'diceLesson.onPace': 'el bono pide unos {par} en {box}, y estos dados dan {points}.',
  'diceLesson.offPace': 'el bono pide unos {par} en {box}, y {points} se queda corto.',
  'diceLesson.bothOffPace': 'anotar poco en {box} daña menos el bono que hacerlo en {otherBox}.',
  'diceLesson.bonusAim': '{dice} va a por {box}, que hace falta para el bono.',
  'diceLesson.bonus': 'la mejor jugada hace más probable el bono.',
  'diceLesson.saveBox': 'así queda libre {box}, que luego vale más que {otherBox}.',
  'diceLesson.spendsBox': 'así es más fácil guardar {box}, que luego vale más que {otherBox}.',
  'diceLesson.later': 'la mejor jugada deja mejores casillas para después.',
  'diceLesson.behind': 'vas por detrás para el bono, y hacen falta más de {points} en {box}.',

  'hiloLesson.wasted':
    '{left, select, 1 {solo quedaba el {low}.} other {ya se sabía que el número estaba entre {low} y {high}.}}',
  'hiloLesson.even': 'un intento más cerca del centro descarta más números.',
  'hiloLesson.risky':
    '{way, select, high {pasarse} other {quedarse corto}} cuesta {toll}, y con {guess} pasa más a menudo.',
  'hiloLesson.timid': '{guess} es tan prudente que descarta muy pocos números.',

  'fightLesson.nothingToDodge': 'el ogro está sin aliento, así que no hay nada que esquivar.',
  'fightLesson.winded': 'un ogro sin aliento no puede castigar una embestida.',
  'fightLesson.finish': 'con {best} es más probable matar al ogro en esta ronda.',
  'fightLesson.harder': 'el daño extra compensa el golpe que recibes.',
  'fightLesson.opens': 'tras una embestida, el ogro no puede fallar.',
  'fightLesson.danger': '{best} reduce el riesgo de caer en esta ronda.',
  'fightLesson.safer': 'con {you} de vida, conviene evitar este golpe.',
  'fightLesson.save': '{other} gasta energía que luego vale más.',
  'fightLesson.bearable': 'con {you} de vida aguantas este golpe, así que guarda la energía.',
  'fightLesson.strike': 'esquivar no hace daño, y el peligro vuelve igual.',

  'row.atLeast': '{least}+ {box}',
  'row.now': 'Este turno',
  'row.bonus': 'Prob. de bono',
  'row.later': 'Otros turnos',
  'row.below': 'Quedan debajo',
  'row.above': 'Quedan encima',
  'row.risk': 'Peaje de {toll}',
  'row.toll': 'Este intento',
  'row.laterTolls': 'Los siguientes',
  'row.slain': 'Caes ahora',
  'row.slay': 'Cae el ogro',
  'row.you': 'Tu vida',
  'row.ogre': 'Vida del ogro',
  'row.stamina': 'Energía',
  'row.win': 'Prob. de ganar',
  'row.kept': 'Dado guardado',

  'column.best': 'mejor',
  'column.yours': 'tuya',
  'column.next': '2.ª',

  'brawl.use': 'Golpe {strike}, bloqueo {block}',
  'brawl.leaves': 'Ogro {ogre}, tú {you}',
  'brawl.keeps': 'y guardas el {kept}',
  'brawl.slays': 'Cae el ogro',
  'brawl.falls': 'Caes tú',
  'brawl.blows': '**Ronda {round}** · Mazazos: {blows}',
  'brawl.last':
    'Hiciste **{dealt}**{reply, select, hit { y recibiste **{taken}**.} blocked { y paraste su mazazo.} rested {, y él descansó.} other {.}}',
  'brawl.counted': 'Por su regla, tu {strike} contó como {dealt}.',
  'brawl.raged': 'Con su furia, el mazazo fue de {blow}.',
  'brawl.healed': 'Se curó {healed}.',
  'brawl.kind.timid': 'golpear con poca fuerza. Bloquea solo lo necesario y pega fuerte.',
  'brawl.kind.reckless': 'bloquear muy poco. Tus 6 de vida deben durar toda la pelea.',
  'brawl.kind.rule': 'olvidar la regla del ogro. Léela antes de cada jugada.',
  'brawl.kind.keep': 'guardar el dado equivocado. Mira el mazazo que viene después.',

  'brawlLesson.finish': 'mata al ogro de inmediato.',
  'brawlLesson.slain': 'con un bloqueo de {block}, el ogro te mata.',
  'brawlLesson.rule': 'por la regla de este ogro, ese golpe de {strike} cuenta como {dealt}.',
  'brawlLesson.rage': 'un golpe más fuerte enfurece al ogro una ronda antes de tiempo.',
  'brawlLesson.heal': 'un bloqueo de {block} te cuesta vida y deja que el ogro se cure {healed}.',
  'brawlLesson.wasted': 'un bloqueo de {block} sobra contra un mazazo de {blow}.',
  'brawlLesson.harder': 'daña más al ogro y no te cuesta más vida.',
  'brawlLesson.race': 'acortar la pelea compensa la vida que cuesta.',
  'brawlLesson.safer': 'el bloqueo más alto ahorra vida que necesitas para los próximos mazazos.',
  'brawlLesson.keep': 'un {kept} guardado vale más en la próxima ronda.',
  'brawlLesson.guard': 'guarda el {kept} para el mazazo de {next} de la próxima ronda.',
  'brawlLesson.finishByRule': 'por la regla del ogro, ese {strike} cuenta {dealt} y lo derriba.',
  'brawlLesson.keepForRule':
    'por la regla del ogro, un {kept} guardado vale más que un dado mayor.',

  'ogreName.brute': 'Bruto',
  'ogreName.twins': 'Gemelos',
  'ogreName.shaman': 'Chamán',
  'ogreName.glutton': 'Glotón',
  'ogreName.ironhide': 'Pielférrea',
  'ogreName.berserker': 'Berserker',
  'ogreName.fencer': 'Espadachín',

  'ogreRule.brute': 'Sin trucos, pero ojo con su tercer mazazo.',
  'ogreRule.twins': 'Un golpe igual al bloqueo cuenta doble.',
  'ogreRule.shaman': 'Un golpe impar cuenta doble.',
  'ogreRule.glutton': 'Se cura 2 por cada punto de vida que pierdas, hasta llenarse.',
  'ogreRule.ironhide': 'Un golpe cuenta 2 menos (mínimo 1), pero doble si su mazazo es 0.',
  'ogreRule.berserker': 'Si tu golpe le deja 10 o menos, su mazazo suma 2.',
  'ogreRule.fencer': 'Un bloqueo igual a su mazazo lo suma a tu golpe.',

  'ogreEntrance.brute': '«La puerta estorbaba».',
  'ogreEntrance.twins': '«¡Yo primero!». «¡No, yo!».',
  'ogreEntrance.shaman': '«Los huesos dicen que pierdes».',
  'ogreEntrance.glutton': '«¿Eres el aperitivo?».',
  'ogreEntrance.ironhide': '«Anda, hazme cosquillas».',
  'ogreEntrance.berserker': '«¿QUIÉN TIRÓ MI JARRA?».',
  'ogreEntrance.fencer': '«En guardia, criatura».',

  'ogreLast.brute': '«Suelo… blando…».',
  'ogreLast.twins': '«Culpa tuya». «Tuya».',
  'ogreLast.shaman': '«Los leí al revés».',
  'ogreLast.glutton': '«¿Y mi postre…?».',
  'ogreLast.ironhide': '«Eso… sí picó».',
  'ogreLast.berserker': '«Ya estoy más tranquilo».',
  'ogreLast.fencer': '«Touché».',

  'today.finished':
    '{players, plural, =0 {Nadie ha terminado} one {Ha terminado # persona} other {Han terminado # personas}}. El máximo es {most}.',
  'today.streak': 'Racha del servidor: **{streak, plural, one {# día} other {# días}}**',
  'today.on':
    'La tarjeta del día está activada: quien completa el reto aparece en una tarjeta pública.',
  'today.off': 'La tarjeta del día está desactivada, así que completar el reto no publica nada.',
  'today.switchOn': 'Activar',

  'when.turn': 'en el turno {turn}',
  'when.round': 'en la ronda {turn}',
  'when.guess': 'en el intento {turn}',

  'luck.fiveAlike': '{name} sacó cinco iguales {when}',
  'luck.rolled': '{name} sacó {rolled} {when}',
  'luck.keptAndRolled': '{name} guardó {kept} y sacó {rolled} {when}',
  'luck.blows':
    '{name} infligió {dealt} y recibió {taken} {when}{next, select, smash {, y luego venía un garrotazo} winded {, y el ogro se quedó sin aliento} other {}}',
  'luck.guess':
    '{name} probó el {guess} {when} y {way, select, right {acertó} high {se pasó} other {no llegó}}',

  'turning.choice': '{name} eligió **{played}** en vez de **{best}** {when}',
  'turning.effect':
    '{kind, select, good {La suerte valió {cost}} bad {La mala suerte costó {cost}} other {Le costó {cost}}}',
  'turning.point': '**Momento clave:** {what}. {effect}.',
  'turning.swing': '**Mayor vuelco:** {what}. {effect}.',
};
