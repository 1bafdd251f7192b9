// Japanese. This catalog is model-written and has not been checked by native speakers.
//
// Boxes (役) have their names from Yacht in Clubhouse Games: エース, デュース, トレイ, フォー, ファイブ,
// シックス, チョイス, フォーダイス, フルハウス, S.ストレート, B.ストレート, ヨット. The other rules add
// スリーダイス, ファイブダイス, チャンス, ワンペア and ツーペア. Yatzy stays in Latin letters, as
// ヤッツィー means Yahtzee.
// hold, keep: キープ, and the shorter 残し on buttons; roll: 振る, 振り直す, 出目;
// upper bonus: ボーナス; toll: 罰金; stamina: スタミナ;
// the daily: デイリー; recap: まとめ; review: 振り返り; hint: ヒント; table: テーブル; duel: 対決;
// challenge: チャレンジ; grade: 評価点; perfect play: 最善プレイ; best move: 最善手.
// Address: friendly です・ます, 〜しよう for advice, and the plain style of role-playing games in a
// fight. あなた appears only where a sentence needs it.
import type { Catalog } from './catalog.ts';

export const ja: Catalog = {
  'figure.percent': '{percent}%',
  'figure.tiny': '1%未満',

  'name.unknown': 'プレイヤー',
  'name.deleted': '元プレイヤー',

  'question.warning': '元には戻せません。引き返すなら：',

  'refusal.notUnderstood':
    'その操作には対応していないため、何も変わっていません。[[できることは `/help` で確認できます。]]',
  'refusal.oldButton':
    'そのボタンはもう使えないため、何も変わっていません。[[ゲームに戻るには、同じコマンドか `/games` を入力してください。]]',
  'refusal.repeated': 'その操作はすでに反映されています。',
  'refusal.gameOver': 'このゲームは終了しているため、何も変わっていません。',
  'refusal.unknownMove': 'このゲームにはない手のため、何も変わっていません。',
  'refusal.unreadable':
    '必要なセーブデータを読み込めないため、手を付けずに残してあります。このBotの運営者に知らせてください。',
  'refusal.managersOnly': 'この操作には**サーバー管理**の権限が必要です。',
  'refusal.guessOrOpponent': '`guess` と `opponent` は、どちらか一方だけ指定してください。',
  'refusal.autoplayOrOpponent': '`autoplay` と `opponent` は、どちらか一方だけ指定してください。',
  'refusal.databaseGone':
    'データベースが見つからず保存できないため、今の操作は反映されていません。このBotの運営者に知らせてください。',
  'refusal.tryAgain':
    'セーブデータにアクセスできませんでした。ゲームは無事なので、もう一度試してください。',
  'refusal.ourFault':
    'Tavernの内部でエラーが起きました。やり直しても直らないかもしれません。原因はログに残っているので、このBotの運営者に知らせてください。',
  'refusal.notYours':
    'これはほかのプレイヤーのものです。[[自分で遊ぶ方法は `/help` で確認できます。]]',
  'refusal.busy': '混み合っているため、今の操作は反映されていません。もう一度試してください。',
  'refusal.slowDown': 'もう少しゆっくりどうぞ。今の操作は反映されていません。',
  'refusal.madePrivate':
    '低速モードなどのため、これはあなたにしか表示されておらず、ほかの人は参加できません。時間をおくか、別のチャンネルで試してください。',
  'refusal.hostFailed':
    '許可されているか確認できなかったため、何も変わっていません。もう一度試してください。',

  'coach.kind.quit': '途中でやめてしまう。最後までプレイしよう。',
  'coach.close': '差はわずかです。',
  'coach.equal': '**{best}**と**{other}**は、同じくらい良い手です。',
  'coach.only': '選べる手は**{best}**だけです。',
  'coach.part': '`{gain}` {why}',
  'coach.quit': '途中でやめたことで、{cost}の損になりました。',
  'coach.noResult': 'ゲームは途中で終わりました。それまでのミスによる損は{cost}です。',

  'stats.withoutHints': '{figure}（ヒントなし）',
  'stats.trend':
    '直近{games}ゲーム：{direction, select, better {↗ 上り調子} worse {↘ 下り調子} other {目立った変化なし}}',
  'stats.perfect': '最善手を選んだ割合：{share}',
  'stats.cost': 'ミスによる損（平均）：{cost}',
  'stats.costliest': 'いちばん損なクセ{assisted, plural, =0 {} other {（ヒントなし）}}：{habit}',
  'stats.assisted': 'ヒントを使ったゲーム：{games}',
  'stats.rivals': '{asker} 対 {subject}',
  'stats.rivalry': '{won}勝{lost}敗{drawn}分け',
  'stats.untried': '未プレイ：{commands}',
  'stats.none': '終えたゲームはまだありません。まずは1回遊んでみよう：{commands}',
  'stats.title': '成績',
  'stats.more': 'ほかのゲームを見る…',
  'stats.theirNone': '終えたゲームはまだありません。',
  'stats.wholeOnly': 'この2つの数値に、途中終了したゲームは含まれません。',

  'game.hilo': '数当て',
  'game.hilo-tolls': '罰金つき数当て',
  'game.dice-ten': 'ミニヨット',
  'game.dice-classic': 'クラシックダイス',
  'game.dice-yatzy': '北欧式Yatzy',
  'game.dice-yacht': 'ヨット',
  'game.ogre-classic': 'オーガ戦',
  'game.ogre-tactics': '戦術オーガ戦',

  'choice.classic': 'クラシック',
  'choice.tolls': '罰金つき',
  'choice.ten': 'ミニヨット',
  'choice.yatzy': '北欧式Yatzy',
  'choice.yacht': 'ヨット',
  'choice.tactics': '戦術モード',
  'choice.hilo': '数当て',
  'choice.hilo-tolls': '罰金つき数当て',
  'choice.dice-ten': 'ミニヨット',
  'choice.dice-classic': 'クラシックダイス',
  'choice.dice-yatzy': '北欧式Yatzy',
  'choice.dice-yacht': 'ヨット',
  'choice.ogre-classic': 'オーガ戦',
  'choice.ogre-tactics': '戦術オーガ戦',
  'choice.daily': 'デイリー',
  'choice.table': 'テーブル',
  'choice.today': '今日',
  'choice.yesterday': '昨日',
  'choice.week': '今週',
  'choice.last-week': '先週',
  'choice.all': '全期間',
  'choice.naive': '単純型',
  'choice.greedy': '欲張り型',
  'choice.optimal': '最善型',
  'choice.tournament': '戦略比較',
  'choice.15 minutes': '15分',
  'choice.an hour': '1時間',
  'choice.a day': '1日',
  'choice.two days': '2日',

  'hilo.position.last': '{try}回目、候補は{low}だけ',
  'hilo.position': '{try}回目、候補は{low}〜{high}',
  'hilo.name': '予想{guess}',
  'hilo.name.skipped': '候補外の予想',
  'hilo.reason.last': '候補は{low}だけだったので、ほかの数は手がかりの増えないハズレです。',
  'hilo.reason.wasted':
    '正解は{low}〜{high}とわかっていたので、その外の数は手がかりの増えないハズレです。',
  'hilo.reason.even':
    '{guess}なら、候補が下{below}個・上{above}個と半分に分かれます。もう一方も真ん中に十分近く、必要な回数は増えません。',
  'hilo.reason.evener':
    '候補が下{below}個・上{above}個と、より均等に分かれます（もう一方は{otherBelow}個・{otherAbove}個）。',
  'hilo.reason.left': 'そのため、外れたときに残る候補は平均{best}個です（もう一方は{other}個）。',
  'hilo.move.skipped': '候補外の数を{tries}回予想',
  'hilo.move.wasted': '{guess}と予想（すでに候補外）',
  'hilo.move': '{guess}と予想',
  'hilo.result': '{guesses}回で正解',
  'hilo.cost': '{cost}回分',
  'hilo.outlook': '正解までの回数の見込み',
  'hilo.kind.lopsided': '候補の分け方がかたよる。もっと真ん中を狙おう。',
  'hilo.kind.wasted': '候補外の数を予想してしまう。残っている範囲から選ぼう。',
  'hilo.stats':
    '遊んだラウンド：{played}\nやめたラウンド：{quit}\n正解したラウンド：{won}\n最多の予想回数：{most}\n最少の予想回数：{least}\n平均の予想回数：{average}',
  'hilo.left.last': '残りの候補：{low}だけ',
  'hilo.left': '残りの候補：{low}〜{high}',
  'hilo.past.high': '{guess} 大きすぎ',
  'hilo.past.low': '{guess} 小さすぎ',
  'hilo.past': '予想（{tries}回）：{guesses}',
  'hilo.won': 'おめでとう！ラウンド{round}は{tries}回で正解しました。',
  'hilo.ended.secret': 'ラウンド{round}を途中でやめました。正解は結果発表でわかります。',
  'hilo.ended': 'ラウンド{round}を途中でやめました。正解は{secret}でした。',
  'hilo.ask': '1〜100の数を当てよう',
  'hilo.high': 'その数は大きすぎます。',
  'hilo.low': 'その数は小さすぎます。',
  'hilo.again': '次の予想をどうぞ。終了するには「やめる」と入力',
  'hilo.secret': '正解は**{secret}**でした。',
  'hilo.badGuess': '1〜100の整数を数字で入力してください。今の入力は回数に入りません。',
  'hilo.type': '入力',
  'hilo.noGuess': '予想なし',
  'hilo.quit': 'やめる',
  'hilo.quit.warning': 'やめたラウンドとして記録されます。',
  'hilo.quit.word': 'やめる',
  'hilo.example': '数字、または「やめる」',
  'hilo.menu.play': '1. 数当てで遊ぶ',
  'hilo.menu.stats': '2. 成績を見る',
  'hilo.menu.leave': '3. ゲームを終了',
  'hilo.better': '**{best}**は**{other}**より、平均{cost}回少なく済みます：',
  'hilo.figures':
    '**{result}回**で正解しました（最善プレイの平均は{mean}回）。{side, select, good {幸運で{luck}回減り} other {不運で{luck}回増え}}、{cost, select, none {ミスはありませんでした} other {ミスで{cost}回増えました}}。',
  'hilo.perfect': '正解が同じ数なら、最善プレイは**{guesses}回**で当てます。',

  'tolls.better': '**{best}**は**{other}**より、罰金が平均{cost}安く済みます：',
  'tolls.reason.now':
    '今回の予想で{sign, select, plus {得} other {損}}：高いほうの罰金（{toll}）を払う確率は{best}（もう一方は{other}）',
  'tolls.reason.later':
    '以降の予想で{sign, select, plus {得} other {損}}：外れたときに残る候補は平均{best}個（もう一方は{other}個）',
  'tolls.position': '{position}、罰金は大きすぎで{high}・小さすぎで{low}',
  'tolls.result': '罰金{paid}',
  'tolls.outlook': '罰金の合計の見込み',
  'tolls.kind.risky': '高い罰金のリスクを取りすぎる。外れても安く済みやすい数を選ぼう。',
  'tolls.kind.timid': '安全策を取りすぎる。安い罰金も積み重なるので、もっと真ん中を狙おう。',
  'tolls.stats':
    '遊んだラウンド：{played}\nやめたラウンド：{quit}\n正解したラウンド：{won}\n罰金の最高額：{most}\n罰金の最低額：{least}\n罰金の平均額：{average}',
  'tolls.prices': '罰金：大きすぎ **{high}**、小さすぎ **{low}**',
  'tolls.paid': '**罰金の合計：{paid}**',
  'tolls.paidSoFar': 'ここまでの罰金：**{paid}**',
  'tolls.aim': '正解は罰金なし。合計を抑えよう。',
  'tolls.figures':
    '罰金の合計は**{result}**でした（最善プレイの平均は{mean}）。{side, select, good {幸運で{luck}減り} other {不運で{luck}増え}}、{cost, select, none {ミスはありませんでした} other {ミスで{cost}増えました}}。',
  'tolls.perfect': '正解が同じ数なら、最善プレイの罰金は**{paid}**です。',
  'tolls.cost': '罰金{cost}',

  'tactic.attack': '攻撃',
  'tactic.heavy': '強打',
  'tactic.dodge': '回避',

  'fight.move.attack': '攻撃',
  'fight.move.heavy': '強打',
  'fight.move.dodge': '回避',
  'fight.move.flee': '逃げる',
  'fight.better':
    'ここでは**{best}**のほうが、**{other}**より勝率が{cost}%高くなります。{best}なら：',
  'fight.reason.opens':
    '強打するとオーガの攻撃が必ず当たるので、息切れのときまで取っておくのが得策です。',
  'fight.reason.reserve': 'まずはスタミナを使わずに攻撃し、強打は温存します。',
  'fight.reason.delays':
    '危険は次のラウンドにもやって来ます。今回避すると、そのときのスタミナが減ります。',
  'fight.reason.nearlyBeaten': 'オーガはもう倒れる寸前なので、いちばん怖いのはこの一撃です。',
  'fight.reason.survivable':
    'この一撃で倒されることはなく、スタミナは別のラウンドで使うほうが役立ちます。',
  'fight.reason.nothingToDodge': 'オーガは息切れ中なので、かわす攻撃がありません。',
  'fight.reason.part': '`{gain}%` {why}',
  'fight.reason.win': 'このラウンドで倒せる確率は{best}（もう一方は{other}）',
  'fight.reason.die': 'このラウンドで倒される確率は{best}（もう一方は{other}）',
  'fight.reason.dealt':
    '与えるダメージは{best, select, none {0} other {平均{best}}}（もう一方は{other, select, none {0} other {{other}}}）',
  'fight.reason.taken':
    '残りHP{health}に対し、受けるダメージは{best, select, none {0} other {平均{best}}}（もう一方は{other, select, none {0} other {{other}}}）',
  'fight.reason.blows': '{dealt}。{taken}',
  'fight.reason.saves':
    'あとの強打や回避のために、{stamina, plural, =1 {最後のスタミナを} other {スタミナを1}}残せる',
  'fight.reason.spends': '{stamina, plural, =1 {最後のスタミナを} other {スタミナを1}}使う',
  'fight.position': 'ラウンド{round}、オーガHP{ogre}、あなたHP{you}',
  'fight.position.tactics':
    'ラウンド{round}、オーガHP{ogre}、あなたHP{you}、スタミナ{stamina}、{intent, select, swipe {なぎ払いの構え} smash {叩きつけの構え} other {オーガは息切れ中}}',
  'fight.result.won': 'オーガに勝利',
  'fight.result.lost': 'オーガに敗北',
  'fight.outlook': '勝率の見込み（%）',
  'fight.kind.spend':
    'スタミナを使うのが早すぎる。強打や回避がもっと効く場面まで、攻撃でつなごう。',
  'fight.kind.save': 'スタミナを温存しすぎる。勝負が決まる前に使おう。',
  'fight.kind.which': '強打と回避を選び違える。強打は、反撃に耐えられるときだけにしよう。',
  'fight.stats': '勝利：{won}\n敗北：{lost}\n逃走：{fled}\n最多連勝：{streak}',
  'fight.best': '{streak}連勝',
  'fight.youMissed': '攻撃は外れた！',
  'fight.youHit': 'オーガに{damage}のダメージを与えた！',
  'fight.itMissed': 'オーガの攻撃をかわした！',
  'fight.itHit': '{damage}のダメージを受けた！',
  'fight.round': '**ラウンド{round}**',
  'fight.round.tactics':
    '**ラウンド{round}** · {tactic} vs {intent, select, swipe {なぎ払い} smash {叩きつけ} other {息切れ}}',
  'fight.opening': '酒場の入り口にオーガが立ちはだかった！こちらの先攻だ。',
  'fight.brief':
    '{dealt, select, none {回避} 0 {空振り} other {{dealt}ダメージ与えた}}／{taken, select, none {反撃なし} 0 {敵は空振り} other {{taken}ダメージ受けた}}',
  'fight.won': 'オーガを倒し、生き延びた！',
  'fight.lost': 'オーガに倒されてしまった…',
  'fight.fled': 'オーガから逃げ出した。',
  'fight.prospect': '**{tactic}**{stamina, plural, =0 {} other {（スタミナ#）}}：{yours}、{its}',
  'fight.prospect.youHit': '命中{odds}で{damage}',
  'fight.prospect.youWait': '攻撃せず',
  'fight.prospect.itHits': '被弾{odds}で{damage}',
  'fight.prospect.itWaits': '被弾なし',
  'fight.intent':
    '{intent, select, swipe {オーガはなぎ払いの構えだ。} smash {オーガは叩きつけの構えだ。} other {オーガは息切れして攻撃できない。}}',
  'fight.currentHealth': '残りHP：オーガ {ogre}／あなた {you}',
  'fight.auto': 'オート',
  'fight.quit': '逃げる',
  'fight.quit.warning': 'この戦いは逃走として記録されます。',
  'fight.noStamina': 'スタミナが足りないため、何も変わっていません。',
  'fight.tryTactics': '戦術に挑戦',
  'fight.figures':
    '{result, plural, =0 {勝てませんでした。} other {勝利しました。}}最善プレイの勝率は{mean}%です。{cost, select, none {ミスはなく} other {戦い全体でミスにより失った勝率は合計{cost}ポイントで}}、あとは運によるものです。',
  'fight.perfect':
    '同じ運なら、最善プレイは{result, plural, =0 {**負けます**} other {**勝ちます**}}。',
  'fight.cost': '勝率{cost}%分',
  'fight.bar.ogre': 'オーガ',
  'fight.bar.you': 'あなた',
  'fight.bar.stamina': 'スタミナ {stamina}',
  'fight.cheer': '酒場じゅうが歓声に包まれた！',
  'fight.row.rounds': 'ラウンド',
  'fight.row.health': '残りHP',
  'fight.row.ogre': 'オーガHP',

  'box.ones': 'エース',
  'box.twos': 'デュース',
  'box.threes': 'トレイ',
  'box.fours': 'フォー',
  'box.fives': 'ファイブ',
  'box.sixes': 'シックス',
  'box.3-of-a-kind': 'スリーダイス',
  'box.4-of-a-kind': 'フォーダイス',
  'box.5-of-a-kind': 'ファイブダイス',
  'box.full-house': 'フルハウス',
  'box.small-straight': 'S.ストレート',
  'box.large-straight': 'B.ストレート',
  'box.chance': 'チャンス',
  'box.one-pair': 'ワンペア',
  'box.two-pairs': 'ツーペア',
  'box.1-to-5': 'S.ストレート',
  'box.2-to-6': 'B.ストレート',
  'box.choice': 'チョイス',
  'box.yatzy': 'Yatzy',
  'box.yacht': 'ヨット',

  'shortBox.3-of-a-kind': '3ダイス',
  'shortBox.4-of-a-kind': '4ダイス',
  'shortBox.5-of-a-kind': '5ダイス',
  'shortBox.full-house': 'F.ハウス',
  'shortBox.small-straight': 'S.スト',
  'shortBox.large-straight': 'B.スト',
  'shortBox.chance': 'チャンス',
  'shortBox.one-pair': 'ワンペア',
  'shortBox.two-pairs': 'ツーペア',
  'shortBox.1-to-5': 'S.スト',
  'shortBox.2-to-6': 'B.スト',
  'shortBox.choice': 'チョイス',
  'shortBox.yatzy': 'Yatzy',
  'shortBox.yacht': 'ヨット',

  'dice.turn.scored':
    '{dice} で{box}に**{points}点**{bonus, plural, =0 {} other {、ボーナス**#点**}}',
  'dice.turn':
    '**ターン {turn}/{turns}** · {rolls, plural, =0 {もう振れません} other {あと#回振れます}}',
  'dice.reason.now': 'このターン：{best}点（もう一方は{other}点）',
  'dice.reason.nowForSure': 'このターン：確実に{best}点（もう一方は平均{other}点）',
  'dice.reason.nowOnAverage': 'このターン：平均{best}点（もう一方は{other}点）',
  'dice.reason.bonus':
    'ボーナス：{bonus}点を取れる確率は{best}（もう一方は{other}）{spoiled, select, less {。悪い出目をエース〜シックスに入れずに済みやすいため} more {。悪い出目をエース〜シックスに入れることが増えるため} other {}}',
  'dice.reason.need': 'ボーナスには、{boxes}であと{points}点必要です。',
  'dice.reason.threeEach': 'ボーナスの目安は、どの目も3個ずつです。',
  'dice.reason.aimAndCause': '{aim}{cause}',
  'dice.reason.chase':
    '良いほうの手なら、{box}を{side, select, level {3個} other {4個}}以上で埋められる確率は{best}です（もう一方は{other}）。',
  'dice.reason.spoils':
    'もう一方の手では、点が足りないまま{box}を埋める確率が{other}です（良いほうは{best}）。',
  'dice.reason.pace':
    '{box}の{points}点は{side, select, behind {目安に{by}点不足} ahead {目安より{by}点プラス} other {目安どおり}}',
  'dice.reason.paces': '{paces}です。',
  'dice.reason.deficit':
    'エース〜シックスはここまで目安より{short}点少なく、{box}の{points}点では取り戻せません。この役ではもっと高い点が欲しいところです。',
  'dice.reason.leaves':
    '{box}に{points}点を入れると、使える役が1つ減るのに、まだ{short}点必要です。',
  'dice.reason.givesUp': '{box}に{points}点を入れると、ボーナスはもう取れません。',
  'dice.reason.later.better':
    '以降のターン：残る役が{slightly, select, yes {少し} other {}}有利になる',
  'dice.reason.later.worse':
    '以降のターン：残る役が{slightly, select, yes {少し} other {}}不利になる',
  'dice.reason.later.jokers':
    '以降のターン：この役で得点しておくと、また5個そろうたびに{bonus}点が加算される',
  'dice.reason.later.swap': '以降のターン：{spent}の代わりに{saved}が残る',
  'dice.reason.later.badSwap': '以降のターン：{saved}の代わりに{spent}を使ってしまう',
  'dice.reason.later.moreUse':
    '以降のターン：あとで{spentName}より役立つ{savedName}が残る{why, select, easy {。{savedName}はほとんどの出目で得点できる} hard {。{spentName}はそろえにくい} upper {。{spentName}は1種類の目しか数えない} other {}}',
  'dice.reason.later.lessUse': '以降のターン：あとで{savedName}より役立つ{spentName}を使ってしまう',
  'dice.reason.later.saves':
    '以降のターン：{saved}{rival, select, sure {を残し} other {などの良い役を残しやすく}}、{how, select, zero {外れたら代わりに{spent}を0点にする} other {代わりに{spent}を使う}}',
  'dice.reason.later.harder':
    '以降のターン：{saved}を{rival, select, sure {残し} other {残しやすく}}、代わりに{spentName}を使う。{spentName}は1種類の目しか数えないので、あとで高得点にしにくい',
  'dice.reason.later.keeps':
    '以降のターン：{saved}を残しやすい{rival, select, sure {。もう一方は今すぐ使ってしまう} zero {。あとで出目が悪いとき、0点の入れ先にできる} other {}}',
  'dice.reason.later.usesUp':
    '以降のターン：{spent}を{how, select, sure {使ってしまう} zero {0点にすることが増える} other {使ってしまうことが増える}}',
  'dice.reason.worth':
    '{box}（{hard, select, yes {そろえにくく、} other {}}あとで約{earns}点の見込み）',
  'dice.reason.rest.gains':
    '{line}。悪い出目のときに{box}を{zero, select, yes {0点の入れ先にできる} other {使える}}ので、ほかの役の得点も約{points}点増える',
  'dice.reason.rest.loses':
    '{line}。ただし悪い出目のときに{box}を{zero, select, yes {0点の入れ先にできなくなる} other {使えなくなる}}ので、ほかの役の得点は約{points}点減る',
  'dice.reason.rest.chasing':
    '{line}。もう一方ではあとで{box}を狙うことになり、ほかの役の得点が約{points}点減る',
  'dice.reason.sameScore':
    'どちらも今は{about, select, yes {約} other {}}{points}点なので、どの役を使うかが決め手です。',
  'dice.reason.patient':
    '毎ターン役を1つ使うので、今の点を抑えて良い役を残すほうが得なこともあります。',
  'dice.reason.anyway':
    'もう一方の手で{box}に{about, select, yes {約} other {}}{points}点を入れ{waste, select, yes {るのはもったいないです} other {ても、得はわずかです}}。そこはあとでも約{earns}点を見込めます。',
  'dice.reason.edge.filled':
    '{box}はもう埋まっているので、もう一方がキープするダイスはそこに使えません。',
  'dice.reason.edge.higher': '大きい目ほど高得点になります。',
  'dice.reason.edge.closer': '良いほうの手はすでに同じ目が多く、運に頼る部分が少なくて済みます。',
  'dice.reason.edge.run':
    '良いほうの手はストレートに近く、得点できる確率は{best}です（もう一方は{other}）。',
  'dice.reason.edge.lowHouse':
    'その2組のペアではフルハウスは最高でも{points}点ですが、この役はあとで約{earns}点を見込めます。',
  'dice.reason.edge.looser': 'キープを減らすほど、振り直せるダイスが増えます。',
  'dice.reason.plan': '**{hold}**：{plan}。',
  'dice.reason.outcomes': '主な結果は{outcomes}',
  'dice.reason.safe':
    '{use, select, free {振り直しても損はなく、{box}の{points}点は確定} other {{box}で{points}点以上が確定}}{more, select, yes {。うまくいけば{outcomes}} other {}}',
  'dice.reason.passesUp':
    '{box}で{points}点以上を取れますが、{use, select, wasted {あとで約{earns}点を見込める役なので、もったいないです} other {その役は残すほうが得なこともあります}}。主な結果は{outcomes}',
  'dice.reason.outcome.box':
    '{box}で{about, select, yes {約} other {}}{points}点（{odds}{joker, select, yes {、5個そろいのジョーカー} other {}}）',
  'dice.reason.outcome.jokerBonus': '再び5個そろって{bonus}点加算（{odds}）',
  'dice.reason.outcome.zero': 'めぼしい得点なし（{odds}）',
  'dice.position': 'ターン{turn}、出目 {dice}、{rolls, plural, =0 {振り直しなし} other {あと#回}}',
  'dice.move.roll': '全部振る',
  'dice.move.keep': '「{dice}」を残す',
  'dice.move.score': '{box}に{points}点',
  'dice.move.quit': 'ゲームをやめる',
  'dice.result': '{points}点',
  'dice.cost': '{cost}点',
  'dice.outlook': '最終得点の見込み',
  'dice.kind.early': '役を決めるのが早すぎる。役ができていても、振り直しを考えてみよう。',
  'dice.kind.rollsOn': '良い出目を崩してしまう。それ以上を望みにくいなら、そのまま得点しよう。',
  'dice.kind.bonus': 'ボーナスを手放してしまう。エース〜シックスは3個以上で埋めよう。',
  'dice.kind.chance':
    '何でも入る役を使うのが早すぎる。どの役にも合わない大きな出目に取っておこう。',
  'dice.kind.goodBox': '高い役を無駄に使ってしまう。弱い出目は、見込みの小さい役に入れよう。',
  'dice.kind.fewPoints': '取れる点を見送ってしまう。いま高得点になる役を選ぼう。',
  'dice.kind.missedRun': 'ストレートを見送ってしまう。空いているうちは、連続した目をキープしよう。',
  'dice.kind.longShot':
    '望みの薄いストレートを追ってしまう。同じ目をキープするか、キープを減らそう。',
  'dice.kind.tooMany': 'キープしすぎる。狙いを1つに絞って、残りは振り直そう。',
  'dice.kind.tooFew': '使える目まで振り直してしまう。空いている役に使える目はキープしよう。',
  'dice.kind.wrongFace': '狙う目を選び違える。空いている役でいちばん点になる目をキープしよう。',
  'dice.stats': 'プレイ回数：{played}\n途中終了：{quit}\n最高得点：{best}\n平均得点：{average}',
  'dice.option': '{box}：{points}点{bonus, select, 0 {} other {＋ボーナス{bonus}点}}',
  'dice.button': '{box} {points}{bonus, select, 0 {} other {＋ボーナス{bonus}}}',
  'dice.keep': '{dice} 残し',
  'dice.rollAll': '全部振る',
  'dice.keepOther': 'ほかの残し方を選ぶ…',
  'dice.scoreNow': 'この出目で役を決める…',
  'dice.scoreZero': '0点にする役を選ぶ…',
  'dice.allHeld': '5個ともキープするなら、役を選んで得点してください。',
  'dice.total': '合計 {total}点',
  'dice.rolled': '出目 {rolled}',
  'dice.kept': 'キープ {kept}／出目 {rolled}',
  'dice.joker': '**ジョーカー！** 入れられる役だけを表示しています。',
  'dice.lastTurn': '前回：{turn}',
  'dice.endedEarly': '{turns}ターン中、{turn}ターン目で途中終了。',
  'dice.noRolls': 'このターンはもう振れないため、何も変わっていません。',
  'dice.badBox': 'この出目はその役に入れられないため、何も変わっていません。',
  'dice.quit': 'やめる',
  'dice.quit.warning': '途中終了として記録され、平均では0点として数えられます。',
  'dice.cheer.fiveAlike': '🎉 **5個そろった！**',
  'dice.cheer.bonus': '🎉 **ボーナス獲得！**',
  'dice.better': '**{best}**は**{other}**より{cost}点有利です：',
  'dice.figures':
    '得点は**{result}点**でした（最善プレイの平均は{mean}点）。{side, select, good {幸運で{luck}点増え} other {不運で{luck}点減り}}、{cost, select, none {ミスはありませんでした} other {ミスで{cost}点減りました}}。',
  'dice.perfect': '同じ運なら、最善プレイは**{points}点**を取ります。',
  'dice.name.zero': '{box}に0点',
  'dice.zeroed': '{average}（途中終了は0点）',

  'scorecard.upperBonus':
    '{state, select, earned {ボーナス +{bonus}（{subtotal}/{target}）} missed {ボーナスなし（{subtotal}/{target}）} other {ボーナス条件 {subtotal}/{target}}}',
  'scorecard.jokerBonus': 'ジョーカー +{jokers}',
  'scorecard.towardsBonus': '小計/{target}',
  'scorecard.jokers': 'Joker',
  'scorecard.score': '**得点：{total}**',

  'count.games': '{games}ゲーム',
  'count.days': '{days}日',

  'permission.viewChannel': '「チャンネルを見る」',
  'permission.sendMessages': '「メッセージを送信」',
  'permission.sendMessagesInThreads': '「スレッドでメッセージを送信」',
  'permission.manageThreads': '「スレッドの管理」',

  'allowance.openings':
    '短い間にチャレンジやテーブルをたくさん開いています。次に開けるのは{when}です。',
  'allowance.exports': '短い間に何度もデータを出力しています。次に出力できるのは{when}です。',

  'welcome.rules': 'ルール',
  'welcome.others': 'ほかのルールで遊ぶ…',

  'about.hilo': 'なるべく少ない回数で当てる',
  'about.hilo-tolls': '外すたびに罰金がかかる',
  'about.dice-ten': '手軽に遊べる全10ターン',
  'about.dice-classic': 'ヤッツィー（Yahtzee）のルール：全13ターン',
  'about.dice-yatzy': 'ペアの役もある北欧の定番：全15ターン',
  'about.dice-yacht': '日本や韓国でおなじみ：全12ターン',
  'about.ogre-classic': '完全に運まかせ',
  'about.ogre-tactics': '次の動きを見て、攻めるかかわすか選ぶ',

  'howTo.hilo': '隠された数を、なるべく少ない回数で当てよう。',
  'howTo.hilo-tolls': 'ハズレの罰金をなるべく抑えて、隠された数を当てよう。',
  'howTo.ogre-classic': 'どちらかが倒れるまで攻撃しよう。',
  'howTo.ogre-tactics': 'オーガの構えを見て、行動を選ぼう。',
  'howTo.dice': '残す目を選んで2回まで振り直し、役を決めて得点しよう。',

  'rules.hilo':
    '1〜100の数が1つ隠されています。外すたびに、予想が大きすぎたか小さすぎたかがわかります。少ない回数で当てるほど好成績です。',
  'rules.hilo-tolls':
    '1〜100の数が1つ隠されています。外すたびに、予想が大きすぎたか小さすぎたかがわかります。\n\n罰金は、片方の外し方が1、もう片方が3〜7で、どちらが高いかは盤面に表示されます。正解なら罰金はなく、合計が少ないほど好成績です。',
  'rules.dice-ten':
    '- **エース〜シックス**（表の[1]〜[6]）：その目の合計\n- **スリーダイス／フォーダイス**（同じ目が3個／4個以上）：5個の合計\n- **フルハウス**（同じ目が3個と2個）：25点\n- **ファイブダイス**（同じ目が5個）：50点',
  'rules.dice-classic':
    '- **エース〜シックス**（表の[1]〜[6]）：その目の合計。小計63点以上でボーナス**35点**\n- **スリーダイス／フォーダイス**（同じ目が3個／4個以上）：5個の合計\n- **フルハウス**（同じ目が3個と2個）：25点\n- **S.ストレート**（4連続）：30点\n- **B.ストレート**（5連続）：40点\n- **ファイブダイス**（同じ目が5個）：50点\n- **チャンス**：5個の合計\nファイブダイスを埋めたあとに5個そろうと、ジョーカーになります。50点で埋めていれば、さらに100点入ります。',
  'rules.dice-yatzy':
    '- **エース〜シックス**（表の[1]〜[6]）：その目の合計。小計63点以上でボーナス**50点**\n- **ワンペア／ツーペア／スリーダイス／フォーダイス**：役に使った目だけの合計\n- **フルハウス**（同じ目が3個と2個）：5個の合計\n- **S.ストレート**（1 2 3 4 5）：15点\n- **B.ストレート**（2 3 4 5 6）：20点\n- **チャンス**：5個の合計\n- **Yatzy**（同じ目が5個）：50点',
  'rules.dice-yacht':
    '- **エース〜シックス**（表の[1]〜[6]）：その目の合計。小計63点以上でボーナス**35点**\n- **フォーダイス**（同じ目が4個以上）：5個の合計\n- **フルハウス**（同じ目が3個と2個、または5個）：5個の合計\n- **S.ストレート**（4連続）：15点\n- **B.ストレート**（5連続）：30点\n- **チョイス**：5個の合計\n- **ヨット**（同じ目が5個）：50点',
  'rules.ogre-classic':
    'HPはあなたが6、オーガが10。毎ラウンド、あなたが先攻です。\n- あなた：命中率1/2、ダメージ1〜2\n- オーガ：命中率1/3、ダメージ1〜3',
  'rules.ogre-tactics':
    'あなたはHP6・スタミナ3、オーガはHP10。オーガの構えを見てから、あなたが先に行動します。\n- **なぎ払い**：命中率1/2、ダメージ1\n- **叩きつけ**：命中率3/4、ダメージ2〜3\n- **息切れ**：攻撃してこない\nあなたの行動：\n- **攻撃**：命中率1/2、ダメージ1〜2\n- **強打**（スタミナ1）：命中率3/4、ダメージ2〜4。ただしオーガの攻撃が必ず当たる\n- **回避**（スタミナ1）：オーガの攻撃が当たらない',
  'rules.dice':
    'サイコロは、好きな目をキープしながら3回まで振れます。最後に、空いている役を1つ選んで得点します。どの役も使えるのは1回だけで、条件に合わなければ0点です。',

  'board.skip': '最後までスキップ',
  'board.assisted': 'ヒント使用',
  'board.ask': '{name}さん、本当に{action}？',
  'board.hint': 'ヒント',
  'board.review': '振り返り',
  'board.keepPlaying': 'ゲームを続ける',
  'board.outdated': '古い盤面での操作だったため、何も変わっていません。',
  'board.noRecord':
    'そのゲームの記録がないため、何も変わっていません。[[記録のあるゲームは `/games` で見られます。{command, select, none {} other {新しく始めるには `/{command}` をどうぞ。}}]]',
  'board.play': 'プレイ',
  'board.best': '🎉 **自己ベスト更新：{best}！**',
  'board.switched': '最初の手の前にほかのルールへ切り替えたため、その盤面はもう使えません。',

  'damaged.ask': 'セーブデータが壊れています',
  'damaged.consequence':
    '手順の記録が合わないため、このゲームはプレイも表示もできません。破棄すれば、成績には入りません。ほかのゲームや成績はそのまま残ります。',
  'damaged.discard': '破棄する',
  'damaged.leave': '残しておく',
  'damaged.discarded': '壊れたゲームを破棄しました。コマンドを入力すると、新しく始められます。',
  'damaged.kept': '破棄したゲームはなく、何も変わっていません。',

  'hint.best': '最善手：{move}',
  'hint.none': 'このゲームではヒントを使えません。',
  'hint.forced': '選べる手が1つだけなので、ヒントはありません。',
  'hint.take': 'ヒントを見る',
  'hint.warning': 'ヒントを使うと、このゲームでは自己ベストを更新できず、順位も上がりません。',

  'review.picture':
    '{what}：開始時は{start}、途中は{low}〜{high}、終了時は{end}。{mistakes, plural, =0 {} other {#回のミスで、合わせて{cost}{way, select, up {増えました} other {下がりました}}。}}',
  'review.all': '{mistakes, plural, =1 {ミスを見る} other {ミス#件を見る}}',
  'review.slight':
    '小さなミスが{slips, plural, =1 {1件あり、} other {#件あり、合わせて}}{cost}の損でした。',
  'review.outdated': '内容が変わりました。もう一度ゲームの**振り返り**を押してください。',
  'review.decisions':
    '{decisions, plural, =0 {振り返る選択はありませんでした。} other {**#手中{perfect}手が最善手でした。**}}',
  'review.mistake': 'ミス {number}/{mistakes}',
  'review.previous': '前へ',
  'review.next': '次へ',
  'review.gone': 'そのゲームの記録はもうありません。残るのは直近{games}ゲームです。',
  'review.notYet': '振り返りは、ゲームが終わると見られます。',
  'review.legend':
    '{what}。{mistakes, plural, =0 {} other {青は運、オレンジはミスによる変化です。}}',
  'review.played': '選んだ手：**{played}**',
  'review.luckier': '最善でない手が、運よく上回ることもあります。',

  'leaderboard.needs': '{played}（ランク入りまであと{more}）',
  'leaderboard.byGrade': '評価点の平均順（{needed}ゲーム以上）。',
  'leaderboard.byAverage': '平均スコア順（{needed}日以上）。',
  'leaderboard.byScore': 'スコア（3ゲームの評価点の合計）順。',
  'leaderboard.bySum': '各日のスコアの合計順。',
  'leaderboard.game': 'ゲーム',
  'leaderboard.period': '期間',
  'leaderboard.rebuilding':
    'アップデートのため、ランキングを再集計しています。1分ほどしてから、また見てください。',
  'leaderboard.absent': '{name}はこのランキングに載っていません。',
  'leaderboard.empty': 'このサーバーでは、まだ誰も載っていません。',
  'leaderboard.note':
    '評価点（100点満点）は、結果ではなく選択の良さで決まります。ただし、どんな局面が来たかにも左右されます。',
  'leaderboard.removed': 'あなたは管理者によって、このサーバーのランキングから外されています。',

  'wins.title': 'テーブル勝利',
  'wins.againstPeople': '対人戦：{played}戦{won}勝',
  'wins.againstComputer': '{computer}CPU：{played}戦{won}勝',
  'wins.ranked':
    '人との対戦での勝利数順。退出した人への勝ちは、その人が役の半分を埋めていた場合に数えます。',

  'autoplay.by': '{name}のプレイ',
  'autoplay.scored': '{turn}。',
  'autoplay.turn': 'ターン{turn}：{rolls}',
  'autoplay.games': '同じ出目で各{games}ゲーム。',
  'autoplay.cost': 'ミスによる損は1ゲームあたり{cost}点。',
  'autoplay.results': '平均{mean}点、最高{best}点、{wins}勝',

  'strategy.naive': '1回だけ振り、役を上から順に埋めます。',
  'strategy.greedy': '先のことは考えず、このターンの得点が最大になるようにキープと役を選びます。',
  'strategy.optimal': 'ゲーム全体の期待値がいちばん高い手を選びます。',

  'games.solo': 'ソロ',
  'games.title': 'ゲーム一覧{pages, plural, =1 {} other { · {page}/#}}',
  'games.none': '進行中のゲームはありません。[[遊べるゲームは `/help` で見られます。]]',
  'games.heading.open': '進行中',
  'games.heading.finished': '終了',
  'games.open': '開く',
  'games.newer': '新しい記録',
  'games.older': '古い記録',
  'games.yourMove': 'あなたの番',
  'games.view': '見る',
  'games.results': '結果',
  'games.youWon': '🏆 あなたの勝ち',
  'games.youTied': '🤝 引き分け',
  'games.against': 'あなた（{result}）対 {opponents}',
  'games.againstMany': 'あなた（{result}）対 ほか{players}人',
  'games.opponent': '{name}（{result}）',
  'games.unreadable': '読み込めないゲーム',
  'games.gone': 'そのゲームの記録はもうありません。',

  'result.forfeited': '時間切れ',
  'result.endedEarly': '途中終了',
  'result.walkover': 'ほかの全員が退出',

  'bests.title': '自己ベスト',
  'bests.none': 'まだありません。[[まずは `/daily` をどうぞ。]]',
  'bests.note':
    'ヒントを使ったゲームは対象外です。サーバーでこのコマンドを使うと、メンバーのランキングが見られます。',

  'period.today': '今日',
  'period.yesterday': '昨日',
  'period.week': '今週',
  'period.last-week': '先週',
  'period.all': '全期間',

  'periodInTitle.today': '今日',
  'periodInTitle.yesterday': '昨日',
  'periodInTitle.week': '今週',
  'periodInTitle.last-week': '先週',
  'periodInTitle.all': '全期間',

  'deletion.button': 'データを削除',
  'deletion.ask': 'データを完全に削除しますか？',
  'deletion.consequence':
    'あなたの名前、ゲーム、成績、連続記録、ランキングの順位、チャレンジが、すべてのサーバーから消えます。元には戻せません。\n-# 削除を使った再挑戦や迷惑行為を防ぐため、ハッシュ化した識別情報が最長3日間残ります。管理者によるランキングからの除外も残ります。ほかの人と共有している結果は名前を消して残り、Discordに投稿済みのメッセージもそのまま残ります。',
  'deletion.label': '確認のため「{word}」と入力してください',
  'deletion.word': '削除',
  'deletion.unconfirmed': '「**{word}**」と入力されなかったため、何も削除していません。',
  'deletion.outdated':
    'その確認よりも新しいゲームのデータなので、何も削除していません。削除するには、もう一度**データを削除**を押してください。',
  'deletion.done': 'データを削除しました。またいつでも遊びに来てください。',
  'deletion.underWay':
    'データを削除しています。長くても数分で終わります。それまでに遊んだ分も一緒に削除されます。',

  'export.button': 'データを出力',
  'export.whole': '保存しているあなたのデータのすべてです（ゲームの非公開の乱数シードを除く）。',
  'export.part':
    '保存しているあなたのデータのパート{part}です（ゲームの非公開の乱数シードを除く）。',
  'export.last':
    '保存しているあなたのデータの最後のパートです（ゲームの非公開の乱数シードを除く）。',
  'export.file': 'ファイルはこちら：',
  'export.next': '次のパート',

  'removal.done': '{name}をこのサーバーのランキングから外しました。`/server restore` で戻せます。',
  'removal.already':
    '{name}はすでにこのサーバーのランキングから外れています。`/server restore` で戻せます。',
  'removal.undone': '{name}をこのサーバーのランキングに戻しました。',
  'removal.never': '{name}はランキングから外されていません。',

  'solo.again': 'もう一度',
  'solo.leave': '終了',
  'solo.version': 'Tavern {version}',
  'solo.resumed': '進行中のゲームを再開します。',
  'solo.thanks': '遊んでくれてありがとう！',
  'solo.alreadyOpen':
    '次のゲームはもう始まっています。{command, select, none {} other {`/{command}` で呼び出せます。}}',
  'solo.ownRound': 'ソロのラウンド',
  'solo.wentTo': '予想の入力先：**{place}**。[[ほかのラウンドは `/games` から開けます。]]',
  'solo.invited':
    '今の予想は回数に入っていません。この対決に参加するなら**プレイ**を押し、ひとりで遊ぶならもう一度予想してください。',
  'solo.nothingToEnd': '進行中のラウンドはありません。',

  'daily.totals': '**スコア：{score}** · 連続{streak}日',
  'daily.title': 'デイリー',
  'daily.late': '今日中に終えれば、連続記録と成績に入ります。ランキングの締切は{when}です。',
  'daily.later':
    '今日中に終えれば、連続記録と成績に入ります。ランキングは{when}に締め切られました。',
  'daily.stats':
    '現在の連続日数：{streak}\n最長の連続日数：{bestStreak}\nデイリー最高スコア：{bestScore}',
  'daily.bests': 'デイリー：**{bestScore}**、連続**{bestStreak}**日',
  'daily.keepStreak': '最後までプレイして、{streak}日の連続記録をつなげよう。',
  'daily.resume': '再開',
  'daily.inProgress': 'プレイ中',
  'daily.unplayed': '未プレイ',
  'daily.yesterday': '**昨日** · {score}',
  'daily.shareYesterday': '昨日の分を共有',
  'daily.rules':
    'どれも1回勝負で、運は全員同じ。運ではなく選択の良さを、各{points}点満点で採点します。',
  'daily.next':
    '3つとも終えると連続記録が伸びます。結果は、始めたサーバーで集計されます。次のデイリー：{when}',
  'daily.share': '共有',
  'daily.playToday': '今日のデイリーへ',
  'daily.over': 'その日のデイリーは終了しました。こちらが今日の分です。',
  'daily.shared':
    '共有しました。[[ほかの場所にも共有するには、そこで `/daily` と入力してください。]]',
  'daily.noEvent': 'そのゲームはデイリーにありません。こちらが今日の分です。',
  'daily.boardGone': 'そのゲームはプレイ済みで、盤面はもう残っていません。',
  'daily.unshareable': '共有できるのは、最後まで終えた最近のデイリーだけです。',
  'daily.played': 'その日のデイリーはプレイ済みです。',
  'daily.deleted': '今日のデイリーは、データを削除する前に開始済みです。次回また挑戦してください。',
  'daily.quit.warning': 'このゲームは0点になり、今日はもう挑戦できません。',
  'daily.points': '**デイリー評価点：{points} / {most}**',
  'daily.back': 'デイリーに戻る',
  'daily.summary': '連続{streak}日',

  'recapStop.gone': 'チャンネルがなくなったため、自動でオフになりました。',
  'recapStop.archived': 'スレッドがアーカイブされたため、自動でオフになりました。',
  'recapStop.locked': 'スレッドがロックされたため、自動でオフになりました。',
  'recapStop.hidden':
    'Tavernが投稿先にアクセスできなかったため、自動でオフになりました。「チャンネルを見る」の権限が必要です。プライベートスレッドでは「スレッドの管理」も必要です。',
  'recapStop.muted':
    'Tavernに投稿の権限がなかったため、自動でオフになりました。「メッセージを送信」（スレッドでは「スレッドでメッセージを送信」）の権限が必要です。',
  'recapStop.unverified':
    'サーバーの認証レベルによりTavernが投稿できなかったため、自動でオフになりました。',
  'recapStop.refused': 'Discordに投稿を拒否されたため、自動でオフになりました。',

  'recap.turnout': '{players}人が参加。このサーバーの連続記録は{streak}日です。',
  'recap.champions':
    '**週間チャンピオン{champions, plural, =1 {} other {（#人）}}：**{names}（{points}点）',
  'recap.longestStreak': '**最長の連続記録：**{names}（{days}日）',
  'recap.bestDice': '**サイコロの最高得点：**{names}（{points}点）',
  'recap.others': 'ほか',
  'recap.title': 'デイリーまとめ · {day}',
  'recap.absent':
    'Tavernがこのサーバーに追加されていないため、{channel} に投稿できません。設定は変わっていません。',
  'recap.barred':
    'Tavernに{permissions}の権限がないため、{channel} に投稿できません。設定は変わっていません。',
  'recap.off': 'デイリーの勝者を毎日投稿する「まとめ」は、オフになっています。',
  'recap.switchOn': 'このコマンドでチャンネルを指定すると、毎日{at}にまとめを投稿します。',
  'recap.on': 'まとめは毎日{at}に {channel} へ投稿されます。次回：{when}',
  'recap.time': '{time}（デイリーのタイムゾーン）',
  'recap.timeInZone': '{time}（{zone}）',
  'recap.covers':
    '結果が確定した直近の日について投稿します。確定するのは、あなたの地域の時刻で{closing}です。誰もプレイしなかった日は投稿しません。',
  'recap.badHour': '時刻は0〜{last}の整数で指定してください。設定は変わっていません。',
  'recap.badTimeZone':
    'そのタイムゾーンは見つかりません。候補から選ぶか、Asia/Tokyo のような名前を入力してください。設定は変わっていません。',
  'recap.switchOff': 'オフにする',
  'recap.preview': 'プレビュー',
  'recap.previewNote': '現時点の結果による、今日のまとめのプレビューです。',
  'recap.silent':
    'ここではまだ誰も今日のデイリーを始めていないため、まとめは投稿されません。どれか1ゲーム遊んでから、もう一度プレビューしてください。',

  'practice.best': '最善手',
  'practice.costs': '{cost}の損',
  'practice.yours': 'あなたの手',
  'practice.perfect': '最善手！',
  'practice.close': 'ほぼ最善手',
  'practice.worse': 'もっと良い手がありました',
  'practice.own': 'あなたのゲームからの出題。',
  'practice.fresh': '新しい局面。',
  'practice.title': '練習',
  'practice.ask': '最善手はどれ？',
  'practice.skip': 'スキップ',
  'practice.gone': 'その局面の記録はもうありません。[[`/practice` で別の局面を出せます。]]',
  'practice.noMove': 'ここでは選べない手です。**スキップ**で別の局面に進めます。',
  'practice.quit': '練習には終了するラウンドがないため、その局面をスキップしました。',
  'practice.outdated': '前の局面への回答だったため、採点していません。こちらが今の局面です。',
  'practice.answered': 'この局面は回答済みです。記録されるのは最初の回答だけです。',
  'practice.habit': 'クセ：{habit}',
  'practice.it': 'このクセを直す練習',
  'practice.these': '練習',
  'practice.stats': '正解：{answered}問中{well}問',
  'practice.typedAgain':
    'この局面は回答済みのため、その予想は数えられませんでした。[[本番のラウンドは `/hilo` で始められます。]]',

  'table.deserted': '全員が退出しました。[[`/table` で新しく開けます。]]',
  'table.seatComputer': 'CPUを追加…',
  'table.leaver': '{name}（退出）',
  'table.up': '{name}の番',
  'table.winners':
    '{winners, plural, =0 {全員退出} =1 {🏆 {names}の勝ち} other {🤝 {names}の引き分け}}',
  'table.lobby': '{seats}人まで遊べます。参加者なら誰でも開始できます。',
  'table.freeSeat': '席から追放する…',
  'table.notHost': 'ほかの人を席から外せるのは、テーブルを開いた人だけです。',
  'table.barred': 'あなたは席から外されたため、このテーブルにはもう参加できません。',
  'table.inDm':
    'このチャットはほかの人には見えません。CPUを追加するか、サーバーでテーブルを開いてください。',
  'table.unseen':
    'ほかの人は参加できません。Tavernがこのサーバーにおらず、あなたに「外部のアプリを使用」の権限もないため、これはあなたにだけ表示されています。CPUは追加できます。',
  'table.keptOnce': 'キープ {first} → {turn}',
  'table.keptTwice': 'キープ {first}、次に {second} → {turn}',
  'table.moving': '盤面をチャンネルのいちばん下へ移動しています。',
  'table.movedTo': '盤面は移動しました。[盤面へ]({link})',
  'table.there': 'そのテーブルは、参加者に見える場所から動かせません。[テーブルへ]({link})',
  'table.elsewhere':
    'そのテーブルは、参加者に見える場所から動かせません。始めたチャンネルで開いてください。',
  'table.nudgeUnseen':
    'ここでは「外部のアプリを使用」の権限がないため、催促しても相手には見えません。',
  'table.tookTurn': '{name}の番をCPUが代打ちしました。',
  'table.missedTwice': '{name}は2回続けて自分の番を逃したため、退出になりました。',
  'table.leave.consequence': '負けとなり、ゲームは途中終了として記録されます。',
  'table.leave.ask': 'テーブルから退出しますか？',
  'table.leave.confirm': '投了して退出',
  'table.call.turn': '{game}のテーブルで、あなたの番です。',
  'table.call.started': '{game}のテーブルが始まりました。{name}の番です。',
  'table.call.nudge':
    'あなたの番です。{name}が待っています。{when}からCPUが代打ちできるようになります。',
  'table.call.missed':
    'テーブルで、あなたの番をCPUが代打ちしました。次の番も逃すと負けになります。',
  'table.call.lost': '2回続けて自分の番を逃したため、テーブルから退出になりました。',
  'table.call.ended': '{game}のテーブルは {winners}：{scores}',
  'table.call.lastLeft': '{game}のテーブルは、ほかの全員が退出したため {winners}。',
  'table.call.rematch': '{name}が再戦を希望しています。',
  'table.freed': '{name}は席から外されました。このテーブルにはもう参加できません。',
  'table.kind': 'テーブル',
  'table.gone': 'そのテーブルの記録はもうありません。1週間動きのないテーブルは消えます。',
  'table.full': 'このテーブルは満席です。',
  'table.notSeated': 'このテーブルには参加していません。[[`/table` で自分のテーブルを開けます。]]',
  'table.seated': 'すでに参加しています。',
  'table.joinFirst': 'まずテーブルに参加してください。',
  'table.tooFew': '開始するには2人以上必要です。',
  'table.notYourTurn': '今は{name}の番なので、何も変わっていません。',
  'table.youAre': 'あなたは{name}です。',
  'table.ownTurn': '今はあなたの番です。',
  'table.tooSoon': '{name}を少し待ってあげてください。催促できるのは{when}です。',
  'table.nudged': '{name}には催促済みです。代打ちを頼めるのは{when}です。',
  'table.stayed': '退出を取りやめました。',
  'table.alreadyLeft': 'このテーブルからは退出済みです。',
  'table.overAlready': 'ゲームは終了しているので、退出する必要はありません。',
  'table.youLeft': 'テーブルから退出しました。',
  'table.left': '{name}が退出しました。',
  'table.limit': '参加中のテーブルが上限の{most}卓に達しています。[[`/games` で確認できます。]]',
  'table.resumed': 'この進行中のゲームを再開します。',
  'table.caption': 'テーブル',
  'table.noGame':
    'このテーブルでのあなたのゲームは、記録にありません。[[直近50ゲームは `/games` で見られます。]]',
  'table.ofSeats': '{seats}人のテーブル',
  'table.theirMove': '{name}の番',
  'table.notStarted': '開始前',
  'table.helped': '一部のターンはCPUが代打ちしました。',
  'table.emptyWin': 'ほかの人が役の半分を埋める前に退出したため、この勝ちは数えられません。',
  'table.leave.unmoved': 'まだ手を進めていないため、このゲームは記録されません。',

  'tableButton.open': '盤面を表示',
  'tableButton.join': '参加',
  'tableButton.leave': '退出',
  'tableButton.start': '開始',
  'tableButton.nudge': '催促',
  'tableButton.play-for-them': '代打ち',
  'tableButton.rematch': '再戦',
  'tableButton.review': '振り返り',

  'computer.easy': '初級',
  'computer.medium': '中級',
  'computer.hard': '上級',
  'computer.naive': '単純型',

  'computerStyle.easy': '役を決めるのが早く、良い役を無駄にしがち',
  'computerStyle.medium': '目の前のターンは上手。でも先は読まない',
  'computerStyle.hard': 'いつでも最善手',

  'challenge.invited': '**{host}**が**{guests}**に勝負を挑みました。',
  'challenge.everyone': '**{host}**がみんなに勝負を挑みました（{most}人まで）。',
  'challenge.how': '全員が同じ運で、それぞれ非公開でプレイします。',
  'challenge.call': '{host}から対決の申し込みです：{game}',
  'challenge.headline.duel': '{game}の対決：{outcome}',
  'challenge.headline.open': '{game}のチャレンジ：{outcome}',
  'challenge.outcome.won': '{names}の勝ち',
  'challenge.outcome.tied': '{names}の引き分け',
  'challenge.outcome.nobody': '勝者なし',
  'challenge.byCost': 'トップの結果が並んだため、プレイ内容の良いほうが勝ちになりました。',
  'challenge.link': '招待を見る',
  'challenge.answerFirst':
    '2人の間には、まだ返事のない{open}の招待があります。参加・辞退・取り消しのどれかが済むと、{asked}を始められます。',
  'challenge.deadline': '締切：{when}',
  'challenge.deadlineUnposted': '締切：{when}。終了後は**プレイ**を押すと結果を見られます。',
  'challenge.asOf': '{when}の状況です。',
  'challenge.gone':
    'そのチャレンジは中止されたか、終了から時間がたったため、もう記録がありません。',
  'challenge.noSeat':
    'この対決には、あなたの席がありません。[[誰でも参加できる勝負は `/challenge` で始められます。]]',
  'challenge.joinLimit':
    'プレイを終えていないチャレンジが、上限の{most}件に達しています。[[`/games` で確認できます。]]',
  'challenge.rematchPosted': '再戦はもう始まっています。',
  'challenge.full': 'このチャレンジは満員です。',
  'challenge.deleted':
    'このチャレンジは、データを削除する前にプレイ済みです。挑戦できるのは1回だけです。',
  'challenge.noScorecard': 'そのプレイヤーのスコア表はありません。',
  'challenge.noGame': 'このチャレンジは終了しました。あなたが最後まで終えたゲームはありません。',
  'challenge.playersOnly': '再戦を申し込めるのは参加者だけです。',
  'challenge.nobodyLeft': '再戦できる相手が残っていません。',
  'challenge.stillOpen': 'このチャレンジはまだ開催中です。',
  'challenge.ownGame': 'すでに手を進めているため、あなたのゲームは途中終了として記録されます。',
  'challenge.close.consequence': 'まだ終わっていない{games}件のゲームは、成績に入りません。',
  'challenge.close.early': 'チャレンジは、2人がプレイを終えると締め切れます。',
  'challenge.close.ask': 'チャレンジを今すぐ締め切りますか？',
  'challenge.close.confirm': '締め切る',
  'challenge.notInvited': '辞退できる招待はありません。',
  'challenge.declined': '辞退しました。',
  'challenge.notPlaying': 'このチャレンジには参加していません。',
  'challenge.moved':
    'すでに手を進めているため、退出できません。自分の盤面から途中でやめることはできます。',
  'challenge.left': 'このチャレンジから退出しました。',
  'challenge.notHost': 'この操作ができるのは主催者だけです。',
  'challenge.keep': 'このまま続ける',
  'challenge.cancel.late': 'すでに参加者がいるため、取り消せません。',
  'challenge.cancel.ask': 'チャレンジを取り消しますか？',
  'challenge.cancel.confirm': '取り消す',
  'challenge.inDm':
    'このチャットはほかの人には見えないため、チャレンジが誰にも届きません。サーバーで試してください。',
  'challenge.unseen':
    'Tavernがこのサーバーにおらず、ここでは「外部のアプリを使用」の権限もないため、チャレンジがあなたにしか表示されません。',
  'challenge.limit':
    '主催中またはプレイを終えていないチャレンジが、上限の{most}件に達しています。[[`/games` で確認できます。]]',
  'challenge.onlyDice':
    'Tavernがお相手できるのは、サイコロのゲームだけです。[[`/yahtzee` で対戦相手に指名してください。]]',
  'challenge.duplicate': 'こちらがまだ開催中です。',
  'challenge.muted': '前回の招待が成立しなかったため、今回は通知を送りません。',
  'challenge.noChoices': 'そのゲームには選択肢がないため、同じ運では必ず引き分けになります。',
  'challenge.self':
    '自分とは対決できません。必ず引き分けになってしまいます。友だちを選んでください。',
  'challenge.bot': 'Botはボタンを押せないため、対決できません。人を選んでください。',
  'challenge.quit.warning': '最後までプレイした全員より、下の順位になります。',
  'challenge.caption': 'チャレンジ',
  'challenge.status.invited': '招待あり',
  'challenge.status.waiting': 'ほかの人を待っています',
  'challenge.duelWith': '{name}との対決',
  'challenge.closes': '{status} · 締切：{when}',
  'challenge.seeOthers': '途中経過や結果を確認できます。',
  'challenge.closedFirst': 'その手の前に締め切られました。',
  'challenge.yours': 'あなたのチャレンジ',
  'challenge.theirs': '{name}のチャレンジ',
  'challenge.allFinished':
    '{game}のチャレンジを全員が終えました（現在{players}人）。締め切って結果を出すか、ほかの参加者を待ちましょう。',
  'challenge.repostThere': '参加者は、始めたチャンネルで再投稿できます。',

  'challengeKind.duel': '対決',
  'challengeKind.duelOver': '対決終了',
  'challengeKind.open': 'チャレンジ',
  'challengeKind.openOver': 'チャレンジ終了',

  'seatStatus.invited': '✉️ 招待中',
  'seatStatus.declined': '✖️ 辞退',
  'seatStatus.playing': '⏳ プレイ中',
  'seatStatus.finished': '✅ 完了',
  'seatStatus.forfeited': '時間切れ',
  'seatStatus.left': '🚪 退出',

  'challengeButton.mine': '自分のゲーム',
  'challengeButton.play': 'プレイ',
  'challengeButton.progress': '途中経過',
  'challengeButton.decline': '辞退',
  'challengeButton.leave': '退出',
  'challengeButton.cancel': '取り消す',
  'challengeButton.close': '締め切る',
  'challengeButton.rematch': '再戦',
  'challengeButton.repost': '再投稿',

  'results.players': '{players}人',
  'results.noWinner': '最後までプレイした人がいないため、勝者はいません。',
  'results.tie': '🤝 **引き分け：**{names}',
  'results.winner': '🏆 **勝者：**{names}',
  'results.best': '🧠 **ベストプレイ：**{names}',
  'results.cost': 'ミスによる損：{cost}',
  'results.cutShort': '締め切った時点で、{players}人が未完了でした。',
  'results.scorecard': 'スコア表を見る…',

  'off.someone': '相手',
  'off.declined': '{names}が辞退したため、中止になりました。',
  'off.cancelled': '{name}が取り消したため、中止になりました。',
  'off.deserted': '{names}が退出したため、中止になりました。',
  'off.alone': '対戦相手がいないため、中止になりました。',
  'off.unanswered': '{names}から返事がなかったため、中止になりました。',
  'off.tooFew': '参加者が足りないため、中止になりました。',

  'stopped.deadline': '締切までに終わらなかったため、このゲームは時間切れで負けになりました。',
  'stopped.withdrawn':
    '手を進めたあとでチャレンジを終了したため、このゲームは途中終了として記録されます。',
  'stopped.early':
    '主催者がチャレンジを締め切ったため、このゲームはここで終了です。成績には入りません。',
  'stopped.declined': '招待が辞退されたため、このゲームはここで終了です。成績には入りません。',
  'stopped.cancelled':
    'チャレンジを取り消したため、このゲームはここで終了です。成績には入りません。',
  'stopped.deserted': '相手が退出したため、このゲームはここで終了です。成績には入りません。',
  'stopped.unanswered':
    '締切までに誰も参加しなかったため、このゲームはここで終了です。成績には入りません。',
  'stopped.left': 'チャレンジから退出したため、このゲームはここで終了です。成績には入りません。',

  'option.opponent': '同じ運で1対1の対決をする相手',
  'option.rules': 'サイコロのルール。クラシックはヤッツィーと同じ',
  'option.challenge.game': '遊ぶゲーム',
  'option.challenge.lasts': '締切までの時間',
  'option.hilo.guess': '1〜100の数字、または「やめる」',
  'option.hilo.mode': '回数を競うか、ハズレの罰金を競うか',
  'option.leaderboard.game': 'デイリー、または個別のゲーム',
  'option.leaderboard.period': '集計する期間',
  'option.ogre.mode': '運まかせか、行動を選ぶ戦いか',
  'option.practice.game': '練習するゲームを1つに絞る',
  'option.stats.player': '成績を見たいプレイヤー',
  'option.yahtzee.autoplay': 'Botのプレイを観戦する',
  'option.server.player': '対象のプレイヤー',
  'option.server.recap': 'デイリーまとめの投稿先と時刻を確認・設定する',
  'option.server.channel': '投稿先のチャンネル',
  'option.server.hour': '投稿する時刻（0〜23時）。初期設定は9時',
  'option.server.timezone': 'その時刻のタイムゾーン。都市か国を入力して、候補から選びます',
  'option.server.remove': 'プレイヤーをこのサーバーのランキングから外す',
  'option.server.restore': '外したプレイヤーをランキングに戻す',

  'command.challenge': '全員同じ運で勝負',
  'command.daily': '今日の3ゲームに挑戦',
  'command.games': '再開と振り返り',
  'command.hilo': '隠された数を当てる',
  'command.leaderboard': 'ランキングを見る',
  'command.ogre': 'オーガと戦う',
  'command.practice': '自分のミスから学ぶ',
  'command.stats': '成績を見る',
  'command.table': '友だちやCPUとヨット',
  'command.yahtzee': 'ヨットなどで遊ぶ',
  'command.server': 'まとめと順位の管理',
  'command.help': '各ゲームの遊び方',

  'help.challenge': 'みんなでゲーム大会。最大25人が同じ運で、それぞれ好きな時間にプレイします。',
  'help.daily': '3つの短いゲームに、1日1回挑戦できます。採点されるのは、結果ではなく選択です。',
  'help.games': '進行中のすべてのゲームと、直近50ゲームの一覧です。',
  'help.hilo':
    '1〜100の数を当てます。外すたびに、大きすぎか小さすぎかがわかります。罰金つきでは、外すたびに罰金がかかります。',
  'help.leaderboard': '選択の良さやテーブルでの勝利数で決まる、このサーバーのトップ10です。',
  'help.ogre':
    'どちらかが倒れるまで、オーガと打ち合います。戦術モードでは、オーガの構えを見てから行動を選びます。',
  'help.practice': '自分の大きなミスから順に、1局面ずつ練習します。',
  'help.stats':
    '自分やほかのプレイヤーの、全ゲームの成績です。自分の成績画面からは、データの出力や削除もできます。',
  'help.table': 'CPUを含めて2〜6人で、1つの盤面を囲んで順番にサイコロを振ります。',
  'help.yahtzee':
    '5個のサイコロを、好きな目をキープしながら3回まで振り、空いている役を選んで得点します。どの役も使えるのは1回だけ。Tavernを対戦相手に指名すると、最善プレイに挑めます。',
  'help.server': '「サーバー管理」の権限があるメンバー用です。',
  'help.title': '酒場Tavernへようこそ',
  'help.coach': '**ヒント**で最善手が、**振り返り**で自分のミスがわかります。',
  'help.resuming': 'ゲームに時間切れはありません。同じコマンドで再開できます。',
  'help.privacy': 'プライバシーポリシー',
  'help.overview': 'コマンド一覧',
  'help.more': 'コマンドの詳しい説明…',

  'verdict.allLuck': 'このゲームは運がすべてです。',
  'verdict.quit': 'ゲームは途中で終了しました。',
  'verdict.perfect':
    '{luck, select, good {完璧なプレイで、運も味方しました。} bad {完璧なプレイでしたが、不運でした。} other {完璧なプレイで、運は人並みでした。}}',
  'verdict.good':
    '{luck, select, good {良いプレイで、運も味方しました。} bad {良いプレイでしたが、不運でした。} other {良いプレイで、運は人並みでした。}}',
  'verdict.mistakes':
    '{luck, select, good {ミスはありましたが、運が味方しました。} bad {ミスがあり、運にも恵まれませんでした。} other {ミスがあり、運は人並みでした。}}',
  'verdict.manyMistakes':
    '{luck, select, good {ミスは多めでしたが、運が味方しました。} bad {ミスが多く、運にも恵まれませんでした。} other {ミスが多く、運は人並みでした。}}',
};
