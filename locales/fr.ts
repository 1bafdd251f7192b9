// French. This catalog is model-written and has not been checked by native speakers.
// It says "tu", in wording that suits any gender. The space before : ! ? % and inside « » is U+00A0.
// A decimal figure cannot choose a plural, so its unit is "pt", "PV" or "essai(s)".
//
// Glossary:
// box: case. Ones to Sixes: As, Deux, Trois, Quatre, Cinq, Six.
// Three, Four and Five of a kind: Brelan, Carré, Yams. Full house: Full.
// Small and Large straight: Petite suite, Grande suite. Chance and Choice: Chance.
// One pair: Paire. Two pairs: Double paire. score 0: barrer.
// hold, keep: garder. roll: lancer, relancer. upper bonus: bonus.
// guess: essai. toll: pénalité. health: points de vie (PV). stamina: endurance.
// the daily: le trio du jour, since "défi" is a challenge. recap: récap. streak: série.
// review: analyse. hint: indice. grade: note. perfect play: le jeu parfait.
// table: table. duel: duel. challenge: défi. the same luck: les mêmes tirages.
// end early: abandonner. board: plateau. computer: ordi. nudge: rappel.
import type { Catalog } from './catalog.ts';

export const fr: Catalog = {
  'figure.percent': '{percent} %',

  'name.unknown': 'Quelqu’un',
  'name.deleted': 'Profil supprimé',

  'question.warning': 'C’est définitif. Sinon :',

  'refusal.notUnderstood':
    'Je ne sais pas faire ça, donc rien n’a changé.[[ Tape `/help` pour voir ce que je sais faire.]]',
  'refusal.oldButton':
    'Ce bouton ne marche plus, donc rien n’a changé.[[ Pour retrouver ta partie, retape sa commande, ou tape `/games`.]]',
  'refusal.repeated': 'C’est déjà pris en compte.',
  'refusal.gameOver': 'Cette partie est terminée, donc rien n’a changé.',
  'refusal.unknownMove': 'Ce coup n’existe pas dans ce jeu, donc rien n’a changé.',
  'refusal.unreadable':
    'Je n’arrive pas à lire une sauvegarde dont j’ai besoin, alors je n’y ai pas touché. Préviens la personne qui héberge ce bot.',
  'refusal.managersOnly': 'Il faut pour cela la permission **Gérer le serveur**.',
  'refusal.guessOrOpponent': 'Choisis `guess` ou `opponent`, pas les deux.',
  'refusal.autoplayOrOpponent': 'Choisis `autoplay` ou `opponent`, pas les deux.',
  'refusal.databaseGone':
    'Ma base de données a disparu : je ne peux rien enregistrer, et cette action n’a pas compté. Préviens la personne qui héberge ce bot.',
  'refusal.tryAgain':
    'Je n’ai pas pu accéder aux parties sauvegardées. La tienne n’est pas perdue : réessaie.',
  'refusal.ourFault':
    'Tavern a eu un problème interne, et réessayer ne suffira peut-être pas. Préviens la personne qui héberge ce bot : la cause est dans son journal.',
  'refusal.notYours':
    'C’est à quelqu’un d’autre.[[ `/help` t’explique comment jouer de ton côté.]]',
  'refusal.busy': 'J’ai trop à faire pour l’instant, donc cette action n’a pas compté : réessaie.',
  'refusal.slowDown': 'Doucement : ce clic n’a pas compté.',
  'refusal.madePrivate':
    'Discord ne montre ceci qu’à toi, comme en mode lent, donc personne d’autre ne peut rejoindre. Réessaie plus tard ou dans un autre salon.',
  'refusal.hostFailed': 'Je n’ai pas pu vérifier si c’est permis, donc rien n’a changé. Réessaie.',

  'coach.kind.quit': 'abandonner. Joue chaque partie jusqu’au bout.',
  'coach.equal': '**{best}** et **{other}** se valent.',
  'coach.only': 'Un seul coup possible : **{best}**.',
  'coach.quit': 'L’abandon a coûté {cost}.',
  'coach.noResult':
    'La partie s’est arrêtée avant la fin. Jusque-là, tes erreurs avaient coûté {cost}.',
  'coach.yours': 'Ton coup : **{other}**.',
  'coach.next': 'Deuxième choix : **{other}**.',
  'coach.better': '**{best}** vaut mieux (écart de {cost}) : {lesson}',

  'stats.withoutHints': '{figure} (sans indice)',
  'stats.trend':
    '{games, plural, one {Dernière partie} other {# dernières parties}} : {direction, select, better {↗ en progrès} worse {↘ en baisse} other {pas de tendance nette}}',
  'stats.perfect': 'Meilleur coup trouvé : {share}',
  'stats.cost': 'Coût des erreurs par partie : {cost}',
  'stats.costliest': 'Pire habitude{assisted, plural, =0 {} other { (sans indice)}} : {habit}',
  'stats.assisted': 'Parties avec indices : {games}',
  'stats.rivals': '{asker} contre {subject}',
  'stats.rivalry':
    '{won, plural, one {# victoire} other {# victoires}}, {lost, plural, one {# défaite} other {# défaites}}, {drawn, plural, one {# égalité} other {# égalités}}',
  'stats.untried': 'À découvrir : {commands}',
  'stats.none': 'Aucune partie terminée. Prends un tabouret et lance-toi : {commands}',
  'stats.title': 'Stats',
  'stats.more': 'Voir un autre jeu…',
  'stats.theirNone': 'Aucune partie terminée pour l’instant.',
  'stats.wholeOnly': 'Ces deux chiffres ne tiennent pas compte des abandons.',

  'game.hilo': 'Plus ou moins',
  'game.hilo-tolls': 'Plus ou moins à pénalités',
  'game.dice-ten': 'Yams à 10 cases',
  'game.dice-classic': 'Yams classique',
  'game.dice-yatzy': 'Yatzy',
  'game.dice-yacht': 'Yacht',
  'game.ogre-classic': 'Combat d’ogre',
  'game.ogre-tactics': 'Ogre tactique',
  'game.ogre-brawl': 'Bagarre d’ogres',

  'choice.classic': 'classique',
  'choice.tolls': 'pénalités',
  'choice.ten': '10 cases',
  'choice.yatzy': 'Yatzy',
  'choice.yacht': 'Yacht',
  'choice.tactics': 'tactique',
  'choice.hilo': 'Plus ou moins',
  'choice.hilo-tolls': 'Plus ou moins à pénalités',
  'choice.dice-ten': 'Yams à 10 cases',
  'choice.dice-classic': 'Yams classique',
  'choice.dice-yatzy': 'Yatzy',
  'choice.dice-yacht': 'Yacht',
  'choice.ogre-classic': 'Combat d’ogre',
  'choice.ogre-tactics': 'Ogre tactique',
  'choice.daily': 'Trio du jour',
  'choice.table': 'Victoires à table',
  'choice.today': 'aujourd’hui',
  'choice.yesterday': 'hier',
  'choice.week': 'cette semaine',
  'choice.last-week': 'semaine dernière',
  'choice.all': 'depuis le début',
  'choice.naive': 'naïve',
  'choice.greedy': 'gourmande',
  'choice.optimal': 'optimale',
  'choice.tournament': 'tournoi',
  'choice.15 minutes': '15 minutes',
  'choice.an hour': 'une heure',
  'choice.a day': 'un jour',
  'choice.two days': 'deux jours',
  'choice.ogre-brawl': 'Bagarre d’ogres',
  'choice.brawl': 'bagarre',

  'hilo.name': 'Tenter {guess}',
  'hilo.name.skipped': 'Réessayer',
  'hilo.result': '{guesses, plural, one {# essai} other {# essais}}',
  'hilo.cost': '{cost} sur le nombre d’essais',
  'hilo.outlook': 'Ton nombre d’essais attendu',
  'hilo.kind.lopsided': 'couper en parts inégales. Vise plus près du milieu.',
  'hilo.kind.wasted': 'tenter des nombres déjà exclus. Reste parmi ceux encore possibles.',
  'hilo.stats':
    'Manches jouées : {played}\nManches abandonnées : {quit}\nManches gagnées : {won}\nMaximum d’essais : {most}\nMinimum d’essais : {least}\nMoyenne d’essais : {average}',
  'hilo.left.last': 'Il ne reste que {low}',
  'hilo.left': 'C’est entre {low} et {high}',
  'hilo.past.high': '{guess} trop haut',
  'hilo.past.low': '{guess} trop bas',
  'hilo.past': 'Essais ({tries}) : {guesses}',
  'hilo.won':
    'Bravo ! Tu as gagné la manche {round} en {tries, plural, one {# essai} other {# essais}}.',
  'hilo.ended.secret': 'Manche {round} abandonnée. Le nombre sera révélé avec les résultats.',
  'hilo.ended': 'Manche {round} abandonnée. Le nombre était {secret}.',
  'hilo.ask': 'Devine un nombre entre 1 et 100',
  'hilo.high': 'Trop haut, c’est moins !',
  'hilo.low': 'Trop bas, c’est plus !',
  'hilo.again': 'Réessaie, ou tape « stop » pour abandonner la manche',
  'hilo.secret': 'Le nombre était **{secret}**.',
  'hilo.badGuess': 'Il faut un nombre entier de 1 à 100. Cet essai n’a pas compté.',
  'hilo.type': 'Saisir',
  'hilo.noGuess': 'aucun essai',
  'hilo.quit': 'Abandonner',
  'hilo.quit.warning': 'La manche compterait comme un abandon.',
  'hilo.quit.word': 'stop',
  'hilo.example': 'Un nombre, ou « stop »',
  'hilo.menu.play': '1. Jouer une manche',
  'hilo.menu.stats': '2. Voir les statistiques',
  'hilo.menu.leave': '3. Quitter le jeu',

  'tolls.result': '{paid} en pénalités',
  'tolls.outlook': 'Ton total de pénalités attendu',
  'tolls.kind.risky':
    'risquer la grosse pénalité. Vise de façon à rendre la petite bien plus probable.',
  'tolls.kind.timid':
    'jouer trop prudemment. Vise plus près du milieu, car les petites pénalités s’accumulent.',
  'tolls.stats':
    'Manches jouées : {played}\nManches abandonnées : {quit}\nManches gagnées : {won}\nMaximum payé : {most}\nMinimum payé : {least}\nPayé en moyenne : {average}',
  'tolls.prices': 'Pénalité : **{high}** si trop haut, **{low}** si trop bas',
  'tolls.paid': '**Total payé : {paid}**',
  'tolls.paidSoFar': 'Déjà payé : **{paid}**',
  'tolls.aim': 'Le bon nombre ne coûte rien. Essaie de payer peu.',
  'tolls.cost': '{cost} en pénalités',

  'tactic.attack': 'Attaque',
  'tactic.heavy': 'Coup fort',
  'tactic.dodge': 'Esquive',

  'fight.result.won': 'ogre vaincu',
  'fight.result.lost': 'combat perdu',
  'fight.outlook': 'Tes chances de victoire, en %',
  'fight.kind.spend':
    'dépenser ton endurance trop tôt. Attaque jusqu’à ce qu’un coup fort ou une esquive pèse davantage.',
  'fight.kind.save': 'trop ménager ton endurance. Dépense-la avant que tout soit joué.',
  'fight.kind.which':
    'mal choisir entre coup fort et esquive. Ne frappe fort que si tu peux encaisser la riposte.',
  'fight.stats':
    'Victoires : {won}\nDéfaites : {lost}\nFuites : {fled}\nMeilleure série : {streak}',
  'fight.best': '{streak, plural, one {# victoire} other {# victoires d’affilée}}',
  'fight.youMissed': 'Ton attaque rate l’ogre.',
  'fight.youHit':
    'Tu touches l’ogre et lui infliges {damage, plural, one {# point} other {# points}} de dégâts.',
  'fight.itMissed': 'Tu évites l’attaque de l’ogre.',
  'fight.itHit':
    'L’ogre te touche et t’inflige {damage, plural, one {# point} other {# points}} de dégâts.',
  'fight.round': '**Tour {round}**',
  'fight.round.tactics':
    '**Tour {round}** · {tactic} contre {intent, select, swipe {une baffe} smash {un coup de massue} other {un ogre essoufflé}}',
  'fight.opening': 'Un ogre bloque la porte de la taverne. À toi de frapper d’abord.',
  'fight.brief':
    'Tu {dealt, select, none {esquives} 0 {rates} other {infliges {dealt}}}, il {taken, select, none {ne frappe pas} 0 {rate} other {inflige {taken}}}',
  'fight.won': 'Tu as terrassé l’ogre, et d’autres combats t’attendent.',
  'fight.lost': 'L’ogre a eu ta peau.',
  'fight.fled': 'Tu as fui devant l’ogre.',
  'fight.prospect':
    '**{tactic}**{stamina, plural, =0 {} other { (# d’endurance)}} : {yours}, {its}',
  'fight.prospect.youHit': 'tu infliges {damage} ({odds})',
  'fight.prospect.youWait': 'tu ne frappes pas',
  'fight.prospect.itHits': 'il inflige {damage} ({odds})',
  'fight.prospect.itWaits': 'il ne peut pas toucher',
  'fight.intent':
    '{intent, select, swipe {L’ogre prépare une baffe.} smash {L’ogre prépare un coup de massue.} other {L’ogre, essoufflé, n’attaquera pas.}}',
  'fight.currentHealth': 'Points de vie : ogre ({ogre}), toi ({you})',
  'fight.auto': 'Auto',
  'fight.quit': 'Fuir',
  'fight.quit.warning': 'Le combat compterait comme une fuite.',
  'fight.noStamina': 'Tu n’as pas assez d’endurance, donc rien n’a changé.',
  'fight.figures':
    '{result, plural, =0 {Tu n’as pas gagné.} other {Tu as gagné.}} Le jeu parfait remporte {mean} % des combats.',
  'fight.cost': '{cost} % de chances de victoire',
  'fight.bar.ogre': 'Ogre',
  'fight.bar.you': 'Toi',
  'fight.bar.stamina': 'Endurance ({stamina})',
  'fight.cheer': 'Toute la taverne t’acclame !',
  'fight.row.rounds': 'Tours',
  'fight.row.health': 'PV',
  'fight.row.ogre': 'Ogre',
  'fight.tryBrawl': 'La bagarre',

  'box.ones': 'As',
  'box.twos': 'Deux',
  'box.threes': 'Trois',
  'box.fours': 'Quatre',
  'box.fives': 'Cinq',
  'box.sixes': 'Six',
  'box.3-of-a-kind': 'Brelan',
  'box.4-of-a-kind': 'Carré',
  'box.5-of-a-kind': 'Yams',
  'box.full-house': 'Full',
  'box.small-straight': 'Petite suite',
  'box.large-straight': 'Grande suite',
  'box.chance': 'Chance',
  'box.one-pair': 'Paire',
  'box.two-pairs': 'Double paire',
  'box.1-to-5': 'Petite suite',
  'box.2-to-6': 'Grande suite',
  'box.choice': 'Chance',
  'box.yatzy': 'Yatzy',
  'box.yacht': 'Yacht',

  'shortBox.3-of-a-kind': 'Brelan',
  'shortBox.4-of-a-kind': 'Carré',
  'shortBox.5-of-a-kind': 'Yams',
  'shortBox.full-house': 'Full',
  'shortBox.small-straight': 'Pte suite',
  'shortBox.large-straight': 'Gde suite',
  'shortBox.chance': 'Chance',
  'shortBox.one-pair': 'Paire',
  'shortBox.two-pairs': 'Dbl paire',
  'shortBox.1-to-5': 'Pte suite',
  'shortBox.2-to-6': 'Gde suite',
  'shortBox.choice': 'Chance',
  'shortBox.yatzy': 'Yatzy',
  'shortBox.yacht': 'Yacht',

  'dice.turn.scored':
    '{dice}, soit **{points}** en {box}{bonus, plural, =0 {} other {, avec un bonus de **#**}}',
  'dice.turn': 'Tour {turn} sur {turns}',
  'dice.rollsLeft':
    '{rolls, plural, =0 {aucun lancer restant} one {encore #\u00a0lancer} other {encore #\u00a0lancers}}',
  'dice.result': '{points, plural, one {# point} other {# points}}',
  'dice.cost': '{cost} pt',
  'dice.outlook': 'Ton score attendu',
  'dice.kind.early':
    'marquer trop tôt. Utilise tes lancers, souvent même avec une combinaison déjà faite.',
  'dice.kind.rollsOn': 'relancer de bons points. Marque une combinaison difficile à améliorer.',
  'dice.kind.bonus':
    'laisser filer le bonus. Remplis les cases du haut avec au moins trois dés de la même face.',
  'dice.kind.chance':
    'utiliser la case Chance trop tôt. Garde-la pour un gros lancer qui ne va nulle part.',
  'dice.kind.goodBox':
    'gâcher de bonnes cases. Mets un lancer faible dans une case qui promet peu.',
  'dice.kind.fewPoints':
    'laisser passer des points. Prends une case qui rapporte bien tout de suite.',
  'dice.kind.missedRun':
    'laisser passer des suites. Garde les dés qui se suivent tant qu’une suite est libre.',
  'dice.kind.longShot':
    'courir après des suites improbables. Garde des dés identiques, ou moins de dés.',
  'dice.kind.tooMany':
    'garder trop de dés. Garde ceux qui servent un même but, et relance les autres.',
  'dice.kind.tooFew': 'relancer des dés utiles. Garde chaque dé qui sert à une case libre.',
  'dice.kind.wrongFace':
    'viser les mauvais dés. Garde les faces qui rapportent le plus dans les cases libres.',
  'dice.stats':
    'Parties jouées : {played}\nAbandons : {quit}\nMeilleur score : {best}\nScore moyen : {average}',
  'dice.option':
    '{box}\u00a0: {points, plural, one {# point} other {# points}}{bonus, select, 0 {} other { + {bonus} de bonus}}',
  'dice.button': '{box} : {points}{bonus, select, 0 {} other { + bonus {bonus}}}',
  'dice.keep': 'Garder {dice}',
  'dice.rollAll': 'Tout relancer',
  'dice.keepOther': 'Garder d’autres dés…',
  'dice.scoreNow': 'Marquer avec ces dés…',
  'dice.scoreZero': 'Barrer une case (0 point)…',
  'dice.allHeld': 'Pour garder les cinq dés, choisis une case où marquer.',
  'dice.total': 'TOTAL = {total}',
  'dice.rolled': 'Lancer : {rolled}',
  'dice.kept': 'Gardé : {kept}, obtenu : {rolled}',
  'dice.joker': '**Joker !** Seules les cases où il peut aller sont proposées.',
  'dice.lastTurn': 'Tour précédent\u00a0: {turn}',
  'dice.endedEarly': 'Abandon au tour {turn} sur {turns}.',
  'dice.noRolls': 'Tu n’as plus de lancer pour ce tour, donc rien n’a changé.',
  'dice.badBox': 'Ces dés ne peuvent pas aller dans cette case, donc rien n’a changé.',
  'dice.quit': 'Abandonner',
  'dice.quit.warning': 'La partie compterait comme un abandon, et pour 0 point dans ta moyenne.',
  'dice.cheer.fiveAlike': '🎉 **Cinq dés identiques !**',
  'dice.cheer.bonus': '🎉 **Tu décroches le bonus !**',
  'dice.name.zero': 'Barrer {box}',
  'dice.zeroed': '{average} (abandon = 0)',

  'scorecard.upperBonus':
    '{state, select, earned {Bonus +{bonus} ({subtotal}/{target})} missed {Pas de bonus ({subtotal}/{target})} other {Vers le bonus : {subtotal}/{target}}}',
  'scorecard.jokerBonus': 'Jokers : +{jokers}',
  'scorecard.towardsBonus': 'sur {target}',
  'scorecard.jokers': 'Jokers',
  'scorecard.score': '**Score : {total}**',

  'count.games': '{games, plural, one {# partie} other {# parties}}',
  'count.days': '{days, plural, one {# jour} other {# jours}}',

  'permission.viewChannel': 'Voir le salon',
  'permission.sendMessages': 'Envoyer des messages',
  'permission.sendMessagesInThreads': 'Envoyer des messages dans les fils',
  'permission.manageThreads': 'Gérer les fils',

  'allowance.openings':
    'Tu as ouvert beaucoup de défis et de tables ces derniers temps. Tu pourras recommencer {when}.',
  'allowance.exports':
    'Tu as souvent exporté tes données ces derniers temps. Tu pourras recommencer {when}.',

  'welcome.rules': 'Règles',
  'welcome.others': 'Changer de variante…',

  'about.hilo': 'Trouve le nombre en un minimum d’essais',
  'about.hilo-tolls': 'Chaque raté se paie',
  'about.dice-ten': 'Une partie courte, en 10 tours',
  'about.dice-classic': 'Les règles du Yahtzee : 13 tours',
  'about.dice-yatzy': 'Le jeu nordique, avec paires : 15 tours',
  'about.dice-yacht': 'Populaire au Japon et en Corée : 12 tours',
  'about.ogre-classic': 'Pur hasard',
  'about.ogre-tactics': 'Vois venir son coup, frappe ou esquive',
  'about.ogre-brawl': 'Trois dés par tour, contre sept ogres',

  'howTo.hilo': 'Trouve le nombre mystère en un minimum d’essais.',
  'howTo.hilo-tolls': 'Trouve le nombre mystère en payant le moins possible pour tes ratés.',
  'howTo.ogre-classic': 'Attaque jusqu’à ce que l’un de vous tombe.',
  'howTo.ogre-tactics': 'Regarde ce que l’ogre prépare, et choisis ta réponse.',
  'howTo.dice': 'Garde des dés, relance deux fois, puis marque.',
  'howTo.ogre-brawl': 'Un dé frappe, un dé pare, un dé est gardé.',

  'rules.hilo':
    'Je choisis un nombre de 1 à 100. Après chaque raté, je te dis si c’est plus ou moins. Moins il te faut d’essais, mieux c’est.',
  'rules.hilo-tolls':
    'Je choisis un nombre de 1 à 100. Après chaque raté, je te dis si c’est plus ou moins.\n\nRater dans un sens coûte 1, et dans l’autre de 3 à 7. Le plateau indique lequel. Le bon nombre ne coûte rien. Essaie de payer peu.',
  'rules.dice-ten':
    '- **Des As aux Six**, notés [1] à [6] : la somme des dés de cette face\n- **Brelan, Carré** (trois, quatre dés identiques) : la somme des cinq dés\n- **Full** (un brelan et une paire) : 25\n- **Yams** (cinq dés identiques) : 50',
  'rules.dice-classic':
    '- **Des As aux Six**, notés [1] à [6] : la somme des dés de cette face, et **35** de bonus si ces cases totalisent au moins 63\n- **Brelan, Carré** (trois, quatre dés identiques) : la somme des cinq dés\n- **Full** (un brelan et une paire) : 25\n- **Petite suite** (quatre dés qui se suivent) : 30\n- **Grande suite** (cinq dés qui se suivent) : 40\n- **Yams** (cinq dés identiques) : 50\n- **Chance** : la somme des cinq dés\nUne fois la case Yams remplie, tout nouveau yams sert de joker. Il rapporte 100 de plus si elle contient 50.',
  'rules.dice-yatzy':
    '- **Des As aux Six**, notés [1] à [6] : la somme des dés de cette face, et **50** de bonus si ces cases totalisent au moins 63\n- **Paire, Double paire, Brelan, Carré** : la somme de ces dés seulement\n- **Full** (un brelan et une paire) : la somme des cinq dés\n- **Petite suite** (1 2 3 4 5) : 15\n- **Grande suite** (2 3 4 5 6) : 20\n- **Chance** : la somme des cinq dés\n- **Yatzy** (cinq dés identiques) : 50',
  'rules.dice-yacht':
    '- **Des As aux Six**, notés [1] à [6] : la somme des dés de cette face, et **35** de bonus si ces cases totalisent au moins 63\n- **Carré** (quatre dés identiques) : la somme des cinq dés\n- **Full** (un brelan et une paire, ou cinq dés identiques) : la somme des cinq dés\n- **Petite suite** (quatre dés qui se suivent) : 15\n- **Grande suite** (cinq dés qui se suivent) : 30\n- **Chance** : la somme des cinq dés\n- **Yacht** (cinq dés identiques) : 50',
  'rules.ogre-classic':
    'Tu as 6 points de vie (PV), et l’ogre en a 10. À chaque tour, tu frappes avant lui.\n- Tu touches 1 fois sur 2, et retires 1 ou 2 PV.\n- L’ogre touche 1 fois sur 3, et retire 1 à 3 PV.',
  'rules.ogre-tactics':
    'Tu as 6 points de vie (PV) et 3 d’endurance, et l’ogre a 10 PV. Il annonce son prochain coup, et tu agis avant lui.\n- **Baffe** : touche 1 fois sur 2, retire 1 PV\n- **Coup de massue** : touche 3 fois sur 4, retire 2 ou 3 PV\n- **Essoufflé** : n’attaque pas\nTes réponses :\n- **Attaque** : touche 1 fois sur 2, retire 1 ou 2 PV\n- **Coup fort** (1 d’endurance) : touche 3 fois sur 4, retire 2 à 4 PV, mais l’ogre ne peut pas te rater\n- **Esquive** (1 d’endurance) : l’ogre ne peut pas te toucher',
  'rules.dice':
    'Lance les dés jusqu’à trois fois, en gardant ceux que tu veux, puis marque dans une case libre. Chaque case ne sert qu’une fois, et vaut 0 si les dés ne conviennent pas.',
  'rules.ogre-brawl':
    'Tu as 6 PV et affrontes l’un des sept ogres. Chacun a sa propre règle. Rien ne rate.\nÀ chaque tour, tu as trois dés :\n- L’un **frappe** : l’ogre perd autant de PV.\n- L’un **pare** : si l’ogre survit, tu perds son coup moins ta parade.\n- L’un est **gardé** pour le tour suivant, où deux nouveaux dés le rejoignent.\nSes quatre coups reviennent toujours dans l’ordre. Le prochain est entre crochets. À côté de chaque bouton figurent les PV qui resteraient.',

  'board.skip': 'Aller à la fin',
  'board.assisted': 'Un indice a été utilisé.',
  'board.ask': '{action}, {name} ?',
  'board.hint': 'Indice',
  'board.review': 'Analyse',
  'board.keepPlaying': 'Retour au jeu',
  'board.outdated': 'Ce clic visait un ancien plateau, donc rien n’a changé.',
  'board.noRecord':
    'Je n’ai aucune trace de cette partie, donc rien n’a changé.[[ `/games` liste celles que je connais{command, select, none {} other {, et `/{command}` en lance une autre}}.]]',
  'board.play': 'Jouer',
  'board.best': '🎉 **Nouveau record personnel : {best} !**',
  'board.switched':
    'Tu as changé de variante avant le premier coup, donc ce plateau n’est plus en jeu.',

  'damaged.ask': 'Cette sauvegarde est abîmée',
  'damaged.consequence':
    'Ses coups ne forment plus une partie cohérente : impossible de la jouer ou de l’afficher. Tu peux l’effacer, et elle ne comptera pas. Tes autres parties et tes statistiques sont conservées.',
  'damaged.discard': 'L’effacer',
  'damaged.leave': 'La laisser',
  'damaged.discarded':
    'La partie abîmée est effacée. Tape sa commande pour en lancer une nouvelle.',
  'damaged.kept': 'Aucune partie n’a été effacée, donc rien n’a changé.',

  'hint.best': 'Meilleur coup : {move}',
  'hint.none': 'Il n’y a pas d’indices dans cette partie.',
  'hint.forced': 'Tu n’as qu’un coup possible : pas besoin d’indice.',
  'hint.take': 'Prendre un indice',
  'hint.warning':
    'Avec un indice, cette partie ne pourra ni établir un record ni améliorer un classement.',
  'hint.asGood': 'Tout aussi bien : {moves}',

  'review.picture':
    '{what} : {start} au début, entre {low} et {high} en cours de partie, et {end} à la fin.',
  'review.all': '{mistakes, plural, one {Voir l’erreur} other {Voir les # erreurs}}',
  'review.slight':
    '{slips, plural, one {# autre en était tout près} other {# autres en étaient tout près}}.',
  'review.outdated': 'Cette analyse a changé. Appuie de nouveau sur **Analyse** sous la partie.',
  'review.decisions':
    '{decisions, plural, =0 {Il n’y avait aucun choix à analyser.} other {**{perfect, plural, one {{perfect} choix parfait} other {{perfect} choix parfaits}} sur {decisions}.**}}',
  'review.mistake': 'Erreur {number} sur {mistakes}',
  'review.previous': 'Précédente',
  'review.next': 'Suivante',
  'review.gone':
    'Cette partie n’est plus enregistrée. Seules tes {games} dernières sont conservées.',
  'review.notYet': 'L’analyse s’ouvre à la fin de la partie.',
  'review.legend':
    '{what}{mistakes, plural, =0 {.} other {. En bleu le hasard, en orange les erreurs, et une lettre marque les pires.}}',
  'review.figures':
    'Ton résultat : **{result}**. Le jeu parfait fait {mean} en moyenne.\n{kind, select, good {Chance} bad {Malchance} other {Chance moyenne}} : {luck} · {cost, select, none {Aucune erreur} other {Erreurs : {cost}}}',
  'review.habit': 'Habitude la plus coûteuse : {habit}',

  'leaderboard.needs': '{played}, il en manque {more}',
  'leaderboard.byGrade': 'Classement par note moyenne, sur au moins {needed} parties.',
  'leaderboard.byAverage': 'Classement par score moyen, sur au moins {needed} jours.',
  'leaderboard.byScore': 'Classement par score : la somme des trois notes.',
  'leaderboard.bySum': 'Classement par cumul des scores de chaque jour.',
  'leaderboard.game': 'Jeu',
  'leaderboard.period': 'Période',
  'leaderboard.rebuilding':
    'Ce classement est en cours de recalcul après une mise à jour. Reviens dans une minute.',
  'leaderboard.absent': '{name} ne figure pas dans ce classement.',
  'leaderboard.empty': 'Personne sur ce serveur ne figure dans ce classement.',
  'leaderboard.note':
    'La note, sur 100, récompense les bons choix et non les résultats. Elle dépend tout de même des situations rencontrées.',
  'leaderboard.removed': 'L’équipe du serveur a retiré ton nom de ses classements.',

  'wins.title': 'Victoires à table',
  'wins.againstPeople': 'Contre des humains : {won} sur {played}',
  'wins.againstComputer': 'Contre l’ordi ({computer}) : {won} sur {played}',
  'wins.ranked':
    'Classement par victoires contre des personnes. Battre quelqu’un qui a quitté la table compte si la moitié de ses cases était remplie.',

  'autoplay.by': 'stratégie {name}',
  'autoplay.scored': '{turn}.',
  'autoplay.turn': 'Tour {turn} : {rolls}',
  'autoplay.games': '{games} parties par stratégie, avec les mêmes dés.',
  'autoplay.cost': 'Ses erreurs lui coûtent {cost} pt par partie.',
  'autoplay.results':
    'moyenne {mean}, record {best}, {wins, plural, one {# victoire} other {# victoires}}',

  'strategy.naive': 'Lance une seule fois et remplit les cases dans l’ordre.',
  'strategy.greedy': 'Vise le maximum de points à chaque tour, sans penser aux suivants.',
  'strategy.optimal': 'Joue le coup qui promet le plus de points sur toute la partie.',

  'games.solo': 'Solo',
  'games.title': 'Tes parties{pages, plural, one {} other { · {page} sur #}}',
  'games.none': 'Aucune partie en cours.[[ `/help` présente les jeux.]]',
  'games.heading.open': 'En cours',
  'games.heading.finished': 'Terminées',
  'games.open': 'Ouvrir',
  'games.newer': 'Récentes',
  'games.older': 'Anciennes',
  'games.yourMove': 'À toi de jouer',
  'games.view': 'Voir',
  'games.results': 'Résultats',
  'games.youWon': '🏆 Victoire',
  'games.youTied': '🤝 Égalité',
  'games.against': 'Toi ({result}) contre {opponents}',
  'games.againstMany':
    'Toi ({result}) contre {players, plural, one {# adversaire} other {# adversaires}}',
  'games.opponent': '{name} ({result})',
  'games.unreadable': 'Une partie illisible',
  'games.gone': 'Cette partie n’est plus enregistrée.',

  'result.forfeited': 'forfait',
  'result.endedEarly': 'abandon',
  'result.walkover': 'plus personne en face',

  'bests.title': 'Records personnels',
  'bests.none': 'Aucun pour l’instant.[[ Essaie `/daily`.]]',
  'bests.note':
    'Les parties avec indices n’établissent pas de record. Sur un serveur, cette commande classe ses membres.',

  'period.today': 'Aujourd’hui',
  'period.yesterday': 'Hier',
  'period.week': 'Cette semaine',
  'period.last-week': 'Semaine dernière',
  'period.all': 'Depuis le début',

  'periodInTitle.today': 'aujourd’hui',
  'periodInTitle.yesterday': 'hier',
  'periodInTitle.week': 'cette semaine',
  'periodInTitle.last-week': 'semaine dernière',
  'periodInTitle.all': 'depuis le début',

  'deletion.button': 'Supprimer mes données',
  'deletion.ask': 'Supprimer tes données pour de bon ?',
  'deletion.consequence':
    'Ton nom, tes parties, tes statistiques, tes séries, tes places aux classements et tes défis disparaissent, sur tous les serveurs. C’est définitif.\n-# Des empreintes hachées restent jusqu’à trois jours, pour que la suppression ne permette ni de retenter sa chance ni d’importuner quelqu’un. Une exclusion des classements par l’équipe d’un serveur reste aussi. Les résultats partagés avec d’autres restent sans ton nom, et les messages déjà sur Discord y demeurent.',
  'deletion.label': 'Tape « {word} » pour confirmer',
  'deletion.word': 'supprimer',
  'deletion.unconfirmed': 'Rien n’a été supprimé, car tu n’as pas tapé **{word}**.',
  'deletion.outdated':
    'Rien n’a été supprimé, car tes parties sont plus récentes que cette question. Pour les supprimer, appuie de nouveau sur **Supprimer mes données**.',
  'deletion.done': 'Tes données ont été supprimées. Reviens quand tu veux.',
  'deletion.underWay':
    'La suppression de tes données est en cours et prend quelques minutes au plus. Toute partie jouée d’ici là sera supprimée aussi.',

  'export.button': 'Exporter mes données',
  'export.whole':
    'Voici tout ce que je conserve sur toi, sauf les graines aléatoires secrètes de tes parties.',
  'export.part':
    'Voici le fichier {part} de ce que je conserve sur toi, sauf les graines aléatoires secrètes de tes parties.',
  'export.last':
    'Voici le dernier fichier de ce que je conserve sur toi, sauf les graines aléatoires secrètes de tes parties.',
  'export.file': 'Ton fichier :',
  'export.next': 'Fichier suivant',

  'removal.done':
    '{name} ne figure plus dans les classements de ce serveur, jusqu’à un `/server restore`.',
  'removal.already':
    '{name} ne figure déjà plus dans les classements de ce serveur, jusqu’à un `/server restore`.',
  'removal.undone': '{name} est de retour dans les classements de ce serveur.',
  'removal.never': 'Aucune exclusion ne visait {name}.',

  'solo.again': 'Rejouer',
  'solo.leave': 'Quitter',
  'solo.version': 'Tavern {version}',
  'solo.resumed': 'Reprise de la partie en cours.',
  'solo.thanks': 'Merci d’avoir joué !',
  'solo.alreadyOpen':
    'La partie suivante est déjà en cours.{command, select, none {} other { `/{command}` la réaffiche.}}',
  'solo.ownRound': 'Manche en solo',
  'solo.wentTo': 'Essai joué dans : **{place}**.[[ Les autres manches sont dans `/games`.]]',
  'solo.invited':
    'Cet essai n’a pas compté. Appuie sur **Jouer** pour rejoindre ce duel, ou propose de nouveau un nombre pour une manche en solo.',
  'solo.nothingToEnd': 'Tu n’as aucune manche en cours à abandonner.',

  'daily.totals': '**Score : {score}** · Série : {streak, plural, one {# jour} other {# jours}}',
  'daily.title': 'Trio du jour',
  'daily.late':
    'Tu peux le finir jusqu’à la fin de la journée, pour ta série et ton record. Ses classements ferment {when}.',
  'daily.later':
    'Tu peux le finir jusqu’à la fin de la journée, pour ta série et ton record. Ses classements ont fermé {when}.',
  'daily.stats':
    'Série en cours : {streak}\nMeilleure série : {bestStreak}\nMeilleur score en un jour : {bestScore}',
  'daily.bests': 'Trio du jour : **{bestScore}**, série de **{bestStreak}**',
  'daily.keepStreak':
    'Termine-le pour garder ta série de {streak, plural, one {# jour} other {# jours}}.',
  'daily.resume': 'Reprendre',
  'daily.inProgress': 'En cours',
  'daily.unplayed': 'Pas encore joué',
  'daily.yesterday': '**Hier** · {score}',
  'daily.shareYesterday': 'Partager celui d’hier',
  'daily.rules':
    'Une tentative par jeu, avec les mêmes tirages pour tout le monde. Chacun rapporte jusqu’à {points} points pour tes choix, pas pour son résultat.',
  'daily.next':
    'Finis les trois pour ta série. Ton score s’affiche sur le serveur où tu commences. Prochain trio {when}.',
  'daily.share': 'Partager',
  'daily.playToday': 'Jouer au trio du jour',
  'daily.over': 'Cette journée est terminée. Voici le trio d’aujourd’hui.',
  'daily.shared': 'C’est partagé.[[ Pour le partager ailleurs, tape `/daily` à l’endroit voulu.]]',
  'daily.noEvent': 'Ce jeu ne fait pas partie du trio. Voici celui d’aujourd’hui.',
  'daily.boardGone': 'Tu as joué cette partie, et son plateau n’est plus conservé.',
  'daily.unshareable': 'Seul un trio récent et terminé peut être partagé.',
  'daily.played': 'Tu as déjà joué le trio de ce jour-là.',
  'daily.deleted':
    'Tu as commencé le trio du jour avant de supprimer tes données. Reviens pour le prochain.',
  'daily.quit.warning': 'Cette partie vaudrait 0, et tu n’as pas d’autre tentative aujourd’hui.',
  'daily.points': '**Points du trio : {points} / {most}**',
  'daily.back': 'Retour au trio',
  'daily.summary': 'série de {streak, plural, one {# jour} other {# jours}}',
  'daily.nextEvent': 'Ensuite\u00a0: {game}',

  'recapStop.gone': 'Il s’est désactivé, car son salon n’existe plus.',
  'recapStop.archived': 'Il s’est désactivé, car son fil a été archivé.',
  'recapStop.locked': 'Il s’est désactivé, car son fil a été verrouillé.',
  'recapStop.hidden':
    'Il s’est désactivé, car Tavern n’avait pas accès au salon. Il lui faut la permission « Voir le salon » et, dans un fil privé, « Gérer les fils » en plus.',
  'recapStop.muted':
    'Il s’est désactivé, car Tavern n’avait pas le droit d’écrire dans le salon. Il lui faut la permission « Envoyer des messages » ou, dans un fil, « Envoyer des messages dans les fils ».',
  'recapStop.unverified':
    'Il s’est désactivé, car le niveau de vérification du serveur empêchait Tavern de publier.',
  'recapStop.refused': 'Il s’est désactivé, car Discord a refusé un message dans son salon.',

  'recap.turnout': '{players, plural, one {# personne a joué} other {# personnes ont joué}}.',
  'recap.champions':
    '**{champions, plural, one {Remporte} other {Remportent}} la semaine :** {names}, avec {points}',
  'recap.longestStreak':
    '**Plus longue série :** {names}, {days, plural, one {# jour} other {# jours}}',
  'recap.bestDice': '**Meilleur score aux dés :** {names}, {points}',
  'recap.others': 'd’autres',
  'recap.title': 'Récap du trio · {day}',
  'recap.absent':
    'Je ne peux pas publier dans {channel} : Tavern n’a pas été ajouté à ce serveur. Rien n’a changé.',
  'recap.barred':
    'Je ne peux pas publier dans {channel}, faute de permission : {permissions}. Rien n’a changé.',
  'recap.off': 'Le récap, qui annonce chaque jour qui a gagné le trio, est désactivé.',
  'recap.switchOn': 'Indique un salon à cette commande, et le récap y paraîtra chaque jour à {at}.',
  'recap.on': 'Le récap paraît dans {channel} chaque jour à {at}. Prochain envoi {when}.',
  'recap.time': '{time} (fuseau horaire du trio)',
  'recap.timeInZone': '{time} (fuseau {zone})',
  'recap.covers':
    'Il porte sur le dernier jour clos. Les résultats deviennent définitifs à {closing}, à ton heure locale. Si personne n’a joué, rien n’est publié.',
  'recap.badHour': 'L’heure doit être un nombre entier de 0 à {last}. Rien n’a changé.',
  'recap.badTimeZone':
    'Je ne connais pas ce fuseau horaire. Choisis une des suggestions, ou tape un nom comme Europe/Paris. Rien n’a changé.',
  'recap.switchOff': 'Désactiver',
  'recap.preview': 'Aperçu',
  'recap.previewNote': 'Un aperçu du récap d’aujourd’hui, d’après les résultats actuels.',
  'recap.silent':
    'Personne n’a commencé le trio du jour ici, donc il n’y aurait pas de récap. Joue à l’un de ses jeux, puis relance l’aperçu.',
  'recap.here': 'Récap ici',
  'recap.offer': 'Tu gères le serveur\u00a0: un récap peut annoncer ici chaque jour qui a gagné.',

  'practice.perfect': 'Parfait',
  'practice.close': 'Presque parfait',
  'practice.worse': 'Il y avait mieux',
  'practice.own': 'Situation tirée d’une de tes parties.',
  'practice.fresh': 'Une situation inédite.',
  'practice.title': 'Entraînement',
  'practice.ask': 'Quel est le meilleur coup ?',
  'practice.skip': 'Passer',
  'practice.gone': 'Cette situation n’est plus enregistrée.[[ `/practice` en propose une autre.]]',
  'practice.noMove': 'Ce coup n’est pas possible ici. **Passer** propose une autre situation.',
  'practice.quit': 'Il n’y a pas de manche à abandonner ici, donc cette situation a été passée.',
  'practice.outdated':
    'C’était une ancienne situation, donc ta réponse n’a pas été notée. Voici l’actuelle.',
  'practice.answered': 'Tu as déjà répondu, et seule la première réponse compte.',
  'practice.it': 'Corriger cette habitude',
  'practice.these': 'S’entraîner',
  'practice.stats': 'Bonnes réponses : {well} sur {answered}',
  'practice.typedAgain':
    'Cet essai n’a pas compté, car tu as déjà répondu.[[ `/hilo` lance une vraie manche.]]',
  'practice.habit': 'Habitude : {habit}',

  'table.deserted': 'Tout le monde est parti.[[ `/table` ouvre une autre table.]]',
  'table.seatComputer': 'Ajouter un ordi…',
  'table.leaver': '{name} (abandon)',
  'table.up': 'À {name} de jouer',
  'table.winners':
    '{winners, plural, =0 {Tout le monde est parti} =1 {🏆 {names} gagne} other {🤝 {names} finissent à égalité}}',
  'table.lobby': 'Jusqu’à {seats} places. Toute personne assise peut lancer la partie.',
  'table.freeSeat': 'Exclure de la table…',
  'table.notHost': 'Seule la personne qui a ouvert la table peut en exclure quelqu’un.',
  'table.barred': 'Ta place à cette table t’a été retirée, donc tu ne peux plus la rejoindre.',
  'table.inDm':
    'Personne d’autre ne voit cette conversation : ajoute un ordi, ou ouvre une table sur un serveur.',
  'table.unseen':
    'Personne ne peut te rejoindre : Discord ne montre ceci qu’à toi, car Tavern n’est pas sur ce serveur et tu n’as pas la permission « Utiliser des applications externes ». Tu peux ajouter un ordi.',
  'table.keptOnce': 'A gardé {first} → {turn}',
  'table.keptTwice': 'A gardé {first}, puis {second} → {turn}',
  'table.moving': 'Le plateau descend en bas du salon.',
  'table.movedTo': 'Le plateau a été déplacé. [Y aller]({link})',
  'table.there': 'Cette table reste visible là où elle se joue. [Y aller]({link})',
  'table.elsewhere':
    'Cette table reste visible là où elle se joue. Ouvre-la dans le salon où elle a commencé.',
  'table.nudgeUnseen':
    'Ton rappel ne serait pas visible, car tu n’as pas ici la permission « Utiliser des applications externes ».',
  'table.tookTurn': 'Un ordi a joué un tour pour {name}.',
  'table.missedTwice': '{name} a manqué deux tours de suite et quitte la table.',
  'table.leave.consequence': 'Tu perdrais, et ta partie compterait comme un abandon.',
  'table.leave.ask': 'Quitter la table ?',
  'table.leave.confirm': 'Quitter et perdre',
  'table.call.turn': 'À toi de jouer à la table de {game}.',
  'table.call.started': 'La partie de {game} commence : à {name} de jouer.',
  'table.call.nudge': 'C’est ton tour, et {name} attend. Un ordi pourra jouer à ta place {when}.',
  'table.call.missed':
    'Un ordi a joué ton tour à la table. Si tu manques aussi le prochain, tu perds.',
  'table.call.lost': 'Tu as manqué deux tours de suite, donc tu quittes la table.',
  'table.call.ended': '{winners} à la table de {game} : {scores}',
  'table.call.lastLeft': '{winners} à la table de {game}, car les autres l’ont quittée.',
  'table.call.rematch': '{name} veut une revanche.',
  'table.freed': '{name} a perdu sa place et ne peut plus rejoindre cette table.',
  'table.kind': 'table',
  'table.gone':
    'Cette table n’est plus enregistrée. Une table disparaît après une semaine sans coup joué.',
  'table.full': 'Cette table est complète.',
  'table.notSeated': 'Tu n’as pas de place à cette table.[[ Ouvre la tienne avec `/table`.]]',
  'table.seated': 'Tu as déjà une place.',
  'table.joinFirst': 'Rejoins d’abord la table.',
  'table.tooFew': 'Il faut être au moins deux à table.',
  'table.notYourTurn': 'C’est à {name} de jouer, donc rien n’a changé.',
  'table.youAre': 'Toi, tu es {name}.',
  'table.ownTurn': 'C’est à toi de jouer.',
  'table.tooSoon': 'Laisse une minute à {name}. Tu pourras envoyer un rappel {when}.',
  'table.nudged': '{name} a reçu un rappel. Tu pourras faire jouer son tour {when}.',
  'table.stayed': 'Tu gardes ta place.',
  'table.alreadyLeft': 'Tu as déjà quitté cette table.',
  'table.overAlready': 'La partie est terminée : il n’y a plus rien à quitter.',
  'table.youLeft': 'Tu as quitté la table.',
  'table.left': '{name} a quitté la table.',
  'table.limit':
    'Tu as déjà une place à {most} tables en cours, c’est le maximum.[[ `/games` en donne la liste.]]',
  'table.resumed': 'Reprise de cette partie en cours.',
  'table.caption': 'Table',
  'table.noGame':
    'Tu n’as aucune partie enregistrée à cette table.[[ Tes 50 dernières sont dans `/games`.]]',
  'table.ofSeats': 'Table de {seats}',
  'table.theirMove': 'À {name} de jouer',
  'table.notStarted': 'Pas commencée',
  'table.helped': 'Un ordi a joué certains de ces tours.',
  'table.emptyWin':
    'Les autres ont quitté la table avant d’avoir rempli la moitié de leurs cases, donc cette victoire ne compte pas.',
  'table.leave.unmoved': 'Tu n’as joué aucun coup, donc cette partie ne compterait pas.',

  'tableButton.open': 'Voir le plateau',
  'tableButton.join': 'Rejoindre',
  'tableButton.leave': 'Quitter',
  'tableButton.start': 'Lancer',
  'tableButton.nudge': 'Rappel',
  'tableButton.play-for-them': 'Jouer son tour',
  'tableButton.rematch': 'Revanche',
  'tableButton.review': 'Analyse',

  'computer.easy': 'Facile',
  'computer.medium': 'Moyen',
  'computer.hard': 'Difficile',
  'computer.naive': 'Naïf',

  'computerStyle.easy': 'Marque trop tôt et gâche de bonnes cases',
  'computerStyle.medium': 'Joue bien chaque tour, sans jamais anticiper',
  'computerStyle.hard': 'Joue à la perfection',

  'challenge.invited': '**{host}** a défié **{guests}**.',
  'challenge.everyone': '**{host}** lance un défi à tout le monde ici, jusqu’à {most} personnes.',
  'challenge.how': 'On joue en privé, avec les mêmes tirages.',
  'challenge.call': '{host} te provoque en duel : {game}',
  'challenge.headline.duel': 'Duel · {game} : {outcome}',
  'challenge.headline.open': 'Défi · {game} : {outcome}',
  'challenge.outcome.won': '{names} a gagné',
  'challenge.outcome.tied': 'égalité entre {names}',
  'challenge.outcome.nobody': 'personne n’a gagné',
  'challenge.byCost': 'À résultat égal, c’est la qualité du jeu qui a tranché.',
  'challenge.link': 'Voir l’invitation',
  'challenge.answerFirst':
    'Une invitation entre vous attend déjà une réponse ({open}). Une fois qu’elle sera acceptée, refusée ou annulée, tu pourras lancer ce duel ({asked}).',
  'challenge.deadline': 'Clôture {when}.',
  'challenge.deadlineUnposted': 'Clôture {when}. Ensuite, **Jouer** affiche les résultats.',
  'challenge.asOf': 'Actualisé {when}.',
  'challenge.gone':
    'Ce défi a été annulé ou est fini depuis longtemps, donc il n’est plus enregistré.',
  'challenge.noSeat':
    'Tu n’as pas de place dans ce duel.[[ `/challenge` lance un défi ouvert à tout le monde.]]',
  'challenge.joinLimit':
    'Tu as déjà {most} défis en cours à jouer, c’est le maximum.[[ `/games` en donne la liste.]]',
  'challenge.rematchPosted': 'La revanche est déjà lancée.',
  'challenge.full': 'Ce défi est complet.',
  'challenge.deleted':
    'Tu as joué ce défi avant de supprimer tes données, et il n’y a qu’une tentative.',
  'challenge.noScorecard': 'Il n’y a pas de feuille de score pour cette place.',
  'challenge.noGame': 'Ce défi est terminé, et tu n’y as fini aucune partie.',
  'challenge.playersOnly': 'Il faut y avoir participé pour demander une revanche.',
  'challenge.nobodyLeft': 'Il ne reste personne pour une revanche.',
  'challenge.stillOpen': 'Ce défi est toujours en cours.',
  'challenge.ownGame': 'Tu as joué un coup, donc ta partie compterait comme un abandon.',
  'challenge.close.consequence':
    '{games, plural, one {# partie inachevée ne compterait pas} other {# parties inachevées ne compteraient pas}}.',
  'challenge.close.early': 'Un défi ouvert peut être clos dès que deux personnes ont terminé.',
  'challenge.close.ask': 'Clore le défi maintenant ?',
  'challenge.close.confirm': 'Clore le défi',
  'challenge.notInvited': 'Tu n’as pas d’invitation à refuser ici.',
  'challenge.declined': 'Tu as refusé.',
  'challenge.notPlaying': 'Tu ne participes pas à ce défi.',
  'challenge.moved':
    'Tu as joué un coup : trop tard pour partir. Tu peux abandonner depuis ton plateau.',
  'challenge.left': 'Tu as quitté ce défi.',
  'challenge.notHost': 'Seule la personne qui a lancé le défi peut faire ça.',
  'challenge.keep': 'Le laisser ouvert',
  'challenge.cancel.late': 'Quelqu’un a rejoint le défi : trop tard pour l’annuler.',
  'challenge.cancel.ask': 'Annuler le défi ?',
  'challenge.cancel.confirm': 'Annuler le défi',
  'challenge.inDm':
    'Personne d’autre ne voit cette conversation, donc personne ne verrait ton défi. Essaie sur un serveur.',
  'challenge.unseen':
    'Discord ne montrerait le défi qu’à toi : Tavern n’est pas sur ce serveur, et tu n’as pas ici la permission « Utiliser des applications externes ».',
  'challenge.limit':
    'Tu as déjà {most} défis en cours, lancés par toi ou encore à jouer : c’est le maximum.[[ `/games` en donne la liste.]]',
  'challenge.onlyDice': 'Je ne joue qu’aux dés.[[ Choisis-moi comme adversaire dans `/yahtzee`.]]',
  'challenge.duplicate': 'Celui-ci est toujours en cours.',
  'challenge.muted':
    'Ta dernière invitation est restée sans suite, donc celle-ci ne notifie personne.',
  'challenge.noChoices':
    'Ce jeu n’offre aucun choix : avec les mêmes tirages, il y aurait toujours égalité.',
  'challenge.self':
    'Tu ne peux pas te défier toi-même : il y aurait toujours égalité. Choisis quelqu’un d’autre.',
  'challenge.bot':
    'Les bots ne savent pas appuyer sur des boutons, donc impossible de les défier. Choisis une personne.',
  'challenge.quit.warning': 'Tu finirais derrière toutes les personnes qui vont au bout.',
  'challenge.caption': 'Défi',
  'challenge.status.invited': 'Invitation reçue',
  'challenge.status.waiting': 'En attente des autres',
  'challenge.duelWith': 'Duel contre {name}',
  'challenge.closes': '{status} · clôture {when}',
  'challenge.seeOthers': 'Regarde où ça en est, ou comment ça s’est fini.',
  'challenge.closedFirst': 'Le défi a été clos avant ce coup.',
  'challenge.yours': 'Ton défi',
  'challenge.theirs': 'Défi lancé par {name}',
  'challenge.allFinished':
    'Tout le monde a fini le défi {game} ({players} pour l’instant). Clos-le pour voir les résultats, ou attends d’autres personnes.',
  'challenge.repostThere':
    'Les personnes qui y jouent peuvent le republier dans le salon où il a commencé.',

  'challengeKind.duel': 'duel',
  'challengeKind.duelOver': 'duel terminé',
  'challengeKind.open': 'défi',
  'challengeKind.openOver': 'défi terminé',

  'seatStatus.invited': '✉️ en attente',
  'seatStatus.declined': '✖️ a refusé',
  'seatStatus.playing': '⏳ en jeu',
  'seatStatus.finished': '✅ a terminé',
  'seatStatus.forfeited': 'forfait',
  'seatStatus.left': '🚪 a quitté',

  'challengeButton.mine': 'Ma partie',
  'challengeButton.play': 'Jouer',
  'challengeButton.progress': 'Suivi',
  'challengeButton.decline': 'Refuser',
  'challengeButton.leave': 'Quitter',
  'challengeButton.cancel': 'Annuler',
  'challengeButton.close': 'Clore',
  'challengeButton.rematch': 'Revanche',
  'challengeButton.repost': 'Republier',

  'results.players': '{players, plural, one {# personne} other {# personnes}}',
  'results.noWinner': 'Personne n’a joué jusqu’au bout, donc personne n’a gagné.',
  'results.tie': '🤝 **Égalité :** {names}',
  'results.winner': '🏆 **Victoire :** {names}',
  'results.best': '🧠 **Meilleur jeu :** {names}',
  'results.cost': 'Coût des erreurs : {cost}',
  'results.cutShort':
    '{players, plural, one {# personne n’avait pas terminé} other {# personnes n’avaient pas terminé}} à la clôture.',
  'results.scorecard': 'Voir une feuille de score…',
  'results.grade': 'Note : {grade}',

  'off.someone': 'L’adversaire',
  'off.declined': '{names} a refusé, donc c’est annulé.',
  'off.cancelled': '{name} a tout annulé.',
  'off.deserted': '{names} a quitté le duel, donc c’est annulé.',
  'off.alone': 'Il n’y a pas d’adversaire, donc c’est annulé.',
  'off.unanswered': '{names} n’a pas répondu, donc c’est annulé.',
  'off.tooFew': 'Il n’y avait pas assez de monde, donc c’est annulé.',

  'stopped.deadline': 'Le délai a expiré avant la fin de cette partie : c’est un forfait.',
  'stopped.withdrawn':
    'Tu as mis fin au défi après avoir joué, donc cette partie compte comme un abandon.',
  'stopped.early':
    'La personne qui a lancé le défi l’a clos : cette partie s’arrête là et ne compte pas.',
  'stopped.declined': 'L’invitation a été refusée : cette partie s’arrête là et ne compte pas.',
  'stopped.cancelled': 'Tu as annulé le défi : cette partie s’arrête là et ne compte pas.',
  'stopped.deserted': 'Ton adversaire a quitté le jeu : cette partie s’arrête là et ne compte pas.',
  'stopped.unanswered':
    'Personne n’a relevé le défi à temps : cette partie s’arrête là et ne compte pas.',
  'stopped.left': 'Tu as quitté le défi : cette partie s’arrête là et ne compte pas.',

  'option.opponent': 'Un duel privé, avec les mêmes tirages',
  'option.rules': 'Yams à 10 cases, Yams classique, Yatzy nordique ou Yacht',
  'option.challenge.game': 'À quoi jouer',
  'option.challenge.lasts': 'Combien de temps il reste ouvert',
  'option.hilo.guess': 'Un nombre de 1 à 100, ou « stop »',
  'option.hilo.mode': 'Compter les essais, ou payer chaque raté',
  'option.leaderboard.game': 'Le trio du jour, ou un seul jeu',
  'option.leaderboard.period': 'La période du classement',
  'option.ogre.mode': 'Pur hasard, ou un combat avec des choix',
  'option.practice.game': 'S’en tenir à un jeu',
  'option.stats.player': 'De qui afficher les statistiques',
  'option.yahtzee.autoplay': 'Regarder le bot jouer, avec la stratégie de ton choix',
  'option.server.player': 'Qui',
  'option.server.recap': 'Voir ou régler où et quand paraît le récap du trio du jour',
  'option.server.channel': 'Où publier',
  'option.server.hour': 'L’heure de publication, de 0 à 23 (9 au départ)',
  'option.server.timezone':
    'Le fuseau de cette heure. Tape une ville ou un pays, puis choisis une suggestion',
  'option.server.remove': 'Exclure quelqu’un des classements de ce serveur',
  'option.server.restore': 'Réintégrer une personne exclue',
  'option.server.card': 'Active ou désactive la carte publique des résultats du jour',

  'command.challenge': 'Défie tout le monde, à tirages égaux',
  'command.daily': 'Joue au trio du jour',
  'command.games': 'Reprends ou analyse tes parties',
  'command.hilo': 'Trouve le nombre mystère',
  'command.leaderboard': 'Vois qui joue le mieux ici',
  'command.ogre': 'Affronte l’ogre',
  'command.practice': 'Apprends de tes erreurs',
  'command.stats': 'Consulte les statistiques',
  'command.table': 'Joue aux dés à plusieurs ou contre l’ordi',
  'command.yahtzee': 'Joue au Yams',
  'command.server': 'Gère le trio et les classements',
  'command.help': 'Comment jouer à chaque jeu',

  'help.challenge':
    'Une soirée jeux : jusqu’à 25 personnes reçoivent les mêmes tirages et jouent à leur rythme.',
  'help.daily':
    'Trois jeux courts, une tentative par jour. Ce sont tes choix qui sont notés, pas tes résultats.',
  'help.games': 'Tout ce que tu as en cours, et tes 50 dernières parties.',
  'help.hilo':
    'Trouve un nombre de 1 à 100. À chaque raté, tu apprends si c’est plus ou moins. Avec les pénalités, chaque raté se paie.',
  'help.leaderboard': 'Le top 10 du serveur, selon la qualité des choix ou les victoires à table.',
  'help.ogre':
    'Combats un ogre jusqu’à ce que l’un de vous tombe. Le combat classique est pur hasard. Dans la bagarre, tu répartis trois dés par tour, et en mode tactique tu réponds au coup qu’il annonce.',
  'help.practice': 'Une situation à la fois, en commençant par tes pires erreurs.',
  'help.stats':
    'Tes résultats à chaque jeu, ou ceux de quelqu’un d’autre. Ta propre fiche permet d’exporter ou de supprimer tes données.',
  'help.table':
    'De deux à six, humains ou ordis, lancent les dés à tour de rôle sur un même plateau.',
  'help.yahtzee':
    'Lance cinq dés jusqu’à trois fois, en gardant ceux que tu veux, puis marque dans une case libre. Chaque case ne sert qu’une fois. Choisis Tavern comme adversaire pour affronter le jeu parfait.',
  'help.server': 'Pour les membres qui ont la permission « Gérer le serveur ».',
  'help.title': 'Bienvenue à la taverne',
  'help.coach':
    'Je connais le jeu parfait\u00a0: **Indice** montre le meilleur coup, et **Analyse** révèle tes erreurs.',
  'help.resuming': 'Les parties n’expirent jamais. Retape la même commande pour continuer.',
  'help.privacy': 'Confidentialité',
  'help.overview': 'Toutes les commandes',
  'help.more': 'Détails d’une commande…',

  'verdict.allLuck': 'Ce jeu ne tient qu’au hasard.',
  'verdict.quit': 'La partie a été abandonnée.',
  'verdict.perfect':
    '{luck, select, good {Un jeu parfait, et de la chance en prime.} bad {Un jeu parfait, mais pas de chance.} other {Un jeu parfait, avec une chance moyenne.}}',
  'verdict.good':
    '{luck, select, good {Bien joué, et de la chance en prime.} bad {Bien joué, mais pas de chance.} other {Bien joué, avec une chance moyenne.}}',
  'verdict.mistakes':
    '{luck, select, good {Quelques erreurs, mais la chance a aidé.} bad {Quelques erreurs, et de la malchance en plus.} other {Quelques erreurs, avec une chance moyenne.}}',
  'verdict.manyMistakes':
    '{luck, select, good {Beaucoup d’erreurs, mais la chance a aidé.} bad {Beaucoup d’erreurs, et de la malchance en plus.} other {Beaucoup d’erreurs, avec une chance moyenne.}}',

  'diceLesson.freeRoll':
    '{dice} assure toujours {points} dans la case {box}, donc relancer le reste est sans risque.',
  'diceLesson.made': 'la figure {box} était déjà là, et relancer peut la perdre.',
  'diceLesson.lastBox': 'il ne reste que la case {box}, joue donc pour elle seule.',
  'diceLesson.faceFilled': 'la case {box} est remplie, alors que la case {otherBox} est libre.',
  'diceLesson.faceSpent': 'la case {box} est remplie, donc {dice} vaut moins.',
  'diceLesson.straightsFilled': 'les deux suites sont remplies, donc {dice} ne mène à rien.',
  'diceLesson.noStraights': 'ce jeu n’a pas de suites, donc {dice} ne mène à rien.',
  'diceLesson.morePoints': 'la case {box} rapporte tout simplement plus avec ces dés.',
  'diceLesson.takePoints': 'relancer rapporte en moyenne moins que les {points} assurés.',
  'diceLesson.rollOn': 'relancer rapporte en moyenne plus que s’arrêter à {points}.',
  'diceLesson.higher': 'des dés plus forts font de plus gros scores.',
  'diceLesson.thrownAway': 'tout relancer gâche {dice}, un bon départ pour la case {box}.',
  'diceLesson.safe': '{dice} assure déjà {points} dans la case {box}.',
  'diceLesson.likelier': '{dice} est un meilleur départ pour la case {box}.',
  'diceLesson.tooMany': 'garder {dice} laisse trop peu de dés à relancer.',
  'diceLesson.now': 'le meilleur coup rapporte en moyenne plus à ce tour.',
  'diceLesson.bonusWon': '{points} dans la case {box} assure le bonus.',
  'diceLesson.bonusLost': '{points} dans la case {box} fait perdre le bonus pour de bon.',
  'diceLesson.onPace':
    'le bonus demande environ {par} dans la case {box}, et ces dés donnent {points}.',
  'diceLesson.offPace':
    'le bonus demande environ {par} dans la case {box}, et {points} ne suffit pas.',
  'diceLesson.bothOffPace':
    'un petit score nuit moins au bonus dans la case {box} que dans la case {otherBox}.',
  'diceLesson.bonusAim': '{dice} vise la case {box}, dont le bonus a besoin.',
  'diceLesson.bonus': 'le meilleur coup rend le bonus plus probable.',
  'diceLesson.saveBox': 'il laisse libre la case {box}, qui vaudra plus que la case {otherBox}.',
  'diceLesson.spendsBox':
    'il préserve plus souvent la case {box}, qui vaudra plus que la case {otherBox}.',
  'diceLesson.later': 'le meilleur coup laisse de meilleures cases pour la suite.',
  'diceLesson.behind':
    'tu es en retard pour le bonus, et il faut plus de {points} dans la case {box}.',

  'hiloLesson.wasted':
    '{left, select, 1 {il ne restait que {low}.} other {on savait déjà que le nombre était entre {low} et {high}.}}',
  'hiloLesson.even': 'un essai plus près du milieu élimine plus de nombres.',
  'hiloLesson.risky':
    'viser trop {way, select, high {haut} other {bas}} coûte {toll}, et {guess} le risque plus souvent.',
  'hiloLesson.timid': '{guess} est si prudent qu’il élimine trop peu de nombres.',

  'fightLesson.nothingToDodge': 'l’ogre est essoufflé, il n’y a donc rien à esquiver.',
  'fightLesson.winded': 'un ogre essoufflé ne peut pas punir un coup fort.',
  'fightLesson.finish': '{best} a plus de chances d’abattre l’ogre tout de suite.',
  'fightLesson.harder': 'les dégâts en plus valent bien le coup encaissé.',
  'fightLesson.opens': 'après un coup fort, l’ogre ne peut pas rater.',
  'fightLesson.danger': '{best} réduit le risque de tomber tout de suite.',
  'fightLesson.safer': 'avec {you} PV, mieux vaut éviter ce coup.',
  'fightLesson.save': '{other} dépense une endurance plus utile ensuite.',
  'fightLesson.bearable': 'avec {you} PV tu peux encaisser ce coup, alors garde ton endurance.',
  'fightLesson.strike': 'une esquive ne fait aucun dégât, et le danger revient.',

  'row.atLeast': '{least}+ {box}',
  'row.now': 'Ce tour',
  'row.bonus': 'Chance de bonus',
  'row.later': 'Tours suivants',
  'row.below': 'Restent dessous',
  'row.above': 'Restent dessus',
  'row.risk': 'Pénalité de {toll}',
  'row.toll': 'Cet essai',
  'row.laterTolls': 'Essais suivants',
  'row.slain': 'Tu tombes',
  'row.slay': 'L’ogre tombe',
  'row.you': 'Tes PV',
  'row.ogre': 'PV de l’ogre',
  'row.stamina': 'Endurance',
  'row.win': 'Victoire',
  'row.kept': 'Dé gardé',

  'column.best': 'idéal',
  'column.yours': 'toi',
  'column.next': '2e',

  'brawl.use': 'Frappe {strike}, pare {block}',
  'brawl.leaves': 'Ogre {ogre}, toi {you}',
  'brawl.keeps': 'et tu gardes le {kept}',
  'brawl.slays': 'L’ogre tombe',
  'brawl.falls': 'Tu tombes',
  'brawl.blows': '**Tour {round}** · Ses coups : {blows}',
  'brawl.last':
    'Tu as infligé **{dealt}**{reply, select, hit { et subi **{taken}**.} blocked { et paré son coup.} rested {, et il a soufflé.} other {.}}',
  'brawl.counted': 'Par sa règle, ton {strike} a compté pour {dealt}.',
  'brawl.raged': 'Dans sa rage, il a frappé à {blow}.',
  'brawl.healed': 'Il a regagné {healed} PV.',
  'brawl.kind.timid': 'frapper trop mollement. Ne pare que le nécessaire, et frappe fort.',
  'brawl.kind.reckless': 'parer trop peu. Tes 6 PV doivent tenir tout le combat.',
  'brawl.kind.rule': 'oublier la règle de l’ogre. Relis-la avant chaque choix.',
  'brawl.kind.keep': 'garder le mauvais dé. Regarde le coup d’après.',

  'brawlLesson.finish': 'il abat l’ogre tout de suite.',
  'brawlLesson.slain': 'avec une parade de {block}, l’ogre t’abat.',
  'brawlLesson.rule': 'par la règle de cet ogre, cette frappe de {strike} compte pour {dealt}.',
  'brawlLesson.rage': 'une frappe plus forte met l’ogre en rage un tour trop tôt.',
  'brawlLesson.heal': 'une parade de {block} te coûte des PV et en rend {healed} à l’ogre.',
  'brawlLesson.wasted': 'une parade de {block} est gâchée contre un coup de {blow}.',
  'brawlLesson.harder': 'il blesse plus l’ogre sans te coûter plus de PV.',
  'brawlLesson.race': 'abréger le combat vaut les PV que cela coûte.',
  'brawlLesson.safer': 'la parade plus forte épargne des PV utiles pour les coups à venir.',
  'brawlLesson.keep': 'un {kept} gardé vaut plus au prochain tour.',
  'brawlLesson.guard': 'il garde le {kept} pour le coup de {next} du prochain tour.',
  'brawlLesson.finishByRule':
    'par la règle de l’ogre, ce {strike} compte pour {dealt} et le terrasse.',
  'brawlLesson.keepForRule':
    'par la règle de l’ogre, un {kept} gardé vaut plus qu’un dé plus fort.',

  'ogreName.brute': 'Brute',
  'ogreName.twins': 'Jumeaux',
  'ogreName.shaman': 'Chaman',
  'ogreName.glutton': 'Glouton',
  'ogreName.ironhide': 'Peau-de-fer',
  'ogreName.berserker': 'Berserker',
  'ogreName.fencer': 'Escrimeur',

  'ogreRule.brute': 'Aucune ruse, mais gare à son troisième coup.',
  'ogreRule.twins': 'Une frappe égale à la parade compte double.',
  'ogreRule.shaman': 'Une frappe impaire compte double.',
  'ogreRule.glutton': 'Il regagne 2 PV par PV que tu perds, jusqu’à son maximum.',
  'ogreRule.ironhide':
    'Une frappe compte 2 de moins (1 au minimum), mais double si son coup est 0.',
  'ogreRule.berserker': 'Si ta frappe lui laisse 10 PV ou moins, son coup gagne 2.',
  'ogreRule.fencer': 'Une parade égale à son coup l’ajoute à ta frappe.',

  'ogreEntrance.brute': '« Porte gênait. »',
  'ogreEntrance.twins': '« À moi ! » « Non, à moi ! »',
  'ogreEntrance.shaman': '« Les os prédisent ta chute. »',
  'ogreEntrance.glutton': '« C’est toi, l’entrée ? »',
  'ogreEntrance.ironhide': '« Vas-y, chatouille-moi. »',
  'ogreEntrance.berserker': '« QUI A RENVERSÉ MA BIÈRE ? »',
  'ogreEntrance.fencer': '« En garde, microbe. »',

  'ogreLast.brute': '« Sol… moelleux… »',
  'ogreLast.twins': '« Ta faute. » « La tienne. »',
  'ogreLast.shaman': '« Je les ai lus à l’envers. »',
  'ogreLast.glutton': '« Et mon dessert… ? »',
  'ogreLast.ironhide': '« Là… ça pique. »',
  'ogreLast.berserker': '« Je me sens plus calme. »',
  'ogreLast.fencer': '« Touché. »',

  'today.finished':
    '{players, plural, =0 {Personne n’a} one {# personne a} other {# personnes ont}} terminé. Les scores sont sur {most}.',
  'today.streak': 'Série du serveur\u00a0: **{streak, plural, one {# jour} other {# jours}}**',
  'today.on': 'La carte du jour est activée\u00a0: qui termine le trio rejoint une carte publique.',
  'today.off': 'La carte du jour est désactivée\u00a0: terminer le trio ne publie rien.',
  'today.switchOn': 'Activer',

  'when.turn': 'au tour {turn}',
  'when.round': 'au tour {turn}',
  'when.guess': 'à l’essai {turn}',

  'luck.fiveAlike': '{name} a obtenu cinq dés identiques {when}',
  'luck.rolled': '{name} a obtenu {rolled} {when}',
  'luck.keptAndRolled': '{name} a gardé {kept} et obtenu {rolled} {when}',
  'luck.blows':
    '{name} a infligé {dealt} et subi {taken} {when}{next, select, smash {, puis un coup de massue s’annonçait} winded {, puis l’ogre s’est essoufflé} other {}}',
  'luck.guess':
    '{name} a tenté {guess} {when}, et c’était {way, select, right {juste} high {trop haut} other {trop bas}}',

  'turning.choice': '{name} a choisi **{played}** au lieu de **{best}** {when}',
  'turning.effect':
    '{kind, select, good {Valeur de ce coup de chance\u00a0: {cost}} bad {Coût de cette malchance\u00a0: {cost}} other {Coût de l’erreur\u00a0: {cost}}}',
  'turning.point': '**Tournant\u00a0:** {what}. {effect}.',
  'turning.swing': '**Plus gros rebondissement\u00a0:** {what}. {effect}.',
};
