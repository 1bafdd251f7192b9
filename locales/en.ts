// Everything that a player reads, as ICU messages: whole sentences, with {slots} and Discord's Markdown.
// Write a straight apostrophe only where no { follows it, as ICU reads that as a quote.
// A part in [[double brackets]] names a command, and is left out where the host has left that command out.
export const en = {
  'figure.percent': '{percent}%',
  'figure.tiny': 'under 1%',

  'name.unknown': 'A player',
  'name.deleted': 'A former player',

  'question.warning': 'That cannot be undone. Or go back:',

  'refusal.notUnderstood':
    'That is not something I can do, so nothing changed.[[ Type `/help` to see what is.]]',
  'refusal.oldButton':
    'That button no longer works, so nothing changed.[[ To get back to your game, type its command again, or `/games`.]]',
  'refusal.repeated': 'That has already counted.',
  'refusal.gameOver': 'This game is over, so nothing changed.',
  'refusal.unknownMove': 'That is not a move in this game, so nothing changed.',
  'refusal.unreadable':
    'I cannot read a saved record that this needs, so I have left it untouched. Please tell whoever hosts this bot.',
  'refusal.managersOnly': 'That needs the **Manage Server** permission.',
  'refusal.guessOrOpponent': 'Pick either `guess` or `opponent`, not both.',
  'refusal.autoplayOrOpponent': 'Pick either `autoplay` or `opponent`, not both.',
  'refusal.databaseGone':
    'My database has gone missing, so I cannot save anything, and that did not count. Please tell whoever hosts this bot.',
  'refusal.tryAgain':
    'I could not reach the saved games just now. Your game is safe: please try again.',
  'refusal.ourFault':
    'Something went wrong in Tavern itself, and trying again may not help. Please tell whoever hosts this bot: its log has the cause.',
  'refusal.notYours': 'That belongs to another player.[[ `/help` shows how to get your own.]]',
  'refusal.busy': 'I am too busy just now, so that did not count: please try again.',
  'refusal.slowDown': 'Slow down a little: that click did not count.',
  'refusal.madePrivate':
    'Discord is showing this to you alone, as it does in slowmode, so nobody else can join. Try again later, or in another channel.',
  'refusal.hostFailed':
    'I could not check whether that is allowed, so nothing changed. Please try again.',

  'coach.kind.quit': 'ending early. Play each game to its end.',
  'coach.close': 'It is a close call.',
  'coach.equal': '**{best}** and **{other}** are equally good.',
  'coach.only': '**{best}** is the only move.',
  'coach.part': '`{gain}` {why}',
  'coach.quit': 'Ending early gave up {cost}.',
  'coach.noResult': 'The game ended early. Until then, mistakes had cost {cost}.',

  'stats.withoutHints': '{figure} (without hints)',
  'stats.trend':
    'Last {games, plural, one {# game} other {# games}}: {direction, select, better {↗ improving} worse {↘ slipping} other {no clear change}}',
  'stats.perfect': 'Best move chosen: {share}',
  'stats.cost': 'Lost to mistakes each game: {cost}',
  'stats.costliest': 'Worst habit{assisted, plural, =0 {} other { (without hints)}}: {habit}',
  'stats.assisted': 'Games with hints: {games}',
  'stats.rivals': '{asker} against {subject}',
  'stats.rivalry': 'Won {won}, lost {lost}, drawn {drawn}',
  'stats.untried': 'Still to try: {commands}',
  'stats.none': 'No finished games yet. Pull up a chair and play one: {commands}',
  'stats.title': 'Statistics',
  'stats.more': 'See another game…',
  'stats.theirNone': 'No finished games yet.',
  'stats.wholeOnly': 'These two leave out a game that is ended early.',

  'game.hilo': 'HiLo',
  'game.hilo-tolls': 'HiLo with tolls',
  'game.dice-ten': 'Ten-box dice',
  'game.dice-classic': 'Classic dice',
  'game.dice-yatzy': 'Yatzy',
  'game.dice-yacht': 'Yacht',
  'game.ogre-classic': 'Ogre fight',
  'game.ogre-tactics': 'Ogre tactics',

  'choice.classic': 'classic',
  'choice.tolls': 'tolls',
  'choice.ten': 'ten',
  'choice.yatzy': 'yatzy',
  'choice.yacht': 'yacht',
  'choice.tactics': 'tactics',
  'choice.hilo': 'hilo',
  'choice.hilo-tolls': 'hilo-tolls',
  'choice.dice-ten': 'dice-ten',
  'choice.dice-classic': 'dice-classic',
  'choice.dice-yatzy': 'dice-yatzy',
  'choice.dice-yacht': 'dice-yacht',
  'choice.ogre-classic': 'ogre-classic',
  'choice.ogre-tactics': 'ogre-tactics',
  'choice.daily': 'daily',
  'choice.table': 'table',
  'choice.today': 'today',
  'choice.yesterday': 'yesterday',
  'choice.week': 'week',
  'choice.last-week': 'last-week',
  'choice.all': 'all',
  'choice.naive': 'naive',
  'choice.greedy': 'greedy',
  'choice.optimal': 'optimal',
  'choice.tournament': 'tournament',
  'choice.15 minutes': '15 minutes',
  'choice.an hour': 'an hour',
  'choice.a day': 'a day',
  'choice.two days': 'two days',

  'hilo.position.last': 'Try {try}, with only {low} left',
  'hilo.position': 'Try {try}, with {low} to {high} left',
  'hilo.name': 'Guess {guess}',
  'hilo.name.skipped': 'Guessing again',
  'hilo.reason.last':
    'Only {low} was still possible, so any other guess is a miss that teaches nothing.',
  'hilo.reason.wasted':
    'The number was known to be from {low} to {high}, so a guess outside that is a miss that teaches nothing.',
  'hilo.reason.even':
    'Guessing {guess} halves what is left, with {below} below it and {above} above. The other is near enough to the middle to need no more guesses.',
  'hilo.reason.evener':
    'It splits the numbers more evenly: {below} below and {above} above, against {otherBelow} and {otherAbove}.',
  'hilo.reason.left': 'So a miss leaves {best} numbers to search on average, against {other}.',
  'hilo.move.skipped': 'make {tries} guesses that were ruled out',
  'hilo.move.wasted': 'guess {guess} (already ruled out)',
  'hilo.move': 'guess {guess}',
  'hilo.result': '{guesses, plural, one {# guess} other {# guesses}}',
  'hilo.cost': '{cost} guesses',
  'hilo.outlook': 'Guesses you were heading for',
  'hilo.kind.lopsided': 'splitting the range unevenly. Guess nearer its middle.',
  'hilo.kind.wasted': 'guessing numbers that were ruled out. Stay within the range left.',
  'hilo.stats':
    'Total rounds played: {played}\nNumber of rounds quit: {quit}\nNumber of rounds won: {won}\nMost guesses: {most}\nFewest guesses: {least}\nAverage guesses: {average}',
  'hilo.left.last': 'Still possible: only {low}',
  'hilo.left': 'Still possible: {low} to {high}',
  'hilo.past.high': '{guess} high',
  'hilo.past.low': '{guess} low',
  'hilo.past': 'Guesses ({tries}): {guesses}',
  'hilo.won':
    'Congratulations! You won round {round} in {tries, plural, one {# guess} other {# guesses}}.',
  'hilo.ended.secret': 'Round {round} has been terminated. The results will show the number.',
  'hilo.ended': 'Round {round} has been terminated. The number was {secret}.',
  'hilo.ask': 'Guess a number between 1 and 100',
  'hilo.high': 'Your guess is high.',
  'hilo.low': 'Your guess is low.',
  'hilo.again': "Guess again or enter 'quit' to end the round",
  'hilo.secret': 'The number was **{secret}**.',
  'hilo.badGuess': 'A guess is a whole number from 1 to 100. That one was not counted.',
  'hilo.type': 'Type a guess',
  'hilo.noGuess': 'no guess',
  'hilo.quit': 'End round',
  'hilo.quit.warning': 'It would count as a round quit.',
  'hilo.quit.word': 'quit',
  'hilo.example': "A number, or 'quit'",
  'hilo.menu.play': '1. Play a round of HiLo.',
  'hilo.menu.stats': '2. View game statistics.',
  'hilo.menu.leave': '3. Quit the game',
  'hilo.better': '**{best}** saves {cost} guesses over **{other}**, on average:',
  'hilo.figures':
    'You took **{result, plural, one {# guess} other {# guesses}}**, and perfect play averages {mean}. {side, select, good {Good luck saved {luck}} other {Bad luck added {luck}}}, and {cost, select, none {you made no mistakes} other {mistakes added {cost}}}.',
  'hilo.perfect':
    'With the same number, perfect play takes **{guesses, plural, one {# guess} other {# guesses}}**.',

  'tolls.better': '**{best}** saves {cost} in tolls over **{other}**, on average:',
  'tolls.reason.now':
    '{sign, select, plus {saved} other {lost}} on this guess: it pays the bigger toll ({toll}) {best} of the time, against {other}',
  'tolls.reason.later':
    '{sign, select, plus {saved} other {lost}} on later guesses: a miss leaves {best} numbers on average, against {other}',
  'tolls.position': '{position}, when too high costs {high} and too low {low}',
  'tolls.result': 'paid {paid}',
  'tolls.outlook': 'The tolls you were heading for',
  'tolls.kind.risky': 'risking the bigger toll. Guess so that the smaller one is far likelier.',
  'tolls.kind.timid': 'playing too safe. Guess nearer the middle, as small tolls add up.',
  'tolls.stats':
    'Total rounds played: {played}\nNumber of rounds quit: {quit}\nNumber of rounds won: {won}\nMost paid: {most}\nLeast paid: {least}\nAverage paid: {average}',
  'tolls.prices': 'Toll: **{high}** if too high, **{low}** if too low',
  'tolls.paid': '**Paid: {paid}**',
  'tolls.paidSoFar': 'Paid so far: **{paid}**',
  'tolls.aim': 'The right guess is free, and the lowest total wins.',
  'tolls.figures':
    'You paid **{result}**, and perfect play averages {mean}. {side, select, good {Good luck saved {luck}} other {Bad luck added {luck}}}, and {cost, select, none {you made no mistakes} other {mistakes added {cost}}}.',
  'tolls.perfect': 'With the same number, perfect play pays **{paid}**.',
  'tolls.cost': '{cost} in tolls',

  'tactic.attack': 'Attack',
  'tactic.heavy': 'Heavy blow',
  'tactic.dodge': 'Dodge',

  'fight.move.attack': 'attack',
  'fight.move.heavy': 'heavy blow',
  'fight.move.dodge': 'dodge',
  'fight.move.flee': 'flee',
  'fight.better': '**{best}** wins {cost}% more fights from here than **{other}**. With {best}:',
  'fight.reason.opens':
    'A heavy blow lets the ogre hit for sure, so it is best saved for when the ogre is winded.',
  'fight.reason.reserve': 'A free attack comes first, and the heavy blow stays in reserve.',
  'fight.reason.delays':
    'The danger comes back next round, and a dodge leaves you less stamina to meet it.',
  'fight.reason.nearlyBeaten': 'The ogre is nearly beaten anyway, so this blow is your main risk.',
  'fight.reason.survivable':
    'The ogre cannot slay you this round, so keep the stamina for a heavy blow, or to dodge when it can.',
  'fight.reason.nothingToDodge': 'The ogre is winded, so there is nothing to dodge.',
  'fight.reason.part': '`{gain}%` {why}',
  'fight.reason.win': 'you slay the ogre this round {best} of the time, against {other}',
  'fight.reason.die': 'you die this round {best} of the time, against {other}',
  'fight.reason.dealt':
    'you deal {best, select, none {no damage} other {{best} damage on average}}, against {other, select, none {none} other {{other}}}',
  'fight.reason.taken':
    'you lose {best, select, none {none of your {health} health} other {{best} of your {health} health on average}}, against {other, select, none {none} other {{other}}}',
  'fight.reason.blows': '{dealt}, and {taken}',
  'fight.reason.saves':
    'you keep {stamina, plural, one {your last stamina} other {a point of stamina}} for a later heavy blow or dodge',
  'fight.reason.spends':
    'you spend {stamina, plural, one {your last stamina} other {a point of stamina}}',
  'fight.position': 'Round {round}, ogre {ogre}, you {you}',
  'fight.position.tactics':
    'Round {round}, ogre {ogre}, you {you}, stamina {stamina}, {intent, select, swipe {swipe coming} smash {smash coming} other {ogre winded}}',
  'fight.result.won': 'beat the ogre',
  'fight.result.lost': 'lost to the ogre',
  'fight.outlook': 'Your chance to win, in %',
  'fight.kind.spend': 'spending stamina too soon. Attack until a blow or a dodge counts for more.',
  'fight.kind.save': 'holding stamina back. Spend it before the fight is decided.',
  'fight.kind.which':
    'mixing up heavy blows and dodges. Strike hard only if the reply is bearable.',
  'fight.stats':
    'Fights won: {won}\nFights lost: {lost}\nFights fled: {fled}\nBest streak: {streak}',
  'fight.best': '{streak} won in a row',
  'fight.youMissed': 'Your attack missed the ogre.',
  'fight.youHit': 'You hit the ogre and did {damage} point(s) of damage',
  'fight.itMissed': "You have evaded the ogre's attack.",
  'fight.itHit': 'The ogre hit you and did {damage} point(s) of damage',
  'fight.round': '**Round {round}**',
  'fight.round.tactics':
    '**Round {round}** · {tactic} against {intent, select, swipe {a swipe} smash {a smash} other {a winded ogre}}',
  'fight.opening': 'An ogre blocks the tavern door. You strike first.',
  'fight.brief':
    'You {dealt, select, none {dodged} 0 {missed} other {hit for {dealt}}}, it {taken, select, none {rested} 0 {missed} other {hit for {taken}}}',
  'fight.won': 'You have slain the ogre and live to fight another day.',
  'fight.lost': 'The ogre has slain you.',
  'fight.fled': 'You fled from the ogre.',
  'fight.prospect': '**{tactic}**{stamina, plural, =0 {} other { (# stamina)}}: {yours}, {its}',
  'fight.prospect.youHit': 'you hit {odds} for {damage}',
  'fight.prospect.youWait': 'you do not strike',
  'fight.prospect.itHits': 'it hits {odds} for {damage}',
  'fight.prospect.itWaits': 'it cannot hit',
  'fight.intent':
    '{intent, select, swipe {The ogre is about to swipe.} smash {The ogre is about to smash.} other {The ogre is winded and will not attack.}}',
  'fight.currentHealth': 'Current health: Ogre ({ogre}), You ({you})',
  'fight.auto': 'Auto',
  'fight.quit': 'Flee',
  'fight.quit.warning': 'The fight would count as fled.',
  'fight.noStamina': 'You do not have the stamina for that, so nothing changed.',
  'fight.tryTactics': 'Try tactics',
  'fight.figures':
    '{result, plural, =0 {You did not win.} other {You won.}} Perfect play wins {mean}% of fights. {cost, select, none {You made no mistakes} other {Over the fight, your mistakes add up to {cost}% in win chance}}, and the rest was luck.',
  'fight.perfect':
    'With the same luck, perfect play {result, plural, =0 {**loses**} other {**wins**}}.',
  'fight.cost': '{cost}% in win chance',
  'fight.bar.ogre': 'Ogre',
  'fight.bar.you': 'You',
  'fight.bar.stamina': 'Stamina ({stamina})',
  'fight.cheer': 'The whole tavern cheers!',
  'fight.row.rounds': 'Rounds',
  'fight.row.health': 'Health',
  'fight.row.ogre': 'Ogre',

  'box.ones': 'Ones',
  'box.twos': 'Twos',
  'box.threes': 'Threes',
  'box.fours': 'Fours',
  'box.fives': 'Fives',
  'box.sixes': 'Sixes',
  'box.3-of-a-kind': 'Three of a kind',
  'box.4-of-a-kind': 'Four of a kind',
  'box.5-of-a-kind': 'Five of a kind',
  'box.full-house': 'Full house',
  'box.small-straight': 'Small straight',
  'box.large-straight': 'Large straight',
  'box.chance': 'Chance',
  'box.one-pair': 'One pair',
  'box.two-pairs': 'Two pairs',
  'box.1-to-5': 'Small straight',
  'box.2-to-6': 'Large straight',
  'box.choice': 'Choice',
  'box.yatzy': 'Yatzy',
  'box.yacht': 'Yacht',

  'shortBox.3-of-a-kind': '3 of kind',
  'shortBox.4-of-a-kind': '4 of kind',
  'shortBox.5-of-a-kind': '5 of kind',
  'shortBox.full-house': 'Full hse',
  'shortBox.small-straight': 'Sm. str.',
  'shortBox.large-straight': 'Lg. str.',
  'shortBox.chance': 'Chance',
  'shortBox.one-pair': 'One pair',
  'shortBox.two-pairs': 'Two pairs',
  'shortBox.1-to-5': 'Sm. str.',
  'shortBox.2-to-6': 'Lg. str.',
  'shortBox.choice': 'Choice',
  'shortBox.yatzy': 'Yatzy',
  'shortBox.yacht': 'Yacht',

  'dice.turn.scored':
    '{dice} scored **{points}** in {box}{bonus, plural, =0 {} other {, with a bonus of **#**}}',
  'dice.turn':
    '**Turn {turn} of {turns}** · {rolls, plural, =0 {no rolls} one {# roll} other {# rolls}} left',
  'dice.reason.now': 'this turn: it scores {best}, against {other}',
  'dice.reason.nowForSure': 'this turn: it scores {best} for sure, against {other} on average',
  'dice.reason.nowOnAverage': 'this turn: it scores {best} on average, against {other}',
  'dice.reason.bonus':
    'upper bonus: you get the {bonus} points {best} of the time, against {other}{spoiled, select, less {, as fewer poor rolls will have to go in an upper box} more {, as more poor rolls will have to go in an upper box} other {}}',
  'dice.reason.need':
    'For the bonus, you need {points, plural, one {# more point} other {# more points}} in {boxes}.',
  'dice.reason.threeEach': 'The bonus needs about three of each face.',
  'dice.reason.aimAndCause': '{aim} {cause}',
  'dice.reason.chase':
    'The better move fills {box} with {side, select, level {three} other {four}} or more {best} of the time, against {other}.',
  'dice.reason.spoils':
    'The other move fills {box} with too few {other} of the time, against {best}.',
  'dice.reason.pace':
    '{points} in {box} {side, select, behind {is {by} short} ahead {is {by} ahead} other {is just enough}}',
  'dice.reason.paces': '{paces}.',
  'dice.reason.deficit':
    'Your earlier upper boxes are {short} behind, and {points} in {box} does not make that up. A higher score there would help.',
  'dice.reason.leaves':
    'After {points} in {box}, you would still need {short}, with one box fewer to get it in.',
  'dice.reason.givesUp': '{points} in {box} gives up the bonus for good.',
  'dice.reason.later.better':
    'later turns: it leaves {slightly, select, yes {slightly } other {}}better boxes open',
  'dice.reason.later.worse':
    'later turns: it leaves {slightly, select, yes {slightly } other {}}worse boxes open',
  'dice.reason.later.jokers':
    'later turns: with this box scored, each further five alike earns {bonus} extra',
  'dice.reason.later.swap': 'later turns: it saves {saved} instead of {spent}',
  'dice.reason.later.badSwap': 'later turns: it uses up {spent} instead of {saved}',
  'dice.reason.later.moreUse':
    'later turns: it saves {savedName}, which is more use later than {spentName}{why, select, easy {, as nearly any roll scores there} hard {, a box that is hard to get} upper {, where only one face counts} other {}}',
  'dice.reason.later.lessUse':
    'later turns: it uses up {spentName}, which would be more use later than {savedName}',
  'dice.reason.later.saves':
    'later turns: it {rival, select, sure {saves} other {more often saves your better boxes, such as}} {saved}, and {how, select, zero {after a miss takes its 0 in} other {uses}} {spent} instead',
  'dice.reason.later.harder':
    'later turns: it {rival, select, sure {} other {more often }}saves {saved}, and uses {spentName} instead. Only one face counts in {spentName}, so it is harder to fill well later',
  'dice.reason.later.keeps':
    'later turns: it more often saves {saved}{rival, select, sure {, which the other move uses up at once} zero {, so that you can still cross it out after a later poor roll} other {}}',
  'dice.reason.later.usesUp':
    'later turns: it {how, select, sure {uses up} zero {more often crosses out} other {more often uses up}} {spent}',
  'dice.reason.worth':
    '{box} ({hard, select, yes {hard to get, so } other {}}worth about {earns} later)',
  'dice.reason.rest.gains':
    '{line}. With {box} left to {zero, select, yes {cross out after} other {take}} a poor roll, your other boxes earn about {points} more',
  'dice.reason.rest.loses':
    '{line}. But with no {box} left to {zero, select, yes {cross out after} other {take}} a poor roll, your other boxes earn about {points} less',
  'dice.reason.rest.chasing':
    '{line}. The other move leaves you chasing {box}, which costs your other boxes about {points}',
  'dice.reason.sameScore':
    'Both score {about, select, yes {about } other {}}{points} now, so it comes down to which box you give up.',
  'dice.reason.patient':
    'Every turn uses up a box, so it can pay to score less now and save a better box.',
  'dice.reason.anyway':
    'Where the other move takes {about, select, yes {about } other {}}{points} in {box}, that {waste, select, yes {is a waste} other {gains little}}, as you can expect about {earns} there later anyway.',
  'dice.reason.edge.filled':
    '{box} is already filled, so the dice that the other move keeps cannot go there.',
  'dice.reason.edge.higher': 'Higher dice make bigger scores.',
  'dice.reason.edge.closer': 'The better move already has more dice alike, so it needs less luck.',
  'dice.reason.edge.run':
    'The better move is closer to a straight, and scores one {best} of the time, against {other}.',
  'dice.reason.edge.lowHouse':
    'Those two pairs would make a Full house of {points} at most, in a box worth about {earns} later.',
  'dice.reason.edge.looser': 'Keeping fewer dice lets you roll more of them again.',
  'dice.reason.plan': '**{hold}** {plan}.',
  'dice.reason.outcomes': 'ends up scoring {outcomes}',
  'dice.reason.safe':
    '{use, select, free {risks nothing: it still has} other {has at least}} {points} safe in {box}{more, select, yes {, and can improve to {outcomes}} other {}}',
  'dice.reason.passesUp':
    'has at least {points} in {box}, but {use, select, wasted {so little would waste a box worth about {earns} later} other {sometimes does better to save that box}}. It ends up scoring {outcomes}',
  'dice.reason.outcome.box':
    '{about, select, yes {about } other {}}{points} in {box} ({odds} of the time{joker, select, yes {, with five alike as a joker} other {}})',
  'dice.reason.outcome.jokerBonus': '{bonus} extra for another five alike ({odds} of the time)',
  'dice.reason.outcome.zero': 'nothing worth taking ({odds} of the time)',
  'dice.position': 'Turn {turn}, dice {dice}, {rolls, plural, one {# roll} other {# rolls}} left',
  'dice.move.roll': 'roll all five',
  'dice.move.keep': 'keep {dice}',
  'dice.move.score': 'score {points} in {box}',
  'dice.move.quit': 'end the game',
  'dice.result': '{points, plural, one {# point} other {# points}}',
  'dice.cost': '{cost} points',
  'dice.outlook': 'The score you were heading for',
  'dice.kind.early': 'scoring too early. Use the rolls left, often even on a made hand.',
  'dice.kind.rollsOn': 'rolling good points away. Score a hand that is hard to better.',
  'dice.kind.bonus': 'giving away the upper bonus. Fill upper boxes with three or more of a face.',
  'dice.kind.chance':
    'using the catch-all box too soon. Save it for a high roll that fits nowhere.',
  'dice.kind.goodBox': 'using up valuable boxes. Put a weak roll in a box that promises little.',
  'dice.kind.fewPoints': 'passing up points. Take a box that pays well now.',
  'dice.kind.missedRun': 'passing up straights. Keep a run while a straight is open.',
  'dice.kind.longShot': 'chasing unlikely straights. Keep matching dice, or fewer dice.',
  'dice.kind.tooMany': 'keeping too many dice. Keep those for one aim, and roll the rest.',
  'dice.kind.tooFew': 'rolling useful dice away. Keep each die that helps an open box.',
  'dice.kind.wrongFace': 'chasing the wrong dice. Keep the faces that the open boxes pay most for.',
  'dice.stats':
    'Games played: {played}\nEnded early: {quit}\nBest score: {best}\nAverage score: {average}',
  'dice.option':
    '{box}: {points, plural, one {# point} other {# points}}{bonus, select, 0 {} other { + {bonus} bonus}}',
  'dice.button': '{box} {points}{bonus, select, 0 {} other { + {bonus} bonus}}',
  'dice.keep': 'Keep {dice}',
  'dice.rollAll': 'Roll all',
  'dice.keepOther': 'Keep other dice…',
  'dice.scoreNow': 'Score these dice now…',
  'dice.scoreZero': 'Score 0 in a box…',
  'dice.allHeld': 'To keep all five dice, score them in a box.',
  'dice.total': 'TOTAL = {total}',
  'dice.rolled': 'Rolled {rolled}',
  'dice.kept': 'Kept {kept}, rolled {rolled}',
  'dice.joker': '**A joker!** Only the boxes where it may go are offered.',
  'dice.lastTurn': 'Last: {turn}',
  'dice.endedEarly': 'Ended early, in turn {turn} of {turns}.',
  'dice.noRolls': 'You have no rolls left this turn, so nothing changed.',
  'dice.badBox': 'These dice cannot go in that box, so nothing changed.',
  'dice.quit': 'End game',
  'dice.quit.warning': 'It would count as ended early, and as 0 points in your average.',
  'dice.cheer.fiveAlike': '🎉 **Five alike!**',
  'dice.cheer.bonus': '🎉 **You earned the upper bonus!**',
  'dice.better': '**{best}** is {cost} points better than **{other}**:',
  'dice.figures':
    'You scored **{result}**, and perfect play averages {mean}. {side, select, good {Good luck added {luck}} other {Bad luck took {luck}}}, and {cost, select, none {you made no mistakes} other {mistakes took {cost}}}.',
  'dice.perfect': 'With the same luck, perfect play scores **{points}**.',
  'dice.name.zero': '0 in {box}',
  'dice.zeroed': '{average} (ended early = 0)',

  'scorecard.upperBonus':
    '{state, select, earned {Bonus +{bonus} ({subtotal} of {target})} missed {No bonus ({subtotal} of {target})} other {{subtotal} of {target} for the bonus}}',
  'scorecard.jokerBonus': 'Jokers: +{jokers}',
  'scorecard.towardsBonus': 'of {target}',
  'scorecard.jokers': 'Jokers',
  'scorecard.score': '**Score: {total}**',

  'count.games': '{games, plural, one {# game} other {# games}}',
  'count.days': '{days, plural, one {# day} other {# days}}',

  'permission.viewChannel': 'View Channel',
  'permission.sendMessages': 'Send Messages',
  'permission.sendMessagesInThreads': 'Send Messages in Threads',
  'permission.manageThreads': 'Manage Threads',

  'allowance.openings':
    'You have opened a lot of challenges and tables lately. You can open another {when}.',
  'allowance.exports': 'You have exported your data a lot lately. You can do so again {when}.',

  'welcome.rules': 'Rules',
  'welcome.others': 'Play another version…',

  'about.hilo': 'Find the number in the fewest guesses',
  'about.hilo-tolls': 'Each miss has a price',
  'about.dice-ten': 'A short game of ten turns',
  'about.dice-classic': 'Known as Yahtzee or Kniffel: 13 turns',
  'about.dice-yatzy': 'The Nordic game, with pairs: 15 turns',
  'about.dice-yacht': 'Popular in Japan and Korea: 12 turns',
  'about.ogre-classic': 'Pure luck',
  'about.ogre-tactics': 'Read its next move, and strike or dodge',

  'howTo.hilo': 'Find the hidden number in as few guesses as you can.',
  'howTo.hilo-tolls': 'Find the hidden number, and pay as little as you can for misses.',
  'howTo.ogre-classic': 'Attack until one of you falls.',
  'howTo.ogre-tactics': 'See what the ogre is about to do, and choose an answer.',
  'howTo.dice': 'Keep dice and roll again, up to twice. Then score them in a box.',

  'rules.hilo':
    'I hide a number from 1 to 100. After each miss, I tell you whether your guess was high or low. The fewer guesses you need, the better.',
  'rules.hilo-tolls':
    'I hide a number from 1 to 100. After each miss, I tell you whether your guess was high or low.\n\nOne kind of miss costs 1, and the other costs from 3 to 7. The board says which. The right guess is free, and the lowest total wins.',
  'rules.dice-ten':
    '- **Ones to Sixes**, shown as [1] to [6]: the sum of that face\n- **Three or Four of a kind**: all five dice\n- **Full house** (three and two alike): 25\n- **Five of a kind**: 50',
  'rules.dice-classic':
    '- **Ones to Sixes**, shown as [1] to [6]: the sum of that face, and **35** more if these reach 63\n- **Three or Four of a kind**: all five dice\n- **Full house** (three and two alike): 25\n- **Small straight** (four in a row): 30\n- **Large straight** (five in a row): 40\n- **Five of a kind**: 50\n- **Chance**: all five dice\nOnce Five of a kind is filled, five alike is a joker. It earns 100 more if that box holds 50.',
  'rules.dice-yatzy':
    '- **Ones to Sixes**, shown as [1] to [6]: the sum of that face, and **50** more if these reach 63\n- **One pair, Two pairs, Three or Four of a kind**: just those dice\n- **Full house** (three and two alike): all five dice\n- **Small straight** (1 2 3 4 5): 15\n- **Large straight** (2 3 4 5 6): 20\n- **Chance**: all five dice\n- **Yatzy** (five alike): 50',
  'rules.dice-yacht':
    '- **Ones to Sixes**, shown as [1] to [6]: the sum of that face, and **35** more if these reach 63\n- **Four of a kind**: all five dice\n- **Full house** (three and two alike, or five): all five dice\n- **Small straight** (four in a row): 15\n- **Large straight** (five in a row): 30\n- **Choice**: all five dice\n- **Yacht** (five alike): 50',
  'rules.ogre-classic':
    'You have 6 health, and the ogre has 10. You strike first in each round.\n- You hit 1 time in 2, for 1–2.\n- The ogre hits 1 time in 3, for 1–3.',
  'rules.ogre-tactics':
    'You have 6 health and 3 stamina, and the ogre has 10 health. It shows its next move, and you act first.\n- **Swipe**: hits 1 time in 2, for 1\n- **Smash**: hits 3 times in 4, for 2–3\n- **Winded**: does not attack\nYour answers:\n- **Attack**: hits 1 time in 2, for 1–2\n- **Heavy blow** (1 stamina): hits 3 times in 4, for 2–4, but the ogre cannot miss\n- **Dodge** (1 stamina): the ogre cannot hit',
  'rules.dice':
    'Roll up to three times, keeping any dice you like, then score them in an open box. Each box is used once, for 0 if the dice do not fit.',

  'board.skip': 'Skip to the end',
  'board.assisted': 'A hint was used.',
  'board.ask': '{action}, {name}?',
  'board.hint': 'Hint',
  'board.review': 'Review',
  'board.keepPlaying': 'Keep playing',
  'board.outdated': 'That click was on an earlier board, so it changed nothing.',
  'board.noRecord':
    'I have no record of that game, so nothing changed.[[ `/games` lists the ones that I have{command, select, none {} other {, and `/{command}` starts another}}.]]',
  'board.play': 'Play',
  'board.best': '🎉 **A new personal best: {best}!**',
  'board.switched':
    'You switched to another version before the first move, so that board is no longer in play.',

  'damaged.ask': 'That saved game is damaged',
  'damaged.consequence':
    'Its moves no longer add up to a game, so it cannot be played or shown. You can discard it, and it counts for nothing. Your other games and your statistics stay.',
  'damaged.discard': 'Discard it',
  'damaged.leave': 'Leave it',
  'damaged.discarded': 'The damaged game is discarded. Type its command to start afresh.',
  'damaged.kept': 'This discarded no game, so nothing changed.',

  'hint.best': 'Best: {move}',
  'hint.none': 'There are no hints in this game.',
  'hint.forced': 'You have only one move, so there is nothing to hint at.',
  'hint.take': 'Take a hint',
  'hint.warning': 'With a hint, this game cannot set a record or raise a ranking.',

  'review.picture':
    '{what}: {start} at the start, between {low} and {high} on the way, and {end} at the end.{mistakes, plural, =0 {} one { # mistake {way, select, up {raised} other {lowered}} it by {cost}.} other { # mistakes {way, select, up {raised} other {lowered}} it by {cost} in all.}}',
  'review.all': '{mistakes, plural, one {See the mistake} other {See the # mistakes}}',
  'review.slight':
    '{slips, plural, one {# small slip lost {cost}} other {# small slips lost {cost} in all}}.',
  'review.outdated': 'This review has changed. Press **Review** on the game again.',
  'review.decisions':
    '{decisions, plural, =0 {There were no choices to review.} one {**{perfect} of # choice perfect.**} other {**{perfect} of # choices perfect.**}}',
  'review.mistake': 'Mistake {number} of {mistakes}',
  'review.previous': 'Previous',
  'review.next': 'Next',
  'review.gone': 'That game is no longer on record. Your last {games} are kept.',
  'review.notYet': 'The review opens when the game ends.',
  'review.legend':
    '{what}{mistakes, plural, =0 {.} other {. Blue is luck, and orange is a mistake.}}',
  'review.played': 'You played: **{played}**',
  'review.luckier': 'Other choices can turn out luckier.',

  'leaderboard.needs': '{played}, needs {more} more',
  'leaderboard.byGrade': 'Ranked by average grade, over at least {needed} games.',
  'leaderboard.byAverage': 'Ranked by average score, over at least {needed} days.',
  'leaderboard.byScore': 'Ranked by score: the sum of three grades.',
  'leaderboard.bySum': 'Ranked by the sum of the days.',
  'leaderboard.game': 'Game',
  'leaderboard.period': 'Period',
  'leaderboard.rebuilding': 'This board is being rebuilt after an upgrade. Look again in a minute.',
  'leaderboard.absent': '{name} is not on this board.',
  'leaderboard.empty': 'Nobody in this server is on this board.',
  'leaderboard.note':
    'A grade, up to 100, is for good choices and not for results. It still depends on the positions that came up.',
  'leaderboard.removed': "A manager has taken you off this server's boards.",

  'wins.title': 'Table wins',
  'wins.againstPeople': 'Against people: {won} of {played}',
  'wins.againstComputer': 'Against {computer}: {won} of {played}',
  'wins.ranked':
    'Ranked by wins against people. A win over someone who left counts if they had filled half of their boxes.',

  'autoplay.by': 'played by {name}',
  'autoplay.scored': '{turn}.',
  'autoplay.turn': 'Turn {turn}: {rolls}',
  'autoplay.games': '{games} games each, on the same dice.',
  'autoplay.cost': 'It loses {cost} points a game to mistakes.',
  'autoplay.results': 'average {mean}, best {best}, {wins, plural, one {# win} other {# wins}}',

  'strategy.naive': 'Rolls once and fills the boxes in order.',
  'strategy.greedy':
    'Holds and scores for the most points this turn, with no thought for later turns.',
  'strategy.optimal': 'Makes the move with the most expected points over the whole game.',

  'games.solo': 'Solo',
  'games.title': 'Your games{pages, plural, one {} other { · {page} of #}}',
  'games.none': 'Nothing is open.[[ `/help` lists the games.]]',
  'games.heading.open': 'Open',
  'games.heading.finished': 'Finished',
  'games.open': 'Open',
  'games.newer': 'Newer',
  'games.older': 'Older',
  'games.yourMove': 'Your move',
  'games.view': 'View',
  'games.results': 'Results',
  'games.youWon': '🏆 You won',
  'games.youTied': '🤝 You tied',
  'games.against': 'You ({result}) against {opponents}',
  'games.againstMany': 'You ({result}) against {players, plural, one {# player} other {# players}}',
  'games.opponent': '{name} ({result})',
  'games.unreadable': 'A game that cannot be read',
  'games.gone': 'That game is no longer on record.',

  'result.forfeited': 'forfeited',
  'result.endedEarly': 'ended early',
  'result.walkover': 'last one left',

  'bests.title': 'Personal bests',
  'bests.none': 'None yet.[[ Try `/daily`.]]',
  'bests.note': 'Games with hints set no best. In a server, this command ranks its players.',

  'period.today': 'Today',
  'period.yesterday': 'Yesterday',
  'period.week': 'This week',
  'period.last-week': 'Last week',
  'period.all': 'All time',

  'periodInTitle.today': 'today',
  'periodInTitle.yesterday': 'yesterday',
  'periodInTitle.week': 'this week',
  'periodInTitle.last-week': 'last week',
  'periodInTitle.all': 'all time',

  'deletion.button': 'Delete my data',
  'deletion.ask': 'Delete your data for good?',
  'deletion.consequence':
    'Your name, games, statistics, streaks, leaderboard places and challenges go, in every server. This cannot be undone.\n-# Hashed markers stay for up to three days, so that deleting gives no second try and no way to pester anyone. A removal by a manager stays too. Results that others share stay without your name, and messages already in Discord stay there.',
  'deletion.label': 'Type "{word}" to confirm',
  'deletion.word': 'delete',
  'deletion.unconfirmed': 'Nothing was deleted, as you did not type **{word}**.',
  'deletion.outdated':
    'Nothing was deleted, as your games are newer than that question. To delete them, press **Delete my data** again.',
  'deletion.done': 'Your data has been deleted. You are welcome back any time.',
  'deletion.underWay':
    'Your data is being deleted, which takes a few minutes at most. Anything that you play before then goes with it.',

  'export.button': 'Export my data',
  'export.whole':
    'Here is everything that I store about you, apart from the secret seeds of your games.',
  'export.part':
    'Here is part {part} of what I store about you, apart from the secret seeds of your games.',
  'export.last':
    'Here is the last part of what I store about you, apart from the secret seeds of your games.',
  'export.file': 'Your file:',
  'export.next': 'Next part',

  'removal.done': "{name} is now off this server's boards, until `/server restore`.",
  'removal.already': "{name} is already off this server's boards, until `/server restore`.",
  'removal.undone': "{name} is back on this server's boards.",
  'removal.never': '{name} had not been removed.',

  'solo.again': 'Play again',
  'solo.leave': 'Quit',
  'solo.version': 'Tavern {version}',
  'solo.resumed': 'Resuming the open game.',
  'solo.thanks': 'Thanks for playing!',
  'solo.alreadyOpen':
    'The next game is already open.{command, select, none {} other { `/{command}` brings it back.}}',
  'solo.ownRound': 'Solo round',
  'solo.wentTo': 'Played in: **{place}**.[[ `/games` has the other rounds.]]',
  'solo.invited':
    'That guess was not counted. Tap **Play** to join this duel, or guess again for a round of your own.',
  'solo.nothingToEnd': 'You have no open round to end.',

  'daily.totals': '**Score: {score}** · Streak: {streak, plural, one {# day} other {# days}}',
  'daily.title': 'The daily',
  'daily.late':
    'It can be completed until today ends, for your streak and record. Its leaderboards close {when}.',
  'daily.later':
    'It can be completed until today ends, for your streak and record. Its leaderboards closed {when}.',
  'daily.stats':
    'Current streak: {streak}\nBest streak: {bestStreak}\nBest daily score: {bestScore}',
  'daily.bests': 'The daily: **{bestScore}**, streak **{bestStreak}**',
  'daily.keepStreak':
    'Finish it to keep your streak of {streak, plural, one {# day} other {# days}}.',
  'daily.resume': 'Resume',
  'daily.inProgress': 'In progress',
  'daily.unplayed': 'Not played yet',
  'daily.yesterday': '**Yesterday** · {score}',
  'daily.shareYesterday': 'Share yesterday',
  'daily.rules':
    'One try at each, with the same luck for everyone. Good choices score up to {points}, and luck does not count.',
  'daily.next':
    'All three make a streak, and count in the server where you begin. Next daily: {when}.',
  'daily.share': 'Share',
  'daily.playToday': "Play today's daily",
  'daily.over': "That day is over. Here is today's daily.",
  'daily.shared': 'Shared.[[ To share it somewhere else, type `/daily` there.]]',
  'daily.noEvent': "That game is not in the daily. Here is today's.",
  'daily.boardGone': 'You have played that game, and its board is no longer kept.',
  'daily.unshareable': 'Only a recent, finished daily can be shared.',
  'daily.played': 'You have played that day already.',
  'daily.deleted': "You began today's daily before deleting your data. Come back for the next one.",
  'daily.quit.warning': 'This game would score 0, and there is no second try today.',
  'daily.points': '**Daily points: {points} / {most}**',
  'daily.back': 'Back to the daily',
  'daily.summary': 'streak of {streak}',

  'recapStop.gone': 'It had switched itself off, because its channel is gone.',
  'recapStop.archived': 'It had switched itself off, because its thread was archived.',
  'recapStop.locked': 'It had switched itself off, because its thread was locked.',
  'recapStop.hidden':
    'It had switched itself off, because Tavern had no access there. It needs View Channel, and in a private thread also Manage Threads.',
  'recapStop.muted':
    'It had switched itself off, because Tavern was not allowed to post there. It needs Send Messages, or in a thread Send Messages in Threads.',
  'recapStop.unverified':
    "It had switched itself off, because the server's verification level kept Tavern from posting.",
  'recapStop.refused': 'It had switched itself off, because Discord refused a post there.',

  'recap.turnout':
    "{players} played. This server's streak is {streak, plural, one {# day} other {# days}}.",
  'recap.champions':
    "**The week's {champions, plural, one {champion} other {champions}}:** {names}, with {points}",
  'recap.longestStreak': '**Longest streak:** {names}, {days, plural, one {# day} other {# days}}',
  'recap.bestDice': '**Best dice score:** {names}, {points}',
  'recap.others': 'others',
  'recap.title': 'Daily recap · {day}',
  'recap.absent':
    'I cannot post in {channel}: Tavern has not been added to this server. Nothing changed.',
  'recap.barred': 'I cannot post in {channel}: Tavern lacks {permissions} there. Nothing changed.',
  'recap.off': 'The recap, a daily post of who won the daily, is off.',
  'recap.switchOn': 'Give this command a channel, and the recap goes out each day at {at}.',
  'recap.on': 'The recap goes to {channel} each day at {at}, next {when}.',
  'recap.time': "{time} in the daily's time zone",
  'recap.timeInZone': '{time} in {zone}',
  'recap.covers':
    'It reports the last day whose results are final, which they are at {closing} your time. It is silent if nobody played.',
  'recap.badHour': 'The hour must be a whole number from 0 to {last}. Nothing changed.',
  'recap.badTimeZone':
    'I do not know that time zone. Pick one of the suggestions, or type a name such as Europe/Berlin. Nothing changed.',
  'recap.switchOff': 'Switch off',
  'recap.preview': 'Preview',
  'recap.previewNote': "A preview of today's recap, as the day stands so far.",
  'recap.silent':
    "Nobody has begun today's daily here, so its recap would be silent. Play one of its games, and preview again.",

  'practice.best': 'best',
  'practice.costs': 'loses {cost}',
  'practice.yours': 'yours',
  'practice.perfect': 'Perfect',
  'practice.close': 'As good as perfect',
  'practice.worse': 'There was a better move',
  'practice.own': 'From one of your games.',
  'practice.fresh': 'A fresh position.',
  'practice.title': 'Practice',
  'practice.ask': 'What is the best move?',
  'practice.skip': 'Skip',
  'practice.gone': 'That position is no longer on record.[[ `/practice` brings another.]]',
  'practice.noMove': 'That is not a move here. **Skip** brings another position.',
  'practice.quit': 'There is no round to end here, so that position was skipped.',
  'practice.outdated':
    'That was an earlier position, so it was not marked. Here is the present one.',
  'practice.answered': 'This position was already answered, and only the first answer counts.',
  'practice.habit': 'Habit: {habit}',
  'practice.it': 'Practise this habit',
  'practice.these': 'Practise',
  'practice.stats': 'Answered well: {well} of {answered}',
  'practice.typedAgain':
    'That guess was not counted, as this position is already answered.[[ `/hilo` starts a real round.]]',

  'table.deserted': 'Everyone has left.[[ `/table` opens another.]]',
  'table.seatComputer': 'Seat a computer…',
  'table.leaver': '{name} (left)',
  'table.up': '{name} is up',
  'table.winners':
    '{winners, plural, =0 {Everyone left} =1 {🏆 {names} wins} other {🤝 {names} tie}}',
  'table.lobby': 'Up to {seats} can play, and anyone seated can start.',
  'table.freeSeat': 'Free a seat, for good…',
  'table.notHost': "Only whoever opened the table can free someone else's seat.",
  'table.barred': 'Your seat at this table was freed, so you cannot join it again.',
  'table.inDm': 'Nobody else can see this chat, so seat a computer, or open a table in a server.',
  'table.unseen':
    'Nobody can join: Discord shows this to you alone, as Tavern is not in this server and you lack the Use External Apps permission. You can seat a computer.',
  'table.keptOnce': 'Kept {first} → {turn}',
  'table.keptTwice': 'Kept {first}, then {second} → {turn}',
  'table.moving': 'The board is moving down the channel.',
  'table.movedTo': 'The board has moved. [Go to it]({link})',
  'table.there': 'That table is open where its players can see it. [Go to it]({link})',
  'table.elsewhere':
    'That table stays where its players can see it. Open it in the channel where it began.',
  'table.nudgeUnseen':
    'They would not see your nudge, as you lack the Use External Apps permission here.',
  'table.tookTurn': 'A computer took a turn for {name}.',
  'table.missedTwice': '{name} missed two turns running, and has left.',
  'table.leave.consequence': 'You would lose, and your game would count as ended early.',
  'table.leave.ask': 'Leave the table?',
  'table.leave.confirm': 'Leave and lose',
  'table.call.turn': 'It is your turn at the {game} table.',
  'table.call.started': 'The {game} table has started, and {name} is up.',
  'table.call.nudge': 'It is your turn, and {name} is waiting. A computer can take it {when}.',
  'table.call.missed':
    'A computer took your turn at the table. Miss the next one too, and you lose.',
  'table.call.lost': 'You missed two turns running, so you have left the table.',
  'table.call.ended': '{winners} at the {game} table: {scores}',
  'table.call.lastLeft': '{winners} at the {game} table, as everyone else has left.',
  'table.call.rematch': '{name} wants a rematch.',
  'table.freed': "{name}'s seat was freed, and they cannot join this table again.",
  'table.kind': 'table',
  'table.gone': 'That table is no longer on record. A table goes after a week without a move.',
  'table.full': 'This table is full.',
  'table.notSeated': 'You have no seat at this table.[[ `/table` opens one of your own.]]',
  'table.seated': 'You have a seat already.',
  'table.joinFirst': 'Join the table first.',
  'table.tooFew': 'A table needs two players.',
  'table.notYourTurn': "It is {name}'s turn, so nothing changed.",
  'table.youAre': 'You are {name}.',
  'table.ownTurn': 'It is your own turn.',
  'table.tooSoon': 'Give {name} a minute. You can nudge {when}.',
  'table.nudged': '{name} has been nudged. You can have their turn played {when}.',
  'table.stayed': 'You keep your seat.',
  'table.alreadyLeft': 'You have already left this table.',
  'table.overAlready': 'The game is over, so there is nothing to leave.',
  'table.youLeft': 'You have left the table.',
  'table.left': '{name} left.',
  'table.limit': 'You sit at {most} open tables, which is the limit.[[ `/games` lists them.]]',
  'table.resumed': 'Resuming this open game.',
  'table.caption': 'Table',
  'table.noGame': 'You have no game on record at this table.[[ `/games` has your last 50.]]',
  'table.ofSeats': 'Table of {seats}',
  'table.theirMove': "{name}'s move",
  'table.notStarted': 'Not started',
  'table.helped': 'A computer took some of these turns.',
  'table.emptyWin':
    'The others left before half of their boxes were filled, so this win is not counted.',
  'table.leave.unmoved': 'You have made no move, so this game would count for nothing.',

  'tableButton.open': 'Show the board',
  'tableButton.join': 'Join',
  'tableButton.leave': 'Leave',
  'tableButton.start': 'Start',
  'tableButton.nudge': 'Nudge',
  'tableButton.play-for-them': 'Play for them',
  'tableButton.rematch': 'Rematch',
  'tableButton.review': 'Review',

  'computer.easy': 'Easy',
  'computer.medium': 'Medium',
  'computer.hard': 'Hard',
  'computer.naive': 'Naive',

  'computerStyle.easy': 'Scores too soon, and wastes good boxes',
  'computerStyle.medium': 'Plays each turn well, but never thinks ahead',
  'computerStyle.hard': 'Plays perfectly',

  'challenge.invited': '**{host}** challenged **{guests}**.',
  'challenge.everyone': '**{host}** challenged everyone here, up to {most} players.',
  'challenge.how': 'Each plays in private, on the same luck.',
  'challenge.call': '{host} challenged you to a duel: {game}',
  'challenge.headline.duel': '{game} duel: {outcome}',
  'challenge.headline.open': '{game} challenge: {outcome}',
  'challenge.outcome.won': '{names} won',
  'challenge.outcome.tied': '{names} tied',
  'challenge.outcome.nobody': 'Nobody won',
  'challenge.byCost': 'The best results were equal, so the better play won.',
  'challenge.link': 'Go to the invitation',
  'challenge.answerFirst':
    'You two have an unanswered invitation to {open}. Once it is accepted, declined or cancelled, you can start {asked}.',
  'challenge.deadline': 'Deadline: {when}.',
  'challenge.deadlineUnposted': 'Deadline: {when}. Once it is over, **Play** shows the results.',
  'challenge.asOf': 'As it stood {when}.',
  'challenge.gone': 'That challenge was called off or is long over, so it is no longer on record.',
  'challenge.noSeat':
    'This duel has no seat for you.[[ `/challenge` starts one that anyone can join.]]',
  'challenge.joinLimit':
    'You have {most} open challenges still to play, which is the limit.[[ `/games` lists them.]]',
  'challenge.rematchPosted': 'The rematch is already open.',
  'challenge.full': 'This challenge is full.',
  'challenge.deleted': 'You played this challenge before deleting your data, and it has one try.',
  'challenge.noScorecard': 'That seat has no scorecard.',
  'challenge.noGame': 'This challenge is over, and you finished no game in it.',
  'challenge.playersOnly': 'Only its players can ask for a rematch.',
  'challenge.nobodyLeft': 'Nobody is left to play a rematch with.',
  'challenge.stillOpen': 'This challenge is still open.',
  'challenge.ownGame': 'You have made a move, so your game would count as ended early.',
  'challenge.close.consequence':
    '{games, plural, one {# unfinished game} other {# unfinished games}} would count for nothing.',
  'challenge.close.early': 'An open challenge can be closed once two players have finished.',
  'challenge.close.ask': 'Close the challenge now?',
  'challenge.close.confirm': 'Close it',
  'challenge.notInvited': 'You have no invitation here to decline.',
  'challenge.declined': 'You have declined.',
  'challenge.notPlaying': 'You are not playing in this challenge.',
  'challenge.moved':
    'You have made a move, so it is too late to leave. Your board can end the game early.',
  'challenge.left': 'You have left this challenge.',
  'challenge.notHost': 'Only the challenger can do that.',
  'challenge.keep': 'Keep it open',
  'challenge.cancel.late': 'Someone has joined, so it is too late to cancel.',
  'challenge.cancel.ask': 'Cancel the challenge?',
  'challenge.cancel.confirm': 'Cancel it',
  'challenge.inDm':
    'Nobody else can see this chat, so a challenge here would go unseen. Try it in a server.',
  'challenge.unseen':
    'Discord would show the challenge to you alone: Tavern is not in this server, and you lack the Use External Apps permission here.',
  'challenge.limit':
    'You have {most} open challenges that you started or have yet to play, which is the limit.[[ `/games` lists them.]]',
  'challenge.onlyDice': 'I play only dice.[[ Name me as the opponent in `/yahtzee`.]]',
  'challenge.duplicate': 'This one is still open.',
  'challenge.muted': 'Your last invitation came to nothing, so this one notifies nobody.',
  'challenge.noChoices': 'That game has no choices, so on the same luck it would always be a tie.',
  'challenge.self': 'You cannot challenge yourself: it would always be a tie. Pick a friend.',
  'challenge.bot': 'Bots cannot press buttons, so they cannot be challenged. Pick a person.',
  'challenge.quit.warning': 'You would rank below everyone who finishes.',
  'challenge.caption': 'Challenge',
  'challenge.status.invited': 'Invited',
  'challenge.status.waiting': 'Waiting for others',
  'challenge.duelWith': 'Duel with {name}',
  'challenge.closes': '{status} · closes {when}',
  'challenge.seeOthers': 'See how it stands, or how it ended.',
  'challenge.closedFirst': 'It closed before that move.',
  'challenge.yours': 'Your challenge',
  'challenge.theirs': '{name}’s challenge',
  'challenge.allFinished':
    'Everyone has finished the {game} challenge ({players} so far). Close it for the results, or wait for more.',
  'challenge.repostThere': 'Its players can post it again in the channel where it began.',

  'challengeKind.duel': 'duel',
  'challengeKind.duelOver': 'duel over',
  'challengeKind.open': 'challenge',
  'challengeKind.openOver': 'challenge over',

  'seatStatus.invited': '✉️ invited',
  'seatStatus.declined': '✖️ declined',
  'seatStatus.playing': '⏳ playing',
  'seatStatus.finished': '✅ finished',
  'seatStatus.forfeited': 'forfeited',
  'seatStatus.left': '🚪 left',

  'challengeButton.mine': 'My game',
  'challengeButton.play': 'Play',
  'challengeButton.progress': 'Progress',
  'challengeButton.decline': 'Decline',
  'challengeButton.leave': 'Leave',
  'challengeButton.cancel': 'Cancel',
  'challengeButton.close': 'Close',
  'challengeButton.rematch': 'Rematch',
  'challengeButton.repost': 'Post again',

  'results.players': '{players} players',
  'results.noWinner': 'Nobody played to the end, so nobody won.',
  'results.tie': '🤝 **A tie:** {names}',
  'results.winner': '🏆 **Winner:** {names}',
  'results.best': '🧠 **Played best:** {names}',
  'results.cost': 'Lost to mistakes: {cost}',
  'results.cutShort': '{players} had not finished when it was closed.',
  'results.scorecard': 'See a scorecard…',

  'off.someone': 'The other player',
  'off.declined': '{names} declined, so it is off.',
  'off.cancelled': '{name} cancelled, so it is off.',
  'off.deserted': '{names} left, so it is off.',
  'off.alone': 'There is no second player, so it is off.',
  'off.unanswered': '{names} did not answer, so it is off.',
  'off.tooFew': 'Too few joined, so it is off.',

  'stopped.deadline': 'The deadline passed before this game was finished, so it is a forfeit.',
  'stopped.withdrawn': 'You ended the challenge after a move, so this game counts as ended early.',
  'stopped.early':
    'The challenger closed the challenge, so this game stopped here and counts for nothing.',
  'stopped.declined':
    'The invitation was declined, so this game stopped here and counts for nothing.',
  'stopped.cancelled':
    'You cancelled the challenge, so this game stopped here and counts for nothing.',
  'stopped.deserted': 'The other player left, so this game stopped here and counts for nothing.',
  'stopped.unanswered':
    'Nobody joined before the deadline, so this game stopped here and counts for nothing.',
  'stopped.left': 'You left the challenge, so this game stopped here and counts for nothing.',

  'option.opponent': 'A private duel on the same luck',
  'option.rules': 'Ten boxes, classic Yahtzee, Nordic Yatzy or Yacht',
  'option.challenge.game': 'What to play',
  'option.challenge.lasts': 'How long it stays open',
  'option.hilo.guess': "A number from 1 to 100, or 'quit'",
  'option.hilo.mode': 'Count guesses, or pay for each miss',
  'option.leaderboard.game': 'The daily, or one game',
  'option.leaderboard.period': 'Which days to rank',
  'option.ogre.mode': 'Pure luck, or a fight with choices',
  'option.practice.game': 'Keep to one game',
  'option.stats.player': 'Whose statistics to show',
  'option.yahtzee.autoplay': 'Watch the bot play instead',
  'option.server.player': 'Who',
  'option.server.recap': "See or set where and when the daily's recap is posted",
  'option.server.channel': 'Where to post',
  'option.server.hour': 'When to post, from 0 to 23. At first it is 9',
  'option.server.timezone':
    "That hour's time zone. Type a city or a country, then pick a suggestion",
  'option.server.remove': "Take a player off this server's boards",
  'option.server.restore': 'Put a removed player back',

  'command.challenge': 'Challenge everyone to the same luck',
  'command.daily': "Play today's three games",
  'command.games': 'Open or review any of your games',
  'command.hilo': 'Find the hidden number',
  'command.leaderboard': 'See who plays best here',
  'command.ogre': 'Fight the ogre',
  'command.practice': 'Learn from your own mistakes',
  'command.stats': "See anyone's statistics",
  'command.table': 'Play dice with friends or the computer',
  'command.yahtzee': 'Roll five dice and fill a scorecard',
  'command.server': 'Manage the recap and leaderboards',
  'command.help': 'How to play each game',

  'help.challenge': 'A game night: up to 25 players get the same luck, and play in their own time.',
  'help.daily': 'One try a day at three short games. They score your choices, not your results.',
  'help.games': 'Everything that you have open, and your last 50 games.',
  'help.hilo':
    'Find a number from 1 to 100. Each miss tells you high or low. With tolls, each miss has a price.',
  'help.leaderboard':
    "This server's ten best, by the quality of their choices or their wins at tables.",
  'help.ogre':
    'Trade blows with the ogre until one of you falls. With tactics, it shows its next move, and you choose your answer.',
  'help.practice': 'One position at a time, starting with your own worst mistakes.',
  'help.stats':
    "Your results in every game, or another player's. Your own card can export or delete your data.",
  'help.table': 'Two to six people and computers take turns at dice on one board.',
  'help.yahtzee':
    'Roll five dice up to three times, keeping any you like, then score them in an open box. Each box is used once. Name Tavern as your opponent to face perfect play.',
  'help.server': 'For members with Manage Server.',
  'help.title': 'Welcome to the Tavern',
  'help.coach':
    'I know perfect play: **Hint** shows the best move, and **Review** shows your mistakes.',
  'help.resuming': 'Games never time out. Type the same command to go on.',
  'help.privacy': 'Privacy policy',
  'help.overview': 'All commands',
  'help.more': 'More about a command…',

  'verdict.allLuck': 'This game is all luck.',
  'verdict.quit': 'The game ended early.',
  'verdict.perfect':
    '{luck, select, good {Perfect play, and luck helped too.} bad {Perfect play, but bad luck.} other {Perfect play, with average luck.}}',
  'verdict.good':
    '{luck, select, good {Good play, and luck helped too.} bad {Good play, but bad luck.} other {Good play, with average luck.}}',
  'verdict.mistakes':
    '{luck, select, good {Some mistakes, but luck helped.} bad {Some mistakes, and bad luck too.} other {Some mistakes, with average luck.}}',
  'verdict.manyMistakes':
    '{luck, select, good {Many mistakes, but luck helped.} bad {Many mistakes, and bad luck too.} other {Many mistakes, with average luck.}}',
} as const;
