prologue: >-
  Dzieje się coś złego. Dzieje się już od dawna, a ci, którzy powinni się tym zająć, nie mają czasu, boją się
  albo uważają, że teraz kolej na kogo innego.

  Rozglądasz się, kto jeszcze został. Inni też się rozglądają, tylko szybciej.

  Pada na ciebie.

finale: >-
  Nic już nie stoi między tobą a {curse:ins}. Odłóż kości. Został ostatni cios, a ten nie może chybić.

world: ten świat
genre: przygoda

# In a campaign, one of these follows each arrival. {tale} is what the earlier game told of it.
threads:
  keepsake:
    - "Ktoś przechował pewną rzecz dla następnych i z ulgą się jej pozbywa. Oto jej historia: „{tale}”"
    - "Poprzednicy coś tu zostawili i to wciąż się nadaje. Zdobyli to tak: „{tale}”"
    - "Ktoś oddaje ci rzecz pożyczoną od poprzedników i przeprasza za zwłokę. Znasz ją z opowieści: „{tale}”"
  ally:
    - "{name} zarzeka się, że nigdy więcej, i przychodzi przed czasem. Ostatnio zaczęło się tak: „{tale}”"
    - "{name} już na ciebie czeka, z gotowym bagażem. O tamtym spotkaniu mówią tak: „{tale}”"
    - "„Wszystko robicie źle” – cieszy się {name} i rusza z wami. Ludzie wciąż to wspominają: „{tale}”"
  deed:
    - "Wciąż powtarza się tu słowa kogoś, kto skończył z {name:ins}: „{tale}”"
    - "Dwoje dzieci kłóci się, kto w zabawie pokona {name:acc}. Oboje znają te słowa: „{tale}”"
    - "Ktoś, kto widział koniec {name:gen}, bierze cię na bok i opowiada, jak to było: „{tale}”"
  same_place:
    - Ta historia już tędy szła i wciąż widać ślady. To znowu {name}.
    - Znowu {name}. Ludzie poznają takich jak ty i chowają, co kruche.

epilogues:
  - result: 0
    text: >-
      Ktoś musiał na samym końcu zostać i padło na ciebie. W zamieszaniu nikt tego nie widział. Inni zbierają
      podziękowania, groza mija, a po tobie ginie słuch.
    question: Co zostawiasz tam, gdzie ktoś może to znaleźć?
    answer: Zostawiam nisko swój znak i strzałkę w stronę wyjścia.
    closing: Dużo później idzie za nią zabłąkane dziecko.

  - result: 1
    text: >-
      Cała wina spada na ciebie, bo na kogoś musi, i trafiasz pod klucz. Ocaleni śpią spokojniej, wiedząc, że nie
      wyjdziesz.
    question: Kto cię jeszcze odwiedza?
    answer: Mam jednego gościa, dawnego przeciwnika, i rozmawiamy o wszystkim innym.
    closing: Liczysz odwiedziny, a reszty czasu nie liczysz.

  - result: 2
    text: >-
      Wracasz za późno. Osoba, dla której było to wszystko, czekała, ile mogła, i odeszła tam, dokąd za nią nie
      pójdziesz.
    question: Co chcesz jej powiedzieć?
    answer: Chcę powiedzieć, że miała co do mnie rację, i mówię to mimo wszystko.
    closing: Wciąż łapiesz się na zauważaniu rzeczy, które by się jej spodobały.

  - result: 3
    text: Odsyłają cię na zawsze, z podziękowaniem. Za dużo wiesz, a twój widok przypomina ludziom, jak się zachowali.
    question: Jaką jedną rzecz zabierasz?
    answer: Biorę z domu coś zupełnie nieprzydatnego i wszędzie to noszę.
    closing: W każdym nowym miejscu pytają, skąd jesteś, a ty odpowiadasz coraz krócej.

  - result: 4
    text: >-
      Skończyło się dla wszystkich oprócz ciebie. Siadasz twarzą do wejścia, sypiasz po trochu i wszędzie widzisz
      pierwsze oznaki. Przyjaciołom po kolei kończy się cierpliwość.
    question: Co sprawdzasz tuż przed snem?
    answer: Sprawdzam, czy wszyscy moi bliscy oddychają, a potem jeszcze raz.
    closing: Kiedyś, dużo później, śpisz bez przerwy. To już coś.

  - result: 5
    text: >-
      Wszystkie obietnice złożone po drodze trzeba spełnić naraz. Tracisz cały dobytek, a resztę będziesz
      odpracowywać do starości.
    question: Który dług spłacasz najpierw?
    answer: Spłacam jedyną osobę, która się nie upomniała.
    closing: Nie masz nic, ale każdemu możesz spojrzeć w oczy.

  - result: 6
    text: >-
      Ciało nigdy ci tego do końca nie wybacza. To, co wychodziło ci najlepiej, jest już ponad twoje siły, i musisz
      patrzeć, jak inni to partaczą.
    question: Czego uczysz się w zamian?
    answer: Uczę się to tłumaczyć, co trwa dłużej i wymaga więcej krzyku.
    closing: We śnie wciąż to umiesz i po przebudzeniu ręce jeszcze ci chodzą.

  - result: 7
    text: >-
      Kłócisz się z najbliższym przyjacielem o to, jak było naprawdę. Każde z was czeka, aż drugie zmięknie, a
      czekać umiecie znakomicie.
    question: Co powiesz, jeśli zrobisz pierwszy krok?
    answer: Powiem, że już dobrze nie pamiętam i że brak mi naszych sporów.
    closing: Nadkładasz drogi, żeby go nie spotkać, i zawsze przy tym zwalniasz.

  - result: 8
    text: >-
      Zasługi przypadają komuś innemu i jest mu z nimi do twarzy. Ciebie zapraszają na uroczystość do pomocy przy
      sprzątaniu.
    question: Skąd wiesz, że to twoje dzieło?
    answer: Mam małą bliznę akurat tam, gdzie tamta wersja nic nie tłumaczy.
    closing: Słyszysz tę historię tak często, że zaczynasz podziwiać jej bohatera.

  - result: 9
    text: >-
      Nie możesz usiedzieć na miejscu. W domu nic się nie zmieniło i właśnie to uwiera. Wkrótce wymykasz się znowu,
      choć nikt nie wzywa pomocy.
    question: Czego szukasz?
    answer: Szukam miejsca, gdzie będzie mnie trzeba tak bardzo jak wtedy.
    closing: Znają cię w wielu miejscach, a nie czekają w żadnym.

  - result: 10
    text: Wracasz do dawnego życia i mało kto zauważył twoją nieobecność. Robotę odłożono dla ciebie.
    question: Co robisz teraz inaczej?
    answer: Czasem mówię „nie” i patrzę, jak ludzie szukają, kto to powiedział.
    closing: Życie jest to samo, ale teraz wiesz, że to twój wybór.

  - result: 11
    text: >-
      Masz odtąd pilnować, żeby to się nie powtórzyło. Zajęcie jest nudne, bezpieczne i bez końca, a jeśli się
      przyłożysz, nikt nie pojmie, po co jesteś.
    question: Jaka jest twoja pierwsza zasada?
    answer: Zarządzam, że kto przynosi złe wieści, ma usiąść i dostać jeść.
    closing: Przez długie lata nic się nie dzieje. To twoja cicha duma.

  - result: 12
    text: >-
      Zdobywasz sławę dzięki jednemu niemądremu drobiazgowi z całej sprawy. Obcy wołają to za tobą z czułością i już
      nigdy nie musisz się starać o obiad.
    question: Co takiego wołają?
    answer: Raz wyrwało mi się „To tak ma być?” i teraz tak się nazywam.
    closing: Z czasem mówisz to już na życzenie, i to z przyjemnością.

  - result: 13
    text: >-
      Jeden z dawnych przeciwników zjawia się u ciebie, bo nie ma dokąd pójść. Pozwalasz mu zostać na krótko i
      wychodzi z tego przyjaźń życia.
    question: O czym nigdy nie rozmawiacie?
    answer: Nie wypominam, kto wygrał, chyba że trzeba posprzątać.
    closing: >-
      Pytani, skąd się znacie, odpowiadacie zgodnie: „Z pracy”.

  - result: 14
    text: Dostajesz własny kąt, daleko od wszystkiego, co ważne. Już nigdy nikt nie potrzebuje cię natychmiast.
    question: Co robisz z pierwszą wolną chwilą?
    answer: Siadam i siedzę, żeby zobaczyć, czym to się skończy.
    closing: Nuda miała przyjść, ale ciągle ją przekładasz.

  - result: 15
    text: >-
      Jakiś dzieciak, który zna tę historię, chodzi za tobą, aż zaczynasz go uczyć. Przychodzą następni. Kilkoro cię
      przerasta.
    question: Jaka jest pierwsza lekcja?
    answer: Uczę, że najpierw szuka się wyjścia, a dopiero potem podziwia widoki.
    closing: Słyszysz własne słowa od kogoś obcego, kto ma je za stare przysłowie.

  - result: 16
    text: Nagroda jest prawdziwa i większa, niż ktokolwiek zamierzał. Niczego ci już nie zabraknie, zwłaszcza kuzynów.
    question: Na co wydajesz najpierw?
    answer: Wracam naszą trasą i płacę za wszystko, co zepsuliśmy.
    closing: Zostaje mnóstwo, a ty okazujesz się mieć talent do korzystania.

  - result: 17
    text: >-
      Wieść o tobie dociera do kogoś dawno utraconego. Odnajduje cię z gotową przemową i nie daje rady jej
      dokończyć.
    question: Kto to jest?
    answer: Widzę brata, starszego i wciąż w czymś, co ode mnie pożyczył.
    closing: Jest dużo do nadrobienia i choć raz jest na to czas.

  - result: 18
    text: >-
      Ktoś poznany po drodze znajduje powód do odwiedzin, potem gorszy powód, a potem daje sobie spokój z powodami.
      Szczęście trwa bardzo długo.
    question: Od kiedy wiesz, że to ta osoba?
    answer: Wiem, odkąd zobaczyła mój największy strach i posunęła się, żeby zrobić mi miejsce.
    closing: Opowiadacie to każde inaczej i żadne nie poprawia drugiego.

  - result: 19
    text: >-
      Ludzie proszą, żeby im przewodzić, i ku ogólnemu zdumieniu dobrze ci idzie. Naprawiasz to, co wpuściło zło, i
      odchodzisz, póki jeszcze cię chcą.
    question: Co zmieniasz najpierw?
    answer: Wzywam wszystkich, którym kazano milczeć, i proszę, żeby dokończyli.
    closing: Dzieci rosną w przekonaniu, że zawsze było tak sprawiedliwie.

  - result: 20
    text: >-
      Twoje ciche marzenie staje się wreszcie możliwe i je spełniasz. Wychodzi tak dobrze, że wielka przygoda
      zostaje drobnym epizodem twojego życia.
    question: Co tworzysz?
    answer: Tworzę miejsce, gdzie na każdego w kłopocie ktoś już czeka.
    closing: Trwa po tobie tak długo, że ludzie myślą, że było zawsze.

  - result: 21
    text: >-
      Naprawia się wszystko, co się dało, i trochę tego, co się nie dało. Starzejesz się wśród kochających ludzi, a
      każdy, kto pomógł po drodze, wie, gdzie cię szukać.
    question: Kto przychodzi, kiedy się zbieracie?
    answer: Z nawyku sprawdzam, kogo brakuje, i nie brakuje nikogo.
    closing: Ktoś znów prosi o tę historię. Mówisz, że to nic takiego, i zaczynasz.
