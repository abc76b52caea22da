- id: favour-owed
  number: 10
  text: Przysługa do odebrania
  ideas:
    being: Upominam się o przysługę i stary znajomy zagaduje {obstacle:acc}, a my przemykamy bokiem.
    barrier: Odbieram przysługę od kogoś, kto zna prywatne przejście obok {obstacle:gen}.
    trouble: Znajduję dłużnika, pokazuję mu {obstacle:acc} i mówię, że po tej przysłudze będziemy kwita.
    finale: Odbieram wszystkie przysługi naraz i tłum zrzędzących dłużników pomaga mi rozebrać {obstacle:acc}.

- id: something-heavy
  number: 17
  text: Coś ciężkiego
  ideas:
    being: Daję {obstacle:dat} coś ciężkiego do potrzymania i już po to nie wracam.
    barrier: Walę czymś ciężkim w skraj {obstacle:gen}, aż robi się dość miejsca, żeby przejść.
    trouble: Upuszczam coś ciężkiego i w ciszy, która zapada, tłumaczę, co zrobimy z {obstacle:ins}.
    finale: Dźwigam nad głowę najcięższą rzecz w okolicy i spuszczam ją na {obstacle:acc}.

- id: exact-truth
  number: 4
  text: Szczera prawda
  ideas:
    being: Mówię {obstacle:dat} szczerą prawdę, także tę niewygodną dla mnie, i możemy iść.
    barrier: Przyznaję zgodnie z prawdą, że nie umiem pokonać {obstacle:gen}, a ktoś z gapiów z rozkoszą mnie poucza.
    trouble: Mówię wszystkim prawdę o {obstacle:loc} i okazuje się, że wspólnie da się to naprawić.
    finale: Staję przed {obstacle:ins}, mówię całą prawdę i patrzę, jak wszystko się sypie.

- id: barefaced-lie
  number: 11
  text: Bezczelne kłamstwo
  ideas:
    being: Bezczelnie kłamię {obstacle:dat}, że jesteśmy umówieni, i narzekam, że każą nam czekać.
    barrier: Kłamię, że za {obstacle:ins} leży skarb, a chciwcy sami torują nam przejście.
    trouble: Kłamię, że mam {obstacle:acc} pod kontrolą, więc ludzie przestają się miotać i biorą się do roboty.
    finale: Kłamię obrońcom {obstacle:gen}, że już po wszystkim, a bez nich całość się wali.

- id: length-of-line
  number: 18
  text: Kawał mocnej liny
  ideas:
    being: Rozciągam linę na wysokości kostek, wołam {obstacle:acc} i odchodzimy w trakcie rozplątywania.
    barrier: Zaczepiam linę za {obstacle:ins} i przeprawiamy się po niej, ręka za ręką.
    trouble: Wiążę nas liną, żeby przebrnąć przez {obstacle:acc} i nikogo nie zgubić.
    finale: Zarzucam linę na {obstacle:acc} i ciągniemy, aż wyrywamy wszystko z korzeniami.

- id: last-meal
  number: 5
  text: Resztka jedzenia
  ideas:
    being: Dzielę się z {obstacle:ins} resztką jedzenia, a po wspólnym posiłku głupio się kłócić.
    barrier: Oddaję resztkę jedzenia głodnemu przewodnikowi, który prowadzi nas wokół {obstacle:gen}.
    trouble: Rozdaję resztkę jedzenia i z pełnym brzuchem szybko radzimy sobie z {obstacle:ins}.
    finale: Zjadam resztkę zapasów, wstaję z nową siłą i napieram na {obstacle:acc}.

- id: borrowed-clothes
  number: 12
  text: Cudze ubranie
  ideas:
    being: Wkładam cudze ubranie i witam się z {obstacle:ins} jak ktoś z rodziny.
    barrier: Wiążę z cudzego ubrania uprząż i po kolei przeciągam nas za {obstacle:acc}.
    trouble: Wypycham cudze ubranie i zostawiam kukłę, żeby za nas znosiła {obstacle:acc}.
    finale: W cudzym ubraniu uchodzę za kogoś z obsługi i psuję {obstacle:acc} od środka.

- id: patience
  number: 19
  text: Niewyczerpana cierpliwość
  ideas:
    being: Siadam przed {obstacle:ins} i czekam cierpliwie, aż prościej będzie nas przepuścić.
    barrier: Cierpliwie dłubię przy {obstacle:loc}, garść po garści, aż mamy przejście.
    trouble: Każę wszystkim usiąść i cierpliwie przeczekujemy {obstacle:acc}.
    finale: Cierpliwie czekam na chwilę słabości {obstacle:gen} i popycham tylko raz.

- id: loud-noise
  number: 6
  text: Okropny hałas
  ideas:
    being: Robię okropny hałas za {obstacle:ins}, a my wychodzimy z drugiej strony.
    barrier: Hałasuję, aż ktoś zza {obstacle:gen} przychodzi z pretensjami i zdradza tym samym przejście.
    trouble: Robię okropny hałas i wszystkich, którzy się zbiegają, zaganiam do walki z {obstacle:ins}.
    finale: Robię taki hałas, że przez środek {obstacle:gen} biegnie rysa.

- id: something-sharp
  number: 13
  text: Coś ostrego
  ideas:
    being: Sprawdzam kciukiem coś ostrego i pytam {obstacle:acc}, czy na pewno się nie dogadamy.
    barrier: Wycinam czymś ostrym uchwyty i wspinamy się skrajem {obstacle:gen}.
    trouble: Wydrapuję czymś ostrym plan rozprawy z {obstacle:ins} i wykonujemy go kreska po kresce.
    finale: Znajduję to, co spaja {obstacle:acc}, i przeciągam po tym czymś ostrym.

- id: small-light
  number: 20
  text: Małe światełko
  ideas:
    being: Puszczam światełko bokiem, żeby odciągnąć {obstacle:acc}, i skradamy się dalej.
    barrier: Wodzę światełkiem wzdłuż {obstacle:gen}, aż widzę przejście, które wszyscy przeoczyli.
    trouble: Podnoszę światełko i wszyscy idą za nim, byle dalej od {obstacle:gen}.
    finale: Wsuwam światełko w głąb {obstacle:gen} i pokazuję wszystkim, jak niewiele tam jest.

- id: good-name
  number: 7
  text: Twoje dobre imię
  ideas:
    being: Ręczę {obstacle:dat} dobrym imieniem, że niczego nie zepsujemy.
    barrier: Na samo dobre imię dostaję ludzi, którzy przeprawiają nas za {obstacle:acc}.
    trouble: Ręczę dobrym imieniem, że uporam się z {obstacle:ins}, i dostaję na to dość czasu.
    finale: Kładę dobre imię na szali, oskarżam głośno i nikt już nie chce bronić {obstacle:gen}.

- id: bad-reputation
  number: 14
  text: Twoja zła sława
  ideas:
    being: Przedstawiam się {obstacle:dat}, a resztę załatwia moja zła sława.
    barrier: Ogłaszam, że zostaję na stałe, i przy mojej sławie miejscowi migiem przeprawiają nas za {obstacle:acc}.
    trouble: Biorę na siebie winę za {obstacle:acc}, bo sławy mi to nie pogorszy, i sprawa zamknięta.
    finale: Moja zła sława rozpędza straże, więc bez pośpiechu przewracam {obstacle:acc}.

- id: apology
  number: 1
  text: Szczere przeprosiny
  ideas:
    being: Przepraszam {obstacle:acc} szczerze i bez żadnego „ale”, po czym możemy iść.
    barrier: Przepraszam znawczynię, której rady puszczam mimo uszu, a ona prowadzi nas za {obstacle:acc}.
    trouble: Przepraszam za swój udział w {obstacle:loc}, a wtedy inni też naprawiają, co zepsuli.
    finale: Wypowiadam przed {obstacle:ins} przeprosiny, których brakowało od samego początku.

- id: gossip
  number: 8
  text: Smakowita plotka
  ideas:
    being: Opowiadam {obstacle:dat} pół plotki, a drugie pół sprzedaję za wolne przejście.
    barrier: Sprzedaję plotkę komuś, kto od lat po cichu omija {obstacle:acc}.
    trouble: Puszczam plotkę i ci, którzy podsycali {obstacle:acc}, mają nowe zajęcie.
    finale: Szepczę plotkę obrońcom {obstacle:gen}, a oni w kłótni sami wszystko rozwalają.

- id: long-pole
  number: 15
  text: Długa tyczka
  ideas:
    being: Trzymam {obstacle:acc} na długość tyczki, póki reszta nie przejdzie.
    barrier: Biorę rozbieg, skaczę o tyczce nad {obstacle:ins} i podaję ją następnym.
    trouble: Wznoszę tyczkę jak sztandar i wyprowadzam wszystkich daleko od {obstacle:gen}.
    finale: Wsuwam tyczkę pod {obstacle:acc} i wieszam się na drugim końcu.

- id: empty-container
  number: 2
  text: Pusty pojemnik
  ideas:
    being: Zazdrośnie strzegę pustego pojemnika, po czym z bólem oddaję go {obstacle:dat} za przejście.
    barrier: Staję na pustym pojemniku i stamtąd sięgam już ponad {obstacle:acc}.
    trouble: Ogłaszam, że przyczyna {obstacle:gen} siedzi w moim pojemniku, i wynoszę go wśród oklasków.
    finale: Nakrywam {obstacle:acc} pustym pojemnikiem i siadam na wierzchu.

- id: something-shiny
  number: 9
  text: Coś błyszczącego
  ideas:
    being: Toczę obok {obstacle:gen} coś błyszczącego i idziemy w przeciwną stronę.
    barrier: Daję znaki czymś błyszczącym, aż ludzie zza {obstacle:gen} po nas przychodzą.
    trouble: Obiecuję błyskotkę temu, kto upora się z {obstacle:ins}, i mam sześciu chętnych.
    finale: Oślepiam straże czymś błyszczącym i obalam {obstacle:acc}, zanim przestaną mrugać.

- id: old-song
  number: 16
  text: Piosenka, którą znają wszyscy
  ideas:
    being: Zaczynam piosenkę, zostawiam {obstacle:dat} refren i odchodzimy na palcach.
    barrier: Podaję rytm piosenką i wspólnym wysiłkiem forsujemy {obstacle:acc}.
    trouble: Intonuję piosenkę i przy trzeciej zwrotce mamy już odwagę zająć się {obstacle:ins}.
    finale: Zaczynam piosenkę, a tłum przytupuje tak, że z {obstacle:gen} zostaje gruz.

- id: bad-joke
  number: 3
  text: Beznadziejny dowcip
  ideas:
    being: Opowiadam {obstacle:dat} beznadziejny dowcip i grożę następnym.
    barrier: Powtarzam swój dowcip, aż reszta pokonuje {obstacle:acc}, byle go nie słyszeć.
    trouble: Rzucam beznadziejny dowcip o {obstacle:loc}, wszyscy jęczą i znowu mogą myśleć.
    finale: Obracam {obstacle:acc} w dowcip tak marny, że nikt już nie umie się bać.

- id: head-start
  number: 10
  text: Chwila przewagi
  ideas:
    being: Mam chwilę przewagi, więc ciągnę {obstacle:acc} za sobą w kółko, a reszta przechodzi.
    barrier: Korzystam z przewagi, sprawdzam każde obejście {obstacle:gen} i wracam z tym właściwym.
    trouble: Mam chwilę przewagi, więc ostrzegam wszystkich przed {obstacle:ins}.
    finale: Dzięki przewadze dopadam {obstacle:gen} przed obrońcami i przewracam wszystko.

- id: small-print
  number: 17
  text: Gruntowna znajomość zasad
  ideas:
    being: Cytuję {obstacle:dat} jedyny wyjątek od zasad, który akurat nas dotyczy.
    barrier: Przypominam, kto według zasad odpowiada za {obstacle:acc}, a ten czym prędzej nas przeprawia.
    trouble: Dowodzę, że według zasad {obstacle:ins} ma się zająć kto inny, i przekazuję sprawę.
    finale: Przywołuję zapomnianą zasadę, która zakazuje {obstacle:gen}, i wszyscy muszą pomóc w rozbiórce.

- id: tears
  number: 4
  text: Prawdziwe łzy
  ideas:
    being: Zalewam się łzami przed {obstacle:ins} i z czystego zakłopotania zostajemy przepuszczeni.
    barrier: Płaczę przy {obstacle:loc}, aż ktoś życzliwy pokazuje nam obejście.
    trouble: Płaczę nad {obstacle:ins} i ci, którzy tylko patrzyli, zaczynają pomagać.
    finale: Opłakuję wszystkie straty, aż ostatni obrońca {obstacle:gen} odsuwa się i pozwala mi skończyć.

- id: flattery
  number: 11
  text: Bezwstydne pochlebstwo
  ideas:
    being: Schlebiam {obstacle:dat} tak bezwstydnie, że dostajemy eskortę, byle tylko nie przerywać.
    barrier: Schlebiam największemu siłaczowi, aż przenosi nas za {obstacle:acc}.
    trouble: Wmawiam miejscowemu mądrali, że z {obstacle:ins} poradzi sobie tylko geniusz, a on to udowadnia.
    finale: Pochlebstwem wyciągam od dozorcy, gdzie jest słaby punkt {obstacle:gen}, i tam uderzam.

- id: wager
  number: 18
  text: Szalony zakład
  ideas:
    being: Zakładam się z {obstacle:ins}, że nie zdążymy zniknąć z oczu, i z radością przegrywam.
    barrier: Zakładam się, że nikt nie pokona {obstacle:gen}, i idziemy śladem zwycięzcy.
    trouble: Zakładam się o wszystko, że nikt nie powstrzyma {obstacle:gen}, i cała okolica rusza mnie zrujnować.
    finale: Zakładam się, ile jeszcze da się zwalić na {obstacle:acc}, i dokładam, aż przegrywam.

- id: something-sticky
  number: 5
  text: Coś lepkiego
  ideas:
    being: Rozsmarowuję pod nogami coś lepkiego i zapraszam {obstacle:acc} bliżej.
    barrier: Smaruję nam ręce i stopy czymś lepkim i pełzniemy bokiem {obstacle:gen}.
    trouble: Łatam czymś lepkim szkody po {obstacle:loc} i trzyma się to akurat dość długo.
    finale: Wlewam coś lepkiego w głąb {obstacle:gen}, aż nic tam nie może drgnąć.

- id: something-slippery
  number: 12
  text: Coś śliskiego
  ideas:
    being: Rozlewam coś śliskiego, wołam {obstacle:acc} i uprzejmie schodzę z toru jazdy.
    barrier: Nacieram nas czymś śliskim i przeciskamy się szparą obok {obstacle:gen}.
    trouble: Rozlewam coś śliskiego i ślizgiem uciekamy przed {obstacle:ins}.
    finale: Wlewam coś śliskiego pod {obstacle:acc} i popycham jednym palcem.

- id: awful-smell
  number: 19
  text: Nieziemski smród
  ideas:
    being: Odwijam przed {obstacle:ins} źródło smrodu i od razu mamy mnóstwo miejsca.
    barrier: Wypuszczam smród i idę za nim, bo przeciąg zdradza szparę obok {obstacle:gen}.
    trouble: Wypuszczam smród i wszyscy wynoszą się poza zasięg {obstacle:gen}.
    finale: Wykurzam smrodem obrońców, zatykam nos i rozwalam {obstacle:acc}.

- id: relative
  number: 6
  text: Ustosunkowany krewny
  ideas:
    being: Wspominam {obstacle:dat}, kto jest moim krewnym, i nagle jesteśmy mile widziani.
    barrier: Daję znać krewnemu, który każe nas przeprawić za {obstacle:acc} i będzie mi to wypominać.
    trouble: Skarżę się krewnemu na {obstacle:acc}, a on zamienia z kimś dwa słowa.
    finale: Proszę krewnego, żeby odciął wszystko, co żywi {obstacle:acc}, i patrzę na skutki.

- id: old-rival
  number: 13
  text: Dawny rywal
  ideas:
    being: Tłumaczę {obstacle:dat}, że naprawdę groźny jest mój rywal, i pokazuję palcem.
    barrier: Rzucam, że mój rywal nigdy nie pokona {obstacle:gen}, po czym idę po jego śladach.
    trouble: Proszę rywala o pomoc z {obstacle:ins}, a on na złość robi to wzorowo.
    finale: Ścigam się z rywalem do {obstacle:gen} i uderzamy w tej samej chwili.

- id: rough-map
  number: 20
  text: Odręczna mapa
  ideas:
    being: Pokazuję {obstacle:dat} na mapie dużo ciekawsze miejsce i macham na pożegnanie.
    barrier: Odwracam mapę właściwą stroną i od razu widać, jak obejść {obstacle:acc}.
    trouble: Nanoszę na mapę każdy ślad {obstacle:gen} i prowadzę nas tam, gdzie zostało pusto.
    finale: Z mapą zachodzę {obstacle:acc} od tyłu, którego nikt nie wzmocnił, i uderzam.

- id: perfect-timing
  number: 7
  text: Wyczucie chwili
  ideas:
    being: Wyczuwam chwilę i mijamy {obstacle:acc} dokładnie w trakcie kichnięcia.
    barrier: >-
      Obserwuję {obstacle:acc}, aż wyczuję jedyną bezpieczną chwilę, i wołam: „Teraz!”
    trouble: Wyczuwam chwilę przerwy w {obstacle:loc} i szybko wszystkich wyprowadzam.
    finale: Uderzam w {obstacle:acc} dokładnie w chwili, gdy cały ciężar jest po jednej stronie.

- id: play-dead
  number: 14
  text: Przekonujące omdlenie
  ideas:
    being: Mdleję na widok {obstacle:gen}, a reszta przenosi mnie, wołając o przejście.
    barrier: Mdleję tak przekonująco, że ratownicy niosą nas za {obstacle:acc} własnym skrótem.
    trouble: Mdleję, a wszyscy zapominają o {obstacle:loc} i zgodnie mnie cucą.
    finale: Mdleję tuż przy {obstacle:loc}, a gdy nikt już na mnie nie zważa, podcinam całość od dołu.

- id: big-cloth
  number: 1
  text: Wielka płachta
  ideas:
    being: Zarzucam płachtę na {obstacle:acc} i znikamy, zanim ustanie szamotanina.
    barrier: Skręcam płachtę w linę i przerzucam nas za {obstacle:acc}.
    trouble: Rozwieszam płachtę jak zasłonę i za nią spokojnie zajmujemy się {obstacle:ins}.
    finale: Duszę {obstacle:acc} płachtą i przyciskam rogi.

- id: savings
  number: 8
  text: Wszystkie oszczędności
  ideas:
    being: Wykładam przed {obstacle:ins} oszczędności, po trochu, aż widzę skinienie.
    barrier: Za oszczędności najmuję każdą wolną parę rąk i mamy przejście przez {obstacle:acc}.
    trouble: Pokrywam z oszczędności szkody po {obstacle:loc} i staram się nie liczyć.
    finale: Za całe oszczędności kupuję {obstacle:acc} i zarządzam rozbiórkę.

- id: promise
  number: 15
  text: Kosztowna obietnica
  ideas:
    being: Obiecuję {obstacle:dat}, że wrócę i za wszystko odpowiem, i mówię to poważnie.
    barrier: Obiecuję długo harować dla jedynej osoby, która umie nas przeprawić za {obstacle:acc}.
    trouble: Obiecuję naprawić wszystkie skutki {obstacle:gen} i pod tym warunkiem możemy iść.
    finale: Obiecuję nie odejść, póki nie rozbiję {obstacle:gen}, i tłukę, aż mogę odejść.

- id: innocent-face
  number: 2
  text: Niewinna mina
  ideas:
    being: Z niewinną miną pytam {obstacle:acc} o wyjście, wskazując tam, dokąd chcemy wejść.
    barrier: Stoję przy {obstacle:loc} z tak niewinną miną, że ktoś przeprowadza nas za rękę.
    trouble: Z niewinną miną pytam, kto stoi za {obstacle:ins}, a winowajca czerwienieje i wszystko odkręca.
    finale: Podchodzę z niewinną miną i wyciągam z {obstacle:gen} najważniejszy kawałek.

- id: commanding-voice
  number: 9
  text: Rozkazujący ton
  ideas:
    being: Każę {obstacle:dat} się odsunąć takim tonem, że nie ma kiedy spytać, kim jestem.
    barrier: Rozkazuję gapiom przeprawić nas za {obstacle:acc}, zanim wpadną na to, żeby odmówić.
    trouble: Rozkazującym tonem daję każdemu jedno zadanie i opanowujemy {obstacle:acc}.
    finale: Ryczę rozkaz „Naprzód!” i kto żyw rzuca się na {obstacle:acc}.

- id: whisper
  number: 16
  text: Słówko do właściwego ucha
  ideas:
    being: Szepczę słówko, komu trzeba, i ktoś pilnie wzywa {obstacle:acc} gdzie indziej.
    barrier: Szepczę słówko, komu trzeba, i nikt nie pilnuje bocznego przejścia obok {obstacle:gen}.
    trouble: Szepczę słówko, komu trzeba, i ci, którzy podsycają {obstacle:acc}, nagle cichną.
    finale: Szepczę słówko jedynej osobie, która podtrzymuje {obstacle:acc}, a ona puszcza.

- id: sharp-eyes
  number: 3
  text: Oko do szczegółów
  ideas:
    being: Dostrzegam szczegół kłopotliwy dla {obstacle:gen} i proponuję, że zachowam go dla siebie.
    barrier: Wypatruję przy {obstacle:loc} wytarte ślady i idziemy nimi na drugą stronę.
    trouble: Dostrzegam szczegół, który leży u źródła {obstacle:gen}, i od niego zaczynam naprawę.
    finale: Wypatruję w {obstacle:loc} rysę cienką jak włos i wbijam w nią piętę.

- id: long-memory
  number: 10
  text: Dobra pamięć
  ideas:
    being: Pamiętam, ile moja rodzina zrobiła kiedyś dla {obstacle:gen}, i nie omieszkam o tym wspomnieć.
    barrier: Pamiętam, jak tu było przed {obstacle:ins}, i prowadzę nas dawną trasą.
    trouble: Pamiętam, co ostatnio pomogło na {obstacle:acc}, i od razu przechodzę do tej części.
    finale: Pamiętam, jak składano {obstacle:acc}, i robię to samo od końca.

- id: childhood-game
  number: 17
  text: Zabawa z dzieciństwa
  ideas:
    being: Uczę {obstacle:acc} zabawy w chowanego i do tej pory wygrywamy.
    barrier: Robię z {obstacle:gen} zabawę w skakanie i jesteśmy po drugiej stronie, zanim przyjdzie strach.
    trouble: Dziecięcą wyliczanką dzielę robotę przy {obstacle:loc} i nikt się nie kłóci.
    finale: Podkradam się jak w dziecięcej zabawie, zastygając co krok, i przewracam {obstacle:acc}.

- id: stubbornness
  number: 4
  text: Ośli upór
  ideas:
    being: Uparcie zadaję {obstacle:dat} to samo pytanie, aż zmienia się odpowiedź.
    barrier: Jedenaście razy odpadam od {obstacle:gen} i z czystego uporu przeprawiam nas za dwunastym.
    trouble: Uparcie stawiam krok za krokiem i wywlekam wszystkich z {obstacle:gen}.
    finale: Chwytam {obstacle:acc} i upieram się, że to nie ja pęknę.

- id: quick-feet
  number: 11
  text: Szybkie nogi
  ideas:
    being: Biegam wokół {obstacle:gen}, ile sił w nogach, póki reszta nie przejdzie.
    barrier: Mam szybkie nogi, więc obiegam {obstacle:acc} i pomagam reszcie z drugiej strony.
    trouble: Biorę nogi za pas i wracam z pomocą, póki da się jeszcze opanować {obstacle:acc}.
    finale: Biorę najdłuższy rozbieg w życiu i wpadam na {obstacle:acc} obiema nogami.

- id: light-fingers
  number: 18
  text: Zwinne palce
  ideas:
    being: Zwinnymi palcami podbieram {obstacle:dat} coś cennego i jako znaleźne biorę wolne przejście.
    barrier: Zwinnymi palcami pożyczam czyjeś narzędzia i robię nam przejście przez {obstacle:acc}.
    trouble: Znajduję kość niezgody na dnie {obstacle:gen}, a moje zwinne palce ją usuwają.
    finale: Wsuwam zwinne palce w głąb {obstacle:gen} i wyjmuję jedyną niezbędną część.

- id: broken-tool
  number: 5
  text: Zepsute narzędzie
  ideas:
    being: Pytam {obstacle:acc}, co zrobić z zepsutym narzędziem, a reszta przechodzi w trakcie wykładu.
    barrier: Wbijam zepsute narzędzie w skraj {obstacle:gen} i mamy świetny stopień.
    trouble: Niosę zepsute narzędzie do majstra, który przy okazji zna sposób na {obstacle:acc}.
    finale: Wpycham zepsute narzędzie w {obstacle:acc} i wreszcie do czegoś pasuje.

- id: spare-parts
  number: 12
  text: Sterta rupieci
  ideas:
    being: Składam z rupieci coś groźnego i proszę {obstacle:acc}, żeby mnie nie zmuszać do użycia.
    barrier: Klecę z rupieci pomost, który przenosi nas za {obstacle:acc} i zaraz się rozpada.
    trouble: Robię z rupieci grzechotkę, która w porę ostrzega nas przed {obstacle:ins}.
    finale: Pakuję rupiecie w głąb {obstacle:gen}, aż wszystko się zatyka.

- id: drink
  number: 19
  text: Coś do picia
  ideas:
    being: Nalewam {obstacle:dat} i słucham, a po trzeciej dolewce jesteśmy rodziną.
    barrier: Stawiam coś do picia bywalcowi, który mokrym palcem rysuje obejście {obstacle:gen}.
    trouble: Puszczam w obieg coś do picia i z chłodniejszą głową bierzemy się za {obstacle:acc}.
    finale: Wylewam całe picie na {obstacle:acc} i słucham, jak coś krztusi się i cichnie.

- id: gift
  number: 6
  text: Prezent dla kogoś innego
  ideas:
    being: Wręczam {obstacle:dat} cudzy prezent i zapewniam, że to wybór prosto z serca.
    barrier: Mówię, że mam prezent dla kogoś za {obstacle:ins}, a ciekawscy sami nas tam prowadzą.
    trouble: Daję prezent osobie, która najbardziej cierpi przez {obstacle:acc}, i zyskuję bezcenną pomoc.
    finale: Każę wnieść prezent w sam środek {obstacle:gen} i wyskakuję zza niego.

- id: keepsake
  number: 13
  text: Pamiątka z domu
  ideas:
    being: Pokazuję {obstacle:dat} pamiątkę z domu i okazuje się, że tęsknimy za tym samym.
    barrier: Przerzucam pamiątkę za {obstacle:acc} i teraz już muszę się zdobyć na przeprawę.
    trouble: Puszczam pamiątkę w obieg, żeby każdy pamiętał, po co idziemy, i brniemy przez {obstacle:acc}.
    finale: Zaciskam pamiątkę w pięści i walę w {obstacle:acc}.

- id: token-of-office
  number: 20
  text: Znak cudzej władzy
  ideas:
    being: Pokazuję {obstacle:dat} znak władzy, dość szybko i zasłaniając kawałek kciukiem.
    barrier: Podnoszę znak władzy i rekwiruję wszystko, czego trzeba, żeby pokonać {obstacle:acc}.
    trouble: Ze znakiem władzy przejmuję sprawę {obstacle:gen} i odsyłam wichrzycieli do domu.
    finale: Wznoszę znak władzy i każę obrońcom własnoręcznie rozebrać {obstacle:acc}.

- id: crowd
  number: 7
  text: Tłum, który się nudzi
  ideas:
    being: Mówię znudzonemu tłumowi, że u {obstacle:gen} coś rozdają, i znikamy w ścisku.
    barrier: Namawiam znudzony tłum, żeby podał nas sobie nad głowami aż za {obstacle:acc}.
    trouble: Dzielę robotę przy {obstacle:loc} między znudzony tłum i ledwie dla wszystkich starcza.
    finale: Prowadzę znudzony tłum na {obstacle:acc} i ludzie odkrywają w sobie talent.

- id: silence
  number: 14
  text: Niezręczna cisza
  ideas:
    being: Milczę przed {obstacle:ins} tak długo, że dostajemy przejście, byle przerwać tę ciszę.
    barrier: Pytam, kto pierwszy pokona {obstacle:acc}, i milczę, aż zgłasza się ktoś, kto wie jak.
    trouble: Pytam, kto stoi za {obstacle:ins}, a niezręczna cisza wyciąga odpowiedź.
    finale: Wzywam do wiwatów na cześć {obstacle:gen} i pozwalam, żeby cisza zrobiła swoje.

- id: silly-question
  number: 1
  text: Głupie pytanie
  ideas:
    being: Zadaję {obstacle:dat} głupie pytanie, po co to wszystko, i odchodzimy w trakcie namysłu.
    barrier: Zadaję głupie pytanie, czy nie da się po prostu obejść {obstacle:gen}, i owszem, da się.
    trouble: Zadaję głupie pytanie o {obstacle:acc}, a ktoś, tłumacząc mi, wpada na rozwiązanie.
    finale: Pytam głupio, po co właściwie podpierać {obstacle:acc}, i wszyscy przestają.

- id: long-story
  number: 8
  text: Bardzo długa opowieść
  ideas:
    being: Usypiam {obstacle:acc} opowieścią, zanim jej bohater zdąży się urodzić.
    barrier: Snuję długą opowieść, żeby nikt nie patrzył pod nogi, kiedy mijamy {obstacle:acc}.
    trouble: Zajmuję wszystkich opowieścią tak długą, że pod koniec nie ma śladu po {obstacle:loc}.
    finale: Zajmuję straże opowieścią, a za plecami rozbieram {obstacle:acc}.

- id: mimicry
  number: 15
  text: Talent do naśladowania głosów
  ideas:
    being: Wołam {obstacle:acc} głosem kogoś, komu nie każe się czekać.
    barrier: Wzywam pomocy głosem ważnej osoby i z honorami przenoszą nas za {obstacle:acc}.
    trouble: Udaję głosy dziesięciu spokojnych ludzi, a prawdziwi dołączają i opanowują {obstacle:acc}.
    finale: Głosem samego zwierzchnika każę natychmiast skończyć z {obstacle:ins}.

- id: double
  number: 2
  text: Ktoś łudząco podobny do ciebie
  ideas:
    being: Posyłam sobowtóra na kłótnię z {obstacle:ins}, a resztę prowadzę tyłem.
    barrier: Sobowtór macha zza {obstacle:gen}, a miejscowi przeprawiają mnie, żeby to wyjaśnić.
    trouble: Zostawiam sobowtóra, żeby na oczach wszystkich zmagał się z {obstacle:ins}, i usuwam przyczynę.
    finale: Straże gonią mojego sobowtóra, a ja bez przeszkód rozbijam {obstacle:acc}.

- id: hiding-place
  number: 9
  text: Dobra kryjówka
  ideas:
    being: Upycham nas w kryjówce i pozwalam {obstacle:dat} szukać gdzie indziej.
    barrier: Wczołguję się w głąb kryjówki i odkrywam wylot za {obstacle:ins}.
    trouble: Upycham nas w kryjówce i kolano przy kolanie przeczekujemy {obstacle:acc}.
    finale: Czekam w kryjówce, aż nikt nie pilnuje {obstacle:gen}, i wypadam z rozmachem.

- id: short-cut
  number: 16
  text: Podejrzany skrót
  ideas:
    being: Polecam {obstacle:dat} swój podejrzany skrót, a my idziemy jak należy.
    barrier: Prowadzę nas skrótem, który jest dłuższy i brudniejszy, ale kończy się za {obstacle:ins}.
    trouble: Uciekamy przed {obstacle:ins} moim skrótem, na którym gubi się wszystko.
    finale: Wypadam z końca podejrzanego skrótu prosto na {obstacle:acc}.

- id: remedy
  number: 3
  text: Domowy lek
  ideas:
    being: Leczę {obstacle:acc} domowym lekiem ze starej dolegliwości, a jako zapłatę biorę przejście.
    barrier: Daję każdemu łyk domowego leku i mijamy {obstacle:acc}, zanim oczy przestaną łzawić.
    trouble: Podaję domowy lek ofiarom {obstacle:gen}, a one wstają, byle uniknąć drugiej dawki.
    finale: Wylewam domowy lek na {obstacle:acc} i patrzę, jak przeżera się na wylot.

- id: dust
  number: 10
  text: Garść pyłu
  ideas:
    being: Ciskam w {obstacle:acc} garścią pyłu i uciekamy, póki trwa kaszel.
    barrier: Sypię pył wzdłuż {obstacle:gen} i idę za przeciągiem aż do szczeliny.
    trouble: Rysuję w pyle {obstacle:acc} i nas jako kropki, a wyjście widać od razu.
    finale: Wsypuję pył w najczulsze miejsce {obstacle:gen} i słucham zgrzytu.

- id: wedge
  number: 17
  text: Mały klin
  ideas:
    being: Zwabiam {obstacle:acc} do zakamarka i klinuję wyjście.
    barrier: Wbijam klin obok {obstacle:gen}, aż ze szpary robi się przejście.
    trouble: Blokuję klinem otwarte wyjście i wyprowadzam wszystkich z zasięgu {obstacle:gen}.
    finale: Przykładam klin do {obstacle:gen} i stukam trzy razy, z czego dwa dla efektu.

- id: celebration
  number: 4
  text: Powód do świętowania
  ideas:
    being: Ogłaszam święto na cześć {obstacle:gen} i wychodzimy podczas podziękowań.
    barrier: Ogłaszam, że za {obstacle:ins} będzie zabawa, i idziemy za gośćmi.
    trouble: Urządzam święto w samym środku {obstacle:gen} i ludzie wychodzą z niego jako przyjaciele.
    finale: Świętuję zwycięstwo zawczasu, a tańce roznoszą {obstacle:acc}.

- id: insult
  number: 11
  text: Celna obelga
  ideas:
    being: Rzucam {obstacle:dat} celną obelgę i uchylam się przed szarżą.
    barrier: Obrażam największego osiłka, staję przed {obstacle:ins} i w porę robię unik, a on toruje przejście.
    trouble: Obrażam wszystkich tak celnie, że na złość mi wspólnie kończą z {obstacle:ins}.
    finale: Obrażam dozorcę i staję tak, żeby jego cios trafił w {obstacle:acc}.

- id: fair-trade
  number: 18
  text: Uczciwa wymiana
  ideas:
    being: Pytam {obstacle:acc} o uczciwą cenę przejścia i wychodzi zaskakująco tanio.
    barrier: Niosę komuś bagaż, a on w zamian pokazuje obejście {obstacle:gen}.
    trouble: Wymieniam {obstacle:acc} na cudze zmartwienie i obie strony uważają, że mają teraz łatwiej.
    finale: Daję obrońcom lepsze zajęcie, a w zamian dostaję {obstacle:acc} w kawałkach.

- id: secret
  number: 5
  text: Twój najgorszy sekret
  ideas:
    being: Daję {obstacle:dat} swój najgorszy sekret w zastaw za nasze dobre sprawowanie.
    barrier: Zdradzam sekret, że znam obejście {obstacle:gen}, choć wolę nie mówić skąd.
    trouble: Wyznaję najgorszy sekret i po czymś takim rozprawa z {obstacle:ins} to już drobiazg.
    finale: Wykrzykuję swój sekret i odbieram {obstacle:dat} jedyną władzę nade mną.

- id: hunch
  number: 12
  text: Silne przeczucie
  ideas:
    being: Mam przeczucie, że nikt jeszcze nie poprosił {obstacle:gen} grzecznie, i trafiam.
    barrier: Za przeczuciem skręcam przy {obstacle:loc} w lewo i jest przejście.
    trouble: Za przeczuciem każę wszystkim się przenieść i o włos unikamy {obstacle:gen}.
    finale: Za przeczuciem omijam okazałą część {obstacle:gen} i walę w tę niepozorną.

- id: practice
  number: 19
  text: Lata bezużytecznych ćwiczeń
  ideas:
    being: Pokazuję {obstacle:dat} sztuczkę ćwiczoną od lat, a reszta przechodzi gęsiego.
    barrier: Od lat ćwiczę rzuty do celu, więc za pierwszym razem zaczepiam linę za {obstacle:ins}.
    trouble: Od lat ćwiczę żonglerkę, więc ogarniam wszystkie części {obstacle:gen} naraz, aż nadchodzi pomoc.
    finale: Od lat ćwiczę pstrykanie okruchami i trafiam prosto w słaby punkt {obstacle:gen}.

- id: apprentice
  number: 6
  text: Gorliwy nowicjusz
  ideas:
    being: Napuszczam na {obstacle:acc} nowicjusza z pytaniami i słyszymy błaganie, żeby już iść.
    barrier: Nie mówię nowicjuszowi, że {obstacle:gen} nie da się pokonać, i idziemy za nim.
    trouble: Pozwalam nowicjuszowi zrobić z {obstacle:ins} rzecz oczywistą, na którą my jesteśmy za mądrzy.
    finale: Surowo zakazuję nowicjuszowi dotykać {obstacle:gen} i odsuwam się daleko.

- id: old-hand
  number: 13
  text: Zlekceważona niegdyś rada
  ideas:
    being: Stosuję wreszcie radę, żeby najpierw słuchać, i dowiaduję się od {obstacle:gen}, jak przejść.
    barrier: Przypominam sobie radę, żeby zaczynać od drugiego końca, i tak pokonuję {obstacle:acc}.
    trouble: Słucham wreszcie starej rady i zaczynam od najgorszej części {obstacle:gen}.
    finale: Zgodnie z radą przestaję napierać na {obstacle:acc} i całość, nie mając oparcia, leci naprzód.

- id: surrender
  number: 20
  text: Kapitulacja w dobrej chwili
  ideas:
    being: Poddaję się {obstacle:dat} i pod eskortą trafiamy dokładnie tam, gdzie chcemy.
    barrier: Poddaję się patrolowi, który prowadzi nas za {obstacle:acc} i tam gubi.
    trouble: Kapituluję w sprawie, która podsyca {obstacle:acc}, i wcale mi jej nie brak.
    finale: Poddaję się, trafiam przed {obstacle:acc} jako zdobycz i wymierzam kopniaka.

- id: nothing-to-lose
  number: 7
  text: Nic do stracenia
  ideas:
    being: Pokazuję {obstacle:dat}, że nie mam nic do stracenia, i nie zwalniam kroku.
    barrier: Nie mam nic do stracenia, więc rzucam się na {obstacle:acc} i znajduję oparcie dla reszty.
    trouble: Nie mam nic do stracenia, więc wchodzę w sam środek {obstacle:gen} i wyprowadzam pozostałych.
    finale: Nie mam już nic do stracenia i całym ciałem rzucam się na {obstacle:acc}.
