// German. This catalog is model-written, and has not been checked by native speakers.
// It says "du", and avoids nouns that have a gender for people.
//
// box: Feld; scorecard: Spielzettel; to score: eintragen; to score 0: streichen
// the boxes: Einser to Sechser, Dreierpasch, Viererpasch, Full House, Kleine Straße, Große Straße,
//   Chance (also Yacht's Choice), Ein Paar, Zwei Paare, Fünferpasch
// hold, keep: halten; roll: Wurf, würfeln; turn, round: Runde; move: Zug; upper bonus: Bonus
// guess: Versuch, raten; toll: Strafpunkte; stamina: Ausdauer; health: Leben; end early: aufgeben
// the daily: die Daily; recap: Rückblick; streak: Serie; review: Analyse; hint: Tipp
// table: Tisch; duel: Duell; challenge: Challenge; grade: Wertung; perfect play: perfektes Spiel
//
// "Kniffel" is a trademark, as "Yahtzee" is, so it only says which rules the classic ones are.
// A box's name follows "Feld", "für" or "auf", where it needs no ending.
import type { Catalog } from './catalog.ts';

export const de: Catalog = {
  'figure.percent': '{percent}\u00a0%',

  'name.unknown': 'Gast',
  'name.deleted': 'Ex-Gast',

  'question.warning': 'Das lässt sich nicht rückgängig machen. Hier geht es zurück:',

  'refusal.notUnderstood':
    'Das kann ich nicht. Es bleibt alles, wie es war.[[ `/help` zeigt, was ich kann.]]',
  'refusal.oldButton':
    'Dieser Button funktioniert nicht mehr. Es bleibt alles, wie es war.[[ Zurück zum Spiel kommst du mit seinem Befehl oder mit `/games`.]]',
  'refusal.repeated': 'Das wurde schon gezählt.',
  'refusal.gameOver': 'Dieses Spiel ist vorbei. Es bleibt alles, wie es war.',
  'refusal.unknownMove': 'Diesen Zug gibt es hier nicht. Es bleibt alles, wie es war.',
  'refusal.unreadable':
    'Einen gespeicherten Eintrag, den ich dafür brauche, kann ich nicht lesen. Ich habe ihn nicht verändert. Bitte sag der Person Bescheid, die diesen Bot betreibt.',
  'refusal.managersOnly': 'Dafür brauchst du die Berechtigung **Server verwalten**.',
  'refusal.guessOrOpponent': 'Wähle entweder `guess` oder `opponent`, nicht beides.',
  'refusal.autoplayOrOpponent': 'Wähle entweder `autoplay` oder `opponent`, nicht beides.',
  'refusal.databaseGone':
    'Meine Datenbank ist verschwunden. Ich kann nichts speichern, also wurde das nicht gezählt. Bitte sag der Person Bescheid, die diesen Bot betreibt.',
  'refusal.tryAgain':
    'Ich komme gerade nicht an die Spielstände. Dein Spiel ist nicht verloren: Bitte versuch es noch einmal.',
  'refusal.ourFault':
    'In Tavern selbst ist etwas schiefgegangen, und ein neuer Versuch hilft vielleicht nicht. Bitte sag der Person Bescheid, die diesen Bot betreibt: Die Ursache steht im Log.',
  'refusal.notYours': 'Das gehört jemand anderem.[[ `/help` zeigt, wie du selbst loslegst.]]',
  'refusal.busy':
    'Ich habe gerade zu viel zu tun, also wurde das nicht gezählt. Bitte versuch es noch einmal.',
  'refusal.slowDown': 'Nicht so schnell: Dieser Klick wurde nicht gezählt.',
  'refusal.madePrivate':
    'Discord zeigt das nur dir, wie etwa im Slow-Modus, also kann sonst niemand mitmachen. Versuch es später oder in einem anderen Kanal.',
  'refusal.hostFailed':
    'Ich konnte nicht prüfen, ob das erlaubt ist, also hat sich nichts geändert. Bitte versuch es noch einmal.',

  'coach.kind.quit': 'aufgeben. Spiel jedes Spiel zu Ende.',
  'coach.equal': '**{best}** und **{other}** sind gleich gut.',
  'coach.only': '**{best}** ist der einzige Zug.',
  'coach.quit': 'Das Aufgeben hat {cost} gekostet.',
  'coach.noResult': 'Das Spiel endete vorzeitig. Bis dahin hatten dich Fehler {cost} gekostet.',
  'coach.yours': 'Dein Zug: **{other}**.',
  'coach.next': 'Am zweitbesten: **{other}**.',
  'coach.better': '**{best}** ist um {cost} besser: {lesson}',

  'stats.withoutHints': '{figure} (ohne Tipps)',
  'stats.trend':
    '{games, plural, one {Letztes Spiel} other {Letzte # Spiele}}: {direction, select, better {↗ besser} worse {↘ schwächer} other {kein klarer Trend}}',
  'stats.perfect': 'Besten Zug gewählt: {share}',
  'stats.cost': 'Fehler kosten pro Spiel: {cost}',
  'stats.costliest': 'Größte Schwäche{assisted, plural, =0 {} other { (ohne Tipps)}}: {habit}',
  'stats.assisted': 'Spiele mit Tipps: {games}',
  'stats.rivals': '{asker} gegen {subject}',
  'stats.rivalry': '{won} gewonnen, {lost} verloren, {drawn} unentschieden',
  'stats.untried': 'Noch nicht probiert: {commands}',
  'stats.none': 'Noch kein Spiel beendet. Setz dich dazu und spiel eins: {commands}',
  'stats.title': 'Statistik',
  'stats.more': 'Anderes Spiel ansehen…',
  'stats.theirNone': 'Noch kein Spiel beendet.',
  'stats.wholeOnly': 'Diese beiden Werte lassen aufgegebene Spiele aus.',

  'game.hilo': 'HiLo',
  'game.hilo-tolls': 'HiLo mit Strafpunkten',
  'game.dice-ten': 'Würfeln kompakt',
  'game.dice-classic': 'Würfeln klassisch',
  'game.dice-yatzy': 'Yatzy',
  'game.dice-yacht': 'Yacht',
  'game.ogre-classic': 'Ogerkampf',
  'game.ogre-tactics': 'Oger-Taktik',
  'game.ogre-brawl': 'Oger-Rauferei',

  'choice.classic': 'klassisch',
  'choice.tolls': 'Strafpunkte',
  'choice.ten': 'kompakt (10 Felder)',
  'choice.yatzy': 'Yatzy',
  'choice.yacht': 'Yacht',
  'choice.tactics': 'Taktik',
  'choice.hilo': 'HiLo',
  'choice.hilo-tolls': 'HiLo mit Strafpunkten',
  'choice.dice-ten': 'Würfeln kompakt',
  'choice.dice-classic': 'Würfeln klassisch',
  'choice.dice-yatzy': 'Yatzy',
  'choice.dice-yacht': 'Yacht',
  'choice.ogre-classic': 'Ogerkampf',
  'choice.ogre-tactics': 'Oger-Taktik',
  'choice.daily': 'Daily',
  'choice.table': 'Siege am Tisch',
  'choice.today': 'heute',
  'choice.yesterday': 'gestern',
  'choice.week': 'diese Woche',
  'choice.last-week': 'letzte Woche',
  'choice.all': 'gesamt',
  'choice.naive': 'naiv',
  'choice.greedy': 'gierig',
  'choice.optimal': 'optimal',
  'choice.tournament': 'Turnier',
  'choice.15 minutes': '15 Minuten',
  'choice.an hour': 'eine Stunde',
  'choice.a day': 'ein Tag',
  'choice.two days': 'zwei Tage',
  'choice.ogre-brawl': 'Oger-Rauferei',
  'choice.brawl': 'Rauferei',

  'hilo.name': 'Zahl {guess}',
  'hilo.name.skipped': 'Weiterraten',
  'hilo.result': '{guesses, plural, one {# Versuch} other {# Versuche}}',
  'hilo.cost': '{cost} Versuche',
  'hilo.outlook': 'Erwartete Zahl der Versuche',
  'hilo.kind.lopsided': 'den Bereich ungleich teilen. Rate näher an der Mitte.',
  'hilo.kind.wasted': 'ausgeschlossene Zahlen raten. Bleib im Bereich, der noch möglich ist.',
  'hilo.stats':
    'Gespielte Runden: {played}\nAufgegebene Runden: {quit}\nGewonnene Runden: {won}\nMeiste Versuche: {most}\nWenigste Versuche: {least}\nVersuche im Schnitt: {average}',
  'hilo.left.last': 'Noch möglich: nur {low}',
  'hilo.left': 'Noch möglich: {low} bis {high}',
  'hilo.past.high': '{guess}\u00a0zu\u00a0hoch',
  'hilo.past.low': '{guess}\u00a0zu\u00a0niedrig',
  'hilo.past': 'Versuche ({tries}): {guesses}',
  'hilo.won':
    'Glückwunsch! Du hast Runde {round} {tries, plural, one {mit # Versuch} other {mit # Versuchen}} gewonnen.',
  'hilo.ended.secret': 'Runde {round} wurde abgebrochen. Die Zahl steht später in den Ergebnissen.',
  'hilo.ended': 'Runde {round} wurde abgebrochen. Die Zahl war {secret}.',
  'hilo.ask': 'Rate eine Zahl von 1 bis 100',
  'hilo.high': 'Deine Zahl ist zu hoch.',
  'hilo.low': 'Deine Zahl ist zu niedrig.',
  'hilo.again': 'Rate weiter oder gib „ende“ ein, um aufzugeben',
  'hilo.secret': 'Die Zahl war **{secret}**.',
  'hilo.badGuess': 'Gesucht ist eine ganze Zahl von 1 bis 100. Dieser Versuch wurde nicht gezählt.',
  'hilo.type': 'Zahl eingeben',
  'hilo.noGuess': 'kein Versuch',
  'hilo.quit': 'Aufgeben',
  'hilo.quit.warning': 'Die Runde würde als aufgegeben zählen.',
  'hilo.quit.word': 'ende',
  'hilo.example': 'Eine Zahl oder „ende“',
  'hilo.menu.play': '1. Eine Runde HiLo spielen',
  'hilo.menu.stats': '2. Statistik ansehen',
  'hilo.menu.leave': '3. Spiel verlassen',

  'tolls.result': '{paid, plural, one {# Strafpunkt} other {# Strafpunkte}}',
  'tolls.outlook': 'Erwartete Strafpunkte',
  'tolls.kind.risky':
    'die hohe Strafe riskieren. Rate so, dass die niedrige viel wahrscheinlicher ist.',
  'tolls.kind.timid':
    'zu vorsichtig raten. Geh näher an die Mitte, denn auch kleine Strafen summieren sich.',
  'tolls.stats':
    'Gespielte Runden: {played}\nAufgegebene Runden: {quit}\nGewonnene Runden: {won}\nMeiste Strafpunkte: {most}\nWenigste Strafpunkte: {least}\nStrafpunkte im Schnitt: {average}',
  'tolls.prices': 'Zu hoch kostet **{high}**, zu niedrig **{low}**',
  'tolls.paid': '**Strafpunkte: {paid}**',
  'tolls.paidSoFar': 'Strafpunkte bisher: **{paid}**',
  'tolls.aim': 'Der Treffer kostet nichts. Halte die Strafpunkte niedrig.',
  'tolls.cost': '{cost} Strafpunkte',

  'tactic.attack': 'Angriff',
  'tactic.heavy': 'Wuchthieb',
  'tactic.dodge': 'Ducken',

  'fight.result.won': 'Oger erschlagen',
  'fight.result.lost': 'vom Oger besiegt',
  'fight.outlook': 'Deine Siegchance in %',
  'fight.kind.spend':
    'Ausdauer zu früh verbrauchen. Greif normal an, bis Wuchthieb oder Ducken mehr bringen.',
  'fight.kind.save': 'Ausdauer horten. Setz sie ein, bevor der Kampf entschieden ist.',
  'fight.kind.which':
    'zwischen Wuchthieb und Ducken falsch wählen. Schlag nur wuchtig zu, wenn du den Konter verkraftest.',
  'fight.stats':
    'Siege: {won}\nNiederlagen: {lost}\nGeflohen: {fled}\nLängste Siegesserie: {streak}',
  'fight.best': '{streak, plural, one {# Sieg} other {# Siege}} in Folge',
  'fight.youMissed': 'Dein Angriff verfehlt den Oger.',
  'fight.youHit': 'Du triffst den Oger und machst {damage}\u00a0Schaden.',
  'fight.itMissed': 'Der Oger verfehlt dich.',
  'fight.itHit': 'Der Oger trifft dich und macht {damage}\u00a0Schaden.',
  'fight.round': '**Runde {round}**',
  'fight.round.tactics':
    '**Runde {round}** · {tactic}{intent, select, swipe { gegen Prankenhieb} smash { gegen Keulenschlag} other {, Oger außer Atem}}',
  'fight.opening': 'Ein Oger versperrt die Tür der Taverne. Du schlägst zuerst zu.',
  'fight.brief':
    'Du {dealt, select, none {duckst dich} 0 {schlägst daneben} other {machst {dealt} Schaden}}, er {taken, select, none {verschnauft} 0 {schlägt daneben} other {macht {taken} Schaden}}',
  'fight.won': 'Du hast den Oger erschlagen und lebst, um davon zu erzählen.',
  'fight.lost': 'Der Oger hat dich erschlagen.',
  'fight.fled': 'Du bist vor dem Oger geflohen.',
  'fight.prospect': '**{tactic}**{stamina, plural, =0 {} other { (# Ausdauer)}}: {yours}, {its}',
  'fight.prospect.youHit': 'du triffst zu {odds} für {damage}',
  'fight.prospect.youWait': 'du greifst nicht an',
  'fight.prospect.itHits': 'er trifft zu {odds} für {damage}',
  'fight.prospect.itWaits': 'er trifft nicht',
  'fight.intent':
    '{intent, select, swipe {Der Oger holt zum Prankenhieb aus.} smash {Der Oger holt zum Keulenschlag aus.} other {Der Oger ist außer Atem und greift nicht an.}}',
  'fight.currentHealth': 'Leben: Oger ({ogre}), du ({you})',
  'fight.auto': 'Auto',
  'fight.quit': 'Flucht',
  'fight.quit.warning': 'Der Kampf würde als Flucht zählen.',
  'fight.noStamina': 'Dafür fehlt dir die Ausdauer. Es bleibt alles, wie es war.',
  'fight.figures':
    '{result, plural, =0 {Du hast nicht gewonnen.} other {Du hast gewonnen.}} Perfektes Spiel gewinnt {mean} % der Kämpfe.',
  'fight.cost': '{cost}\u00a0% Siegchance',
  'fight.bar.ogre': 'Oger',
  'fight.bar.you': 'Du',
  'fight.bar.stamina': 'Ausdauer ({stamina})',
  'fight.cheer': 'Die ganze Taverne jubelt!',
  'fight.row.rounds': 'Runden',
  'fight.row.health': 'Leben',
  'fight.row.ogre': 'Oger',
  'fight.tryBrawl': 'Zur Rauferei',

  'box.ones': 'Einser',
  'box.twos': 'Zweier',
  'box.threes': 'Dreier',
  'box.fours': 'Vierer',
  'box.fives': 'Fünfer',
  'box.sixes': 'Sechser',
  'box.3-of-a-kind': 'Dreierpasch',
  'box.4-of-a-kind': 'Viererpasch',
  'box.5-of-a-kind': 'Fünferpasch',
  'box.full-house': 'Full House',
  'box.small-straight': 'Kleine Straße',
  'box.large-straight': 'Große Straße',
  'box.chance': 'Chance',
  'box.one-pair': 'Ein Paar',
  'box.two-pairs': 'Zwei Paare',
  'box.1-to-5': 'Kleine Straße',
  'box.2-to-6': 'Große Straße',
  'box.choice': 'Chance',
  'box.yatzy': 'Yatzy',
  'box.yacht': 'Yacht',

  'shortBox.3-of-a-kind': '3er-Pasch',
  'shortBox.4-of-a-kind': '4er-Pasch',
  'shortBox.5-of-a-kind': '5er-Pasch',
  'shortBox.full-house': 'Full H.',
  'shortBox.small-straight': 'Kl. Str.',
  'shortBox.large-straight': 'Gr. Str.',
  'shortBox.chance': 'Chance',
  'shortBox.one-pair': 'Ein Paar',
  'shortBox.two-pairs': '2 Paare',
  'shortBox.1-to-5': 'Kl. Str.',
  'shortBox.2-to-6': 'Gr. Str.',
  'shortBox.choice': 'Chance',
  'shortBox.yatzy': 'Yatzy',
  'shortBox.yacht': 'Yacht',

  'dice.turn.scored':
    '{dice} brachte {points, plural, =0 {**0**, {box} gestrichen} other {**{points}** für {box}}}{bonus, plural, =0 {} other {, dazu **#** Bonus}}',
  'dice.turn': 'Runde {turn} von {turns}',
  'dice.rollsLeft': '{rolls, plural, =0 {kein Wurf mehr} one {noch # Wurf} other {noch # Würfe}}',
  'dice.result': '{points, plural, one {# Punkt} other {# Punkte}}',
  'dice.cost': '{cost} Punkte',
  'dice.outlook': 'Erwartete Punktzahl',
  'dice.kind.early':
    'zu früh eintragen. Nutze deine Würfe, oft auch bei einer fertigen Kombination.',
  'dice.kind.rollsOn': 'gute Punkte wegwürfeln. Trag ein, was kaum noch besser wird.',
  'dice.kind.bonus': 'den Bonus verschenken. Trag oben mindestens drei gleiche Würfel ein.',
  'dice.kind.chance':
    'die Chance zu früh nutzen. Heb sie für einen hohen Wurf auf, der nirgends passt.',
  'dice.kind.goodBox':
    'wertvolle Felder verbrauchen. Trag schwache Würfe dort ein, wo wenig zu holen ist.',
  'dice.kind.fewPoints': 'Punkte liegen lassen. Nimm ein Feld, das jetzt viel bringt.',
  'dice.kind.missedRun': 'Straßen auslassen. Halte Zahlenfolgen, solange eine Straße frei ist.',
  'dice.kind.longShot':
    'unwahrscheinlichen Straßen nachjagen. Halte gleiche Würfel oder weniger Würfel.',
  'dice.kind.tooMany': 'zu viele Würfel halten. Halte nur die für ein Ziel und wirf den Rest neu.',
  'dice.kind.tooFew': 'nützliche Würfel neu werfen. Halte jeden, der für ein freies Feld hilft.',
  'dice.kind.wrongFace':
    'die falschen Zahlen sammeln. Halte die, für die freie Felder am meisten bringen.',
  'dice.stats':
    'Spiele: {played}\nAufgegeben: {quit}\nBeste Punktzahl: {best}\nPunkte im Schnitt: {average}',
  'dice.option':
    '{box}: {points, plural, one {# Punkt} other {# Punkte}}{bonus, select, 0 {} other { + {bonus} Bonus}}',
  'dice.button': '{box} {points}{bonus, select, 0 {} other { + {bonus} Bonus}}',
  'dice.keep': 'Halte {dice}',
  'dice.rollAll': 'Alle neu',
  'dice.keepOther': 'Andere Würfel halten…',
  'dice.scoreNow': 'Jetzt eintragen…',
  'dice.scoreZero': 'Ein Feld streichen…',
  'dice.allHeld': 'Wenn du alle fünf Würfel halten willst, trag sie in ein Feld ein.',
  'dice.total': 'ENDSUMME = {total}',
  'dice.rolled': 'Gewürfelt: {rolled}',
  'dice.kept': 'Gehalten: {kept} · neu: {rolled}',
  'dice.joker': '**Ein Joker!** Zur Wahl stehen nur die Felder, in die er darf.',
  'dice.lastTurn': 'Zuletzt: {turn}',
  'dice.endedEarly': 'Aufgegeben in Runde {turn} von {turns}.',
  'dice.noRolls': 'Du hast in dieser Runde keinen Wurf mehr. Es bleibt alles, wie es war.',
  'dice.badBox': 'Diese Würfel dürfen nicht in dieses Feld. Es bleibt alles, wie es war.',
  'dice.quit': 'Aufgeben',
  'dice.quit.warning': 'Das Spiel würde als aufgegeben zählen, und im Schnitt mit 0 Punkten.',
  'dice.cheer.fiveAlike': '🎉 **Fünf Gleiche!**',
  'dice.cheer.bonus': '🎉 **Bonus geschafft!**',
  'dice.name.zero': '{box} streichen',
  'dice.zeroed': '{average} (aufgegeben = 0)',

  'scorecard.upperBonus':
    '{state, select, earned {Bonus +{bonus} ({subtotal} von {target})} missed {Kein Bonus ({subtotal} von {target})} other {{subtotal} von {target} für den Bonus}}',
  'scorecard.jokerBonus': 'Joker: +{jokers}',
  'scorecard.towardsBonus': 'von {target}',
  'scorecard.jokers': 'Joker',
  'scorecard.score': '**Punkte: {total}**',

  'count.games': '{games, plural, one {# Spiel} other {# Spiele}}',
  'count.days': '{days, plural, one {# Tag} other {# Tage}}',

  'permission.viewChannel': 'Kanal anzeigen',
  'permission.sendMessages': 'Nachrichten senden',
  'permission.sendMessagesInThreads': 'Nachrichten in Threads senden',
  'permission.manageThreads': 'Threads verwalten',

  'allowance.openings':
    'Du hast zuletzt viele Challenges und Tische eröffnet. Das geht {when} wieder.',
  'allowance.exports': 'Du hast deine Daten zuletzt oft exportiert. Das geht {when} wieder.',

  'welcome.rules': 'Regeln',
  'welcome.others': 'Andere Variante spielen…',

  'about.hilo': 'Zahlenraten mit möglichst wenigen Versuchen',
  'about.hilo-tolls': 'Jeder Fehlversuch kostet',
  'about.dice-ten': 'Ein kurzes Spiel: 10 Runden',
  'about.dice-classic': 'Bekannt als Kniffel oder Yahtzee: 13 Runden',
  'about.dice-yatzy': 'Nordisch, mit Paaren: 15 Runden',
  'about.dice-yacht': 'Beliebt in Japan und Korea: 12 Runden',
  'about.ogre-classic': 'Reine Glückssache',
  'about.ogre-tactics': 'Sieh, was er vorhat: zuschlagen oder ducken?',
  'about.ogre-brawl': 'Drei Würfel pro Runde, gegen sieben Oger',

  'howTo.hilo': 'Finde die geheime Zahl mit möglichst wenigen Versuchen.',
  'howTo.hilo-tolls': 'Finde die geheime Zahl und kassiere dabei möglichst wenige Strafpunkte.',
  'howTo.ogre-classic': 'Greif an, bis du fällst oder er.',
  'howTo.ogre-tactics': 'Sieh, was der Oger vorhat, und wähle deine Antwort.',
  'howTo.dice': 'Halten, bis zu zweimal neu werfen, eintragen.',
  'howTo.ogre-brawl': 'Ein Würfel schlägt, einer blockt, einer bleibt.',

  'rules.hilo':
    'Ich denke mir eine Zahl von 1 bis 100. Nach jedem Fehlversuch sage ich dir, ob du zu hoch oder zu niedrig liegst. Je weniger Versuche du brauchst, desto besser.',
  'rules.hilo-tolls':
    'Ich denke mir eine Zahl von 1 bis 100. Nach jedem Fehlversuch sage ich dir, ob du zu hoch oder zu niedrig liegst.\n\nDie eine Richtung kostet 1 Strafpunkt, die andere 3 bis 7. Welche, steht im Spiel. Der Treffer kostet nichts. Je weniger Strafpunkte, desto besser.',
  'rules.dice-ten':
    '- **Einser bis Sechser**, angezeigt als [1] bis [6]: nur diese Augen zählen\n- **Dreierpasch, Viererpasch**: alle Augen\n- **Full House** (drei und zwei gleiche): 25\n- **Fünferpasch**: 50',
  'rules.dice-classic':
    '- **Einser bis Sechser**, angezeigt als [1] bis [6]: nur diese Augen zählen, **35** Bonus ab zusammen 63\n- **Dreierpasch, Viererpasch**: alle Augen\n- **Full House** (drei und zwei gleiche): 25\n- **Kleine Straße** (vier in Folge): 30\n- **Große Straße** (fünf in Folge): 40\n- **Fünferpasch**: 50\n- **Chance**: alle Augen\nIst das Feld Fünferpasch belegt, sind fünf Gleiche ein Joker. Stehen dort 50, bringt er 100 extra.',
  'rules.dice-yatzy':
    '- **Einser bis Sechser**, angezeigt als [1] bis [6]: nur diese Augen zählen, **50** Bonus ab zusammen 63\n- **Ein Paar, Zwei Paare, Dreierpasch, Viererpasch**: nur die Augen dieser Würfel\n- **Full House** (drei und zwei gleiche): alle Augen\n- **Kleine Straße** (1 2 3 4 5): 15\n- **Große Straße** (2 3 4 5 6): 20\n- **Chance**: alle Augen\n- **Yatzy** (fünf gleiche): 50',
  'rules.dice-yacht':
    '- **Einser bis Sechser**, angezeigt als [1] bis [6]: nur diese Augen zählen, **35** Bonus ab zusammen 63\n- **Viererpasch**: alle Augen\n- **Full House** (drei und zwei oder fünf gleiche): alle Augen\n- **Kleine Straße** (vier in Folge): 15\n- **Große Straße** (fünf in Folge): 30\n- **Chance**: alle Augen\n- **Yacht** (fünf gleiche): 50',
  'rules.ogre-classic':
    'Du hast 6 Leben, der Oger 10. In jeder Runde schlägst du zuerst zu.\n- Du triffst in 1 von 2 Fällen und machst 1–2 Schaden.\n- Der Oger trifft in 1 von 3 Fällen und macht 1–3 Schaden.',
  'rules.ogre-tactics':
    'Du hast 6 Leben und 3 Ausdauer, der Oger 10 Leben. Er zeigt, was er vorhat, und du bist zuerst dran.\n- **Prankenhieb**: trifft zu 50\u00a0%, 1 Schaden\n- **Keulenschlag**: trifft zu 75\u00a0%, 2–3 Schaden\n- **Außer Atem**: greift nicht an\nDeine Antworten:\n- **Angriff**: trifft zu 50\u00a0%, 1–2 Schaden\n- **Wuchthieb** (1 Ausdauer): trifft zu 75\u00a0%, 2–4 Schaden, aber greift der Oger an, trifft er sicher\n- **Ducken** (1 Ausdauer): Der Oger trifft nicht',
  'rules.dice':
    'Würfle bis zu dreimal, halte dabei beliebige Würfel und trag den Wurf in ein freies Feld ein. Jedes Feld geht nur einmal. Passt der Wurf nicht, wird es gestrichen (0 Punkte).',
  'rules.ogre-brawl':
    'Du hast 6 Leben und triffst auf einen von sieben Ogern. Jeder hat seine eigene Regel. Nichts geht daneben.\nIn jeder Runde hast du drei Würfel:\n- Einer **schlägt**: So viele Leben verliert der Oger.\n- Einer **blockt**: Lebt der Oger noch, verlierst du seinen Hieb minus deinen Block.\n- Einer **bleibt** für die nächste Runde, zwei neue kommen dazu.\nSeine vier Hiebe kommen immer der Reihe nach. Der nächste steht in Klammern. Neben jedem Knopf steht, wie viele Leben danach bleiben.',

  'board.skip': 'Zum Ende springen',
  'board.assisted': 'Mit Tipp gespielt.',
  'board.ask': '{action}, {name}?',
  'board.hint': 'Tipp',
  'board.review': 'Analyse',
  'board.keepPlaying': 'Weiterspielen',
  'board.outdated': 'Dieser Klick galt einem älteren Spielstand und hat nichts geändert.',
  'board.noRecord':
    'Dieses Spiel ist bei mir nicht gespeichert. Es bleibt alles, wie es war.[[ `/games` zeigt die gespeicherten{command, select, none {} other {, und `/{command}` startet ein neues}}.]]',
  'board.play': 'Spielen',
  'board.best': '🎉 **Neuer persönlicher Rekord: {best}!**',
  'board.switched':
    'Du hast vor dem ersten Zug die Variante gewechselt, deshalb läuft dieses Spiel nicht mehr.',

  'damaged.ask': 'Dieser Spielstand ist beschädigt',
  'damaged.consequence':
    'Seine Züge ergeben kein Spiel mehr, also lässt er sich weder spielen noch anzeigen. Du kannst ihn verwerfen, dann wird er nicht gewertet. Deine anderen Spiele und deine Statistik bleiben.',
  'damaged.discard': 'Verwerfen',
  'damaged.leave': 'Behalten',
  'damaged.discarded':
    'Der beschädigte Spielstand ist verworfen. Mit dem Befehl des Spiels fängst du neu an.',
  'damaged.kept': 'Es wurde kein Spiel verworfen. Es bleibt alles, wie es war.',

  'hint.best': 'Am besten: {move}',
  'hint.none': 'In diesem Spiel gibt es keine Tipps.',
  'hint.forced': 'Du hast nur einen möglichen Zug, da braucht es keinen Tipp.',
  'hint.take': 'Tipp holen',
  'hint.warning':
    'Mit einem Tipp kann dieses Spiel weder einen Rekord aufstellen noch deinen Rang verbessern.',
  'hint.asGood': 'Genauso gut: {moves}',

  'review.picture':
    '{what}: {start} am Anfang, unterwegs zwischen {low} und {high}, {end} am Ende.',
  'review.all': '{mistakes, plural, one {Fehler ansehen} other {# Fehler ansehen}}',
  'review.slight':
    '{slips, plural, one {# weitere war knapp daneben} other {# weitere waren knapp daneben}}.',
  'review.outdated':
    'Diese Analyse hat sich geändert. Drück beim Spiel noch einmal auf **Analyse**.',
  'review.decisions':
    '{decisions, plural, =0 {Es gab nichts zu entscheiden.} one {**{perfect} von # Entscheidung perfekt.**} other {**{perfect} von # Entscheidungen perfekt.**}}',
  'review.mistake': 'Fehler {number} von {mistakes}',
  'review.previous': 'Zurück',
  'review.next': 'Weiter',
  'review.gone':
    'Dieses Spiel ist nicht mehr gespeichert. Aufbewahrt werden deine letzten {games}.',
  'review.notYet': 'Die Analyse gibt es, sobald das Spiel zu Ende ist.',
  'review.legend':
    '{what}{mistakes, plural, =0 {.} other {. Blau ist Zufall, Orange ein Fehler, und Buchstaben zeigen die schlimmsten.}}',
  'review.figures':
    'Dein Ergebnis: **{result}**. Perfektes Spiel schafft im Schnitt {mean}.\n{kind, select, good {Glück} bad {Pech} other {Normales Glück}}: {luck} · {cost, select, none {Keine Fehler} other {Fehler: {cost}}}',
  'review.habit': 'Teuerste Schwäche: {habit}',

  'leaderboard.needs': '{played}, noch {more} nötig',
  'leaderboard.byGrade': 'Sortiert nach Wertung im Schnitt, ab {needed} Spielen.',
  'leaderboard.byAverage': 'Sortiert nach Punkten im Schnitt, ab {needed} Tagen.',
  'leaderboard.byScore': 'Sortiert nach Punkten: der Summe aus drei Wertungen.',
  'leaderboard.bySum': 'Sortiert nach der Summe der Tage.',
  'leaderboard.game': 'Spiel',
  'leaderboard.period': 'Zeitraum',
  'leaderboard.rebuilding':
    'Diese Rangliste wird nach einem Update neu aufgebaut. Schau in einer Minute wieder vorbei.',
  'leaderboard.absent': '{name} steht nicht in dieser Rangliste.',
  'leaderboard.empty': 'Von diesem Server steht niemand in dieser Rangliste.',
  'leaderboard.note':
    'Die Wertung (bis 100) misst gute Entscheidungen, nicht das Ergebnis. Sie hängt trotzdem davon ab, welche Situationen vorkamen.',
  'leaderboard.removed':
    'Die Serververwaltung hat dich aus den Ranglisten dieses Servers genommen.',

  'wins.title': 'Siege am Tisch',
  'wins.againstPeople': 'Gegen Menschen: {won} von {played}',
  'wins.againstComputer': 'Gegen Computer ({computer}): {won} von {played}',
  'wins.ranked':
    'Sortiert nach Siegen gegen Menschen. Ein Sieg über jemanden, der gegangen ist, zählt ab der Hälfte der Felder.',

  'autoplay.by': 'Strategie: {name}',
  'autoplay.scored': '{turn}.',
  'autoplay.turn': 'Runde {turn}: {rolls}',
  'autoplay.games': 'Je {games} Spiele mit denselben Würfeln.',
  'autoplay.cost': 'Verliert durch Fehler {cost} Punkte pro Spiel.',
  'autoplay.results':
    'Schnitt {mean}, Bestwert {best}, {wins, plural, one {# Sieg} other {# Siege}}',

  'strategy.naive': 'Würfelt einmal und füllt die Felder der Reihe nach.',
  'strategy.greedy': 'Spielt auf die meisten Punkte in dieser Runde, ohne an später zu denken.',
  'strategy.optimal': 'Wählt den Zug, der über das ganze Spiel die meisten Punkte erwarten lässt.',

  'games.solo': 'Solo',
  'games.title': 'Deine Spiele{pages, plural, one {} other { · {page} von #}}',
  'games.none': 'Kein Spiel ist offen.[[ `/help` zeigt, was du spielen kannst.]]',
  'games.heading.open': 'Offen',
  'games.heading.finished': 'Beendet',
  'games.open': 'Öffnen',
  'games.newer': 'Neuere',
  'games.older': 'Ältere',
  'games.yourMove': 'Du bist dran',
  'games.view': 'Ansehen',
  'games.results': 'Ergebnis',
  'games.youWon': '🏆 Du hast gewonnen',
  'games.youTied': '🤝 Unentschieden',
  'games.against': 'Du ({result}) gegen {opponents}',
  'games.againstMany':
    'Du ({result}) gegen {players, plural, one {# andere Person} other {# andere}}',
  'games.opponent': '{name} ({result})',
  'games.unreadable': 'Ein Spiel, das sich nicht lesen lässt',
  'games.gone': 'Dieses Spiel ist nicht mehr gespeichert.',

  'result.forfeited': 'Frist verpasst',
  'result.endedEarly': 'aufgegeben',
  'result.walkover': 'als letzte Person übrig',

  'bests.title': 'Persönliche Rekorde',
  'bests.none': 'Noch keine.[[ Probier mal `/daily`.]]',
  'bests.note':
    'Spiele mit Tipps stellen keine Rekorde auf. Auf einem Server zeigt dieser Befehl dessen Rangliste.',

  'period.today': 'Heute',
  'period.yesterday': 'Gestern',
  'period.week': 'Diese Woche',
  'period.last-week': 'Letzte Woche',
  'period.all': 'Gesamt',

  'periodInTitle.today': 'heute',
  'periodInTitle.yesterday': 'gestern',
  'periodInTitle.week': 'diese Woche',
  'periodInTitle.last-week': 'letzte Woche',
  'periodInTitle.all': 'gesamt',

  'deletion.button': 'Meine Daten löschen',
  'deletion.ask': 'Deine Daten endgültig löschen?',
  'deletion.consequence':
    'Dein Name, deine Spiele, Statistiken, Serien, Ranglistenplätze und Challenges werden gelöscht, auf allen Servern. Das lässt sich nicht rückgängig machen.\n-# Gehashte Vermerke bleiben bis zu drei Tage, damit sich durch Löschen niemand einen zweiten Versuch holt oder andere belästigt. Auch ein Ausschluss durch die Serververwaltung bleibt. Gemeinsame Ergebnisse mit anderen bleiben ohne deinen Namen, und was schon in Discord steht, bleibt dort.',
  'deletion.label': 'Gib zur Bestätigung „{word}“ ein',
  'deletion.word': 'löschen',
  'deletion.unconfirmed': 'Es wurde nichts gelöscht, weil du nicht **{word}** eingegeben hast.',
  'deletion.outdated':
    'Es wurde nichts gelöscht, weil deine Spiele neuer sind als diese Abfrage. Drück zum Löschen noch einmal auf **Meine Daten löschen**.',
  'deletion.done': 'Deine Daten sind gelöscht. Du bist jederzeit wieder willkommen.',
  'deletion.underWay':
    'Deine Daten werden gelöscht, das dauert höchstens ein paar Minuten. Was du bis dahin spielst, wird mitgelöscht.',

  'export.button': 'Meine Daten exportieren',
  'export.whole':
    'Hier ist alles, was ich über dich speichere, außer den geheimen Zufallswerten (Seeds) deiner Spiele.',
  'export.part':
    'Hier ist Teil {part} von dem, was ich über dich speichere, außer den geheimen Zufallswerten (Seeds) deiner Spiele.',
  'export.last':
    'Hier ist der letzte Teil von dem, was ich über dich speichere, außer den geheimen Zufallswerten (Seeds) deiner Spiele.',
  'export.file': 'Deine Datei:',
  'export.next': 'Nächster Teil',

  'removal.done':
    '{name} ist jetzt von den Ranglisten dieses Servers ausgeschlossen. `/server restore` hebt das auf.',
  'removal.already':
    '{name} ist schon von den Ranglisten dieses Servers ausgeschlossen. `/server restore` hebt das auf.',
  'removal.undone': '{name} steht wieder in den Ranglisten dieses Servers.',
  'removal.never': '{name} war nicht ausgeschlossen.',

  'solo.again': 'Nochmal',
  'solo.leave': 'Beenden',
  'solo.version': 'Tavern {version}',
  'solo.resumed': 'Das offene Spiel geht weiter.',
  'solo.thanks': 'Danke fürs Spielen!',
  'solo.alreadyOpen':
    'Das nächste Spiel ist schon offen.{command, select, none {} other { `/{command}` holt es zurück.}}',
  'solo.ownRound': 'Solorunde',
  'solo.wentTo': 'Gezählt für: **{place}**.[[ Die anderen Runden findest du mit `/games`.]]',
  'solo.invited':
    'Dieser Versuch wurde nicht gezählt. Drück auf **Spielen**, um das Duell anzunehmen, oder rate noch einmal für eine eigene Runde.',
  'solo.nothingToEnd': 'Du hast keine offene Runde, die du aufgeben könntest.',

  'daily.totals': '**Punkte: {score}** · Serie: {streak, plural, one {# Tag} other {# Tage}}',
  'daily.title': 'Die Daily',
  'daily.late':
    'Für deine Serie und deinen Rekord kannst du sie heute noch zu Ende spielen. Ihre Ranglisten schließen {when}.',
  'daily.later':
    'Für deine Serie und deinen Rekord kannst du sie heute noch zu Ende spielen. Ihre Ranglisten wurden {when} geschlossen.',
  'daily.stats':
    'Aktuelle Serie: {streak}\nLängste Serie: {bestStreak}\nBeste Daily-Punktzahl: {bestScore}',
  'daily.bests': 'Die Daily: **{bestScore}**, Serie **{bestStreak}**',
  'daily.keepStreak':
    'Spiel sie zu Ende, damit deine Serie von {streak, plural, one {# Tag} other {# Tagen}} nicht reißt.',
  'daily.resume': 'Weiter',
  'daily.inProgress': 'Läuft',
  'daily.unplayed': 'Noch nicht gespielt',
  'daily.yesterday': '**Gestern** · {score}',
  'daily.shareYesterday': 'Gestrige teilen',
  'daily.rules':
    'Jedes Spiel einmal, gleiches Glück für alle. Je bis zu {points} Punkte gibt es für deine Entscheidungen, nicht fürs Ergebnis.',
  'daily.next':
    'Spiel alle drei für deine Serie. Deine Punkte erscheinen auf dem Server, auf dem du anfängst. Nächste Daily: {when}.',
  'daily.share': 'Teilen',
  'daily.playToday': 'Heutige Daily spielen',
  'daily.over': 'Dieser Tag ist vorbei. Hier ist die heutige Daily.',
  'daily.shared': 'Geteilt.[[ Um sie woanders zu teilen, gib dort `/daily` ein.]]',
  'daily.noEvent': 'Dieses Spiel gehört nicht zur Daily. Hier ist die heutige.',
  'daily.boardGone': 'Das hast du schon gespielt, und der Spielstand ist nicht mehr gespeichert.',
  'daily.unshareable': 'Teilen lässt sich nur eine aktuelle, fertig gespielte Daily.',
  'daily.played': 'Diesen Tag hast du schon gespielt.',
  'daily.deleted':
    'Du hast die heutige Daily begonnen, bevor du deine Daten gelöscht hast. Komm zur nächsten wieder.',
  'daily.quit.warning': 'Dieses Spiel brächte 0 Punkte, und heute gibt es keinen zweiten Versuch.',
  'daily.points': '**Daily-Punkte: {points} / {most}**',
  'daily.back': 'Zurück zur Daily',
  'daily.summary': 'Serie: {streak, plural, one {# Tag} other {# Tage}}',
  'daily.nextEvent': 'Weiter: {game}',

  'recapStop.gone': 'Er hat sich abgeschaltet, weil es seinen Kanal nicht mehr gibt.',
  'recapStop.archived': 'Er hat sich abgeschaltet, weil sein Thread archiviert wurde.',
  'recapStop.locked': 'Er hat sich abgeschaltet, weil sein Thread gesperrt wurde.',
  'recapStop.hidden':
    'Er hat sich abgeschaltet, weil Tavern dort keinen Zugriff hatte. Nötig ist „Kanal anzeigen“, in einem privaten Thread auch „Threads verwalten“.',
  'recapStop.muted':
    'Er hat sich abgeschaltet, weil Tavern dort nicht posten durfte. Nötig ist „Nachrichten senden“, in einem Thread „Nachrichten in Threads senden“.',
  'recapStop.unverified':
    'Er hat sich abgeschaltet, weil Tavern wegen der Verifizierungsstufe des Servers nicht posten konnte.',
  'recapStop.refused': 'Er hat sich abgeschaltet, weil Discord dort einen Post abgelehnt hat.',

  'recap.turnout': '{players, plural, one {# Person hat} other {# Personen haben}} gespielt.',
  'recap.champions':
    '**{champions, plural, one {Champion} other {Champions}} der Woche:** {names} mit {points, plural, one {# Punkt} other {# Punkten}}',
  'recap.longestStreak': '**Längste Serie:** {names}, {days, plural, one {# Tag} other {# Tage}}',
  'recap.bestDice': '**Bestes Würfelergebnis:** {names}, {points}',
  'recap.others': 'weitere',
  'recap.title': 'Rückblick · {day}',
  'recap.absent':
    'Ich kann in {channel} nicht posten: Tavern wurde diesem Server nicht hinzugefügt. Es bleibt alles, wie es war.',
  'recap.barred':
    'Ich kann in {channel} nicht posten: Dafür braucht Tavern dort noch {permissions}. Es bleibt alles, wie es war.',
  'recap.off': 'Der Rückblick, der täglich zeigt, wer die Daily gewonnen hat, ist aus.',
  'recap.switchOn':
    'Gib bei diesem Befehl einen Kanal an, dann erscheint der Rückblick täglich um {at}.',
  'recap.on': 'Der Rückblick erscheint täglich um {at} in {channel}, das nächste Mal {when}.',
  'recap.time': '{time} Uhr (Zeitzone der Daily)',
  'recap.timeInZone': '{time} Uhr ({zone})',
  'recap.covers':
    'Er zeigt den letzten Tag, dessen Ergebnisse feststehen. Das ist jeweils um {closing} deiner Zeit der Fall. Hat niemand gespielt, fällt er aus.',
  'recap.badHour':
    'Die Stunde muss eine ganze Zahl von 0 bis {last} sein. Es bleibt alles, wie es war.',
  'recap.badTimeZone':
    'Diese Zeitzone kenne ich nicht. Wähle einen der Vorschläge oder gib einen Namen wie Europe/Berlin ein. Es bleibt alles, wie es war.',
  'recap.switchOff': 'Abschalten',
  'recap.preview': 'Vorschau',
  'recap.previewNote': 'Eine Vorschau auf den heutigen Rückblick, nach dem bisherigen Stand.',
  'recap.silent':
    'Hier hat noch niemand die heutige Daily begonnen, also fiele der Rückblick aus. Spiel eins ihrer Spiele und öffne die Vorschau noch einmal.',
  'recap.here': 'Rückblick hier',
  'recap.offer':
    'Du verwaltest den Server: Ein Rückblick kann hier täglich zeigen, wer gewonnen hat.',

  'practice.perfect': 'Perfekt',
  'practice.close': 'So gut wie perfekt',
  'practice.worse': 'Es gab einen besseren Zug',
  'practice.own': 'Aus einem deiner Spiele.',
  'practice.fresh': 'Eine neue Situation.',
  'practice.title': 'Übung',
  'practice.ask': 'Was ist der beste Zug?',
  'practice.skip': 'Überspringen',
  'practice.gone':
    'Diese Situation ist nicht mehr gespeichert.[[ `/practice` bringt eine andere.]]',
  'practice.noMove':
    'Diesen Zug gibt es hier nicht. **Überspringen** bringt eine andere Situation.',
  'practice.quit': 'Hier gibt es keine Runde aufzugeben, also wurde die Situation übersprungen.',
  'practice.outdated':
    'Das war eine frühere Situation, sie wurde nicht gewertet. Hier ist die aktuelle.',
  'practice.answered': 'Diese Situation ist schon beantwortet, und nur die erste Antwort zählt.',
  'practice.it': 'Gezielt üben',
  'practice.these': 'Üben',
  'practice.stats': 'Gut gelöst: {well} von {answered}',
  'practice.typedAgain':
    'Dieser Versuch zählt nicht, denn die Situation ist schon beantwortet.[[ `/hilo` startet eine echte Runde.]]',
  'practice.habit': 'Schwäche: {habit}',

  'table.deserted': 'Alle sind gegangen.[[ `/table` eröffnet einen neuen Tisch.]]',
  'table.seatComputer': 'Computer dazusetzen…',
  'table.leaver': '{name} (gegangen)',
  'table.up': '{name} ist dran',
  'table.winners':
    '{winners, plural, =0 {Alle sind gegangen} =1 {🏆 {names} gewinnt} other {🤝 {names} teilen sich den Sieg}}',
  'table.lobby': 'Es gibt {seats} Plätze. Wer am Tisch sitzt, kann starten.',
  'table.freeSeat': 'Platz endgültig räumen…',
  'table.notHost': 'Nur wer den Tisch eröffnet hat, kann fremde Plätze räumen.',
  'table.barred':
    'Dein Platz an diesem Tisch wurde geräumt, deshalb kannst du hier nicht mehr mitspielen.',
  'table.inDm':
    'Diesen Chat sieht sonst niemand. Setz einen Computer dazu oder eröffne einen Tisch auf einem Server.',
  'table.unseen':
    'Niemand kann mitspielen: Discord zeigt das nur dir, weil Tavern nicht auf diesem Server ist und dir die Berechtigung „Externe Apps verwenden“ fehlt. Du kannst einen Computer dazusetzen.',
  'table.keptOnce': '{first} gehalten → {turn}',
  'table.keptTwice': '{first}, dann {second} gehalten → {turn}',
  'table.moving': 'Das Spiel zieht im Kanal nach unten um.',
  'table.movedTo': 'Das Spiel ist umgezogen. [Zum Tisch]({link})',
  'table.there': 'Dieser Tisch bleibt dort, wo ihn alle Mitspielenden sehen. [Zum Tisch]({link})',
  'table.elsewhere':
    'Dieser Tisch bleibt dort, wo ihn alle Mitspielenden sehen. Öffne ihn in dem Kanal, in dem er eröffnet wurde.',
  'table.nudgeUnseen':
    'Dein Anstupsen käme nicht an, weil dir hier die Berechtigung „Externe Apps verwenden“ fehlt.',
  'table.tookTurn': 'Ein Computer hat eine Runde für {name} gespielt.',
  'table.missedTwice': '{name} hat zwei Runden in Folge verpasst und ist ausgeschieden.',
  'table.leave.consequence': 'Du würdest verlieren, und dein Spiel würde als aufgegeben zählen.',
  'table.leave.ask': 'Den Tisch verlassen?',
  'table.leave.confirm': 'Gehen und verlieren',
  'table.call.turn': '{game} am Tisch: Du bist dran.',
  'table.call.started': 'Am Tisch geht es los ({game}), {name} ist dran.',
  'table.call.nudge':
    'Du bist dran, und {name} wartet. Ein Computer kann {when} für dich übernehmen.',
  'table.call.missed':
    'Ein Computer hat am Tisch deine Runde gespielt. Verpasst du auch die nächste, verlierst du.',
  'table.call.lost': 'Du hast zwei Runden in Folge verpasst und bist am Tisch ausgeschieden.',
  'table.call.ended': '{game} am Tisch: {winners}. Endstand: {scores}',
  'table.call.lastLeft': '{game} am Tisch: {winners}, weil alle anderen gegangen sind.',
  'table.call.rematch': '{name} will eine Revanche.',
  'table.freed':
    'Der Platz von {name} wurde geräumt. Eine Rückkehr an diesen Tisch ist nicht möglich.',
  'table.kind': 'Tisch',
  'table.gone':
    'Dieser Tisch ist nicht mehr gespeichert. Nach einer Woche ohne Zug verschwindet ein Tisch.',
  'table.full': 'Dieser Tisch ist voll.',
  'table.notSeated':
    'Du sitzt nicht an diesem Tisch.[[ Mit `/table` eröffnest du deinen eigenen.]]',
  'table.seated': 'Du hast schon einen Platz.',
  'table.joinFirst': 'Setz dich zuerst an den Tisch.',
  'table.tooFew': 'Am Tisch müssen mindestens zwei sitzen.',
  'table.notYourTurn': '{name} ist dran. Es bleibt alles, wie es war.',
  'table.youAre': 'Du bist {name}.',
  'table.ownTurn': 'Du bist selbst dran.',
  'table.tooSoon': 'Lass {name} eine Minute Zeit. Anstupsen kannst du {when}.',
  'table.nudged': '{name} wurde angestupst. Du kannst {when} einen Computer übernehmen lassen.',
  'table.stayed': 'Du behältst deinen Platz.',
  'table.alreadyLeft': 'Du hast diesen Tisch schon verlassen.',
  'table.overAlready': 'Das Spiel ist vorbei, du musst es nicht mehr verlassen.',
  'table.youLeft': 'Du hast den Tisch verlassen.',
  'table.left': '{name} ist gegangen.',
  'table.limit': 'Du sitzt an {most} offenen Tischen, mehr geht nicht.[[ `/games` zeigt sie.]]',
  'table.resumed': 'Dieses offene Spiel geht weiter.',
  'table.caption': 'Tisch',
  'table.noGame':
    'Von diesem Tisch ist kein Spiel von dir gespeichert.[[ `/games` zeigt deine letzten 50.]]',
  'table.ofSeats': '{seats, plural, one {Tisch mit # Platz} other {Tisch mit # Plätzen}}',
  'table.theirMove': '{name} ist dran',
  'table.notStarted': 'Noch nicht gestartet',
  'table.helped': 'Einen Teil dieser Runden hat ein Computer gespielt.',
  'table.emptyWin':
    'Die anderen sind vor der Hälfte ihrer Felder gegangen, also wird dieser Sieg nicht gezählt.',
  'table.leave.unmoved': 'Du hast noch keinen Zug gemacht, also würde dieses Spiel nicht gewertet.',

  'tableButton.open': 'Spiel anzeigen',
  'tableButton.join': 'Mitspielen',
  'tableButton.leave': 'Gehen',
  'tableButton.start': 'Start',
  'tableButton.nudge': 'Anstupsen',
  'tableButton.play-for-them': 'Vertreten lassen',
  'tableButton.rematch': 'Revanche',
  'tableButton.review': 'Analyse',

  'computer.easy': 'Leicht',
  'computer.medium': 'Mittel',
  'computer.hard': 'Schwer',
  'computer.naive': 'Naiv',

  'computerStyle.easy': 'Trägt zu früh ein und verschenkt gute Felder',
  'computerStyle.medium': 'Spielt jede Runde gut, denkt aber nie voraus',
  'computerStyle.hard': 'Spielt perfekt',

  'challenge.invited': '**{host}** fordert **{guests}** heraus.',
  'challenge.everyone': '**{host}** fordert alle hier heraus. Bis zu {most} können mitspielen.',
  'challenge.how': 'Alle spielen für sich, mit gleichem Glück.',
  'challenge.call': '{host} fordert dich zum Duell: {game}',
  'challenge.headline.duel': 'Duell ({game}): {outcome}',
  'challenge.headline.open': 'Challenge ({game}): {outcome}',
  'challenge.outcome.won': '{names} hat gewonnen',
  'challenge.outcome.tied': '{names} teilen sich den Sieg',
  'challenge.outcome.nobody': 'Niemand hat gewonnen',
  'challenge.byCost': 'Die besten Ergebnisse waren gleich, also gewinnt, wer besser gespielt hat.',
  'challenge.link': 'Zur Einladung',
  'challenge.answerFirst':
    'Zwischen euch ist noch eine Einladung offen: {open}. Sobald sie angenommen, abgelehnt oder abgesagt ist, kannst du „{asked}“ starten.',
  'challenge.deadline': 'Die Frist endet {when}.',
  'challenge.deadlineUnposted': 'Die Frist endet {when}. Danach zeigt **Spielen** die Ergebnisse.',
  'challenge.asOf': 'Stand: {when}.',
  'challenge.gone':
    'Diese Challenge wurde abgesagt oder ist lange vorbei und deshalb nicht mehr gespeichert.',
  'challenge.noSeat':
    'In diesem Duell ist kein Platz für dich.[[ Mit `/challenge` startest du eine Challenge für alle.]]',
  'challenge.joinLimit':
    'Du hast noch {most} offene Challenges zu spielen, mehr geht nicht.[[ `/games` zeigt sie.]]',
  'challenge.rematchPosted': 'Die Revanche ist schon eröffnet.',
  'challenge.full': 'Diese Challenge ist voll.',
  'challenge.deleted':
    'Du hast diese Challenge vor dem Löschen deiner Daten gespielt, und es gibt nur einen Versuch.',
  'challenge.noScorecard': 'Für diesen Platz gibt es keinen Spielzettel.',
  'challenge.noGame': 'Diese Challenge ist vorbei, und du hast darin kein Spiel beendet.',
  'challenge.playersOnly': 'Nur wer mitgespielt hat, kann eine Revanche fordern.',
  'challenge.nobodyLeft': 'Für eine Revanche ist niemand mehr da.',
  'challenge.stillOpen': 'Diese Challenge läuft noch.',
  'challenge.ownGame':
    'Du hast schon einen Zug gemacht, also würde dein Spiel als aufgegeben zählen.',
  'challenge.close.consequence':
    '{games, plural, one {# laufendes Spiel würde} other {# laufende Spiele würden}} nicht gewertet.',
  'challenge.close.early':
    'Eine Challenge für alle lässt sich beenden, sobald zwei fertig gespielt haben.',
  'challenge.close.ask': 'Die Challenge jetzt beenden?',
  'challenge.close.confirm': 'Jetzt beenden',
  'challenge.notInvited': 'Du hast hier keine Einladung, die du ablehnen könntest.',
  'challenge.declined': 'Du hast abgelehnt.',
  'challenge.notPlaying': 'Du spielst bei dieser Challenge nicht mit.',
  'challenge.moved':
    'Du hast schon einen Zug gemacht, zum Aussteigen ist es zu spät. In deinem Spiel kannst du aber aufgeben.',
  'challenge.left': 'Du bist aus dieser Challenge ausgestiegen.',
  'challenge.notHost': 'Das kann nur, wer die Challenge gestartet hat.',
  'challenge.keep': 'Offen lassen',
  'challenge.cancel.late': 'Es spielt schon jemand mit, zum Absagen ist es zu spät.',
  'challenge.cancel.ask': 'Die Challenge absagen?',
  'challenge.cancel.confirm': 'Jetzt absagen',
  'challenge.inDm':
    'Diesen Chat sieht sonst niemand, also auch keine Challenge darin. Versuch es auf einem Server.',
  'challenge.unseen':
    'Discord würde die Challenge nur dir zeigen: Tavern ist nicht auf diesem Server, und dir fehlt hier die Berechtigung „Externe Apps verwenden“.',
  'challenge.limit':
    'Du hast {most} offene Challenges gestartet oder noch zu spielen, mehr geht nicht.[[ `/games` zeigt sie.]]',
  'challenge.onlyDice': 'Ich spiele nur Würfelspiele.[[ Fordere mich mit `/yahtzee` heraus.]]',
  'challenge.duplicate': 'Diese hier ist noch offen.',
  'challenge.muted':
    'Aus deiner letzten Einladung wurde nichts, deshalb wird diesmal niemand benachrichtigt.',
  'challenge.noChoices':
    'In diesem Spiel gibt es nichts zu entscheiden. Bei gleichem Glück ginge es immer unentschieden aus.',
  'challenge.self':
    'Dich selbst kannst du nicht herausfordern: Das ginge immer unentschieden aus. Wähle jemand anderen.',
  'challenge.bot':
    'Bots können keine Buttons drücken, also auch nicht mitspielen. Wähle einen Menschen.',
  'challenge.quit.warning': 'Du würdest hinter allen landen, die zu Ende spielen.',
  'challenge.caption': 'Challenge',
  'challenge.status.invited': 'Eingeladen',
  'challenge.status.waiting': 'Warten auf andere',
  'challenge.duelWith': 'Duell mit {name}',
  'challenge.closes': '{status} · endet {when}',
  'challenge.seeOthers': 'Sieh nach, wie es steht oder ausgegangen ist.',
  'challenge.closedFirst': 'Die Challenge war vor diesem Zug schon beendet.',
  'challenge.yours': 'Deine Challenge',
  'challenge.theirs': 'Challenge von {name}',
  'challenge.allFinished':
    'Alle haben die Challenge {game} beendet (bisher {players}). Schließ sie für die Ergebnisse, oder warte auf weitere.',
  'challenge.repostThere': 'Wer mitspielt, kann sie im ursprünglichen Kanal erneut posten.',

  'challengeKind.duel': 'Duell',
  'challengeKind.duelOver': 'Duell beendet',
  'challengeKind.open': 'Challenge',
  'challengeKind.openOver': 'Challenge beendet',

  'seatStatus.invited': '✉️ eingeladen',
  'seatStatus.declined': '✖️ abgelehnt',
  'seatStatus.playing': '⏳ spielt',
  'seatStatus.finished': '✅ fertig',
  'seatStatus.forfeited': 'Frist verpasst',
  'seatStatus.left': '🚪 ausgestiegen',

  'challengeButton.mine': 'Mein Spiel',
  'challengeButton.play': 'Spielen',
  'challengeButton.progress': 'Stand',
  'challengeButton.decline': 'Ablehnen',
  'challengeButton.leave': 'Aussteigen',
  'challengeButton.cancel': 'Absagen',
  'challengeButton.close': 'Beenden',
  'challengeButton.rematch': 'Revanche',
  'challengeButton.repost': 'Neu posten',

  'results.players': '{players, plural, one {# Person} other {# Personen}}',
  'results.noWinner': 'Niemand hat zu Ende gespielt, also hat niemand gewonnen.',
  'results.tie': '🤝 **Unentschieden:** {names}',
  'results.winner': '🏆 **Sieg:** {names}',
  'results.best': '🧠 **Am besten gespielt:** {names}',
  'results.cost': 'Fehler kosteten {cost}',
  'results.cutShort':
    '{players, plural, one {# Person war} other {# Personen waren}} noch nicht fertig, als die Challenge beendet wurde.',
  'results.scorecard': 'Spielzettel ansehen…',
  'results.grade': 'Note: {grade}',

  'off.someone': 'der Gegenseite',
  'off.declined': 'Abgelehnt von {names}, das Spiel fällt aus.',
  'off.cancelled': '{name} hat abgesagt, das Spiel fällt aus.',
  'off.deserted': 'Nach dem Ausstieg von {names} fällt das Spiel aus.',
  'off.alone': 'Es fehlt eine zweite Person, das Spiel fällt aus.',
  'off.unanswered': 'Keine Antwort von {names}, das Spiel fällt aus.',
  'off.tooFew': 'Zu wenige haben mitgemacht, das Spiel fällt aus.',

  'stopped.deadline':
    'Die Frist lief ab, bevor dieses Spiel fertig war, also gilt es als verloren.',
  'stopped.withdrawn':
    'Du hast die Challenge nach einem Zug beendet, also zählt dieses Spiel als aufgegeben.',
  'stopped.early':
    'Die Challenge wurde vorzeitig beendet. Dieses Spiel endet hier und wird nicht gewertet.',
  'stopped.declined':
    'Die Einladung wurde abgelehnt. Dieses Spiel endet hier und wird nicht gewertet.',
  'stopped.cancelled':
    'Du hast die Challenge abgesagt. Dieses Spiel endet hier und wird nicht gewertet.',
  'stopped.deserted':
    'Die Gegenseite ist ausgestiegen. Dieses Spiel endet hier und wird nicht gewertet.',
  'stopped.unanswered':
    'Bis zum Ende der Frist hat niemand mitgemacht. Dieses Spiel endet hier und wird nicht gewertet.',
  'stopped.left':
    'Du bist aus der Challenge ausgestiegen. Dieses Spiel endet hier und wird nicht gewertet.',

  'option.opponent': 'Ein privates Duell mit gleichem Glück',
  'option.rules': 'Kompakt, klassisch (wie Kniffel), nordisches Yatzy oder Yacht',
  'option.challenge.game': 'Was gespielt wird',
  'option.challenge.lasts': 'Wie lange die Challenge läuft',
  'option.hilo.guess': 'Eine Zahl von 1 bis 100 oder „ende“',
  'option.hilo.mode': 'Versuche zählen oder Strafpunkte für Fehlversuche',
  'option.leaderboard.game': 'Die Daily oder ein einzelnes Spiel',
  'option.leaderboard.period': 'Welcher Zeitraum zählt',
  'option.ogre.mode': 'Reine Glückssache oder ein Kampf mit Entscheidungen',
  'option.practice.game': 'Nur ein bestimmtes Spiel üben',
  'option.stats.player': 'Wessen Statistik du sehen willst',
  'option.yahtzee.autoplay': 'Stattdessen dem Bot beim Spielen zusehen',
  'option.server.player': 'Wen es betrifft',
  'option.server.recap': 'Ansehen oder festlegen, wo und wann der Rückblick zur Daily erscheint',
  'option.server.channel': 'Wo er erscheint',
  'option.server.hour': 'Zu welcher Stunde er erscheint, von 0 bis 23. Voreingestellt ist 9',
  'option.server.timezone':
    'Zeitzone dieser Stunde. Tipp eine Stadt oder ein Land ein, und wähl einen Vorschlag',
  'option.server.remove': 'Jemanden von den Ranglisten dieses Servers ausschließen',
  'option.server.restore': 'Einen Ausschluss aufheben',
  'option.server.card': 'Die öffentliche Karte der heutigen Ergebnisse ein- oder abschalten',

  'command.challenge': 'Fordere alle heraus, bei gleichem Glück',
  'command.daily': 'Die drei Spiele des Tages',
  'command.games': 'Öffne oder analysiere deine Spiele',
  'command.hilo': 'Errate die geheime Zahl',
  'command.leaderboard': 'Wer spielt hier am besten?',
  'command.ogre': 'Kämpfe gegen den Oger',
  'command.practice': 'Lerne aus Fehlern',
  'command.stats': 'Statistiken von dir und anderen',
  'command.table': 'Würfle mit anderen oder dem Computer',
  'command.yahtzee': 'Würfle Pasch und Straße',
  'command.server': 'Daily und Ranglisten verwalten',
  'command.help': 'So geht jedes Spiel',

  'help.challenge':
    'Ein Spieleabend: Bis zu 25 Leute haben das gleiche Glück und spielen, wann es ihnen passt.',
  'help.daily':
    'Jeden Tag drei kurze Spiele, jedes nur einmal. Gewertet werden deine Entscheidungen, nicht deine Ergebnisse.',
  'help.games': 'Alles, was bei dir offen ist, und deine letzten 50 Spiele.',
  'help.hilo':
    'Errate eine Zahl von 1 bis 100. Nach jedem Fehlversuch erfährst du, ob du zu hoch oder zu niedrig liegst. Mit Strafpunkten hat jeder Fehlversuch seinen Preis.',
  'help.leaderboard':
    'Die zehn Besten dieses Servers, nach der Qualität ihrer Entscheidungen oder nach Siegen am Tisch.',
  'help.ogre':
    'Kämpfe gegen einen Oger, bis du fällst oder er. Der klassische Kampf ist Glückssache. In der Rauferei verteilst du drei Würfel pro Runde, mit Taktik antwortest du auf seinen Zug.',
  'help.practice': 'Eine Spielsituation nach der anderen, deine teuersten Fehler zuerst.',
  'help.stats':
    'Deine Ergebnisse in allen Spielen oder die von anderen. In deiner eigenen Statistik kannst du deine Daten exportieren oder löschen.',
  'help.table': 'Zwei bis sechs Menschen und Computer würfeln reihum an einem Tisch.',
  'help.yahtzee':
    'Wirf fünf Würfel bis zu dreimal, halte dabei beliebige und trag den Wurf in ein freies Feld ein. Jedes Feld geht nur einmal. Fordere Tavern heraus, um gegen perfektes Spiel anzutreten.',
  'help.server': 'Für Mitglieder mit der Berechtigung „Server verwalten“.',
  'help.title': 'Willkommen in der Taverne',
  'help.coach':
    'Ich weiß, wie man perfekt spielt: **Tipp** zeigt den besten Zug, **Analyse** deine Fehler.',
  'help.resuming': 'Spiele verfallen nie. Mit demselben Befehl geht es weiter.',
  'help.privacy': 'Datenschutzerklärung',
  'help.overview': 'Alle Befehle',
  'help.more': 'Mehr zu einem Befehl…',

  'verdict.allLuck': 'Dieses Spiel ist reine Glückssache.',
  'verdict.quit': 'Das Spiel wurde vorzeitig beendet.',
  'verdict.perfect':
    '{luck, select, good {Perfekt gespielt und auch Glück gehabt.} bad {Perfekt gespielt, aber Pech gehabt.} other {Perfekt gespielt, bei normalem Glück.}}',
  'verdict.good':
    '{luck, select, good {Gut gespielt und auch Glück gehabt.} bad {Gut gespielt, aber Pech gehabt.} other {Gut gespielt, bei normalem Glück.}}',
  'verdict.mistakes':
    '{luck, select, good {Ein paar Fehler, aber Glück gehabt.} bad {Ein paar Fehler und dazu noch Pech.} other {Ein paar Fehler, bei normalem Glück.}}',
  'verdict.manyMistakes':
    '{luck, select, good {Viele Fehler, aber Glück gehabt.} bad {Viele Fehler und dazu noch Pech.} other {Viele Fehler, bei normalem Glück.}}',

  'diceLesson.freeRoll':
    'Mit {dice} bleiben {points} für {box} sicher, Weiterwürfeln riskiert also nichts.',
  'diceLesson.made': '{box} lag schon da, und ein weiterer Wurf kann das verderben.',
  'diceLesson.lastBox': 'Nur noch {box} ist frei, also spiel allein darauf.',
  'diceLesson.faceFilled': 'Das Feld {box} ist belegt, {otherBox} ist noch frei.',
  'diceLesson.faceSpent': 'Das Feld {box} ist belegt, darum ist {dice} weniger wert.',
  'diceLesson.straightsFilled': 'Beide Straßen sind belegt, also führt {dice} zu nichts.',
  'diceLesson.noStraights': 'In diesem Spiel gibt es keine Straßen, also führt {dice} zu nichts.',
  'diceLesson.morePoints': 'Das Feld {box} bringt für diese Würfel einfach mehr.',
  'diceLesson.takePoints': 'Ein weiterer Wurf bringt im Schnitt weniger als die sicheren {points}.',
  'diceLesson.rollOn': 'Weiterwürfeln bringt im Schnitt mehr, als bei {points} aufzuhören.',
  'diceLesson.higher': 'Höhere Würfel bringen mehr Punkte.',
  'diceLesson.thrownAway':
    'Wer alles neu würfelt, verschenkt {dice}, einen guten Anfang für {box}.',
  'diceLesson.safe': 'Mit {dice} sind {points} für {box} schon sicher.',
  'diceLesson.likelier': '{dice} ist der bessere Anfang für {box}.',
  'diceLesson.tooMany': 'Wer {dice} hält, hat zu wenige Würfel zum Werfen.',
  'diceLesson.now': 'Der bessere Zug bringt in dieser Runde im Schnitt mehr.',
  'diceLesson.bonusWon': '{points} für {box} sichert den Bonus.',
  'diceLesson.bonusLost': 'Mit {points} für {box} ist der Bonus endgültig weg.',
  'diceLesson.onPace': 'Der Bonus braucht etwa {par} für {box}, und diese Würfel bringen {points}.',
  'diceLesson.offPace': 'Der Bonus braucht etwa {par} für {box}, und {points} ist zu wenig.',
  'diceLesson.bothOffPace': 'Wenig Punkte für {box} schaden dem Bonus weniger als für {otherBox}.',
  'diceLesson.bonusAim': '{dice} zielt auf {box}, und das hilft dem Bonus.',
  'diceLesson.bonus': 'Der bessere Zug macht den Bonus wahrscheinlicher.',
  'diceLesson.saveBox': 'So bleibt {box} frei, und das ist später mehr wert als {otherBox}.',
  'diceLesson.spendsBox':
    'So bleibt {box} öfter frei, und das ist später mehr wert als {otherBox}.',
  'diceLesson.later': 'Der bessere Zug lässt bessere Felder für später frei.',
  'diceLesson.behind': 'Du liegst beim Bonus zurück und brauchst mehr als {points} für {box}.',

  'hiloLesson.wasted':
    '{left, select, 1 {Es war nur noch {low} übrig.} other {Es stand schon fest, dass die Zahl zwischen {low} und {high} liegt.}}',
  'hiloLesson.even': 'Näher an der Mitte schließt du mehr Zahlen aus.',
  'hiloLesson.risky':
    'Zu {way, select, high {hoch} other {niedrig}} kostet {toll}, und mit {guess} passiert das öfter.',
  'hiloLesson.timid': '{guess} ist so vorsichtig, dass zu wenige Zahlen wegfallen.',

  'fightLesson.nothingToDodge': 'Der Oger ist außer Atem, Ducken bringt also nichts.',
  'fightLesson.winded': 'Ein Oger außer Atem kann einen Wuchthieb nicht bestrafen.',
  'fightLesson.finish': '{best} erledigt den Oger eher schon in dieser Runde.',
  'fightLesson.harder': 'Der Mehrschaden wiegt den Treffer auf, den du einsteckst.',
  'fightLesson.opens': 'Nach einem Wuchthieb trifft der Oger sicher.',
  'fightLesson.danger': '{best} senkt das Risiko, in dieser Runde zu fallen.',
  'fightLesson.safer': 'Bei {you} Leben lohnt es sich, diesem Hieb zu entgehen.',
  'fightLesson.save': '{other} kostet Ausdauer, die später mehr wert ist.',
  'fightLesson.bearable': 'Mit {you} Leben verkraftest du diesen Hieb, also spar die Ausdauer.',
  'fightLesson.strike': 'Ducken macht keinen Schaden, und die Gefahr kommt wieder.',

  'row.atLeast': '{least}+ {box}',
  'row.now': 'Diese Runde',
  'row.bonus': 'Bonuschance',
  'row.later': 'Spätere Runden',
  'row.below': 'Übrig darunter',
  'row.above': 'Übrig darüber',
  'row.risk': 'Strafe {toll}',
  'row.toll': 'Dieser Versuch',
  'row.laterTolls': 'Die weiteren',
  'row.slain': 'Du fällst jetzt',
  'row.slay': 'Oger fällt',
  'row.you': 'Deine Leben',
  'row.ogre': 'Leben des Ogers',
  'row.stamina': 'Ausdauer',
  'row.win': 'Siegchance',
  'row.kept': 'Würfel bleibt',

  'column.best': 'ideal',
  'column.yours': 'du',
  'column.next': 'Nr. 2',

  'brawl.use': 'Schlag {strike}, Block {block}',
  'brawl.leaves': 'Oger {ogre}, du {you}',
  'brawl.keeps': 'die {kept} bleibt',
  'brawl.slays': 'Der Oger fällt',
  'brawl.falls': 'Du fällst',
  'brawl.blows': '**Runde {round}** · Seine Hiebe: {blows}',
  'brawl.last':
    '**{dealt}** ausgeteilt{reply, select, hit {, **{taken}** eingesteckt.} blocked {, Hieb geblockt.} rested {, er hat verschnauft.} other {.}}',
  'brawl.counted': 'Nach seiner Regel zählte deine {strike} als {dealt}.',
  'brawl.raged': 'In seiner Wut schlug er mit {blow} zu.',
  'brawl.healed': 'Er hat {healed} Leben zurückgewonnen.',
  'brawl.kind.timid': 'zu zaghaft schlagen. Block nicht mehr als nötig und schlag kräftig zu.',
  'brawl.kind.reckless': 'zu wenig blocken. Deine 6 Leben müssen den ganzen Kampf reichen.',
  'brawl.kind.rule': 'die Regel des Ogers übersehen. Lies sie vor jedem Zug.',
  'brawl.kind.keep': 'den falschen Würfel behalten. Schau auf den übernächsten Hieb.',

  'brawlLesson.finish': 'Damit fällt der Oger sofort.',
  'brawlLesson.slain': 'Mit Block {block} erschlägt dich der Oger.',
  'brawlLesson.rule': 'Nach der Regel dieses Ogers zählt dieser Schlag {dealt} statt {strike}.',
  'brawlLesson.rage': 'Ein härterer Schlag macht den Oger eine Runde zu früh wütend.',
  'brawlLesson.heal': 'Block {block} kostet dich Leben und heilt den Oger um {healed}.',
  'brawlLesson.wasted': 'Block {block} ist gegen einen Hieb von {blow} verschenkt.',
  'brawlLesson.harder': 'Das schadet dem Oger mehr und kostet dich nicht mehr Leben.',
  'brawlLesson.race': 'Ein kürzerer Kampf ist das Leben wert, das er kostet.',
  'brawlLesson.safer': 'Der höhere Block spart Leben, die du für die nächsten Hiebe brauchst.',
  'brawlLesson.keep': 'Eine behaltene {kept} ist nächste Runde mehr wert.',
  'brawlLesson.guard': 'So bleibt die {kept} für den Hieb von {next} in der nächsten Runde.',
  'brawlLesson.finishByRule':
    'Nach der Regel des Ogers zählt die {strike} als {dealt} und besiegt ihn.',
  'brawlLesson.keepForRule':
    'Durch die Regel des Ogers ist eine behaltene {kept} mehr wert als ein höherer Würfel.',

  'ogreName.brute': 'Grobian',
  'ogreName.twins': 'Zwillinge',
  'ogreName.shaman': 'Schamane',
  'ogreName.glutton': 'Vielfraß',
  'ogreName.ironhide': 'Eisenhaut',
  'ogreName.berserker': 'Berserker',
  'ogreName.fencer': 'Fechter',

  'ogreRule.brute': 'Keine Tricks, aber Vorsicht vor dem dritten Hieb.',
  'ogreRule.twins': 'Sind Schlag und Block gleich, zählt der Schlag doppelt.',
  'ogreRule.shaman': 'Ein ungerader Schlag zählt doppelt.',
  'ogreRule.glutton': 'Pro Leben, das du verlierst, heilt er 2, bis er wieder voll ist.',
  'ogreRule.ironhide': 'Ein Schlag zählt 2 weniger (mindestens 1), bei Hieb 0 aber doppelt.',
  'ogreRule.berserker': 'Lässt dein Schlag ihm höchstens 10 Leben, ist sein Hieb um 2 stärker.',
  'ogreRule.fencer': 'Ist dein Block gleich seinem Hieb, zählt der Hieb zu deinem Schlag dazu.',

  'ogreEntrance.brute': '„Tür war im Weg.“',
  'ogreEntrance.twins': '„Ich zuerst!“ „Nein, ich!“',
  'ogreEntrance.shaman': '„Die Knochen sagen: Du verlierst.“',
  'ogreEntrance.glutton': '„Bist du die Vorspeise?“',
  'ogreEntrance.ironhide': '„Na los, kitzel mich.“',
  'ogreEntrance.berserker': '„WER HAT MEIN BIER VERSCHÜTTET?“',
  'ogreEntrance.fencer': '„En garde, Winzling.“',

  'ogreLast.brute': '„Boden … weich …“',
  'ogreLast.twins': '„Deine Schuld.“ „Deine.“',
  'ogreLast.shaman': '„Ich las sie verkehrt herum.“',
  'ogreLast.glutton': '„Und mein Nachtisch …?“',
  'ogreLast.ironhide': '„Das hat … gepikst.“',
  'ogreLast.berserker': '„Jetzt bin ich ganz ruhig.“',
  'ogreLast.fencer': '„Touché.“',

  'today.finished':
    '{players, plural, =0 {Niemand ist} one {# Person ist} other {# Personen sind}} fertig. Es gibt bis zu {most} Punkte.',
  'today.streak': 'Serie dieses Servers: **{streak, plural, one {# Tag} other {# Tage}}**',
  'today.on':
    'Die Tageskarte ist an: Wer die Daily beendet, erscheint auf einer öffentlichen Karte.',
  'today.off': 'Die Tageskarte ist aus. Wer die Daily beendet, erscheint also nicht im Kanal.',
  'today.switchOn': 'Einschalten',

  'when.turn': 'in Runde {turn}',
  'when.round': 'in Runde {turn}',
  'when.guess': 'im {turn}. Versuch',

  'luck.fiveAlike': '{name} würfelte {when} fünf Gleiche',
  'luck.rolled': '{name} würfelte {rolled} {when}',
  'luck.keptAndRolled': '{name} hielt {kept} und würfelte {rolled} {when}',
  'luck.blows':
    '{name} teilte {dealt} aus und steckte {taken} ein, {when}{next, select, smash {, dann drohte ein Keulenschlag} winded {, dann war der Oger außer Atem} other {}}',
  'luck.guess':
    '{name} riet {guess} {when}, und das war {way, select, right {richtig} high {zu hoch} other {zu niedrig}}',

  'turning.choice': '{name} wählte {when} **{played}** statt **{best}**',
  'turning.effect':
    '{kind, select, good {Das Glück war {cost} wert} bad {Das Pech kostete {cost}} other {Das kostete {cost}}}',
  'turning.point': '**Wendepunkt:** {what}. {effect}.',
  'turning.swing': '**Größter Ausschlag:** {what}. {effect}.',
};
