- id: wading-town
  name: Brodzące Miasto
  text: Domy na bocianich nogach ciągną na zimę do ciepłych krajów
  arrival: >-
    Ostrożnie przestępuje nad tobą piekarnia. Za nią dwieście domów na długich czerwonych nogach,
    powiązanych liną, idzie na południe w tempie najstarszego. Ktoś spuszcza drabinkę i prosi, żeby wytrzeć
    buty.
  scenery:
    way: rozkołysany rynek
    landmark: kulawy ratusz
    folk: pasterze domów
  ally:
    name: Hetko
    text: >-
      Z ganku zeskakuje do ciebie Hetko, poganiacz, który prawie wszystko umie namówić na trzy kroki w bok.
    cues: [poganiacz]
  detail:
    text: >-
      W dłoń spada ci klamka, świeżo zrzucona przy pierzeniu i gotowa zapuścić korzenie w czymkolwiek
      płaskim.
    cues: [klamka, klamce, klamkę]

- id: under-the-table
  name: Pod Stołem Olbrzymów
  text: Górnicze miasteczko żyje z tego, co olbrzymom spadnie z talerza
  arrival: >-
    Niebo jest tu dębowe, a wzdłuż całego horyzontu zwisa obrus. Idziesz między kapciami długimi jak barki.
    Strażak na wieży woła: „Groch!” i całe miasteczko bez pośpiechu chowa się po bramach.
  scenery:
    way: długa deska podłogi
    landmark: toczona noga stołu
    folk: kopacze okruchów
  ally:
    name: Chapciuch
    text: >-
      Chapciuch, krępy tragarz, który jeszcze nigdy nie dał niczemu spaść na ziemię, rusza z tobą, zerkając
      w górę.
    cues: [tragarz]
  detail:
    text: >-
      Toczysz przed sobą ziarnko pieprzu ze stołu olbrzymów, wielkie jak kapusta; od jednego wiórka
      kichnąłby nawet pomnik.
    cues: [pieprz, ziarnko]

- id: sunset-dyeworks
  name: Farbiarnia Zachodów Słońca
  text: Miasteczko na zboczu, gdzie każdy wieczór barwi się ręcznie
  arrival: >-
    Rynsztokami płynie purpura i złoto. Między kominami ocieka pół mili mokrego nieba, które na siódmą ma
    wisieć na zachodzie. Wszyscy są pomarańczowi po łokcie, a po chwili twoje buty też.
  scenery:
    way: poplamiona uliczka
    landmark: miedziana kadź
    folk: farbiarze
  ally:
    name: Pacynela
    text: >-
      Pacynela, uczennica farbiarza, która każdą rzecz umie przemalować na inną, urywa się z pracy i idzie
      za tobą.
    cues: [uczennica, uczennicę, malarka, malarce]
  detail:
    text: Farbiarze dają ci ścinek zmierzchu; gdzie się go strzepnie, tam wszyscy myślą, że pora spać.
    cues: [ścinek, ścinka, ścinkiem, zmierzch]

- id: puppet-quarter
  name: Dzielnica Marionetek
  text: Zbiegłe lalki uczą się robić to, na co mają ochotę
  arrival: >-
    Po bruku stukają drewniane stopy. Królowie, diabły i pastereczki chodzą po sprawunki, wlokąc za sobą
    ucięte sznurki. Jedna z lalek staje przed tobą, podnosi rękę i szepcze: „Sama na to wpadłam”.
  scenery:
    way: malowany deptak
    landmark: teatrzyk zabity deskami
    folk: marionetki
  ally:
    name: Rokitek
    text: >-
      Rokitek, drewniany diabeł z jasełek, który podrobi każdy głos, pyta, czy mógłby raz spróbować być po
      dobrej stronie.
    cues: [diabeł, diabła, diable, diabełek, kukiełka, kukiełce]
  detail:
    text: Zwijasz kawałek sznurka od marionetki; co się do niego przywiąże, powtarza ruchy twojej ręki.
    cues: [sznurek, sznurka, sznurkiem]

- id: ogres-allotments
  name: Działki Wilkołaków
  text: Tu postrachy ze starych bajek hodują na emeryturze pory
  arrival: >-
    Pachnie dymem i skopaną ziemią. Między tyczkami fasoli ogromne, zgarbione postacie pikują pazurami
    rozsadę. Jedna pociąga nosem, dudni: „Czuję tu ludzkie…”, napotyka wzrok żony i mówi ci dzień dobry.
  scenery:
    way: żużlowa alejka
    landmark: medalowa dynia
    folk: kudłaci działkowcy
  ally:
    name: Burczysława
    text: >-
      Burczysława, wilkołaczyca, której strzyka w kolanach, ale wóz z węglem jeszcze podniesie, ma ochotę na
      wycieczkę.
    cues: [wilkołaczyca, wilkołaczycę, wilkołak]
  detail:
    text: Ktoś wciska ci słoik kompostu; od jednej szczypty wszystko robi się trzy razy większe.
    cues: [kompost, kompoście]

- id: town-in-the-lake
  name: Miasto w Jeziorze
  text: Gród dawno runął, ale jego odbicie ma się dobrze
  arrival: >-
    Na brzegu rosną same pokrzywy, a w wodzie widać wieże. Robisz krok, świat fika koziołka i suchą nogą
    stajesz po drugiej stronie. Szyldy czyta się tu wspak. Kiedy siada kaczka, chwieje się cała ulica.
  scenery:
    way: falująca aleja
    landmark: odwrócona wieża zegarowa
    folk: odbicia
  ally:
    name: Świtezia
    text: Po twojej lewej idzie Świtezia, odbicie, które umie wejść w jedną lśniącą rzecz, a wyjść z drugiej.
    cues: [odbicie]
  detail:
    text: Pożyczasz lusterko, które pokazuje wszystko takim, jakie było, zanim się popsuło.
    cues: [lusterko, lustro, lustrze]

- id: backward-thieves-fair
  name: Jarmark Złodziei na Opak
  text: Tutejsi kieszonkowcy wyłącznie wkładają
  arrival: >-
    Pod chorągiewkami potrącają cię zamaskowane postacie, a twój płaszcz robi się coraz cięższy. Prezenty
    uchodzą tu za wstyd, więc daje się je ukradkiem. Nad tobą włamywacz wsuwa komuś pianino przez okno
    sypialni.
  scenery:
    way: krzywa uliczka
    landmark: karuzela łańcuchowa
    folk: dokieszonkowcy
  ally:
    name: Myszkuła
    text: >-
      Myszkuła, fretka, która wszystko niepostrzeżenie wsunie i wysunie, jest z tobą, jak się okazuje, już
      od kwadransa.
    cues: [fretka, fretce, fretkę]
  detail:
    text: >-
      Odkrywasz na ręce cudzą rękawiczkę, która przywiera do wszystkiego i nie puszcza, dopóki nie powiesz
      „dziękuję”.
    cues: [rękawiczka, rękawiczce, rękawiczkę, rękawica]

- id: antler-wood
  name: Rosochaty Bór
  text: Las, który rośnie na głowach śpiących łosi
  arrival: >-
    Drzewa są tu ciepłe i porośnięte aksamitem. Brunatny mech pod twoimi stopami unosi się, czeka i opada.
    Ludzie mieszkają wysoko w rosochach, a wszystkie koła u wozów poowijali szmatami.
  scenery:
    way: kudłaty grzbiet
    landmark: róg o tysiącu odnóg
    folk: zbieracze aksamitu
  ally:
    name: Lulimira
    text: >-
      Lulimira, gajowa, która nuci tak, że każdemu stworzeniu kleją się oczy, schodzi z drzewa i cicho stąpa
      obok ciebie.
    cues: [gajowa, gajowej]
  detail:
    text: Podnosisz pasek zrzuconego aksamitu; nic, co się w niego zawinie, nie wyda żadnego dźwięku.
    cues: [aksamit, aksamicie]

- id: scarecrow-acres
  name: Strachowe Pole
  text: Gospodarze nie wrócili, więc strachy na wróble robią swoje
  arrival: >-
    Żyto sięga po sam kraj nieba. Postacie w starych kapotach żną je sztywno i stawiają snopy dla rodzin,
    które odeszły sto lat temu. Kiedy przechodzisz, każda głowa z garnka odwraca się, żeby sprawdzić, czy to
    nie oni.
  scenery:
    way: polna droga
    landmark: pochyły stóg
    folk: polne strachy
  ally:
    name: Wiechetko
    text: >-
      Z tyczki zeskakuje do ciebie Wiechetko, chochoł, który umie się rozlecieć na kawałki i każdym ruszać
      osobno.
    cues: [chochoł, chochole]
  detail:
    text: >-
      Wrona odstępuje ci czarne pióro; wystarczy nim machnąć, a każdy ptak w okolicy przyleci wyświadczyć
      jedną przysługę.
    cues: [pióro, piórko, piórze, wrona]

- id: hourglass-desert
  name: Pustynia Klepsydr
  text: Tu trafia cały piasek, który się kiedykolwiek przesypał
  arrival: >-
    Z pustego nieba sączy się nitka piasku. Każda wydma to miniony czas, więc spod nóg wzbija ci się zapach
    cudzych popołudni. Po zboczach chodzą z sitami zakutane postacie i szukają nieużywanych minut.
  scenery:
    way: karawanowy szlak
    landmark: zasypany zegar słoneczny
    folk: przesiewacze piasku
  ally:
    name: Garbazy
    text: >-
      Garbazy, wielbłąd, który pamięta wszystko dziesięć sekund przed czasem, mówi „nie ma za co” i dołącza
      do ciebie.
    cues: [wielbłąd, wielbłądzie]
  detail:
    text: Wytrząsasz z buta wolną minutę; kiedy ją wydasz, wszystko dokoła stanie i poczeka, aż minie.
    cues: [minuta, minutę, minucie, minutka]

- id: mountain-nursery
  name: Żłobek dla Gór
  text: Młode szczyty sięgają kolan i ćwiczą pierwsze lawiny
  arrival: >-
    Do nóg garną ci się małe góry, każda z kleksem śniegu na czubku. Chodzą między nimi piastunki w
    skórzanych fartuchach i mierzą, ile która urosła. Gdzieś z tyłu za wcześnie zbudzono z leżakowania
    wulkanik, o czym dowiadują się wszyscy.
  scenery:
    way: kamienista przełęcz
    landmark: najstarszy pagórek
    folk: piastunki gór
  ally:
    name: Meklementyna
    text: >-
      Meklementyna, kozica, która wejdzie na wszystko i nie znosi fanaberii, uznaje, że ktoś musi się tobą
      zająć.
    cues: [kozica, kozicę, koza, kozie]
  detail:
    text: Toczy się za tobą kamyk; pochwalony, pęcznieje z dumy do rozmiarów chałupy.
    cues: [kamyk, kamyczek, kamyczka]

- id: wisp-fen
  name: Mokradła Błędnych Ogników
  text: Ogniki ślubowały, że już nikogo nie wywiodą na manowce
  arrival: >-
    Zamyka się za tobą mgła pachnąca miętą i mułem. Z sitowia wstają po kolei niebieskie płomyki i ustawiają
    się wzdłuż bezpiecznej ścieżki. Aż drżą z wysiłku. Kilka wciąż zerka tam, gdzie najgłębiej.
  scenery:
    way: chruściana grobla
    landmark: zatopiony wiatrak
    folk: błędne ogniki
  ally:
    name: Mamidek
    text: Mamidek, ognik, za którym każdy musi pójść, siada ci na ramieniu i obiecuje, że będzie grzeczny.
    cues: [ognik, płomyk]
  detail:
    text: Ucinasz trzcinkę, która trąbi nieelegancko, ilekroć ktoś w pobliżu skłamie.
    cues: [trzcinka, trzcince, trzcinkę, trzcina]

- id: echo-gorge
  name: Wąwóz Ech
  text: Stare okrzyki wracają tu wić gniazda w skałach
  arrival: >-
    Po obu stronach wznoszą się czerwone ściany, dziurawe od gniazd. W górze kołują całe stada „hop, hop”. Z
    niskiej półki coś bardzo starego i cichego wciąż woła dziecko na kolację, więc mimo woli zwalniasz
    kroku.
  scenery:
    way: półka skalna
    landmark: uchata skała
    folk: poskramiacze ech
  ally:
    name: Uszymir
    text: >-
      Uszymir, nietoperz, który słyszy, co każda rzecz ma w środku i co się za nią kryje, wiesza ci się u
      kołnierza.
    cues: [nietoperz, gacek, gacka]
  detail:
    text: Do rękawa wprowadza ci się pisklę echa, gotowe polecieć, gdzie wskażesz, i powtórzyć, co mu powiesz.
    cues: [echo, echa, echem, echu, pisklę, pisklęcia]

- id: truce-field
  name: Pole Rozejmu
  text: Dwie armie zrobiły sobie przerwę na obiad, sześćdziesiąt lat temu
  arrival: >-
    Po kopiach pną się róże. Mijasz namioty z kominami i gankami, gdzie siwi żołnierze huśtają na kolanach
    wnuki nieprzyjaciela. Bitwa ma ruszyć zaraz po obiedzie, więc ciągle ktoś donosi kompotu.
  scenery:
    way: trawiasty szaniec
    landmark: omszała wieża oblężnicza
    folk: starzy wiarusi
  ally:
    name: Trąbisław
    text: Równa z tobą krok Trąbisław, herold, w którego ustach każde ogłoszenie brzmi jak rozkaz króla.
    cues: [herold, heroldzie]
  detail:
    text: >-
      Dostajesz białą serwetę; wedle prastarego obyczaju każdy w Veiranie, kto zobaczy ją rozłożoną, musi
      siąść i coś zjeść.
    cues: [serweta, serwecie, serwetka, serwetce, serwetkę]

- id: road-hatchery
  name: Wylęgarnia Dróg
  text: Młode, dzikie drogi, które jeszcze donikąd nie prowadzą
  arrival: >-
    Wrzosowisko aż roi się od dróżek. Gonią własne zakręty, drzemią jedna na drugiej i z nadzieją obwąchują
    ci buty. Ogorzałe kobiety gwiżdżą na nie: do nogi! Kiedyś każda się dowie, dokąd prowadzi.
  scenery:
    way: narowisty gościniec
    landmark: pusty drogowskaz
    folk: hodowczynie dróg
  ally:
    name: Śladomiła
    text: >-
      Śladomiła, tropicielka, która o wszystkim wie, skąd przyszło i dokąd zmierza, zarzuca tobołek na
      ramię.
    cues: [tropicielka, tropicielce, tropicielkę]
  detail:
    text: >-
      Najmniejsza z miotu, dróżka na dziesięć kroków, zwija ci się pod pachą; da się ją rozwinąć na
      czymkolwiek.
    cues: [dróżka, dróżce, dróżkę]

- id: shadow-common
  name: Błonia Cieni
  text: Tu przychodzą cienie, kiedy nikt ich nie używa
  arrival: >-
    Na oślepiająco białych kredowych wzgórzach spacerują tłumy cieni, do nikogo nieprzyczepionych. Królewski
    gra w berka ze świńskim. Twój ciągnie cię lekko za kostkę. Zdaje się, że ma tu znajomych.
  scenery:
    way: kredowy trakt
    landmark: biały głaz
    folk: bezpańskie cienie
  ally:
    name: Pomroczek
    text: >-
      Przyczepia się do ciebie Pomroczek, cień chwilowo bez posady, który wejdzie w każdą szparę i
      przybierze każdy kształt.
    cues: [cień, cienia, cieniem]
  detail:
    text: "Poznajesz miejscowy sekret, ważny w całym Veiranie: co się połaskocze, to musi puścić."
    cues: [łaskotać, łaskoczę, łaskoczemy, łaskotki, połaskotać, łaskotanie]

- id: starfall-crater
  name: Gwiezdne Uzdrowisko
  text: Spadłe gwiazdy dochodzą do siebie na leżakach
  arrival: >-
    Schodzisz do krateru z ciepłego czarnego szkła. Gwiazdy leżą pod kocami i migoczą, a siostry w
    przydymionych okularach roznoszą rosół. Te silniejsze ćwiczą już małe podskoki. Żadna nie chce spojrzeć
    w górę.
  scenery:
    way: gładka pochylnia
    landmark: ogromna katapulta
    folk: gwiazdy na kuracji
  ally:
    name: Migotynka
    text: >-
      Migotynka, gwiazdka z jednym ramieniem na temblaku, umie jeszcze oślepiająco błysnąć, a doktor zalecił
      jej spacery.
    cues: [gwiazdka, gwiazdce, gwiazdkę, gwiazda, gwieździe]
  detail:
    text: >-
      Zmiatasz garść gwiezdnego pyłu; co się nim posypie, spada w górę, dopóki powoli nie doliczysz do
      dziesięciu.
    cues: [pył, pyłu, pyłem, pyle, pyłek]

- id: roosting-library
  name: Biblioteka Lęgowa
  text: Siedem mil półek, a książki właśnie siedzą na gniazdach
  arrival: >-
    Popychasz drzwi i dziesięć tysięcy książek zrywa się do lotu. Okrążają kopułę i siadają, strosząc
    kartki. Bibliotekarze w uprzężach skradają się po górnych półkach, gdzie atlas wysiaduje mapy.
  scenery:
    way: górna galeria
    landmark: najwyższy regał
    folk: bibliotekarze
  ally:
    name: Foliander
    text: >-
      Foliander, mól książkowy, który zjadł pierwszy rozdział z każdej dziedziny, ofiarowuje się służyć ci
      radą.
    cues: [mól, mola, molem, molowi]
  detail:
    text: >-
      Na nadgarstku siada ci kieszonkowy słownik, który rwie się, żeby tłumaczyć wszystko, także warczenie,
      skrzypienie i pogodę.
    cues: [słownik, słowniczek, słowniczka]

- id: year-clock
  name: We Wnętrzu Zegara Roku
  text: Wioski jeżdżą na trybach, które obracają porami roku
  arrival: >-
    Nad tobą i pod tobą kręcą się mosiężne koła, szerokie jak łąki, z chatami na obręczach. Sąsiedzi
    zamieniają dwa słowa, kiedy mijają się ich progi. Raz na minutę rozlega się „tik” i wszyscy przytrzymują
    talerze.
  scenery:
    way: naoliwiona kładka
    landmark: główna sprężyna
    folk: nakręcacze
  ally:
    name: Kukunegunda
    text: >-
      Kukunegunda, kukułka z zegara, która każdy mechanizm naprawi albo wręcz przeciwnie, do wiosny nie ma
      nic do roboty.
    cues: [kukułka, kukułce, kukułkę]
  detail:
    text: >-
      Chowasz do kieszeni zapasowy kluczyk do nakręcania; w co się go wetknie, to rusza trzy razy szybciej.
    cues: [kluczyk, klucz]

- id: dragons-bathhouse
  name: Smocza Łaźnia
  text: Para, zielone kafelki i zakaz gromadzenia ręczników
  arrival: >-
    Ogarnia cię ciepła mgła. To, co wyglądało na wyspy, otwiera oczy, wzdycha i zanurza się z powrotem po
    nozdrza. Łaziebni pływają łódkami od jednej do drugiej i ryżowymi szczotkami wymiatają spod łusek stare
    dukaty.
  scenery:
    way: mokra posadzka
    landmark: olbrzymi mosiężny kran
    folk: łaziebni
  ally:
    name: Buchacy
    text: Człapie za tobą, kapiąc, Buchacy, młody smok, który na razie zieje tylko parą, za to obficie.
    cues: [smok, smoczek, smoczka]
  detail:
    text: >-
      Nikt nie chce resztki smoczego mydła, więc jest twoja; bańki wychodzą z niej tak mocne, że można w
      nich podróżować.
    cues: [mydło, mydle, mydełko, bańka, bańce, bańkę]

- id: long-inn
  name: Długa Karczma
  text: Drzwi frontowe są w jednym kraju, a kuchenne w drugim
  arrival: >-
    Wpadasz tu przed deszczem, a izba ciągnie się po horyzont. Między stołami człapią karawany mułów.
    Niektóre rodziny idą do swoich pokoi już od trzech pokoleń i z rozrzewnieniem opowiadają dzieciom o
    pierzynach.
  scenery:
    way: pasiasty chodnik
    landmark: góra bagaży
    folk: lokatorzy
  ally:
    name: Pelasia
    text: >-
      Pelasia, pokojówka, która wszędzie zna tylne wejście i wszędzie ma szwagra, odwiesza fartuszek na
      kołek.
    cues: [pokojówka, pokojówce, pokojówkę]
  detail:
    text: >-
      Pożyczają ci dzwoneczek, na którego dźwięk wszędzie zjawia się zdyszany kelner, prawie z tym, co
      zamówiono.
    cues: [dzwoneczek, dzwoneczka, dzwoneczkiem, dzwonek, dzwonkiem, kelner]

- id: unfinished-painting
  name: Niedokończony Obraz
  text: Śliczna dolina, pokolorowana aż do rzeki
  arrival: >-
    Trawa jeszcze nie wyschła i farbuje ci kostki. Za rzeką wszystko jest w ołówku. Z zarysu wioski machają
    do ciebie ludzie z jedną pomalowaną ręką. Są pewni, że malarz wyszedł tylko na chwilkę.
  scenery:
    way: naszkicowany most
    landmark: niedomalowany zamek
    folk: ołówkowe ludziki
  ally:
    name: Esofloriusz
    text: >-
      W podskokach przybiega Esofloriusz, bazgroł, co do którego malarz się nie zdecydował, więc może być z
      grubsza każdym zwierzęciem.
    cues: [bazgroł, bazgrole, gryzmoł]
  detail:
    text: Wyławiasz z rowu ogryzek ołówka; co się nim narysuje, jest prawdziwe, dopóki ktoś tego nie rozmaże.
    cues: [ołówek, ołówka, ołówkiem, ogryzek, ogryzkiem]

- id: great-cello
  name: Wielka Basetla
  text: W środku mieszka cała wieś i odrobinę nie stroi
  arrival: >-
    Przez dwie kręte szczeliny światło dnia wpada do ogromnej drewnianej sali. Domy lepią się do ścian jak
    jaskółcze gniazda. Kiedy na zewnątrz wiatr trąca struny, czujesz ten ton w kolanach, a wszystkie
    niemowlęta przestają płakać.
  scenery:
    way: lakierowana belka
    landmark: niebotyczny kołek
    folk: muzykanci
  ally:
    name: Cykander
    text: >-
      Cykander, świerszcz, który swoim graniem wprawi każdego w dowolny nastrój, bierze smyczek pod pachę i
      idzie z tobą.
    cues: [świerszcz, świerszczyk]
  detail:
    text: >-
      Muzykanci odstępują ci kamerton; czego nim dotkniesz, to się obluzuje, od zardzewiałych śrub po stare
      sekrety.
    cues: [kamerton, kamertonie]

- id: attic-of-all-houses
  name: Strych Wszystkich Domów
  text: Każda klapa w suficie w całym Veiranie prowadzi właśnie tutaj
  arrival: >-
    Krokwie ciągną się szeregiem w zakurzoną dal. Między kuframi pasą się tabuny koni na biegunach. Zza
    pudeł zerkają na ciebie nieśmiałe stworki o długich palcach i już wiesz, kto tak tłucze się po nocach.
  scenery:
    way: trzeszcząca belka
    landmark: ciepły komin
    folk: nocne marki
  ally:
    name: Chrobotek
    text: Chrobotek, wstydliwe licho, które umie okropnie załomotać z dowolnej strony, chwyta cię za rękaw.
    cues: [licho, licha, lichem, straszydło]
  detail:
    text: >-
      Składasz zakurzony pokrowiec; kto się pod nim schowa, uchodzi za stary mebel i jest uprzejmie omijany.
    cues: [pokrowiec, pokrowca, pokrowcem]

- id: root-orchard
  name: Sad pod Korzeniami
  text: Każde drzewo rodzi drugi raz, od spodu
  arrival: >-
    Z ziemnego nieba zwisają korzenie, ciężkie od bladych, świecących owoców. Krety w słomkowych kapeluszach
    podają sobie kosze po drabinach. Słyszały, że drzewa mają podobno drugi koniec, i pytają delikatnie, czy
    w to wierzysz.
  scenery:
    way: podziemna miedza
    landmark: korzeń starego dębu
    folk: krety
  ally:
    name: Ryjomir
    text: >-
      Ryjomir, kret, który przekopie się przez wszystko, co miększe od kowadła, chciałby raz w życiu
      zobaczyć liść.
    cues: [kret, krecie, krecik]
  detail:
    text: W ręce spada ci blada gruszka; po jednym kęsie każdy przez godzinę świeci jak latarnia.
    cues: [gruszka, gruszce, gruszkę]

- id: salt-palace
  name: Solny Pałac
  text: Górnicy wykuli pałac, a na króla wybrali konia z kopalni
  arrival: >-
    Na dnie szybu wiszą żyrandole. Schody, trony i firanki wyrzeźbiono z różowej soli, aż szczypią od niej
    usta. Mijają cię książęta z kilofami. Uprasza się nie płakać, bo to niszczy posadzki.
  scenery:
    way: połyskliwy krużganek
    landmark: pomnik króla Łyska
    folk: jaśnie górnicy
  ally:
    name: Solimena
    text: Solimena, księżna, która w mig wyrzeźbi wierną kopię czegokolwiek, zatyka dłuto za ucho.
    cues: [księżna, księżnej, rzeźbiarka, rzeźbiarce]
  detail:
    text: >-
      Ktoś w przelocie pasuje cię na rycerza i przypina ci order, który daje prawo do jednej audiencji u
      absolutnie każdego.
    cues: [order, orderze, medal]

- id: fossil-sea
  name: Skamieniałe Morze
  text: Ocean obrócił się w kamień, a rybom nikt nie powiedział
  arrival: >-
    Głęboko pod ziemią wchodzisz między fale z szarej skały, zastygłe tuż przed załamaniem. W ciemnym
    powietrzu przepływają rybie szkielety. Coś o bardzo długiej szyi pyta, czy na dworze nadal tak ciepło.
  scenery:
    way: kamienna rafa
    landmark: olbrzymi amonit
    folk: kopalne ryby
  ally:
    name: Prakseder
    text: >-
      Drepcze za tobą Prakseder, trylobit, który zwija się w kulkę tak twardą, że jeszcze nic jej nie
      zarysowało.
    cues: [trylobit, trylobicie]
  detail:
    text: Wydłubujesz bryłkę bursztynu, w której wciąż kręci się pradawna burza.
    cues: [bursztyn, burza, burzę]

- id: wells-end
  name: Studzienne Dno
  text: Jaskinia, w której kończą się wszystkie studnie życzeń
  arrival: >-
    W tysiącu smug światła sypią się monety, a każda coś szepcze. Żaby w blaszanych hełmach brodzą w zaspach
    drobnych, wysłuchują każdego grosza i robią, co mogą. Jeden spada tuż obok ciebie. Chce, żeby braciszek
    wyzdrowiał.
  scenery:
    way: miedziany nasyp
    landmark: kopiec groszy
    folk: żaby od życzeń
  ally:
    name: Kumosława
    text: >-
      Na but wskakuje ci Kumosława, żaba, która od pierwszego spojrzenia wie, czego kto najbardziej pragnie.
    cues: [żaba, żabie, żabę, żabka, żabce]
  detail:
    text: Łapiesz grosik, który wpadł komuś niechcący, więc zostało w nim jeszcze jedno malutkie życzenie.
    cues: [grosik, grosz, moneta, monecie]

- id: volcano-kitchens
  name: Kuchnie pod Wulkanem
  text: Jeden piec, nigdy nie gaśnie i piecze dla połowy królestwa
  arrival: >-
    Spodziewasz się siarki, a pachnie piernikiem. W głębi góry salamandry wsuwają bochny nad lawę na
    łopatach długich jak maszty. Mąka prószy jak śnieg. Na każdy pomruk wulkanu odpowiada gromkie, wesołe:
    „Już dochodzi!”.
  scenery:
    way: żelazny pomost
    landmark: rosnąca góra ciasta
    folk: salamandry
  ally:
    name: Skwarcysia
    text: >-
      Skwarcysia, ogniotrwała kucharka, która wyprawi ucztę choćby z gwoździa, łapie patelnię i biegnie za
      tobą.
    cues: [kucharka, kucharce, kucharkę, salamandra, salamandrze]
  detail:
    text: >-
      Do łokcia przykleja ci się kulka drożdżowego ciasta; trzymane w cieple, wyrośnie i wypełni, co tylko
      zechcesz.
    cues: [ciasto, cieście, drożdże]

- id: cloud-pastures
  name: Chmurne Hale
  text: Pora strzyżenia, dwie mile nad ziemią
  arrival: >-
    Zapadasz się po łydki w coś zimnego i miękkiego, a to coś beczy. Juhasi zaganiają chmury do zagród,
    czarne osobno. Przez szparę między stopami widzisz rzekę, cienką jak nitka.
  scenery:
    way: wyblakła tęcza
    landmark: gradowa chmura
    folk: podniebni juhasi
  ally:
    name: Halniś
    text: Halniś, wietrzyk wyuczony na owczarka, zagoni wszystko, co lata luzem, i już kręci ci się koło nóg.
    cues: [wietrzyk, owczarek, owczarka]
  detail:
    text: Napychasz kieszeń chmurzym runem, które łagodzi każdy upadek, a kiedy je wyżąć, pada deszcz.
    cues: [runo, runa, runem, wełna]

- id: rocs-nest
  name: Gniazdo Ptaka Roka
  text: Wszyscy, których kiedykolwiek porwał, całkiem nieźle się urządzili
  arrival: >-
    Gniazdo uwito z sosen i okrętowych masztów, a na drugą stronę idzie się do południa. Żeglarze i słonie
    pobudowali się wzdłuż brzegu. Jajo wysiadują na zmianę; twój dyżur wypada w czwartek.
  scenery:
    way: pleciona krawędź
    landmark: nakrapiane jajo
    folk: rozbitkowie
  ally:
    name: Bambolin
    text: >-
      Bambolin, nieduży słoń, który trąbą zawiąże każdy węzeł i obleje każdy cel, chętnie zmieni otoczenie.
    cues: [słoń, słonia, słoniem, słonik]
  detail:
    text: >-
      Zabierasz kawał starej skorupki, lekki jak papier, a tak duży, że posłuży za łódkę, sanki albo tarczę.
    cues: [skorupka, skorupce, skorupkę, skorupa]

- id: moon-yard
  name: Stocznia Księżycowa
  text: Co miesiąc ściąga się tu księżyc do remontu
  arrival: >-
    Rusztowanie pnie się ponad ostatnie ptaki, a ty razem z nim. Na górze wisi księżyc, rozebrany do żeber,
    i cieśle obijają go świeżym srebrem. Z bliska jest dużo mniejszy, a z boku ktoś wyskrobał: „Tu byłem.
    Twardowski”.
  scenery:
    way: chybotliwe rusztowanie
    landmark: niedokończony księżyc
    folk: księżycowi cieśle
  ally:
    name: Kicysław
    text: Kicysław, zając, który przeskoczy dom z pasażerem na grzbiecie, ogłasza fajrant i idzie z tobą.
    cues: [zając, zajączek, zajączka, szarak]
  detail:
    text: >-
      We włosy wplątuje ci się księżycowy wiórek i każda woda w pobliżu wychyla się ku niemu małym
      przypływem.
    cues: [wiórek, wiórka, wiórkiem, wiór, przypływ]

- id: lily-boroughs
  name: Gmina Nenufary
  text: Siedem wsi, a każda dryfuje na własnym liściu
  arrival: >-
    Zielony grunt ugina się pod tobą, a obok toczy się kropla wody, wielka jak cielę. Na sąsiednich liściach
    przepływają chaty. W dole sunie, powolny i złoty, karp, na którego wszyscy mówią tu Dziadunio.
  scenery:
    way: pływająca łodyga
    landmark: wielka biała lilia
    folk: mieszkańcy liści
  ally:
    name: Szusek
    text: >-
      Szusek, nartnik, który przebiegnie po każdej powierzchni i nawet jej nie zmarszczy, podjeżdża spytać,
      czy nie pomóc.
    cues: [nartnik]
  detail:
    text: W zamian za uśmiech jakieś dziecko daje ci pusty strąk, a w nim całą godzinę dobrego powietrza.
    cues: [strąk, strączek, strączka]

- id: snowfolks-iceberg
  name: Kra Bałwanów
  text: Zeszłoroczne bałwany płyną na północ, byle dalej od odwilży
  arrival: >-
    Patykowata ręka pomaga ci wejść na pokład. A więc to tutaj trafiają, kiedy podwórko nagle pustoszeje.
    Setki ich spacerują po błękitnym lodzie w pożyczonych szalikach, a każdy pamięta imię dziecka, które go
    ulepiło.
  scenery:
    way: lodowa promenada
    landmark: błękitna iglica
    folk: bałwany
  ally:
    name: Szronisław
    text: >-
      Szronisław, krzywo ulepiony bałwan, który jednym chuchnięciem zamrozi wszystko na kość, dla ciebie
      zaryzykuje ciepło.
    cues: [bałwan, bałwanek, bałwanka]
  detail:
    text: >-
      Ktoś owija cię czerwonym szalikiem; babcia robiła go z taką miłością, że do dziś nie ma drugiego
      końca.
    cues: [szalik, szal]

- id: ship-in-the-bottle
  name: Statek w Butelce
  text: Od czterdziestu lat pod pełnymi żaglami i wszystko zgodnie z planem
  arrival: >-
    Przeciskasz się obok korka i spadasz na pokład długi jak ulica. O szkło chlupią prawdziwe fale. Załoga
    ciągnie liny i śpiewa, pewna, że rano zobaczy ląd, a na zewnątrz przechodzi ogromny, rozmazany kot.
  scenery:
    way: główny pokład
    landmark: maszt z zapałki
    folk: butelkowi marynarze
  ally:
    name: Szkutomir
    text: >-
      Zaciąga się do ciebie Szkutomir, bosman, który wszystko umie złożyć tak, żeby przeszło przez szyjkę
      butelki.
    cues: [bosman]
  detail:
    text: >-
      Wygrywasz w karty lunetę kapitana; co przez nią zobaczysz, naprawdę jest tak blisko, dopóki nie
      mrugniesz.
    cues: [luneta, lunecie, lunetę]
