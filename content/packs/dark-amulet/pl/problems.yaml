- id: knight-never-relieved
  category: Ludzie
  text: Warta, której nikt nie zmienił
  kind: being
  obstacle: stara strażniczka
  scene: >-
    Stara strażniczka zagradza {way:acc} halabardą. Miała nikogo nie przepuszczać, póki kapitan nie wróci z
    obiadu, a było to pięćdziesiąt jeden lat temu. Rozkaz wciąż nosi za pasem, wytarty i miękki jak chustka
    do nosa.
  setbacks:
    - >-
      Halabarda ani drgnie. Strażniczka, uszczęśliwiona, że wreszcie ma wroga, wyciąga trąbkę i ćwiczy
      sygnał do ataku. Okropnie fałszuje.
    - >-
      Nie ustępuje ani o krok. „Jeśli cię przepuszczę – mówi bardzo cicho – to po co było to wszystko?” Hełm
      zsunął jej się na jedno oko.
  overcome: >-
    Kilometr dalej mijasz gospodę, w której sędziwy kapitan wciąż usiłuje ściągnąć na siebie wzrok kelnera.
    Hasło, jak ci zdradza, brzmiało „powidła”.
  cues: [strażniczka, warta, halabarda, kapitan, rozkaz, obiad, zmiana, zmieniam, zluzować, salutuję,
    służba, medal, order, emerytura, przebieram, żołnierz]

- id: face-on-the-poster
  category: Ludzie
  text: Twoja twarz na liście gończym
  kind: being
  obstacle: łapacz złodziei
  scene: >-
    Zza {landmark:gen} wychodzi łapacz złodziei, podzwaniając kajdankami. Rozwija list gończy:
    dziewięćdziesiąt dukatów za tego, kto ukradł zeszły czwartek. Farba jeszcze nie wyschła, ortografia woła
    o pomstę do nieba, a twarz jest bez wątpienia twoja.
  setbacks:
    - >-
      „Sprawca zrobiłby dokładnie to samo” – mówi łapacz. Jedną obręcz zatrzaskuje na twojej ręce, drugą na
      własnej, po czym zaczyna klepać się po kieszeniach, szukając kluczyka.
    - >-
      Łapacz nie daje się zbyć, a teraz ma jeszcze świadków. Okazuje się, że {folk} do dziś opłakują swoje
      plany na tamten czwartek i bardzo chętnie podają twój rysopis. Chórem.
  overcome: >-
    Po drodze natykasz się na zeszły czwartek. Leży za środą, tam gdzie ktoś go odłożył. Obok poniewierają się
    kajdanki, podbite króliczym futerkiem, na chłodniejsze miesiące.
  cues: [list gończy, złodziej, łapacz, kajdanki, farba, twarz, nagroda, alibi, niewinny, przebranie, wąsy,
    dorysowuję, rozmazuję, czwartek, dowód, udowadniam]

- id: oldest-queue
  category: Ludzie
  text: Kolejka stoi od lat
  kind: barrier
  obstacle: kolejka
  scene: >-
    Całą szerokość {way:gen} zajmuje kolejka, spleciona łokciami, żeby nikt się nie wepchnął. Ludzie
    rozwiesili w niej pranie, a niektórzy się w niej urodzili. Nikt nie wie, co dają, ale pani z komitetu
    kolejkowego wręcza ci numerek dziewięć tysięcy sześć.
  setbacks:
    - >-
      „Tu się stoi!” – grzmi ze wszystkich stron. Podają cię sobie nad głowami na sam koniec i stawiają za
      panem, który właśnie sadzi żołądź, żeby mieć potem cień.
    - >-
      Nie zyskujesz ani centymetra. Daleko z przodu ktoś woła: „Numer cztery!” i cała kolejka z przejęcia
      ścieśnia się jeszcze bardziej.
  overcome: >-
    Tam, gdzie kiedyś musiał być początek kolejki, znajdujesz wydeptany placek i urwane sznurowadło: ktoś
    przystanął zawiązać but, a ktoś inny stanął za nim. Numerek zostaje ci na pamiątkę.
  cues: [kolejka, kolejce, numerek, numer, początek, czekam, czekać, wpycham, przepycham, zamieniam, tłum,
    pranie, plotka, przepraszam, komitet, tylko zapytać]

- id: chalk-kingdom
  category: Ludzie
  text: Bardzo mała królowa mówi „nie”
  kind: being
  obstacle: mała królowa
  scene: >-
    Sześcioletnia dziewczynka narysowała kredą kreskę w poprzek {way:gen} i ogłosiła, że dalej jest jej
    królestwo. Za koronę ma durszlak, a za generała pluszowego królika. W Veiranie takie rzeczy mają moc
    prawną, więc czego ona zabroni, tego twoje nogi nie zrobią.
  setbacks:
    - >-
      Królowa naradza się z królikiem i tego też zabrania. A skoro już jest przy głosie, zabrania stania na
      obu nogach.
    - >-
      Broda jej się trzęsie, ale granica trwa. Królowa rysuje wokół ciebie loch, z pająkiem, i zauważa, że
      nikt się z nią nigdy porządnie nie bawi.
  overcome: >-
    Okazuje się, że całe królestwo ma jedenaście kroków wszerz. Za drugą granicą leży ogryzek królewskiej
    kredy, którego starczy jeszcze na jedną porządną kreskę.
  cues: [królowa, dziewczynka, kreda, korona, durszlak, królik, królestwo, bawię, zabawa, kłaniam, ukłon,
    traktat, ścieram, zmazuję, ambasador, drzemka]

- id: first-robbery
  category: Ludzie
  text: To ich pierwszy napad w życiu
  kind: being
  obstacle: zbójecka rodzina
  scene: >-
    W połowie {way:gen} wyskakuje trzech młodych zbójców i żąda amuletu, czytając z kartki. Mają jedną kuszę
    na trzech, a i ta się trzęsie. Za nimi, na składanym stołeczku, siedzi ich babcia i stawia stopnie.
  setbacks:
    - >-
      Zbójcy, ku własnemu zdumieniu, nie uciekają. „Cztery z minusem” – mówi babcia, a oni tak się
      rozzuchwalają, że żądają jeszcze twoich skarpetek.
    - >-
      Wszystkim idzie tak źle, że babcia wzdycha, odkłada ołówek i sama bierze kuszę. Kusza przestaje się
      trząść.
  overcome: >-
    Za zakrętem wiatr przywiewa ci pod nogi kartkę ze stopniami. Masz piątkę z minusem. Do kartki ktoś
    przypiął czarną maskę, pocerowaną na rogach.
  cues: [zbójca, zbój, babcia, kusza, kartka, stopień, ocena, stołek, uczę, nauczyć, lekcja, straszę, udaję,
    napad, chwalę, rabuś]

- id: got-here-first
  category: Ludzie
  text: Ktoś już tu jest tobą
  kind: being
  obstacle: sobowtór
  scene: >-
    Ktoś z twoją twarzą i twoim chodem dotarł tu godzinę temu, a {folk} nie mogą się go nachwalić. Otworzą
    {way:acc} tylko przed oryginałem. Sobowtór nosi amulet wycięty z zakrętki od słoika i nawet {ally} ma
    wątpliwości.
  setbacks:
    - >-
      Sobowtór robi to samo chwilę później, tylko z większym uczuciem. Zrywają się oklaski. Ktoś cię
      pociesza, że jak na podróbkę wypadasz całkiem nieźle.
    - >-
      Nikogo to nie przekonuje, a sobowtór pilnie cię obserwował. Ma już twój śmiech. Kiedy chcesz się
      zaśmiać, okazuje się, że nie masz czym.
  overcome: >-
    Dalej idziesz już w jednym egzemplarzu, choć przez jakiś kilometr własny chód wydaje ci się podrobiony. W
    kieszeni znajdujesz amulet z zakrętki. Słoik był po mirabelkach.
  cues: [sobowtór, oszust, twarz, słoik, zakrętka, amulet, udowadniam, dowód, prawdziwy, pytanie, pytam,
    sekret, kopia, wspomnienie, próba, lustro]

- id: not-on-the-map
  category: Ludzie
  text: Mapa ma rację, to świat się myli
  kind: being
  obstacle: kartografka
  scene: >-
    Królewska kartografka ukończyła właśnie dzieło życia i spostrzegła, że pominęła {way:acc}. Szkoda psuć
    mapę, więc poprawia świat. Klęczy z gumką wielką jak bochen chleba, a pierwsze trzy metry są już
    zupełnie białe.
  setbacks:
    - >-
      Kartografka wyciera dalej i przy okazji zahacza o czubek twojego buta. To nie boli. Po prostu jest tam
      teraz trochę białego.
    - >-
      Udaje ci się tylko zwrócić jej uwagę na {landmark:acc}. Według mapy to powinno być po przeciwnej
      stronie. Kartografka wyjmuje drugą, większą gumkę.
  overcome: >-
    Odtąd wędrujesz przez okolicę, której nie ma na żadnej mapie i która jakoś sobie z tym radzi. W bucie
    uwiera cię rożek gumki, w sam raz na jeden mały błąd.
  cues: [mapa, kartografka, gumka, gumce, wycieram, wymazać, rysuję, dorysowuję, narysować, ołówek,
    atrament, błąd, poprawka, poprawiam, tajny, szkic]

- id: lookout-with-a-horn
  category: Ludzie
  text: Wystraszony chłopiec stoi na czatach
  kind: being
  obstacle: chłopiec na czatach
  scene: >-
    Ze szczytu {landmark:gen} patrzy prosto na ciebie chudy chłopiec z rogiem przy ustach. Jeśli zrobisz
    jeszcze krok, musi zatrąbić i zdradzić {curse:dat}, gdzie jesteś. W zamian jego wioska ma zostać na sam
    koniec.
  setbacks:
    - >-
      Chłopiec się wzdryga i z rogu wymyka się pół nuty. Bardzo daleko coś przerywa to, co właśnie robiło.
      Chłopiec znów nabiera powietrza.
    - >-
      „Nie mogę – mówi. – Mam siostry”. Pokazuje trzy szmaciane lalki, po jednej od każdej, i wspina się
      trochę wyżej.
  overcome: >-
    Mija godzina, potem druga, i nic nie rusza za tobą w pogoń. Później przechodzisz obok maleńkiej wioski, w
    której świeci się w każdym oknie, a w mankiecie znajdujesz mosiężny ustnik od rogu.
  cues: [chłopiec, chłopca, czaty, róg, rogu, trąbić, wioska, obiecuję, chronię, obronić, zatykam, chowam,
    skradam, pocieszam, siostra, wspinam]

- id: hold-that-pose
  category: Ludzie
  text: Nie ruszaj się, właśnie cię malują
  kind: being
  obstacle: malarz
  scene: >-
    „Nie ruszać się!” – woła malarz i rzeczywiście, ledwie możesz drgnąć. Maluje {landmark:acc}, na
    pierwszym planie brakowało mu właśnie ciebie, a co raz trafi na jego płótno, to zostaje na miejscu.
    Twoje stopy ma już gotowe. Całość planuje skończyć na wiosnę.
  setbacks:
    - >-
      „Co za ekspresja!” – cieszy się malarz i jednym machnięciem dorabia ci kolana. Zastygają od razu. Na
      sztalugach chybocze się słoik terpentyny.
    - >-
      Tkwisz w miejscu, a malarz uznaje, że obrazowi brak dramatyzmu. Szkicuje za tobą niedźwiedzia. Już
      czujesz na karku jego oddech.
  overcome: >-
    Jeszcze przez kilometr masz mrówki w stopach, a w dobrym świetle widać na nich pociągnięcia pędzla. Nie
    wiadomo skąd została ci w ręce tubka unieruchamiającego błękitu.
  cues: [malarz, farba, maluję, płótno, pędzel, pędzla, sztalugi, poza, pozuję, model, obraz, terpentyna,
    rozmazuję, chwalę, portret, sztuka]

- id: unwanted-minstrel
  category: Ludzie
  text: Grajek wyśpiewuje każdy twój krok
  kind: being
  obstacle: grajek
  scene: >-
    Trzeba po cichu minąć {landmark:acc}, bo wszędzie kręcą się szpiedzy {curse:gen}. Na nieszczęście
    wędrowny grajek wybrał cię na temat swojego arcydzieła. „Hej, jakże cicho się skradają!” – ryczy,
    rzępoląc na lutni, po czym urywa i szuka rymu.
  setbacks:
    - >-
      Z twojej porażki wychodzi świetny refren. Tak wpada w ucho, że podchwytują go {folk}. W drugiej
      linijce jest dokładnie podane, gdzie stoisz.
    - >-
      Grajka nie sposób zgubić. Posłał już po brata, który gra na czynelach i też nie miał jeszcze żadnego
      przeboju.
  overcome: >-
    Żaden szpieg nie wpada na twój trop. Niedokończona ballada zostaje ci w głowie, całe czterdzieści zwrotek,
    i można nią wypłoszyć gości z każdego wesela.
  cues: [grajek, grajka, lutnia, śpiewam, śpiewać, piosenka, pieśń, rym, ballada, struna, cisza, uciszam,
    kołysanka, bohater, zwrotka, refren]

- id: feud-of-the-ladle
  category: Ludzie
  text: Dwie rodziny, jedna odwieczna uraza
  kind: trouble
  obstacle: sąsiedzka wojna
  scene: >-
    Po obu stronach {way:gen} okopały się dwie rodziny i w powietrzu aż gęsto od latającej rzepy. Poszło o
    pożyczoną chochlę, cztery pokolenia temu. W największym ogniu walki pewien kawaler i pewna panna bardzo
    starannie w siebie nie trafiają.
  setbacks:
    - >-
      Przez jedną piękną chwilę obie rodziny są zgodne: trzeba rzucać w ciebie. Potem wracają do swoich
      spraw.
    - >-
      Wojna tylko się zaognia. Ktoś przypomina, co kto powiedział na weselu, i ciotka wytacza katapultę na
      dynie.
  overcome: >-
    Kawałek dalej znajdujesz w rowie tę właśnie chochlę. Spadła z wozu cztery pokolenia temu, kiedy ktoś
    jechał ją oddać. Zabierasz ją, razem z wgnieceniami.
  cues: [wojna, rodzina, rzepa, chochla, pokój, zgoda, godzę, pogodzić, rozejm, ślub, wesele, miłość, zupa,
    przeprosiny, tarcza, swatam]

- id: cat-in-the-way
  category: Stworzenia
  text: Coś ogromnego śpi na drodze
  kind: being
  obstacle: olbrzymia kotka
  scene: >-
    W poprzek {way:gen} zasnęła bura kotka wielkości stodoły. Mruczy tak, że drobne przedmioty same wędrują
    po ziemi. Jedno ucho obraca się za tobą, dokądkolwiek pójdziesz, a ty masz, jak na złość, akurat rozmiar
    myszy.
  setbacks:
    - >-
      Kotka przeciąga się, obraca dwa razy w kółko i układa dokładnie w tym samym miejscu. Tyle że jedna
      ciepła łapa leży teraz na tobie.
    - >-
      Otwiera się żółte oko. Kotka się nie odsuwa, za to koniec ogona zaczyna jej drgać. Widać, że bardzo by
      się ucieszyła, gdyby ktoś tu zaczął uciekać.
  overcome: >-
    Burą sierść będziesz wyławiać z zupy jeszcze przez parę tygodni. Nieco dalej leży zgubiony koci wąs, długi
    i sprężysty jak wędka.
  cues: [kot, kotka, kotce, mruczeć, ucho, uchem, ogon, głaszczę, drapię, ryba, mleko, sznurek, pudełko,
    karton, na palcach, mysz, budzę, wabię, kici]

- id: goose-with-the-key
  category: Stworzenia
  text: Klucz ma gęś
  kind: being
  obstacle: gęś
  scene: >-
    Zamknięta furtka przegradza {way:acc}, a klucz wisi na wstążce na szyi gęsi. To zupełnie zwyczajna gęś.
    Za nią leżą: zgięty miecz, pół kapelusza czarodzieja i torba suchego chleba, którą ktoś upuścił w biegu.
  setbacks:
    - >-
      Wygrywa gęś. Nie bardzo wiesz, jak do tego doszło, ale siedzisz na szczycie {landmark:gen}, a ona
      przechadza się na dole tam i z powrotem.
    - >-
      Gęś patrzy ci prosto w oczy, bierze klucz do dzioba i połyka. Koniec wstążki jeszcze wystaje.
  overcome: >-
    Furtka zostaje za tobą i odtąd w każdej karczmie ktoś z blizną uściśnie ci dłoń. Za kołnierzem masz jedno
    białe pióro, które syczy, ilekroć zbliża się niebezpieczeństwo.
  cues: [gęś, gęsi, klucz, wstążka, furtka, skórka, chleb, karmię, nakarmić, gęgam, chwytam, łapię, zamek,
    gonię, odwracam uwagę, dziób]

- id: riddle-without-answer
  category: Stworzenia
  text: Sfinks nie pamięta odpowiedzi
  kind: being
  obstacle: sędziwy sfinks
  scene: >-
    Sędziwy sfinks zagradza {way:acc}. „Siedem kożuchów nosi, a kto je zdejmuje, ten płacze. Co to?” – pyta
    i nagle robi niepewną minę. Przepuścić cię może tylko za dobrą odpowiedź. Żeby jej nie zapomnieć,
    zawiązał sobie supełek na ogonie. Supełek pamięta doskonale.
  setbacks:
    - >-
      „Nie – mówi sfinks. – Jestem prawie pewien, że to szło jakoś inaczej”. Ze zdenerwowania zapomina jeszcze
      drugiej połowy zagadki.
    - >-
      Sfinks nie rusza się z miejsca, a po nosie spływa mu wielka łza. Jeśli to się rozniesie, mówi, dadzą tu
      jego siostrzeńca, a siostrzeniec zjada ludzi.
  overcome: >-
    Kilometr dalej mijasz zagon cebuli i odpowiedź spada na ciebie tak nagle, że mówisz ją na głos. Na płocie
    ktoś zapisał kredą zapasową zagadkę: co jest tym krótsze, im dłużej stoi?
  cues: [sfinks, zagadka, odpowiedź, odpowiadam, kożuch, cebula, supełek, supeł, ogon, pamięć, pamiętać,
    zgaduję, wymyślam, przypominam, podpowiadam]

- id: hound-on-the-scent
  category: Stworzenia
  text: Szary ogar jest na twoim tropie
  kind: being
  obstacle: szary ogar
  scene: >-
    Wzdłuż {way:gen} sunie wysoki szary ogar, z nosem przy ziemi, zupełnie bezgłośnie. Należy do {curse:gen}
    i dano mu do powąchania coś twojego. Można mu policzyć żebra, a żelazną obrożę założono mu, kiedy był o
    wiele mniejszym psem.
  setbacks:
    - >-
      Ogar nie daje się zmylić. Bierze w zęby skraj twojego ubrania, całkiem delikatnie, i zaczyna ciągnąć
      nie w tę stronę, co trzeba.
    - >-
      Zatacza koło i znów odcina ci drogę. Potem unosi łeb i wyje bez głosu, a z daleka odpowiada mu druga
      cisza.
  overcome: >-
    Nic już nie idzie twoim tropem. Po drodze mijasz furtkę z wyblakłym ogłoszeniem: ZAGINĄŁ SZARY SZCZENIAK,
    WABI SIĘ PĄCZEK. Pod furtką stoi miska, którą ktoś wciąż napełnia.
  cues: [ogar, pies, psa, psu, trop, zapach, obroża, karmię, nakarmić, kość, kiełbasa, patyk, aport, pieprz,
    ślad, rozpinam, głaszczę]

- id: spider-knits
  category: Stworzenia
  text: Pajęczyca ubiera kogoś na cebulkę
  kind: being
  obstacle: troskliwa pajęczyca
  scene: >-
    Pajęczyca wielka jak fotel uznała, że {ally:dat} na pewno jest zimno. Osiem drutów śmiga naraz, sweter
    sięga już pod brodę, otworów na ręce nie przewidziano, a końca nie widać. Włóczka biegnie do koszyka,
    który stoi obok {landmark:gen}.
  setbacks:
    - >-
      Przez ciebie pajęczyca myli oczka, więc dorabia kaptur. Gdzieś ze środka {ally} zapewnia stłumionym
      głosem, że jest już naprawdę bardzo ciepło.
    - >-
      Druty nie zwalniają ani na chwilę. Wolna noga mierzy cię już centymetrem w pasie, a pajęczyca wzdycha,
      że własnych ma czterysta i żadne nie zajrzy.
  overcome: >-
    {ally} znów idzie obok ciebie, z wypiekami na twarzy, gubiąc po drodze kłaczki. Odwijasz z kostki kawał
    jedwabnego szalika, który utrzymałby konia.
  cues: [pająk, pajęczyca, druty, dziergam, włóczka, sweter, swetra, koszyk, pruję, spruć, przecinam,
    ciepło, zimno, wełna, wzór, nożyczki]

- id: snail-stampede
  category: Stworzenia
  text: Najwolniejszy galop świata
  kind: barrier
  obstacle: tabun ślimaków
  scene: >-
    Przez {way:acc} pędzi spłoszony tabun ślimaków wielkich jak furmanki: muszla przy muszli, obłęd w
    oczach, prawie metr na godzinę. Co wejdzie między nie, wyjdzie płaskie. Obok bardzo powoli biegnie
    poganiacz z workiem sałaty i krzyczy: „Prrr!”.
  setbacks:
    - >-
      Lądujesz w punkcie wyjścia, lśniąc od śluzu. Tabun spłoszył się jeszcze bardziej i skręca prosto na
      {landmark:acc}. Do zderzenia dojdzie najpóźniej w piątek.
    - >-
      Nie otwiera się żadna luka. Przewodnik stada, z mosiężnym kółkiem na rogu, dostrzegł cię i ruszył do
      szarży. Masz może dwadzieścia minut.
  overcome: >-
    Podeszwy masz w srebrnym śluzie i przez jakiś czas możesz wejść po każdej ścianie. W następnej wsi
    zabijają okna deskami, bo poszła wieść, że na jesieni mogą tu być ślimaki.
  cues: [ślimak, muszla, skorupa, tabun, stado, sałata, poganiacz, śluz, sól, dosiadam, jadę, skaczę,
    wspinam, uspokajam, pierogi, rogi]

- id: light-eater
  category: Stworzenia
  text: Coś zjada światło
  kind: being
  obstacle: światłojad
  scene: >-
    Światła ubywa po kęsie, a na brzegach zostają ślady zębów. Coś miękkiego i okrągłego wyjadło je już do
    czysta wzdłuż {way:gen}, tak że nie widać, gdzie postawić nogę. Teraz węszy i drepcze w stronę blasku
    amuletu.
  setbacks:
    - >-
      Światłojad wciąż jest głodny i w przelocie zlizuje ci połysk z guzików. Gdzie jest, poznajesz już
      tylko po burczeniu w brzuchu.
    - >-
      Ze strachu połyka resztkę światła i zostaje tam, gdzie stał. W blasku jego własnego brzuszka widzisz,
      że to jeszcze szczeniak.
  overcome: >-
    Dalej światła jest pod dostatkiem i pierwszy raz w życiu zauważasz, jak apetycznie wygląda. Jeden kawałek,
    trochę nadgryziony, wciąż świeci ci w kieszeni.
  cues: [światło, światłojad, ciemność, blask, jeść, karmię, nakarmić, świeca, świeczka, lampa, latarka,
    iskra, zasłaniam, łaskoczę, głodny, lustro, po omacku]

- id: crab-moves-in
  category: Stworzenia
  text: Do amuletu wprowadził się krab
  kind: being
  obstacle: krab pustelnik
  scene: >-
    Amulet spada z łańcuszka, wystawia sześć nóg i ucieka pod {landmark:acc}. Wprowadził się do niego krab
    pustelnik, a bez amuletu nie wrócisz do domu. Poprzednie mieszkanie, pęknięty kieliszek do jajek, leży u
    twoich stóp. Krab mierzy już okna na firanki.
  setbacks:
    - >-
      Ze środka wyskakują szczypce i boleśnie jasno przedstawiają stanowisko kraba. Lokator cofa się w głąb
      i wykłada wycieraczkę.
    - >-
      Krab ani myśli się wynosić, a w dodatku odkrył, co amulet potrafi. Znika z pyknięciem i pojawia się na
      szczycie {landmark:gen}, zachwycony.
  overcome: >-
    Amulet znów wisi na łańcuszku, a w środku jest czysty jak nigdy. Przy okazji dostaje ci się pęknięty
    kieliszek do jajek, w którym słychać morze.
  cues: [krab, amulet, muszla, dom, mieszkanie, kieliszek, szczypce, zamiana, zamieniam, czynsz, sklejam,
    wywabiam, firanki, naparstek, eksmisja]

- id: basilisk-spectacles
  category: Stworzenia
  text: Bazyliszek zgubił ciemne okulary
  kind: being
  obstacle: bazyliszek
  scene: >-
    „Nie patrz!” – woła ktoś z połowy {way:gen}. To bazyliszek upuścił przydymione okulary i szuka ich,
    gdzie popadnie, a na co spojrzy, to kamienieje. Tuż obok ciebie spada z łoskotem kamienny wróbel.
    Bazyliszek bardzo go przeprasza.
  setbacks:
    - >-
      Bazyliszek odwraca się, ciekaw, co robisz. Uskakujesz w porę, ale twój lewy rękaw już nie. Jest
      granitowy po łokieć.
    - >-
      Coś cicho chrupie i bazyliszek mówi: „Ojej”. Nadal stoi ci na drodze, a do znalezienia zostało już
      tylko jedno szkiełko.
  overcome: >-
    Przeliczasz palce: wszystkie nadal się zginają. Kamiennego wróbla zabierasz ze sobą. Grzeje cię w dłoń, a
    serce stuka mu mniej więcej raz na minutę.
  cues: [bazyliszek, bazyliszka, okulary, kamień, oko, oczy, opaska, lustro, lusterko, patrzę, zamykam,
    prowadzę, szukam, znajduję, znaleźć, okopcić]

- id: gossip-fleas
  category: Stworzenia
  text: Pchły, które zdradzają sekrety
  kind: trouble
  obstacle: plaga pcheł
  scene: >-
    Oblazły cię pchły. Z każdym ugryzieniem dowiadują się czegoś o tobie i natychmiast to wykrzykują. Doszły
    już do tej historii z trzeciej klasy. Póki się ich nie pozbędziesz, {folk} nie dopuszczą cię w pobliże
    {way:gen}, choć słuchają bardzo uważnie.
  setbacks:
    - >-
      Pchły wychodzą z tego cało, za to obrażone. Jedna wspina ci się na czubek ucha i ogłasza, co naprawdę
      myślisz o {ally:loc}.
    - >-
      Swędzi dalej, a w dodatku drapią się już także {folk}. Właśnie wychodzi na jaw, jak to było z loterią
      fantową, i wszyscy mają pretensje do ciebie.
  overcome: >-
    Twoje sekrety znów są tylko twoje, a nawet masz o jeden za dużo. To pewnie po pchle, która ugryzła kiedyś
    króla: każdy królewski zamek w Veiranie da się otworzyć wsuwką do włosów.
  cues: [pchła, pchły, pcheł, gryźć, swędzi, sekret, tajemnica, kąpiel, kąpię, myję, mydło, grzebień,
    wyczesuję, wyznaję, nudny, pies, cyrk, drapię, plotka]

- id: jellyfish-adrift
  category: Stworzenia
  text: W powietrzu dryfują meduzy
  kind: barrier
  obstacle: zasłona z meduz
  scene: >-
    Sto meduz przypłynęło powietrzem i zawisło nad {way:ins}, świecąc jak nocne lampki. Ich parzydełka
    sięgają ziemi, a co się o nie otrze, to drętwieje na tydzień. W cieple meduzy unoszą się trochę wyżej i
    pulsują w takt każdego dźwięku.
  setbacks:
    - >-
      Parzydełko muska cię w nogę, a noga zasypia i zaczyna chrapać. Odskakujesz na drugiej. Cała ławica
      różowieje ze wstydu i zbija się ciaśniej.
    - >-
      Parzydełka zasuwają ci się przed nosem jak firanka. Największa meduza zakochała się w blasku amuletu i
      powolutku opada mu na spotkanie.
  overcome: >-
    Do końca dnia włosy świecą ci łagodnie, w sam raz do czytania, i pulsują, ilekroć ktoś się odezwie. Jeden
    łokieć masz zdrętwiały i tak już zostanie do przyszłego wtorku.
  cues: [meduza, parzydełka, parzyć, ciepło, ogrzewam, dźwięk, bębnię, śpiewam, śpiewać, wachluję, parasol,
    warkocz, zaplatam, czołgam, okrywam, wabię]

- id: yawning-chasm
  category: Teren
  text: Przepaść nie zieje, tylko ziewa
  kind: barrier
  obstacle: przepaść
  scene: >-
    W poprzek {way:gen} otwiera się szczelina, rozdziawia na sześć metrów, wzdycha i zatrzaskuje. Potem od
    nowa. Ziewa za każdym razem, gdy ziewnie ktoś w pobliżu. W środku, na skalnej półce, widać drabinę i
    czyjeś drugie śniadanie.
  setbacks:
    - >-
      Nic z tego nie wychodzi, a z wysiłku ziewasz. Przepaść się zaraża, otwiera szerzej niż kiedykolwiek i
      tak już jej zostaje.
    - >-
      Krawędź się kruszy i lądujesz na półce, obok drabiny. Drugi brzeg nie jest ani trochę bliżej, a z dołu
      ciągnie ciepłym, sennym powietrzem.
  overcome: >-
    Ziewasz jeszcze przez pięć kilometrów, a z tobą każdy, kogo mijasz. Na poboczu leży resztka czyjegoś
    drugiego śniadania, odkaszlnięta zdumiewająco daleko: obwarzanek, którym można wbijać gwoździe.
  cues: [przepaść, szczelina, ziewam, ziewać, drabina, półka, skaczę, przeskakuję, skok, most, usypiam,
    kołysanka, kawa, lina, budzę]

- id: boot-collecting-bog
  category: Teren
  text: Ziemia nie chce cię puścić
  kind: barrier
  obstacle: bagno
  scene: >-
    Na całej długości {way:gen} wezbrało czarne bagno i ściska cię za kostki jak dawno niewidziana ciocia.
    Rządek kapeluszy na powierzchni pokazuje, dokąd doszli inni. Najdalszy, słomkowy, wciąż powoli posuwa
    się naprzód.
  setbacks:
    - >-
      Zapadasz się po pas z odgłosem długiego całusa. Stopa opiera ci się o coś, co bardzo przypomina dach
      dyliżansu.
    - >-
      Bagno nie popuszcza ani trochę. Obok ciebie rośnie bąbel, pęka, a głos ze środka mówi: „Chyba bardziej
      w lewo”.
  overcome: >-
    Twardy grunt jeszcze nigdy nie wydawał ci się tak porządną robotą. Po jakimś czasie dostrzegasz za plecami
    słomkowy kapelusz. Nikogo pod nim nie ma, a i tak idzie za tobą.
  cues: [bagno, błoto, kapelusz, tonę, deska, szczudła, tratwa, lina, ciągnę, wyciągam, osuszam, kępa,
    czołgam, brodzę, płynę]

- id: thorns-of-temper
  category: Teren
  text: Ciernie, które rosną od złych słów
  kind: barrier
  obstacle: ciernisty żywopłot
  scene: >-
    W poprzek {way:gen} wystrzelił ciernisty żywopłot, dwa razy wyższy od ciebie. Od każdego złego słowa
    rośnie o łokieć, a {ally}, z kolcem w palcu, nie żałuje mu nawozu. Głęboko w gąszczu tkwi jeden stulony
    biały pąk.
  setbacks:
    - >-
      Cierń trafia cię w kciuk i mówisz to, co powiedziałby każdy. Żywopłot z wdzięcznością strzela w górę i
      zarasta ci drogę powrotną.
    - >-
      Żywopłot nie puszcza. W liściach szeleszczą wszystkie stare kłótnie, na których się wychował. Jedna z
      nich jest twoja.
  overcome: >-
    Przez następny kilometr jesteście dla siebie nawzajem nadzwyczaj uprzejmi. Za kołnierzem masz biały pąk,
    który rozchyla się odrobinę, ilekroć ktoś powie coś miłego.
  cues: [cierń, ciernie, kolec, żywopłot, pąk, miły, komplement, chwalę, tnę, wycinam, przycinam, sekator,
    przepraszam, czołgam, łagodnie, kwiat]

- id: glass-slope
  category: Teren
  text: Szklana góra, wypolerowana na błysk
  kind: barrier
  obstacle: szklana góra
  scene: >-
    Pod {way:ins} wypiętrzyła się góra z zielonego szkła, stroma jak dach i bez jednej rysy. U podnóża leży
    na kupie siedmiu królewiczów, wśród siodeł i jajek na twardo. Twierdzą, że wszystko jest kwestią
    rozbiegu.
  setbacks:
    - >-
      Jakkolwiek się do tego zabierasz, kończy się długim piskiem i łupnięciem. Królewicze posuwają się, żeby
      zrobić ci miejsce na kupie.
    - >-
      Nic to nie daje, a szkło lśni jeszcze piękniej niż przedtem. Pojawiła się jednak rysa cienka jak włos, a
      cała góra dzwoni teraz jedną wysoką nutą.
  overcome: >-
    Po drugiej stronie znajdujesz złote jabłko, o które było całe to zamieszanie. Musiało się sturlać dobre
    parę lat temu i ktoś zdążył je już nadgryźć.
  cues: [szkło, szklany, góra, królewicz, wspinam, wspiąć, lepki, miód, miodem, pazury, lina, siodło, rysa,
    tłukę, rozbijam, boso, piramida, rozbieg]

- id: river-out-of-bed
  category: Teren
  text: Rzeka zgubiła drogę
  kind: barrier
  obstacle: zabłąkana rzeka
  scene: >-
    Zza {landmark:gen} wypływa rzeka, waha się chwilę i przelewa przez {way:acc}. Jest głęboka, bystra i
    wyraźnie nietutejsza. Ma ze sobą własne kaczki, wannę dnem do góry i drogowskaz „Do morza”, który
    bezradnie obraca na wszystkie strony.
  setbacks:
    - >-
      Rzeka chlusta na brzeg, okręca cię trzy razy i odstawia po tej samej stronie. Jedna z kaczek skorzystała
      z okazji i weszła ci na pokład.
    - >-
      Nie jesteś ani o krok dalej, a rzeka wpada w panikę. Płynie teraz w kółko, a ty stoisz na wyspie.
  overcome: >-
    Kilometr dalej przecinasz puste koryto, nad którym z anielską cierpliwością czeka wędkarz. Tymczasem
    przyplątała się do ciebie kaczka, która zawsze siada dziobem w stronę morza.
  cues: [rzeka, rzece, płynę, przepływam, pływać, wanna, kaczka, drogowskaz, morze, wiosłuję, tama, most,
    kierunek, bród, tratwa]

- id: eggshell-ground
  category: Teren
  text: Grunt cienki jak skorupka
  kind: barrier
  obstacle: krucha skorupa
  scene: >-
    Na odcinku czterdziestu kroków {way} błękitnieje, pokrywa się cętkami i lekko wybrzusza. Trzeszczy już
    pod jednym palcem u nogi. Do tego grzeje, a kiedy stajesz, coś bardzo dużego pod spodem puka dwa razy i
    czeka.
  setbacks:
    - >-
      W stronę twojej stopy biegnie pęknięcie i musisz się cofnąć. Kawałek wielkości talerza wpada do środka,
      a w dziurze pojawia się oko.
    - >-
      To coś pod spodem przewraca się na drugi bok, grunt się kolebie i sadza cię z powrotem w punkcie
      wyjścia. Gdzieś za tobą nawołuje czyjaś mama.
  overcome: >-
    Na pewnym gruncie znajdujesz odłamek niebieskiej skorupy, szeroki jak tarcza. Dopiero po godzinie
    zauważasz, że wszystkie wzgórza dookoła są uwite z całych drzew.
  cues: [jajko, jajo, skorupa, skorupka, pęknięcie, pukam, odpukuję, na palcach, czołgam, pełznę, ciężar,
    lekko, wykluć, wysiaduję, ślizgam, koc]

- id: knot-in-the-road
  category: Teren
  text: Ktoś zawiązał drogę na supeł
  kind: barrier
  obstacle: wielki supeł
  scene: >-
    Żeby cię opóźnić, słudzy {curse:gen} podnieśli {way:acc} i zawiązali na supeł. Pętle idą górą, dołem i
    na przestrzał, wysoko jak kamienica. Po najwyższej człapie do góry nogami wędrowny druciarz, a przy
    twojej stopie podryguje jeden luźny koniec.
  setbacks:
    - >-
      Supeł skrzypi i zaciska się mocniej. Po wielkich trudach wychodzisz tuż za własnymi plecami, w samą
      porę, żeby zobaczyć, jak ci się nie udaje.
    - >-
      Coś się obsuwa i z supła robi się kokarda, równie nie do przejścia. Dookoła sypią się z góry garnki
      druciarza.
  overcome: >-
    Idziesz dalej głową do góry, tylko z lekką skłonnością do kluczenia. Na przydrożnym kamieniu leży darmowa
    próbka z tobołka druciarza: sznurowadło, którego nie rozwiąże nikt oprócz ciebie.
  cues: [supeł, supła, węzeł, pętla, rozwiązuję, rozplątuję, rozsupłać, ciągnę, koniec, druciarz, luzuję,
    przecinam, smaruję, wspinam, żeglarz]

- id: sands-of-years
  category: Teren
  text: Co krok, to rok
  kind: barrier
  obstacle: piasek z klepsydry
  scene: >-
    Obok {landmark:gen} leży pęknięta klepsydra olbrzyma, a jej piasek zasypał {way:acc}. Każdy krok po nim
    dodaje rok życia, a kroków jest dziewięćdziesiąt. Z brzegu wbiega za piórkiem kociak. Kawałek dalej
    siada stary kocur.
  setbacks:
    - >-
      Wiatr obsypuje cię piaskiem i już masz siwą głowę oraz stanowczy pogląd na przeciągi. To powoli mija,
      ale wydma jest tak samo szeroka jak przedtem.
    - >-
      Wydma osuwa się i odcina ci drogę. Na dłoń sypie ci się trochę piasku z drugiego końca klepsydry i dłoń
      robi się mała, pulchna, z dołeczkami.
  overcome: >-
    Ruszasz dalej w swoim wieku, z dokładnością do tygodnia, tyle że od tej pory cicho stękasz przy siadaniu.
    W kieszeni została ci szczypta lat.
  cues: [piasek, piasku, klepsydra, rok, lata, wiek, stary, młody, krok, tyłem, zamiatam, skaczę, szczudła,
    odwracam, łopata]

- id: down-is-behind-you
  category: Teren
  text: Tutaj dół jest gdzie indziej
  kind: barrier
  obstacle: urwisko w bok
  scene: >-
    Na początku {way:gen} wisi tabliczka: „Uwaga, zmiana organizacji dołu”. Za nią wszystko spada w lewo.
    Upuszczony guzik odlatuje w bok i nigdzie nie ląduje, a złapać się można tylko żelaznych haków na palta,
    wbitych dość rzadko.
  setbacks:
    - >-
      Przez dłuższy czas spadasz w lewo, aż zatrzymujesz się na {landmark:loc}. Zebrało się tu sporo
      zgubionych rzeczy, w tym materac.
    - >-
      Ledwie ruszasz, brzęka dzwonek i dół przenosi się na prawo. Turlasz się z powrotem pod tabliczkę. Obok
      znów przelatuje guzik.
  overcome: >-
    Dół masz znowu pod nogami, choć włosy obstają przy nowym przedziałku. Przybył ci też guzik, który już
    zawsze będzie spadał w lewo.
  cues: [dół, lewo, bok, bokiem, spadam, hak, wieszak, tabliczka, lina, huśtam, wspinam, zaczepiam,
    grawitacja, obracam, czołgam, wiszę]

- id: bed-of-embers
  category: Teren
  text: Długi pas rozżarzonych węgli
  kind: barrier
  obstacle: smocze legowisko
  scene: >-
    Tej nocy na {way:loc} spał smok i nie pościelił po sobie. Trzydzieści metrów rozkopanych węgli wciąż się
    żarzy. Tu i ówdzie leżą zgubione łuski, czarne, chłodne i szerokie jak tace, a {folk} schodzą się już z
    ziemniakami do pieczenia.
  setbacks:
    - >-
      Pryzma węgli osypuje się w twoją stronę i odskakujesz z dymiącymi piętami. Węgle przewróciły się przy
      tym na drugi bok, a od tej strony są o wiele gorętsze.
    - >-
      Żar cię odpędza. Teraz zaczynają strzelać ziemniaki i {folk} kryją się za ogromną beczką kiszonych
      ogórków.
  overcome: >-
    Żar masz za sobą, ale przez kilka dni będziesz pachnieć ziemniakami z ogniska. Zabierasz smoczą łuskę:
    cokolwiek za nią schowasz, pozostanie zupełnie chłodne.
  cues: [węgiel, węgle, żar, łuska, ogień, gorący, woda, gaszę, zalewam, ziemniak, szczudła, biegnę,
    przebiegam, grabie, sanki, studzę]

- id: young-mountain
  category: Teren
  text: Mała góra uciekła z domu
  kind: being
  obstacle: młoda góra
  scene: >-
    Na środku {way:gen} klapnęła góra nie większa od chałupy. Uciekła ze swojego pasma, bo tam wszyscy są
    wyżsi i mają już śnieg. Oświadcza, że nigdy w życiu się stąd nie ruszy, a jej jedyna kozica posyła ci
    znużone spojrzenie.
  setbacks:
    - >-
      „Mówisz zupełnie jak moja mama” – burczy góra i urządza małą lawinę. Zajmuje teraz jeszcze więcej
      miejsca.
    - >-
      Góra robi się bardzo cicha i ani drgnie. Z czubka unosi się smużka dymu. Kozica zaczyna się pakować.
  overcome: >-
    Daleko na widnokręgu stoi pasmo gór z niedużą szczerbą. Po dwóch wysokich szczytach obok niej od razu
    widać, że nie zmrużyły oka. Za tobą rusza znużona kozica.
  cues: [góra, górze, kozica, koza, śnieg, wspinam, wysoki, dom, urosnąć, mąka, pocieszam, chwalę, tunel,
    flaga, szczyt, matka]

- id: personal-raincloud
  category: Pogoda
  text: Pada tylko na ciebie
  kind: trouble
  obstacle: prywatna ulewa
  scene: >-
    Nad twoją głową usadowiła się chmura wielkości jaśka i leje, ile tylko ma sił. Chodzi za tobą krok w
    krok. W kieszeniach ci chlupie, ubranie waży tyle co ty, a {folk} nie pozwalają kapać na {way:acc}, bo
    dopiero co było myte.
  setbacks:
    - >-
      Chmura trzyma się dzielnie i wypróbowuje swój pierwszy grzmot. Zauważasz, że pada tym mocniej, im
      gorszy masz humor. Właśnie ci się pogorszył.
    - >-
      Leje dalej. Z chmury zwisa urwany sznurek z karteczką, zbyt mokrą, żeby ją odczytać, a na ramionach
      wschodzi ci rzeżucha.
  overcome: >-
    Przez następny kilometr łagodnie parujesz i wylewasz z kieszeni małą żabkę. Za uchem został ci wilgotny
    kłaczek chmury, z którego zawsze da się wycisnąć kubek deszczu.
  cues: [chmura, chmurze, deszcz, parasol, suszę, wyżymam, dmucham, wachluję, wiadro, rozweselam, ogród,
    podlewam, butelka, daszek, wyciskam]

- id: forgetting-fog
  category: Pogoda
  text: Mgła, w której zapominasz, po co
  kind: trouble
  obstacle: mgła zapomnienia
  scene: >-
    Wzdłuż {way:gen} pełznie mgła, pachnąca pościelą prosto z magla. Jeden wdech i nie wiesz, po co tu
    jesteś. Drugi, i amulet to tylko coś, co ktoś ci chyba pożyczył. We mgle stoją łagodni, uśmiechnięci
    ludzie z mchem na butach.
  setbacks:
    - >-
      Był jakiś plan. Możliwe nawet, że już się odbył. Mgła gęstnieje, a na ręce masz napisane SZYBKO, i to
      własnym charakterem pisma.
    - >-
      Nogi same odnoszą cię na początek. Jakaś miła obca osoba ciągnie cię za rękaw i twierdzi, że się
      znacie. Podobno to {ally}.
  overcome: >-
    Wiesz doskonale, kim jesteś i po co idziesz. Masz nawet na dokładkę jedno cudze wspomnienie: zielone drzwi
    i klucz pod trzecią doniczką.
  cues: [mgła, mgle, zapominam, pamiętam, pamięć, oddech, maska, piszę, zapisuję, kartka, powtarzam,
    sznurek, wachluję, dmucham, zapach, wspomnienie]

- id: north-winds-youngest
  category: Pogoda
  text: Mały wiatr wpadł w histerię
  kind: being
  obstacle: mały wiatr
  scene: >-
    Najmłodszy synek Halnego z wyciem miota się wzdłuż {way:gen}, tak że nie da się ustać, a co dopiero iść.
    Latawiec utknął mu na szczycie {landmark:gen}. Im mocniej mały dmucha, tym gorzej plącze sznurek, a w
    dodatku nie spał po obiedzie.
  setbacks:
    - >-
      „NIE CHCĘ!” – ryczy mały wiatr i przewraca cię do góry nogami. Pozabierał już wszystkim czapki i nie
      zamierza się dzielić.
    - >-
      Ze złości wstrzymuje oddech i przez chwilę nic na świecie nie może się ruszyć. Potem go wypuszcza, a
      latawiec traci ogon.
  overcome: >-
    Jeszcze długo pochylasz się w marszu jak pod wiatr, z samego przyzwyczajenia. We włosy wplątała ci się
    kokardka z ogona latawca, a w jej supełku siedzi jeden porządny podmuch. Wystarczy zagwizdać.
  cues: [wiatr, wiaterek, latawiec, latawca, drzemka, rozplątuję, wspinam, kołysanka, uspokajam, worek,
    żagiel, czołgam, kotwica, halny, zabawka, bawię]

- id: raining-cutlery
  category: Pogoda
  text: Zanosi się na sztućce
  kind: trouble
  obstacle: ulewa sztućców
  scene: >-
    Zaczyna się od lekkiej mżawki łyżeczek. Zanim zdążysz przycupnąć obok {landmark:gen}, leje już
    widelcami, które wbijają się i drżą na całej długości {way:gen}. Jak mówią {folk}, pada tu w kolejności
    proszonego obiadu, więc zaraz będą noże do pieczeni.
  setbacks:
    - >-
      Szkwał noży do ryb zagania cię z powrotem pod osłonę, z nowym przedziałkiem. W górze zbiera się na coś,
      co brzmi jak waza.
    - >-
      Ledwie zaczynasz, a już widelec przyszpila ci ubranie do ziemi. Rozpadało się na dobre, z przelotnymi
      serwetkami.
  overcome: >-
    Kilometr dalej niebo jest czyste, tylko na trawie osiadła lekka rosa spodeczków. Za paskiem utkwił ci
    srebrny widelec, który dźwięczy, kiedy zanosi się na kłopoty.
  cues: [widelec, widelce, łyżka, nóż, noże, sztućce, tarcza, taca, pokrywka, magnes, stół, obiad, deser,
    hełm, garnek, unik, osłaniam]

- id: frozen-words
  category: Pogoda
  text: Taki mróz, że słowa zamarzają
  kind: trouble
  obstacle: siarczysty mróz
  scene: >-
    Mróz chwyta tak nagle, że słowa zamarzają ci w locie i z brzękiem spadają pod nogi. Kolana też już
    sztywnieją. Właśnie teraz {ally} krzyczy coś pilnego na temat {way:gen} i ostrzeżenie ląduje na ziemi w
    jedenastu lodowych kawałkach, zupełnie nie po kolei.
  setbacks:
    - >-
      Mróz szczypie coraz mocniej. Od twojej szamotaniny odmarza tylko jedno słowo. Brzmi ono „nie”.
    - >-
      Robi się jeszcze zimniej i zaczynają ci zamarzać także myśli. Wiszą wokół głowy na małych soplach i
      każdy może je sobie przeczytać.
  overcome: >-
    W cieplejszym powietrzu jedenaście kawałków odmarza ci w mankietach i gada jeden przez drugi: chodziło o
    obluzowany stopień. Na później zostaje ci jedno zamrożone „Uważaj!”.
  cues: [mróz, mrozu, zimno, lód, lodu, słowo, rozmrażam, topię, roztopić, ogrzewam, ogień, ognisko,
    chucham, rozcieram, przytulam, układam, tańczę]

- id: noon-is-stuck
  category: Pogoda
  text: Od upału wszystko się topi
  kind: trouble
  obstacle: upał
  scene: >-
    Na szczycie {landmark:gen} zaklinowało się zapasowe słońce, nie większe od dyni. Od tygodnia jest tu
    południe. Dookoła {folk} leżą plackiem i dyszą, a {way} ciągnie się jak krówka i nie utrzyma twojego
    ciężaru.
  setbacks:
    - >-
      Słonko czerwieni się ze wstydu, od czego robi się znacznie goręcej. Twój cień wczołguje się pod ciebie
      i odmawia wyjścia.
    - >-
      Upał wygrywa. Przytomniejesz z językiem jak filcowy kapeć. Obok stoi fatamorgana budki z lodami, z
      jednego rogu zadziwiająco prawdziwa.
  overcome: >-
    Kawałek dalej jest wieczór i jeszcze żaden tak cię nie ucieszył. Kropla słońca zastygła ci na rękawie w
    bursztynek, który zawsze jest ciepły.
  cues: [słońce, upał, południe, cień, chłodzę, ochłodzić, lód, lody, woda, wachlarz, podważam, szturcham,
    noc, wieczór, koc, parasol]

- id: winter-all-at-once
  category: Pogoda
  text: Śnieg z całej zimy naraz
  kind: barrier
  obstacle: zaspa
  scene: >-
    Jeden płatek sfruwa z nieba i siada ci na nosie. Potem z głuchym łupnięciem spada reszta zimy, jak
    zwykle zaskakując drogowców, i {way} znika pod pięcioma metrami śniegu. U góry sterczą płozy sanek, a
    gdzieś w środku stłumiony głos zachwala gorące pyzy.
  setbacks:
    - >-
      Zaspa się osuwa i wracasz na dół jako nadzienie sporej śnieżnej kuli. Z nieba sfruwa kolejny
      pojedynczy płatek. Wszyscy milkną.
    - >-
      Wygrzebujesz się po tej samej stronie. Na górze stoją trzy bałwany, których przedtem nie było, a jeden
      ma twoje rękawiczki.
  overcome: >-
    Po drugiej stronie jest już wiosna, bo zima cała wyszła. W tym zamieszaniu ktoś zdążył ci sprzedać pyzę,
    która będzie gorąca przez rok i jeden dzień.
  cues: [śnieg, zaspa, sanki, kopię, przekopuję, tunel, łopata, odśnieżam, topię, roztopić, pyzy, narty,
    sól, wspinam, piecyk, pług]

- id: lightning-with-an-errand
  category: Pogoda
  text: Piorun kogoś szuka
  kind: being
  obstacle: piorun
  scene: >-
    W poprzek {way:gen} chodzi tam i z powrotem piorun, długi, chudy i sypiący iskrami. Wysłano go, żeby
    kogoś trzasnął, ale nazwisko na kartce się przypaliło, a do domu nie wróci, póki nie załatwi sprawy. Co
    chwila zerka na metal na twojej szyi.
  setbacks:
    - >-
      Piorun pozostaje niewzruszony i bierze próbny zamach. Włosy stają ci dęba, a drobne metalowe
      przedmioty zaczynają za tobą chodzić.
    - >-
      Błyskawicznie zabiega ci drogę. Dogonił go właśnie grzmot, gruby i zasapany, i namawia, żeby brać
      pierwszego z brzegu.
  overcome: >-
    Wciąż masz w ustach smak miedziaków, kiedy spotykasz niejakiego pana Przypalskiego, który cieszy się
    doskonałym zdrowiem. Z drogi podnosisz rozwidloną szklaną gałązkę, a w niej biega iskierka.
  cues: [piorun, błyskawica, trzasnąć, kartka, nazwisko, metal, piorunochron, guma, kalosze, uziemiam,
    dzwon, zapałka, targuję, iskra, przynęta]

- id: fallen-rainbow
  category: Pogoda
  text: W nocy zawaliła się tęcza
  kind: barrier
  obstacle: zwalona tęcza
  scene: >-
    Tęcza runęła na {way:acc} i leży w siedmiu wielkich, śliskich pasach. Każdy kolor wsiąka w tego, kto go
    dotknie: od czerwonego bierze złość, od żółtego głupawka, a od niebieskiego taki smutek, że siedzi w nim
    furman i płacze nad rzęsami swojego konia. Fioletowego nikt jeszcze nie próbował.
  setbacks:
    - >-
      Zielony chlapie ci na stopę i już gorzko zazdrościsz wszystkim po drugiej stronie. Kolory zaczynają się
      ze sobą zlewać.
    - >-
      Dosięga cię bryzg żółtego i trzeba cię odciągać za nogi, bo ze śmiechu nie możesz wstać. Koniec tęczy
      trochę się przesunął i widać spod niego brzeg garnka.
  overcome: >-
    Na chusteczkę prysnęło ci trochę fioletowego i to chyba już nigdy się nie spierze. Okazuje się, że
    fioletowy to odwaga.
  cues: [tęcza, kolor, czerwony, niebieski, żółty, fioletowy, pas, podnoszę, mieszam, pryzmat, deszcz,
    rękawiczki, zwijam, uczucie]

- id: sudden-autumn
  category: Pogoda
  text: Jesień przyszła po wszystko
  kind: trouble
  obstacle: nagła jesień
  scene: >-
    Od strony {curse:gen} zalatuje dymem z kartoflisk i wszystko zaczyna opadać. Guziki złocą się i
    odfruwają, kubki gubią uszka. Kawałek po kawałku {way} brązowieje i odrywa się, tak że wkrótce nie
    będzie po czym iść.
  setbacks:
    - >-
      Opada dalej. Twoje kieszenie przybierają śliczny rudy odcień i odlatują z wiatrem, a {folk} grabią
      twój dobytek na kupki.
    - >-
      Jesień się pogłębia. Masz wielką ochotę najeść się na zapas i zwinąć w kłębek pod {landmark:ins},
      gdzie trzyma się jeszcze jeden zielony pęd.
  overcome: >-
    Trochę dalej twoje ubranie wypuszcza pączki nowych guzików. W kieszeni masz kasztan, twardy jak kula
    armatnia.
  cues: [jesień, jesieni, wiosna, liść, liście, klej, przyklejam, przyszywam, przywiązuję, zielony, maluję,
    nasiono, skowronek, guzik, kalendarz, marzanna]

- id: whirlwind-takes-a-friend
  category: Pogoda
  text: Trąba powietrzna kogoś ci porwała
  kind: trouble
  obstacle: trąba powietrzna
  scene: >-
    Zza {landmark:gen} wychodzi spacerkiem trąba powietrzna, wąska jak komin, i porywa {ally:acc}. Kręcą się
    w niej już kura, fotel bujany i długi sznur z praniem. Co kilka sekund {ally} przelatuje obok, za każdym
    razem trochę wyżej, i podaje kolejne słowo dobrej rady.
  setbacks:
    - >-
      Trąba bierze cię na dwa okrążenia i wyrzuca w cudzej koszuli nocnej. Wysoko w górze {ally} sadowi się
      właśnie w fotelu.
    - >-
      Trąba tylko przyspiesza i zaczyna wkręcać się w ziemię jak korkociąg. W samym jej środku miga ci
      miejsce, gdzie panuje zupełny spokój.
  overcome: >-
    {ally} znów jest przy tobie, chodzi w kółeczko i kończy dobrą radę, która brzmiała: „Tylko nie podchodź
    bliżej”. Z kieszeni wyjmuje jajko, które nie przestaje wirować.
  cues: [trąba, wir, wiruję, kręcę, pranie, sznur, lina, kura, fotel, łapię, ciągnę, ciężar, odkręcam,
    w drugą stronę, lasso]

- id: thimble-high
  category: Czary
  text: Nagle masz siedem centymetrów wzrostu
  kind: trouble
  obstacle: czar zmniejszający
  scene: >-
    Wdeptujesz w coś, co rozlał czarodziej, i świat strzela w górę. Masz siedem centymetrów wzrostu, a {way}
    to teraz wyprawa na miesiąc. Butelka leży tuż obok, etykietą z instrukcją do ziemi. Zaczyna się tobą
    interesować pewien żuk.
  setbacks:
    - >-
      Masz już pięć centymetrów. Żuk sprowadził kolegę i wygląda na to, że ustalają, z której strony cię
      złapać.
    - >-
      Jedno ucho wraca do dawnych rozmiarów, reszta nie. Ciężko je za sobą ciągnąć, za to z bardzo daleka
      słyszysz nadchodzącą miotłę.
  overcome: >-
    Pyka ci w obu uszach i idziesz dalej w swoim zwykłym rozmiarze, o wiele uważniej patrząc pod nogi. Został
    ci korek od butelki, a na nim jeszcze jedna kropla małości.
  cues: [zmniejszać, mały, rosnę, urosnąć, butelka, etykieta, instrukcja, żuk, dosiadam, jadę, turlam,
    zmywam, rozciągam, eliksir, lupa, drożdże]

- id: friend-as-furniture
  category: Czary
  text: Z bratniej duszy zrobił się wieszak
  kind: trouble
  obstacle: czar wieszakowy
  scene: >-
    Wzdłuż {way:gen} skacze zabłąkane zaklęcie i {ally} w ostatniej chwili odpycha cię na bok. Pachnie
    politurą. Obok ciebie stoi teraz wieszak, wrośnięty w ziemię, z zatroskanym wyrazem słojów. Pęknięta
    różdżka, z której uciekł czar, toczy się jeszcze kawałek i nieruchomieje.
  setbacks:
    - >-
      Coś obiecująco błyska i {ally} jest taboretem. To pewien postęp, bo taboret umie szurać i tupnąć raz
      na „tak”.
    - >-
      Drewno pozostaje drewnem. Zjawił się handlarz starzyzną, który przeciąga po {ally:loc} kciukiem i
      przywiązuje karteczkę z ceną.
  overcome: >-
    {ally} idzie z tobą dalej, dość sztywno, z lekkim połyskiem i skłonnością do stawania w kącie. Jest też
    melonik: nikt nie widział, skąd się wziął, ale pasuje na każdego, kto go potrzebuje.
  cues: [wieszak, różdżka, czar, zaklęcie, drewno, sklejam, naprawiam, odczarować, imię, przytulam,
    przypominam, kapelusz, łaskoczę, poleruję, przyjaciel, całuję]

- id: shadow-resigns
  category: Czary
  text: Twój cień dalej nie idzie
  kind: being
  obstacle: zbuntowany cień
  scene: >-
    Twój cień nasłuchał się o {curse:loc} i dalej nie idzie. Oburącz objął {landmark:acc}, a że jesteście
    zrośnięci piętami, ty też nie idziesz. Pokazuje na migi, z dużym przejęciem, że od lat się po nim depcze
    i ani razu nikt go nie spytał o zdanie.
  setbacks:
    - >-
      Rozciągasz cień na dwanaście metrów, a on ściąga cię z powrotem jak guma od majtek. Potem pokazuje ci
      zajączka, wyjątkowo bezczelnie.
    - >-
      Cień przywiera mocniej, a inne cienie podpełzają, żeby posłuchać. Po chwili {folk} odkrywają, że też
      nie mogą ruszyć się z miejsca.
  overcome: >-
    Pięty masz wolne i łapiesz się na tym, że stawiasz je jakoś delikatniej. Przy najbliższej latarni znów
    leży u twoich stóp cień, a w dodatku umie teraz sięgać pod drzwi.
  cues: [cień, cienia, światło, lampa, ciemność, pięta, przyszywam, dziękuję, przepraszam, obiecuję, niosę,
    teatrzyk, pytam, odwaga, na barana]

- id: same-minute
  category: Czary
  text: Ciągle ta sama minuta
  kind: trouble
  obstacle: zacięta minuta
  scene: >-
    Ktoś kicha, z koszyka spada śliwka, mały chłopiec uderza w płacz, a ty wchodzisz na {way:acc}. Po czym
    znów stoisz obok {landmark:gen} i ktoś kicha. To już dziewiąty raz, a zauważył to chyba tylko chłopiec.
  setbacks:
    - >-
      Przez pięćdziesiąt dziewięć sekund wygląda na to, że się uda. Ktoś kicha. Minuta przeciera się od
      używania i miejscami prześwituje przez nią jutro.
    - >-
      Wracasz na początek, ale twoje poprzednie ja nie zdążyło jeszcze odejść. Robi się niezręcznie, bo nie
      wiadomo, kto ma gdzie stanąć.
  overcome: >-
    Nadchodzi nowiutka minuta i nie masz pojęcia, co się w niej wydarzy. W ręce trzymasz śliwkę, która po
    każdym zjedzeniu jest z powrotem.
  cues: [minuta, czas, pętla, kichać, kichnięcie, na zdrowie, śliwka, chłopiec, chłopca, łapię, złapać,
    koszyk, chusteczka, zegar, zmieniam, pocieszam]

- id: figures-of-speech
  category: Czary
  text: Co powiesz, spełnia się dosłownie
  kind: trouble
  obstacle: czar dosłowności
  scene: >-
    Mówisz, że masz nogi z ołowiu, i już je masz. Wokół {landmark:gen} osiadł czar, który każdego trzyma za
    słowo. Dookoła {folk} mają muchy w nosie i węże w kieszeniach, a jeden przechodzień wyszedł z siebie,
    stanął obok i teraz obaj cię błagają, żeby uważać na słowa.
  setbacks:
    - >-
      Czar trzyma, a tobie wyrywa się: „Ale bigos”, i już siedzisz w nim po uszy. Jak na bigos jest całkiem
      przestronny, tylko kapusta szczypie w oczy.
    - >-
      „No to klops” – mówi ktoś z gapiów i na {way:acc} spada klops wielkości szopy. Wszyscy piorunują gapia
      wzrokiem. Czuć spalenizną.
  overcome: >-
    Nogi masz z tego, co zwykle, ale przez parę dni dwa razy pomyślisz, zanim coś powiesz. Kawałek dalej ktoś
    ryzykuje uwagę, że to była bułka z masłem, i jedna, ostatnia, pojawia ci się w ręce.
  cues: [mówię, powiedzieć, słowo, ołów, ołowiu, nogi, piórko, lekki, dosłownie, milczę, na migi,
    powiedzenie, przysłowie, skrzydła, jak z płatka]

- id: painted-door
  category: Czary
  text: Jedyne drzwi są namalowane
  kind: barrier
  obstacle: namalowane drzwi
  scene: >-
    W poprzek {way:gen} stoi mur, a w nim piękne czerwone drzwi. Drzwi są tylko namalowane, tak samo jak
    smuga światła pod nimi. Na twoich oczach wbiega pod nie namalowana mysz, mijając prawdziwy pędzel w
    prawdziwej puszce, którą ktoś tu zostawił.
  setbacks:
    - >-
      Mur pozostaje murem. Z drugiej strony dobiega cichy, płaski szczęk namalowanej zasuwki.
    - >-
      Drzwi rozmazują się i odjeżdżają w górę muru, gdzie ich nie dosięgniesz. Farba kapnęła ci na dłoń, która
      jest teraz czerwona i wyraźnie bardziej płaska od drugiej.
  overcome: >-
    Z drugiej strony widać, że tyłu nikomu nie chciało się już malować. Namalowana mysz przeprowadziła się na
    twój rękaw, a taka wciśnie się pod wszystko.
  cues: [drzwi, farba, maluję, domalowuję, namalować, pędzel, pędzlem, puszka, mur, mysz, rysuję, klamka,
    klucz, pukam, płaski, wspinam, obraz]

- id: heavy-amulet
  category: Czary
  text: Amulet ciąży od każdego zmartwienia
  kind: trouble
  obstacle: straszny ciężar
  scene: >-
    Czujesz na sobie myśli {curse:gen}. Od każdej twojej wątpliwości amulet przybiera pół kilo i na początku
    {way:gen} ściąga cię już na kolana. Każde zmartwienie zawisa na łańcuszku jako ołowiana plakietka ze
    starannie wygrawerowanym napisem.
  setbacks:
    - >-
      Amulet ani drgnie. Na łańcuszku brzęka nowa plakietka: „A jeśli nie dam rady?”. Ziemia pod tobą
      zaczyna się wgniatać.
    - >-
      Ciężar tylko rośnie. Zauważasz, że niektóre plakietki wcale nie są twoje. Na jednej napisano: „A jeśli
      tu dotrą?”.
  overcome: >-
    Idziesz dalej z podniesioną głową, a amulet jest lekki jak opłatek. W kieszeni masz jedną ołowianą
    plakietkę, wypisaną obcą ręką. Wynika z niej, że twój wróg się ciebie boi.
  cues: [amulet, ciężki, ciężar, zmartwienie, martwię, wątpliwość, plakietka, łańcuszek, dzielę, podnoszę,
    nadzieja, śmieję, dźwignia, taczka, czytam]

- id: line-of-salt
  category: Czary
  text: Czar na potwory działa na ciebie
  kind: barrier
  obstacle: kreska z soli
  scene: >-
    W poprzek {way:gen} biegnie kreska z soli. Usypała ją jakaś przezorna czarownica, żeby nie przełaziły
    tędy stwory z innych światów. Wpadasz na nią jak na szybę. Przykro się dowiedzieć, że chodzi o ciebie.
    Stojący obok upiór składa ci wyrazy współczucia.
  setbacks:
    - >-
      Powietrze dzwoni jak kieliszek i odrzuca cię w tył. Czar, teraz już pewny, że jesteś potworem,
      przyprawia ci do wieczora parę różków.
    - >-
      Kreska trzyma. Upiór mówi, że sam próbuje od sześćdziesięciu lat i że przepuszcza ona każdego, kogo
      zaproszono na kolację.
  overcome: >-
    Idziesz dalej i jakoś cieplej myślisz o potworach. Do kieszeni zawieruszyła ci się szczypta tej soli,
    która nadal świetnie zatrzymuje wszystko, co nietutejsze.
  cues: [sól, soli, kreska, czar, czarownica, upiór, zamiatam, woda, rozpuszczam, zlizuję, zdmuchuję,
    zaproszenie, zapraszam, tutejszy, potwór, ogórki]

- id: living-chessboard
  category: Czary
  text: Wolno ci chodzić tylko jak pionek
  kind: barrier
  obstacle: szachownica
  scene: >-
    Na {way:acc} wypełzają czarne i białe pola. Ledwie stajesz na pierwszym, jesteś pionkiem. Wolno ci iść
    tylko naprzód, a przed tobą stoi kamienna wieża. Partia toczy się od stuleci i obaj królowie mają jej
    wyraźnie po dziurki w nosie.
  setbacks:
    - >-
      Tak się nie chodzi. Olbrzymia, ledwo widoczna ręka bierze cię za głowę i cofa o jedno pole, tuż obok
      konika, który gryzie.
    - >-
      Zbijają cię i wrzucają do pudełka. Inne zbite figury grają tam w tysiąca i znają wszystkie plotki o
      czarnej królowej.
  overcome: >-
    Ostatnie pole masz za sobą, więc zgodnie z zasadami zostajesz hetmanem. Na głowę spada ci mała drewniana
    korona, ważna na jeden ruch w dowolną stronę.
  cues: [szachy, szach, pionek, pionka, pole, wieża, król, królowa, hetman, ruch, remis, mat, na ukos,
    zasady, oszukuję, warcaby, roszada]

- id: fading-away
  category: Czary
  text: Znikasz z opowieści
  kind: trouble
  obstacle: blaknięcie
  scene: >-
    Widzisz {landmark:acc} przez własną dłoń. Veiran zaczął wątpić, czy naprawdę istniejesz, a {folk} patrzą
    już przez ciebie na wylot i tylko się wzdrygają. Stopy nie trzymają się {way:gen}. W pełni sił został ci
    sam głos, no i amulet, wiszący w powietrzu.
  setbacks:
    - >-
      Rzedniesz jeszcze trochę i ktoś przechodzi przez ciebie z garnkiem żurku. Czujesz smak na całej
      długości. Za to jakieś niemowlę patrzy prosto na ciebie.
    - >-
      Nie zostaje po tym żaden ślad. Widzisz już innych, którzy tu wyblakli. Są ich dziesiątki, bladych jak
      para z ust, i uprzejmie robią ci miejsce.
  overcome: >-
    Znów jesteś z krwi i kości. Zawadzasz nogą o kamień i jest to czysta rozkosz. Tylko mały palec u ręki
    pozostaje niewidzialny.
  cues: [blaknę, znikam, prawdziwy, istnieję, głos, imię, krzyczę, opowieść, opowiadam, wierzyć, farba,
    mąka, pamiętać, szczypię, udowadniam, podpis]

- id: fiddle-plays-itself
  category: Czary
  text: Nogi nie chcą przestać tańczyć
  kind: trouble
  obstacle: oberek bez końca
  scene: >-
    Obok {landmark:gen} wiszą w powietrzu skrzypce i same grają, a twoje nogi ruszyły w tany, nie pytając
    cię o zgodę. Razem z tobą wirują {folk}, i to od tygodni. Oberek nie może dojść do ostatniej nuty, bo
    brakuje struny, na której się ją gra.
  setbacks:
    - >-
      Skrzypce biorą to za zamówienie na coś szybszego. Trzy razy przelatujesz obok {way:gen}, na
      wyciągnięcie ręki.
    - >-
      Oberek trwa i zabrał się teraz za twoje ręce. Twoja nowa tancerka sapie, że wyszła tylko po mleko, a
      było to w czerwcu.
  overcome: >-
    Nogi znowu cię słuchają, jeśli nie liczyć małego hołubca na zakrętach. Za pas zatknął ci się smyczek: po
    czymkolwiek nim pociągniesz, zagra osiem taktów tego oberka.
  cues: [skrzypce, taniec, tańczę, oberek, oberka, melodia, nuta, struna, smyczek, śpiewam, śpiewać, nucę,
    uszy, zatykam, klaszczę, zwalniam]

- id: sweeper-sees-dirt
  category: Maszyny
  text: Maszyna do sprzątania ma cię za brud
  kind: being
  obstacle: mosiężny zamiatacz
  scene: >-
    O czystość {way:gen} dba mosiężny zamiatacz, trzy metry samych szczotek. Ogląda cię przez soczewkę,
    mówi: „Paproch” i żwawo zmiata z powrotem na początek. Na środku własnych pleców ma plamkę, której nigdy
    nie udało mu się dosięgnąć.
  setbacks:
    - >-
      „Uporczywy paproch” – mówi zamiatacz i zgarnia cię na szufelkę. Siedzi tu już poborca podatkowy i leży
      sporo drobnych.
    - >-
      Zamiatacz znów cię wymiata, a tym razem jeszcze pastuje i froteruje. W promieniu dziesięciu metrów
      jest ślisko jak na lodowisku.
  overcome: >-
    Dalej zaczyna się uczciwe błoto i rzadko który widok tak cię cieszył. Leży w nim zgubiona przez zamiatacza
    kostka szarego mydła, które zmyje absolutnie wszystko.
  cues: [zamiatacz, szczotka, brud, paproch, czyszczę, wyczyścić, myję, plamka, plama, soczewka, bałagan,
    okruchy, poleruję, wycieram, kurz, plecy]

- id: pendulum-row
  category: Maszyny
  text: Droga wiedzie przez olbrzymi zegar
  kind: barrier
  obstacle: wielki zegar
  scene: >-
    Ktoś zbudował zegar w poprzek {way:gen} i przejść można tylko przez mechanizm. Pięć wahadeł ciężkich jak
    krowy kołysze się między mielącymi trybami. Na półce stoi oliwiarka, a wskazówki pokazują za dwie
    dwunastą.
  setbacks:
    - >-
      Tryb łapie cię za kołnierz, wiezie w górę przez cały mechanizm i wypycha przez małe drzwiczki. Zanim
      ugryziesz się w język, mówisz: „Kuku”.
    - >-
      Wahadło odbija cię z powrotem i coś robi „brzdęk”. Teraz każde buja się po swojemu, a dwa blaszane
      koziołki wyszły sprawdzić, kogo by tu tryknąć.
  overcome: >-
    Jeszcze przez kilometr, chcąc nie chcąc, maszerujesz równo jak w zegarku. Do mankietu wpadł ci trybik, a z
    nim pięć zapasowych minut, których nikomu nie zabraknie.
  cues: [zegar, wahadło, tryb, oliwa, oliwiarka, wskazówka, czas, liczę, rytm, blokuję, klin, zatrzymuję,
    huśtam, unik, dwunasta]

- id: lock-of-many-keys
  category: Maszyny
  text: Jeden zamek, dziesięć tysięcy kluczy
  kind: barrier
  obstacle: żelazna brama
  scene: >-
    Żelazna brama zamyka {way:acc}, a obok stoi beczka z dziesięcioma tysiącami kluczy. Zamek ma zęby i
    każdy niewłaściwy klucz chrupie ze smakiem. Zauważasz, że zawiasy są po tej stronie. Podobnie jak
    kościotrup z bardzo porządnie prowadzoną listą.
  setbacks:
    - >-
      Brama ani drgnie. Zamek się oblizuje, a obok wyrzyna mu się drugi, mniejszy, jak nowy ząbek.
    - >-
      Beczka się przewraca i klucze rozbiegają się na wszystkie strony. Brama dalej zamknięta. Jeden klucz,
      jak widzisz, chowa się za kościotrupem.
  overcome: >-
    Dalej na drodze leży palec kościotrupa, ciśnięty tu widocznie w złości. Lepszego wytrycha nie znajdziesz.
    Na przywiązanej karteczce napisano: „Trzeba było od tego zacząć”.
  cues: [brama, zamek, zamka, klucz, beczka, zawias, kościotrup, szkielet, lista, wytrych, zęby, krówka,
    odkręcam, karmię, wspinam, wsuwka]

- id: porridge-engine
  category: Maszyny
  text: Nikt nie wie, jak to wyłączyć
  kind: trouble
  obstacle: powódź kaszy manny
  scene: >-
    Pewna wynalazczyni zbudowała maszynę, która robi śniadanie dla {folk:gen}, ale nie wynalazła jeszcze
    wyłączania. Wzdłuż {way:gen} toczy się ciepła fala kaszy manny, już po kolana, i wciąż przybiera.
    Wynalazczyni siedzi na górze między trzema niepodpisanymi dźwigniami i robi notatki.
  setbacks:
    - >-
      Maszyna kaszle, namyśla się i gotuje dalej, tyle że z grudkami. Na niektórych dałoby się stanąć, a
      jedna płynie prosto na ciebie.
    - >-
      Kasza sięga ci do żeber i robi się na niej kożuch. „Ciekawe!” – woła wynalazczyni i dodaje, że o
      dziewiątej maszyna przechodzi na jajka na twardo.
  overcome: >-
    Na pierwszym suchym miejscu zeskrobujesz z nóg dobry słoik kaszy i odkrywasz, że wiąże mocniej niż cement.
    Nieprędko spojrzysz na śniadanie.
  cues: [kasza, manna, maszyna, dźwignia, wynalazczyni, wyłączam, zatrzymuję, jeść, zjadam, zatykam, łyżka,
    miska, sok, wyłącznik, garnuszek]

- id: weighing-lift
  category: Maszyny
  text: Ta waga waży tylko to, co ważne
  kind: barrier
  obstacle: wielka waga
  scene: >-
    Dalszy odcinek {way:gen} wisi wysoko nad głową, a wjechać tam można tylko olbrzymią wagą. Stajesz na
    jednej szali, druga jest pusta. Waga mierzy nie to, ile co waży, tylko jak bardzo jest ważne, więc na
    kowadła ułożone obok prawie nie zwraca uwagi.
  setbacks:
    - >-
      Szala unosi się o metr i spada z brzękiem. Wskazówka staje na napisie „Kogo ty chcesz nabrać?”, a z
      boku wyskakuje sprężyna.
    - >-
      Zostajesz na dole. Wiatr przywiewa na twoją szalę zgubioną dziecięcą rękawiczkę i szala grzęźnie
      głęboko w ziemi.
  overcome: >-
    Po jakimś czasie odklejasz od obcasa mały zadrukowany kartonik. Podano na nim dokładnie, ile znaczysz:
    więcej, niż ci się zdawało.
  cues: [waga, wadze, szala, ciężar, wskazówka, kowadło, ważny, wspomnienie, pamiątka, obietnica, łańcuch,
    wspinam, równowaga, miłość, kocham, zdjęcie]

- id: clockwork-nanny
  category: Maszyny
  text: Dawno po dobranocce
  kind: being
  obstacle: nakręcana niania
  scene: >-
    Zza {landmark:gen} wyjeżdża nakręcana niania, dotyka twojego czoła i oznajmia, że na dziś koniec
    przygód. Ma cztery ręce, myjkę i butelkę tranu. Jej dzieci dorosły sto lat temu, a kluczyk w jej plecach
    obraca się już bardzo powoli.
  setbacks:
    - >-
      „Ktoś tu jest przemęczony” – mówi niania. Pakuje cię do wózka i otula tak ciasno, że ruszać możesz
      tylko brwiami.
    - >-
      Niania zna ten numer i sięga po łyżkę. Tran smakuje jak stary śledź, a po przełknięciu mówisz głosem
      czterolatka.
  overcome: >-
    Po kilometrze spostrzegasz, że nie wiadomo kiedy wciągnięto na ciebie wełniany podkoszulek. Odbiłaby się
    od niego strzała, a na tasiemce wyszyto imię dziecka, które dorosło sto lat temu.
  cues: [niania, kluczyk, nakręcam, łóżko, bajka, dorosły, udaję, spać, śpię, butelka, tran, lekarstwo,
    dziecko, lalka, grzecznie, myjka]

- id: hero-trap
  category: Maszyny
  text: Pułapka widoczna z daleka
  kind: barrier
  obstacle: olbrzymia łapka na myszy
  scene: >-
    W poprzek {way:gen} ktoś zastawił łapkę na myszy, wielką jak wrota stodoły, i nie da się jej obejść.
    Sprężyna aż stęka. To prezent od {curse:gen}, a że o twoich upodobaniach wiadomo tam niewiele, za
    przynętę służą kanapka z pasztetem i skarpetka.
  setbacks:
    - >-
      Pałąk spada jak grom, o włos od twoich palców. Potem warczy mała korbka i napina go od nowa. Można
      przez ten czas powoli policzyć do siedmiu.
    - >-
      Odskakujesz w ostatniej chwili. Otwiera się klapka i pułapka, która szybko się uczy, zmienia przynętę
      na coś, czego naprawdę chcesz.
  overcome: >-
    Za zakrętem leży druga skarpetka od pary: długa, czerwona i rozciągliwa jak proca. Przypięto do niej listę
    pod tytułem CO ONI LUBIĄ, a na niej dwie pozycje i znak zapytania.
  cues: [pułapka, łapka, sprężyna, przynęta, kanapka, skarpetka, rzucam, rzucić, patyk, kij, klin, blokuję,
    przeskakuję, kukła, rozkręcam]

- id: great-magnet
  category: Maszyny
  text: Trzyma cię wielki magnes
  kind: trouble
  obstacle: siła magnesu
  scene: >-
    Amulet szarpie w bok, ty za nim, i walisz w ogromną magnetyczną podkowę przykręconą do {landmark:gen}.
    Wisi tu już kilka czajników i jeden rycerz. Magnes jest napędzany kołowrotkiem, w którym z zamkniętymi
    oczami pędzi fretka.
  setbacks:
    - >-
      Odrywasz się na długość ręki i z brzękiem wracasz, tym razem do góry nogami. Rycerz mówi, że jest
      łatwiej, kiedy przestanie się liczyć dni.
    - >-
      Fretka płoszy się i biegnie dwa razy szybciej. Magnes ciągnie coraz mocniej, a z oddali, z
      narastającym świstem, nadlatuje kotwica.
  overcome: >-
    Do wieczora drepczą za tobą po drodze szpilki. Przyczynę znajdujesz za kołnierzem: to odprysk magnesu,
    który wyrywa się do każdego żelastwa.
  cues: [magnes, fretka, fretce, kołowrotek, rycerz, czajnik, metal, ciągnę, odwracam, zatrzymuję, karmię,
    dźwignia, śruba, odkręcam, zsuwam, odpoczynek]

- id: tomorrows-news
  category: Maszyny
  text: Jutrzejsza gazeta pisze, że ci się nie udało
  kind: trouble
  obstacle: zła wiadomość
  scene: >-
    Obok {landmark:gen} sama z siebie łomocze maszyna drukarska, a co wydrukuje, to się sprawdza. Podaje ci
    stronę z nagłówkiem PRZYBYSZE ZAWRACAJĄ i twoje stopy już celują w drugą stronę. Szuflady z czcionkami
    stoją otworem, a farba jest na wyczerpaniu.
  setbacks:
    - >-
      Maszyna wypluwa dodatek nadzwyczajny: PRZYBYSZE CZEGOŚ PRÓBUJĄ. NA PRÓŻNO. Jest też zdjęcie, wyjątkowo
      niekorzystne.
    - >-
      Nagłówek zostaje, a czcionki rozsypują się po ziemi. Maszyna chce donieść, że przyleciały kosy, ale
      zabrakło jej litery K. Już słychać bzyczenie.
  overcome: >-
    Stopy znów celują tam, gdzie ty chcesz. Wiatr niesie za tobą zabłąkaną stronę gazety, na której zostało
    puste miejsce na nagłówek, tak na trzy słowa.
  cues: [maszyna, drukuję, drukarnia, litera, czcionka, farba, nagłówek, gazeta, wiadomość, przestawiam,
    zamieniam, tyłem, drę, poprawiam, sprostowanie]

- id: guide-runs-down
  category: Maszyny
  text: Przewodnik stanął w pół zdania
  kind: being
  obstacle: blaszany przewodnik
  scene: >-
    Na początku {way:gen} blaszany przewodnik bierze cię mocno za przegub. „Proszę wycieczki – mówi – pod
    żadnym pozorem nie wolno stawać na…” I tu kończy mu się sprężyna. Palce ma zaciśnięte, wzrok błagalny, a
    w piersi otwór na monetę, której od lat nikt nie bije.
  setbacks:
    - >-
      Przewodnik ożywa z szarpnięciem, mówi: „Witam wycieczkę”, powtarza całą przemowę i staje na tym samym
      słowie. Teraz trzyma cię za obie ręce.
    - >-
      Rusza się tylko klapka w jego boku. W sprężynie uwiła sobie gniazdo popielica i wcale nie cieszy się z
      odwiedzin.
  overcome: >-
    Nieco dalej widzisz kawałek żółtego bruku, a przy nim samotny but. A więc to na tym pod żadnym pozorem nie
    wolno stawać. W bucie leży pamiątkowy kompas.
  cues: [przewodnik, blaszany, moneta, otwór, guzik, nakręcam, kluczyk, oliwa, uścisk, przegub, naprawiam,
    sprężyna, mrugać, mydło]

- id: wall-building-engine
  category: Maszyny
  text: Muruje szybciej, niż chodzisz
  kind: barrier
  obstacle: rosnący mur
  scene: >-
    Maszyna na sześciu nogach kładzie cegły w poprzek {way:gen}, rząd na sekundę. Wyrabia trzysta procent
    normy. Ty w lewo, ona muruje w lewo. Pracuje według planu, który przypięto jej z przodu do góry nogami,
    a zaprawa w górnych rzędach jest jeszcze mokra.
  setbacks:
    - >-
      Maszyna jest szybsza. Masz już mur z trzech stron, a ona troskliwie zabiera się do pieca kaflowego.
    - >-
      Kilka cegieł spada, dwa razy tyle wraca. Maszynie kończy się materiał, więc zaczyna po kawałku
      podbierać {landmark:acc}.
  overcome: >-
    Kawałek dalej stoi samotne wiadro i tablica TU POWSTAJE STUDNIA, co wiele wyjaśnia. W wiadrze leży jedna
    idealna cegła, jeszcze ciepła. Zabierasz ją.
  cues: [mur, cegła, maszyna, plan, zaprawa, drzwi, łuk, schody, odwracam, pcham, wspinam, rysuję, zwód,
    kielnia, fajrant]

- id: nine-day-goodbye
  category: Obyczaje
  text: Porządne pożegnanie trwa dziewięć dni
  kind: trouble
  obstacle: długie pożegnanie
  scene: >-
    Nieopatrznie machasz ręką i {folk} rozpoczynają Pożegnanie. Składa się ono z sześćdziesięciu części i
    trwa dziewięć dni, a wyjść w środku to jak życzyć wszystkim śmierci. Mistrz ceremonii rozwija zwój z
    programem i rusza część pierwsza: Stanie w Przedpokoju.
  setbacks:
    - >-
      Wszystkim zapiera dech. Okazuje się, że ten gest znaczy „dzień dobry”. Teraz trzeba odbyć całe
      Powitanie i dopiero potem zacząć Pożegnanie od nowa.
    - >-
      Obrzęd toczy się dalej, do Puszczania w Krąg Cebuli. Mistrz ceremonii szepcze ci przez łzy, że on też
      nigdy tego nie znosił.
  overcome: >-
    Masz prawie dziewięć dni do przodu. Został ci też oddarty rożek programu z częścią sześćdziesiątą:
    klepnięcie w kolana i ciche „no”, po którym każdy czuje, że na niego już czas.
  cues: [pożegnanie, żegnam, do widzenia, ceremonia, mistrz, macham, ukłon, skracam, szybko, zwyczaj,
    zapraszam, ściskam, pomijam, przemowa, zwój, po angielsku]

- id: accidental-betrothal
  category: Obyczaje
  text: Zdaje się, że to były zaręczyny
  kind: being
  obstacle: zaręczony troll
  scene: >-
    Podnosisz upuszczoną łyżkę, oddajesz ją, a {folk} zaczynają śpiewać „Sto lat”. To były zaręczyny. Troll
    ma na imię Łopian, ślub jest o czwartej. Łopian zagradza {way:acc} z bukietem porów, ale co chwila
    smutno zerka w stronę cukierniczki, która lukruje tort.
  setbacks:
    - >-
      Okazuje się, że tak właśnie prosi się o przyspieszenie ślubu. Łopian przełyka ślinę, kapela stroi
      basy, a ktoś już upina na tobie rodowe koronki.
    - >-
      Zaręczyny pozostają w mocy, a na domiar złego przyjechała mamusia Łopiana. Zagląda ci w zęby,
      rekwiruje łyżkę i siada na twoim płaszczu.
  overcome: >-
    Czwarta wybija, czwarta mija, a ty wciąż nie masz trolla za męża. W kieszeni znajdujesz rzeźbioną łyżkę
    zaręczynową i postanawiasz bardzo uważać, komu ją podajesz.
  cues: [troll, łopian, łyżka, ślub, wesele, zaręczyny, tort, miłość, kocha, swatam, por, sprzeciw,
    upuszczam, szczerze, cukierniczka, czarna polewka]

- id: trial-for-blinking
  category: Obyczaje
  text: Proces o coś, co robią wszyscy
  kind: being
  obstacle: surowa sędzia
  scene: >-
    Aresztują cię za mruganie w obecności {landmark:gen}. Sąd zbiera się na miejscu. Sędzią jest bardzo
    stara żółwica, która nigdy nie czuła takiej potrzeby. Kodeks podpiera nogę jej fotela, a twoim obrońcą
    zostaje {ally}.
  setbacks:
    - >-
      Na sędzi nie robi to wrażenia. Każe zaprotokołować jedenaście dalszych mrugnięć. {ally} wstaje, żeby
      zgłosić sprzeciw, mruga i siada obok ciebie na ławie oskarżonych.
    - >-
      „Oddalam” – mówi sędzia, co zajmuje jej kilka minut. Na ławie przysięgłych zasiadają {folk}. Wszystkim
      podejrzanie łzawią oczy.
  overcome: >-
    Gdy tylko tracisz z oczu {landmark:acc}, odrabiasz wszystkie zaległości w mruganiu. Do buta przykleiły ci
    się akta, a wśród nich ułaskawienie z pieczęcią, w którym pisarz zapomniał wpisać, za co.
  cues: [sędzia, żółw, żółwica, sąd, prawo, kodeks, mrugam, mrugać, wpatruję, obrona, świadek, adwokat,
    dowód, sałata, niewinny, przedawnienie]

- id: funeral-crossing
  category: Obyczaje
  text: Konduktowi nie przecina się drogi
  kind: barrier
  obstacle: kondukt żałobny
  scene: >-
    Przez {way:acc} przechodzi kondukt, a kto przetnie mu drogę, ten będzie następny. Chowają olbrzymkę,
    więc sama trumna potrwa do jutra. Drepczą pod nią setki żałobników ze świecami. W jednym miejscu jest
    luka, bo ktoś nie przyszedł.
  setbacks:
    - >-
      Żałobnicy zwierają szyk, bęben zwalnia. Chudy pan w czerni mierzy cię wzrokiem od stóp do głów i
      zapisuje sobie coś na mankiecie.
    - >-
      Cały kondukt staje tam, gdzie stał. Nie ruszy, póki ktoś nie powie kilku słów o zmarłej, a nikt tutaj
      nie znał jej bliżej.
  overcome: >-
    Dalej przy drodze wznosi się mogiła wielka jak wzgórze. Napis na kamieniu głosi, że miała na imię Ombra i
    była dobra dla owiec. Bierzesz jedną z zapasowych świec i nikt nie jest następny.
  cues: [pogrzeb, kondukt, trumna, żałobnik, świeca, luka, niosę, nieść, dołączam, opłakuję, olbrzymka,
    pod spodem, szacunek, mowa, przemawiam, czerń]

- id: height-of-hats
  category: Obyczaje
  text: Wyższy kapelusz ma pierwszeństwo
  kind: being
  obstacle: księżna
  scene: >-
    W tych stronach niższy kapelusz zawsze ustępuje wyższemu. W połowie {way:gen} spotykasz księżną, której
    kapelusz ma trzy piętra i kurka na dachu, a lokaje przytrzymują go na linach. Księżna nigdzie się nie
    wybiera. Po prostu lubi tak stać i wygrywać.
  setbacks:
    - >-
      Księżna pstryka palcami, lokaj wbiega po drabinie i dostawia wieżyczkę. Całość zaczyna się lekko
      przechylać.
    - >-
      Zapada orzeczenie, że stoisz jeszcze niżej niż dotąd i musisz przepuścić niemowlę w czepku. Jeden z
      lokajów mówi bezgłośnie: „Ratunku”.
  overcome: >-
    Idziesz dalej z przyjemnie lekką głową. Pierwszy podmuch rzuca ci pod nogi blaszanego kurka, który zawsze
    wskazuje najważniejszą osobę w okolicy.
  cues: [kapelusz, czapka, księżna, wysoki, wyższy, lina, lokaj, piętrzę, buduję, na głowie, na głowę,
    ukłon, dygam, schlebiam, przewracam, zakładam]

- id: war-of-gifts
  category: Obyczaje
  text: Każdy prezent trzeba przebić
  kind: trouble
  obstacle: wojna na prezenty
  scene: >-
    Z błyskiem w oku {folk} wręczają ci gruszkę. Gość nie może odejść, póki się nie odwdzięczy, a na każdy
    jego prezent gospodarze muszą odpowiedzieć lepszym. Zastaw się, a postaw się. Poprzedni gość wciąż tu
    jest: siedzi markotny obok {landmark:gen} wśród swoich jedenastu kucyków.
  setbacks:
    - >-
      Gospodarze biorą to za prezent i są głęboko wzruszeni. Naradzają się szeptem, po czym wracają, pchając
      klawesyn.
    - >-
      Dług pozostaje długiem, a na znak, że nikt się nie gniewa, dostajesz drugą gruszkę. W głębi jakaś
      gospodyni owija wstążką własne łóżko.
  overcome: >-
    Znów jesteś w drodze, bez żadnych kucyków, tylko z gruszką. Jej pestki wyrosną w jedną noc, gdziekolwiek
    je posadzisz, choćby na wierzbie.
  cues: [prezent, podarek, dar, gruszka, daję, wręczam, podarować, dług, bezcenny, piosenka, opowieść,
    dziękuję, dzielę, kucyk, oddaję, kwita]

- id: boasting-match
  category: Obyczaje
  text: Pojedynek na przechwałki
  kind: being
  obstacle: mistrzyni przechwałek
  scene: >-
    Prawo wstępu na {way:acc} obcy zdobywają tu przechwałkami, a mistrzyni już stoi na beczce. Opowiada, że
    księżyc pierwszy spuścił przed nią wzrok i że jej grochówka jest tak gęsta, że ma własnego sołtysa. Od
    każdej bujdy trochę pęcznieje, a {folk} liczą punkty.
  setbacks:
    - >-
      Mistrzyni też to zrobiła. W kołysce. Dwa razy. Tłum wyje z zachwytu, a ona nadyma się tak, że strzela
      jej guzik.
    - >-
      Runda dla mistrzyni. Jest już tak nadęta, że oderwała się od beczki i mały siostrzeniec trzyma ją na
      sznurku.
  overcome: >-
    Wieść dociera do następnej wsi przed tobą i po drodze rośnie trzykrotnie. Dekorują cię tam Wielką Wstęgą
    Łgarza: kto ją zobaczy, uwierzy w jedną rzecz, którą mu powiesz.
  cues: [przechwałka, przechwalam, chwalę, mistrzyni, kłamię, bujda, opowiadam, prawda, beczka, nadymać,
    pęknąć, przytakuję, skromnie, samolot, przesadzam, punkty]

- id: grounds-day-off
  category: Obyczaje
  text: Dziś nie wolno dotykać ziemi
  kind: barrier
  obstacle: śpiąca ziemia
  scene: >-
    Raz do roku ziemia ma wolne, więc {folk} otulają {way:acc} pierzyną. Do rana nikomu nie wolno po niej
    stąpać. Wszyscy siedzą na stołkach i wiadrach i mówią szeptem, a stróż na huśtawce nie spuszcza oka z
    twoich stóp.
  setbacks:
    - >-
      Pięta opada ci na ziemię, jeden jedyny raz. Ziemia stęka i przewraca się na drugi bok, ściągając
      prawie całą pierzynę, a stróż dolicza jej jeszcze dzień urlopu.
    - >-
      Kończysz jak rozbitek na samotnym wiadrze, ani o krok dalej. Obok przepływa lektyka, niesiona przez
      czterech ludzi w większej lektyce.
  overcome: >-
    Tam, gdzie kończy się pierzyna, ziemia pracuje jak co dzień, a ty pierwszy raz w życiu jej za to
    dziękujesz. Kiedy następnym razem upadniesz, będzie miękka.
  cues: [ziemia, pierzyna, stołek, stołki, wiadro, huśtawka, stróż, lina, niosę, skaczę, przestawiam, lecę,
    szczudła, deska, na rękach]

- id: years-blame
  category: Obyczaje
  text: Wszystkiemu winien pierwszy obcy
  kind: trouble
  obstacle: całoroczna wina
  scene: >-
    Starym zwyczajem {folk} przez cały rok odkładają winę za wszystko, żeby zwalić ją na pierwszego obcego.
    Zanim zdążysz otworzyć usta, masz na plecach worek, z którym nie da się zrobić kroku. Są w nim
    przypalone obiady, złamane obietnice, a na samym dnie wina za {curse:acc}.
  setbacks:
    - >-
      Worek zostaje na plecach, a twoją porażkę dorzucają do reszty. Zaczynasz mieć wrażenie, że te obiady
      to naprawdę przez ciebie.
    - >-
      Rzemienie trzymają, ale puszcza szew. Wypada jedna nieduża wina, za wybitą szybę, i jakaś dziewczynka
      w tłumie robi się czerwona jak burak.
  overcome: >-
    Idziesz dalej prosto jak struna i odpowiadasz już tylko za własne sprawki. O pasek zaczepił ci się pusty
    worek, który pomieści wszystko, czego ktoś nie ma już siły dźwigać.
  cues: [wina, worek, worka, rzemień, wybaczam, przebaczyć, przepraszam, przyznaję, wyznać, dzielę, oddaję,
    rozdaję, przecinam, wysypuję, sortuję]

- id: ancestors-vote
  category: Obyczaje
  text: Trzeba spytać przodków
  kind: being
  obstacle: sejmik przodków
  scene: >-
    Nikt nie wchodzi na {way:acc} bez zgody przodków, więc {folk} przywożą ich na wózku: trzydzieści
    czaszek, a każda mówi. Piętnaście jest za tobą, piętnaście przeciw, głównie na złość tamtym piętnastu.
    Trzydziesta pierwsza, w szlafmycy, zasnęła jeszcze przed sprawą miedzy.
  setbacks:
    - >-
      Głosowanie zostaje powtórzone. Wszyscy zmieniają zdanie, więc znów jest po piętnaście, a w dodatku
      ktoś wyciągnął sprawę miedzy.
    - >-
      Przodkowie zgadzają się tylko w jednym: za ich czasów młodzież była lepsza. Chcą wiedzieć, z których
      ty jesteś, do dziewiątego pokolenia wstecz.
  overcome: >-
    Kilometr dalej twoja torba zwraca ci uwagę, że się garbisz. Zabrała się w niej na gapę mała czaszka,
    ciocia Pelagia, która pragnie zobaczyć świat i go skomentować.
  cues: [przodek, przodkowie, czaszka, głos, głosowanie, sejmik, wózek, budzę, obudzić, szlafmyca,
    przekonuję, przemowa, rodzina, miedza, liczę, schlebiam, weto]

- id: feast-of-couplets
  category: Obyczaje
  text: Tu wszystko trzeba mówić do rymu
  kind: trouble
  obstacle: nakaz rymowania
  scene: >-
    Trwa Święto Dwuwiersza i {folk} nie mają prawa usłyszeć niczego, co się nie rymuje. A trzeba poprosić o
    zdjęcie łańcucha, który zamyka {way:acc}. Na nieszczęście {ally} kończy pierwsze zdanie słowem
    „cietrzew” i teraz nikt nie może zrobić nic, póki nie znajdzie się rym.
  setbacks:
    - >-
      Tłum czeka, a potem smutno kręci głowami. Łańcuch wisi dalej, a porządkowy zakłada ci na szyję
      tabliczkę z napisem PROZA.
    - >-
      To nie przejdzie. W panice {ally} rzuca drugą linijkę, która kończy się na „kołdra”, i starego poetę
      trzeba podprowadzić do krzesła.
  overcome: >-
    Znów ruszasz w drogę i dobrze się czujesz, tylko co powiesz, to zaraz rymujesz. Przechodzi ci przy
    kamieniu milowym, gdzie ktoś porzucił słownik rymów, tak gruby, że można na nim stawać.
  cues: [rym, rymuję, zrymować, cietrzew, modrzew, wiersz, dwuwiersz, słowo, wymyślam, seplenię, na migi,
    śpiewam, piszę, łańcuch, święto]

- id: amulet-down-the-grating
  category: Wpadki
  text: Amulet wpadł do studzienki
  kind: trouble
  obstacle: kłopot z amuletem
  scene: >-
    Puszcza zapięcie. Amulet odbija się dwa razy, niespiesznym łukiem objeżdża {landmark:acc} i wpada przez
    żelazną kratkę. Widzisz, jak połyskuje na występie muru, o dwie dłonie niżej, niż sięga najdłuższa ręka.
    Pod nim jest bardzo dużo ciemności.
  setbacks:
    - >-
      Amulet zsuwa się na samą krawędź i zawisa na łańcuszku. Zamiast niego spada kamyk. Nie słychać, żeby
      doleciał.
    - >-
      Amulet leży, gdzie leżał. W dole wysuwa się mała blada rączka, poklepuje go i pokazuje trzy palce. To
      cena wywoławcza.
  overcome: >-
    Amulet znów wisi na twojej szyi, zawiązany na dwa supły, a kratki będziesz omijać łukiem do końca życia. W
    łańcuszek wplątała się cudza zguba: obrączka z napisem „Spróbuj jeszcze raz, Józek”.
  cues: [amulet, kratka, haczyk, hak, sznurek, wędka, wyławiam, magnes, patyk, guma, sięgam, podnoszę,
    występ, łańcuszek, podważam, szczypce]

- id: cheese-cart
  category: Wpadki
  text: Wywrócił się wóz z serami
  kind: barrier
  obstacle: sterta serów
  scene: >-
    Wóz zgubił koło i w poprzek {way:gen} piętrzy się, poskrzypując, czterysta serów. Zapach jest taki, że
    można się o niego oprzeć. Woźnica ostrzega, żeby nie ruszać tego małego pleśniowego na samym dole, bo
    trzyma całą resztę i lada chwila dojrzeje.
  setbacks:
    - >-
      Sterta dudni i układa się od nowa, wyżej niż przedtem. Tkwisz w niej po pachy, w twarogu.
    - >-
      Sterta ani drgnie, za to gdzieś pęka skórka. W ciszy, która zapada, słyszysz ze wszystkich stron tupot
      tysięcy bardzo małych nóżek.
  overcome: >-
    Sery zostają za tobą, choć zapach jeszcze cię kawałek odprowadzi. Jeden mały pleśniowy, zalany woskiem,
    potoczył się przodem, więc chowasz go na czarną godzinę.
  cues: [ser, serek, wóz, koło, toczę, turlam, układam, zjadam, jeść, mysz, myszy, topię, wspinam, tunel,
    nos, naprawiam]

- id: small-fire
  category: Wpadki
  text: Przed chwilą to był tylko płomyk
  kind: trouble
  obstacle: pożar
  scene: >-
    Potrącasz łokciem latarnię. Płomyk wyskakuje, rozgląda się z zachwytem i pędzi wzdłuż {way:gen}, co krok
    wydając na świat młode. Stoi tu rząd wiader przeciwpożarowych, w których {folk} hodują pelargonie, a
    kawałek dalej skrzynia z napisem RACE IMIENINOWE.
  setbacks:
    - >-
      Ogień bierze to za zabawę i dzieli się na pół. Jedna połowa włazi na {landmark:acc} i trzaska tam
      sobie, tuż poza zasięgiem ręki.
    - >-
      Płomienie przemykają ci pod łokciem i dopadają skrzyni. Pierwsza raca wypisuje na niebie zielone STO
      LAT. Zostało jeszcze dziewiętnaście.
  overcome: >-
    Ruszasz w drogę, pachnąc jak wędzona makrela, z pewnym ubytkiem w brwiach. Później znajdujesz w kapturze
    jeden malutki, zawstydzony płomyk, który bardzo chciałby się na coś przydać.
  cues: [ogień, ognia, pożar, płomień, płomyk, latarnia, wiadro, woda, ziemia, gaszę, ugasić, tłumię, koc,
    depczę, raca, skrzynia, pelargonie, wabię]

- id: loose-thread
  category: Wpadki
  text: Wystawała jakaś nitka
  kind: trouble
  obstacle: lecące oczko
  scene: >-
    O twój guzik zaczepia się nitka, a zauważasz to dopiero spory kawałek dalej. Nitka była od krajobrazu.
    Połowa {way:gen} spruła się już w stertę pokarbowanej włóczki, oczko leci w stronę {landmark:gen}, a pod
    spodem jest tylko coś w rodzaju szarej podszewki.
  setbacks:
    - >-
      Z cichym furkotem idzie kolejny tuzin rzędów. Teraz prują się z jednego końca także {folk}. To nie
      boli, ale proszą, żeby dorobić w tym samym kolorze.
    - >-
      Oczko ci ucieka, a włóczka oplątuje kostki. Przez dziurę widzisz olbrzymią igłę, którą zostawił ten,
      kto to wszystko zrobił.
  overcome: >-
    Dalej krajobraz wygląda na solidnie przyszyty, ale guziki i tak trzymasz od niego z daleka. Na jeden z
    nich nawinął się mały kłębek włóczki w kolorze oddali.
  cues: [nitka, włóczka, druty, dziergam, szyję, zszywam, ceruję, zacerować, supeł, igła, oczko, guzik,
    odcinam, łata, agrafka, szydełko, klej]

- id: friend-is-stuck
  category: Wpadki
  text: Ktoś utknął w jedynym przejściu
  kind: barrier
  obstacle: zatkany otwór
  scene: >-
    Zwalona płyta tarasuje {way:acc}. Jest w niej tylko jeden okrągły otwór. „Łatwizna” – mówi {ally} i
    wchodzi dokładnie do połowy. Teraz nie może ani w przód, ani w tył i melduje stłumionym głosem, że po
    drugiej stronie stoi maselniczka, odrobinę za daleko.
  setbacks:
    - >-
      Coś piszczy i {ally} tkwi teraz pod innym kątem. Płyta osiada o dwa palce i wszystkim przechodzi
      ochota do żartów.
    - >-
      Nic nie drgnęło. Po drugiej stronie coś zaczyna lizać {ally:acc}. Niestety {ally} ma łaskotki i od
      każdego chichotu trochę pęcznieje.
  overcome: >-
    Nareszcie wszyscy są po drugiej stronie, w tym jedna osoba z czerwoną obwódką w pasie. Zabierasz
    maselniczkę i ustalacie, że nikt nigdy nie będzie do tego wracał.
  cues: [utknąć, otwór, dziura, płyta, masło, smaruję, mydło, pcham, popycham, ciągnę, wydech, kichnąć,
    łaskoczę, podważam, dłuto, poszerzam, rzepka]

- id: left-holding-the-rope
  category: Wpadki
  text: Potrzymaj chwilę, mówi nieznajomy
  kind: trouble
  obstacle: kłopot z liną
  scene: >-
    „Potrzymaj no” – mówi majster, wciska ci linę i idzie na obiad. Lina biegnie przez bloczek na szczycie
    {landmark:gen} do fortepianu, który wisi nad straganem ze szklanymi łabędziami. Pięty zaczynają ci się
    ślizgać.
  setbacks:
    - >-
      Fortepian opada o metr, a ty o metr się wznosisz. Z góry dobrze widać majstra. Właśnie zamawia drugie
      danie.
    - >-
      Nadal trzymasz linę, a jedno jej włókno właśnie zrobiło „pim”. Wieko fortepianu się unosi i zaspany
      pianista pyta, czy daleko jeszcze.
  overcome: >-
    Ręce masz znowu wolne i już nigdy nikomu niczego nie potrzymasz. Po drodze znajdujesz w kapturze szklanego
    łabędzia, bez jednej szczerby, i mijasz majstra, który właśnie zamawia deser.
  cues: [lina, fortepian, bloczek, przywiązuję, wiążę, węzeł, opuszczam, ciężar, łabędź, łabędzie, stragan,
    przesuwam, majster, majstra, poduszka, kotwica]

- id: wrong-bag
  category: Wpadki
  text: To nie twoja torba
  kind: being
  obstacle: mały ogr
  scene: >-
    To nie twoja torba. W twojej nie było małego ogra, który właśnie się obudził, jedną piąstką złapał
    {landmark:acc}, drugą ciebie, i uderzył w ryk. W torbie jest jeszcze obgryziona podkowa i pół listy
    zakupów.
  setbacks:
    - >-
      Maluch milknie, rozważa twoje starania i ryczy głośniej. Wyrzyna mu się kieł, a twoja ręka wygląda na
      dobry gryzak.
    - >-
      Maluch ściska cię mocniej i trochę mu się ulewa, prosto za twój kołnierz. Gdzieś daleko ciężkie kroki
      spieszą w zupełnie złą stronę.
  overcome: >-
    Za zakrętem czeka twoja własna torba i druga połowa listy zakupów. Na odwrocie jakaś ogrzyca dopisała, że
    w razie jakichkolwiek kłopotów wystarczy ryknąć: „Mamuniu!”.
  cues: [maluch, dziecko, ogr, torba, kołyszę, kołysanka, śpiewam, śpiewać, karmię, podkowa, lista, matka,
    łaskoczę, a kuku, smoczek, grzechotka]

- id: under-the-bell
  category: Wpadki
  text: Nakrył cię wielki dzwon
  kind: barrier
  obstacle: wielki dzwon
  scene: >-
    Ktoś krzyczy: „Uwaga!”, rozlega się potężne „bam” i zapada ciemność. Spiżowy dzwon, który właśnie jechał
    na wieżę, nakrył cię równiutko jak szklanka osę. Serce dynda ci koło ucha, pod krawędzią widać światło
    na palec, a na zewnątrz {folk} ustalają, czyja to wina.
  setbacks:
    - >-
      Dzwon kołysze się, osiada i bije. Kiedy przestają ci brzęczeć zęby, słyszysz, że {folk} rozchodzą się
      na obiad, bo to był właśnie ten sygnał.
    - >-
      Dzwon ani drgnie, a szpara światła zwęża się do włosa. Pod palcami wyczuwasz napis, który wydrapał
      twój poprzednik.
  overcome: >-
    Jesteś na zewnątrz, mrużysz oczy i aż do kolacji będziesz pytać: „Słucham?”. Głos dzwonu utkwił ci w
    piersi i możesz go wypuścić jeden raz, z całą mocą.
  cues: [dzwon, serce, krawędź, podnoszę, podważam, dźwignia, klin, kopię, podkop, kołyszę, rozhuśtać,
    dzwonię, krzyczę, przechylam, toczę, sygnał]

- id: marble-harvest
  category: Wpadki
  text: Rozsypał się milion drobiazgów
  kind: barrier
  obstacle: rozsypane kulki
  scene: >-
    Opierasz się o beczkę i wypada szpunt. W beczce były całe tegoroczne zbiory szklanych kulek, które z
    grzechotem zalewają {way:acc}, aż nie ma gdzie postawić nogi. Właściciel przejeżdża obok na plecach, z
    miotłą w ręce, i zapewnia, że nic się nie stało.
  setbacks:
    - >-
      Twoje nogi biegną bardzo szybko, a reszta stoi w miejscu. Kończysz w punkcie wyjścia, plecami na
      drugiej beczce, i słyszysz, jak wypada z niej szpunt.
    - >-
      Leżysz. Hałas ściągnął dzieci z całej okolicy. Obrysowały cię już kredą i grają na serio: kto wygra,
      ten cię zabiera.
  overcome: >-
    Nareszcie stajesz pewnie na nogach i już tylko co drugi krok robi „stuk”. W bucie masz najdorodniejszą
    kulkę z całych zbiorów, a w niej przewraca się maleńka burza.
  cues: [kulka, kulki, kulek, beczka, miotła, zamiatam, toczę, ślizgam, łyżwy, wrotki, taca, dywan,
    zgarniam, lepki, szuram, szpunt, gra]

- id: walking-in-circles
  category: Wpadki
  text: Chodzisz w kółko
  kind: trouble
  obstacle: błądzenie w kółko
  scene: >-
    Znowu {landmark}, już czwarty raz, a {way:gen} ani śladu. W końcu {ally} przyznaje, że od rana prowadzi
    was według wykroju na spódnicę. Twoje własne ślady rozchodzą się na wszystkie strony, a jedyny
    drogowskaz leży na ziemi z założonymi rękami.
  setbacks:
    - >-
      Ruszasz z niezachwianą pewnością siebie i oto {landmark}. Dołączyło do ciebie kilku podróżnych,
      przekonanych, że znasz drogę.
    - >-
      Znów zataczasz koło. Tym razem stoi tu dawno opuszczony obóz, a w nim leży dziennik pisany twoją ręką.
  overcome: >-
    Wreszcie trafiasz na coś, co widzisz pierwszy raz, i masz ochotę to ucałować. Wykrój zatrzymujesz, bo
    całkiem możliwe, że to jednak mapa, tylko czegoś innego.
  cues: [błądzę, zgubić, kółko, mapa, drogowskaz, ślad, kompas, pytam, wspinam, znaczę, szlak, sznurek,
    kierunek, wykrój, mech]

- id: wardrobe-wedged
  category: Wpadki
  text: Szafa nie mieści się na zakręcie
  kind: barrier
  obstacle: zaklinowana szafa
  scene: >-
    Dwaj tragarze zaklinowali trzydrzwiową szafę w poprzek {way:gen}, tak dokładnie, że nie widzieli się od
    poniedziałku. Szafa należy do czarownicy i nie wolno jej porysować. Drzwi ma od twojej strony, a przez
    dziurkę od klucza ciągnie chłodem, naftaliną i wodorostami.
  setbacks:
    - >-
      „Trochę w lewo!” – wołają obaj, a stoją twarzami do siebie. Szafa klinuje się mocniej. Jest już na
      niej rysa, która powoli układa się w twoje imię.
    - >-
      Szafa ani drgnie, za to otwiera się na oścież. Wychodzi z niej dziewięć palt czarownicy i staje przed
      nią z założonymi rękawami.
  overcome: >-
    Droga przed tobą jest cudownie nieumeblowana, choć do najbliższego deszczu będzie cię czuć naftaliną i
    wodorostami. Uczepił się ciebie wieszak, który da się powiesić na samym powietrzu.
  cues: [szafa, drzwi, przechylam, obracam, pcham, podnoszę, rozkręcam, opróżniam, do środka, na wylot,
    mierzę, smaruję, czarownica, palto, płaszcz]

- id: door-to-home
  category: Pokusy
  text: Twoje własne drzwi, uchylone
  kind: trouble
  obstacle: tęsknota za domem
  scene: >-
    W cieniu {landmark:gen} stoją drzwi twojego domu, lekko uchylone. W przedpokoju pali się światło,
    pachnie szarlotką, a kochany głos pyta, czy to ty. Wszystko się zgadza co do joty, tylko numer na
    drzwiach jest odbity jak w lustrze.
  setbacks:
    - >-
      Łapiesz się na tym, że wycierasz buty. Głos mówi, że obiad czeka pod przykryciem, a Veiran zaczyna ci
      się wydawać czymś z dawno czytanej książki.
    - >-
      Gdziekolwiek się obrócisz, drzwi są przed tobą. Otwierają się szerzej, a przedpokój ciągnie się o
      wiele dalej, niż kiedykolwiek ciągnął się twój.
  overcome: >-
    Prawdziwe drzwi wciąż czekają, daleko stąd, z numerem w tę stronę, co trzeba. Żeby o tym pamiętać,
    niesiesz pod pachą wycieraczkę z napisem WITAJ, odbitym na wspak.
  cues: [drzwi, dom, głos, numer, zamykam, zamknąć, obiecuję, żegnam, list, fałszywy, pamiętam, klucz,
    później, pytanie, pytam]

- id: perfect-bed
  category: Pokusy
  text: Najwygodniejsze łóżko świata
  kind: trouble
  obstacle: senność
  scene: >-
    Na początku {way:gen} stoi łóżko z puchową pierzyną, zapraszająco odchyloną, a tobie przypomina się, jak
    dawno nie było okazji się wyspać. Poduszka jest chłodna z obu stron. Obok tyka budzik, nastawiony na za
    sto lat.
  setbacks:
    - >-
      Przysiadasz na brzegu, wyłącznie po to, żeby pomyśleć. Pierzyna obejmuje cię ramieniem, a twoje buty
      oddalają się na paluszkach.
    - >-
      Powieki wygrywają. Zrywasz się z pajęczyną na nosie, a brodaty rycerz z drugiego końca łóżka mamrocze,
      że jeszcze tylko pięć minut.
  overcome: >-
    Senność jak ręką odjął, a stulecie wciąż to samo. Przyczepiło się do ciebie jedno piórko, którym wystarczy
    musnąć, żeby uśpić żubra.
  cues: [łóżko, spać, śpię, sen, poduszka, budzik, budzę, kawa, zimny, szczypię, okruszki, groch, drzemka,
    pierzyna, maszeruję]

- id: table-laid-for-you
  category: Pokusy
  text: Uczta, a na krześle twoje imię
  kind: trouble
  obstacle: zaklęty głód
  scene: >-
    Obok {landmark:gen} nakryto długi stół, a na nim wszystkie twoje ulubione potrawy, nawet te pierogi,
    których nikt już nie umie tak zrobić. Od samego zapachu ssie cię w dołku. Pozostali goście jedzą od tak
    dawna, że ich krzesła zapuściły korzenie, i żaden nie wygląda na najedzonego.
  setbacks:
    - >-
      Nie wiadomo skąd masz w ręce widelec. Krzesło trąca cię pod kolanami, a kelner szepcze, że to dopiero
      przystawki.
    - >-
      Głód ssie dwa razy mocniej, a stół truchtem zabiega ci drogę. Wśród sreber dostrzegasz jedną zwykłą
      piętkę chleba, którą kelnerzy wciąż próbują czymś zasłonić.
  overcome: >-
    Po drodze zaczyna ci najzwyczajniej w świecie burczeć w brzuchu i słuchasz tego jak muzyki. Pod brodą masz
    serwetkę, w której raz dziennie pojawia się jedna uczciwa kanapka.
  cues: [uczta, stół, stołu, jedzenie, jeść, zjadam, głód, zapach, nos, krzesło, rachunek, toast, piętka,
    chleb, obrus, przepis]

- id: book-of-you
  category: Pokusy
  text: Książka, w której jest zakończenie
  kind: trouble
  obstacle: pokusa czytania
  scene: >-
    W połowie {way:gen} leży na pulpicie gruba otwarta książka, a jest o tobie. Świetnie się ją czyta.
    Dochodzisz właśnie do miejsca, w którym znajdujesz książkę. Rozdział o {curse:loc} ktoś założył wstążką,
    a obok wisi ołówek na sznurku.
  setbacks:
    - >-
      „Nic to nie dało – głosi następne zdanie – i czytanie trwało dalej”. Rzeczywiście trwa. To naprawdę
      bardzo dobry fragment.
    - >-
      Nie możesz oderwać oczu i od czterdziestu stron akcja polega na tym, że stoisz i czytasz. Kartek na
      to, co potem, zostaje coraz mniej.
  overcome: >-
    Ruszasz, nie mając pojęcia, co będzie dalej, i jest to całkiem orzeźwiające. Masz tylko wstążkę i początek
    jednego zdania, które mignęło ci pod koniec książki: „Na szczęście”.
  cues: [książka, książce, czytam, strona, kartka, ołówek, ołówkiem, piszę, dopisuję, wstążka, zamykam,
    zakończenie, wyrywam, zakładka, rozdział]

- id: winning-streak
  category: Pokusy
  text: Nie możesz przestać wygrywać
  kind: being
  obstacle: lis karciarz
  scene: >-
    Lis w aksamitnej kamizelce zaprasza cię na jedno rozdanie w cieniu {landmark:gen} i wygrywasz. Wygrywasz
    jego zegarek, jego buty i nieduży zamek. Grzech byłoby teraz przerwać, mówi lis, tasując, a jego wzrok
    tylko na chwilkę zatrzymuje się na amulecie.
  setbacks:
    - >-
      Ani się obejrzysz, a znów masz karty w ręce i wygrywasz folwark. Lis napomyka o tutejszej zasadzie:
      kto wygrywa, ten nie wstaje od stołu.
    - >-
      Siedzisz dalej i przegrywasz, jeden raz, drobiazg: orientację w terenie. Lis jest pewien, że się
      odegrasz. Jego kita coś trzyma.
  overcome: >-
    Przy pierwszym kamieniu milowym z wygranej zostają suche liście, z zamku też. Masz wszystko, co było
    twoje, a wśród liści jeszcze piątego asa z lisiej talii.
  cues: [lis, karty, gra, gram, zakład, wygrywam, przegrywam, przegrać, oszukuję, rękaw, tasuję, pasuję,
    stawka, as, makao, kita]

- id: the-old-dog
  category: Pokusy
  text: Czeka tu ktoś, kogo już nie ma
  kind: being
  obstacle: stara suczka
  scene: >-
    Z cienia {landmark:gen} podnosi się stara suczka i od razu ją poznajesz. Mieszkała na podwórku twojego
    dzieciństwa i nie udało wam się wtedy pożegnać. Kładzie ci piłkę pod nogami. Na {way:acc} nie może wejść
    ani jedną łapą.
  setbacks:
    - >-
      Opiera się całym ciężarem o twoje nogi, tak jak dawniej. Na razie nigdzie nie pójdziesz. Uszy ma
      dokładnie tak miękkie, jak pamiętasz.
    - >-
      Nic z tego nie wychodzi, a ona nie szczeka i nie ma ci za złe. Siada tylko, żeby na ciebie poczekać, i
      okazuje się, że nie potrafisz odejść.
  overcome: >-
    Na kolanach masz siwą sierść i wcale jej nie strzepujesz. Po jakimś czasie znajdujesz w kieszeni piłkę. Ta
    piłka zawsze wraca.
  cues: [pies, psa, suczka, piłka, rzucam, rzucić, żegnam, pożegnać, głaszczę, przytulam, zostań, obiecuję,
    aport, dziękuję, dobry piesek, bawię, koc]

- id: gold-for-the-taking
  category: Pokusy
  text: Więcej złota, niż udźwigniesz
  kind: trouble
  obstacle: gorączka złota
  scene: >-
    Pod {landmark:ins} leży zaspa złotych monet, a nad nią wisi napis PROSZĘ SIĘ CZĘSTOWAĆ. Każda
    podniesiona szepcze, co można by za nią kupić w domu, a następna szepcze coś lepszego. Kieszenie masz
    już tak ciężkie, że nie da się iść, i żółkną ci czubki palców.
  setbacks:
    - >-
      Odkładasz jedną monetę i podnosisz trzy. Ręce masz żółte już po nadgarstki i nagle zauważasz, że złote
      posągi w tej okolicy są zupełnie jak żywe.
    - >-
      Gorączka rośnie. Łapiesz się na tym, że wszystko przeliczasz i zastanawiasz się, czemu {folk} stoją
      tak blisko twojej sterty.
  overcome: >-
    Przy najbliższym strumieniu czubki palców masz już w zwykłym kolorze. Na samym dnie kieszeni został jeden
    uczciwy miedziany grosz, który mówi, ile co jest naprawdę warte.
  cues: [złoto, moneta, kieszeń, kieszenie, daję, oddaję, rozdaję, dzielę, wyrzucam, wydaję, napis, szept,
    dość, dziura, zakopuję, chciwość]

- id: envoy-with-terms
  category: Pokusy
  text: Wróg składa bardzo uczciwą propozycję
  kind: being
  obstacle: wysłanniczka
  scene: >-
    Łagodna wysłanniczka w szarych rękawiczkach ustawiła biurko w poprzek {way:gen}. Przynosi propozycję od
    {curse:gen}: jeśli się tu zatrzymasz, ocaleją wszyscy, których znasz z tej drogi, a przepadną tylko ci,
    których nigdy nie poznasz. Umowa jest krótka, pióro odkręcone, a jedną linijkę zasłania szary kciuk.
  setbacks:
    - >-
      Wysłanniczka kiwa głową ze zrozumieniem i poprawia ofertę. Teraz jest w niej także ta jedna rzecz,
      której pragniesz i o której nikomu nie mówisz.
    - >-
      Wysłanniczka nie wstaje zza biurka. Daje tylko znak i {folk} podchodzą bliżej, tak żeby patrzeć ci w
      oczy. Stoją i nic nie mówią. Tu i ówdzie ktoś trzyma za rękę dziecko.
  overcome: >-
    Dalej na drodze leży szara rękawiczka. Na kciuku odbiła się na wspak zasłonięta linijka: „do odwołania”.
    Przychodzi ci do głowy, że kto jest pewny wygranej, ten się nie targuje.
  cues: [wysłanniczka, umowa, pióro, podpis, podpisuję, kciuk, linijka, czytam, odmawiam, drę, podrzeć,
    oferta, targuję, rękawiczka, drobny druk, obcy]

- id: proper-hero
  category: Pokusy
  text: Prawdziwy bohater chce cię wyręczyć
  kind: being
  obstacle: prawdziwy bohater
  scene: >-
    Nadchodzi prawdziwy bohater, ze szczęką i z mieczem, który ma imię, i proponuje, że dalej poniesie
    amulet sam. Można by usiąść i niech się martwi kto inny. To taka ulga, że prawie nie zauważasz metki z
    ceną, która wciąż dynda mu u tarczy.
  setbacks:
    - >-
      Bohater śmieje się serdecznie i wylicza swoje czyny, a ty przy każdym trochę malejesz. Giermek
      przyniósł ci leżak i usiłuje dać ci jakiś znak oczami.
    - >-
      „Jak na pierwszy raz, to świetnie ci poszło” – mówi bohater, a twoja ręka już sięga do łańcuszka.
      Wtedy przebiega mysz i bohater dziwnie blednie.
  overcome: >-
    Zadanie pozostaje twoje i jakby lepiej na tobie leży. Po drodze znajdujesz zgubione pudło portretów z
    autografem, na polerowanej stali. Z jednego wychodzi niezłe lusterko, a widać w nim kogoś bohaterskiego.
  cues: [bohater, miecz, tarcza, metka, próba, wyzywam, pojedynek, odmawiam, amulet, pytam, giermek,
    giermka, niebezpieczeństwo, obowiązek, demaskuję, mysz]

- id: wings-on-loan
  category: Pokusy
  text: Tutaj, i tylko tutaj, umiesz latać
  kind: trouble
  obstacle: pokusa latania
  scene: >-
    W pobliżu {landmark:gen} pięty odrywają ci się od ziemi i jest dokładnie tak jak we śnie. Możesz
    szybować i pikować, a {ally} fika w powietrzu koziołki. Wszystko to kończy się na początku {way:gen},
    gdzie trzeba by znów zacząć ważyć, i to na zawsze. Na nadgarstkach wyrzynają ci się piórka.
  setbacks:
    - >-
      Zamierzasz lądować, ale robisz jeszcze jedną, ostatnią pętlę. Potem następną. Dżdżownice zaczynają ci
      się wydawać całkiem apetyczne.
    - >-
      Muskasz ziemię palcami i odbijasz się z powrotem. Stado szpaków robi ci miejsce. Kilka z nich wciąż
      nosi okulary.
  overcome: >-
    Własny ciężar znów leży na tobie jak stare palto, a po drodze trochę się pierzysz. W piętach został ci
    jeden wielki skok, na wszelki wypadek.
  cues: [latam, lecę, latać, ląduję, wylądować, pióro, piórko, ciężar, ciężki, kamień, lina, kotwica,
    wyskubuję, ziemia, pieszo, sen, szybuję]

- id: do-not-open
  category: Pokusy
  text: Pudełeczko z napisem „Nie otwierać”
  kind: trouble
  obstacle: ciekawość
  scene: >-
    Na początku {way:gen} stoi stołek, a na nim pudełeczko z napisem NIE OTWIERAĆ, A JUŻ ZWŁASZCZA TY. Nie
    ma zamka. W środku coś chichocze, przewraca się na drugi bok i cichnie. Za każdym razem, kiedy
    odchodzisz, okazuje się, że właśnie wracasz.
  setbacks:
    - >-
      Wytrzymujesz prawie minutę i podnosisz wieczko. W środku jest mniejsze pudełeczko z napisem MÓWIMY
      POWAŻNIE, a chichot słychać wyraźniej.
    - >-
      Korci cię coraz bardziej. Podchodzą {folk}, zaglądają po kolei do środka, mówią: „No, no, kto by
      pomyślał” i nie chcą ci nic powiedzieć.
  overcome: >-
    Przestaje cię korcić i odkrywasz, że da się myśleć o czymś innym. Później coś chichocze ci w torbie. To o
    wiele mniejsze pudełeczko, szczelnie zamknięte, z napisem TEGO TEŻ NIE.
  cues: [pudełko, pudełeczko, otwieram, otworzyć, wieczko, napis, zaglądam, potrząsam, zgaduję, obwiązuję,
    siadam, ignoruję, słucham, pytam, ciekawość, nudny]

- id: lost-boy
  category: Prośby
  text: Zgubione dziecko bierze cię za rękę
  kind: being
  obstacle: zgubiony chłopczyk
  scene: >-
    W twoją dłoń wsuwa się bardzo mała rączka. Należy do chłopczyka, któremu dopiero kiełkuje poroże. Miał
    grzecznie czekać obok {landmark:gen} i jest grzeczny już drugi dzień. O mamie umie powiedzieć tylko
    tyle, że jest wysoka i nuci.
  setbacks:
    - >-
      Nic z tego nie wychodzi, a on mówi „nie szkodzi” takim głosem, że szkodzi jeszcze bardziej. Pokazuje
      ci dzwoneczek na sznurku. Dzwoneczek nie ma serca.
    - >-
      Chłopczyk tylko mocniej ściska ci rękę. Po chwili pokazuje na {landmark:acc} i pyta, czy gdzieś jest
      jeszcze drugie takie, bo może mamie chodziło o tamto.
  overcome: >-
    Kawałek dalej wysoko nad tobą przesuwa się czyjeś nucenie, spiesząc tam, skąd idziesz. W kieszeni masz
    największy skarb pewnego chłopczyka: kamyk z dziurką, przez którą widać to, co ukryte.
  cues: [chłopiec, chłopczyk, dziecko, matka, mamie, nucę, melodia, poroże, wołam, na barana, szukam, trop,
    pytam, pocieszam, wspinam, zgubić]

- id: ghost-wants-the-ending
  category: Prośby
  text: Zjawa musi wiedzieć, jak to się skończyło
  kind: being
  obstacle: zjawa
  scene: >-
    Obok {landmark:gen} siedzi zjawa ze spleśniałą powieścią na kolanach. Umarła rozdział przed końcem, a
    potem ten rozdział zjadły myszy. Bohaterka została na skrzydle wiatraka, wisząc na jednej ręce, i zjawa
    od dziewięćdziesięciu lat z nerwów nie może spocząć w pokoju.
  setbacks:
    - >-
      Zjawa ledwie to zauważa, bo gryzie się losem papugi. Zaczyna ci streszczać wszystko od początku i robi
      się bardzo zimno.
    - >-
      Do wiecznego spoczynku wciąż daleko, więc zjawa płacze szronem. Z grzbietu książki wygląda stara, tłusta
      mysz z miną kogoś, kto wie.
  overcome: >-
    Jeszcze przez wiele kilometrów łapiesz się na tym, że martwisz się o ten wiatrak. Do rękawa sfrunął ci
    zasuszony fiołek, dziewięćdziesięcioletnia zakładka, która zawsze trafia na właściwą stronę.
  cues: [zjawa, duch, książka, powieść, rozdział, zakończenie, opowiadam, opowiedzieć, piszę, dopisuję,
    odgrywam, bohaterka, wiatrak, mysz, wymyślam]

- id: giants-toothache
  category: Prośby
  text: Olbrzyma okropnie boli ząb
  kind: trouble
  obstacle: ból zęba
  scene: >-
    Olbrzym leży z policzkiem opartym o {landmark:acc}, ze szczęką podwiązaną żaglem, i płacze najciszej,
    jak umie. Nie śpi od miesiąca, więc {folk} też nie śpią. Olbrzym otwiera usta, żeby ci pokazać. Między
    dwoma trzonowymi coś błyszczy.
  setbacks:
    - >-
      Olbrzym podskakuje z bólu i zatrzaskuje usta z tobą w środku. Jest ciemno i wilgotno, za to widok na
      ząb masz znakomity.
    - >-
      Ząb rwie jak jeszcze nigdy. Olbrzym wyznaje między jednym szlochem a drugim, że zjadł wóz krówek i nie
      obrał go z kółek.
  overcome: >-
    W oddali rozlega się kaszlnięcie, coś błyszczącego przelatuje ci nad głową i spada na drogę. To przyczyna
    całego nieszczęścia, którą możesz zatrzymać: pogięta srebrna trąbka. Wciąż gra.
  cues: [olbrzym, ząb, zęba, zęby, wyrywam, wyciągam, lina, nitka, szczęka, goździk, szałwia, lód, dentysta,
    wspinam, podważam, płuczę]

- id: fallen-star
  category: Prośby
  text: Spadła gwiazda i gaśnie
  kind: trouble
  obstacle: niemoc gwiazdy
  scene: >-
    Na początku {way:gen} leży gwiazda wielkości jeża i cyka, stygnąc. Za bardzo się wychyliła, bo chciała
    coś zobaczyć. Szepcze, że statki trzymają według niej kurs. Odkąd tu stoisz, z białej zrobiła się
    pomarańczowa.
  setbacks:
    - >-
      Gwiazda mruga i przygasa do ciemnej czerwieni. Pyta, czy możesz do niej mówić, wszystko jedno o czym, bo
      jeszcze nigdy nie była po ciemku.
    - >-
      Gwiazdą wstrząsa dreszcz i odpada jej jedno ramię. Kiedy ktoś w pobliżu przypadkiem czegoś sobie życzy,
      rozjaśnia się na sekundę.
  overcome: >-
    Pod paznokieć weszła ci drobinka gwiezdnego blasku i nie daje się wymyć. Odtąd nawet w największej
    ciemności jedno małe światełko będzie cię znało po imieniu.
  cues: [gwiazda, gwiazdka, ogrzewam, ogień, życzenie, życzę, rzucam, podrzucam, katapulta, proca,
    wystrzelić, poleruję, dmucham, niebo, latawiec, światło, otulam]

- id: moving-day
  category: Prośby
  text: Zło nadciąga, a babcia nie jedzie
  kind: being
  obstacle: uparta babcia
  scene: >-
    Do {curse:gen} jest stąd tak blisko, że {folk} wywożą starszych w bezpieczne miejsce. Tylko jedna babcia
    nie chce wstać z bujanego fotela i rodzina błaga cię o pomoc. Obok w donicy rośnie pigwa, którą posadził
    jej mąż, i babcia samej jej nie zostawi.
  setbacks:
    - >-
      Babcia spokojnie czeka, aż skończysz, częstuje cię miętówką i przywiązuje się do fotela. Najmłodszy wnuk
      oznajmia, że on też zostaje.
    - >-
      Fotel buja się dalej. „W tym roku zakwitnie – mówi babcia. – Obiecał mi”. Woźnica woła, że może poczekać
      jeszcze dziesięć minut.
  overcome: >-
    Dalej w koleinie leży wałek do ciasta, a przy nim karteczka, na której babcinym pismem objaśniono, gdzie
    celować. Przez całe popołudnie zdaje ci się, że pachnie kwitnąca pigwa.
  cues: [babcia, babci, fotel, drzewko, drzewo, pigwa, donica, niosę, zabieram, szczepka, pestka, mąż, męża,
    słucham, przekonuję, wóz, obiecuję, taczka]

- id: friend-loses-heart
  category: Prośby
  text: Ktoś bliski boi się iść dalej
  kind: trouble
  obstacle: złe przeczucie
  scene: >-
    {ally} siada na początku {way:gen} i błaga, żeby dalej nie iść. Wszystko przez dzisiejszy sen, w którym
    idziesz tam i już nie wracasz. Trzy rzeczy z tego snu zdążyły się sprawdzić. Czwartą był biały ptak.
  setbacks:
    - >-
      „We śnie też tak było” – szepcze {ally} i łapie cię za kostkę. Tobie również zaczyna się robić
      nieswojo.
    - >-
      Strach nie mija. Zza {landmark:gen} wychodzi biały ptak i patrzy na ciebie. Choć może to tylko gołąb,
      który wpadł do mąki.
  overcome: >-
    Droga biegnie dalej, daleko poza miejsce, w którym urwał się sen. Przechadza się po niej biały ptak. Z
    bliska widać, że to tylko gołąb, który wpadł do mąki.
  cues: [sen, snu, śnie, strach, boję, przyjaciel, ptak, obiecuję, pocieszam, odwaga, przytulam, żart,
    słucham, zmieniam, talizman, razem, odpukać]

- id: wolf-in-the-snare
  category: Prośby
  text: Wilczyca we wnykach ładnie prosi
  kind: being
  obstacle: wilczyca we wnykach
  scene: >-
    Obok {landmark:gen} leży wilczyca z łapą w drucianych wnykach. Prosi o pomoc, a ponieważ jest uczciwa,
    dodaje, że umiera z głodu i prawdopodobnie cię zje. Zza jej grzbietu wyglądają trzy wilczki. Kołek wbito
    głęboko.
  setbacks:
    - >-
      Zęby kłapią tuż przy twoim uchu. „Przepraszam – mówi wilczyca. – Uprzedzałam”. Drut zacisnął się
      mocniej.
    - >-
      Wnyki trzymają. Wilczyca kładzie łeb na ziemi i prosi, żeby zabrać chociaż młode. Gdzieś pogwizduje
      kłusownik, coraz bliżej.
  overcome: >-
    Nikt cię nie zjadł, a wcale się na to nie zanosiło. Nocą zza wzgórz przylatuje wycie i zostaje ci w
    gardle. Odpowie na nie każdy wilk w Veiranie.
  cues: [wilk, wilczyca, wnyki, drut, łapa, kołek, wilczki, karmię, nakarmić, przecinam, kaganiec,
    obietnica, wykopuję, bandaż, opatruję, ufam]

- id: show-must-go-on
  category: Prośby
  text: Zaraz przedstawienie, a aktorzy uciekli
  kind: trouble
  obstacle: widmo klapy
  scene: >-
    Łapie cię za rękaw stary dyrektor wędrownego teatrzyku. Aktorzy mu uciekli, obok {landmark:gen} kurtyna
    idzie już w górę, a dzieci {folk:gen} zapłaciły za wstęp po guziku, i to wcale nie zapasowym. Dyrektor
    ma drewniany miecz, tylną połowę konia i ani linijki tekstu.
  setbacks:
    - >-
      Zapada straszna cisza, a dziecko z pierwszego rzędu pyta, kiedy się zacznie. Dyrektor bierze się do
      oddawania guzików.
    - >-
      Przedstawienie leży, dekoracje też. Dzieci skandują, że chcą smoka, bo smok był na afiszu.
  overcome: >-
    Tutejsze dzieci jeszcze przez lata będą odgrywać twój wyczyn i kłócić się, kto tym razem musi być tobą.
    Nie wiadomo jakim sposobem zostaje ci tylna połowa konia.
  cues: [przedstawienie, teatr, gram, odgrywam, zagrać, scena, miecz, koń, konia, kurtyna, dzieci, kukiełka,
    bajka, żongluję, śpiewam, widownia]

- id: unsent-letter
  category: Prośby
  text: Czterdzieści lat bez jednego słowa
  kind: being
  obstacle: nieśmiały latarnik
  scene: >-
    Latarnik pyta, czy masz może lekkie pióro. Od czterdziestu lat kocha kobietę, która naprawia sieci. Ona
    za godzinę wyjeżdża na zawsze, a on ma na razie w liście słowo „Szanowna”. Widać ją stąd, obok
    {landmark:gen}. Bardzo powoli przepakowuje wciąż tę samą torbę.
  setbacks:
    - >-
      W całym tym zamieszaniu latarnik ląduje o metr od niej, zauważa, że ciepło jak na tę porę roku, i wraca.
      Ona zapina pierwszą sprzączkę.
    - >-
      Latarnik traci odwagę i zjada list. Wymyka mu się tylko, że jej latarnię zawsze zapala pierwszą, choć
      nadkłada przez to dwa kilometry.
  overcome: >-
    O zmierzchu znajdujesz długą mosiężną tyczkę latarnika, opartą o ostatnią latarnię, i zabierasz ją ze
    sobą. Przychodzi ci na myśl parę rzeczy, które trzeba będzie komuś powiedzieć po powrocie do domu.
  cues: [list, miłość, kocham, piszę, napisać, dyktuję, słowo, latarnia, latarnik, mówię, wyznać, odwaga,
    kwiaty, przedstawiam, sieć, sieci, torba]

- id: birthday-nobody-came
  category: Prośby
  text: Nikt nie przyszedł na urodziny potwora
  kind: being
  obstacle: samotny solenizant
  scene: >-
    Obok {landmark:gen}, przy stole nakrytym na trzydzieści osób, siedzi samotnie dziewięciooki potwór w
    papierowej czapeczce. Mówi, że naprawdę nie musisz zostawać. Zaproszenia leżą równym stosikiem przy jego
    pazurze, bo nie chciał nikomu zawracać głowy.
  setbacks:
    - >-
      „Nic nie szkodzi” – mówi potwór i zaczyna chować galaretki, po jednej. Teraz nie odejdziesz, choćby się
      paliło.
    - >-
      Potwór próbuje się uśmiechnąć i {folk}, już prawie przy stole, uciekają gdzie pieprz rośnie. Świeczki na
      torcie dopalają się do lukru.
  overcome: >-
    Cokolwiek by mówić o tych urodzinach, ktoś jednak przyszedł. W swoich rzeczach znajdujesz paczuszkę z
    twoim imieniem, starannie wykaligrafowanym pazurem, a w niej piszczałkę, którą słychać w trzech powiatach.
  cues: [przyjęcie, urodziny, potwór, zaproszenie, zapraszam, roznoszę, tort, świeczka, śpiewam, sto lat,
    zabawa, prezent, gość, goście, tańczę, życzenia]

- id: well-run-dry
  category: Prośby
  text: Skończyła się ostatnia woda
  kind: trouble
  obstacle: wielka susza
  scene: >-
    Dziewczynka podaje ci kubek dla gości, a w nim łyżkę wody. Dociera do ciebie, że to wszystko, co mają
    {folk}. Od przebudzenia {curse:gen} z pompy leci tylko kurz. Nikt cię o nic nie prosi, ale głęboko w
    rurze coś stuka.
  setbacks:
    - >-
      Pompa stęka i wypluwa jedną suchą żabę, która mówi, że niżej jest jeszcze gorzej. Dziewczynka dziękuje
      ci za dobre chęci.
    - >-
      Woda nie leci, za to odpada rączka. W ciszy zauważasz sznur mrówek, które maszerują pod {landmark:acc}
      i wracają z mokrymi nogami.
  overcome: >-
    Odtąd zawsze będziesz dopijać do ostatniej kropli. W torbie znajdujesz kubek dla gości, wciąż z łyżką wody
    na dnie. Choćby go przechylać bez końca, nigdy nie jest całkiem pusty.
  cues: [woda, wodzie, pompa, pompuję, rura, kubek, zalewam, wlewam, stukam, kopię, wykopać, przetykam,
    deszcz, różdżka, źródło, studnia, naprawiam]
