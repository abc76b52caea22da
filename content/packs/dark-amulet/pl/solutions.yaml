- id: knotted-sheets
  number: 10
  text: Prześcieradła powiązane w supły
  ideas:
    being: >-
      Zarzucam prześcieradło na głowę i zawodzę tak długo, aż napędzam {obstacle:dat} stracha, a my
      przemykamy bokiem.
    barrier: >-
      Wiążemy z prześcieradeł linę, zaczepiamy ją wysoko i jednym bujnięciem przelatujemy nad
      {obstacle:ins}.
    trouble: Rozbijam z prześcieradeł namiot i w cieple, ramię przy ramieniu, przeczekujemy {obstacle:acc}.
    finale: Owijam {obstacle:acc} jednym prześcieradłem po drugim i ciągnę, aż coś puszcza.

- id: dying-phone
  number: 13
  text: Telefon na ostatnim procencie
  ideas:
    being: >-
      Zostawiam daleko w krzakach dzwoniący telefon i mówię {obstacle:dat}: „To do ciebie”. Po chwili droga
      jest wolna.
    barrier: >-
      Telefon ostatnim tchem mówi „skręć w lewo”, więc skręcamy i trafiamy na objazd wokół {obstacle:gen}.
    trouble: >-
      Dzwonię do siostry, która wie wszystko, a ona w dziewięć sekund tłumaczy nam, jak się pozbyć
      {obstacle:gen}.
    finale: >-
      Podłączam telefon do {obstacle:gen} i ściągam tyle złej mocy, że ładuje się do sześćdziesięciu
      procent.

- id: house-keys
  number: 6
  text: Klucz do własnego mieszkania
  ideas:
    being: >-
      Daję {obstacle:dat} klucz do mojego mieszkania, z prawem do wanny, a w zamian dostajemy wolne
      przejście.
    barrier: >-
      Przekręcam klucz w powietrzu, idziemy przez mój własny przedpokój i wychodzimy już za {obstacle:ins}.
    trouble: >-
      Upychamy {obstacle:acc} w najbliższej komórce, zamykamy na mój klucz i dwa razy sprawdzamy klamkę.
    finale: Przeciągam kluczem przez całą długość {obstacle:gen} i zostawiam rysę, z której sączy się dzień.

- id: strong-mints
  number: 14
  text: Pół paczki mocnych miętówek
  ideas:
    being: >-
      Częstuję {obstacle:acc} trzema miętówkami naraz i przechodzimy spacerkiem, póki trwa łapanie
      powietrza.
    barrier: Rozgryzam wszystkie miętówki i chucham takim mrozem, że nad {obstacle:ins} wyrasta lodowy most.
    trouble: Ssiemy po miętówce, w głowach nam się przejaśnia i od razu widzimy, jak zaradzić {obstacle:dat}.
    finale: Wciskam głęboko w {obstacle:acc} miętówkę, która syczy i wyżera dziurę wielkości pięści.

- id: umbrella
  number: 12
  text: Parasol z wygiętym drutem
  ideas:
    being: Trzepoczę parasolem jak olbrzymi nietoperz i krok po kroku zmuszam {obstacle:acc} do odwrotu.
    barrier: >-
      Wdrapujemy się jak najwyżej, chwytamy razem za parasol i spływamy na ziemię po drugiej stronie
      {obstacle:gen}.
    trouble: >-
      Otwieram parasol i pozwalam {obstacle:dat} pobębnić po wierzchu, spłynąć po drutach i wsiąknąć w
      ziemię.
    finale: >-
      Wsuwam złożony parasol w szparę w {obstacle:loc} i naciskam guzik, a szpara rozwiera się na oścież.

- id: long-receipt
  number: 10
  text: Zdumiewająco długi paragon
  ideas:
    being: >-
      Odczytuję {obstacle:dat} paragon jako listę pokonanych potworów. Przy pozycji „Kalafior duży” droga
      jest już wolna.
    barrier: >-
      Składamy paragon w harmonijkę i po tych schodkach, gęsiego i na palcach, przechodzimy nad
      {obstacle:ins}.
    trouble: >-
      Na paragonie nie ma ani słowa o {obstacle:loc}, więc reklamuję tak głośno, aż ktoś przychodzi i
      przyjmuje zwrot.
    finale: Wpycham paragon w {obstacle:acc}, metr za metrem, aż coś w środku krztusi się papierem.

- id: reading-glasses
  number: 8
  text: Cudze okulary do czytania
  ideas:
    being: >-
      Pożyczam {obstacle:dat} okulary. Okazuje się, że z bliska i wyraźnie wyglądamy dużo sympatyczniej,
      więc możemy iść.
    barrier: >-
      Przez okulary dostrzegam maleńką tabliczkę „Tędy”, która bezpiecznie przeprowadza nas obok
      {obstacle:gen}.
    trouble: Wkładam okulary tył na przód i zmniejszam {obstacle:acc} tak, że w minutę jest po wszystkim.
    finale: Łapię światło w jedno szkło i trzymam nieruchomo, aż na {obstacle:loc} zaczyna dymić plamka.

- id: sticky-tape
  number: 20
  text: Rolka taśmy klejącej
  ideas:
    being: Rozkładamy pętelki taśmy lepem do góry i zapewniamy {obstacle:dat} zajęcie do wieczora.
    barrier: Owijamy dłonie i kolana taśmą i na czworakach, po spodzie nieba, przechodzimy nad {obstacle:ins}.
    trouble: Znajduję w dzisiejszym dniu rozdarcie, które wpuściło {obstacle:acc}, i zaklejam je taśmą.
    finale: Przyklejam do {obstacle:gen} długi pasek taśmy i zrywam go jednym ruchem, razem z warstwą klątwy.

- id: trick-candle
  number: 14
  text: Świeczka z tortu, która nie daje się zdmuchnąć
  ideas:
    being: Obiecuję {obstacle:dat} życzenie za zdmuchnięcie świeczki. Sapanie słychać jeszcze kilometr dalej.
    barrier: >-
      Płomyk pochyla się tam, gdzie ciągnie, więc idziemy za nim do ukrytego przejścia obok {obstacle:gen}.
    trouble: >-
      Dmuchamy po kolei na świeczkę i życzymy sobie końca {obstacle:gen}, aż czterdzieste życzenie się
      spełnia.
    finale: >-
      Stawiam pod {obstacle:ins} świeczkę, a ile razy klątwa ją zgasi, tyle razy płomyk wraca i przypala
      głębiej.

- id: bicycle-pump
  number: 3
  text: Pompka do roweru, bez roweru
  ideas:
    being: Pompuję sobie kurtkę do trzech metrów w barach i odbieram {obstacle:dat} ochotę do dyskusji.
    barrier: Pompujemy spodnie, zawiązujemy nogawki i kołysząc się łagodnie, przepływamy nad {obstacle:ins}.
    trouble: Pompuję na odwrót, wsysam {obstacle:acc} do ostatniej kropli i zatykam wężyk korkiem.
    finale: Przykręcam pompkę do {obstacle:gen} i pompuję, aż słyszę, jak puszcza szew.

- id: library-card
  number: 18
  text: Sfatygowana karta biblioteczna
  ideas:
    being: >-
      Podnoszę kartę biblioteczną i mówię {obstacle:dat} „Ćśś!” takim tonem, że droga zwalnia się na
      paluszkach.
    barrier: Wsuwam kartę pod brzeg {obstacle:gen} i gmeram, aż coś pstryka i otwiera się przejście.
    trouble: >-
      Przywołuję kartą bibliobus, wypożyczamy jedyną książkę o {obstacle:loc} i robimy, co każe rozdział
      drugi.
    finale: Ogłaszam, że termin zwrotu {obstacle:gen} minął trzysta lat temu, i odłupuję pierwszą ratę kary.

- id: tangled-earphones
  number: 5
  text: Beznadziejnie splątane słuchawki
  ideas:
    being: Puszczam {obstacle:dat} najsmutniejszą piosenkę, jaką mam, i wymykamy się przy drugiej zwrotce.
    barrier: >-
      Rozplątuję słuchawki, które mają, jak się okazuje, trzydzieści metrów, i przeprawiamy się po nich nad
      {obstacle:ins}.
    trouble: >-
      Chowam {obstacle:acc} do kieszeni razem ze słuchawkami, a z tego jeszcze nic się nigdy nie wyplątało.
    finale: >-
      Upuszczam na {obstacle:acc} słuchawki, a one w trzy sekundy zaciskają taki supeł, że zostają bruzdy.

- id: dinosaur-plaster
  number: 12
  text: Plaster w dinozaury
  ideas:
    being: >-
      Znajduję u {obstacle:gen} małe bolące miejsce, od którego cały ten zły humor, naklejam plaster i
      zostajemy przyjaciółmi.
    barrier: >-
      Namawiam najdłuższego dinozaura, żeby zszedł z plastra, i po jego szyi przechodzimy nad
      {obstacle:ins}.
    trouble: >-
      Dochodzę do tego, że przyczyną {obstacle:gen} jest jedno dawno stłuczone kolano, i plaster załatwia
      sprawę.
    finale: Naklejam plaster na najstarszą ranę {obstacle:gen} i w powietrzu od razu jest mniej złości.

- id: chalk
  number: 9
  text: Ogryzek żółtej kredy
  ideas:
    being: Rysuję kredą koło wokół {obstacle:gen} i mówię, że za linię nie wolno. O dziwo, to wystarcza.
    barrier: Rysuję klasy w poprzek {obstacle:gen} i nic nam nie grozi, dopóki skaczemy na jednej nodze.
    trouble: Rozpisujemy {obstacle:acc} kredą w słupku, liczymy wspólnie i wychodzi nam zero.
    finale: Rysuję na {obstacle:loc} pęknięcie i cieniuję je tak starannie, że robi się prawdziwe.

- id: soup-flask
  number: 11
  text: Termos z zupą, jeszcze gorącą
  ideas:
    being: Nalewam {obstacle:dat} kubek pomidorowej, a nie da się groźnie wyglądać, dmuchając na zupę.
    barrier: Odkręcam termos, a para bucha tak gęsta, że wspinamy się po niej i zeskakujemy za {obstacle:ins}.
    trouble: >-
      Puszczamy termos w obieg, z nowymi siłami bierzemy się do {obstacle:gen} i przed kolacją jest po
      wszystkim.
    finale: Wlewam gorącą zupę w najzimniejsze miejsce {obstacle:gen} i słyszę długi, przeciągły trzask.

- id: family-photo
  number: 15
  text: Pogniecione zdjęcie z domu
  ideas:
    being: >-
      Pokazuję {obstacle:dat} na zdjęciu, kto czeka na mnie w domu. Zapada długa cisza, a potem możemy
      przejść.
    barrier: >-
      Wchodzimy w zdjęcie, idziemy plażą za parawanem kuzynów i wychodzimy po drugiej stronie
      {obstacle:gen}.
    trouble: >-
      Stawiam zdjęcie tak, żeby wszyscy je widzieli, i te twarze pomagają nam dotrwać do końca
      {obstacle:gen}.
    finale: Podsuwam {obstacle:dat} zdjęcie i wymieniam wszystkich po imieniu, a każde imię zostawia rysę.

- id: tape-measure
  number: 14
  text: Miarka, która sama się zwija
  ideas:
    being: >-
      Zdejmuję {obstacle:dat} miarę na wspaniały nowy strój, mówię: „Teraz proszę się nie ruszać” i
      wyprowadzam wszystkich.
    barrier: >-
      Zahaczamy miarkę o coś za {obstacle:ins}, trzymamy się mocno, zwalniamy blokadę i docieramy na miejsce
      bardzo nagle.
    trouble: Mierzę {obstacle:acc} od początku do końca i puszczam miarkę, a ona ściąga koniec prosto do nas.
    finale: Mierzę {obstacle:acc} i odczytuję wynik na głos, a groza kurczy się do podanych wymiarów.

- id: bubbles
  number: 7
  text: Płyn do baniek mydlanych
  ideas:
    being: Puszczam {obstacle:dat} cały rój baniek, a że trzeba przebić każdą, nikt już nie pilnuje drogi.
    barrier: Wydmuchuję wokół nas jedną ogromną bańkę i z łokciami przy sobie przelatujemy nad {obstacle:ins}.
    trouble: Powolutku wdmuchuję {obstacle:acc} w bańkę i patrzymy, jak bańka znika za chmurami.
    finale: >-
      Wcieramy mydliny we wszystkie spojenia {obstacle:gen}, aż zaczyna się ślizgać to, co trzymało od
      wieków.

- id: magnet
  number: 14
  text: Magnes na lodówkę znad morza
  ideas:
    being: >-
      Pokazuję {obstacle:dat} magnes i tak opowiadam o Ustce, że w południe machamy już chusteczkami na
      peronie.
    barrier: >-
      Ściągam magnesem wszystkie zgubione gwoździe z okolicy i po tej stercie przełazimy nad {obstacle:ins}.
    trouble: >-
      Przypinam {obstacle:acc} magnesem, z karteczką „Na potem”, a potem, jak to w domu, nigdy nie
      nadchodzi.
    finale: Przesuwam magnes nad {obstacle:ins} i wyciągam długą czarną szpilkę, która trzymała coś ważnego.

- id: odd-sock
  number: 19
  text: Skarpetka nie do pary
  ideas:
    being: Wkładam skarpetkę na rękę, a ona przekonuje {obstacle:acc} dużo lepiej ode mnie.
    barrier: >-
      Pytam skarpetkę o tajne przejście, którym skarpetki uciekają z pralek, i wychodzimy nim za
      {obstacle:ins}.
    trouble: Upycham {obstacle:acc} w skarpetce i wrzucam do prania, a stamtąd, jak wiadomo, nic nie wraca.
    finale: Kładę na {obstacle:loc} skarpetkę po dziewięciu dniach marszu i dookoła wyskakują bąble.

- id: gold-stars
  number: 18
  text: Arkusz naklejek ze złotymi gwiazdkami
  ideas:
    being: >-
      Przyznaję {obstacle:dat} gwiazdkę za staranie i obiecuję drugą za przepuszczenie nas. Skutkuje od
      razu.
    barrier: >-
      Naklejamy na niebo nowe gwiazdy i według nich trafiamy prosto na bezpieczną drogę wokół
      {obstacle:gen}.
    trouble: >-
      Dzielimy {obstacle:acc} na dziesięć małych zadań, po gwiazdce za każde, i wszyscy rzucają się do
      roboty.
    finale: Oblepiam {obstacle:acc} gwiazdkami, a każda wypala małą, jasną, pięcioramienną dziurkę.

- id: cheese
  number: 1
  text: Ser wielki jak koło od wozu
  ideas:
    being: Turlam ser z górki i posyłam {obstacle:acc} w pogoń. Tupot cichnie w oddali.
    barrier: Wyjadamy w serze dziuplę, wsiadamy i pod osłoną skórki przetaczamy się przez {obstacle:acc}.
    trouble: Podaję ser na noc i wszystkim śni się ten sam dziwny sposób na {obstacle:acc}. Rano działa.
    finale: Rozpędzamy ser jak należy i jednym uderzeniem przekrzywiamy {obstacle:acc} o dobre pół metra.

- id: ladder
  number: 16
  text: Drabina bez jednego szczebla
  ideas:
    being: >-
      Mijam {obstacle:acc} z drabiną na ramieniu i wołam: „Uwaga, przejście!”, bo człowieka z drabiną nikt
      nie zatrzymuje.
    barrier: >-
      Przerzucamy drabinę nad {obstacle:ins} i przechodzimy, ostrzegając się nawzajem przed siódmym
      szczeblem.
    trouble: Ze szczytu drabiny widzę koniec {obstacle:gen}, więc wołam, którędy iść, aż tam docieramy.
    finale: Wsuwam drabinę pod {obstacle:acc} i skaczę po drugim końcu, aż od spodu coś się urywa.

- id: helmet
  number: 11
  text: Wgnieciony hełm rycerski
  ideas:
    being: >-
      Dudnię z głębi hełmu, że moja husaria jest tuż za zakrętem, czym przypominam {obstacle:dat} o pilnej
      sprawie gdzie indziej.
    barrier: >-
      Opuszczam przyłbicę, pochylam głowę i szarżuję przez {obstacle:acc}, a reszta biegnie moim śladem.
    trouble: Wybieramy {obstacle:acc} hełmem jak wodę z łódki, aż zaczynamy skrobać po dnie.
    finale: Nasadzam hełm na {obstacle:acc} i biję w niego jak w dzwon, aż sypią się drzazgi.

- id: goose-grease
  number: 2
  text: Garnek gęsiego smalcu
  ideas:
    being: Smarujemy się od stóp do głów i wyskakujemy z uścisku {obstacle:gen} jak pestki z czereśni.
    barrier: >-
      Smarujemy długą ślizgawkę, bierzemy rozbieg i mijamy {obstacle:acc} za szybko, żeby coś nam się stało.
    trouble: >-
      Smaruję smalcem całe popołudnie, więc prześlizguje się w jednej chwili i zabiera ze sobą
      {obstacle:acc}.
    finale: >-
      Kto smaruje, ten jedzie: nacieram {obstacle:acc} smalcem od spodu i przy następnym pchnięciu coś rusza
      z miejsca.

- id: flour
  number: 9
  text: Worek mąki
  ideas:
    being: Rozpruwamy worek i odchodzimy w białej chmurze, zostawiając {obstacle:dat} szukanie po omacku.
    barrier: Sypiemy przed siebie mąką, a ona osiada na niewidzialnej kładce biegnącej nad {obstacle:ins}.
    trouble: >-
      Zagniatamy {obstacle:acc} z mąką, pieczemy i dzielimy się bochenkiem. Trochę zakalec, ale szybko
      znika.
    finale: Napycham {obstacle:acc} mąką i drożdżami, a rosnące ciasto zaczyna rozpierać boki.

- id: stilts
  number: 4
  text: Para szczudeł na mokradła
  ideas:
    being: >-
      Pytam {obstacle:acc} z wysokości szczudeł, czy nie szedł tędy mój dużo większy brat, i droga
      natychmiast pustoszeje.
    barrier: >-
      Po kolei stajemy na szczudłach i jednym długim, chwiejnym krokiem przestępujemy nad {obstacle:ins}.
    trouble: >-
      Odkrywam, że dwa metry nad ziemią nie ma już śladu {obstacle:gen}, więc wchodzę na szczudła i wynoszę
      wszystkich górą.
    finale: Ze szczudeł dosięgam czubka {obstacle:gen} i wyciągam kołek, którego nikt nie miał znaleźć.

- id: crook
  number: 11
  text: Zakrzywiona laska pasterska
  ideas:
    being: Gwiżdżę, macham laską i zaganiam {obstacle:acc} w kąt, daleko od naszej drogi.
    barrier: Zahaczam laską o drugi brzeg {obstacle:gen} i przyciągam go tak blisko, że wystarcza jeden krok.
    trouble: >-
      Zaganiamy laską wszystkie rozbiegane kawałki {obstacle:gen} do zagrody, przeliczamy je i zamykamy
      furtkę.
    finale: Sięgam laską w głąb {obstacle:gen} i wywlekam coś ciemnego, co uwiło tam sobie gniazdo.

- id: wheelbarrow
  number: 11
  text: Skrzypiąca taczka
  ideas:
    being: Chowam wszystkich pod burakami i przewożę taczką obok {obstacle:gen}, narzekając na ceny w skupie.
    barrier: >-
      Cały ranek wozimy taczką ziemię, aż powstaje nasyp, i zjeżdżamy po drugiej stronie {obstacle:gen}.
    trouble: Ładuję {obstacle:acc} na taczkę i wywożę na kompost, z wielkim pożytkiem dla kabaczków.
    finale: Jeżdżę taczką wokół {obstacle:gen}, aż od skrzypienia robi się rysa, cienka jak włos.

- id: royal-seal
  number: 5
  text: Pieczęć zapomnianej królowej
  ideas:
    being: Wręczam {obstacle:dat} opieczętowaną nominację na wysoki urząd, bardzo daleko stąd i od zaraz.
    barrier: >-
      Pokazuję pieczęć ziemi, a stary królewski trakt podnosi się wiernie i przenosi nas nad {obstacle:ins}.
    trouble: Piszemy dekret o zniesieniu {obstacle:gen} i ledwie lak stygnie, prawo wchodzi w życie.
    finale: >-
      Odciskam na {obstacle:loc} pieczęć, a wszystko pod nią przypomina sobie dawną przysięgę i wypowiada
      klątwie służbę.

- id: fishing-rod
  number: 17
  text: Wędka z żyłką bez końca
  ideas:
    being: Macham {obstacle:dat} przed nosem kiełbasą na wędce i odsuwam ją po trochu, aż droga jest wolna.
    barrier: >-
      Zarzucamy wędkę nad {obstacle:ins}, zahaczamy o pniak i całą gromadą ściągamy się kołowrotkiem na
      drugą stronę.
    trouble: >-
      Zapuszczam wędkę w sam środek {obstacle:gen}, wyławiam przyczynę, małą, szarą i ruchliwą, i zakręcam
      ją w słoiku.
    finale: Wbijamy haczyk w {obstacle:acc} i ciągniemy jak dziadek rzepkę, aż odrywa się wielki kawał.

- id: wrong-map
  number: 14
  text: Mapa zupełnie innej okolicy
  ideas:
    being: Rysuję na mapie krzyżyk i pozwalam {obstacle:dat} ją ukraść. Więcej się nie spotykamy.
    barrier: >-
      Na mojej mapie zamiast {obstacle:gen} jest miła łączka, więc wierzymy mapie i idziemy przez łączkę.
    trouble: >-
      Trzymamy się mapy tak wiernie, że spędzamy godzinę zupełnie gdzie indziej i omija nas reszta
      {obstacle:gen}.
    finale: Owijam {obstacle:acc} mapą i cały jeden róg przenosi się w inną okolicę.

- id: last-apple
  number: 18
  text: Ostatnie jabłko
  ideas:
    being: >-
      Burczy mi w brzuchu, ale oddaję {obstacle:dat} nasze jedyne jabłko i w podzięce dowiadujemy się,
      którędy dalej.
    barrier: >-
      Przerzucam nad {obstacle:ins} jabłko, a głód tak nas pędzi, że jakimś cudem jesteśmy tam przed nim.
    trouble: >-
      Obieram jabłko jak na andrzejki i rzucam skórkę za siebie, a ona układa się w sposób na
      {obstacle:acc}. Tak też robimy.
    finale: >-
      Wciskamy pestki w {obstacle:acc} i pięć białych korzonków zaczyna po omacku szukać drogi do środka.

- id: kite
  number: 9
  text: Czerwony latawiec rwie się ze sznurka
  ideas:
    being: Pikuję latawcem na {obstacle:acc} jak głodny smok i przebiegamy, póki trwa szukanie kryjówki.
    barrier: Łapiemy latawiec za ogon, czekamy na podmuch i majtając nogami, szybujemy nad {obstacle:ins}.
    trouble: Przywiązuję {obstacle:acc} do latawca, rozwijam sznurek do samego końca, a potem puszczam.
    finale: >-
      Puszczam latawiec prosto w burzę i przywiązuję sznurek do {obstacle:gen}, a piorun zostawia głęboką
      czarną szczelinę.

- id: hand-mirror
  number: 11
  text: Pęknięte lusterko
  ideas:
    being: Podsuwam {obstacle:dat} lusterko i wybucha kłótnia z odbiciem, która pewnie potrwa do zimy.
    barrier: W lusterku to, co przed nami, jest za nami, więc odwracamy się i mamy {obstacle:acc} za plecami.
    trouble: Pokazuję {obstacle:acc} lusterku, ono robi dokładną odwrotność i jedno z drugim się znosi.
    finale: >-
      Ustawiam lusterko tak, żeby pęknięcie wypadło na {obstacle:loc}. Lusterko zabieram, pęknięcie zostaje.

- id: pepper
  number: 18
  text: Tutka wściekle ostrego pieprzu
  ideas:
    being: Dmucham {obstacle:dat} pieprzem w nos i przebiegamy jedenastoma skokami, po jednym na kichnięcie.
    barrier: >-
      Stajemy tyłem, zażywamy po szczypcie pieprzu i jednym kichnięciem przelatujemy nad {obstacle:ins}.
    trouble: Sypię pieprzem w górę, aż całe niebo kicha i zdmuchuje {obstacle:acc} tam, gdzie pieprz rośnie.
    finale: Sypię pieprz w {obstacle:acc}, a od kichnięcia coś głęboko w środku urywa się i grzechocze.

- id: scarecrow-coat
  number: 12
  text: Kapota pożyczona od stracha na wróble
  ideas:
    being: >-
      Wypychamy kapotę słomą i zostawiamy, żeby grzecznie słuchała {obstacle:gen}, a my wymykamy się bokiem.
    barrier: >-
      Wkładam kapotę i patrzę surowo na wrony, które znają ją aż za dobrze, więc bez dyskusji przenoszą nas
      nad {obstacle:ins}.
    trouble: >-
      Zapinam nas wszystkich w kapocie, która wystała w polu czterdzieści zim, więc przetrzyma i
      {obstacle:acc}.
    finale: Wieszam kapotę na {obstacle:loc} i stado małych czarnych uroków zrywa się w popłochu z gniazd.

- id: dig
  number: 1
  text: Kop i nie przestawaj
  ideas:
    being: Kopię z takim zapałem, że zarażam nim {obstacle:acc}, a kiedy dół jest dość głęboki, idziemy dalej.
    barrier: >-
      Łyżkami i paznokciami robimy podkop pod {obstacle:ins} i wychodzimy po drugiej stronie, z ziemią w
      uszach.
    trouble: Dokopuję się do samego dna {obstacle:gen}, znajduję tam korek i go wyciągam.
    finale: Wybieramy ziemię spod {obstacle:gen}, aż jeden bok osuwa się do dołu.

- id: run
  number: 3
  text: Nogi za pas
  ideas:
    being: >-
      Wołam do {obstacle:gen}: „Kto pierwszy!” i przegrywam o tyle kilometrów, że już nigdy się nie
      spotykamy.
    barrier: Bierzemy kilometr rozbiegu i jesteśmy za {obstacle:ins}, zanim nogi zdążą się zorientować.
    trouble: >-
      Łapię wszystkich za ręce i biegnę tak szybko, że wpadamy w jutro, a {obstacle:acc} zostawiamy w
      dzisiaj.
    finale: Biegamy wokół {obstacle:gen}, aż robi się trąba powietrzna i zaczyna odrywać kawałki.

- id: backwards
  number: 2
  text: Wszystko na opak
  ideas:
    being: Mijamy {obstacle:acc} tyłem, machając na do widzenia, więc wygląda na to, że już wychodzimy.
    barrier: >-
      Podchodzę do {obstacle:gen} tyłem, bo całą trudność obmyślono dla idących przodem, i przeprowadzam
      wszystkich rakiem.
    trouble: >-
      Powtarzamy cały dzień od końca, aż docieramy do chwili, kiedy nikt jeszcze nie słyszał o
      {obstacle:loc}.
    finale: Recytuję klątwę od ostatniego słowa do pierwszego i odczyniam spory kawałek {obstacle:gen}.

- id: take-apart
  number: 15
  text: Rozłóż to na części
  ideas:
    being: Rozbieram po kolei każdy powód, żeby nas zatrzymać, aż {obstacle:dat} nie zostaje ani jeden.
    barrier: >-
      Rozkręcamy {obstacle:acc}, przechodzimy i skręcamy wszystko z powrotem. Zostają nam tylko trzy śrubki.
    trouble: Rozkładam {obstacle:acc} na gazecie, część po części, znajduję tę wygiętą i prostuję ją kciukiem.
    finale: >-
      Znajduję z tyłu {obstacle:gen} rządek maleńkich śrubek i wykręcam połowę, zanim klątwa się spostrzeże.

- id: dance
  number: 20
  text: Ruszaj w tany
  ideas:
    being: Porywam {obstacle:acc} do oberka, a kiedy muzyka cichnie, stoimy akurat po właściwej stronie.
    barrier: >-
      Dwa kroki w lewo, podskok, obrót: łapiemy rytm {obstacle:gen} i przetańcowujemy na drugą stronę bez
      jednego siniaka.
    trouble: >-
      Zaczynam krakowiaka, wszyscy dołączają i przy trzeciej przyśpiewce wdeptujemy {obstacle:acc} w ziemię.
    finale: >-
      Tańczymy zbójnickiego wokół {obstacle:gen} i lądujemy tak równo, że ziemia podskakuje, a podstawa
      pęka.

- id: spring-clean
  number: 8
  text: Generalne porządki
  ideas:
    being: >-
      Szoruję drogę na mokro i mówię {obstacle:dat}: „Nie po umytym!” takim tonem, że o pościgu nie ma mowy.
    barrier: >-
      Pod wieloletnim brudem obok {obstacle:gen} doszorowujemy się całkiem dobrej klapy i przechodzimy
      dołem.
    trouble: Wieszamy {obstacle:acc} na trzepaku i trzepiemy, aż się okazuje, że to był sam kurz.
    finale: Zeskrobuję z {obstacle:gen} kilka wieków brudu i widzę, że połowa trzymała się właśnie na nim.

- id: shoulders
  number: 16
  text: Jedno drugiemu na barana
  ideas:
    being: >-
      Włazimy sobie na barana, robimy z siebie jedną bardzo wysoką ciotkę i wysyłamy {obstacle:acc} do
      łóżka.
    barrier: >-
      Ustawiamy się w wieżę, przewracamy ostrożnie nad {obstacle:ins} i wciągamy za sobą najniższe piętro.
    trouble: >-
      Staję wszystkim na ramionach, dosięgam haka, na którym ktoś powiesił {obstacle:acc}, i zdejmuję
      całość.
    finale: >-
      Wspinam się na szczyt naszej piramidy i skaczę obunóż na {obstacle:acc}, zostawiając dwa głębokie
      wgniecenia.

- id: long-way
  number: 16
  text: Okrężną drogą
  ideas:
    being: Prowadzę nas tak wielkim łukiem, że {obstacle:dat} nudzi się czekanie.
    barrier: >-
      Skręcamy w lewo, idziemy trzy dni, zaliczamy wesele z poprawinami i wychodzimy tuż za {obstacle:ins}.
    trouble: Zabieram wszystkich na długi spacer, a kiedy wracamy, po {obstacle:loc} nie ma już śladu.
    finale: Obchodzę {obstacle:acc} dookoła, znajduję niewykończony tył i kopniakiem wybijam podpórkę.

- id: count
  number: 4
  text: Policz powoli do dziesięciu
  ideas:
    being: Mówię {obstacle:dat} tym szczególnym tonem, że liczę do dziesięciu. Przy „dwa” droga jest wolna.
    barrier: >-
      Liczę sekundy między jednym skrzypnięciem {obstacle:gen} a drugim i na „dziewięć” puszczam wszystkich
      biegiem.
    trouble: >-
      Zamykamy oczy i liczymy, żeby dać {obstacle:dat} czas na schowanie się, a potem wcale nie szukamy.
    finale: Odliczam przed {obstacle:ins} od dziesięciu w dół i z samego napięcia robi się pęknięcie.

- id: footprints
  number: 8
  text: Idź po małych śladach
  ideas:
    being: >-
      Znajduję po śladach zagubionego malucha i okazuje się, że właśnie jego tak brakowało {obstacle:dat}.
    barrier: Coś małego chodzi tędy co noc, więc pełzniemy jego tropem i znajdujemy norkę pod {obstacle:ins}.
    trouble: >-
      Dochodzę po śladach do chochlika, któremu zawdzięczamy {obstacle:acc}, i stoję nad nim, aż wszystko
      naprawi.
    finale: Trafiam po śladach do mysiej dziury w {obstacle:loc} i poszerzam ją, aż wchodzi cała ręka.

- id: fall-over
  number: 6
  text: Wywiń efektownego orła
  ideas:
    being: >-
      Wywijam orła w jedynej kałuży w okolicy, a {obstacle:dat} ze śmiechu brakuje sił, żeby kogokolwiek
      zatrzymać.
    barrier: >-
      Potykam się, łapię pozostałych i koziołkujemy przez {obstacle:acc} trasą, której nikt już nie
      powtórzy.
    trouble: >-
      Padam na plecy i widzę {obstacle:acc} od spodu, a stąd wszystko jest oczywiste, więc naprawiam na
      leżąco.
    finale: >-
      Potykam się o sznurówkę, chwytam się {obstacle:gen} i lecę na ziemię razem z dużym, ważnym kawałkiem.

- id: campfire
  number: 20
  text: Rozpal małe ognisko
  ideas:
    being: Rozpalamy ognisko i robimy {obstacle:dat} miejsce przy ogniu. Po kwadransie słychać już chrapanie.
    barrier: Nadajemy znaki dymne, aż ląduje przy nas baloniarz i podrzuca nas na drugą stronę {obstacle:gen}.
    trouble: >-
      Siadamy blisko ognia i dorzucamy do niego {obstacle:acc}, patyk po patyku, aż zostaje samo ciepło.
    finale: Obsypuję {obstacle:acc} żarem i dmucham, aż jeden bok zaczyna się ciągnąć jak krówka.

- id: knit
  number: 1
  text: Zrób coś na drutach, byle szybko
  ideas:
    being: >-
      Robię {obstacle:dat} szalik na drutach. To pierwszy prezent od lat, więc przechodzimy wśród pociągania
      nosem.
    barrier: Dziergam most nad {obstacle:ins}, przez całą drogę o jeden rządek przed naszymi stopami.
    trouble: >-
      Znajdujemy zgubione oczko, przez które mamy {obstacle:acc}, łapiemy je i dorabiamy resztę dnia jak
      należy.
    finale: Dziergam pokrowiec na {obstacle:acc}, a pod taką ilością wełny klątwa cichnie i robi się senna.

- id: paint
  number: 19
  text: Świeża warstwa farby
  ideas:
    being: Malujemy się pod kolor tła i mijamy {obstacle:acc} jako lekka zmarszczka na krajobrazie.
    barrier: Maluję na {obstacle:loc} bramę i przeprowadzam wszystkich, póki farba nie wyschła.
    trouble: >-
      Zamalowuję {obstacle:acc} pogodnym, spokojnym porankiem i po drugiej warstwie nic już nie prześwituje.
    finale: Malujemy {obstacle:acc} na kolor kaczeńców i od razu jest o połowę mniej strasznie.

- id: tickle
  number: 19
  text: Znajdź miejsce na łaskotki
  ideas:
    being: >-
      Trafiam piórkiem dokładnie tam, gdzie trzeba, i wśród bezradnego chichotu przestępujemy nad
      {obstacle:ins}.
    barrier: Łaskoczę ziemię, aż zaczyna się wiercić i strząsa {obstacle:acc} kilka metrów w lewo.
    trouble: >-
      Łaskoczemy się nawzajem i tak się skręcamy ze śmiechu, że {obstacle:dat} nie udaje się nas utrzymać.
    finale: Robię „gili, gili” pod {obstacle:ins} i od tego wiercenia pękają dwa zaczepy.

- id: apology
  number: 10
  text: Porządne przeprosiny
  ideas:
    being: >-
      Przepraszam {obstacle:acc} za najście, bez żadnego „ale”, i dostajemy zaproszenie, żeby przejść jak
      ludzie.
    barrier: >-
      Przepraszam {obstacle:acc} za wszystkie kopniaki i wyzwiska podróżnych, a wtedy nieśmiało uchyla się
      wąskie przejście.
    trouble: >-
      Przyznajemy się po kolei, każde do swojej części {obstacle:gen}, a gdy wszystkie mają właściciela, nic
      nie zostaje.
    finale: >-
      Mówię {obstacle:dat} to „przepraszam”, które ktoś powinien był powiedzieć dawno temu, i coś się trochę
      rozluźnia.

- id: flattery
  number: 3
  text: Bezwstydne pochlebstwa
  ideas:
    being: Błagam {obstacle:acc} o jeszcze chwilę z profilu i wychodzimy w trakcie pozowania.
    barrier: >-
      Tak wychwalam smukłą kibić pobliskiej sosny, że się kłania, a my przechodzimy po niej nad
      {obstacle:ins}.
    trouble: >-
      Mówię przechodzącej czarownicy, że {obstacle:dat} nie zaradzi nikt na świecie, no, może ona. Popisuje
      się przepięknie.
    finale: Obsypujemy {obstacle:acc} komplementami, aż od pęcznienia z dumy puszcza szew.

- id: wager
  number: 19
  text: Szalony zakład
  ideas:
    being: >-
      Stawiam buty, że {obstacle:dat} nie uda się wytrzymać godziny z zamkniętymi oczami, i z radością
      przegrywam, już z daleka.
    barrier: >-
      Zakładam się z Waligórą, że nie przerzuci nas delikatnie nad {obstacle:ins} prosto w stóg, i płacę po
      wylądowaniu.
    trouble: Siadam z diabłem do kart, stawiam {obstacle:acc} i bardzo się staram przegrać.
    finale: Zakładamy się z klątwą, że nie utrzyma {obstacle:gen} jedną ręką, i słyszymy, jak coś upada.

- id: ask-nicely
  number: 3
  text: Po prostu ładnie poproś
  ideas:
    being: >-
      Pytam {obstacle:acc}: „Przepraszam, czy możemy przejść?”. Okazuje się, że nikt dotąd na to nie wpadł.
    barrier: >-
      Pukamy, wycieramy nogi i prosimy {obstacle:acc} o odrobinę miejsca. Dostajemy dokładnie tyle, ile
      trzeba.
    trouble: >-
      Chodzimy od drzwi do drzwi i prosimy o pomoc przy {obstacle:loc}, a trzydzieści par rąk uwija się
      raz-dwa.
    finale: "Bardzo łagodnie proszę {obstacle:acc}: „Puść już” i czuję, że uścisk słabnie o jeden palec."

- id: rumour
  number: 2
  text: Puść plotkę
  ideas:
    being: >-
      Szepczę, że za górką rozdają pączki za darmo, i po minucie wieść dociera do {obstacle:gen}. Droga
      wolna.
    barrier: >-
      Rzucam mimochodem, że pod {obstacle:ins} stoi złoty pociąg, i do rana poszukiwacze kopią nam tunel.
    trouble: >-
      Rozpowiadamy, że od wtorku jest już po {obstacle:loc}, a ludzie powtarzają to tak długo, aż staje się
      prawdą.
    finale: >-
      Donoszę każdej połowie {obstacle:gen}, co mówi o niej druga, i obie zaczynają ciągnąć w swoją stronę.

- id: party
  number: 18
  text: Przyjęcie niespodzianka
  ideas:
    being: >-
      Wyskakujemy na {obstacle:acc} z tortem i gromkim „Sto lat”, a wymykamy się podczas łzawego
      przemówienia.
    barrier: >-
      Urządzam obok {obstacle:gen} takie imieniny, że rozochoceni goście przenoszą nas na rękach na drugą
      stronę.
    trouble: Wyprawiamy {obstacle:dat} przyjęcie pożegnalne, po którym po prostu nie wypada zostać.
    finale: >-
      Obwieszam {obstacle:acc} serpentynami i wrzeszczę: „Niespodzianka!”, a od wstrząsu coś w środku
      trzaska.

- id: inspector
  number: 20
  text: Udawaj kontrolę z urzędu
  ideas:
    being: >-
      Mierzę {obstacle:acc} wzrokiem, zapisuję coś w notesie i wzdycham. Przechodzimy poza kolejnością,
      wśród przeprosin.
    barrier: >-
      Cmokam nad {obstacle:ins} tak długo, aż przybiega brygada przejętych krasnoludków i montuje kładkę z
      poręczą.
    trouble: Stwierdzam jedenaście uchybień i zamykam {obstacle:acc} do odwołania.
    finale: >-
      Z urzędową miną opukujemy {obstacle:acc} młoteczkami, aż jeden wpada na wylot w spróchniałe miejsce.

- id: bedtime-story
  number: 4
  text: Bajka, która nie ma jeszcze końca
  ideas:
    being: Urywam bajkę w najciekawszym miejscu i obiecuję {obstacle:dat} dalszy ciąg w drodze powrotnej.
    barrier: >-
      Opowiadam o wędrowcach całkiem takich jak my, a kiedy mówię, że minęli {obstacle:acc}, my też jesteśmy
      po drugiej stronie.
    trouble: Wplatamy {obstacle:acc} w bajkę, każde po zdaniu, i twardo sterujemy ku „długo i szczęśliwie”.
    finale: >-
      Opowiadam {obstacle:dat}, jak zaczęła się klątwa, i zostawiam miejsce na lepszy koniec, a drżenie
      cichnie, żeby posłuchać.

- id: truth
  number: 13
  text: Szczera, wstydliwa prawda
  ideas:
    being: Wyznaję {obstacle:dat}, że nie znamy drogi, boimy się i nie mamy planu. Litość otwiera nam drogę.
    barrier: >-
      Przyznaję na głos, że nie mam pojęcia, jak ominąć {obstacle:acc}, a wtedy podchodzi mała dziewczynka i
      nam pokazuje.
    trouble: >-
      Mówimy po kolei to, co leży nam na wątrobie, i w ten sposób odbieramy {obstacle:dat} całą pożywkę.
    finale: Wyznaję {obstacle:dat} swój najgorszy sekret i pęka jedno z kłamstw, na których trzyma się klątwa.

- id: favour
  number: 16
  text: Upomnij się o dawną przysługę
  ideas:
    being: >-
      Posyłam po handlarkę, która zawdzięcza mi wyciągnięcie z rowu, a ona ręczy za nas przed
      {obstacle:ins}.
    barrier: >-
      Pewien orzeł jest mi coś winien za popilnowanie jaj, więc proszę go o podwiezienie nad {obstacle:ins}.
    trouble: >-
      Przypominam księżycowi, kto mu dotrzymuje towarzystwa w bezsenne noce, a on zabiera {obstacle:acc}
      razem z odpływem.
    finale: >-
      Zwołujemy wszystkich, którzy są nam coś winni z tej drogi, i na „hej, hop” przesuwamy {obstacle:acc} o
      metr.

- id: haggle
  number: 5
  text: Targuj się o każdy grosz
  ideas:
    being: Zbijam u {obstacle:gen} cenę od „wszystko, co macie” do jednego guzika i płacę od ręki.
    barrier: >-
      Targuję się, aż ubywa połowy {obstacle:gen}, potem udaję, że odchodzę, i zostaje tyle, że da się
      przestąpić.
    trouble: Sprzedajemy {obstacle:acc} kolekcjonerowi rzadkich utrapień i doliczamy mu jeszcze za pudełko.
    finale: >-
      Tłumaczę {obstacle:dat}, że sto lat klątwy to rozbój w biały dzień, i krakowskim targiem schodzimy do
      sześćdziesięciu.

- id: bad-joke
  number: 16
  text: Wyjątkowo suchy dowcip
  ideas:
    being: >-
      Opowiadam {obstacle:dat} ten o babie u lekarza i możemy przejść, pod warunkiem że nie będzie
      następnych.
    barrier: >-
      Opowiadam kawał z tak długą brodą, że przerzucamy ją nad {obstacle:ins} i przechodzimy jak po moście.
    trouble: Układam suchar o {obstacle:loc}, a zbiorowy jęk słuchaczy zdmuchuje całą sprawę do morza.
    finale: Wykrzykujemy chórem puentę i jeden bok {obstacle:gen} trochę pęka ze śmiechu.

- id: listen
  number: 15
  text: Posłuchaj, ale tak naprawdę
  ideas:
    being: >-
      Siadamy i pozwalamy {obstacle:dat} opowiedzieć wszystko do samego końca, a potem rozstajemy się w
      przyjaźni.
    barrier: >-
      Przykładam ucho do ziemi i słyszę, jak pod {obstacle:ins} gwiżdże wyschnięte koryto potoku.
      Przeczołgujemy się tamtędy.
    trouble: Milczymy, aż spod {obstacle:gen} dobiega cichy głosik, i dajemy mu to, o co prosi.
    finale: >-
      Przykładam ucho do {obstacle:gen} i słyszę czyjś płacz, więc odpowiadam, a to, co twarde, zaczyna
      mięknąć.

- id: grandmother
  number: 15
  text: Co by na to zrobiła babcia
  ideas:
    being: >-
      Mówię {obstacle:dat}: „Nie garb się i przestań się popisywać”. Słyszę burknięte „przepraszam” i droga
      jest wolna.
    barrier: >-
      Jak babcia w kolejce wystawiam łokcie, mówię: „Ja tylko zapytać” i przepycham nas przez
      {obstacle:acc}.
    trouble: Leczymy {obstacle:acc} rosołem, bańkami i pierzyną, a rano jest jak ręką odjął.
    finale: Ślinię chusteczkę i trę {obstacle:acc} tak mocno, że schodzi cała plama klątwy.

- id: promise
  number: 1
  text: Obietnica, której zamierzasz dotrzymać
  ideas:
    being: Obiecuję odwiedzać {obstacle:acc} każdej wiosny i okazuje się, że o nic więcej nie chodziło.
    barrier: >-
      Daję słowo, że miniemy {obstacle:acc}, a słowo jest tak murowane, że przechodzimy po nim na drugą
      stronę.
    trouble: >-
      Przysięgamy sobie, z ręką na sercu, że razem przetrwamy {obstacle:acc}, i godzina po godzinie
      dotrzymujemy słowa.
    finale: >-
      Obiecuję {obstacle:dat}, że potem nikt nie zostanie sam, i coś w środku przestaje się tak kurczowo
      trzymać.

- id: lullaby
  number: 20
  text: Na wpół zapomniana kołysanka
  ideas:
    being: >-
      Śpiewam {obstacle:dat} o dwóch kotkach, mrucząc tam, gdzie nie pamiętam słów, aż rozlega się
      chrapanie.
    barrier: >-
      Śpiewam, aż doprowadzam {obstacle:acc} do potężnego ziewnięcia, i przebiegamy przez sam jego środek.
    trouble: Usypiamy {obstacle:acc} trzema zwrotkami z refrenem i odchodzimy w samych skarpetkach.
    finale: Nucę {obstacle:dat} tak, jak kiedyś nucił mi tata, i dudnienie zwalnia o połowę.

- id: vote
  number: 15
  text: Poddaj to pod głosowanie
  ideas:
    being: Liczę łapki wszystkich obecnych żuków i przegłosowujemy {obstacle:acc} dziewięciuset głosami.
    barrier: Uchwalamy, że ta strona {obstacle:gen} liczy się odtąd jako tamta, i idziemy dalej.
    trouble: >-
      Zwołuję zebranie w sprawie {obstacle:gen}. Wreszcie dochodzi do głosu najcichsza osoba i jej plan
      działa.
    finale: Pytam, które części {obstacle:gen} są za odejściem, i dobra jedna trzecia od razu odpada.

- id: goat
  number: 17
  text: Koza, która zje wszystko
  ideas:
    being: >-
      Pozwalamy kozie poskubać {obstacle:acc} i wkrótce słyszymy błaganie, żeby ją zabrać i już sobie iść.
    barrier: Napuszczam kozę na {obstacle:acc} i do obiadu mamy tunel w kształcie kozy.
    trouble: Solimy lekko {obstacle:acc}, a koza zjada wszystko i rozgląda się za dokładką.
    finale: Surowo zabraniam kozie dotykać {obstacle:gen}, więc natychmiast odgryza róg.

- id: goose
  number: 12
  text: Jedna wściekła gęś
  ideas:
    being: Stawiam gęś przed {obstacle:ins} i odsuwam się jak najdalej. Pada rekord powiatu w ucieczce.
    barrier: Obrażamy gęś i mając ją za plecami, pokonujemy {obstacle:acc} w cztery sekundy.
    trouble: Napomykam, że ze strony {obstacle:gen} coś grozi jajom, a gęś załatwia sprawę w minutę.
    finale: Przystawiam do {obstacle:gen} gęś, a ona kuje dziobem, aż lecą wióry.

- id: cat
  number: 14
  text: Kot, który był tu pierwszy
  ideas:
    being: Układam kota na {obstacle:loc}, a wiadomo, że pod śpiącym kotem nie wolno się ruszyć.
    barrier: >-
      Kot zawsze chce być po drugiej stronie, więc idziemy za nim i podpatrujemy, jak omija {obstacle:acc}.
    trouble: Biorę przykład z kota i ignoruję {obstacle:acc} tak doskonale, że ciąg dalszy traci wszelki sens.
    finale: Pokazuję {obstacle:acc} kotu, a on, patrząc mi w oczy, powolutku strąca jeden kawałek.

- id: ants
  number: 17
  text: Dziesięć tysięcy uczynnych mrówek
  ideas:
    being: >-
      Zamieniam słówko z mrówkami, a one po cichu odnoszą {obstacle:acc} na bok, nawet nie prosząc o
      wstanie.
    barrier: >-
      Proszę mrówki, żeby splotły z nóżek most nad {obstacle:ins}, i przechodzimy boso, co krok
      przepraszając.
    trouble: Płacę mrówkom kostkę cukru, a one wynoszą {obstacle:acc} okruszek po okruszku.
    finale: Robimy ścieżkę z dżemu w głąb {obstacle:gen}, a mrówki wchodzą gęsiego i zaczynają wynosić środek.

- id: carthorse
  number: 6
  text: Kobyła na emeryturze
  ideas:
    being: Proszę starą kobyłę, żeby delikatnie oparła się o {obstacle:acc}, aż zrobi się dla nas miejsce.
    barrier: >-
      Zaprzęgamy do {obstacle:gen} kobyłę, a ona odciąga wszystko na bok, nawet się do końca nie budząc.
    trouble: >-
      Wsiadamy i puszczamy lejce, a kobyła, która nie takie rzeczy widziała, wywozi nas stępa poza zasięg
      {obstacle:gen}.
    finale: >-
      Ustawiam kobyłę tyłem do {obstacle:gen} i wspominam o orce. Po kopnięciu zostaje szczelina na metr.

- id: magpie
  number: 12
  text: Sroka bez sumienia
  ideas:
    being: >-
      Namawiam srokę, żeby zwędziła {obstacle:dat} coś cennego. Pościg rusza w jedną stronę, a my w drugą.
    barrier: Posyłam nad {obstacle:ins} srokę z liną, a ona wiąże porządny węzeł w zamian za mój zegarek.
    trouble: Polerujemy {obstacle:acc} na wysoki połysk i odwracamy wzrok. Resztę załatwia sroka.
    finale: Wskazuję jedyny błyszczący kawałek {obstacle:gen}, a sroka go wydłubuje i zostawia dziurę.

- id: fireflies
  number: 9
  text: Słoik świetlików
  ideas:
    being: >-
      Ustawiam świetliki w dwoje ogromnych oczu, a kiedy mrugają, po {obstacle:loc} zostaje tylko kurz na
      drodze.
    barrier: >-
      Wypuszczamy świetliki, a one siadają wszędzie, gdzie można bezpiecznie stanąć, aż po drugą stronę
      {obstacle:gen}.
    trouble: Podnoszę słoik i w tym łagodnym zielonym świetle całkiem łatwo zaradzić {obstacle:dat}.
    finale: Wsypuję w {obstacle:acc} świetliki, a one wygryzają dziury w ciemności, która siedzi w środku.

- id: dog
  number: 8
  text: Kundel, który cię uwielbia
  ideas:
    being: >-
      Przedstawiam {obstacle:dat} kundla, kundel wywala się brzuchem do góry i nikt już nie zwraca na nas
      uwagi.
    barrier: >-
      Rzucam patyk za {obstacle:acc}, patrzę, którędy biegnie pies, i prowadzę wszystkich tą samą drogą.
    trouble: Dajemy {obstacle:acc} do powąchania psu, a on tropi przyczynę i zakopuje ją pod płotem.
    finale: Mówię „aport”, a pies tarmosi {obstacle:acc} i w końcu fika koziołka z pełnym pyskiem.

- id: snail
  number: 19
  text: Ślimak wielki jak chałupa
  ideas:
    being: Przejeżdżamy na ślimaku obok {obstacle:gen} tak wolno, że uchodzimy za część krajobrazu.
    barrier: >-
      Kieruję ślimakiem za pomocą sałaty, a on przepełza przez {obstacle:acc}, wioząc nas wszystkich na
      dachu.
    trouble: >-
      Pukamy do muszli, obiecujemy sera na pierogi i dostajemy pokój gościnny, żeby przeczekać
      {obstacle:acc}.
    finale: Zwabiamy ślimaka na {obstacle:acc} i pod ciężarem muszli zaczyna się długie, powolne trzeszczenie.

- id: spider
  number: 9
  text: Pająk, który przyjmuje zamówienia
  ideas:
    being: Zagaduję {obstacle:acc}, póki pająk pracuje, i zostawiamy za sobą zgrabną, zrzędzącą paczuszkę.
    barrier: Zamawiamy u pająka wiszący most i o świcie mamy go nad {obstacle:ins}, z rosą na poręczach.
    trouble: >-
      Zamawiamy u pająka gęstą sieć, ciągniemy ją przez powietrze i wyławiamy {obstacle:acc} do ostatniego
      strzępka.
    finale: Każę pająkowi omotać {obstacle:acc}, a pajęczyna, schnąc, zaciska się tak, że słychać trzaski.

- id: bear
  number: 18
  text: Niedźwiedzica, świeżo obudzona
  ideas:
    being: >-
      Kiedy niedźwiedzica pyta, kto ją obudził, pokazuję palcem na {obstacle:acc} i droga szybko pustoszeje.
    barrier: >-
      Wspominam niedźwiedzicy, że śniadanie jest za {obstacle:ins}, i przechodzimy przez dziurę, która po
      niej zostaje.
    trouble: >-
      Za radą niedźwiedzicy wtulamy się w jej futro i śpimy, aż o {obstacle:loc} mówi się tyle, co o
      zeszłorocznym śniegu.
    finale: >-
      Podpowiadam, że o {obstacle:acc} świetnie drapie się grzbiet, i niedźwiedzica ściera wszystkie ostre
      kanty.

- id: dragon
  number: 8
  text: Smok kieszonkowy
  ideas:
    being: >-
      Pokazuję {obstacle:dat} smoczątko i zastanawiam się głośno, gdzie też podziewa się jego mama.
      Przechodzimy bez kolejki.
    barrier: Trzymam smoka jak palnik i wycinam nam zgrabne przejście przez {obstacle:acc}.
    trouble: >-
      Przekonujemy smoka, żeby uznał {obstacle:acc} za skarb, więc malec wlecze wszystko do jamy i kładzie
      się na tym spać.
    finale: Klepię smoka po plecach, aż mu się odbija, i jeden róg {obstacle:gen} topi się jak masło.

- id: sheep
  number: 4
  text: O wiele za dużo owiec
  ideas:
    being: >-
      Proszę {obstacle:acc} o pomoc w liczeniu owiec. Chrapanie zaczyna się przy sześćdziesiątej pierwszej.
    barrier: Pędzimy stado na {obstacle:acc}, aż spiętrzy się w wełniany pagórek, i przechodzimy górą.
    trouble: Przepędzamy cały redyk przez {obstacle:acc}, a wełna wchłania wszystko do ostatniej kropli.
    finale: >-
      Namawiam jedną owcę, żeby tryknęła {obstacle:acc}, a czterysta pozostałych owczym pędem robi to samo,
      aż drga podstawa.

- id: league-boot
  number: 5
  text: Jeden but siedmiomilowy
  ideas:
    being: Proponuję {obstacle:dat} przymiarkę buta i jeden krok później mamy całą okolicę dla siebie.
    barrier: >-
      Wszyscy się mnie łapią, a ja daję siedmiomilowego susa nad {obstacle:ins}. Wracać trzeba tylko sześć
      mil.
    trouble: Sznuruję but i jednym kopniakiem posyłam {obstacle:acc} za siódmą górę.
    finale: Tupię tuż obok {obstacle:gen}, a cały siedmiomilowy krok idzie prosto w dół i kruszy fundamenty.

- id: thunder
  number: 7
  text: Grzmot w zakorkowanej butelce
  ideas:
    being: >-
      Odchrząkuję, uchylając przy tym korek, i od tej chwili spotyka nas ze strony {obstacle:gen} sama
      uprzejmość.
    barrier: Siadamy na desce, celujemy butelką za siebie i z hukiem przelatujemy nad {obstacle:ins}.
    trouble: Wypuszczam jeden potężny grzmot i po {obstacle:loc} zostaje tylko zapach deszczu.
    finale: Wpycham butelkę w {obstacle:acc} i wyciągam korek, a od łoskotu sypie się grad odłamków.

- id: shadow
  number: 17
  text: Twój cień spuszczony ze smyczy
  ideas:
    being: Wysyłam swój cień chyłkiem w lewo, żeby odciągnął {obstacle:acc}, a my idziemy w prawo.
    barrier: >-
      Czekamy do zachodu, aż mój cień sięgnie za {obstacle:acc}, złapie się czegoś i przeciągnie nas do
      siebie.
    trouble: >-
      Powierzam {obstacle:acc} swojemu cieniowi, który od lat marzy o prawdziwej robocie i kończy przed
      zmrokiem.
    finale: Każę swojemu cieniowi urwać kawałek cienia {obstacle:gen} i patrzę, jak odpada ten prawdziwy.

- id: doorknob
  number: 16
  text: Klamka bez drzwi
  ideas:
    being: Wtykam klamkę w ziemię, otwieram, z ukłonem puszczam {obstacle:acc} przodem i zamykam.
    barrier: >-
      Przykładam klamkę do {obstacle:gen} i naciskam, a drzwi, których tam nigdy nie było, wpuszczają nas na
      drugą stronę.
    trouble: >-
      Mocujemy klamkę w powietrzu, otwieramy i wypraszamy {obstacle:acc} jak gościa, który się zasiedział.
    finale: Otwieram klamką drzwiczki w {obstacle:loc} i wyrzucam ze środka wszystko, czego dosięgnę.

- id: mushroom
  number: 1
  text: Grzybek, od którego się maleje
  ideas:
    being: >-
      Podaję {obstacle:dat} pierogi z tym grzybkiem i groźby robią się tak piskliwe, że nie ma się czym
      przejmować.
    barrier: >-
      Odgryzamy po kęsie, malejemy do rozmiarów biedronki i znajdujemy tuzin wygodnych przejść przez
      {obstacle:acc}.
    trouble: >-
      Kruszę grzybek nad {obstacle:ins}, aż całe zmartwienie mieści się w pudełku od zapałek, i zasuwam
      pudełko.
    finale: Nacieram grzybkiem połowę {obstacle:gen}, aż ta połowa kurczy się i odrywa od drugiej.

- id: hourglass
  number: 5
  text: Pięć minut odłożone w klepsydrze
  ideas:
    being: Wysypuję swoje pięć minut i mijamy {obstacle:acc} spacerkiem, między jednym mrugnięciem a drugim.
    barrier: >-
      Wysypuję minuty z czasów, kiedy nikomu nie śniło się o {obstacle:loc}, i przechodzimy w nich po gołej
      trawie.
    trouble: >-
      Odwracam klepsydrę, wracam do chwili tuż przed {obstacle:ins} i tym razem dusimy sprawę w zarodku.
    finale: Sypię na {obstacle:acc} w kółko te same pięć minut, aż brzegi kruszą się ze starości.

- id: bean
  number: 7
  text: Fasola, której bardzo się spieszy
  ideas:
    being: Upuszczam fasolę pod {obstacle:ins} i narzekanie dobiega z coraz większej wysokości.
    barrier: Sadzimy fasolę bokiem, łapiemy po liściu i łodyga pędem przenosi nas nad {obstacle:ins}.
    trouble: W samym środku {obstacle:gen} sadzę fasolę, a ona wypija całe zmartwienie i zakwita na czerwono.
    finale: Wciskam fasolę kciukiem w {obstacle:acc} i z trzech szpar naraz strzelają zielone pędy.

- id: used-wish
  number: 20
  text: Trzecie życzenie, które komuś zostało
  ideas:
    being: >-
      Oddaję życzenie {obstacle:dat} i okazuje się, że największym marzeniem od zawsze było być gdzie
      indziej.
    barrier: >-
      Życzę sobie, żeby przeniosło nas za {obstacle:acc}. Życzenie jest zwietrzałe, więc buty docierają
      minutę po nas.
    trouble: >-
      Godzinę ustalamy treść, a potem życzymy sobie końca {obstacle:gen}, tak że nawet złota rybka nie
      znajdzie kruczka.
    finale: >-
      Życzenie jest zbyt zużyte, żeby zniszczyć {obstacle:acc}, więc proszę o jedno porządne pęknięcie i
      dostaję.

- id: cloud
  number: 5
  text: Chmurka na sznurku
  ideas:
    being: Parkuję nad {obstacle:ins} chmurkę i pozwalam jej siąpić, aż następuje odwrót pod dach.
    barrier: Pakujemy się na chmurkę i wiosłujemy nad {obstacle:ins}. Docieramy z mokrymi siedzeniami.
    trouble: >-
      Wycieram {obstacle:acc} chmurką jak gąbką, odwiązuję sznurek i wysyłam ją, żeby wypadała się nad
      morzem.
    finale: Wyżymam chmurkę nad {obstacle:ins}, a gdzie spadnie kropla, tam wchodzi rdza i mech.

- id: true-name
  number: 7
  text: Prawdziwe imię, wypowiedziane szeptem
  ideas:
    being: >-
      Nazywam {obstacle:acc} imieniem, którego nikt nie używał od kołyski, i przechodzimy w zdumionej ciszy.
    barrier: >-
      Szepczę prawdziwe imię drogi, a ona przybiega do mnie przez {obstacle:acc} jak pies. Wracamy razem z
      nią.
    trouble: Głośno nazywamy {obstacle:acc} po imieniu, a reszta zajmuje już tylko minutę.
    finale: Wymawiam imię {obstacle:gen} sprzed klątwy i zaczyna prześwitywać trochę dawnego kształtu.

- id: cloak
  number: 9
  text: Niewidka, ale tylko od kolan w górę
  ideas:
    being: Mijamy {obstacle:acc} jako gromadka niewyjaśnionych łydek. Po takim widoku każdy musi się położyć.
    barrier: >-
      Zarzucam pelerynę niewidkę na {obstacle:acc} i przestępujemy przez tę resztkę, którą jeszcze widać.
    trouble: >-
      Kucamy pod peleryną niewidką, aż {obstacle:dat} zabraknie kogokolwiek do dręczenia i wszystko
      rozejdzie się po kościach.
    finale: >-
      Klątwie nie przychodzi do głowy uważać na łydki, więc podchodzę do {obstacle:gen} i wyłamuję kawałek.

- id: porridge
  number: 13
  text: Garnek, który gotuje kaszę bez końca
  ideas:
    being: Dokładamy {obstacle:dat} kaszy tak długo, że nie ma już mowy o wstawaniu, a co dopiero o pościgu.
    barrier: Zalewamy {obstacle:acc} kaszą manną, czekamy, aż stężeje, i przechodzimy po kożuchu.
    trouble: >-
      Nakładam kaszy każdemu, kto się nawinie, a z pełnymi brzuchami raz-dwa dajemy radę {obstacle:dat}.
    finale: Wywracam garnek prosto w {obstacle:acc}, a kasza wyłazi wszystkimi szparami i je rozpycha.

- id: doormat
  number: 13
  text: Latająca wycieraczka
  ideas:
    being: "Zapraszamy {obstacle:acc} na wycieraczkę, wołamy: „W górę!” i machamy na pożegnanie."
    barrier: >-
      Wycieraczka bierze tylko jedną osobę, więc przelatujemy nad {obstacle:ins} po kolei, z kolanami pod
      brodą.
    trouble: Ścieramy {obstacle:acc} z butów o wycieraczkę, a ona odlatuje wytrzepać się za górami.
    finale: >-
      Kładę wycieraczkę przed {obstacle:ins}, a napis WITAJ W DOMU, nigdy tu niewidziany, wytapia dziurę.

- id: quill
  number: 6
  text: Pióro, które robi światu korektę
  ideas:
    being: >-
      Dopisuję w powietrzu tuż przed {obstacle:ins} słowo „serdecznie” i dostajemy zaproszenie na kolację.
    barrier: Stawiam przecinek w samym środku {obstacle:gen} i prześlizgujemy się w czasie pauzy.
    trouble: Stawiam po {obstacle:loc} stanowczą kropkę i zaczynamy od nowego akapitu.
    finale: Znajduję na {obstacle:loc} napis „na zawsze”, poprawiam na „na razie” i zaczyna się trzeszczenie.

- id: frog
  number: 2
  text: Zamień się na chwilę w żabę
  ideas:
    being: Jako żaba proszę {obstacle:acc} o całusa, a droga pustoszeje tak szybko, że aż mi przykro.
    barrier: >-
      Zmieniamy się w żaby, trzema susami przesadzamy {obstacle:acc} i wracamy do siebie z posmakiem muchy.
    trouble: Żaby nic sobie nie robią z takich rzeczy, więc przeczekujemy {obstacle:acc} w stawie, mrugając.
    finale: Wskakuję jako żaba do środka {obstacle:gen} i tam wracam do swoich rozmiarów, co boli obie strony.

- id: snow-globe
  number: 7
  text: Zima w szklanej kuli
  ideas:
    being: Potrząsam kulą w stronę {obstacle:gen} i zostawiamy za sobą zaspę o zdziwionej minie.
    barrier: Wypuszczam akurat tyle zamieci, żeby zasypać {obstacle:acc}, i przejeżdżamy górą na sankach.
    trouble: Jednym potrząśnięciem zamrażamy {obstacle:acc} na kość, a potem zmiatamy kawałki jak sople.
    finale: Przyciskam kulę do {obstacle:gen}, aż mróz wchodzi do środka i rozsadza spojenie od góry do dołu.

- id: wind
  number: 13
  text: Wiatr się odwraca
  ideas:
    being: >-
      Rozśmieszam {obstacle:acc} akurat wtedy, gdy wiatr się odwraca, i, jak ostrzegała mama, mina już taka
      zostaje. Humor też.
    barrier: Kiedy wiatr zaczyna dąć w plecy, rozkładamy płaszcze i przefruwamy nad {obstacle:ins} jak pranie.
    trouble: Otwieramy wszystko, co się otwiera, a przeciąg wywiewa {obstacle:acc} aż za góry.
    finale: Obracamy {obstacle:acc} przodem do wichury, a ona znajduje luźny brzeg i go odrywa.

- id: mistaken
  number: 10
  text: Biorą cię za kogoś ważnego
  ideas:
    being: Wszyscy biorą mnie za zaginioną głowę państwa, więc łaskawie daję {obstacle:dat} wolne popołudnie.
    barrier: >-
      Tłum myli mnie z kimś, kto wygrał turniej, więc pozwalam przenieść nas wszystkich w lektykach nad
      {obstacle:ins}.
    trouble: >-
      Uchodzę za światową sławę od {obstacle:gen}, więc pytam ludzi, co by sami zrobili, i kiwam głową.
      Działa.
    finale: >-
      Klątwa bierze mnie za kogoś z serwisu i zanim spojrzy drugi raz, mam już odkręconą połowę
      {obstacle:gen}.

- id: instructions
  number: 1
  text: Ktoś zostawił instrukcję
  ideas:
    being: Znajduję karteczkę „Lubi drapanie za uchem”, sprawdzam to na {obstacle:loc} i wszystko się zgadza.
    barrier: >-
      Mijamy {obstacle:acc} po strzałkach z czyichś podchodów, szczególnie uważając przy tej z dopiskiem
      „Padnij”.
    trouble: >-
      Wiatr przykleja mi do nogi ulotkę o {obstacle:loc} i przy punkcie szóstym mamy wszystko naprawione.
    finale: Znajduję na {obstacle:loc} gałkę z napisem „Nie kręcić” i kręcę, aż zostaje mi w ręku.

- id: circus
  number: 2
  text: Akurat przejeżdża cyrk
  ideas:
    being: >-
      Mówię dyrektorowi cyrku, że widzę u {obstacle:gen} wielki talent, i wozy odjeżdżają z nowym numerem.
    barrier: Pożyczamy cyrkową armatę i przy gorących brawach przelatujemy nad {obstacle:ins} prosto w siatkę.
    trouble: >-
      Zgłaszam {obstacle:acc} do numeru ze znikaniem, bo wiem, że magik nigdy nie nauczył się drugiej
      połowy.
    finale: >-
      Zakładam się z siłaczką, że nie zegnie {obstacle:gen}, i przegrywam tak, że nikt już tego nie
      wyprostuje.

- id: loose-thread
  number: 3
  text: Nitka, która aż się prosi, żeby pociągnąć
  ideas:
    being: >-
      Ciągnę za nitkę zwisającą {obstacle:dat} u boku i uciekamy, póki trwa gorączkowe szukanie czegoś do
      okrycia.
    barrier: Ciągnę za nitkę w rogu {obstacle:gen} i wypruwam dziurę, przez którą przejdziemy wszyscy.
    trouble: Znajdujemy luźny koniec {obstacle:gen} i po nitce zwijamy cały ten galimatias w porządny kłębek.
    finale: Chwytam wystającą z {obstacle:gen} nitkę i odchodzę z nią, prując rządek po rządku.

- id: falling-star
  number: 4
  text: Gwiazda spada ci pod nogi
  ideas:
    being: >-
      Daję {obstacle:dat} do potrzymania gwiazdę, jeszcze ciepłą, i odchodzimy, a nikt nawet nie podnosi
      wzroku.
    barrier: Łapiemy się gwiazdy, kiedy odbija się od ziemi, i puszczamy po drugiej stronie {obstacle:gen}.
    trouble: >-
      Podsadzamy gwiazdę z powrotem na niebo, a ona z wdzięczności świeci na {obstacle:acc}, aż wszystko się
      układa.
    finale: Przynoszę w czapce i wytrząsam na {obstacle:acc} gwiazdę, która z sykiem wtapia się w głąb.

- id: stubborn
  number: 12
  text: Zwykły ośli upór
  ideas:
    being: "Mówię {obstacle:dat} „Przechodzimy” czterysta razy tym samym tonem, aż słyszę: „No dobrze”."
    barrier: Dziewiętnaście razy odpadam od {obstacle:gen}, za dwudziestym przełażę i wciągam za sobą resztę.
    trouble: >-
      Krzyżujemy ręce na piersi i nie zgadzamy się na {obstacle:acc}. Trzeciego dnia koło południa stawiamy
      na swoim.
    finale: Kopię {obstacle:acc} wciąż w to samo miejsce, aż but się zdziera, a miejsce zapada.

- id: good-cry
  number: 10
  text: Porządnie się wypłacz
  ideas:
    being: >-
      Wybucham płaczem i wprawiam {obstacle:acc} w takie zakłopotanie, że dostaję chusteczkę i wolną drogę,
      byle był spokój.
    barrier: >-
      Płaczemy, aż woda się podnosi, i przepływamy na plecach nad {obstacle:ins}, w dużo lepszych humorach.
    trouble: Opłakuję wszystko po kolei, począwszy od amuletu, a powódź zmywa {obstacle:acc} razem z resztą.
    finale: >-
      Płaczę nad każdym, kogo skrzywdziła klątwa, a łzy wżerają się w {obstacle:acc} jak deszcz w cukier.

- id: nap
  number: 17
  text: Prześpij się z tym
  ideas:
    being: Ziewam tak szeroko, że zarażam {obstacle:acc}, a potem to my budzimy się wcześniej.
    barrier: >-
      Zasypiamy przed {obstacle:ins} i lunatykujemy na drugą stronę, co na jawie nigdy by się nie udało.
    trouble: >-
      Ucinam sobie drzemkę, spotykam {obstacle:acc} we śnie, gdzie mam dużo więcej rozumu, i budzę się już
      po wszystkim.
    finale: Zasypiam z głową na {obstacle:loc}, a od mojego chrapania obluzowuje się kilka kawałków.

- id: terrified
  number: 3
  text: Z duszą na ramieniu, ale naprzód
  ideas:
    being: >-
      Podchodzę do {obstacle:gen} na miękkich nogach, a to budzi większy szacunek niż wszelkie przechwałki.
      Możemy przejść.
    barrier: >-
      Bierzemy się za ręce, patrzymy tylko pod nogi i kroczek po kroczku mijamy {obstacle:acc}, popiskując
      na głosy.
    trouble: >-
      Trzęsę się jak galareta, ale zaczynam od najgorszej części {obstacle:gen}, a reszta to już drobiazg.
    finale: Chwytam {obstacle:acc} oburącz i tak dygoczę, że wypadają wszystkie śrubki.

- id: why
  number: 7
  text: Pytaj w kółko dlaczego
  ideas:
    being: Pytam {obstacle:acc} „A dlaczego?” tak długo, aż nikt już nie pamięta, po co nas zatrzymywać.
    barrier: >-
      Pytam, dlaczego ktoś miałby zostawić tu {obstacle:acc} bez tylnego wejścia, i rzeczywiście, zaraz je
      znajdujemy.
    trouble: >-
      Pytamy „dlaczego”, aż docieramy do małej, głupiutkiej przyczyny {obstacle:gen}, i naprawiamy właśnie
      ją.
    finale: >-
      Pytam {obstacle:acc}, po co właściwie całe to nieszczęście, i w ciszy, która zapada, coś się odkleja.

- id: being-six
  number: 6
  text: Przypomnij sobie, jak to jest mieć sześć lat
  ideas:
    being: >-
      Klepię {obstacle:acc}, wołam: „Berek!” i ogłaszam, że cała droga przed nami to baza, a w bazie nie
      wolno łapać.
    barrier: Ogłaszam, że podłoga to lawa, i pokonujemy {obstacle:acc} po poduszkach. Mam w tym lata praktyki.
    trouble: >-
      Wołamy do {obstacle:gen}: „Pobite gary!”, a stare prawo podwórka wciąż obowiązuje i nic się nie liczy.
    finale: Bawię się {obstacle:ins} tak, jak kiedyś najlepszymi zabawkami, więc już po chwili coś odpada.
