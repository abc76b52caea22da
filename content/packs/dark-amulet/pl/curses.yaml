- id: hush
  name: Głucha Cisza
  text: Dziecko nareszcie usnęło i nic nie ma prawa go obudzić
  threat: >-
    Z Veiranu wyciekają dźwięki. Najpierw umilkły dzwony, potem ptaki, a teraz nie da się już zawołać o
    pomoc. Wszystko idzie od jednej chaty, w której zmęczony ojciec ubłagał kiedyś cały świat, żeby był
    cicho.
  omens:
    - Twoich kroków już nie słychać i nie umiesz powiedzieć, od kiedy.
    - Ktoś tuż obok woła cię z całej siły, a z ust wypada mu tylko kłaczek waty.
  arrival: >-
    Szary filc okrywa pola, drzewa i każdy kamień z osobna. Wodospad leci w dół bez jednego szmeru. Ludzie
    mijają cię w samych skarpetkach, rozmawiając na migi, i bicie własnego serca zaczyna ci się wydawać
    bardzo niegrzeczne.
  scenery:
    way: filcowa uliczka
    landmark: obandażowana dzwonnica
    folk: ludzie w skarpetkach
  ally:
    name: Migosław
    text: Kiwa na ciebie Migosław, miejski obwoływacz, który nauczył się każdemu wszystko tłumaczyć na migi.
    cues: [obwoływacz]
  detail:
    text: Pod poduszką znajdujesz ostatnie w dolinie „kukuryku”, zakręcone w słoiku i wściekłe.
    cues: [kukuryku, słoik]
  heart: otulona kołyska
  finale: >-
    Stajesz przed otuloną kołyską. Wszystkie skradzione dźwięki zaszyto w jej kołderce, aż puszczają szwy.
    Ojciec, szary ze zmęczenia, buja ją nogą i trzyma palec na ustach. W środku leży dziewczynka z szeroko
    otwartymi oczami. Od lat czeka, żeby ktoś się do niej odezwał.
  undone: >-
    Dziecko płacze. Nie znasz piękniejszego hałasu. Zaraz potem wraca wodospad, i gawrony, i wszystkie
    dzwony Veiranu, i uzbierane przez lata „dzień dobry”. Sąsiadki biegną na wyścigi, żeby ponosić małą. A w
    samym środku tego harmidru, na wznak w trawie, śpi jej ojciec.

- id: long-stay
  name: Długie Warowanie
  text: Dobry pies usłyszał „zostań”, więc został
  threat: >-
    W całym Veiranie wszystko staje tam, gdzie było. Promy nie odbijają, rzeki się ociągają, a podróżni
    przysiadają i porastają mchem. Zaczęło się na rozstajach, kiedy pewien owczarz powiedział: „Zaraz
    wracam”.
  omens:
    - Wszyscy dokoła naraz podnoszą głowy, jakby skrzypnęła furtka, a potem powoli je opuszczają.
    - Przystajesz na jeden oddech i musisz wyrywać stopy z korzeni, które zdążyły je obrosnąć.
  arrival: >-
    Każde źdźbło trawy wychyla się w tę samą stronę i patrzy na drogę. Wozy zapadły się po osie, a woźnice
    kłaniają ci się spod bluszczu. Nawet deszcz stanął w połowie drogi. Rozgarniasz go jak firankę.
  scenery:
    way: zarośnięty wygon
    landmark: omszały dyliżans
    folk: zasiedziali podróżni
  ally:
    name: Hycusia
    text: >-
      Wskakuje na ciebie Hycusia, pchła, która nie usiedzi na miejscu i wszystko inne też umie poderwać do
      skoku.
    cues: [pchła, pchle, pchłę, pchełka, pchełce]
  detail:
    text: Wyciągasz z krzaków pogryzioną skórzaną piłkę, za którą musi pobiec wszystko, co żyje.
    cues: [piłka, piłce, piłkę, piłeczka]
  heart: pasterski kij
  finale: >-
    Na rozstajach sterczy pasterski kij, a na niego ciasno nawinęły się wszystkie drogi Veiranu. Wiszą na
    nim kożuch i fujarka. Obok leży stary pies o siwym pysku. Od razu widzi, że to nie jego pan. Mimo to raz
    uderza ogonem o ziemię.
  undone: >-
    Deszcz dolatuje do ziemi. Koła się toczą, rzeki nadrabiają spóźnienie i w całym Veiranie ludzie
    docierają do domów. Stary pies wstaje i przeciąga się, najpierw przód, potem tył. Nagle stawia uszy na
    coś, czego ty nie słyszysz, i gna przez wzgórze jak szczeniak. Gdzieś bardzo daleko ktoś mówi: „No,
    jesteś. Dobry pies”.

- id: second-helping
  name: Wieczna Dokładka
  text: Przysięgła, że już nikt nigdy nie wstanie od stołu głodny
  threat: >-
    Plony całego Veiranu znikają w jednej kuchni. Najpierw sady, potem ziarno na siew, wreszcie same pola, a
    gościom nie wolno odejść od stołu. Kucharka miała kiedyś pięcioro dzieci, ciężki przednówek i jedną
    brukiew.
  omens:
    - Znajdujesz w kieszeni ciepłego pieroga i czujesz, że ktoś patrzy, czy go zjesz.
    - W krajobrazie brakuje kawałka, a brzeg dziury ma kształt chochli.
  arrival: >-
    Przez całą dolinę, jak okiem sięgnąć, biegnie jeden stół i jęczy pod półmiskami. Wzgórza po bokach
    wyskrobano do gołej skały. Umęczeni goście dają ci oczami znaki, żeby uciekać, ale krzesło już trąca cię
    pod kolana.
  scenery:
    way: bezkresny obrus
    landmark: turnia brudnych talerzy
    folk: przejedzeni goście
  ally:
    name: Gulbert
    text: >-
      Człapie za tobą Gulbert, pelikan, który przetrwał tylko dlatego, że w dziobie schowa rzecz każdej
      wielkości.
    cues: [pelikan]
  detail:
    text: >-
      Na spodzie talerza ktoś wydrapał przepis na wodziankę, z pięcioma dziecięcymi podpisami i dopiskiem:
      „Nam wystarczało”.
    cues: [przepis, wodzianka, wodziance, wodziankę]
  heart: bezdenny kocioł
  finale: >-
    Do bezdennego kotła zsuwają się całe łąki. Kucharka pali pod nim własnymi meblami, a chochlę przywiązała
    sobie do ręki troczkiem fartucha. Na półce stoi pięć małych miseczek. Kobieta jest chuda jak szczapa i
    dociera do ciebie, że sama ani razu nie usiadła do stołu.
  undone: >-
    Para spływa w dolinę, a gdzie osiądzie, tam wschodzi jęczmień. Od dalekiego końca stołu wstaje pięcioro
    siwych gości. Siedzieli tam cały czas, dorośli i zdrowi. Odsuwają krzesło dla mamy. „A wiecie co”, mówi
    kucharka, „chyba bym co nieco przekąsiła”.

- id: last-dance
  name: Ostatni Taniec
  text: Jeszcze jeden kawałek, bo rano odpływają statki
  threat: >-
    Po Veiranie rozchodzi się walc, a kto go usłyszy, musi tańczyć. Pługi rdzewieją, piece stygną i każdy
    świt spóźnia się bardziej niż poprzedni. Gdzieś kiedyś pewna dziewczyna zapragnęła, żeby ta jedna noc
    nigdy się nie skończyła.
  omens:
    - "Łapiesz się na tym, że idziesz na trzy: jeden krok długi, dwa krótkie."
    - >-
      Ktoś w zdartych butach mija cię w obrotach, cały w uśmiechach, i przez ramię mówi bezgłośnie:
      „Ratunku”.
  arrival: >-
    Nad portem, w którym zawsze jest za pięć dwunasta, wiszą lampiony. Tancerze wytarli w nabrzeżu głęboką,
    gładką nieckę. Są młodzi, piękni i grubo pokryci kurzem. Wyciągają do ciebie ręce.
  scenery:
    way: oświetlone nabrzeże
    landmark: muszla koncertowa
    folk: tancerze
  ally:
    name: Deptuła
    text: Wpada na ciebie Deptuła, majtek, któremu słoń nadepnął na ucho, więc każdego potrafi wybić z rytmu.
    cues: [majtek, majtka, majtkiem, marynarz]
  detail:
    text: Tancerka upuszcza ci białą rękawiczkę; komu ją podasz, musi rzucić wszystko i iść z tobą w tany.
    cues: [rękawiczka, rękawiczce, rękawiczkę]
  heart: niestrudzone skrzypce
  finale: >-
    Niestrudzone skrzypce wiszą w powietrzu i rzępolą na ostatniej strunie. Ktoś podwinął ostatnią stronę
    nut. Na kurtynę z żagla napiera od zewnątrz świt. Obok ciebie wirują dziewczyna i marynarz, a ilekroć on
    otwiera usta, żeby się pożegnać, melodia zaczyna się od nowa.
  undone: >-
    Melodia dobiega końca i jest to dobry koniec. Po wodzie nadchodzi ranek. Wszyscy siadają na nabrzeżu i
    zdejmują buty. Dziewczyna mówi „do widzenia” i odkrywa, że da się to wytrzymać. A daleko za falochronem
    po raz pierwszy widać dzień, w którym on może wrócić.

- id: careful-wall
  name: Troskliwy Mur
  text: Stanął po to, żeby jednemu chłopcu nigdy nic się nie stało
  threat: >-
    W całym Veiranie rosną mury: przez pola, przez kuchnie, przez środek łóżek. Wkrótce każdy będzie
    zupełnie bezpieczny i zupełnie sam. Pierwszy sięgał ledwie kolan, a postawiła go pewna murarka, kiedy
    jej synek się przewrócił.
  omens:
    - Wszystkie ostre kanty w okolicy są owinięte watą, a nie wiadomo, kto to zrobił.
    - Między tobą a najbliższą osobą pojawił się rządek cegieł. Zaprawa jest jeszcze mokra.
  arrival: >-
    Wchodzisz rynną, bo bramy nie ma. Za murem jest następny mur. Ciernie noszą korki, staw ma pokrywkę, a z
    tysiąca przytulnych ceglanych komórek dobiegają pytania, jaka dziś pogoda.
  scenery:
    way: wąski gzyms
    landmark: baszta bez drzwi
    folk: obmurowani sąsiedzi
  ally:
    name: Wijunia
    text: Wokół nadgarstka owija ci się Wijunia, gałązka bluszczu, która we wszystkim znajdzie słaby punkt.
    cues: [bluszcz, gałązka, gałązce, gałązkę]
  detail:
    text: >-
      Zza muru wylatuje latawiec z bardzo długim sznurkiem i napisem: „Mamo, mam trzydzieści cztery lata”.
    cues: [latawiec, latawca, latawcem]
  heart: pierwsza cegła
  finale: >-
    Docierasz do pierwszej cegły, na której wspierają się wszystkie mury Veiranu. Jest mała, czerwona, z
    odciskiem dziecięcej dłoni, a zaprawa pod nią nigdy nie wyschła. Murarka klęczy przy niej z kielnią i
    sprawdza, czy nigdzie nie wieje. Z drugiej strony ktoś cierpliwie stuka łyżeczką.
  undone: >-
    W całym Veiranie mury kładą się na ziemi i zostają drogami. Brodaty mężczyzna wychodzi na wiatr, mruży
    oczy, przebiega sześć kroków i pada jak długi. Matka ściska się za łokcie i nie rusza z miejsca. On
    ogląda zdarte kolano, a potem całe ogromne niebo. I wstaje sam.

- id: hiding-place
  name: Najlepsza Kryjówka
  text: Reszta poszła do domu i nikt nie przyszedł szukać
  threat: >-
    W Veiranie wszystko się chowa. Najpierw łyżki, potem krowy, a teraz nie można się doszukać całych wsi.
    Dawno temu, w letni wieczór, pewna dziewczynka znalazła bardzo dobre miejsce i zabawa skończyła się bez
    niej.
  omens:
    - Tuż za tobą coś chichocze, a para małych bucików cofa się za róg.
    - Chcesz spojrzeć na własną rękę i znajdujesz ją dopiero za trzecim razem.
  arrival: >-
    Ogród wygląda na pusty. Potem dostrzegasz komin wystający z żywopłotu i krowę, która stoi bez ruchu za
    młodą brzózką. Zmierzcha, trawa jest mokra i wszystko na mile wokoło wstrzymuje oddech.
  scenery:
    way: cisowa alejka
    landmark: drzewo do zaklepywania
    folk: gracze w chowanego
  ally:
    name: Niuchacy
    text: >-
      Niuchacy, sędziwy ogar, który wywęszy wszystko, byle mu to opisać, dźwiga się ze stęknięciem i idzie z
      tobą.
    cues: [ogar, ogarze, pies, psa, psem, psu]
  detail:
    text: >-
      Na gałęzi wisi opaska tego, kto szukał; każdemu, kto zawiąże nią oczy, szepcze „ciepło” albo „zimno”.
    cues: [opaska, opasce, opaskę]
  heart: wiklinowy kufer
  finale: >-
    Za ostatnim żywopłotem stoi wiklinowy kufer, a w jego cieniu tulą się wszystkie zaginione wsie. Kiedy
    patrzysz prosto na niego, odsuwa się bokiem. Pasek zsunął się i sam zapiął, spod wieka wystaje rąbek
    żółtej sukienki. „Wygrałam?”, pyta cienki głosik. Słychać, że płakał.
  undone: >-
    Wychodzą po kolei łyżki, krowy i wsie, z liśćmi we włosach. Na końcu dziewczynka w żółtej sukience.
    Przez ogród nadciągają latarki. Niosą je bardzo starzy ludzie, którzy wrócili jeszcze tamtej nocy i
    wracali odtąd co noc. „Raz, dwa, trzy, mamy cię”, mówią. „Och, mamy cię. Wygrałaś”.

- id: unwept-sea
  name: Niewypłakane Morze
  text: Powiedziano królowi, że chłopaki nie płaczą
  threat: >-
    W studniach, piwnicach i bruzdach Veiranu wzbiera słona woda, choć deszcz nie pada, a nikt nie umie
    uronić łzy. Gdzieś się to przecież musi podziać. Króla ukoronowano, gdy miał siedem lat, nazajutrz po
    pogrzebie, i był nadzwyczaj dzielny.
  omens:
    - W gardle rośnie ci cudza gula, a wszystko ma smak soli.
    - Twoje ślady napełniają się ciepłą wodą, której wciąż przybywa, a wszyscy zapewniają, że nic im nie jest.
  arrival: >-
    Morze stoi nad pałacem drżącą kopułą, pełne po brzegi, i nie roni ani kropli. Wchodzisz pod spód. Po
    suficie pływają ryby. Dworzanie w krochmalonych kołnierzach, z bardzo szeroko otwartymi oczami,
    zauważają, że piękną mamy dziś pogodę.
  scenery:
    way: ociekający taras
    landmark: sucha fontanna
    folk: dworzanie
  ally:
    name: Szlochna
    text: >-
      Po cichu dołącza do ciebie Szlochna, wygnana przekupka z cebulą, która zmiękczy każde serce i z
      każdego oka wyciśnie łzę.
    cues: [przekupka, przekupce, przekupkę, cebula]
  detail:
    text: Znajdujesz nigdy nieużytą chusteczkę, która wchłonie cały staw i wciąż pachnie czyjąś mamą.
    cues: [chusteczka, chusteczce, chusteczkę, chustka, chustce]
  heart: ciasna korona
  finale: >-
    Całe morze chwieje się nad tobą na jednej ciasnej koronie. Stary król nosi ją od siódmego roku życia i
    nie śmie pochylić głowy. Zapinka dawno zardzewiała. Za plecami trzyma za ucho włóczkowego królika.
    „Czujemy się wybornie”, mówi, a broda mu się trzęsie.
  undone: >-
    Król płacze jak siedmiolatek, a morze spada miękkim, słodkim deszczem i spłukuje sól ze wszystkich pól
    Veiranu. Stara niania obejmuje go, na ile starcza jej rąk. Potem pachnie mokrą ziemią, a król pyta, czy
    ktoś chciałby posłuchać o jego mamie.

- id: banked-fire
  name: Zarzewie Niezgody
  text: Dwie siostry od pięćdziesięciu lat odgrzewają jedną kłótnię
  threat: >-
    Pod Veiranem tli się ogień. Gdzie wydostanie się dym, tam przyjaciele przypominają sobie wszystkie
    urazy, a miasta pękają na pół. Roznieciły go dwie siostry, a poszło o coś, co jedna od drugiej
    pożyczyła.
  omens:
    - Czujesz dym i nagle co do słowa pamiętasz, co ci ktoś powiedział dziewięć lat temu.
    - >-
      Dwaj starzy przyjaciele odwracają się do siebie plecami, a między ich piętami otwiera się rozżarzona
      szczelina.
  arrival: >-
    Popiół sypie na miasto, w którym każdy dom stoi tyłem do pozostałych. Ziemia parzy przez podeszwy.
    Ludzie dźwigają węglarki pełne starych przytyków i proszą cię o przekazanie osobie obok, że się do niej
    nie odzywają.
  scenery:
    way: dymiąca ulica
    landmark: rozdwojony komin
    folk: obrażeni palacze
  ally:
    name: Gruchomił
    text: >-
      Ląduje przy tobie Gruchomił, okopcony gołąb pocztowy, u którego każda wiadomość po drodze łagodnieje.
    cues: [gołąb, gołębia, gołębiem, gołąbek]
  detail:
    text: Wygrzebujesz z popiołu portret dwóch dziewczynek pod jednym płaszczem; jest zupełnie chłodny.
    cues: [portret, portrecie]
  heart: rozżarzony węgiel
  finale: >-
    Osłaniasz twarz przed rozżarzonym węglem. Leży w kominku przedzielonym na pół kredą. Po każdej stronie
    siedzi staruszka z własnym miechem. Na półce stoi dzbanek bez ucha. Ilekroć żar przygasa, obie mają
    strach w oczach. To jedyne, co jeszcze robią razem.
  undone: >-
    Ziemia stygnie, cykając jak piekarnik. W całym Veiranie ludzie urywają w pół krzyku i czują, że muszą
    się przytulić. Z popiołu wyrastają malwy. „Brzydki był ten dzbanek”, mówi jedna siostra. „Paskudny”,
    mówi druga. Wieczór jest wyjątkowo chłodny, a płaszcz tylko jeden.

- id: unsent-letter
  name: Niewysłany List
  text: Dziesięć milionów początków i ani jednego „przepraszam”
  threat: >-
    Veiran tonie w zmiętym papierze, a gdzie go nawieje, tam ludzie gubią końce zdań. Obietnice i przestrogi
    urywają się w połowie. Kartki lecą z okna pewnego człowieka, który od dawna zbiera się, żeby napisać do
    córki.
  omens:
    - Pod nogi toczy ci się papierowa kulka. W środku jest tylko „Kochana”, przekreślone.
    - Zaczynasz mówić coś ważnego, a mokra kreska atramentu skreśla to w powietrzu.
  arrival: >-
    Brniesz przez białe, szeleszczące wzgórza. Wije się między nimi rzeka atramentu, która co chwila
    zawraca. Podbiegają do ciebie cienkie, złożone we czworo postacie, chrząkają i mówią: „Chciałem tylko”
    oraz „Chodzi o to, że”.
  scenery:
    way: liniowany margines
    landmark: przepełniony kosz na papiery
    folk: brudnopisy
  ally:
    name: Chlapcio
    text: Pluska za tobą Chlapcio, kleks, który mówi prosto z mostu to, co inni tylko myślą.
    cues: [kleks]
  detail:
    text: >-
      Odklejasz od pięty znaczek; na co się go naklei, to zostanie doręczone, choćby było wielkie i bardzo
      nie chciało.
    cues: [znaczek, znaczka, znaczkiem]
  heart: gęsie pióro
  finale: >-
    Gęsie pióro jest wysokie jak maszt i skreśla szybciej, niż staruszek pisze. Popija z kałamarza przy jego
    łokciu. Obok czeka jedna koperta, miękka ze starości. Czytasz adres, a potem wyglądasz przez okno. To
    dom naprzeciwko.
  undone: >-
    Papierowe wzgórza odlatują stadem białych ptaków i w całym Veiranie ludzie kończą zaczęte zdania. Bardzo
    często słowami „cię kocham”. Staruszek przechodzi przez ulicę w kapciach, bez żadnej kartki. Drzwi
    otwierają się, zanim zapuka. Za plecami córki widać przedpokój pełen zmiętego papieru.

- id: unpicking
  name: Wielkie Prucie
  text: Tkaczka będzie zaczynać od nowa, aż wyjdzie jak trzeba
  threat: >-
    Pruje się wszystko, co w Veiranie niedoskonałe: krzywe uliczki, koty z klapniętym uchem, piegowaci
    ludzie. Strzępią się, a nitkę ktoś zwija. Pewna tkaczka pokazała kiedyś swoją najlepszą pracę i
    usłyszała, że prawie dobrze.
  omens:
    - Na tym, co najmniej w sobie lubisz, pojawia się mały krzyżyk zrobiony kredą.
    - Z czubka palca zwisa ci nitka, a coś bardzo daleko zaczyna ją naciągać.
  arrival: >-
    Wzgórza rzedną do gołej osnowy, spod której prześwituje białe nic. Stąpasz po tym, co zostało. Na wpół
    spruci ludzie siedzą i trzymają się za końce. Jednej nienagannej stokrotce pozwolono zostać, na razie.
  scenery:
    way: postrzępiony rąbek
    landmark: olbrzymia szpula
    folk: nadpruci mieszkańcy
  ally:
    name: Fastrygiusz
    text: Na ramię spuszcza ci się Fastrygiusz, pająk, którego łaty są szkaradne i nigdy nie puszczają.
    cues: [pająk, pajączek, pajączka]
  detail:
    text: Ratujesz koślawą makatkę, pierwszą pracę tkaczki; nic jej nie przetnie, nie spali ani nie spruje.
    cues: [makatka, makatce, makatkę]
  heart: opaczne krosno
  finale: >-
    Opaczne krosno zasłania całe niebo i wciąga Veiran nitka po nitce. Czółenko świszcze ci koło ucha, pedał
    chodzi sam. Tkaczka kuli się z lupą nad jednym calem płótna. Znalazła właśnie skazę we własnej lewej
    dłoni i już się do niej zabrała.
  undone: >-
    Kolory pędzą z powrotem po nitkach. Uliczki wracają krzywe, koty kłapouche, a piegi spadają jak ciepły
    deszcz, przeważnie na właściwe nosy. Tkaczka wpatruje się w pagórek, który wyszedł trochę garbaty.
    Dzieci już się z niego turlają. „Może być”, mówi na próbę i idzie do nich.

- id: borrowed-face
  name: Pożyczona Twarz
  text: Chciał tylko być tym, kogo polubisz najbardziej
  threat: >-
    Mieszkańcy Veiranu budzą się z twarzami gładkimi jak jajko i własne rodziny mijają ich na ulicy. Ktoś te
    twarze pożycza. Zaczęło się od nowego chłopca w obcym mieście, który odgapił czyjś uśmiech.
  omens:
    - Ktoś zupełnie obcy śmieje się twoim śmiechem i wychodzi mu to lepiej.
    - Dotykasz twarzy, żeby sprawdzić, czy jest, a ona przesuwa się trochę jak luźna pokrywka.
  arrival: >-
    Miasteczko przestawia się, żeby ci dogodzić. Drzwi przybierają twój ulubiony kolor, a piekarnia z
    przejęciem pachnie twoim dzieciństwem. Każdy dom ma grubość jednej deski. Z tyłu siedzą ludzie bez
    twarzy, z imionami przypiętymi do płaszczy.
  scenery:
    way: lustrzany bulwar
    landmark: uśmiechnięta brama
    folk: mieszczanie bez twarzy
  ally:
    name: Prychosław
    text: >-
      Prychosław, kot, który nigdy nie próbował się nikomu podobać i przejrzy każde przebranie, przypadkiem
      idzie w tę samą stronę.
    cues: [kot, kocie, kocur, kotek]
  detail:
    text: >-
      Za okiennicą odkrywasz pudełko po zapałkach ze wspaniałym żukiem w środku i podpisem: „To lubię
      naprawdę”.
    cues: [pudełko, żuk, żuczek, żuczka]
  heart: woskowa maska
  finale: >-
    Woskowa maska odwraca się do ciebie z twarzą, którą najbardziej chcesz zobaczyć. Pod spodem leżą tysiące
    innych, warstwa na warstwie, i miękną w świetle rampy. Wszystkie trzyma jedna tasiemka. Spod ogromnej
    brody wystają dwie chude, drżące nogi. „Tak dobrze?”, pyta maska. „Umiem też inne”.
  undone: >-
    Twarze odlatują do domów jak szpaki i cały Veiran woła się po imieniu. Zostaje jedna. Ma odstające uszy
    i zmartwione czoło, i tę właśnie chłopiec zakłada. Dziewczynka z trzepaka ogląda go od stóp do głów. „Ty
    jesteś nowy”, mówi. „Co lubisz?” I chłopiec jej opowiada.

- id: great-keeping
  name: Wielka Graciarnia
  text: Niczego nie wolno wyrzucić, bo może ona tego dotykała
  threat: >-
    W Veiranie z niczym nie można się rozstać. Suche liście nie spadają, kubki lgną do rąk, a wszystko to
    sunie powoli ku jednemu domowi. Mieszka tam wdowiec, który najpierw zachował spinki żony, potem jej
    gazety, a potem kurz.
  omens:
    - Coś, co przed laty poszło na śmietnik, znów leży w twojej kieszeni, starannie zawinięte w bibułkę.
    - Ktoś przywiązał ci do nadgarstka tekturkę z napisem „Nie wyrzucać”.
  arrival: >-
    Wciskasz się bokiem w wąwóz z gazet, słoików i krzeseł. Stare wtorki, powiązane sznurkiem, piętrzą się
    pod chmury. Na półkach siedzą ludzie, którzy kiedyś powiedzieli jej dzień dobry, i proszą, żeby uważać
    na sterty.
  scenery:
    way: ścieżka między szafami
    landmark: wieża ze słoików
    folk: żywe pamiątki
  ally:
    name: Szperunia
    text: >-
      Sfruwa ci na pomoc Szperunia, sroka, która z najbliższej sterty wygrzebie po jednej sztuce
      czegokolwiek.
    cues: [sroka, sroce, srokę, sroczka]
  detail:
    text: >-
      Trafiasz na pudło na kapelusze, w którym został jej śmiech; kiedy uchylić wieko, wszystko wokół robi
      się lżejsze.
    cues: [pudło, pudle, pudełko]
  heart: puszka z guzikami
  finale: >-
    Na samym spodzie znajdujesz puszkę z guzikami, która ściąga do siebie cały świat. Wieczko obwiązano
    czterdziestoma rodzajami sznurka. Całą górę nad tobą podpiera jeden wieszak. Wdowiec gorączkowo
    przerzuca najbliższą stertę. „Gdzieś to tu jest”, mówi. „Przed chwilą miałem. To, jak wyglądała”.
  undone: >-
    Wszystkie suche liście w Veiranie spadają naraz, a pod nimi są pąki. Sterty rozchodzą się do domów.
    Staruszek stoi z pustymi rękami w pustym, słonecznym pokoju i nagle ma gdzie pamiętać: ona odwraca się
    od tego okna, ze spinką w ustach. „O”, mówi. „Tu jesteś”.

- id: house-of-tomorrow
  name: Dom Jutra
  text: Wszystko się zrobi, jutro z samego rana
  threat: >-
    Veiran został odłożony na później. Pisklęta już prawie się klują, rany już prawie się goją, a wiosna ma
    być lada dzień. Dni piętrzą się w domu szkutnika, który obiecał synowi, że popłyną razem, jak tylko
    będzie miał mniej roboty.
  omens:
    - Zbiera ci się na kichnięcie i godzinę później wciąż ci się zbiera.
    - Serce opuszcza jedno uderzenie i masz wyraźne wrażenie, że zamierza je odrobić kiedy indziej.
  arrival: >-
    Dom ma sto skrzydeł i na razie ani kawałka dachu. Wszędzie stoją skrzynie z nieużywanymi dniami, a przez
    szpary sączy się słońce. Majstrowie machają do ciebie z hamaków. Tak wygodnych foteli nie ma nigdzie na
    świecie.
  scenery:
    way: niedokończona weranda
    landmark: sterta nierozpakowanych wakacji
    folk: drzemiący majstrowie
  ally:
    name: Jużynka
    text: Jużynka, jętka jednodniówka, która każdego umie zagonić do roboty, nie ma czasu się przedstawiać.
    cues: [jętka, jętce, jętkę, jednodniówka]
  detail:
    text: Jedna skrzynka pękła, więc częstujesz się przepięknym sobotnim porankiem, jeszcze nieotwieranym.
    cues: [sobota, sobocie, sobotni, poranek, poranka]
  heart: gruby kalendarz
  finale: >-
    Wisi nad tobą kalendarz gruby jak stóg, a na każdej kartce ma napisane „Jutro”. Cały ciężar trzyma jeden
    krzywy gwóźdź. Pod spodem szkutnik porządkuje narzędzia obok łódki, której brakuje jednej deski. Na
    schodku siedzi chłopiec ze spakowanymi kanapkami. Już nie pyta.
  undone: >-
    Jest dzisiaj. W całym Veiranie jest dzisiaj, z hukiem pękają pąki i piszczą pisklęta. Rzeką płynie
    łódka, niepomalowana i trochę dziurawa. Chłopiec steruje, ojciec wylewa wodę. Zbiera się na deszcz, to
    naprawdę nie jest dzień na pływanie, a oni obaj śpiewają.

- id: small-country
  name: Kraina Maluchów
  text: Lalkarka zapragnęła, żeby jej dzieci zawsze były małe
  threat: >-
    Veiran rośnie w dół. Dęby kurczą się w żołędzie, kury włażą z powrotem do jajek, a kowale nie sięgają do
    kowadeł. Niedługo nie będzie komu brać na ręce. Pewna lalkarka zobaczyła, że jej najmłodsze się pakuje,
    i wypowiedziała życzenie.
  omens:
    - Rękawy masz jakby dłuższe niż przedtem i rusza ci się ząb.
    - >-
      Mija cię berbeć, wlokąc za sobą sędziowską togę, i z całych sił próbuje sobie przypomnieć, jak się
      czyta.
  arrival: >-
    Niebo jest wytapetowane w kaczuszki. Idziesz pod krzesłami, wśród drzew na okrągłych podstawkach, i
    ciągle jest zaraz po dobranocce. Dzieci o zmęczonych, dorosłych oczach pytają cię szeptem, czy ktoś
    dogląda im gospodarstwa.
  scenery:
    way: drewniany tor kolejki
    landmark: ogromny dom dla lalek
    folk: zdrobniali dorośli
  ally:
    name: Tulimir
    text: Tulimir, jednooki pluszowy miś, przy którym nie sposób się bać, podaje ci wyłysiałą łapkę.
    cues: [miś, misia, misiem, misiowi, pluszak]
  detail:
    text: >-
      Na dnie skrzyni z zabawkami leży melonik kogoś dorosłego; kto go włoży, tego wszyscy traktują
      poważnie.
    cues: [melonik, kapelusz]
  heart: karbowana futryna
  finale: >-
    Na karbowanej futrynie zaznaczono wzrost trojga dzieci, a każda nowa kreska jest niżej od poprzedniej.
    Ilekroć lalkarka nacina następną, świat kurczy się do miary. Scyzoryk jest już prawie przy podłodze.
    Spakowana walizka nie daje drzwiom się domknąć i przez szparę widać drogę.
  undone: >-
    Dęby strzelają w górę jak fajerwerki. W całym Veiranie trzeszczą szwy, a troje wysokich ludzi schyla
    się, żeby pocałować mamę w czubek głowy. Nie miała pojęcia, że wyrosną z nich tacy ciekawi ludzie. Macha
    im, aż boli ją ręka. Potem liczy krzesła, bo w niedzielę wszyscy przyjeżdżają na rosół.

- id: greener-grass
  name: Zielona Zazdrość
  text: Jeden ogród zabiera wszystko, co najlepsze, i wciąż mu mało
  threat: >-
    W Veiranie szarzeje wszystko, co ludzie kochają najbardziej: czerwone drzwi, głos do śpiewu, widok z
    okna. Cała uroda spływa do jednego ogrodu. Jego właściciel był zupełnie szczęśliwy aż do dnia, w którym
    zajrzał za płot.
  omens:
    - Wszyscy mają dużo ładniejsze buty niż ty, a przyłapujesz ich na tym, że gapią się na twoje.
    - Najpiękniejsza rzecz w okolicy nabiera koloru pomyj, a spod niej wyślizguje się zielony korzeń.
  arrival: >-
    Od tej zieleni aż bolą zęby. Po murach pną się kradzione zachody słońca, w donicach stoją cudze
    urodziny. Nic nie pachnie. Wszystkie kwiaty są odwrócone do ciebie tyłem i wyciągają szyje, żeby
    zobaczyć, co u sąsiada.
  scenery:
    way: przystrzyżony trawnik
    landmark: monstrualny żywopłot
    folk: ogrodniczkowie
  ally:
    name: Błogusia
    text: >-
      Błogusia, zadowolona z życia ropucha, która o byle rupieciu opowie jak o skarbie, z rozkoszą się z
      tobą zabierze.
    cues: [ropucha, ropusze, ropuchę]
  detail:
    text: >-
      Ratujesz ze śmietnika dmuchawiec, jedyne, co wyrosło tu z własnej woli; jego nasiona przyjmą się
      wszędzie.
    cues: [dmuchawiec, dmuchawca, dmuchawcem, mlecz]
  heart: ciekawska drabina
  finale: >-
    Ciekawska drabina zapuściła korzenie i wysysa nimi cały Veiran. Każdy szczebel jest zieleńszy od
    poprzedniego. Na szczycie chwieje się ogrodnik z lunetą przywiązaną do oka, plecami do wszystkiego, co
    ma. Obok ciebie stoi jego stary leżak, wciąż wygnieciony w kształt kogoś szczęśliwego.
  undone: >-
    Kolory wracają do siebie. Drzwi się rumienią, głosy dźwięczą, a ludzie w całym Veiranie stają jak wryci
    przed tym, co mają od lat. Ogrodnikowi zostaje spłachetek łysawej trawy i jedna śliwa. Nad płotem
    pojawia się głowa. „Zawsze panu zazdrościłem tej węgierki”, mówi sąsiad. Ogrodnik odwraca się i patrzy.

- id: kind-fog
  name: Litościwa Mgła
  text: Zabiera to, co boli, i wszystko, co było do tego przywiązane
  threat: >-
    Przez Veiran sunie ciepła mgła. Ludzie wychodzą z niej uśmiechnięci i pytają własne dzieci, jak im na
    imię. Ona chce tylko pomóc. Uwarzyła ją zielarka, żeby zapomnieć o jednej nocy, kiedy kogoś nie zdołała
    uratować.
  omens:
    - Znikła ci stara blizna, a razem z nią opowieść o tym, skąd się wzięła.
    - >-
      Próbujesz sobie przypomnieć drzwi własnego domu i trafiasz na miękkie białe miejsce, które wcale nie
      boli.
  arrival: >-
    Biel otula cię jak ręcznik po kąpieli. Drogowskazy wyblakły, nagrobki są gładkie. Podchodzą mili ludzie,
    przedstawiają się, na ile potrafią, i pytają, co cię sprowadza. Musisz się chwilę zastanowić.
  scenery:
    way: niknąca kładka
    landmark: pomnik bez napisu
    folk: zapominalscy
  ally:
    name: Krakomir
    text: >-
      Krakomir, kruk, który pamięta wszystko o wszystkich, zwłaszcza rzeczy wstydliwe, upiera się, że
      pójdzie z tobą.
    cues: [kruk]
  detail:
    text: Ostrożnie zrywasz pokrzywę; kogo oparzy, ten przypomina sobie, co jest dla niego najważniejsze.
    cues: [pokrzywa, pokrzywę, pokrzywie]
  heart: cynowa misa
  finale: >-
    Mgła przelewa się z cynowej misy prosto na twoje stopy. Podgrzewa ją błękitny płomyk, a na dnie, jak
    pierścionki w umywalce, leżą wspomnienia całej krainy. Zielarka miesza i się uśmiecha. Na ramionach ma
    męski płaszcz. „Ładny, prawda?”, mówi. „Ciekawe czyj”.
  undone: >-
    Powietrze się przeciera i wszystko znów ma brzegi. W całym Veiranie ludzie z krzykiem padają sobie w
    objęcia. Do zielarki wraca tamta straszna noc i zgina ją wpół. Ale za nią, jeden po drugim, idzie
    jedenaście tysięcy dni, które były przedtem. Zielarka otula się płaszczem i wymawia jego imię. A potem
    jeszcze raz.

- id: reckoning
  name: Słony Rachunek
  text: Sierota ślubowała, że nigdy nie będzie nikomu nic winna
  threat: >-
    Wszystko w Veiranie dostaje cenę. Za cień płaci się od łokcia, za kołysankę od zwrotki, a kto zalega,
    tego zabiera komornik. Zaczęło się od znajdy, której przy każdym posiłku wypominano, ile kosztuje.
  omens:
    - Ktoś życzliwie kiwa ci głową, a pod nogi sfruwa ci za to paragon.
    - Przy każdym twoim wdechu stuka gdzieś koralik liczydła, i to coraz bardziej niecierpliwie.
  arrival: >-
    Przy wejściu kasują cię jak bilet. Dalej na każdym liściu grzechocze metka, a matki stoją nad wózkami z
    notesami. Od lat nikt tu nie powiedział „dziękuję”, bo nikogo na to nie stać. Za widok płacisz osobno.
  scenery:
    way: płatna droga
    landmark: żelazny kantor
    folk: dłużnicy
  ally:
    name: Nulek
    text: Toczy się do ciebie Nulek, zbiegłe zero, które z każdej sumy zrobi dziesięć razy tyle albo nic.
    cues: [zero, zera, zerem, zerze]
  detail:
    text: >-
      Mały chłopiec daje ci kasztan, całkiem za darmo; w jego pobliżu myli się wszystko, co liczy albo
      mierzy.
    cues: [kasztan, kasztanek, kasztanka]
  heart: mosiężna waga
  finale: >-
    Góruje nad tobą mosiężna waga. Na jednej szali leżą wszystkie bogactwa Veiranu. Na drugiej stoi
    dziecięca miska kaszy i wciąż przeważa. Siwa kobieta wnosi na górę worek za workiem. Oś jęczy, a ty
    zauważasz, że szalę z kaszą ktoś dawno temu przywiązał do ziemi.
  undone: >-
    Metki odlatują jak babie lato. Słońce świeci na wszystkich, nieodpłatnie. Siwa kobieta stoi na ulicy z
    otwartą portmonetką i pyta, ile się należy, aż piekarz wciska jej w dłoń gorącą bułkę i nie chce o
    niczym słyszeć. Kobieta je powoli. Nie wiedziała, że pieczywo ma smak.

- id: if-only
  name: Wieczne Gdybanie
  text: Jedna zła minuta, rozpamiętywana, aż przetarła się na wylot
  threat: >-
    Czas w Veiranie zaczął się zacinać. Kubki spadają dwa razy, drogi wracają do swoich początków, a w
    niektórych wsiach od roku trwa ten sam ranek. W środku tego wszystkiego przewoźnik wraca i wraca do
    dnia, w którym źle zawiązał linę.
  omens:
    - Ktoś obok upuszcza coś i wzdycha, po czym upuszcza to znowu, z dokładnie tym samym westchnieniem.
    - Kawałek dalej widzisz własne plecy, tuż przed popełnieniem błędu.
  arrival: >-
    Rzeka płynie tu w kółko. Idąc brzegiem, mijasz wierzbę, czaplę i kobietę trzepiącą chodnik, a potem
    wierzbę, czaplę i kobietę trzepiącą chodnik. „Proszę się nami nie przejmować”, mówi za trzecim razem.
  scenery:
    way: zapętlona ścieżka
    landmark: wciąż ta sama wierzba
    folk: wciąż ci sami wieśniacy
  ally:
    name: Boczysław
    text: Boczysław, krab, który wszystko umie obejść bokiem, jeszcze nigdy nie zrobił dwa razy tego samego.
    cues: [krab]
  detail:
    text: >-
      Trzy razy znajdujesz ten sam naparstek i jeden zatrzymujesz; kiedy w niego puknąć, ostatnie sekundy
      toczą się inaczej.
    cues: [naparstek, naparstka, naparstkiem]
  heart: luźny węzeł
  finale: >-
    Przed tobą trzeszczy luźny węzeł, wielki jak chata, z przewleczoną przez środek rzeką i latami.
    Przewoźnik wiąże go od nowa. Węzeł puszcza, prom dryfuje ku jazowi i wszystko z szarpnięciem wraca na
    początek. Pasażerowie coś wołają z pokładu. Nigdy nie pozwolił im dokończyć.
  undone: >-
    Rzeka się prostuje i nadchodzi następna minuta. Prom spada z jazu i idzie w drzazgi. A potem pasażerowie
    jeden po drugim wychodzą na brzeg, mokrzy, źli i w komplecie. Przewoźnik liczy ich dwa razy. „Wołaliśmy,
    że umiemy pływać”, mówi któryś. W całym Veiranie robi się wreszcie popołudnie.

- id: white-night
  name: Biała Noc
  text: Przestraszone dziecko poprosiło, żeby nie gasić światła
  threat: >-
    Coś wypala z Veiranu noc. Gwiazdy znikły, sowy się potykają i od wiosny nikomu nic się nie przyśniło.
    Blask bije z latarni morskiej, gdzie dziecko latarnika zostało kiedyś samo i usłyszało coś na schodach.
  omens:
    - Twój cień skurczył się do kałuży i próbuje się schować pod butem.
    - Zamykasz oczy, a w środku jest tak samo jasno.
  arrival: >-
    Świece porastają przylądek jak pszenica. Są lampy pod łóżkami, lampy w szafach i lampy do oświetlania
    tyłów innych lamp. Ludzie o czerwonych oczach szurają obok ciebie z bańkami nafty, zbyt zmęczeni, żeby
    ziewnąć.
  scenery:
    way: zalana woskiem ścieżka
    landmark: oślepiająca latarnia morska
    folk: niewyspani latarnicy
  ally:
    name: Ćmichna
    text: >-
      Podchodzi do ciebie, powłócząc nogami, Ćmichna, sowa, która pod skrzydłami przechowała kawałek
      prawdziwej północy.
    cues: [sowa, sowie, sowę, sówka]
  detail:
    text: W czubku skarpetki znajdujesz ostatni sen w Veiranie, tak mocny, że uśpi każdego.
    cues: [sen, snu, snem, śnie, skarpetka, skarpetce, skarpetkę]
  heart: nocna lampka
  finale: >-
    Mrużąc oczy, patrzysz przez sto soczewek na nocną lampkę, nie większą od jajka. Rurami płynie do niej
    nafta z całego Veiranu. Obok siedzi sztywno dziecko i nie spuszcza wzroku z drzwi. Po drugiej stronie
    drapie w nie Ciemność, skurczona do rozmiarów kociaka. Zawsze przychodziła tylko po to, żeby otulić do
    snu.
  undone: >-
    Nadchodzi wieczór, granatowy i chłodny jak dłoń na rozpalonym czole. Dziecko zerka przez palce i pyta,
    co to za kropki. To gwiazdy. W dole łódź szoruje o kamyki i na schodach znów słychać kroki, ale tym
    razem dziecko wie czyje. Cały Veiran śpi do dziesiątej.

- id: old-country
  name: Rodzinna Wieś
  text: Jedna utracona wioska, wspominana tak mocno, że przykrywa resztę świata
  threat: >-
    Każde miejsce w Veiranie zmienia się w tę samą małą wioskę. Miasta, puszcze i porty budzą się jako jedna
    pompa i dziewięć chałup. Prawdziwa leży na dnie jeziora, a ostatnia kobieta, która tam mieszkała, nie
    umie przestać za nią tęsknić.
  omens:
    - Czujesz dym z łętów i mokry gont, i tęsknisz za domem, który nigdy nie był twój.
    - >-
      Tam, gdzie przed chwilą było coś innego, stoi zielona wiejska pompa i nikt nie umie powiedzieć, co to
      było.
  arrival: >-
    Dziewięć chałup stoi wokół pompy. Za nimi stoi tych samych dziewięć, i tak po horyzont, wszystkie lekko
    wilgotne. Zdumieni żeglarze i królowe w cudzych serdakach opierają się o płoty i witają cię nie twoim
    imieniem.
  scenery:
    way: zapamiętana dróżka
    landmark: ociekający gołębnik
    folk: sąsiedzi na niby
  ally:
    name: Domaradek
    text: >-
      Domaradek, ślimak, który wszędzie jest u siebie i przy którym każdy czuje się jak w domu, ofiarowuje
      ci dach i towarzystwo.
    cues: [ślimak, ślimaczek, ślimaczka]
  detail:
    text: >-
      Bierzesz szczepkę z jedynej prawdziwej róży w okolicy; co ukłuje jej kolec, to staje się na powrót
      sobą.
    cues: [szczepka, szczepce, szczepkę, róża, różę, kolec, kolcem]
  heart: zielona pompa
  finale: >-
    Zielona pompa chlusta ci pod nogi wodą z jeziora, a gdzie woda popłynie, tam wyrastają chałupy.
    Staruszka pompuje z zamkniętymi oczami i wylicza, kto gdzie mieszkał. Na szyi ma klucz od drzwi. Za nią
    czeka z pustym wiadrem wnuczka, która urodziła się gdzie indziej i której nikt nigdy o tym nie
    opowiedział.
  undone: >-
    Chałupy nikną jak para z szyby i Veiran wraca w całym tysiącu swoich kształtów. Na brzegu cichego
    jeziora staruszka pokazuje palcem wodę. „Tam była piekarnia”, mówi, a wnuczka pyta, czym pachniała.
    Rozmawiają do zmroku. „No, chodź”, mówi w końcu staruszka. „Wracamy do domu”.

- id: heavy-load
  name: Ciężkie Brzemię
  text: Powiedziała, że da radę, więc jej pozwolili
  threat: >-
    Veiran się przechyla. Rzeki zawróciły, wszystkie ciężary w kraju zsuwają się do jednego, coraz głębszego
    dołu, a miasta tuż za nimi. Na dnie stoi czyjaś najstarsza córka, która powiedziała kiedyś: „Daj, ja to
    wezmę”.
  omens:
    - Cokolwiek odłożysz, odpełza od ciebie, zawsze w tę samą stronę.
    - "Cały świat z jękiem osiada o cal, a słaby głos woła: „Przepraszam! Już trzymam!”."
  arrival: >-
    Wszędzie jest z górki. Schodzisz wśród sunących balii, sągów drewna i cudzych zmartwień. Miejscowi
    unoszą się trochę nad ziemią, lekcy jak plewy, bo nie mają już nic do niesienia. To złota dziewczyna,
    mówią. Nie wiedzą, jak ona to robi.
  scenery:
    way: zapadnięta droga
    landmark: chwiejna sterta tobołów
    folk: lekkoduchy
  ally:
    name: Hejhopka
    text: >-
      Hejhopka, mrówka, przy której każdy tłum zaczyna ciągnąć w jedną stronę, podchodzi i pyta, za który
      koniec łapać.
    cues: [mrówka, mrówce, mrówkę]
  detail:
    text: Łapiesz sunący obok zydel, na którym nikt nigdy nie usiadł, choć wytrzyma każdy ciężar.
    cues: [zydel, zydla, zydlem, zydelek, stołek, stołka, stołkiem]
  heart: dębowe nosidło
  finale: >-
    Na dębowym nosidle wisi pół Veiranu, na dziesięciu tysiącach sznurów, a na każdym jest imię właściciela.
    Drewno zaczyna pękać. Pod spodem stoi piętnastoletnia dziewczyna, po kolana w litej skale, z kosmykiem
    włosów w oczach. Widzi, że padasz z nóg, i pyta, czy nie potrzymać ci rzeczy.
  undone: >-
    Kraina z długim westchnieniem wraca do poziomu. Ludzie spadają na własne nogi, podnoszą własne toboły i
    odkrywają, że się za nimi stęsknili. Ręce dziewczyny same unoszą się do góry. Ktoś pyta, na co miałaby
    teraz ochotę. Myśli bardzo długo. A potem robi gwiazdę.
