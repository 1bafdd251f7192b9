// Brazilian Portuguese. This catalog is model-written, and has not been checked by native speakers.
//
// Players are "você", in wording that suits any gender.
// The plural rule counts 0 as "one", so a count that can be 0 has a case of its own: "0 pontos".
//
// box: casa (open: livre; to score: marcar; to score 0: riscar)    scorecard: cartela
// Ones to Sixes: Uns, Dois, Três, Quatros, Cincos, Seis
// Three, Four and Five of a kind: Trinca, Quadra, General    Full house: Full house
// Small and Large straight: Sequência menor and maior (in Yatzy, baixa and alta)
// One pair: Um par    Two pairs: Dois pares    Chance: Chance    Choice: Escolha
// hold, keep: fixar    roll: rolar, rolagem    upper bonus: bônus superior    joker: curinga
// turn, round: rodada (whose turn: vez)    a game played: partida    to end early: desistir
// guess: palpite, chutar    toll: pedágio    stamina: energia    health: vida
// the daily: trio do dia, as "desafio" is a challenge    recap: resumo    streak: sequência
// review: análise    hint: dica    grade: nota    perfect play: jogo perfeito
// table: mesa    duel: duelo    challenge: desafio    computer: robô
// board: painel    leaderboard: ranking
import type { Catalog } from './catalog.ts';

export const pt: Catalog = {
  'figure.percent': '{percent}%',

  'name.unknown': 'Alguém',
  'name.deleted': 'Alguém que já saiu',

  'question.warning': 'Não dá para desfazer. Se preferir, volte:',

  'refusal.notUnderstood':
    'Isso eu não sei fazer, então nada mudou.[[ Digite `/help` para ver o que eu faço.]]',
  'refusal.oldButton':
    'Esse botão não funciona mais, então nada mudou.[[ Para voltar à sua partida, digite o comando dela de novo, ou `/games`.]]',
  'refusal.repeated': 'Isso já foi registrado.',
  'refusal.gameOver': 'Esta partida já acabou, então nada mudou.',
  'refusal.unknownMove': 'Essa jogada não existe neste jogo, então nada mudou.',
  'refusal.unreadable':
    'Não consigo ler um registro salvo necessário para isso, então não mexi nele. Avise quem hospeda este bot.',
  'refusal.managersOnly': 'Isso exige a permissão **Gerenciar servidor**.',
  'refusal.guessOrOpponent': 'Escolha `guess` ou `opponent`, não os dois.',
  'refusal.autoplayOrOpponent': 'Escolha `autoplay` ou `opponent`, não os dois.',
  'refusal.databaseGone':
    'Meu banco de dados sumiu, então não consigo salvar nada, e isso não valeu. Avise quem hospeda este bot.',
  'refusal.tryAgain':
    'Não consegui acessar as partidas salvas agora. A sua não se perdeu: tente de novo.',
  'refusal.ourFault':
    'Algo deu errado no próprio Tavern, e tentar de novo pode não adiantar. Avise quem hospeda este bot: a causa está no log.',
  'refusal.notYours': 'Isso é de outra pessoa.[[ Veja em `/help` como começar o seu jogo.]]',
  'refusal.busy': 'Estou com pedidos demais agora, então isso não valeu: tente de novo.',
  'refusal.slowDown': 'Vá com calma: esse clique não valeu.',
  'refusal.madePrivate':
    'O Discord está mostrando isto só para você, como no modo lento, então mais ninguém pode entrar. Tente mais tarde ou em outro canal.',
  'refusal.hostFailed':
    'Não consegui verificar se isso é permitido, então nada mudou. Tente de novo.',

  'coach.kind.quit': 'desistir. Jogue cada partida até o fim.',
  'coach.equal': 'Tanto faz **{best}** ou **{other}**.',
  'coach.only': '**{best}** é a única jogada.',
  'coach.quit': 'Desistir custou {cost}.',
  'coach.noResult': 'A partida terminou antes do fim. Até ali, os erros tinham custado {cost}.',
  'coach.yours': 'Sua jogada: **{other}**.',
  'coach.next': 'A segunda melhor: **{other}**.',
  'coach.better': '**{best}** é melhor por {cost}: {lesson}',

  'stats.withoutHints': '{figure} (sem dicas)',
  'stats.trend':
    '{games, plural, one {Última partida} other {Últimas # partidas}}: {direction, select, better {↗ melhorando} worse {↘ piorando} other {sem mudança clara}}',
  'stats.perfect': 'Escolheu a melhor jogada: {share}',
  'stats.cost': 'Custo dos erros por partida: {cost}',
  'stats.costliest': 'Pior hábito{assisted, plural, =0 {} other { (sem dicas)}}: {habit}',
  'stats.assisted': 'Partidas com dicas: {games}',
  'stats.rivals': '{asker} contra {subject}',
  'stats.rivalry':
    '{won, plural, =1 {# vitória} other {# vitórias}}, {lost, plural, =1 {# derrota} other {# derrotas}}, {drawn, plural, =1 {# empate} other {# empates}}',
  'stats.untried': 'Falta experimentar: {commands}',
  'stats.none': 'Nenhuma partida concluída ainda. Puxe uma cadeira e jogue uma: {commands}',
  'stats.title': 'Estatísticas',
  'stats.more': 'Ver outro jogo…',
  'stats.theirNone': 'Nenhuma partida concluída ainda.',
  'stats.wholeOnly': 'Esses dois números não incluem as desistências.',

  'game.hilo': 'HiLo',
  'game.hilo-tolls': 'HiLo com pedágio',
  'game.dice-ten': 'General curto',
  'game.dice-classic': 'General clássico',
  'game.dice-yatzy': 'Yatzy',
  'game.dice-yacht': 'Yacht',
  'game.ogre-classic': 'Luta com o ogro',
  'game.ogre-tactics': 'Ogro tático',
  'game.ogre-brawl': 'Briga de ogros',

  'choice.classic': 'clássico',
  'choice.tolls': 'pedágio',
  'choice.ten': 'curto',
  'choice.yatzy': 'Yatzy',
  'choice.yacht': 'Yacht',
  'choice.tactics': 'tático',
  'choice.hilo': 'HiLo',
  'choice.hilo-tolls': 'HiLo com pedágio',
  'choice.dice-ten': 'General curto',
  'choice.dice-classic': 'General clássico',
  'choice.dice-yatzy': 'Yatzy',
  'choice.dice-yacht': 'Yacht',
  'choice.ogre-classic': 'Luta com o ogro',
  'choice.ogre-tactics': 'Ogro tático',
  'choice.daily': 'Trio do dia',
  'choice.table': 'Vitórias em mesas',
  'choice.today': 'hoje',
  'choice.yesterday': 'ontem',
  'choice.week': 'esta semana',
  'choice.last-week': 'semana passada',
  'choice.all': 'geral',
  'choice.naive': 'ingênuo',
  'choice.greedy': 'ganancioso',
  'choice.optimal': 'perfeito',
  'choice.tournament': 'torneio',
  'choice.15 minutes': '15 minutos',
  'choice.an hour': 'uma hora',
  'choice.a day': 'um dia',
  'choice.two days': 'dois dias',
  'choice.ogre-brawl': 'Briga de ogros',
  'choice.brawl': 'briga',

  'hilo.name': 'Chutar {guess}',
  'hilo.name.skipped': 'Chutar de novo',
  'hilo.result': '{guesses, plural, =0 {# palpites} one {# palpite} other {# palpites}}',
  'hilo.cost': '{cost} palpites',
  'hilo.outlook': 'Total previsto de palpites',
  'hilo.kind.lopsided': 'dividir mal o intervalo. Chute mais perto do meio.',
  'hilo.kind.wasted': 'chutar números já descartados. Fique no intervalo que resta.',
  'hilo.stats':
    'Rodadas jogadas: {played}\nDesistências: {quit}\nRodadas vencidas: {won}\nMáximo de palpites: {most}\nMínimo de palpites: {least}\nMédia de palpites: {average}',
  'hilo.left.last': 'Só pode ser o {low}',
  'hilo.left': 'Pode ser de {low} a {high}',
  'hilo.past.high': '{guess} alto',
  'hilo.past.low': '{guess} baixo',
  'hilo.past': 'Palpites ({tries}): {guesses}',
  'hilo.won':
    'Parabéns! Você venceu a rodada {round} com {tries, plural, one {# palpite} other {# palpites}}.',
  'hilo.ended.secret': 'A rodada {round} foi encerrada. O número vai aparecer nos resultados.',
  'hilo.ended': 'A rodada {round} foi encerrada. O número era {secret}.',
  'hilo.ask': 'Chute um número de 1 a 100',
  'hilo.high': 'Seu palpite foi alto.',
  'hilo.low': 'Seu palpite foi baixo.',
  'hilo.again': 'Tente de novo ou digite “desistir” para encerrar a rodada',
  'hilo.secret': 'O número era **{secret}**.',
  'hilo.badGuess': 'O palpite deve ser um número inteiro de 1 a 100. Esse não contou.',
  'hilo.type': 'Digitar',
  'hilo.noGuess': 'sem palpite',
  'hilo.quit': 'Desistir',
  'hilo.quit.warning': 'A rodada contaria como desistência.',
  'hilo.quit.word': 'desistir',
  'hilo.example': 'Um número, ou “desistir”',
  'hilo.menu.play': '1. Jogar uma rodada',
  'hilo.menu.stats': '2. Ver as estatísticas',
  'hilo.menu.leave': '3. Sair do jogo',

  'tolls.result': 'pagou {paid}',
  'tolls.outlook': 'Total previsto de pedágio',
  'tolls.kind.risky': 'arriscar o pedágio caro. Chute de modo que o barato seja bem mais provável.',
  'tolls.kind.timid':
    'ter cautela demais. Chute mais perto do meio, pois pedágio barato também se acumula.',
  'tolls.stats':
    'Rodadas jogadas: {played}\nDesistências: {quit}\nRodadas vencidas: {won}\nMaior total pago: {most}\nMenor total pago: {least}\nMédia paga: {average}',
  'tolls.prices': 'Pedágio: **{high}** se alto, **{low}** se baixo',
  'tolls.paid': '**Total pago: {paid}**',
  'tolls.paidSoFar': 'Pago até agora: **{paid}**',
  'tolls.aim': 'O palpite certo é grátis. Tente pagar pouco.',
  'tolls.cost': '{cost} de pedágio',

  'tactic.attack': 'Ataque',
  'tactic.heavy': 'Golpe forte',
  'tactic.dodge': 'Esquiva',

  'fight.result.won': 'venceu o ogro',
  'fight.result.lost': 'perdeu para o ogro',
  'fight.outlook': 'Sua chance de vitória, em %',
  'fight.kind.spend':
    'gastar energia cedo demais. Ataque até que um golpe forte ou uma esquiva valha mais.',
  'fight.kind.save': 'poupar energia demais. Gaste antes que a luta se decida.',
  'fight.kind.which': 'errar entre golpe forte e esquiva. Só bata forte se aguentar o troco.',
  'fight.stats': 'Vitórias: {won}\nDerrotas: {lost}\nFugas: {fled}\nMelhor sequência: {streak}',
  'fight.best': '{streak, plural, =1 {# vitória} other {# vitórias seguidas}}',
  'fight.youMissed': 'Seu ataque não acertou o ogro.',
  'fight.youHit':
    'Você acertou o ogro e causou {damage, plural, one {# ponto} other {# pontos}} de dano.',
  'fight.itMissed': 'O ogro não acertou você.',
  'fight.itHit':
    'O ogro acertou você e causou {damage, plural, one {# ponto} other {# pontos}} de dano.',
  'fight.round': '**Rodada {round}**',
  'fight.round.tactics':
    '**Rodada {round}** · {tactic} contra {intent, select, swipe {um tapa} smash {uma marretada} other {o ogro sem fôlego}}',
  'fight.opening': 'Um ogro bloqueia a porta da taverna. Você ataca primeiro.',
  'fight.brief':
    'Você {dealt, select, none {se esquivou} 0 {errou} other {causou {dealt}}}, ele {taken, select, none {não atacou} 0 {errou} other {causou {taken}}}',
  'fight.won': 'Você matou o ogro e viveu para contar a história.',
  'fight.lost': 'O ogro matou você.',
  'fight.fled': 'Você fugiu do ogro.',
  'fight.prospect': '**{tactic}**{stamina, plural, =0 {} other { (# de energia)}}: {yours}; {its}',
  'fight.prospect.youHit': 'você acerta {odds}, dano {damage}',
  'fight.prospect.youWait': 'você não ataca',
  'fight.prospect.itHits': 'ele acerta {odds}, dano {damage}',
  'fight.prospect.itWaits': 'ele não acerta',
  'fight.intent':
    '{intent, select, swipe {O ogro vai dar um tapa.} smash {O ogro vai dar uma marretada.} other {O ogro está sem fôlego e não vai atacar.}}',
  'fight.currentHealth': 'Vida atual: Ogro ({ogre}), Você ({you})',
  'fight.auto': 'Auto',
  'fight.quit': 'Fugir',
  'fight.quit.warning': 'A luta contaria como fuga.',
  'fight.noStamina': 'Você não tem energia para isso, então nada mudou.',
  'fight.figures':
    '{result, plural, =0 {Você não venceu.} other {Você venceu.}} O jogo perfeito vence {mean}% das lutas.',
  'fight.cost': '{cost}% de chance de vitória',
  'fight.bar.ogre': 'Ogro',
  'fight.bar.you': 'Você',
  'fight.bar.stamina': 'Energia ({stamina})',
  'fight.cheer': 'A taverna inteira comemora!',
  'fight.row.rounds': 'Rodadas',
  'fight.row.health': 'Vida',
  'fight.row.ogre': 'Ogro',
  'fight.tryBrawl': 'Tentar a briga',

  'box.ones': 'Uns',
  'box.twos': 'Dois',
  'box.threes': 'Três',
  'box.fours': 'Quatros',
  'box.fives': 'Cincos',
  'box.sixes': 'Seis',
  'box.3-of-a-kind': 'Trinca',
  'box.4-of-a-kind': 'Quadra',
  'box.5-of-a-kind': 'General',
  'box.full-house': 'Full house',
  'box.small-straight': 'Sequência menor',
  'box.large-straight': 'Sequência maior',
  'box.chance': 'Chance',
  'box.one-pair': 'Um par',
  'box.two-pairs': 'Dois pares',
  'box.1-to-5': 'Sequência baixa',
  'box.2-to-6': 'Sequência alta',
  'box.choice': 'Escolha',
  'box.yatzy': 'Yatzy',
  'box.yacht': 'Yacht',

  'shortBox.3-of-a-kind': 'Trinca',
  'shortBox.4-of-a-kind': 'Quadra',
  'shortBox.5-of-a-kind': 'General',
  'shortBox.full-house': 'Full',
  'shortBox.small-straight': 'Seq. men.',
  'shortBox.large-straight': 'Seq. mai.',
  'shortBox.chance': 'Chance',
  'shortBox.one-pair': 'Um par',
  'shortBox.two-pairs': '2 pares',
  'shortBox.1-to-5': 'Seq. bx.',
  'shortBox.2-to-6': 'Seq. alta',
  'shortBox.choice': 'Escolha',
  'shortBox.yatzy': 'Yatzy',
  'shortBox.yacht': 'Yacht',

  'dice.turn.scored':
    '{dice} valeu **{points}** em {box}{bonus, plural, =0 {} other {, com bônus de **#**}}',
  'dice.turn': 'Rodada {turn}/{turns}',
  'dice.rollsLeft':
    '{rolls, plural, =0 {sem rolagens} one {resta # rolagem} other {restam # rolagens}}',
  'dice.result': '{points, plural, =0 {# pontos} one {# ponto} other {# pontos}}',
  'dice.cost': '{cost} pontos',
  'dice.outlook': 'Pontuação final prevista',
  'dice.kind.early':
    'marcar cedo demais. Use as rolagens que restam, muitas vezes até com a combinação pronta.',
  'dice.kind.rollsOn': 'arriscar bons pontos. Marque a combinação que é difícil de melhorar.',
  'dice.kind.bonus':
    'deixar o bônus superior escapar. Preencha as casas de cima com três dados ou mais.',
  'dice.kind.chance':
    'usar cedo demais a casa que aceita tudo. Guarde-a para dados altos que não sirvam em outra.',
  'dice.kind.goodBox': 'gastar casas valiosas. Ponha dados ruins em uma casa que promete pouco.',
  'dice.kind.fewPoints': 'deixar pontos passar. Escolha uma casa que pague bem agora.',
  'dice.kind.missedRun':
    'deixar sequências passar. Fixe números seguidos enquanto houver sequência livre.',
  'dice.kind.longShot': 'insistir em sequências improváveis. Fixe dados iguais, ou menos dados.',
  'dice.kind.tooMany':
    'fixar dados demais. Fique com os que servem a um só objetivo e role o resto.',
  'dice.kind.tooFew': 'rolar de novo dados úteis. Fixe todo dado que ajude em uma casa livre.',
  'dice.kind.wrongFace':
    'ir atrás dos dados errados. Fixe os números que mais rendem nas casas livres.',
  'dice.stats':
    'Partidas jogadas: {played}\nDesistências: {quit}\nMelhor pontuação: {best}\nPontuação média: {average}',
  'dice.option':
    '{box}: {points, plural, =0 {# pontos} one {# ponto} other {# pontos}}{bonus, select, 0 {} other { + {bonus} de bônus}}',
  'dice.button': '{box}: {points}{bonus, select, 0 {} other { + bônus {bonus}}}',
  'dice.keep': 'Fixar {dice}',
  'dice.rollAll': 'Rolar tudo',
  'dice.keepOther': 'Fixar outros dados…',
  'dice.scoreNow': 'Marcar agora…',
  'dice.scoreZero': 'Riscar uma casa…',
  'dice.allHeld': 'Para ficar com os cinco dados, marque-os em uma casa.',
  'dice.total': 'TOTAL = {total}',
  'dice.rolled': 'Tirou {rolled}',
  'dice.kept': 'Fixou {kept}, tirou {rolled}',
  'dice.joker': '**Curinga!** Só aparecem as casas em que ele pode entrar.',
  'dice.lastTurn': 'Anterior: {turn}',
  'dice.endedEarly': 'Desistência na rodada {turn} de {turns}.',
  'dice.noRolls': 'Suas rolagens desta rodada acabaram, então nada mudou.',
  'dice.badBox': 'Estes dados não podem ir nessa casa, então nada mudou.',
  'dice.quit': 'Desistir',
  'dice.quit.warning': 'A partida contaria como desistência, e com 0 pontos na sua média.',
  'dice.cheer.fiveAlike': '🎉 **Cinco iguais!**',
  'dice.cheer.bonus': '🎉 **Você ganhou o bônus superior!**',
  'dice.name.zero': 'Riscar {box}',
  'dice.zeroed': '{average} (desistência = 0)',

  'scorecard.upperBonus':
    '{state, select, earned {Bônus +{bonus} ({subtotal} de {target})} missed {Sem bônus ({subtotal} de {target})} other {{subtotal} de {target} para o bônus}}',
  'scorecard.jokerBonus': 'Curingas: +{jokers}',
  'scorecard.towardsBonus': 'de {target}',
  'scorecard.jokers': 'Curingas',
  'scorecard.score': '**Pontos: {total}**',

  'count.games': '{games, plural, =0 {# partidas} one {# partida} other {# partidas}}',
  'count.days': '{days, plural, =0 {# dias} one {# dia} other {# dias}}',

  'permission.viewChannel': 'Ver canal',
  'permission.sendMessages': 'Enviar mensagens',
  'permission.sendMessagesInThreads': 'Enviar mensagens em tópicos',
  'permission.manageThreads': 'Gerenciar tópicos',

  'allowance.openings':
    'Você abriu muitos desafios e mesas em pouco tempo. Poderá abrir mais {when}.',
  'allowance.exports':
    'Você exportou seus dados muitas vezes em pouco tempo. Poderá exportar de novo {when}.',

  'welcome.rules': 'Regras',
  'welcome.others': 'Jogar outra versão…',

  'about.hilo': 'Ache o número com o mínimo de palpites',
  'about.hilo-tolls': 'Cada erro tem seu preço',
  'about.dice-ten': 'Só 10 casas, em 10 rodadas',
  'about.dice-classic': 'Regras do Yahtzee, primo do Yam: 13 rodadas',
  'about.dice-yatzy': 'A versão nórdica, com pares: 15 rodadas',
  'about.dice-yacht': 'Popular no Japão e na Coreia: 12 rodadas',
  'about.ogre-classic': 'Pura sorte',
  'about.ogre-tactics': 'Veja o que ele vai fazer e bata ou se esquive',
  'about.ogre-brawl': 'Três dados por rodada, contra sete ogros',

  'howTo.hilo': 'Ache o número secreto com o mínimo de palpites.',
  'howTo.hilo-tolls': 'Ache o número secreto pagando o mínimo pelos palpites errados.',
  'howTo.ogre-classic': 'Ataque até um dos dois cair.',
  'howTo.ogre-tactics': 'Veja o que o ogro vai fazer e escolha sua resposta.',
  'howTo.dice': 'Fixe dados, role até mais duas vezes e marque.',
  'howTo.ogre-brawl': 'Um dado golpeia, um bloqueia e um fica.',

  'rules.hilo':
    'Eu penso em um número de 1 a 100. A cada erro, digo se o seu palpite foi alto ou baixo. Quanto menos palpites você usar, melhor.',
  'rules.hilo-tolls':
    'Eu penso em um número de 1 a 100. A cada erro, digo se o seu palpite foi alto ou baixo.\n\nErrar para um lado custa 1, e para o outro, de 3 a 7. O painel mostra qual é qual. O palpite certo é grátis. Tente pagar pouco.',
  'rules.dice-ten':
    '- **Uns a Seis**, na cartela [1] a [6]: soma dos dados com esse número\n- **Trinca ou Quadra** (três ou quatro iguais): soma dos cinco dados\n- **Full house** (trinca e par): 25\n- **General** (cinco iguais): 50',
  'rules.dice-classic':
    '- **Uns a Seis**, na cartela [1] a [6]: soma dos dados com esse número, e bônus de **35** se juntas derem 63 ou mais\n- **Trinca ou Quadra** (três ou quatro iguais): soma dos cinco dados\n- **Full house** (trinca e par): 25\n- **Sequência menor** (quatro seguidos): 30\n- **Sequência maior** (cinco seguidos): 40\n- **General** (cinco iguais): 50\n- **Chance**: soma dos cinco dados\nCom a casa General preenchida, cinco iguais viram curinga. Ele rende mais 100 se essa casa tiver 50.',
  'rules.dice-yatzy':
    '- **Uns a Seis**, na cartela [1] a [6]: soma dos dados com esse número, e bônus de **50** se juntas derem 63 ou mais\n- **Um par, Dois pares, Trinca ou Quadra**: soma só desses dados\n- **Full house** (trinca e par): soma dos cinco dados\n- **Sequência baixa** (1 2 3 4 5): 15\n- **Sequência alta** (2 3 4 5 6): 20\n- **Chance**: soma dos cinco dados\n- **Yatzy** (cinco iguais): 50',
  'rules.dice-yacht':
    '- **Uns a Seis**, na cartela [1] a [6]: soma dos dados com esse número, e bônus de **35** se juntas derem 63 ou mais\n- **Quadra** (quatro iguais): soma dos cinco dados\n- **Full house** (trinca e par, ou cinco iguais): soma dos cinco dados\n- **Sequência menor** (quatro seguidos): 15\n- **Sequência maior** (cinco seguidos): 30\n- **Escolha**: soma dos cinco dados\n- **Yacht** (cinco iguais): 50',
  'rules.ogre-classic':
    'Você tem 6 de vida, e o ogro tem 10. Você ataca primeiro em cada rodada.\n- Você acerta 1 vez em 2, dano 1–2.\n- O ogro acerta 1 vez em 3, dano 1–3.',
  'rules.ogre-tactics':
    'Você tem 6 de vida e 3 de energia, e o ogro tem 10 de vida. Ele mostra o que vai fazer, e você age primeiro.\n- **Tapa**: acerta 1 vez em 2, dano 1\n- **Marretada**: acerta 3 vezes em 4, dano 2–3\n- **Sem fôlego**: não ataca\nSuas respostas:\n- **Ataque**: acerta 1 vez em 2, dano 1–2\n- **Golpe forte** (1 de energia): acerta 3 vezes em 4, dano 2–4, mas o ogro não erra\n- **Esquiva** (1 de energia): o ogro não acerta',
  'rules.dice':
    'Role até três vezes, fixando os dados que quiser, e depois marque uma casa livre. Cada casa é usada uma vez só, e vale 0 se os dados não servirem.',
  'rules.ogre-brawl':
    'Você tem 6 de vida e enfrenta um de sete ogros. Cada um tem sua própria regra. Nada erra.\nEm cada rodada você tem três dados:\n- Um **golpeia**: o ogro perde essa vida.\n- Um **bloqueia**: se o ogro viver, você perde a pancada dele menos o seu bloqueio.\n- Um **fica** para a próxima rodada, quando chegam dois novos.\nAs quatro pancadas dele se repetem em ordem. A próxima fica entre colchetes. Ao lado de cada botão está a vida que sobraria.',

  'board.skip': 'Pular para o fim',
  'board.assisted': 'Partida com dica.',
  'board.ask': '{action}, {name}?',
  'board.hint': 'Dica',
  'board.review': 'Análise',
  'board.keepPlaying': 'Continuar jogando',
  'board.outdated': 'Esse clique foi em um painel antigo, então nada mudou.',
  'board.noRecord':
    'Não tenho registro dessa partida, então nada mudou.[[ `/games` lista as que eu tenho{command, select, none {} other {, e `/{command}` começa outra}}.]]',
  'board.play': 'Jogar',
  'board.best': '🎉 **Novo recorde pessoal: {best}!**',
  'board.switched':
    'Você trocou de versão antes da primeira jogada, então esse painel não vale mais.',

  'damaged.ask': 'Essa partida salva está corrompida',
  'damaged.consequence':
    'As jogadas dela não batem mais, então não dá para jogá-la nem mostrá-la. Você pode descartá-la, e ela não conta para nada. Suas outras partidas e suas estatísticas ficam.',
  'damaged.discard': 'Descartar',
  'damaged.leave': 'Deixar como está',
  'damaged.discarded':
    'A partida corrompida foi descartada. Digite o comando do jogo para começar outra.',
  'damaged.kept': 'Nenhuma partida foi descartada, então nada mudou.',

  'hint.best': 'Melhor jogada: {move}',
  'hint.none': 'Não há dicas nesta partida.',
  'hint.forced': 'Você só tem uma jogada, então não há dica a dar.',
  'hint.take': 'Usar dica',
  'hint.warning': 'Com dica, esta partida não vale recorde nem faz você subir no ranking.',
  'hint.asGood': 'Igualmente bom: {moves}',

  'review.picture': '{what}: {start} no início, entre {low} e {high} no caminho e {end} no fim.',
  'review.all': '{mistakes, plural, one {Ver o erro} other {Ver os # erros}}',
  'review.slight':
    '{slips, plural, one {Mais # ficou bem perto} other {Mais # ficaram bem perto}}.',
  'review.outdated': 'Esta análise mudou. Toque de novo em **Análise** na partida.',
  'review.decisions':
    '{decisions, plural, =0 {Não houve escolhas para analisar.} other {**Escolhas perfeitas: {perfect} de #.**}}',
  'review.mistake': 'Erro {number} de {mistakes}',
  'review.previous': 'Anterior',
  'review.next': 'Avançar',
  'review.gone':
    'Essa partida não está mais no histórico. Ficam guardadas as suas últimas {games}.',
  'review.notYet': 'A análise abre quando a partida termina.',
  'review.legend':
    '{what}{mistakes, plural, =0 {.} other {. Azul é sorte, laranja é erro, e as letras marcam os piores.}}',
  'review.figures':
    'Seu resultado: **{result}**. O jogo perfeito faz {mean} em média.\n{kind, select, good {Sorte} bad {Azar} other {Sorte normal}}: {luck} · {cost, select, none {Sem erros} other {Erros: {cost}}}',
  'review.habit': 'Hábito mais caro: {habit}',

  'leaderboard.needs': '{played}, {more, plural, one {falta #} other {faltam #}}',
  'leaderboard.byGrade': 'Ranking pela nota média, com no mínimo {needed} partidas.',
  'leaderboard.byAverage': 'Ranking pela pontuação média, com no mínimo {needed} dias.',
  'leaderboard.byScore': 'Ranking pela pontuação: a soma de três notas.',
  'leaderboard.bySum': 'Ranking pela soma dos dias.',
  'leaderboard.game': 'Jogo',
  'leaderboard.period': 'Período',
  'leaderboard.rebuilding':
    'Este ranking está sendo refeito após uma atualização. Volte em um minuto.',
  'leaderboard.absent': '{name} não está neste ranking.',
  'leaderboard.empty': 'Ninguém deste servidor está neste ranking.',
  'leaderboard.note':
    'A nota, de até 100, premia boas escolhas, e não resultados. Ainda assim, depende das situações que apareceram.',
  'leaderboard.removed': 'A administração tirou você dos rankings deste servidor.',

  'wins.title': 'Vitórias em mesas',
  'wins.againstPeople': 'Contra pessoas: {won} de {played}',
  'wins.againstComputer': 'Contra o nível {computer}: {won} de {played}',
  'wins.ranked':
    'Ranking por vitórias contra pessoas. Vencer quem saiu conta se a pessoa tinha preenchido metade das casas.',

  'autoplay.by': 'robô {name}',
  'autoplay.scored': '{turn}.',
  'autoplay.turn': 'Rodada {turn}: {rolls}',
  'autoplay.games': '{games} partidas para cada robô, com os mesmos dados.',
  'autoplay.cost': 'Perde {cost} pontos por partida com erros.',
  'autoplay.results':
    'média {mean}, recorde {best} e {wins, plural, =0 {# vitórias} one {# vitória} other {# vitórias}}',

  'strategy.naive': 'Rola uma vez e preenche as casas em ordem.',
  'strategy.greedy': 'Busca o máximo de pontos na rodada, sem pensar nas próximas.',
  'strategy.optimal': 'Faz a jogada que mais rende, em média, na partida inteira.',

  'games.solo': 'Solo',
  'games.title': 'Suas partidas{pages, plural, one {} other { · {page} de #}}',
  'games.none': 'Nada em andamento.[[ `/help` lista os jogos.]]',
  'games.heading.open': 'Em andamento',
  'games.heading.finished': 'Encerradas',
  'games.open': 'Abrir',
  'games.newer': 'Mais novas',
  'games.older': 'Mais antigas',
  'games.yourMove': 'Sua vez',
  'games.view': 'Ver',
  'games.results': 'Placar',
  'games.youWon': '🏆 Você venceu',
  'games.youTied': '🤝 Você empatou',
  'games.against': 'Você ({result}) contra {opponents}',
  'games.againstMany':
    'Você ({result}) contra {players, plural, one {# participante} other {# participantes}}',
  'games.opponent': '{name} ({result})',
  'games.unreadable': 'Uma partida que não consigo ler',
  'games.gone': 'Essa partida não está mais no histórico.',

  'result.forfeited': 'perdeu por W.O.',
  'result.endedEarly': 'desistiu',
  'result.walkover': 'só você restou',

  'bests.title': 'Recordes pessoais',
  'bests.none': 'Nenhum ainda.[[ Experimente `/daily`.]]',
  'bests.note':
    'Partidas com dicas não valem recorde. Em um servidor, este comando mostra o ranking de lá.',

  'period.today': 'Hoje',
  'period.yesterday': 'Ontem',
  'period.week': 'Esta semana',
  'period.last-week': 'Semana passada',
  'period.all': 'Geral',

  'periodInTitle.today': 'hoje',
  'periodInTitle.yesterday': 'ontem',
  'periodInTitle.week': 'esta semana',
  'periodInTitle.last-week': 'semana passada',
  'periodInTitle.all': 'geral',

  'deletion.button': 'Apagar meus dados',
  'deletion.ask': 'Apagar seus dados para sempre?',
  'deletion.consequence':
    'Seu nome, partidas, estatísticas, sequências, posições nos rankings e desafios serão apagados, em todos os servidores. Não dá para desfazer.\n-# Marcadores em hash ficam por até três dias, para que apagar não dê uma segunda tentativa nem sirva para importunar alguém. Uma remoção feita pela administração também fica. Resultados em comum com outras pessoas ficam sem o seu nome, e as mensagens que já estão no Discord continuam lá.',
  'deletion.label': 'Digite “{word}” para confirmar',
  'deletion.word': 'apagar',
  'deletion.unconfirmed': 'Nada foi apagado, pois você não digitou **{word}**.',
  'deletion.outdated':
    'Nada foi apagado, pois suas partidas são mais recentes que essa pergunta. Para apagá-las, toque de novo em **Apagar meus dados**.',
  'deletion.done': 'Seus dados foram apagados. Volte quando quiser.',
  'deletion.underWay':
    'Seus dados estão sendo apagados, o que leva no máximo alguns minutos. O que você jogar até lá será apagado junto.',

  'export.button': 'Exportar meus dados',
  'export.whole':
    'Aqui está tudo o que guardo sobre você, menos as sementes secretas das suas partidas.',
  'export.part':
    'Aqui está a parte {part} do que guardo sobre você, menos as sementes secretas das suas partidas.',
  'export.last':
    'Aqui está a última parte do que guardo sobre você, menos as sementes secretas das suas partidas.',
  'export.file': 'Seu arquivo:',
  'export.next': 'Próxima parte',

  'removal.done': '{name} fica fora dos rankings deste servidor até alguém usar `/server restore`.',
  'removal.already':
    '{name} já está fora dos rankings deste servidor, até alguém usar `/server restore`.',
  'removal.undone': '{name} voltou aos rankings deste servidor.',
  'removal.never': '{name} não estava fora dos rankings.',

  'solo.again': 'De novo',
  'solo.leave': 'Sair',
  'solo.version': 'Tavern {version}',
  'solo.resumed': 'Retomando a partida em andamento.',
  'solo.thanks': 'Valeu por jogar!',
  'solo.alreadyOpen':
    'A próxima partida já começou.{command, select, none {} other { Volte a ela com `/{command}`.}}',
  'solo.ownRound': 'Rodada solo',
  'solo.wentTo': 'O palpite valeu em: **{place}**.[[ As outras rodadas estão em `/games`.]]',
  'solo.invited':
    'Esse palpite não contou. Toque em **Jogar** para entrar neste duelo, ou dê outro palpite para ter uma rodada só sua.',
  'solo.nothingToEnd': 'Você não tem rodada em andamento para encerrar.',

  'daily.totals':
    '**Pontos: {score}** · Sequência: {streak, plural, =0 {# dias} one {# dia} other {# dias}}',
  'daily.title': 'Trio do dia',
  'daily.late':
    'Dá para completar até o fim de hoje, valendo para sua sequência e seu recorde. Os rankings desse dia fecham {when}.',
  'daily.later':
    'Dá para completar até o fim de hoje, valendo para sua sequência e seu recorde. Os rankings desse dia fecharam {when}.',
  'daily.stats':
    'Sequência atual: {streak}\nMelhor sequência: {bestStreak}\nMelhor pontuação em um dia: {bestScore}',
  'daily.bests': 'Trio do dia: **{bestScore}**, sequência de **{bestStreak}**',
  'daily.keepStreak':
    'Termine para manter sua sequência de {streak, plural, one {# dia} other {# dias}}.',
  'daily.resume': 'Continuar',
  'daily.inProgress': 'Em andamento',
  'daily.unplayed': 'Falta jogar',
  'daily.yesterday': '**Ontem** · {score}',
  'daily.shareYesterday': 'Compartilhar',
  'daily.rules':
    'Uma tentativa em cada jogo, com a mesma sorte para todo mundo. Cada um vale até {points} pelas suas escolhas, não pelo resultado.',
  'daily.next':
    'Jogue os três para aumentar a sequência. Sua pontuação aparece no servidor em que você começar. Próximo trio: {when}.',
  'daily.share': 'Compartilhar',
  'daily.playToday': 'Jogar o trio de hoje',
  'daily.over': 'Esse dia já acabou. Aqui está o trio de hoje.',
  'daily.shared': 'Compartilhado.[[ Para compartilhar em outro lugar, digite `/daily` lá.]]',
  'daily.noEvent': 'Esse jogo não faz parte do trio do dia. Aqui está o de hoje.',
  'daily.boardGone': 'Você já jogou essa partida, e o painel dela não está mais guardado.',
  'daily.unshareable': 'Só dá para compartilhar um trio do dia recente e completo.',
  'daily.played': 'Você já jogou o trio desse dia.',
  'daily.deleted': 'Você começou o trio de hoje antes de apagar seus dados. Volte para o próximo.',
  'daily.quit.warning': 'Esta partida valeria 0, e não há segunda tentativa hoje.',
  'daily.points': '**Pontos no trio: {points} / {most}**',
  'daily.back': 'Voltar ao trio',
  'daily.summary': 'sequência de {streak, plural, =0 {# dias} one {# dia} other {# dias}}',
  'daily.nextEvent': 'Próximo: {game}',

  'recapStop.gone': 'Ele se desativou porque o canal não existe mais.',
  'recapStop.archived': 'Ele se desativou porque o tópico foi arquivado.',
  'recapStop.locked': 'Ele se desativou porque o tópico foi trancado.',
  'recapStop.hidden':
    'Ele se desativou porque o Tavern não tinha acesso ao canal. É preciso ter a permissão Ver canal e, em um tópico privado, também Gerenciar tópicos.',
  'recapStop.muted':
    'Ele se desativou porque o Tavern não podia postar no canal. É preciso ter a permissão Enviar mensagens ou, em um tópico, Enviar mensagens em tópicos.',
  'recapStop.unverified':
    'Ele se desativou porque o nível de verificação do servidor impediu o Tavern de postar.',
  'recapStop.refused': 'Ele se desativou porque o Discord recusou uma postagem no canal.',

  'recap.turnout':
    '{players, plural, =0 {Ninguém jogou} one {# pessoa jogou} other {# pessoas jogaram}}.',
  'recap.champions':
    '**{champions, plural, one {Título da semana} other {Título dividido da semana}}:** {names}, com {points}',
  'recap.longestStreak': '**Maior sequência:** {names}, {days, plural, one {# dia} other {# dias}}',
  'recap.bestDice': '**Melhor nos dados:** {names}, {points}',
  'recap.others': 'outras pessoas',
  'recap.title': 'Resumo · {day}',
  'recap.absent':
    'Não posso postar em {channel}: o Tavern não foi adicionado a este servidor. Nada mudou.',
  'recap.barred':
    'Não posso postar em {channel}: lá o Tavern precisa de {permissions}. Nada mudou.',
  'recap.off': 'O resumo, uma postagem diária com quem venceu o trio do dia, está desativado.',
  'recap.switchOn': 'Indique um canal neste comando, e o resumo sai todo dia às {at}.',
  'recap.on': 'O resumo sai em {channel} todo dia às {at}. O próximo é {when}.',
  'recap.time': '{time}, no fuso do trio do dia',
  'recap.timeInZone': '{time}, no fuso {zone}',
  'recap.covers':
    'Ele traz o último dia com resultados fechados, e eles fecham às {closing} no seu horário. Se ninguém jogou, nada é postado.',
  'recap.badHour': 'A hora deve ser um número inteiro de 0 a {last}. Nada mudou.',
  'recap.badTimeZone':
    'Não conheço esse fuso horário. Escolha uma das sugestões, ou digite um nome como America/Sao_Paulo. Nada mudou.',
  'recap.switchOff': 'Desativar',
  'recap.preview': 'Prévia',
  'recap.previewNote': 'Prévia do resumo de hoje, com os resultados até agora.',
  'recap.silent':
    'Ninguém aqui começou o trio de hoje, então não haveria resumo. Jogue um dos três jogos e peça a prévia de novo.',
  'recap.here': 'Resumo aqui',
  'recap.offer': 'Como você gerencia o servidor, pode postar aqui quem venceu a cada dia.',

  'practice.perfect': 'Perfeito',
  'practice.close': 'Praticamente perfeito',
  'practice.worse': 'Havia jogada melhor',
  'practice.own': 'De uma partida sua.',
  'practice.fresh': 'Uma situação nova.',
  'practice.title': 'Treino',
  'practice.ask': 'Qual é a melhor jogada?',
  'practice.skip': 'Pular',
  'practice.gone': 'Essa situação não está mais no histórico.[[ `/practice` traz outra.]]',
  'practice.noMove': 'Essa jogada não existe aqui. **Pular** traz outra situação.',
  'practice.quit': 'Aqui não há rodada para encerrar, então pulei essa situação.',
  'practice.outdated':
    'Essa era uma situação anterior, então a resposta não foi avaliada. Aqui está a atual.',
  'practice.answered': 'Você já respondeu a esta situação, e só a primeira resposta vale.',
  'practice.it': 'Corrigir este hábito',
  'practice.these': 'Treinar',
  'practice.stats': 'Boas respostas: {well} de {answered}',
  'practice.typedAgain':
    'Esse palpite não contou, porque você já respondeu a esta situação.[[ `/hilo` começa uma rodada de verdade.]]',
  'practice.habit': 'Hábito: {habit}',

  'table.deserted': 'Todo mundo saiu.[[ `/table` abre outra mesa.]]',
  'table.seatComputer': 'Chamar um robô…',
  'table.leaver': '{name} (saiu)',
  'table.up': 'Vez de {name}',
  'table.winners':
    '{winners, plural, =0 {Todo mundo saiu} =1 {🏆 {names} venceu} other {🤝 {names} empataram}}',
  'table.lobby': 'Cabem até {seats}, e quem estiver na mesa pode começar.',
  'table.freeSeat': 'Expulsar alguém…',
  'table.notHost': 'Só quem abriu a mesa pode expulsar outra pessoa.',
  'table.barred': 'Tiraram você desta mesa, então não dá para entrar de novo.',
  'table.inDm':
    'Ninguém mais vê esta conversa, então chame um robô ou abra uma mesa em um servidor.',
  'table.unseen':
    'Ninguém pode entrar: o Discord mostra isto só para você, pois o Tavern não está neste servidor e você não tem a permissão Usar aplicativos externos. Você pode chamar um robô.',
  'table.keptOnce': 'Fixou {first} → {turn}',
  'table.keptTwice': 'Fixou {first}, depois {second} → {turn}',
  'table.moving': 'O painel está indo para o fim do canal.',
  'table.movedTo': 'O painel mudou de lugar. [Ir até ele]({link})',
  'table.there': 'Essa mesa fica onde quem joga nela pode vê-la. [Ir até ela]({link})',
  'table.elsewhere':
    'Essa mesa fica onde quem joga nela pode vê-la. Abra-a no canal em que ela começou.',
  'table.nudgeUnseen':
    'A pessoa não veria sua cutucada, pois você não tem a permissão Usar aplicativos externos aqui.',
  'table.tookTurn': 'Um robô jogou no lugar de {name}.',
  'table.missedTwice': '{name} perdeu a vez duas vezes seguidas e saiu da mesa.',
  'table.leave.consequence': 'Você perderia, e sua partida contaria como desistência.',
  'table.leave.ask': 'Sair da mesa?',
  'table.leave.confirm': 'Sair e perder',
  'table.call.turn': 'É a sua vez na mesa de {game}.',
  'table.call.started': 'A mesa de {game} começou, e é a vez de {name}.',
  'table.call.nudge': 'É a sua vez, e {name} está esperando. Um robô poderá jogar por você {when}.',
  'table.call.missed':
    'Um robô jogou no seu lugar na mesa. Se deixar passar a próxima vez também, você perde.',
  'table.call.lost': 'Você perdeu a vez duas vezes seguidas e por isso saiu da mesa.',
  'table.call.ended': '{winners} na mesa de {game}: {scores}',
  'table.call.lastLeft': '{winners} na mesa de {game}, pois o resto do pessoal saiu.',
  'table.call.rematch': '{name} quer revanche.',
  'table.freed': 'Tiraram {name} desta mesa, sem direito a voltar.',
  'table.kind': 'mesa',
  'table.gone': 'Essa mesa não está mais no histórico. Uma mesa some após uma semana sem jogadas.',
  'table.full': 'Esta mesa está cheia.',
  'table.notSeated': 'Você não está nesta mesa.[[ `/table` abre uma para você.]]',
  'table.seated': 'Você já está na mesa.',
  'table.joinFirst': 'Entre na mesa primeiro.',
  'table.tooFew': 'A mesa precisa de pelo menos dois participantes.',
  'table.notYourTurn': 'É a vez de {name}, então nada mudou.',
  'table.youAre': 'Você é {name}.',
  'table.ownTurn': 'A vez é sua.',
  'table.tooSoon': 'Dê um minutinho para {name}. Você poderá cutucar {when}.',
  'table.nudged': '{name} levou uma cutucada. Você poderá passar essa vez para um robô {when}.',
  'table.stayed': 'Você continua na mesa.',
  'table.alreadyLeft': 'Você já saiu desta mesa.',
  'table.overAlready': 'A partida já acabou, então não é preciso sair.',
  'table.youLeft': 'Você saiu da mesa.',
  'table.left': '{name} saiu.',
  'table.limit':
    'Você já está em {most} mesas abertas, que é o limite.[[ Veja quais em `/games`.]]',
  'table.resumed': 'Retomando esta partida.',
  'table.caption': 'Mesa',
  'table.noGame':
    'Não há partida sua desta mesa no histórico.[[ As suas últimas 50 estão em `/games`.]]',
  'table.ofSeats': 'Mesa de {seats}',
  'table.theirMove': 'Vez de {name}',
  'table.notStarted': 'Ainda não começou',
  'table.helped': 'Um robô jogou algumas destas rodadas.',
  'table.emptyWin':
    'Os outros saíram antes de preencher metade das casas, então esta vitória não conta.',
  'table.leave.unmoved': 'Você não fez nenhuma jogada, então esta partida não contaria.',

  'tableButton.open': 'Mostrar o painel',
  'tableButton.join': 'Entrar',
  'tableButton.leave': 'Sair',
  'tableButton.start': 'Começar',
  'tableButton.nudge': 'Cutucar',
  'tableButton.play-for-them': 'Passar ao robô',
  'tableButton.rematch': 'Revanche',
  'tableButton.review': 'Análise',

  'computer.easy': 'Fácil',
  'computer.medium': 'Médio',
  'computer.hard': 'Difícil',
  'computer.naive': 'Ingênuo',

  'computerStyle.easy': 'Marca cedo demais e desperdiça boas casas',
  'computerStyle.medium': 'Joga bem cada rodada, mas não pensa adiante',
  'computerStyle.hard': 'Nunca erra',

  'challenge.invited': '**{host}** desafiou **{guests}**.',
  'challenge.everyone': '**{host}** desafiou todo mundo aqui, até {most} pessoas.',
  'challenge.how': 'Cada pessoa joga em particular, com a mesma sorte.',
  'challenge.call': '{host} desafiou você para um duelo: {game}',
  'challenge.headline.duel': 'Duelo ({game}): {outcome}',
  'challenge.headline.open': 'Desafio ({game}): {outcome}',
  'challenge.outcome.won': '{names} venceu',
  'challenge.outcome.tied': '{names} empataram',
  'challenge.outcome.nobody': 'Ninguém venceu',
  'challenge.byCost': 'Os melhores resultados foram iguais, então venceu quem jogou melhor.',
  'challenge.link': 'Ir ao convite',
  'challenge.answerFirst':
    'Há um convite sem resposta entre vocês, para {open}. Quando ele for aceito, recusado ou cancelado, você poderá começar {asked}.',
  'challenge.deadline': 'Prazo: {when}.',
  'challenge.deadlineUnposted': 'Prazo: {when}. Depois do fim, **Jogar** mostra os resultados.',
  'challenge.asOf': 'Atualizado {when}.',
  'challenge.gone':
    'Esse desafio foi cancelado ou acabou faz tempo, então não está mais no histórico.',
  'challenge.noSeat':
    'Não há lugar para você neste duelo.[[ `/challenge` abre um desafio para qualquer pessoa.]]',
  'challenge.joinLimit':
    'Você já tem {most} desafios abertos para jogar, que é o limite.[[ Veja quais em `/games`.]]',
  'challenge.rematchPosted': 'A revanche já está aberta.',
  'challenge.full': 'Este desafio está lotado.',
  'challenge.deleted':
    'Você jogou este desafio antes de apagar seus dados, e a tentativa é uma só.',
  'challenge.noScorecard': 'Essa pessoa não tem cartela.',
  'challenge.noGame': 'Este desafio acabou, e você não terminou nenhuma partida nele.',
  'challenge.playersOnly': 'Só quem jogou pode pedir revanche.',
  'challenge.nobodyLeft': 'Não sobrou ninguém para a revanche.',
  'challenge.stillOpen': 'Este desafio ainda está aberto.',
  'challenge.ownGame': 'Você já fez uma jogada, então sua partida contaria como desistência.',
  'challenge.close.consequence':
    '{games, plural, one {# partida inacabada não contaria} other {# partidas inacabadas não contariam}} para nada.',
  'challenge.close.early':
    'Um desafio aberto só pode ser encerrado depois que duas pessoas terminarem.',
  'challenge.close.ask': 'Encerrar o desafio agora?',
  'challenge.close.confirm': 'Encerrar',
  'challenge.notInvited': 'Você não tem convite para recusar aqui.',
  'challenge.declined': 'Você recusou.',
  'challenge.notPlaying': 'Você não está neste desafio.',
  'challenge.moved':
    'Você já fez uma jogada, então é tarde para sair. Dá para desistir no painel da sua partida.',
  'challenge.left': 'Você saiu deste desafio.',
  'challenge.notHost': 'Só quem lançou o desafio pode fazer isso.',
  'challenge.keep': 'Manter aberto',
  'challenge.cancel.late': 'Alguém já entrou, então é tarde para cancelar.',
  'challenge.cancel.ask': 'Cancelar o desafio?',
  'challenge.cancel.confirm': 'Cancelar desafio',
  'challenge.inDm':
    'Ninguém mais vê esta conversa, então ninguém veria o desafio. Tente em um servidor.',
  'challenge.unseen':
    'O Discord mostraria o desafio só para você: o Tavern não está neste servidor, e você não tem a permissão Usar aplicativos externos aqui.',
  'challenge.limit':
    'Você já tem {most} desafios abertos, entre os que lançou e os que falta jogar, e esse é o limite.[[ Veja quais em `/games`.]]',
  'challenge.onlyDice': 'Eu só jogo dados.[[ Me escolha como oponente em `/yahtzee`.]]',
  'challenge.duplicate': 'Este ainda está aberto.',
  'challenge.muted': 'Seu último convite não deu em nada, então este não notifica ninguém.',
  'challenge.noChoices': 'Esse jogo não tem escolhas, então com a mesma sorte daria sempre empate.',
  'challenge.self': 'Você não pode se desafiar: daria sempre empate. Chame outra pessoa.',
  'challenge.bot': 'Bots não apertam botões, então não dá para desafiá-los. Escolha uma pessoa.',
  'challenge.quit.warning': 'Você ficaria atrás de todo mundo que terminar.',
  'challenge.caption': 'Desafio',
  'challenge.status.invited': 'Convite recebido',
  'challenge.status.waiting': 'Esperando o pessoal',
  'challenge.duelWith': 'Duelo com {name}',
  'challenge.closes': '{status} · fecha {when}',
  'challenge.seeOthers': 'Veja como está, ou como terminou.',
  'challenge.closedFirst': 'O desafio fechou antes dessa jogada.',
  'challenge.yours': 'Seu desafio',
  'challenge.theirs': 'Desafio de {name}',
  'challenge.allFinished':
    'Todo mundo terminou o desafio de {game} ({players} até agora). Encerre para ver os resultados, ou espere mais gente.',
  'challenge.repostThere': 'Quem joga pode publicar de novo no canal onde ele começou.',

  'challengeKind.duel': 'duelo',
  'challengeKind.duelOver': 'fim do duelo',
  'challengeKind.open': 'desafio',
  'challengeKind.openOver': 'fim do desafio',

  'seatStatus.invited': '✉️ recebeu convite',
  'seatStatus.declined': '✖️ recusou',
  'seatStatus.playing': '⏳ jogando',
  'seatStatus.finished': '✅ terminou',
  'seatStatus.forfeited': 'perdeu por W.O.',
  'seatStatus.left': '🚪 saiu',

  'challengeButton.mine': 'Minha partida',
  'challengeButton.play': 'Jogar',
  'challengeButton.progress': 'Andamento',
  'challengeButton.decline': 'Recusar',
  'challengeButton.leave': 'Sair',
  'challengeButton.cancel': 'Cancelar',
  'challengeButton.close': 'Encerrar',
  'challengeButton.rematch': 'Revanche',
  'challengeButton.repost': 'Republicar',

  'results.players': '{players} pessoas',
  'results.noWinner': 'Ninguém jogou até o fim, então ninguém venceu.',
  'results.tie': '🤝 **Empate:** {names}',
  'results.winner': '🏆 **Vitória:** {names}',
  'results.best': '🧠 **Melhor jogo:** {names}',
  'results.cost': 'Custo dos erros: {cost}',
  'results.cutShort':
    '{players, plural, one {# pessoa não tinha} other {# pessoas não tinham}} terminado quando o desafio fechou.',
  'results.scorecard': 'Ver uma cartela…',
  'results.grade': 'Nota: {grade}',

  'off.someone': 'outra pessoa',
  'off.declined': 'Com a recusa de {names}, não vai ter jogo.',
  'off.cancelled': '{name} cancelou, então não vai ter jogo.',
  'off.deserted': 'Com a saída de {names}, não vai ter jogo.',
  'off.alone': 'Falta uma segunda pessoa, então não vai ter jogo.',
  'off.unanswered': 'Sem resposta de {names}, não vai ter jogo.',
  'off.tooFew': 'Entrou pouca gente, então não vai ter jogo.',

  'stopped.deadline': 'O prazo acabou antes do fim desta partida, então ela conta como W.O.',
  'stopped.withdrawn':
    'Você encerrou o desafio depois de uma jogada, então esta partida conta como desistência.',
  'stopped.early':
    'Quem lançou o desafio o encerrou, então esta partida parou aqui e não conta para nada.',
  'stopped.declined':
    'O convite foi recusado, então esta partida parou aqui e não conta para nada.',
  'stopped.cancelled':
    'Você cancelou o desafio, então esta partida parou aqui e não conta para nada.',
  'stopped.deserted': 'A outra pessoa saiu, então esta partida parou aqui e não conta para nada.',
  'stopped.unanswered':
    'Ninguém entrou dentro do prazo, então esta partida parou aqui e não conta para nada.',
  'stopped.left': 'Você saiu do desafio, então esta partida parou aqui e não conta para nada.',

  'option.opponent': 'Um duelo particular, com a mesma sorte',
  'option.rules': 'Curto (10 casas), clássico (regras do Yahtzee), Yatzy nórdico ou Yacht',
  'option.challenge.game': 'O que jogar',
  'option.challenge.lasts': 'Por quanto tempo fica aberto',
  'option.hilo.guess': 'Um número de 1 a 100, ou “desistir”',
  'option.hilo.mode': 'Contar palpites ou pagar por cada erro',
  'option.leaderboard.game': 'O trio do dia ou um jogo só',
  'option.leaderboard.period': 'Quais dias entram no ranking',
  'option.ogre.mode': 'Pura sorte ou uma luta com escolhas',
  'option.practice.game': 'Treinar um jogo só',
  'option.stats.player': 'De quem são as estatísticas',
  'option.yahtzee.autoplay': 'Só assistir ao robô jogar',
  'option.server.player': 'Quem',
  'option.server.recap': 'Veja ou defina onde e quando sai o resumo do trio do dia',
  'option.server.channel': 'Onde postar',
  'option.server.hour': 'A que hora postar, de 0 a 23. O padrão é 9',
  'option.server.timezone':
    'O fuso dessa hora. Digite uma cidade ou um país e escolha uma sugestão',
  'option.server.remove': 'Tire alguém dos rankings deste servidor',
  'option.server.restore': 'Devolva alguém aos rankings',
  'option.server.card': 'Ative ou desative o cartão público com os resultados de hoje',

  'command.challenge': 'Desafie a galera',
  'command.daily': 'Jogue o trio do dia',
  'command.games': 'Reveja suas partidas',
  'command.hilo': 'Ache o número secreto',
  'command.leaderboard': 'Veja o ranking',
  'command.ogre': 'Lute contra o ogro',
  'command.practice': 'Aprenda com os erros',
  'command.stats': 'Veja estatísticas',
  'command.table': 'Jogue dados em grupo ou com robôs',
  'command.yahtzee': 'Jogue General',
  'command.server': 'Ajuste o trio e os rankings',
  'command.help': 'Como jogar cada jogo',

  'help.challenge':
    'Uma noite de jogos: até 25 pessoas recebem a mesma sorte e jogam quando puderem.',
  'help.daily':
    'Três jogos curtos, uma tentativa por dia. A nota vem das suas escolhas, não dos resultados.',
  'help.games': 'Tudo o que você tem em andamento e suas últimas 50 partidas.',
  'help.hilo':
    'Ache um número de 1 a 100. A cada erro, você fica sabendo se o palpite foi alto ou baixo. Com pedágio, cada erro tem seu preço.',
  'help.leaderboard':
    'O top 10 deste servidor, pela qualidade das escolhas ou por vitórias em mesas.',
  'help.ogre':
    'Lute com um ogro até um dos dois cair. A luta clássica é pura sorte. Na briga você distribui três dados por rodada, e no modo tático responde ao que ele mostra.',
  'help.practice': 'Uma situação por vez, começando pelos seus piores erros.',
  'help.stats':
    'Os resultados em cada jogo, seus ou de outra pessoa. No seu painel, dá para exportar ou apagar seus dados.',
  'help.table':
    'De dois a seis participantes, pessoas ou robôs, se revezam nos dados em uma só mesa.',
  'help.yahtzee':
    'Role cinco dados até três vezes, fixando os que quiser, e marque uma casa livre da cartela. Cada casa é usada uma vez só. Escolha o Tavern como oponente para enfrentar o jogo perfeito.',
  'help.server': 'Para quem tem a permissão Gerenciar servidor.',
  'help.title': 'Boas-vindas ao Tavern',
  'help.coach':
    'Eu sei jogar com perfeição: **Dica** mostra a melhor jogada, e **Análise**, os seus erros.',
  'help.resuming': 'As partidas não expiram. Repita o comando para continuar.',
  'help.privacy': 'Política de privacidade',
  'help.overview': 'Todos os comandos',
  'help.more': 'Mais sobre um comando…',

  'verdict.allLuck': 'Este jogo é pura sorte.',
  'verdict.quit': 'A partida foi encerrada antes do fim.',
  'verdict.perfect':
    '{luck, select, good {Jogo perfeito, e a sorte ainda ajudou.} bad {Jogo perfeito, mas deu azar.} other {Jogo perfeito, com sorte na média.}}',
  'verdict.good':
    '{luck, select, good {Jogou bem, e a sorte ainda ajudou.} bad {Jogou bem, mas deu azar.} other {Jogou bem, com sorte na média.}}',
  'verdict.mistakes':
    '{luck, select, good {Alguns erros, mas a sorte ajudou.} bad {Alguns erros, e ainda deu azar.} other {Alguns erros, com sorte na média.}}',
  'verdict.manyMistakes':
    '{luck, select, good {Muitos erros, mas a sorte ajudou.} bad {Muitos erros, e ainda deu azar.} other {Muitos erros, com sorte na média.}}',

  'diceLesson.freeRoll':
    '{dice} ainda garante {points} na casa {box}, então rolar o resto não tem risco.',
  'diceLesson.made': 'você já tinha {box}, e rolar de novo pode estragar isso.',
  'diceLesson.lastBox': 'só resta a casa {box}, então jogue só por ela.',
  'diceLesson.faceFilled': 'a casa {box} está preenchida, e {otherBox} segue livre.',
  'diceLesson.faceSpent': 'a casa {box} está preenchida, então {dice} vale menos.',
  'diceLesson.straightsFilled':
    'as duas sequências estão preenchidas, então {dice} não leva a nada.',
  'diceLesson.noStraights': 'este jogo não tem sequências, então {dice} não leva a nada.',
  'diceLesson.morePoints': 'a casa {box} simplesmente paga mais por estes dados.',
  'diceLesson.takePoints': 'rolar de novo rende, em média, menos que os {points} garantidos.',
  'diceLesson.rollOn': 'continuar rolando rende, em média, mais que parar em {points}.',
  'diceLesson.higher': 'dados mais altos rendem mais pontos.',
  'diceLesson.thrownAway': 'rolar os cinco joga fora {dice}, um bom começo para a casa {box}.',
  'diceLesson.safe': '{dice} já garante {points} na casa {box}.',
  'diceLesson.likelier': '{dice} é o melhor começo para a casa {box}.',
  'diceLesson.tooMany': 'fixar {dice} deixa poucos dados para rolar.',
  'diceLesson.now': 'a melhor jogada rende mais neste turno, em média.',
  'diceLesson.bonusWon': 'marcar {points} na casa {box} garante o bônus.',
  'diceLesson.bonusLost': 'marcar {points} na casa {box} abre mão do bônus de vez.',
  'diceLesson.onPace': 'o bônus pede cerca de {par} na casa {box}, e estes dados dão {points}.',
  'diceLesson.offPace': 'o bônus pede cerca de {par} na casa {box}, e {points} é pouco.',
  'diceLesson.bothOffPace':
    'marcar pouco na casa {box} prejudica menos o bônus do que na casa {otherBox}.',
  'diceLesson.bonusAim': '{dice} busca a casa {box}, de que o bônus precisa.',
  'diceLesson.bonus': 'a melhor jogada torna o bônus mais provável.',
  'diceLesson.saveBox':
    'assim fica livre a casa {box}, que depois vale mais que a casa {otherBox}.',
  'diceLesson.spendsBox':
    'assim é mais fácil poupar a casa {box}, que depois vale mais que a casa {otherBox}.',
  'diceLesson.later': 'a melhor jogada deixa casas melhores para depois.',
  'diceLesson.behind': 'você está atrás no bônus, e precisa de mais de {points} na casa {box}.',

  'hiloLesson.wasted':
    '{left, select, 1 {só restava o {low}.} other {já se sabia que o número estava entre {low} e {high}.}}',
  'hiloLesson.even': 'um palpite mais perto do meio elimina mais números.',
  'hiloLesson.risky':
    'chutar {way, select, high {alto} other {baixo}} demais custa {toll}, e {guess} corre mais esse risco.',
  'hiloLesson.timid': '{guess} é tão cauteloso que elimina poucos números.',

  'fightLesson.nothingToDodge': 'o ogro está sem fôlego, então não há do que se esquivar.',
  'fightLesson.winded': 'um ogro sem fôlego não consegue punir um golpe forte.',
  'fightLesson.finish': 'com {best} é mais provável matar o ogro nesta rodada.',
  'fightLesson.harder': 'o dano extra compensa o golpe que você leva.',
  'fightLesson.opens': 'depois de um golpe forte, o ogro não erra.',
  'fightLesson.danger': '{best} reduz o risco de cair nesta rodada.',
  'fightLesson.safer': 'com {you} de vida, vale a pena evitar este golpe.',
  'fightLesson.save': '{other} gasta energia que vale mais depois.',
  'fightLesson.bearable': 'com {you} de vida você aguenta este golpe, então poupe a energia.',
  'fightLesson.strike': 'a esquiva não causa dano, e o perigo volta.',

  'row.atLeast': '{least}+ {box}',
  'row.now': 'Este turno',
  'row.bonus': 'Chance de bônus',
  'row.later': 'Próximos turnos',
  'row.below': 'Restam abaixo',
  'row.above': 'Restam acima',
  'row.risk': 'Pedágio de {toll}',
  'row.toll': 'Este palpite',
  'row.laterTolls': 'Os seguintes',
  'row.slain': 'Você cai agora',
  'row.slay': 'Ogro cai agora',
  'row.you': 'Sua vida',
  'row.ogre': 'Vida do ogro',
  'row.stamina': 'Energia',
  'row.win': 'Vitória',
  'row.kept': 'Dado que fica',

  'column.best': 'ideal',
  'column.yours': 'sua',
  'column.next': '2ª',

  'brawl.use': 'Golpe {strike}, bloqueio {block}',
  'brawl.leaves': 'Ogro {ogre}, você {you}',
  'brawl.keeps': 'e fica o {kept}',
  'brawl.slays': 'O ogro cai',
  'brawl.falls': 'Você cai',
  'brawl.blows': '**Rodada {round}** · Pancadas: {blows}',
  'brawl.last':
    'Você causou **{dealt}**{reply, select, hit { e sofreu **{taken}**.} blocked { e bloqueou a pancada.} rested {, e ele descansou.} other {.}}',
  'brawl.counted': 'Pela regra dele, seu {strike} contou como {dealt}.',
  'brawl.raged': 'Na fúria, a pancada foi de {blow}.',
  'brawl.healed': 'Ele curou {healed}.',
  'brawl.kind.timid': 'golpear fraco demais. Bloqueie só o necessário e bata forte.',
  'brawl.kind.reckless': 'bloquear pouco. Seus 6 de vida precisam durar a luta toda.',
  'brawl.kind.rule': 'esquecer a regra do ogro. Leia antes de cada escolha.',
  'brawl.kind.keep': 'ficar com o dado errado. Olhe a pancada seguinte.',

  'brawlLesson.finish': 'mata o ogro na hora.',
  'brawlLesson.slain': 'com bloqueio {block}, o ogro mata você.',
  'brawlLesson.rule': 'pela regra deste ogro, esse golpe de {strike} conta como {dealt}.',
  'brawlLesson.rage': 'um golpe mais forte enfurece o ogro uma rodada cedo demais.',
  'brawlLesson.heal': 'o bloqueio {block} custa vida e deixa o ogro curar {healed}.',
  'brawlLesson.wasted': 'o bloqueio {block} é desperdício contra uma pancada de {blow}.',
  'brawlLesson.harder': 'fere mais o ogro e não custa mais vida.',
  'brawlLesson.race': 'encurtar a luta compensa a vida que isso custa.',
  'brawlLesson.safer': 'o bloqueio mais alto poupa vida necessária para as próximas pancadas.',
  'brawlLesson.keep': 'ficar com o {kept} vale mais na próxima rodada.',
  'brawlLesson.guard': 'fica com o {kept} para a pancada de {next} da próxima rodada.',
  'brawlLesson.finishByRule': 'pela regra do ogro, esse {strike} vale {dealt} e o derruba.',
  'brawlLesson.keepForRule':
    'pela regra do ogro, ficar com o {kept} vale mais que com um dado maior.',

  'ogreName.brute': 'Brutamontes',
  'ogreName.twins': 'Gêmeos',
  'ogreName.shaman': 'Xamã',
  'ogreName.glutton': 'Glutão',
  'ogreName.ironhide': 'Couro de Ferro',
  'ogreName.berserker': 'Berserker',
  'ogreName.fencer': 'Espadachim',

  'ogreRule.brute': 'Sem truques, mas cuidado com a terceira pancada.',
  'ogreRule.twins': 'Golpe igual ao bloqueio conta em dobro.',
  'ogreRule.shaman': 'Golpe ímpar conta em dobro.',
  'ogreRule.glutton': 'Ele cura 2 por ponto de vida que você perde, até ficar cheio.',
  'ogreRule.ironhide': 'O golpe conta 2 a menos (mínimo 1), mas em dobro se a pancada for 0.',
  'ogreRule.berserker': 'Se o golpe o deixa com 10 ou menos, a pancada ganha 2.',
  'ogreRule.fencer': 'Bloqueio igual à pancada soma a pancada ao seu golpe.',

  'ogreEntrance.brute': '“A porta atrapalhava.”',
  'ogreEntrance.twins': '“Eu primeiro!” “Não, eu!”',
  'ogreEntrance.shaman': '“Os ossos dizem que você perde.”',
  'ogreEntrance.glutton': '“Você é a entrada?”',
  'ogreEntrance.ironhide': '“Vai, faz cócegas.”',
  'ogreEntrance.berserker': '“QUEM DERRUBOU MEU CHOPE?”',
  'ogreEntrance.fencer': '“Em guarda, criatura.”',

  'ogreLast.brute': '“Chão… macio…”',
  'ogreLast.twins': '“Culpa sua.” “Sua.”',
  'ogreLast.shaman': '“Li de cabeça para baixo.”',
  'ogreLast.glutton': '“E a sobremesa…?”',
  'ogreLast.ironhide': '“Essa… ardeu.”',
  'ogreLast.berserker': '“Agora estou mais calmo.”',
  'ogreLast.fencer': '“Touché.”',

  'today.finished':
    '{players, plural, =0 {Ninguém terminou} one {# pessoa terminou} other {# pessoas terminaram}}. O máximo é {most}.',
  'today.streak': 'Sequência do servidor: **{streak, plural, one {# dia} other {# dias}}**',
  'today.on': 'O cartão do dia está ativado: quem termina o trio entra em um cartão público.',
  'today.off': 'O cartão do dia está desativado, então terminar o trio não publica nada.',
  'today.switchOn': 'Ativar',

  'when.turn': 'na rodada {turn}',
  'when.round': 'na rodada {turn}',
  'when.guess': 'na tentativa {turn}',

  'luck.fiveAlike': '{name} tirou cinco iguais {when}',
  'luck.rolled': '{name} tirou {rolled} {when}',
  'luck.keptAndRolled': '{name} ficou com {kept} e tirou {rolled} {when}',
  'luck.blows':
    '{name} causou {dealt} e sofreu {taken} {when}{next, select, smash {, e depois vinha uma marretada} winded {, e o ogro ficou sem fôlego} other {}}',
  'luck.guess':
    '{name} chutou {guess} {when} e {way, select, right {acertou} high {foi alto} other {foi baixo}}',

  'turning.choice': '{name} escolheu **{played}** em vez de **{best}** {when}',
  'turning.effect':
    '{kind, select, good {A sorte valeu {cost}} bad {O azar custou {cost}} other {Isso custou {cost}}}',
  'turning.point': '**Momento decisivo:** {what}. {effect}.',
  'turning.swing': '**Maior reviravolta:** {what}. {effect}.',
};
