// Polish. This catalog is model-written and has not been checked by native speakers.
// Players are addressed as "ty". A past-tense verb shows gender, so what a player did is told in the
// present tense, impersonally or with a noun. Slots come uninflected, after a colon or a head noun.
//
// box: pole (Jedynki to Szóstki, Para, Dwie pary, Trzy jednakowe or for short Trójka, Kareta, Ful,
//   Mały strit, Duży strit, Generał, Szansa)
// hold, keep: zostaw; roll: rzut; turn: tura; upper bonus: premia
// guess: strzał, and próba when counted; miss: pudło; toll: opłata
// stamina: energia; swipe: machnięcie; smash: grzmotnięcie; winded: zadyszka
// the daily: zestaw dnia; recap: podsumowanie; streak: seria; leaderboard: ranking
// review: analiza; hint: podpowiedź, and Rada on its button, to fit a phone's row
// grade: ocena; perfect play: idealna gra; luck: los, szczęście
// table: stół; duel: pojedynek; challenge: wyzwanie
import type { Catalog } from './catalog.ts';

export const pl: Catalog = {
  'figure.percent': '{percent}%',

  'name.unknown': 'Gracz',
  'name.deleted': 'Były gracz',

  'question.warning': 'Tego nie da się cofnąć. Możesz też wrócić:',

  'refusal.notUnderstood':
    'Tego nie potrafię, więc nic się nie zmieniło.[[ Wpisz `/help`, żeby zobaczyć, co umiem.]]',
  'refusal.oldButton':
    'Ten przycisk już nie działa, więc nic się nie zmieniło.[[ Żeby wrócić do gry, wpisz ponownie jej komendę lub `/games`.]]',
  'refusal.repeated': 'To już zostało zaliczone.',
  'refusal.gameOver': 'Ta gra już się skończyła, więc nic się nie zmieniło.',
  'refusal.unknownMove': 'W tej grze nie ma takiego ruchu, więc nic się nie zmieniło.',
  'refusal.unreadable':
    'Nie mogę odczytać potrzebnego zapisu, więc zostawiam go bez zmian. Daj znać osobie, która hostuje tego bota.',
  'refusal.managersOnly': 'To wymaga uprawnienia **Zarządzanie serwerem**.',
  'refusal.guessOrOpponent': 'Wybierz tylko jedno: `guess` albo `opponent`.',
  'refusal.autoplayOrOpponent': 'Wybierz tylko jedno: `autoplay` albo `opponent`.',
  'refusal.databaseGone':
    'Moja baza danych zniknęła, więc nic nie mogę zapisać i to się nie liczy. Daj znać osobie, która hostuje tego bota.',
  'refusal.tryAgain':
    'Chwilowo nie mam dostępu do zapisanych gier. Twoja gra jest bezpieczna: spróbuj ponownie.',
  'refusal.ourFault':
    'Coś poszło nie tak w samym bocie Tavern i ponowna próba może nie pomóc. Daj znać osobie, która go hostuje: przyczyna jest w logach.',
  'refusal.notYours': 'To należy do innego gracza.[[ `/help` pokaże, jak zacząć własną grę.]]',
  'refusal.busy': 'Mam teraz za dużo pracy, więc to się nie liczy. Spróbuj ponownie.',
  'refusal.slowDown': 'Trochę wolniej: to kliknięcie się nie liczy.',
  'refusal.madePrivate':
    'Discord pokazuje to tylko tobie, jak w trybie powolnym, więc nikt inny nie dołączy. Spróbuj później albo na innym kanale.',
  'refusal.hostFailed':
    'Nie udało się sprawdzić, czy to dozwolone, więc nic się nie zmieniło. Spróbuj ponownie.',

  'coach.kind.quit': 'przerywanie gier. Graj zawsze do końca.',
  'coach.equal': '**{best}** i **{other}** to równie dobre ruchy.',
  'coach.only': '**{best}** to jedyny ruch.',
  'coach.quit': 'Przerwanie gry kosztowało {cost}.',
  'coach.noResult': 'Gra została przerwana. Do tej chwili błędy kosztowały {cost}.',
  'coach.yours': 'Twój ruch: **{other}**.',
  'coach.next': 'Drugi wybór: **{other}**.',
  'coach.better': 'Lepiej o {cost} wypada **{best}**: {lesson}',

  'stats.withoutHints': '{figure} (bez podpowiedzi)',
  'stats.trend':
    '{games, plural, one {Ostatnia gra} few {Ostatnie # gry} many {Ostatnie # gier} other {Ostatnie # gry}}: {direction, select, better {↗ coraz lepiej} worse {↘ coraz gorzej} other {bez wyraźnych zmian}}',
  'stats.perfect': 'Najlepsze ruchy: {share}',
  'stats.cost': 'Koszt błędów na grę: {cost}',
  'stats.costliest': 'Najgorszy nawyk{assisted, plural, =0 {} other { (bez podpowiedzi)}}: {habit}',
  'stats.assisted': 'Gry z podpowiedziami: {games}',
  'stats.rivals': '{asker} kontra {subject}',
  'stats.rivalry': 'Wygrane: {won}, przegrane: {lost}, remisy: {drawn}',
  'stats.untried': 'Wypróbuj jeszcze: {commands}',
  'stats.none': 'Nie masz jeszcze ukończonych gier. Przysiądź się i zagraj: {commands}',
  'stats.title': 'Statystyki',
  'stats.more': 'Zobacz inną grę…',
  'stats.theirNone': 'Nie ma jeszcze ukończonych gier.',
  'stats.wholeOnly': 'Te dwie liczby pomijają przerwane gry.',

  'game.hilo': 'HiLo',
  'game.hilo-tolls': 'HiLo z opłatami',
  'game.dice-ten': 'Kości na 10 pól',
  'game.dice-classic': 'Kości klasyczne',
  'game.dice-yatzy': 'Kości Yatzy',
  'game.dice-yacht': 'Kości Yacht',
  'game.ogre-classic': 'Walka z ogrem',
  'game.ogre-tactics': 'Taktyka na ogra',
  'game.ogre-brawl': 'Bijatyka z ogrem',

  'choice.classic': 'klasyczne',
  'choice.tolls': 'z opłatami',
  'choice.ten': '10 pól',
  'choice.yatzy': 'Yatzy',
  'choice.yacht': 'Yacht',
  'choice.tactics': 'taktyka',
  'choice.hilo': 'HiLo',
  'choice.hilo-tolls': 'HiLo z opłatami',
  'choice.dice-ten': 'kości na 10 pól',
  'choice.dice-classic': 'kości klasyczne',
  'choice.dice-yatzy': 'kości Yatzy',
  'choice.dice-yacht': 'kości Yacht',
  'choice.ogre-classic': 'walka z ogrem',
  'choice.ogre-tactics': 'taktyka na ogra',
  'choice.daily': 'zestaw dnia',
  'choice.table': 'stół',
  'choice.today': 'dziś',
  'choice.yesterday': 'wczoraj',
  'choice.week': 'ten tydzień',
  'choice.last-week': 'zeszły tydzień',
  'choice.all': 'od początku',
  'choice.naive': 'naiwny',
  'choice.greedy': 'zachłanny',
  'choice.optimal': 'optymalny',
  'choice.tournament': 'turniej',
  'choice.15 minutes': '15 minut',
  'choice.an hour': 'godzina',
  'choice.a day': 'dzień',
  'choice.two days': 'dwa dni',
  'choice.ogre-brawl': 'Bijatyka z ogrem',
  'choice.brawl': 'bijatyka',

  'hilo.name': 'Strzał {guess}',
  'hilo.name.skipped': 'Kolejne strzały',
  'hilo.result': '{guesses, plural, one {# próba} few {# próby} many {# prób} other {# próby}}',
  'hilo.cost': '{cost} próby',
  'hilo.outlook': 'Przewidywana liczba prób',
  'hilo.kind.lopsided': 'nierówne dzielenie zakresu. Strzelaj bliżej środka.',
  'hilo.kind.wasted': 'strzelanie w wykluczone liczby. Trzymaj się pozostałego zakresu.',
  'hilo.stats':
    'Rozegrane rundy: {played}\nPrzerwane rundy: {quit}\nWygrane rundy: {won}\nNajwięcej prób: {most}\nNajmniej prób: {least}\nŚrednia liczba prób: {average}',
  'hilo.left.last': 'Możliwe: już tylko {low}',
  'hilo.left': 'Możliwe: od {low} do {high}',
  'hilo.past.high': '{guess}\u00a0za\u00a0dużo',
  'hilo.past.low': '{guess}\u00a0za\u00a0mało',
  'hilo.past': 'Próby ({tries}): {guesses}',
  'hilo.won':
    'Gratulacje! Runda {round}: liczba zgadnięta w {tries, plural, one {# próbie} few {# próbach} many {# próbach} other {# próby}}.',
  'hilo.ended.secret': 'Runda {round} została przerwana. Liczbę poznasz w wynikach.',
  'hilo.ended': 'Runda {round} została przerwana. Szukana liczba to {secret}.',
  'hilo.ask': 'Zgadnij liczbę od 1 do 100',
  'hilo.high': 'Za dużo.',
  'hilo.low': 'Za mało.',
  'hilo.again': 'Zgaduj dalej lub wpisz „koniec”, żeby przerwać rundę',
  'hilo.secret': 'Szukana liczba to **{secret}**.',
  'hilo.badGuess': 'Podaj liczbę całkowitą od 1 do 100. Ta próba się nie liczy.',
  'hilo.type': 'Wpisz',
  'hilo.noGuess': 'brak prób',
  'hilo.quit': 'Koniec',
  'hilo.quit.warning': 'Runda zostanie policzona jako przerwana.',
  'hilo.quit.word': 'koniec',
  'hilo.example': 'Liczba lub „koniec”',
  'hilo.menu.play': '1. Zagraj rundę HiLo.',
  'hilo.menu.stats': '2. Zobacz statystyki.',
  'hilo.menu.leave': '3. Wyjdź z gry.',

  'tolls.result': 'opłaty: {paid}',
  'tolls.outlook': 'Przewidywana suma opłat',
  'tolls.kind.risky':
    'ryzykowanie wyższej opłaty. Strzelaj tak, żeby niższa wypadała dużo częściej.',
  'tolls.kind.timid': 'zbyt ostrożna gra. Strzelaj bliżej środka, bo małe opłaty też się sumują.',
  'tolls.stats':
    'Rozegrane rundy: {played}\nPrzerwane rundy: {quit}\nWygrane rundy: {won}\nNajwyższa suma opłat: {most}\nNajniższa suma opłat: {least}\nŚrednia suma opłat: {average}',
  'tolls.prices': 'Opłaty: za dużo **{high}**, za mało **{low}**',
  'tolls.paid': '**Zapłacono: {paid}**',
  'tolls.paidSoFar': 'Dotąd zapłacono: **{paid}**',
  'tolls.aim': 'Trafienie nic nie kosztuje. Staraj się płacić mało.',
  'tolls.cost': '{cost} w opłatach',

  'tactic.attack': 'Atak',
  'tactic.heavy': 'Silny cios',
  'tactic.dodge': 'Unik',

  'fight.result.won': 'ogr pokonany',
  'fight.result.lost': 'przegrana z ogrem',
  'fight.outlook': 'Twoja szansa na wygraną w %',
  'fight.kind.spend':
    'zbyt wczesne zużywanie energii. Atakuj, aż silny cios lub unik zacznie się bardziej opłacać.',
  'fight.kind.save': 'oszczędzanie energii na siłę. Zużyj ją, zanim walka się rozstrzygnie.',
  'fight.kind.which':
    'zły wybór między silnym ciosem a unikiem. Bij mocno tylko wtedy, gdy wytrzymasz odpowiedź.',
  'fight.stats':
    'Wygrane walki: {won}\nPrzegrane walki: {lost}\nUcieczki: {fled}\nNajdłuższa seria: {streak}',
  'fight.best':
    '{streak, plural, one {# wygrana} few {# wygrane} many {# wygranych} other {# wygranej}} z rzędu',
  'fight.youMissed': 'Twój atak chybia.',
  'fight.youHit':
    'Trafiasz ogra i zadajesz {damage, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}} obrażeń.',
  'fight.itMissed': 'Unikasz ataku ogra.',
  'fight.itHit':
    'Ogr cię trafia i zadaje {damage, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}} obrażeń.',
  'fight.round': '**Runda {round}**',
  'fight.round.tactics':
    '**Runda {round}** · {tactic} {intent, select, swipe {kontra machnięcie} smash {kontra grzmotnięcie} other {na zdyszanego ogra}}',
  'fight.opening': 'Ogr zagradza drzwi tawerny. Pierwszy cios należy do ciebie.',
  'fight.brief':
    '{dealt, select, none {Robisz unik} 0 {Chybiasz} other {Trafiasz za {dealt}}}, ogr {taken, select, none {odpoczywa} 0 {chybia} other {trafia za {taken}}}',
  'fight.won': 'Ogr pada martwy, a ty uchodzisz z życiem.',
  'fight.lost': 'Giniesz z ręki ogra.',
  'fight.fled': 'Uciekasz przed ogrem.',
  'fight.prospect': '**{tactic}**{stamina, plural, =0 {} other { (−# energii)}}: {yours}, {its}',
  'fight.prospect.youHit': 'trafiasz w {odds} za {damage}',
  'fight.prospect.youWait': 'nie atakujesz',
  'fight.prospect.itHits': 'ogr w {odds} za {damage}',
  'fight.prospect.itWaits': 'ogr nie trafi',
  'fight.intent':
    '{intent, select, swipe {Ogr szykuje machnięcie.} smash {Ogr szykuje grzmotnięcie.} other {Ogr ma zadyszkę i nie zaatakuje.}}',
  'fight.currentHealth': 'Zdrowie: ogr ({ogre}), ty ({you})',
  'fight.auto': 'Auto',
  'fight.quit': 'Uciekaj',
  'fight.quit.warning': 'Walka zostanie policzona jako ucieczka.',
  'fight.noStamina': 'Brakuje ci na to energii, więc nic się nie zmieniło.',
  'fight.figures':
    '{result, plural, =0 {Tym razem bez wygranej.} other {Wygrywasz.}} Grając idealnie, wygrywa się {mean}% walk.',
  'fight.cost': '{cost}% szans na wygraną',
  'fight.bar.ogre': 'Ogr',
  'fight.bar.you': 'Ty',
  'fight.bar.stamina': 'Energia ({stamina})',
  'fight.cheer': 'Cała tawerna wiwatuje!',
  'fight.row.rounds': 'Rundy',
  'fight.row.health': 'Zdrowie',
  'fight.row.ogre': 'Ogr',
  'fight.tryBrawl': 'Bijatyka',

  'box.ones': 'Jedynki',
  'box.twos': 'Dwójki',
  'box.threes': 'Trójki',
  'box.fours': 'Czwórki',
  'box.fives': 'Piątki',
  'box.sixes': 'Szóstki',
  'box.3-of-a-kind': 'Trzy jednakowe',
  'box.4-of-a-kind': 'Kareta',
  'box.5-of-a-kind': 'Generał',
  'box.full-house': 'Ful',
  'box.small-straight': 'Mały strit',
  'box.large-straight': 'Duży strit',
  'box.chance': 'Szansa',
  'box.one-pair': 'Para',
  'box.two-pairs': 'Dwie pary',
  'box.1-to-5': 'Mały strit',
  'box.2-to-6': 'Duży strit',
  'box.choice': 'Szansa',
  'box.yatzy': 'Yatzy',
  'box.yacht': 'Yacht',

  'shortBox.3-of-a-kind': 'Trzy jed.',
  'shortBox.4-of-a-kind': 'Kareta',
  'shortBox.5-of-a-kind': 'Generał',
  'shortBox.full-house': 'Ful',
  'shortBox.small-straight': 'M. strit',
  'shortBox.large-straight': 'D. strit',
  'shortBox.chance': 'Szansa',
  'shortBox.one-pair': 'Para',
  'shortBox.two-pairs': 'Dwie pary',
  'shortBox.1-to-5': 'M. strit',
  'shortBox.2-to-6': 'D. strit',
  'shortBox.choice': 'Szansa',
  'shortBox.yatzy': 'Yatzy',
  'shortBox.yacht': 'Yacht',

  'dice.turn.scored':
    '{dice} jako {box} za **{points}**{bonus, plural, =0 {} other {, plus **#** premii}}',
  'dice.turn': 'Tura {turn} z {turns}',
  'dice.rollsLeft':
    '{rolls, plural, =0 {koniec rzutów} one {został # rzut} few {zostały # rzuty} many {zostało # rzutów} other {zostało # rzutu}}',
  'dice.result': '{points, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}}',
  'dice.cost': '{cost} pkt',
  'dice.outlook': 'Przewidywany wynik',
  'dice.kind.early':
    'zbyt wczesne zapisywanie. Korzystaj z pozostałych rzutów, często nawet przy gotowym układzie.',
  'dice.kind.rollsOn': 'przerzucanie dobrych układów. Zapisuj te, które trudno poprawić.',
  'dice.kind.bonus': 'odpuszczanie premii. W górne pola wpisuj co najmniej trzy jednakowe kości.',
  'dice.kind.chance':
    'zbyt wczesne zużywanie Szansy. Zachowaj ją na wysoki rzut, który nigdzie nie pasuje.',
  'dice.kind.goodBox': 'marnowanie cennych pól. Słaby rzut wpisuj w pole, które niewiele obiecuje.',
  'dice.kind.fewPoints': 'rezygnowanie z punktów. Wybieraj pole, które dużo daje od razu.',
  'dice.kind.missedRun': 'odpuszczanie stritów. Zostawiaj kolejne liczby, dopóki strit jest wolny.',
  'dice.kind.longShot':
    'pogoń za mało realnym stritem. Zostawiaj jednakowe kości albo mniej kości.',
  'dice.kind.tooMany':
    'zostawianie zbyt wielu kości. Zostaw te, które służą jednemu celowi, a resztę przerzuć.',
  'dice.kind.tooFew':
    'przerzucanie przydatnych kości. Zostawiaj każdą, która pasuje do wolnego pola.',
  'dice.kind.wrongFace':
    'zbieranie niewłaściwych kości. Zostawiaj te, za które wolne pola dają najwięcej.',
  'dice.stats':
    'Rozegrane gry: {played}\nPrzerwane gry: {quit}\nNajlepszy wynik: {best}\nŚredni wynik: {average}',
  'dice.option':
    '{box}: {points, plural, one {# punkt} few {# punkty} many {# punktów} other {# punktu}}{bonus, select, 0 {} other { + {bonus} premii}}',
  'dice.button': '{box} {points}{bonus, select, 0 {} other { + {bonus} premii}}',
  'dice.keep': 'Zostaw {dice}',
  'dice.rollAll': 'Rzuć od nowa',
  'dice.keepOther': 'Zostaw inne kości…',
  'dice.scoreNow': 'Zapisz ten układ…',
  'dice.scoreZero': 'Wpisz 0 w pole…',
  'dice.allHeld': 'Żeby zostawić wszystkie pięć kości, zapisz je w którymś polu.',
  'dice.total': 'RAZEM = {total}',
  'dice.rolled': 'Wyrzucono {rolled}',
  'dice.kept': 'Zostawiono {kept}, wyrzucono {rolled}',
  'dice.joker': '**Joker!** Do wyboru masz tylko pola, w które wolno go wpisać.',
  'dice.lastTurn': 'Ostatnio: {turn}',
  'dice.endedEarly': 'Gra przerwana w turze {turn} z {turns}.',
  'dice.noRolls': 'W tej turze nie masz już rzutów, więc nic się nie zmieniło.',
  'dice.badBox': 'Tych kości nie można wpisać w to pole, więc nic się nie zmieniło.',
  'dice.quit': 'Koniec',
  'dice.quit.warning': 'Gra zostanie policzona jako przerwana, a do średniej jako 0 punktów.',
  'dice.cheer.fiveAlike': '🎉 **Pięć jednakowych!**',
  'dice.cheer.bonus': '🎉 **Zdobywasz premię!**',
  'dice.name.zero': '0 w polu {box}',
  'dice.zeroed': '{average} (przerwana = 0)',

  'scorecard.upperBonus':
    '{state, select, earned {Premia +{bonus} ({subtotal} z {target})} missed {Bez premii ({subtotal} z {target})} other {Na premię: {subtotal} z {target}}}',
  'scorecard.jokerBonus': 'Jokery: +{jokers}',
  'scorecard.towardsBonus': 'z {target}',
  'scorecard.jokers': 'Jokery',
  'scorecard.score': '**Wynik: {total}**',

  'count.games': '{games, plural, one {# gra} few {# gry} many {# gier} other {# gry}}',
  'count.days': '{days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}',

  'permission.viewChannel': 'Wyświetlanie kanału',
  'permission.sendMessages': 'Wysyłanie wiadomości',
  'permission.sendMessagesInThreads': 'Wysyłanie wiadomości w wątkach',
  'permission.manageThreads': 'Zarządzaj wątkami',

  'allowance.openings':
    'Ostatnio otwierasz bardzo dużo wyzwań i stołów. Kolejne możesz otworzyć {when}.',
  'allowance.exports': 'Ostatnio bardzo często eksportujesz dane. Znów możesz to zrobić {when}.',

  'welcome.rules': 'Zasady',
  'welcome.others': 'Zagraj w inny wariant…',

  'about.hilo': 'Zgadnij liczbę: im mniej prób, tym lepiej',
  'about.hilo-tolls': 'Każde pudło ma swoją cenę',
  'about.dice-ten': 'Krótka partia: 10 tur',
  'about.dice-classic': 'Zasady znane z Yahtzee: 13 tur',
  'about.dice-yatzy': 'Wariant nordycki, z parami: 15 tur',
  'about.dice-yacht': 'Popularne w Japonii i Korei: 12 tur',
  'about.ogre-classic': 'Czysty los',
  'about.ogre-tactics': 'Znasz ruch ogra: uderz albo zrób unik',
  'about.ogre-brawl': 'Trzy kości na rundę, siedmiu ogrów',

  'howTo.hilo': 'Zgadnij ukrytą liczbę. Im mniej prób, tym lepiej.',
  'howTo.hilo-tolls': 'Znajdź ukrytą liczbę i zapłać za pudła jak najmniej.',
  'howTo.ogre-classic': 'Atakuj, aż ktoś z was padnie.',
  'howTo.ogre-tactics': 'Zobacz, co szykuje ogr, i wybierz odpowiedź.',
  'howTo.dice': 'Zostaw kości, przerzuć do dwóch razy i zapisz.',
  'howTo.ogre-brawl': 'Jedna kość bije, druga blokuje, trzecia zostaje.',

  'rules.hilo':
    'Wybieram w tajemnicy liczbę od 1 do 100. Po każdym pudle mówię, czy to za dużo, czy za mało. Im mniej prób, tym lepiej.',
  'rules.hilo-tolls':
    'Wybieram w tajemnicy liczbę od 1 do 100. Po każdym pudle mówię, czy to za dużo, czy za mało.\n\nPudło w jedną stronę kosztuje 1, a w drugą od 3 do 7. Ceny widać na planszy. Trafienie nic nie kosztuje. Staraj się płacić mało.',
  'rules.dice-ten':
    '- **Od Jedynek do Szóstek**, w tabeli od [1] do [6]: suma kości z tą liczbą oczek\n- **Trzy jednakowe, Kareta** (cztery jednakowe): suma pięciu kości\n- **Ful** (trzy jednakowe i para): 25\n- **Generał** (pięć jednakowych): 50',
  'rules.dice-classic':
    '- **Od Jedynek do Szóstek**, w tabeli od [1] do [6]: suma kości z tą liczbą oczek oraz **35** premii, jeśli te pola dadzą co najmniej 63\n- **Trzy jednakowe, Kareta** (cztery jednakowe): suma pięciu kości\n- **Ful** (trzy jednakowe i para): 25\n- **Mały strit** (cztery kolejne): 30\n- **Duży strit** (pięć kolejnych): 40\n- **Generał** (pięć jednakowych): 50\n- **Szansa**: suma pięciu kości\nGdy pole Generał jest już zajęte, pięć jednakowych to joker. Daje on dodatkowe 100, jeśli w tym polu jest 50.',
  'rules.dice-yatzy':
    '- **Od Jedynek do Szóstek**, w tabeli od [1] do [6]: suma kości z tą liczbą oczek oraz **50** premii, jeśli te pola dadzą co najmniej 63\n- **Para, Dwie pary, Trzy jednakowe, Kareta** (cztery jednakowe): suma tylko tych kości\n- **Ful** (trzy jednakowe i para): suma pięciu kości\n- **Mały strit** (1 2 3 4 5): 15\n- **Duży strit** (2 3 4 5 6): 20\n- **Szansa**: suma pięciu kości\n- **Yatzy** (pięć jednakowych): 50',
  'rules.dice-yacht':
    '- **Od Jedynek do Szóstek**, w tabeli od [1] do [6]: suma kości z tą liczbą oczek oraz **35** premii, jeśli te pola dadzą co najmniej 63\n- **Kareta** (cztery jednakowe): suma pięciu kości\n- **Ful** (trzy jednakowe i para albo pięć jednakowych): suma pięciu kości\n- **Mały strit** (cztery kolejne): 15\n- **Duży strit** (pięć kolejnych): 30\n- **Szansa**: suma pięciu kości\n- **Yacht** (pięć jednakowych): 50',
  'rules.ogre-classic':
    'Masz 6 punktów zdrowia, a ogr 10. W każdej rundzie pierwszy cios należy do ciebie.\n- Trafiasz 1 raz na 2, za 1–2.\n- Ogr trafia 1 raz na 3, za 1–3.',
  'rules.ogre-tactics':
    'Masz 6 punktów zdrowia i 3 punkty energii, a ogr 10 punktów zdrowia. Ogr zdradza swój następny ruch, a ty działasz przed nim.\n- **Machnięcie**: trafia 1 raz na 2, za 1\n- **Grzmotnięcie**: trafia 3 razy na 4, za 2–3\n- **Zadyszka**: ogr nie atakuje\nTwoje odpowiedzi:\n- **Atak**: trafia 1 raz na 2, za 1–2\n- **Silny cios** (−1 energii): trafia 3 razy na 4, za 2–4, ale ogr wtedy nie chybia\n- **Unik** (−1 energii): ogr nie może trafić',
  'rules.dice':
    'Rzucasz najwyżej trzy razy, zostawiając dowolne kości, a potem zapisujesz układ w wolnym polu. Każdego pola używa się raz, a jeśli układ nie pasuje, wpisuje się 0.',
  'rules.ogre-brawl':
    'Masz 6 punktów zdrowia i trafiasz na jednego z siedmiu ogrów. Każdy ma własną zasadę. Nic nie chybia.\nW każdej rundzie masz trzy kości:\n- Jedna to **atak**: tyle zdrowia traci ogr.\n- Jedna to **blok**: jeśli ogr żyje, tracisz tyle, ile wynosi jego cios minus blok.\n- Jedna **zostaje** na następną rundę, gdy dołączą dwie nowe.\nJego cztery ciosy powtarzają się po kolei. Najbliższy jest w nawiasie. Obok każdego przycisku widać, ile zdrowia zostanie.',

  'board.skip': 'Przewiń do końca',
  'board.assisted': 'Użyto podpowiedzi.',
  'board.ask': '„{action}” – na pewno, {name}?',
  'board.hint': 'Rada',
  'board.review': 'Analiza',
  'board.keepPlaying': 'Graj dalej',
  'board.outdated': 'To kliknięcie dotyczyło wcześniejszej planszy, więc nic nie zmieniło.',
  'board.noRecord':
    'Nie mam zapisu tej gry, więc nic się nie zmieniło.[[ `/games` pokaże te, które mam{command, select, none {} other {, a `/{command}` zacznie nową}}.]]',
  'board.play': 'Graj',
  'board.best': '🎉 **Nowy rekord osobisty: {best}!**',
  'board.switched':
    'Przed pierwszym ruchem wybrano inny wariant, więc tamta plansza jest już nieaktywna.',

  'damaged.ask': 'Zapis tej gry jest uszkodzony',
  'damaged.consequence':
    'Zapisane ruchy nie składają się już w grę, więc nie da się jej kontynuować ani wyświetlić. Możesz ją usunąć i nie będzie się liczyć. Pozostałe gry i statystyki zostaną.',
  'damaged.discard': 'Usuń ją',
  'damaged.leave': 'Zostaw ją',
  'damaged.discarded': 'Uszkodzona gra została usunięta. Wpisz jej komendę, żeby zacząć od nowa.',
  'damaged.kept': 'Nie usunięto żadnej gry, więc nic się nie zmieniło.',

  'hint.best': 'Najlepiej: {move}',
  'hint.none': 'W tej grze nie ma podpowiedzi.',
  'hint.forced': 'Masz tylko jeden ruch, więc nie ma czego podpowiadać.',
  'hint.take': 'Weź podpowiedź',
  'hint.warning': 'Z podpowiedzią ta gra nie ustanowi rekordu ani nie poprawi miejsca w rankingu.',
  'hint.asGood': 'Równie dobrze: {moves}',

  'review.picture': '{what}: {start} na początku, od {low} do {high} w trakcie i {end} na końcu.',
  'review.all':
    'Zobacz {mistakes, plural, one {błąd} few {# błędy} many {# błędów} other {# błędu}}',
  'review.slight':
    '{slips, plural, one {# kolejna była prawie idealna} few {# kolejne były prawie idealne} many {# kolejnych było prawie idealnych} other {# kolejnej było prawie idealne}}.',
  'review.outdated': 'Ta analiza się zmieniła. Naciśnij ponownie przycisk **Analiza** przy grze.',
  'review.decisions':
    '{decisions, plural, =0 {Nie było decyzji do przeanalizowania.} other {**Idealne decyzje: {perfect} na #.**}}',
  'review.mistake': 'Błąd {number} z {mistakes}',
  'review.previous': 'Wstecz',
  'review.next': 'Dalej',
  'review.gone':
    'Nie mam już zapisu tej gry. Przechowuję {games, plural, one {twoją ostatnią grę} few {# twoje ostatnie gry} many {# twoich ostatnich gier} other {# twojej ostatniej gry}}.',
  'review.notYet': 'Analiza będzie dostępna po końcu gry.',
  'review.legend':
    '{what}{mistakes, plural, =0 {.} other {. Niebieski to los, pomarańczowy to błąd, a litery wskazują najgorsze.}}',
  'review.figures':
    'Twój wynik: **{result}**. Idealna gra daje średnio {mean}.\n{kind, select, good {Szczęście} bad {Pech} other {Przeciętny los}}: {luck} · {cost, select, none {Bez błędów} other {Błędy: {cost}}}',
  'review.habit': 'Najdroższy nawyk: {habit}',

  'leaderboard.needs': '{played}, brakuje jeszcze {more}',
  'leaderboard.byGrade':
    'Liczy się średnia ocena z co najmniej {needed, plural, =1 {# gry} other {# gier}}.',
  'leaderboard.byAverage':
    'Liczy się średni wynik z co najmniej {needed, plural, =1 {# dnia} other {# dni}}.',
  'leaderboard.byScore': 'Liczy się wynik, czyli suma trzech ocen.',
  'leaderboard.bySum': 'Liczy się suma wyników z poszczególnych dni.',
  'leaderboard.game': 'Gra',
  'leaderboard.period': 'Okres',
  'leaderboard.rebuilding': 'Ten ranking jest przeliczany po aktualizacji. Zajrzyj za minutę.',
  'leaderboard.absent': '{name} nie figuruje w tym rankingu.',
  'leaderboard.empty': 'W tym rankingu nie ma nikogo z tego serwera.',
  'leaderboard.note':
    'Ocenę, maksymalnie 100, dostaje się za dobre decyzje, a nie za rezultat. Zależy ona jednak od sytuacji, które się trafiły.',
  'leaderboard.removed': 'Administracja usunęła cię z rankingów tego serwera.',

  'wins.title': 'Wygrane przy stole',
  'wins.againstPeople': 'Z ludźmi: {won} na {played}',
  'wins.againstComputer': 'Z komputerem ({computer}): {won} na {played}',
  'wins.ranked':
    'Liczą się wygrane z ludźmi. Wygrana z kimś, kto odszedł, liczy się po wypełnieniu przez tę osobę połowy pól.',

  'autoplay.by': 'gra bot {name}',
  'autoplay.scored': '{turn}.',
  'autoplay.turn': 'Tura {turn}: {rolls}',
  'autoplay.games':
    'Każdy bot rozgrywa {games, plural, one {# partię} few {# partie} many {# partii} other {# partii}} z tymi samymi rzutami.',
  'autoplay.cost': 'Na błędach traci {cost} pkt na grę.',
  'autoplay.results':
    'średnia {mean}, rekord {best}, {wins, plural, one {# wygrana} few {# wygrane} many {# wygranych} other {# wygranej}}',

  'strategy.naive': 'Rzuca raz i wypełnia pola po kolei.',
  'strategy.greedy': 'Gra o jak najwięcej punktów w bieżącej turze i nie myśli o następnych.',
  'strategy.optimal': 'Wybiera ruch, który daje średnio najwięcej punktów w całej grze.',

  'games.solo': 'Solo',
  'games.title': 'Twoje gry{pages, plural, =1 {} other { · {page} z #}}',
  'games.none': 'Nie masz gier w toku.[[ `/help` pokaże, w co można zagrać.]]',
  'games.heading.open': 'W toku',
  'games.heading.finished': 'Zakończone',
  'games.open': 'Otwórz',
  'games.newer': 'Nowsze',
  'games.older': 'Starsze',
  'games.yourMove': 'Twój ruch',
  'games.view': 'Zobacz',
  'games.results': 'Wyniki',
  'games.youWon': '🏆 Wygrana',
  'games.youTied': '🤝 Remis',
  'games.against': 'Ty ({result}) kontra {opponents}',
  'games.againstMany':
    'Ty ({result}) kontra {players, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
  'games.opponent': '{name} ({result})',
  'games.unreadable': 'Gra, której nie da się odczytać',
  'games.gone': 'Nie mam już zapisu tej gry.',

  'result.forfeited': 'porażka walkowerem',
  'result.endedEarly': 'gra przerwana',
  'result.walkover': 'reszta odeszła',

  'bests.title': 'Rekordy osobiste',
  'bests.none': 'Na razie brak.[[ Wypróbuj `/daily`.]]',
  'bests.note':
    'Gry z podpowiedziami nie ustanawiają rekordów. Na serwerze ta komenda pokazuje ranking jego graczy.',

  'period.today': 'Dziś',
  'period.yesterday': 'Wczoraj',
  'period.week': 'Ten tydzień',
  'period.last-week': 'Zeszły tydzień',
  'period.all': 'Od początku',

  'periodInTitle.today': 'dziś',
  'periodInTitle.yesterday': 'wczoraj',
  'periodInTitle.week': 'ten tydzień',
  'periodInTitle.last-week': 'zeszły tydzień',
  'periodInTitle.all': 'od początku',

  'deletion.button': 'Usuń moje dane',
  'deletion.ask': 'Usunąć twoje dane na zawsze?',
  'deletion.consequence':
    'Twoja nazwa, gry, statystyki, serie, miejsca w rankingach i wyzwania znikną ze wszystkich serwerów. Tego nie da się cofnąć.\n-# Zahaszowane znaczniki zostają najwyżej na trzy dni, żeby usunięcie danych nie dawało drugiego podejścia ani nie pozwalało nikogo nękać. Usunięcie z rankingów przez administrację też pozostaje w mocy. Wyniki wspólne z innymi zostają bez twojej nazwy, a wiadomości wysłane już na Discordzie nie znikają.',
  'deletion.label': 'Wpisz „{word}”, żeby potwierdzić',
  'deletion.word': 'usuń',
  'deletion.unconfirmed': 'Nic nie zostało usunięte, bo nie wpisano słowa **{word}**.',
  'deletion.outdated':
    'Nic nie zostało usunięte, bo twoje gry są nowsze niż tamto pytanie. Żeby je usunąć, naciśnij ponownie **Usuń moje dane**.',
  'deletion.done': 'Twoje dane zostały usunięte. Wracaj, kiedy tylko zechcesz.',
  'deletion.underWay':
    'Trwa usuwanie twoich danych, co zajmie najwyżej kilka minut. Gry rozegrane w tym czasie też znikną.',

  'export.button': 'Pobierz moje dane',
  'export.whole':
    'Oto wszystkie dane, które o tobie przechowuję, poza tajnymi ziarnami losowania twoich gier.',
  'export.part':
    'Oto część {part} danych, które o tobie przechowuję, poza tajnymi ziarnami losowania twoich gier.',
  'export.last':
    'Oto ostatnia część danych, które o tobie przechowuję, poza tajnymi ziarnami losowania twoich gier.',
  'export.file': 'Twój plik:',
  'export.next': 'Następna część',

  'removal.done': '{name} znika z rankingów tego serwera do czasu użycia `/server restore`.',
  'removal.already':
    '{name} już jest poza rankingami tego serwera do czasu użycia `/server restore`.',
  'removal.undone': '{name} wraca do rankingów tego serwera.',
  'removal.never': '{name} nie jest na liście usuniętych.',

  'solo.again': 'Jeszcze raz',
  'solo.leave': 'Wyjdź',
  'solo.version': 'Tavern {version}',
  'solo.resumed': 'Wracasz do rozpoczętej gry.',
  'solo.thanks': 'Dzięki za grę!',
  'solo.alreadyOpen':
    'Następna gra już trwa.{command, select, none {} other { Wrócisz do niej komendą `/{command}`.}}',
  'solo.ownRound': 'Runda solo',
  'solo.wentTo': 'Strzał zaliczono tutaj: **{place}**.[[ Pozostałe rundy znajdziesz w `/games`.]]',
  'solo.invited':
    'Ten strzał się nie liczy. Naciśnij **Graj**, żeby dołączyć do pojedynku, albo strzel ponownie, żeby zacząć własną rundę.',
  'solo.nothingToEnd': 'Nie masz rundy w toku, którą można przerwać.',

  'daily.totals':
    '**Wynik: {score}** · Seria: {streak, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}',
  'daily.title': 'Zestaw dnia',
  'daily.late':
    'Dokończ go jeszcze dziś, a wliczy się do twojej serii i rekordu. Jego rankingi zamkną się {when}.',
  'daily.later':
    'Dokończ go jeszcze dziś, a wliczy się do twojej serii i rekordu. Jego rankingi zamknięto {when}.',
  'daily.stats':
    'Obecna seria: {streak}\nNajdłuższa seria: {bestStreak}\nNajlepszy wynik dnia: {bestScore}',
  'daily.bests': 'Zestaw dnia: **{bestScore}**, seria **{bestStreak}**',
  'daily.keepStreak':
    'Dokończ go, żeby utrzymać serię ({streak, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}).',
  'daily.resume': 'Wznów',
  'daily.inProgress': 'W toku',
  'daily.unplayed': 'Do rozegrania',
  'daily.yesterday': '**Wczoraj** · {score}',
  'daily.shareYesterday': 'Udostępnij wczorajszy',
  'daily.rules':
    'Jedno podejście do każdej gry, ten sam los dla wszystkich. Każda daje do {points} pkt za decyzje, a nie za rezultat.',
  'daily.next':
    'Komplet trzech gier przedłuża serię. Twój wynik widać na serwerze, na którym zaczynasz. Następny zestaw: {when}.',
  'daily.share': 'Udostępnij',
  'daily.playToday': 'Zagraj w zestaw dnia',
  'daily.over': 'Tamten dzień już minął. Oto dzisiejszy zestaw.',
  'daily.shared': 'Udostępniono.[[ Żeby udostępnić wynik gdzie indziej, wpisz tam `/daily`.]]',
  'daily.noEvent': 'Tej gry nie ma w zestawie dnia. Oto dzisiejszy zestaw.',
  'daily.boardGone': 'Tę grę masz już za sobą, a jej planszy już nie przechowuję.',
  'daily.unshareable': 'Udostępnić można tylko niedawny, ukończony zestaw dnia.',
  'daily.played': 'Zestaw z tego dnia masz już za sobą.',
  'daily.deleted': 'Dzisiejszy zestaw rozpoczęto przed usunięciem twoich danych. Wróć na następny.',
  'daily.quit.warning': 'Ta gra da 0 pkt, a drugiego podejścia dziś nie będzie.',
  'daily.points': '**Punkty w zestawie: {points} / {most}**',
  'daily.back': 'Wróć do zestawu',
  'daily.summary': 'seria: {streak}',
  'daily.nextEvent': 'Dalej: {game}',

  'recapStop.gone': 'Wyłączyło się samo, bo jego kanał już nie istnieje.',
  'recapStop.archived': 'Wyłączyło się samo, bo jego wątek został zarchiwizowany.',
  'recapStop.locked': 'Wyłączyło się samo, bo jego wątek został zablokowany.',
  'recapStop.hidden':
    'Wyłączyło się samo, bo bot Tavern nie miał tam dostępu. Potrzebuje uprawnienia Wyświetlanie kanału, a w prywatnym wątku także Zarządzaj wątkami.',
  'recapStop.muted':
    'Wyłączyło się samo, bo bot Tavern nie mógł tam pisać. Potrzebuje uprawnienia Wysyłanie wiadomości, a w wątku Wysyłanie wiadomości w wątkach.',
  'recapStop.unverified':
    'Wyłączyło się samo, bo poziom weryfikacji serwera nie pozwolił botowi Tavern pisać.',
  'recapStop.refused': 'Wyłączyło się samo, bo Discord odrzucił wysłaną tam wiadomość.',

  'recap.turnout':
    '{players, plural, one {Zagrała # osoba} few {Zagrały # osoby} many {Zagrało # osób} other {Zagrało # osoby}}.',
  'recap.champions':
    '**Tydzień {champions, plural, =1 {wygrywa} other {wygrywają}}:** {names}, {points} pkt',
  'recap.longestStreak':
    '**Najdłuższa seria:** {names}, {days, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}',
  'recap.bestDice': '**Najlepszy wynik w kościach:** {names}, {points} pkt',
  'recap.others': 'inni',
  'recap.title': 'Podsumowanie dnia · {day}',
  'recap.absent':
    'Nie mogę pisać na kanale {channel}: bot Tavern nie został dodany do tego serwera. Nic się nie zmieniło.',
  'recap.barred':
    'Nie mogę pisać na kanale {channel}. Brakujące uprawnienia bota Tavern: {permissions}. Nic się nie zmieniło.',
  'recap.off': 'Podsumowanie, czyli codzienny wpis o zwycięzcach zestawu dnia, jest wyłączone.',
  'recap.switchOn':
    'Podaj w tej komendzie kanał, a podsumowanie będzie się ukazywać codziennie o {at}.',
  'recap.on': 'Podsumowanie trafia na kanał {channel} codziennie o {at}. Następne {when}.',
  'recap.time': '{time} w strefie czasowej zestawu dnia',
  'recap.timeInZone': '{time} w strefie {zone}',
  'recap.covers':
    'Obejmuje ostatni dzień z zamkniętymi wynikami, a te zamykają się o {closing} twojego czasu. Nie ukazuje się, jeśli nikt nie grał.',
  'recap.badHour': 'Godzina musi być liczbą całkowitą od 0 do {last}. Nic się nie zmieniło.',
  'recap.badTimeZone':
    'Nie znam takiej strefy czasowej. Wybierz jedną z propozycji albo podaj nazwę strefy, np. Europe/Warsaw. Nic się nie zmieniło.',
  'recap.switchOff': 'Wyłącz',
  'recap.preview': 'Podgląd',
  'recap.previewNote': 'Podgląd dzisiejszego podsumowania według stanu na teraz.',
  'recap.silent':
    'Nikt tu jeszcze nie zaczął dzisiejszego zestawu, więc podsumowanie by się nie ukazało. Zagraj w jedną z jego gier i ponów podgląd.',
  'recap.here': 'Podsumowanie',
  'recap.offer': 'Zarządzasz serwerem, więc możesz tu codziennie publikować podsumowanie.',

  'practice.perfect': 'Idealnie',
  'practice.close': 'Praktycznie idealnie',
  'practice.worse': 'Był lepszy ruch',
  'practice.own': 'Z jednej z twoich gier.',
  'practice.fresh': 'Nowa sytuacja.',
  'practice.title': 'Trening',
  'practice.ask': 'Jaki ruch jest najlepszy?',
  'practice.skip': 'Pomiń',
  'practice.gone': 'Nie mam już zapisu tej sytuacji.[[ `/practice` pokaże inną.]]',
  'practice.noMove': 'Tu nie ma takiego ruchu. Przycisk **Pomiń** pokaże inną sytuację.',
  'practice.quit': 'Tu nie ma rundy do przerwania, więc pomijam tę sytuację.',
  'practice.outdated': 'To była wcześniejsza sytuacja, więc nie oceniam odpowiedzi. Oto bieżąca.',
  'practice.answered': 'Odpowiedź już padła, a liczy się tylko pierwsza.',
  'practice.it': 'Popracuj nad nawykiem',
  'practice.these': 'Trenuj',
  'practice.stats': 'Dobre odpowiedzi: {well} na {answered}',
  'practice.typedAgain':
    'Ten strzał się nie liczy, bo odpowiedź już padła.[[ `/hilo` zaczyna prawdziwą rundę.]]',
  'practice.habit': 'Nawyk: {habit}',

  'table.deserted': 'Wszyscy odeszli od stołu.[[ `/table` otworzy nowy.]]',
  'table.seatComputer': 'Dodaj komputer…',
  'table.leaver': '{name} (poza grą)',
  'table.up': 'Rzuca {name}',
  'table.winners':
    '{winners, plural, =0 {Wszyscy odeszli} =1 {🏆 {names} wygrywa} other {🤝 {names} remisują}}',
  'table.lobby':
    'Przy stole {seats, plural, one {jest # miejsce} few {są # miejsca} many {jest # miejsc} other {jest # miejsca}}, a grę może zacząć każdy, kto przy nim siedzi.',
  'table.freeSeat': 'Wyproś kogoś na stałe…',
  'table.notHost': 'Wyprosić innego gracza może tylko osoba, która otworzyła stół.',
  'table.barred': 'Wyproszono cię od tego stołu, więc nie możesz do niego wrócić.',
  'table.inDm': 'Nikt inny nie widzi tego czatu, więc dodaj komputer albo otwórz stół na serwerze.',
  'table.unseen':
    'Nikt nie może dołączyć: Discord pokazuje to tylko tobie, bo bota Tavern nie ma na tym serwerze, a ty nie masz uprawnienia Używanie zewnętrznych aplikacji. Możesz dodać komputer.',
  'table.keptOnce': 'Zostawiono {first} → {turn}',
  'table.keptTwice': 'Zostawiono {first}, potem {second} → {turn}',
  'table.moving': 'Plansza przenosi się na dół kanału.',
  'table.movedTo': 'Plansza została przeniesiona. [Przejdź do niej]({link})',
  'table.there': 'Ten stół zostaje tam, gdzie widzą go jego gracze. [Przejdź do niego]({link})',
  'table.elsewhere':
    'Ten stół zostaje tam, gdzie widzą go jego gracze. Otwórz go na kanale, na którym powstał.',
  'table.nudgeUnseen':
    'Ta osoba nie zobaczy ponaglenia, bo nie masz tu uprawnienia Używanie zewnętrznych aplikacji.',
  'table.tookTurn': '{name}: turę rozegrał komputer.',
  'table.missedTwice': '{name} opuszcza drugą turę z rzędu i odchodzi od stołu.',
  'table.leave.consequence': 'Przegrasz, a twoja gra zostanie policzona jako przerwana.',
  'table.leave.ask': 'Odejść od stołu?',
  'table.leave.confirm': 'Odejdź i przegraj',
  'table.call.turn': 'Twoja kolej przy stole ({game}).',
  'table.call.started': 'Gra przy stole ({game}) ruszyła. Rzuca {name}.',
  'table.call.nudge': 'Twoja kolej, {name} czeka. Komputer będzie mógł cię zastąpić {when}.',
  'table.call.missed':
    'Komputer rozegrał twoją turę przy stole. Jeśli opuścisz też następną, przegrasz.',
  'table.call.lost': 'To twoja druga opuszczona tura z rzędu, więc odchodzisz od stołu.',
  'table.call.ended': '{winners} przy stole ({game}): {scores}',
  'table.call.lastLeft': '{winners} przy stole ({game}), bo pozostali odeszli.',
  'table.call.rematch': '{name} chce rewanżu.',
  'table.freed': '{name} traci miejsce i nie może wrócić do tego stołu.',
  'table.kind': 'stół',
  'table.gone': 'Nie mam już zapisu tego stołu. Stół znika po tygodniu bez ruchu.',
  'table.full': 'Przy tym stole nie ma wolnych miejsc.',
  'table.notSeated': 'Nie siedzisz przy tym stole.[[ Własny otworzysz komendą `/table`.]]',
  'table.seated': 'Masz już miejsce.',
  'table.joinFirst': 'Najpierw dołącz do stołu.',
  'table.tooFew': 'Do gry potrzeba dwóch graczy.',
  'table.notYourTurn': 'Teraz rzuca {name}, więc nic się nie zmieniło.',
  'table.youAre': 'Ty grasz jako {name}.',
  'table.ownTurn': 'Teraz twoja kolej.',
  'table.tooSoon': '{name} ma jeszcze chwilę. Ponaglić możesz {when}.',
  'table.nudged': '{name} ma już ponaglenie. Tę turę możesz oddać komputerowi {when}.',
  'table.stayed': 'Zostajesz przy stole.',
  'table.alreadyLeft': 'Już nie siedzisz przy tym stole.',
  'table.overAlready': 'Gra się skończyła, więc nie ma czego opuszczać.',
  'table.youLeft': 'Odchodzisz od stołu.',
  'table.left': '{name} odchodzi od stołu.',
  'table.limit':
    'Siedzisz już przy {most, plural, =1 {# otwartym stole} other {# otwartych stołach}}, a więcej nie można.[[ Listę znajdziesz w `/games`.]]',
  'table.resumed': 'Wracasz do rozpoczętej gry.',
  'table.caption': 'Stół',
  'table.noGame':
    'Nie mam zapisu twojej gry przy tym stole.[[ Ostatnie 50 gier znajdziesz w `/games`.]]',
  'table.ofSeats': 'Stół {seats}-osobowy',
  'table.theirMove': 'Rzuca {name}',
  'table.notStarted': 'Przed startem',
  'table.helped': 'Część tych tur rozegrał komputer.',
  'table.emptyWin':
    'Pozostali odeszli przed wypełnieniem połowy pól, więc ta wygrana się nie liczy.',
  'table.leave.unmoved': 'Nie masz jeszcze żadnego ruchu, więc ta gra nie będzie się liczyć.',

  'tableButton.open': 'Pokaż planszę',
  'tableButton.join': 'Dołącz',
  'tableButton.leave': 'Odejdź',
  'tableButton.start': 'Start',
  'tableButton.nudge': 'Ponaglij',
  'tableButton.play-for-them': 'Zastąp botem',
  'tableButton.rematch': 'Rewanż',
  'tableButton.review': 'Analiza',

  'computer.easy': 'Łatwy',
  'computer.medium': 'Średni',
  'computer.hard': 'Trudny',
  'computer.naive': 'Naiwny',

  'computerStyle.easy': 'Zapisuje za wcześnie i marnuje dobre pola',
  'computerStyle.medium': 'Dobrze gra każdą turę, ale nie planuje',
  'computerStyle.hard': 'Gra idealnie',

  'challenge.invited': '**{host}** rzuca wyzwanie. Po drugiej stronie: **{guests}**.',
  'challenge.everyone': '**{host}** rzuca wyzwanie wszystkim. Limit graczy: {most}.',
  'challenge.how': 'Każdy gra osobno, a los jest ten sam dla wszystkich.',
  'challenge.call': '{host} wyzywa cię na pojedynek: {game}',
  'challenge.headline.duel': 'Pojedynek ({game}): {outcome}',
  'challenge.headline.open': 'Wyzwanie ({game}): {outcome}',
  'challenge.outcome.won': '{names} wygrywa',
  'challenge.outcome.tied': '{names} remisują',
  'challenge.outcome.nobody': 'Nikt nie wygrywa',
  'challenge.byCost': 'Najlepsze wyniki były równe, więc zdecydowała lepsza gra.',
  'challenge.link': 'Przejdź do zaproszenia',
  'challenge.answerFirst':
    'Macie już zaproszenie bez odpowiedzi ({open}). Gdy zostanie przyjęte, odrzucone lub anulowane, możesz zacząć nową grę ({asked}).',
  'challenge.deadline': 'Termin: {when}.',
  'challenge.deadlineUnposted': 'Termin: {when}. Po zakończeniu przycisk **Graj** pokaże wyniki.',
  'challenge.asOf': 'Stan sprawdzony {when}.',
  'challenge.gone': 'To wyzwanie odwołano albo dawno się skończyło, więc nie mam już jego zapisu.',
  'challenge.noSeat':
    'W tym pojedynku nie ma dla ciebie miejsca.[[ `/challenge` tworzy wyzwanie otwarte dla wszystkich.]]',
  'challenge.joinLimit':
    'Masz już do rozegrania {most, plural, one {# wyzwanie} few {# wyzwania} many {# wyzwań} other {# wyzwania}}, a więcej nie można.[[ Listę znajdziesz w `/games`.]]',
  'challenge.rematchPosted': 'Rewanż jest już otwarty.',
  'challenge.full': 'W tym wyzwaniu nie ma wolnych miejsc.',
  'challenge.deleted':
    'Twoje jedyne podejście do tego wyzwania odbyło się przed usunięciem twoich danych.',
  'challenge.noScorecard': 'Ten gracz nie ma tabeli wyników.',
  'challenge.noGame': 'To wyzwanie się skończyło, a ty nie masz w nim ukończonej gry.',
  'challenge.playersOnly': 'O rewanż mogą prosić tylko uczestnicy.',
  'challenge.nobodyLeft': 'Nie ma już z kim zagrać rewanżu.',
  'challenge.stillOpen': 'To wyzwanie jeszcze trwa.',
  'challenge.ownGame': 'Masz już za sobą ruch, więc twoja gra zostanie policzona jako przerwana.',
  'challenge.close.consequence':
    '{games, plural, one {# niedokończona gra nie będzie} few {# niedokończone gry nie będą} many {# niedokończonych gier nie będzie} other {# niedokończonej gry nie będzie}} się liczyć.',
  'challenge.close.early': 'Otwarte wyzwanie można zamknąć, gdy ukończą je dwie osoby.',
  'challenge.close.ask': 'Zamknąć wyzwanie teraz?',
  'challenge.close.confirm': 'Zamknij je',
  'challenge.notInvited': 'Nie masz tu zaproszenia do odrzucenia.',
  'challenge.declined': 'Zaproszenie odrzucone.',
  'challenge.notPlaying': 'Nie bierzesz udziału w tym wyzwaniu.',
  'challenge.moved':
    'Masz już za sobą ruch, więc za późno na wyjście. Grę możesz przerwać na swojej planszy.',
  'challenge.left': 'Opuszczasz to wyzwanie.',
  'challenge.notHost': 'Może to zrobić tylko osoba, która rzuciła wyzwanie.',
  'challenge.keep': 'Niech trwa',
  'challenge.cancel.late': 'Ktoś już dołączył, więc za późno na anulowanie.',
  'challenge.cancel.ask': 'Anulować wyzwanie?',
  'challenge.cancel.confirm': 'Anuluj wyzwanie',
  'challenge.inDm':
    'Nikt inny nie widzi tego czatu, więc nikt nie zobaczy tu wyzwania. Spróbuj na serwerze.',
  'challenge.unseen':
    'Discord pokazałby wyzwanie tylko tobie: bota Tavern nie ma na tym serwerze, a ty nie masz tu uprawnienia Używanie zewnętrznych aplikacji.',
  'challenge.limit':
    'Masz już {most, plural, one {# otwarte wyzwanie} few {# otwarte wyzwania} many {# otwartych wyzwań} other {# otwartego wyzwania}} (licząc własne i te do rozegrania), a więcej nie można.[[ Listę znajdziesz w `/games`.]]',
  'challenge.onlyDice': 'Gram tylko w kości.[[ Wybierz mnie jako przeciwnika w `/yahtzee`.]]',
  'challenge.duplicate': 'To wyzwanie wciąż jest otwarte.',
  'challenge.muted':
    'Z twojego poprzedniego zaproszenia nic nie wyszło, więc to nikogo nie powiadomi.',
  'challenge.noChoices': 'W tej grze nie ma decyzji, więc przy tym samym losie zawsze byłby remis.',
  'challenge.self': 'Nie możesz wyzwać siebie: zawsze byłby remis. Wybierz kogoś ze znajomych.',
  'challenge.bot': 'Boty nie naciskają przycisków, więc nie da się ich wyzwać. Wybierz człowieka.',
  'challenge.quit.warning': 'Zajmiesz miejsce za wszystkimi, którzy ukończą grę.',
  'challenge.caption': 'Wyzwanie',
  'challenge.status.invited': 'Zaproszenie',
  'challenge.status.waiting': 'Czekasz na innych',
  'challenge.duelWith': 'Pojedynek: ty i {name}',
  'challenge.closes': '{status} · koniec {when}',
  'challenge.seeOthers': 'Zobacz bieżący stan lub końcowe wyniki.',
  'challenge.closedFirst': 'Wyzwanie zamknięto przed tym ruchem.',
  'challenge.yours': 'Twoje wyzwanie',
  'challenge.theirs': 'Wyzwanie od: {name}',
  'challenge.allFinished':
    'Wszyscy skończyli wyzwanie {game} (na razie: {players}). Zamknij je, by zobaczyć wyniki, albo poczekaj na więcej osób.',
  'challenge.repostThere': 'Uczestnicy mogą wysłać je ponownie na kanale, na którym się zaczęło.',

  'challengeKind.duel': 'pojedynek',
  'challengeKind.duelOver': 'koniec pojedynku',
  'challengeKind.open': 'wyzwanie',
  'challengeKind.openOver': 'koniec wyzwania',

  'seatStatus.invited': '✉️ ma zaproszenie',
  'seatStatus.declined': '✖️ odmawia',
  'seatStatus.playing': '⏳ gra',
  'seatStatus.finished': '✅ ukończono',
  'seatStatus.forfeited': 'walkower',
  'seatStatus.left': '🚪 rezygnuje',

  'challengeButton.mine': 'Moja gra',
  'challengeButton.play': 'Graj',
  'challengeButton.progress': 'Postęp',
  'challengeButton.decline': 'Odrzuć',
  'challengeButton.leave': 'Opuść',
  'challengeButton.cancel': 'Anuluj',
  'challengeButton.close': 'Zamknij',
  'challengeButton.rematch': 'Rewanż',
  'challengeButton.repost': 'Wyślij znów',

  'results.players': '{players, plural, one {# osoba} few {# osoby} many {# osób} other {# osoby}}',
  'results.noWinner': 'Nikt nie grał do końca, więc nikt nie wygrywa.',
  'results.tie': '🤝 **Remis:** {names}',
  'results.winner': '🏆 **Wygrywa:** {names}',
  'results.best': '🧠 **Najlepsze decyzje:** {names}',
  'results.cost': 'Koszt błędów: {cost}',
  'results.cutShort':
    '{players, plural, one {# osoba nie skończyła} few {# osoby nie skończyły} many {# osób nie skończyło} other {# osoby nie skończyło}} gry przed zamknięciem.',
  'results.scorecard': 'Zobacz tabelę gracza…',
  'results.grade': 'Ocena: {grade}',

  'off.someone': 'Drugi gracz',
  'off.declined': 'Gra odwołana. Odmowa: {names}.',
  'off.cancelled': '{name} odwołuje grę.',
  'off.deserted': 'Gra odwołana. Rezygnacja: {names}.',
  'off.alone': 'Gra odwołana, bo brakuje drugiego gracza.',
  'off.unanswered': 'Gra odwołana. Brak odpowiedzi: {names}.',
  'off.tooFew': 'Gra odwołana, bo dołączyło za mało osób.',

  'stopped.deadline': 'Termin minął przed końcem tej gry, więc przegrywasz ją walkowerem.',
  'stopped.withdrawn':
    'Kończysz wyzwanie po wykonaniu ruchu, więc ta gra liczy się jako przerwana.',
  'stopped.early':
    'Osoba, która rzuciła wyzwanie, zamknęła je, więc ta gra tu się kończy i się nie liczy.',
  'stopped.declined': 'Zaproszenie odrzucono, więc ta gra tu się kończy i się nie liczy.',
  'stopped.cancelled':
    'Twoje wyzwanie zostało anulowane, więc ta gra tu się kończy i się nie liczy.',
  'stopped.deserted': 'Druga osoba zrezygnowała, więc ta gra tu się kończy i się nie liczy.',
  'stopped.unanswered': 'Nikt nie dołączył w terminie, więc ta gra tu się kończy i się nie liczy.',
  'stopped.left': 'Opuszczasz wyzwanie, więc ta gra tu się kończy i się nie liczy.',

  'option.opponent': 'Prywatny pojedynek z tymi samymi losowaniami',
  'option.rules': '10 pól, klasyczne zasady Yahtzee, nordyckie Yatzy lub Yacht',
  'option.challenge.game': 'W co zagrać',
  'option.challenge.lasts': 'Ile potrwa wyzwanie',
  'option.hilo.guess': 'Liczba od 1 do 100 lub „koniec”',
  'option.hilo.mode': 'Licz próby albo płać za każde pudło',
  'option.leaderboard.game': 'Zestaw dnia lub jedna gra',
  'option.leaderboard.period': 'Z jakiego okresu',
  'option.ogre.mode': 'Czysty los albo walka z decyzjami',
  'option.practice.game': 'Trenuj tylko jedną grę',
  'option.stats.player': 'Czyje statystyki pokazać',
  'option.yahtzee.autoplay': 'Zobacz, jak gra bot',
  'option.server.player': 'Kogo',
  'option.server.recap': 'Sprawdź lub ustaw, gdzie i kiedy ukazuje się podsumowanie dnia',
  'option.server.channel': 'Gdzie publikować',
  'option.server.hour': 'O której publikować, od 0 do 23. Domyślnie o 9',
  'option.server.timezone':
    'Strefa czasowa tej godziny. Wpisz miasto lub kraj i wybierz podpowiedź',
  'option.server.remove': 'Usuń gracza z rankingów tego serwera',
  'option.server.restore': 'Przywróć usuniętego gracza',
  'option.server.card': 'Włącz lub wyłącz publiczną kartę z dzisiejszymi wynikami',

  'command.challenge': 'Rzuć wyzwanie wszystkim',
  'command.daily': 'Zagraj w trzy gry dnia',
  'command.games': 'Otwórz lub przeanalizuj swoje gry',
  'command.hilo': 'Zgadnij ukrytą liczbę',
  'command.leaderboard': 'Kto gra tu najlepiej',
  'command.ogre': 'Walcz z ogrem',
  'command.practice': 'Ucz się na błędach',
  'command.stats': 'Zobacz statystyki graczy',
  'command.table': 'Kości ze znajomymi lub komputerem',
  'command.yahtzee': 'Zagraj w kości',
  'command.server': 'Zestaw dnia i rankingi',
  'command.help': 'Jak grać w każdą z gier',

  'help.challenge':
    'Wieczór gier: maksymalnie 25 osób dostaje ten sam los i gra, kiedy komu pasuje.',
  'help.daily':
    'Trzy krótkie gry, jedno podejście dziennie. Punkty są za decyzje, a nie za rezultat.',
  'help.games': 'Wszystkie twoje gry w toku i 50 ostatnich.',
  'help.hilo':
    'Znajdź liczbę od 1 do 100. Po każdym pudle wiesz, czy to za dużo, czy za mało. W wariancie z opłatami każde pudło kosztuje.',
  'help.leaderboard':
    'Najlepsza dziesiątka serwera według jakości decyzji lub wygranych przy stole.',
  'help.ogre':
    'Walcz z ogrem, aż ktoś z was padnie. Klasyczna walka to czysty los. W bijatyce rozdzielasz trzy kości na rundę, a w wariancie taktycznym odpowiadasz na jego ruch.',
  'help.practice': 'Jedna sytuacja naraz, począwszy od twoich największych błędów.',
  'help.stats':
    'Wyniki we wszystkich grach, twoje lub innego gracza. Na własnej karcie możesz pobrać lub usunąć swoje dane.',
  'help.table':
    'Od dwóch do sześciu graczy, ludzi lub komputerów, rzuca po kolei kośćmi na jednej planszy.',
  'help.yahtzee':
    'Rzuć pięcioma kośćmi najwyżej trzy razy, zostawiając dowolne, a potem zapisz układ w wolnym polu. Każdego pola używa się raz. Wybierz bota Tavern jako przeciwnika, żeby zmierzyć się z idealną grą.',
  'help.server': 'Dla osób z uprawnieniem Zarządzanie serwerem.',
  'help.title': 'Witaj w Tawernie',
  'help.coach':
    'Umiem grać idealnie: **Rada** podpowie najlepszy ruch, a **Analiza** pokaże twoje błędy.',
  'help.resuming': 'Gry nie wygasają. Wpisz tę samą komendę, żeby grać dalej.',
  'help.privacy': 'Polityka prywatności',
  'help.overview': 'Wszystkie komendy',
  'help.more': 'Więcej o komendzie…',

  'verdict.allLuck': 'W tej grze wszystko zależy od losu.',
  'verdict.quit': 'Gra została przerwana.',
  'verdict.perfect':
    '{luck, select, good {Idealna gra, a do tego szczęście.} bad {Idealna gra, ale pech.} other {Idealna gra, szczęście w normie.}}',
  'verdict.good':
    '{luck, select, good {Dobra gra, a do tego szczęście.} bad {Dobra gra, ale pech.} other {Dobra gra, szczęście w normie.}}',
  'verdict.mistakes':
    '{luck, select, good {Trochę błędów, ale szczęście dopisało.} bad {Trochę błędów, a do tego pech.} other {Trochę błędów, szczęście w normie.}}',
  'verdict.manyMistakes':
    '{luck, select, good {Dużo błędów, ale szczęście dopisało.} bad {Dużo błędów, a do tego pech.} other {Dużo błędów, szczęście w normie.}}',

  'diceLesson.freeRoll':
    '{dice} nadal daje {points} w polu {box}, więc rzut resztą niczym nie grozi.',
  'diceLesson.made': 'układ {box} już był, a kolejny rzut może go zepsuć.',
  'diceLesson.lastBox': 'zostało tylko pole {box}, więc graj tylko na nie.',
  'diceLesson.faceFilled': 'pole {box} jest zajęte, a {otherBox} wciąż wolne.',
  'diceLesson.faceSpent': 'pole {box} jest zajęte, więc {dice} ma mniejszą wartość.',
  'diceLesson.straightsFilled': 'oba strity są zajęte, więc {dice} do niczego nie prowadzi.',
  'diceLesson.noStraights': 'w tej grze nie ma stritów, więc {dice} do niczego nie prowadzi.',
  'diceLesson.morePoints': 'pole {box} po prostu daje za te kości więcej.',
  'diceLesson.takePoints': 'kolejny rzut daje średnio mniej niż pewne {points}.',
  'diceLesson.rollOn': 'dalsze rzuty dają średnio więcej niż poprzestanie na {points}.',
  'diceLesson.higher': 'wyższe oczka dają więcej punktów.',
  'diceLesson.thrownAway': 'rzut wszystkimi marnuje {dice}, dobry początek na pole {box}.',
  'diceLesson.safe': '{dice} daje już pewne {points} w polu {box}.',
  'diceLesson.likelier': '{dice} to lepszy początek na pole {box}.',
  'diceLesson.tooMany': 'po zostawieniu {dice} jest za mało kości do rzutu.',
  'diceLesson.now': 'lepszy ruch daje w tej turze średnio więcej.',
  'diceLesson.bonusWon': '{points} w polu {box} zapewnia premię.',
  'diceLesson.bonusLost': '{points} w polu {box} ostatecznie przekreśla premię.',
  'diceLesson.onPace': 'premia wymaga około {par} w polu {box}, a te kości dają {points}.',
  'diceLesson.offPace': 'premia wymaga około {par} w polu {box}, a {points} to za mało.',
  'diceLesson.bothOffPace': 'słaby wynik mniej szkodzi premii w polu {box} niż w polu {otherBox}.',
  'diceLesson.bonusAim': '{dice} celuje w pole {box}, potrzebne do premii.',
  'diceLesson.bonus': 'lepszy ruch zwiększa szansę na premię.',
  'diceLesson.saveBox': 'wolne zostaje pole {box}, później cenniejsze niż {otherBox}.',
  'diceLesson.spendsBox': 'częściej wolne zostaje pole {box}, później cenniejsze niż {otherBox}.',
  'diceLesson.later': 'lepszy ruch zostawia lepsze pola na później.',
  'diceLesson.behind': 'do premii masz zaległość, więc w polu {box} trzeba więcej niż {points}.',

  'hiloLesson.wasted':
    '{left, select, 1 {została tylko liczba {low}.} other {było już wiadomo, że liczba jest od {low} do {high}.}}',
  'hiloLesson.even': 'strzał bliżej środka wyklucza więcej liczb.',
  'hiloLesson.risky':
    'strzał za {way, select, high {wysoki} other {niski}} kosztuje {toll}, a przy {guess} zdarza się częściej.',
  'hiloLesson.timid': '{guess} to strzał tak ostrożny, że wyklucza za mało liczb.',

  'fightLesson.nothingToDodge': 'ogr jest zdyszany, więc nie ma przed czym robić uniku.',
  'fightLesson.winded': 'zdyszany ogr nie ukarze silnego ciosu.',
  'fightLesson.finish': '{best} daje większą szansę zabić ogra w tej rundzie.',
  'fightLesson.harder': 'dodatkowe obrażenia są warte przyjętego ciosu.',
  'fightLesson.opens': 'po silnym ciosie ogr nie może chybić.',
  'fightLesson.danger': '{best} zmniejsza ryzyko śmierci w tej rundzie.',
  'fightLesson.safer': 'przy {you} pkt zdrowia warto uniknąć tego ciosu.',
  'fightLesson.save': '{other} zużywa energię, która później jest cenniejsza.',
  'fightLesson.bearable': 'mając {you} pkt zdrowia, wytrzymasz ten cios, więc oszczędź energię.',
  'fightLesson.strike': 'unik nie zadaje obrażeń, a zagrożenie i tak wróci.',

  'row.atLeast': '{least}+ {box}',
  'row.now': 'Ta tura',
  'row.bonus': 'Szansa premii',
  'row.later': 'Dalsze tury',
  'row.below': 'Zostaje niżej',
  'row.above': 'Zostaje wyżej',
  'row.risk': 'Opłata {toll}',
  'row.toll': 'Ten strzał',
  'row.laterTolls': 'Dalsze strzały',
  'row.slain': 'Giniesz teraz',
  'row.slay': 'Ogr ginie teraz',
  'row.you': 'Twoje zdrowie',
  'row.ogre': 'Zdrowie ogra',
  'row.stamina': 'Energia',
  'row.win': 'Szansa wygranej',
  'row.kept': 'Zostaje kość',

  'column.best': 'ideał',
  'column.yours': 'Ty',
  'column.next': 'drugi',

  'brawl.use': 'Atak {strike}, blok {block}',
  'brawl.leaves': 'Ogr {ogre}, ty {you}',
  'brawl.keeps': 'zostaje {kept}',
  'brawl.slays': 'Ogr pada',
  'brawl.falls': 'Giniesz',
  'brawl.blows': '**Runda {round}** · Jego ciosy: {blows}',
  'brawl.last':
    'Zadajesz **{dealt}**{reply, select, hit { i tracisz **{taken}**.} blocked { i blokujesz cios.} rested {, a ogr odpoczywa.} other {.}}',
  'brawl.counted': 'Przez jego zasadę {strike} liczy się jako {dealt}.',
  'brawl.raged': 'W szale uderza za {blow}.',
  'brawl.healed': 'Leczy się o {healed}.',
  'brawl.kind.timid': 'zbyt słabe ataki. Blokuj tylko tyle, ile trzeba, i bij mocno.',
  'brawl.kind.reckless': 'zbyt słabe bloki. 6 punktów zdrowia musi starczyć na całą walkę.',
  'brawl.kind.rule': 'przeoczanie zasady ogra. Czytaj ją przed każdym ruchem.',
  'brawl.kind.keep': 'zostawianie złej kości. Patrz na cios w następnej rundzie.',

  'brawlLesson.finish': 'od razu zabija ogra.',
  'brawlLesson.slain': 'z blokiem {block} ogr cię zabija.',
  'brawlLesson.rule': 'dzięki zasadzie tego ogra ten atak {strike} liczy się jako {dealt}.',
  'brawlLesson.rage': 'mocniejszy atak wprawia ogra w szał o rundę za wcześnie.',
  'brawlLesson.heal': 'blok {block} kosztuje cię zdrowie i leczy ogra o {healed}.',
  'brawlLesson.wasted': 'blok {block} marnuje się na cios za {blow}.',
  'brawlLesson.harder': 'mocniej rani ogra, a nie kosztuje więcej zdrowia.',
  'brawlLesson.race': 'krótsza walka jest warta zdrowia, które kosztuje.',
  'brawlLesson.safer': 'wyższy blok oszczędza zdrowie potrzebne na kolejne ciosy.',
  'brawlLesson.keep': 'zostawione {kept} jest więcej warte w następnej rundzie.',
  'brawlLesson.guard': 'zostawia {kept} na cios za {next} w następnej rundzie.',
  'brawlLesson.finishByRule': 'według zasady ogra {strike} liczy się jako {dealt} i go powala.',
  'brawlLesson.keepForRule':
    'przez zasadę ogra zostawione {kept} jest warte więcej niż wyższa kość.',

  'ogreName.brute': 'Osiłek',
  'ogreName.twins': 'Bliźniacy',
  'ogreName.shaman': 'Szaman',
  'ogreName.glutton': 'Żarłok',
  'ogreName.ironhide': 'Żelaznoskóry',
  'ogreName.berserker': 'Berserk',
  'ogreName.fencer': 'Szermierz',

  'ogreRule.brute': 'Bez sztuczek, ale uważaj na trzeci cios.',
  'ogreRule.twins': 'Atak równy blokowi liczy się podwójnie.',
  'ogreRule.shaman': 'Nieparzysty atak liczy się podwójnie.',
  'ogreRule.glutton': 'Leczy 2 za każdy twój stracony punkt zdrowia, aż do pełna.',
  'ogreRule.ironhide': 'Atak jest słabszy o 2 (co najmniej 1), ale podwójny, gdy jego cios to 0.',
  'ogreRule.berserker': 'Gdy po ataku ma 10 lub mniej, jego cios jest o 2 silniejszy.',
  'ogreRule.fencer': 'Blok równy ciosowi dodaje ten cios do twojego ataku.',

  'ogreEntrance.brute': '„Drzwi zawadzały”.',
  'ogreEntrance.twins': '„Ja pierwszy!” „Nie, ja!”',
  'ogreEntrance.shaman': '„Kości wróżą ci klęskę”.',
  'ogreEntrance.glutton': '„To ty jesteś przystawką?”',
  'ogreEntrance.ironhide': '„No, połaskocz mnie”.',
  'ogreEntrance.berserker': '„KTO ROZLAŁ MI PIWO?”',
  'ogreEntrance.fencer': '„En garde, maleństwo”.',

  'ogreLast.brute': '„Podłoga… miękka…”',
  'ogreLast.twins': '„Twoja wina”. „Twoja”.',
  'ogreLast.shaman': '„Czytałem je do góry nogami”.',
  'ogreLast.glutton': '„A deser…?”',
  'ogreLast.ironhide': '„To… zabolało”.',
  'ogreLast.berserker': '„Już mi przeszło”.',
  'ogreLast.fencer': '„Touché”.',

  'today.finished':
    '{players, plural, =0 {Nikt nie ukończył} one {Ukończyła # osoba} few {Ukończyły # osoby} many {Ukończyło # osób} other {Ukończyło # osoby}}. Do zdobycia jest {most} pkt.',
  'today.streak':
    'Seria serwera: **{streak, plural, one {# dzień} few {# dni} many {# dni} other {# dnia}}**',
  'today.on': 'Karta dnia jest włączona: kto ukończy zestaw, trafia na jedną publiczną kartę.',
  'today.off': 'Karta dnia jest wyłączona, więc ukończenie zestawu niczego nie publikuje.',
  'today.switchOn': 'Włącz',

  'when.turn': 'w turze {turn}',
  'when.round': 'w rundzie {turn}',
  'when.guess': 'w próbie {turn}',

  'luck.fiveAlike': '{name} wyrzuca {when} pięć jednakowych',
  'luck.rolled': '{name} wyrzuca {rolled} {when}',
  'luck.keptAndRolled': '{name} zostawia {kept} i wyrzuca {rolled} {when}',
  'luck.blows':
    '{name} zadaje {dealt} i otrzymuje {taken} {when}{next, select, smash {, a potem nadchodzi grzmotnięcie} winded {, a potem ogr ma zadyszkę} other {}}',
  'luck.guess':
    '{name} strzela {guess} {when}, i to {way, select, right {trafienie} high {za dużo} other {za mało}}',

  'turning.choice': '{name} wybiera **{played}** zamiast **{best}** {when}',
  'turning.effect':
    '{kind, select, good {Szczęście warte {cost}} bad {Pech kosztował {cost}} other {Koszt błędu: {cost}}}',
  'turning.point': '**Punkt zwrotny:** {what}. {effect}.',
  'turning.swing': '**Największy zwrot:** {what}. {effect}.',
};
