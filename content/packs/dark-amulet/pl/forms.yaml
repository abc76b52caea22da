# Each name as it is on its card, and then in each of these cases. A slot asks for one as {obstacle:gen}.
cases: [gen, dat, acc, ins, loc]
names:
  Hydraulik: [hydraulika, hydraulikowi, hydraulika, hydraulikiem, hydrauliku]
  Piekarz: [piekarza, piekarzowi, piekarza, piekarzem, piekarzu]
  Kierowca autobusu: [kierowcy autobusu, kierowcy autobusu, kierowcę autobusu, kierowcą autobusu, kierowcy autobusu]
  Weterynarz: [weterynarza, weterynarzowi, weterynarza, weterynarzem, weterynarzu]
  Stroiciel fortepianów: [stroiciela fortepianów, stroicielowi fortepianów, stroiciela fortepianów,
    stroicielem fortepianów, stroicielu fortepianów]
  Listonosz: [listonosza, listonoszowi, listonosza, listonoszem, listonoszu]
  Ogrodnik: [ogrodnika, ogrodnikowi, ogrodnika, ogrodnikiem, ogrodniku]
  Przedszkolanka: [przedszkolanki, przedszkolance, przedszkolankę, przedszkolanką, przedszkolance]
  Krawiec: [krawca, krawcowi, krawca, krawcem, krawcu]
  Czyściciel okien: [czyściciela okien, czyścicielowi okien, czyściciela okien, czyścicielem okien, czyścicielu okien]
  Księgowy: [księgowego, księgowemu, księgowego, księgowym, księgowym]
  Fotograf ślubny: [fotografa ślubnego, fotografowi ślubnemu, fotografa ślubnego, fotografem ślubnym,
    fotografie ślubnym]
  Tragarz od przeprowadzek: [tragarza od przeprowadzek, tragarzowi od przeprowadzek, tragarza od przeprowadzek,
    tragarzem od przeprowadzek, tragarzu od przeprowadzek]
  Pogodynka: [pogodynki, pogodynce, pogodynkę, pogodynką, pogodynce]
  stara strażniczka: [starej strażniczki, starej strażniczce, starą strażniczkę, starą strażniczką, starej strażniczce]
  łapacz złodziei: [łapacza złodziei, łapaczowi złodziei, łapacza złodziei, łapaczem złodziei, łapaczu złodziei]
  kolejka: [kolejki, kolejce, kolejkę, kolejką, kolejce]
  mała królowa: [małej królowej, małej królowej, małą królową, małą królową, małej królowej]
  zbójecka rodzina: [zbójeckiej rodziny, zbójeckiej rodzinie, zbójecką rodzinę, zbójecką rodziną, zbójeckiej rodzinie]
  sobowtór: [sobowtóra, sobowtórowi, sobowtóra, sobowtórem, sobowtórze]
  kartografka: [kartografki, kartografce, kartografkę, kartografką, kartografce]
  chłopiec na czatach: [chłopca na czatach, chłopcu na czatach, chłopca na czatach, chłopcem na czatach,
    chłopcu na czatach]
  malarz: [malarza, malarzowi, malarza, malarzem, malarzu]
  grajek: [grajka, grajkowi, grajka, grajkiem, grajku]
  sąsiedzka wojna: [sąsiedzkiej wojny, sąsiedzkiej wojnie, sąsiedzką wojnę, sąsiedzką wojną, sąsiedzkiej wojnie]
  olbrzymia kotka: [olbrzymiej kotki, olbrzymiej kotce, olbrzymią kotkę, olbrzymią kotką, olbrzymiej kotce]
  gęś: [gęsi, gęsi, gęś, gęsią, gęsi]
  sędziwy sfinks: [sędziwego sfinksa, sędziwemu sfinksowi, sędziwego sfinksa, sędziwym sfinksem, sędziwym sfinksie]
  szary ogar: [szarego ogara, szaremu ogarowi, szarego ogara, szarym ogarem, szarym ogarze]
  troskliwa pajęczyca: [troskliwej pajęczycy, troskliwej pajęczycy, troskliwą pajęczycę, troskliwą pajęczycą,
    troskliwej pajęczycy]
  tabun ślimaków: [tabunu ślimaków, tabunowi ślimaków, tabun ślimaków, tabunem ślimaków, tabunie ślimaków]
  światłojad: [światłojada, światłojadowi, światłojada, światłojadem, światłojadzie]
  krab pustelnik: [kraba pustelnika, krabowi pustelnikowi, kraba pustelnika, krabem pustelnikiem, krabie pustelniku]
  bazyliszek: [bazyliszka, bazyliszkowi, bazyliszka, bazyliszkiem, bazyliszku]
  plaga pcheł: [plagi pcheł, pladze pcheł, plagę pcheł, plagą pcheł, pladze pcheł]
  zasłona z meduz: [zasłony z meduz, zasłonie z meduz, zasłonę z meduz, zasłoną z meduz, zasłonie z meduz]
  przepaść: [przepaści, przepaści, przepaść, przepaścią, przepaści]
  bagno: [bagna, bagnu, bagno, bagnem, bagnie]
  ciernisty żywopłot: [ciernistego żywopłotu, ciernistemu żywopłotowi, ciernisty żywopłot, ciernistym żywopłotem,
    ciernistym żywopłocie]
  szklana góra: [szklanej góry, szklanej górze, szklaną górę, szklaną górą, szklanej górze]
  zabłąkana rzeka: [zabłąkanej rzeki, zabłąkanej rzece, zabłąkaną rzekę, zabłąkaną rzeką, zabłąkanej rzece]
  krucha skorupa: [kruchej skorupy, kruchej skorupie, kruchą skorupę, kruchą skorupą, kruchej skorupie]
  wielki supeł: [wielkiego supła, wielkiemu supłowi, wielki supeł, wielkim supłem, wielkim suple]
  piasek z klepsydry: [piasku z klepsydry, piaskowi z klepsydry, piasek z klepsydry, piaskiem z klepsydry,
    piasku z klepsydry]
  urwisko w bok: [urwiska w bok, urwisku w bok, urwisko w bok, urwiskiem w bok, urwisku w bok]
  smocze legowisko: [smoczego legowiska, smoczemu legowisku, smocze legowisko, smoczym legowiskiem, smoczym legowisku]
  młoda góra: [młodej góry, młodej górze, młodą górę, młodą górą, młodej górze]
  prywatna ulewa: [prywatnej ulewy, prywatnej ulewie, prywatną ulewę, prywatną ulewą, prywatnej ulewie]
  mgła zapomnienia: [mgły zapomnienia, mgle zapomnienia, mgłę zapomnienia, mgłą zapomnienia, mgle zapomnienia]
  mały wiatr: [małego wiatru, małemu wiatrowi, mały wiatr, małym wiatrem, małym wietrze]
  ulewa sztućców: [ulewy sztućców, ulewie sztućców, ulewę sztućców, ulewą sztućców, ulewie sztućców]
  siarczysty mróz: [siarczystego mrozu, siarczystemu mrozowi, siarczysty mróz, siarczystym mrozem, siarczystym mrozie]
  upał: [upału, upałowi, upał, upałem, upale]
  zaspa: [zaspy, zaspie, zaspę, zaspą, zaspie]
  piorun: [pioruna, piorunowi, pioruna, piorunem, piorunie]
  zwalona tęcza: [zwalonej tęczy, zwalonej tęczy, zwaloną tęczę, zwaloną tęczą, zwalonej tęczy]
  nagła jesień: [nagłej jesieni, nagłej jesieni, nagłą jesień, nagłą jesienią, nagłej jesieni]
  trąba powietrzna: [trąby powietrznej, trąbie powietrznej, trąbę powietrzną, trąbą powietrzną, trąbie powietrznej]
  czar zmniejszający: [czaru zmniejszającego, czarowi zmniejszającemu, czar zmniejszający, czarem zmniejszającym,
    czarze zmniejszającym]
  czar wieszakowy: [czaru wieszakowego, czarowi wieszakowemu, czar wieszakowy, czarem wieszakowym, czarze wieszakowym]
  zbuntowany cień: [zbuntowanego cienia, zbuntowanemu cieniowi, zbuntowany cień, zbuntowanym cieniem,
    zbuntowanym cieniu]
  zacięta minuta: [zaciętej minuty, zaciętej minucie, zaciętą minutę, zaciętą minutą, zaciętej minucie]
  czar dosłowności: [czaru dosłowności, czarowi dosłowności, czar dosłowności, czarem dosłowności, czarze dosłowności]
  namalowane drzwi: [namalowanych drzwi, namalowanym drzwiom, namalowane drzwi, namalowanymi drzwiami,
    namalowanych drzwiach]
  straszny ciężar: [strasznego ciężaru, strasznemu ciężarowi, straszny ciężar, strasznym ciężarem, strasznym ciężarze]
  kreska z soli: [kreski z soli, kresce z soli, kreskę z soli, kreską z soli, kresce z soli]
  szachownica: [szachownicy, szachownicy, szachownicę, szachownicą, szachownicy]
  blaknięcie: [blaknięcia, blaknięciu, blaknięcie, blaknięciem, blaknięciu]
  oberek bez końca: [oberka bez końca, oberkowi bez końca, oberka bez końca, oberkiem bez końca, oberku bez końca]
  mosiężny zamiatacz: [mosiężnego zamiatacza, mosiężnemu zamiataczowi, mosiężnego zamiatacza, mosiężnym zamiataczem,
    mosiężnym zamiataczu]
  wielki zegar: [wielkiego zegara, wielkiemu zegarowi, wielki zegar, wielkim zegarem, wielkim zegarze]
  żelazna brama: [żelaznej bramy, żelaznej bramie, żelazną bramę, żelazną bramą, żelaznej bramie]
  powódź kaszy manny: [powodzi kaszy manny, powodzi kaszy manny, powódź kaszy manny, powodzią kaszy manny,
    powodzi kaszy manny]
  wielka waga: [wielkiej wagi, wielkiej wadze, wielką wagę, wielką wagą, wielkiej wadze]
  nakręcana niania: [nakręcanej niani, nakręcanej niani, nakręcaną nianię, nakręcaną nianią, nakręcanej niani]
  olbrzymia łapka na myszy: [olbrzymiej łapki na myszy, olbrzymiej łapce na myszy, olbrzymią łapkę na myszy,
    olbrzymią łapką na myszy, olbrzymiej łapce na myszy]
  siła magnesu: [siły magnesu, sile magnesu, siłę magnesu, siłą magnesu, sile magnesu]
  zła wiadomość: [złej wiadomości, złej wiadomości, złą wiadomość, złą wiadomością, złej wiadomości]
  blaszany przewodnik: [blaszanego przewodnika, blaszanemu przewodnikowi, blaszanego przewodnika,
    blaszanym przewodnikiem, blaszanym przewodniku]
  rosnący mur: [rosnącego muru, rosnącemu murowi, rosnący mur, rosnącym murem, rosnącym murze]
  długie pożegnanie: [długiego pożegnania, długiemu pożegnaniu, długie pożegnanie, długim pożegnaniem,
    długim pożegnaniu]
  zaręczony troll: [zaręczonego trolla, zaręczonemu trollowi, zaręczonego trolla, zaręczonym trollem, zaręczonym trollu]
  surowa sędzia: [surowej sędzi, surowej sędzi, surową sędzię, surową sędzią, surowej sędzi]
  kondukt żałobny: [konduktu żałobnego, konduktowi żałobnemu, kondukt żałobny, konduktem żałobnym, kondukcie żałobnym]
  księżna: [księżnej, księżnej, księżną, księżną, księżnej]
  wojna na prezenty: [wojny na prezenty, wojnie na prezenty, wojnę na prezenty, wojną na prezenty, wojnie na prezenty]
  mistrzyni przechwałek: [mistrzyni przechwałek, mistrzyni przechwałek, mistrzynię przechwałek, mistrzynią przechwałek,
    mistrzyni przechwałek]
  śpiąca ziemia: [śpiącej ziemi, śpiącej ziemi, śpiącą ziemię, śpiącą ziemią, śpiącej ziemi]
  całoroczna wina: [całorocznej winy, całorocznej winie, całoroczną winę, całoroczną winą, całorocznej winie]
  sejmik przodków: [sejmiku przodków, sejmikowi przodków, sejmik przodków, sejmikiem przodków, sejmiku przodków]
  nakaz rymowania: [nakazu rymowania, nakazowi rymowania, nakaz rymowania, nakazem rymowania, nakazie rymowania]
  kłopot z amuletem: [kłopotu z amuletem, kłopotowi z amuletem, kłopot z amuletem, kłopotem z amuletem,
    kłopocie z amuletem]
  sterta serów: [sterty serów, stercie serów, stertę serów, stertą serów, stercie serów]
  pożar: [pożaru, pożarowi, pożar, pożarem, pożarze]
  lecące oczko: [lecącego oczka, lecącemu oczku, lecące oczko, lecącym oczkiem, lecącym oczku]
  zatkany otwór: [zatkanego otworu, zatkanemu otworowi, zatkany otwór, zatkanym otworem, zatkanym otworze]
  kłopot z liną: [kłopotu z liną, kłopotowi z liną, kłopot z liną, kłopotem z liną, kłopocie z liną]
  mały ogr: [małego ogra, małemu ogrowi, małego ogra, małym ogrem, małym ogrze]
  wielki dzwon: [wielkiego dzwonu, wielkiemu dzwonowi, wielki dzwon, wielkim dzwonem, wielkim dzwonie]
  rozsypane kulki: [rozsypanych kulek, rozsypanym kulkom, rozsypane kulki, rozsypanymi kulkami, rozsypanych kulkach]
  błądzenie w kółko: [błądzenia w kółko, błądzeniu w kółko, błądzenie w kółko, błądzeniem w kółko, błądzeniu w kółko]
  zaklinowana szafa: [zaklinowanej szafy, zaklinowanej szafie, zaklinowaną szafę, zaklinowaną szafą,
    zaklinowanej szafie]
  tęsknota za domem: [tęsknoty za domem, tęsknocie za domem, tęsknotę za domem, tęsknotą za domem, tęsknocie za domem]
  senność: [senności, senności, senność, sennością, senności]
  zaklęty głód: [zaklętego głodu, zaklętemu głodowi, zaklęty głód, zaklętym głodem, zaklętym głodzie]
  pokusa czytania: [pokusy czytania, pokusie czytania, pokusę czytania, pokusą czytania, pokusie czytania]
  lis karciarz: [lisa karciarza, lisowi karciarzowi, lisa karciarza, lisem karciarzem, lisie karciarzu]
  stara suczka: [starej suczki, starej suczce, starą suczkę, starą suczką, starej suczce]
  gorączka złota: [gorączki złota, gorączce złota, gorączkę złota, gorączką złota, gorączce złota]
  wysłanniczka: [wysłanniczki, wysłanniczce, wysłanniczkę, wysłanniczką, wysłanniczce]
  prawdziwy bohater: [prawdziwego bohatera, prawdziwemu bohaterowi, prawdziwego bohatera, prawdziwym bohaterem,
    prawdziwym bohaterze]
  pokusa latania: [pokusy latania, pokusie latania, pokusę latania, pokusą latania, pokusie latania]
  ciekawość: [ciekawości, ciekawości, ciekawość, ciekawością, ciekawości]
  zgubiony chłopczyk: [zgubionego chłopczyka, zgubionemu chłopczykowi, zgubionego chłopczyka, zgubionym chłopczykiem,
    zgubionym chłopczyku]
  zjawa: [zjawy, zjawie, zjawę, zjawą, zjawie]
  ból zęba: [bólu zęba, bólowi zęba, ból zęba, bólem zęba, bólu zęba]
  niemoc gwiazdy: [niemocy gwiazdy, niemocy gwiazdy, niemoc gwiazdy, niemocą gwiazdy, niemocy gwiazdy]
  uparta babcia: [upartej babci, upartej babci, upartą babcię, upartą babcią, upartej babci]
  złe przeczucie: [złego przeczucia, złemu przeczuciu, złe przeczucie, złym przeczuciem, złym przeczuciu]
  wilczyca we wnykach: [wilczycy we wnykach, wilczycy we wnykach, wilczycę we wnykach, wilczycą we wnykach,
    wilczycy we wnykach]
  widmo klapy: [widma klapy, widmu klapy, widmo klapy, widmem klapy, widmie klapy]
  nieśmiały latarnik: [nieśmiałego latarnika, nieśmiałemu latarnikowi, nieśmiałego latarnika, nieśmiałym latarnikiem,
    nieśmiałym latarniku]
  samotny solenizant: [samotnego solenizanta, samotnemu solenizantowi, samotnego solenizanta, samotnym solenizantem,
    samotnym solenizancie]
  wielka susza: [wielkiej suszy, wielkiej suszy, wielką suszę, wielką suszą, wielkiej suszy]
  ten kłopot: [tego kłopotu, temu kłopotowi, ten kłopot, tym kłopotem, tym kłopocie]
  rozkołysany rynek: [rozkołysanego rynku, rozkołysanemu rynkowi, rozkołysany rynek, rozkołysanym rynkiem,
    rozkołysanym rynku]
  kulawy ratusz: [kulawego ratusza, kulawemu ratuszowi, kulawy ratusz, kulawym ratuszem, kulawym ratuszu]
  pasterze domów: [pasterzy domów, pasterzom domów, pasterzy domów, pasterzami domów, pasterzach domów]
  Hetko: [Hetka, Hetkowi, Hetka, Hetkiem, Hetku]
  długa deska podłogi: [długiej deski podłogi, długiej desce podłogi, długą deskę podłogi, długą deską podłogi,
    długiej desce podłogi]
  toczona noga stołu: [toczonej nogi stołu, toczonej nodze stołu, toczoną nogę stołu, toczoną nogą stołu,
    toczonej nodze stołu]
  kopacze okruchów: [kopaczy okruchów, kopaczom okruchów, kopaczy okruchów, kopaczami okruchów, kopaczach okruchów]
  Chapciuch: [Chapciucha, Chapciuchowi, Chapciucha, Chapciuchem, Chapciuchu]
  poplamiona uliczka: [poplamionej uliczki, poplamionej uliczce, poplamioną uliczkę, poplamioną uliczką,
    poplamionej uliczce]
  miedziana kadź: [miedzianej kadzi, miedzianej kadzi, miedzianą kadź, miedzianą kadzią, miedzianej kadzi]
  farbiarze: [farbiarzy, farbiarzom, farbiarzy, farbiarzami, farbiarzach]
  Pacynela: [Pacyneli, Pacyneli, Pacynelę, Pacynelą, Pacyneli]
  malowany deptak: [malowanego deptaka, malowanemu deptakowi, malowany deptak, malowanym deptakiem, malowanym deptaku]
  teatrzyk zabity deskami: [teatrzyku zabitego deskami, teatrzykowi zabitemu deskami, teatrzyk zabity deskami,
    teatrzykiem zabitym deskami, teatrzyku zabitym deskami]
  marionetki: [marionetek, marionetkom, marionetki, marionetkami, marionetkach]
  Rokitek: [Rokitka, Rokitkowi, Rokitka, Rokitkiem, Rokitku]
  żużlowa alejka: [żużlowej alejki, żużlowej alejce, żużlową alejkę, żużlową alejką, żużlowej alejce]
  medalowa dynia: [medalowej dyni, medalowej dyni, medalową dynię, medalową dynią, medalowej dyni]
  kudłaci działkowcy: [kudłatych działkowców, kudłatym działkowcom, kudłatych działkowców, kudłatymi działkowcami,
    kudłatych działkowcach]
  Burczysława: [Burczysławy, Burczysławie, Burczysławę, Burczysławą, Burczysławie]
  falująca aleja: [falującej alei, falującej alei, falującą aleję, falującą aleją, falującej alei]
  odwrócona wieża zegarowa: [odwróconej wieży zegarowej, odwróconej wieży zegarowej, odwróconą wieżę zegarową,
    odwróconą wieżą zegarową, odwróconej wieży zegarowej]
  odbicia: [odbić, odbiciom, odbicia, odbiciami, odbiciach]
  Świtezia: [Świtezi, Świtezi, Świtezię, Świtezią, Świtezi]
  krzywa uliczka: [krzywej uliczki, krzywej uliczce, krzywą uliczkę, krzywą uliczką, krzywej uliczce]
  karuzela łańcuchowa: [karuzeli łańcuchowej, karuzeli łańcuchowej, karuzelę łańcuchową, karuzelą łańcuchową,
    karuzeli łańcuchowej]
  dokieszonkowcy: [dokieszonkowców, dokieszonkowcom, dokieszonkowców, dokieszonkowcami, dokieszonkowcach]
  Myszkuła: [Myszkuły, Myszkule, Myszkułę, Myszkułą, Myszkule]
  kudłaty grzbiet: [kudłatego grzbietu, kudłatemu grzbietowi, kudłaty grzbiet, kudłatym grzbietem, kudłatym grzbiecie]
  róg o tysiącu odnóg: [rogu o tysiącu odnóg, rogowi o tysiącu odnóg, róg o tysiącu odnóg, rogiem o tysiącu odnóg,
    rogu o tysiącu odnóg]
  zbieracze aksamitu: [zbieraczy aksamitu, zbieraczom aksamitu, zbieraczy aksamitu, zbieraczami aksamitu,
    zbieraczach aksamitu]
  Lulimira: [Lulimiry, Lulimirze, Lulimirę, Lulimirą, Lulimirze]
  polna droga: [polnej drogi, polnej drodze, polną drogę, polną drogą, polnej drodze]
  pochyły stóg: [pochyłego stogu, pochyłemu stogowi, pochyły stóg, pochyłym stogiem, pochyłym stogu]
  polne strachy: [polnych strachów, polnym strachom, polne strachy, polnymi strachami, polnych strachach]
  Wiechetko: [Wiechetka, Wiechetkowi, Wiechetka, Wiechetkiem, Wiechetku]
  karawanowy szlak: [karawanowego szlaku, karawanowemu szlakowi, karawanowy szlak, karawanowym szlakiem,
    karawanowym szlaku]
  zasypany zegar słoneczny: [zasypanego zegara słonecznego, zasypanemu zegarowi słonecznemu, zasypany zegar słoneczny,
    zasypanym zegarem słonecznym, zasypanym zegarze słonecznym]
  przesiewacze piasku: [przesiewaczy piasku, przesiewaczom piasku, przesiewaczy piasku, przesiewaczami piasku,
    przesiewaczach piasku]
  Garbazy: [Garbazego, Garbazemu, Garbazego, Garbazym, Garbazym]
  kamienista przełęcz: [kamienistej przełęczy, kamienistej przełęczy, kamienistą przełęcz, kamienistą przełęczą,
    kamienistej przełęczy]
  najstarszy pagórek: [najstarszego pagórka, najstarszemu pagórkowi, najstarszy pagórek, najstarszym pagórkiem,
    najstarszym pagórku]
  piastunki gór: [piastunek gór, piastunkom gór, piastunki gór, piastunkami gór, piastunkach gór]
  Meklementyna: [Meklementyny, Meklementynie, Meklementynę, Meklementyną, Meklementynie]
  chruściana grobla: [chruścianej grobli, chruścianej grobli, chruścianą groblę, chruścianą groblą, chruścianej grobli]
  zatopiony wiatrak: [zatopionego wiatraka, zatopionemu wiatrakowi, zatopiony wiatrak, zatopionym wiatrakiem,
    zatopionym wiatraku]
  błędne ogniki: [błędnych ogników, błędnym ognikom, błędne ogniki, błędnymi ognikami, błędnych ognikach]
  Mamidek: [Mamidka, Mamidkowi, Mamidka, Mamidkiem, Mamidku]
  półka skalna: [półki skalnej, półce skalnej, półkę skalną, półką skalną, półce skalnej]
  uchata skała: [uchatej skały, uchatej skale, uchatą skałę, uchatą skałą, uchatej skale]
  poskramiacze ech: [poskramiaczy ech, poskramiaczom ech, poskramiaczy ech, poskramiaczami ech, poskramiaczach ech]
  Uszymir: [Uszymira, Uszymirowi, Uszymira, Uszymirem, Uszymirze]
  trawiasty szaniec: [trawiastego szańca, trawiastemu szańcowi, trawiasty szaniec, trawiastym szańcem,
    trawiastym szańcu]
  omszała wieża oblężnicza: [omszałej wieży oblężniczej, omszałej wieży oblężniczej, omszałą wieżę oblężniczą,
    omszałą wieżą oblężniczą, omszałej wieży oblężniczej]
  starzy wiarusi: [starych wiarusów, starym wiarusom, starych wiarusów, starymi wiarusami, starych wiarusach]
  Trąbisław: [Trąbisława, Trąbisławowi, Trąbisława, Trąbisławem, Trąbisławie]
  narowisty gościniec: [narowistego gościńca, narowistemu gościńcowi, narowisty gościniec, narowistym gościńcem,
    narowistym gościńcu]
  pusty drogowskaz: [pustego drogowskazu, pustemu drogowskazowi, pusty drogowskaz, pustym drogowskazem,
    pustym drogowskazie]
  hodowczynie dróg: [hodowczyń dróg, hodowczyniom dróg, hodowczynie dróg, hodowczyniami dróg, hodowczyniach dróg]
  Śladomiła: [Śladomiły, Śladomile, Śladomiłę, Śladomiłą, Śladomile]
  kredowy trakt: [kredowego traktu, kredowemu traktowi, kredowy trakt, kredowym traktem, kredowym trakcie]
  biały głaz: [białego głazu, białemu głazowi, biały głaz, białym głazem, białym głazie]
  bezpańskie cienie: [bezpańskich cieni, bezpańskim cieniom, bezpańskie cienie, bezpańskimi cieniami,
    bezpańskich cieniach]
  Pomroczek: [Pomroczka, Pomroczkowi, Pomroczka, Pomroczkiem, Pomroczku]
  gładka pochylnia: [gładkiej pochylni, gładkiej pochylni, gładką pochylnię, gładką pochylnią, gładkiej pochylni]
  ogromna katapulta: [ogromnej katapulty, ogromnej katapulcie, ogromną katapultę, ogromną katapultą,
    ogromnej katapulcie]
  gwiazdy na kuracji: [gwiazd na kuracji, gwiazdom na kuracji, gwiazdy na kuracji, gwiazdami na kuracji,
    gwiazdach na kuracji]
  Migotynka: [Migotynki, Migotynce, Migotynkę, Migotynką, Migotynce]
  górna galeria: [górnej galerii, górnej galerii, górną galerię, górną galerią, górnej galerii]
  najwyższy regał: [najwyższego regału, najwyższemu regałowi, najwyższy regał, najwyższym regałem, najwyższym regale]
  bibliotekarze: [bibliotekarzy, bibliotekarzom, bibliotekarzy, bibliotekarzami, bibliotekarzach]
  Foliander: [Foliandra, Foliandrowi, Foliandra, Foliandrem, Foliandrze]
  naoliwiona kładka: [naoliwionej kładki, naoliwionej kładce, naoliwioną kładkę, naoliwioną kładką, naoliwionej kładce]
  główna sprężyna: [głównej sprężyny, głównej sprężynie, główną sprężynę, główną sprężyną, głównej sprężynie]
  nakręcacze: [nakręcaczy, nakręcaczom, nakręcaczy, nakręcaczami, nakręcaczach]
  Kukunegunda: [Kukunegundy, Kukunegundzie, Kukunegundę, Kukunegundą, Kukunegundzie]
  mokra posadzka: [mokrej posadzki, mokrej posadzce, mokrą posadzkę, mokrą posadzką, mokrej posadzce]
  olbrzymi mosiężny kran: [olbrzymiego mosiężnego kranu, olbrzymiemu mosiężnemu kranowi, olbrzymi mosiężny kran,
    olbrzymim mosiężnym kranem, olbrzymim mosiężnym kranie]
  łaziebni: [łaziebnych, łaziebnym, łaziebnych, łaziebnymi, łaziebnych]
  Buchacy: [Buchacego, Buchacemu, Buchacego, Buchacym, Buchacym]
  pasiasty chodnik: [pasiastego chodnika, pasiastemu chodnikowi, pasiasty chodnik, pasiastym chodnikiem,
    pasiastym chodniku]
  góra bagaży: [góry bagaży, górze bagaży, górę bagaży, górą bagaży, górze bagaży]
  lokatorzy: [lokatorów, lokatorom, lokatorów, lokatorami, lokatorach]
  Pelasia: [Pelasi, Pelasi, Pelasię, Pelasią, Pelasi]
  naszkicowany most: [naszkicowanego mostu, naszkicowanemu mostowi, naszkicowany most, naszkicowanym mostem,
    naszkicowanym moście]
  niedomalowany zamek: [niedomalowanego zamku, niedomalowanemu zamkowi, niedomalowany zamek, niedomalowanym zamkiem,
    niedomalowanym zamku]
  ołówkowe ludziki: [ołówkowych ludzików, ołówkowym ludzikom, ołówkowe ludziki, ołówkowymi ludzikami,
    ołówkowych ludzikach]
  Esofloriusz: [Esofloriusza, Esofloriuszowi, Esofloriusza, Esofloriuszem, Esofloriuszu]
  lakierowana belka: [lakierowanej belki, lakierowanej belce, lakierowaną belkę, lakierowaną belką, lakierowanej belce]
  niebotyczny kołek: [niebotycznego kołka, niebotycznemu kołkowi, niebotyczny kołek, niebotycznym kołkiem,
    niebotycznym kołku]
  muzykanci: [muzykantów, muzykantom, muzykantów, muzykantami, muzykantach]
  Cykander: [Cykandra, Cykandrowi, Cykandra, Cykandrem, Cykandrze]
  trzeszcząca belka: [trzeszczącej belki, trzeszczącej belce, trzeszczącą belkę, trzeszczącą belką, trzeszczącej belce]
  ciepły komin: [ciepłego komina, ciepłemu kominowi, ciepły komin, ciepłym kominem, ciepłym kominie]
  nocne marki: [nocnych marków, nocnym markom, nocne marki, nocnymi markami, nocnych markach]
  Chrobotek: [Chrobotka, Chrobotkowi, Chrobotka, Chrobotkiem, Chrobotku]
  podziemna miedza: [podziemnej miedzy, podziemnej miedzy, podziemną miedzę, podziemną miedzą, podziemnej miedzy]
  korzeń starego dębu: [korzenia starego dębu, korzeniowi starego dębu, korzeń starego dębu, korzeniem starego dębu,
    korzeniu starego dębu]
  krety: [kretów, kretom, krety, kretami, kretach]
  Ryjomir: [Ryjomira, Ryjomirowi, Ryjomira, Ryjomirem, Ryjomirze]
  połyskliwy krużganek: [połyskliwego krużganka, połyskliwemu krużgankowi, połyskliwy krużganek,
    połyskliwym krużgankiem, połyskliwym krużganku]
  pomnik króla Łyska: [pomnika króla Łyska, pomnikowi króla Łyska, pomnik króla Łyska, pomnikiem króla Łyska,
    pomniku króla Łyska]
  jaśnie górnicy: [jaśnie górników, jaśnie górnikom, jaśnie górników, jaśnie górnikami, jaśnie górnikach]
  Solimena: [Solimeny, Solimenie, Solimenę, Solimeną, Solimenie]
  kamienna rafa: [kamiennej rafy, kamiennej rafie, kamienną rafę, kamienną rafą, kamiennej rafie]
  olbrzymi amonit: [olbrzymiego amonitu, olbrzymiemu amonitowi, olbrzymi amonit, olbrzymim amonitem, olbrzymim amonicie]
  kopalne ryby: [kopalnych ryb, kopalnym rybom, kopalne ryby, kopalnymi rybami, kopalnych rybach]
  Prakseder: [Praksedra, Praksedrowi, Praksedra, Praksedrem, Praksedrze]
  miedziany nasyp: [miedzianego nasypu, miedzianemu nasypowi, miedziany nasyp, miedzianym nasypem, miedzianym nasypie]
  kopiec groszy: [kopca groszy, kopcowi groszy, kopiec groszy, kopcem groszy, kopcu groszy]
  żaby od życzeń: [żab od życzeń, żabom od życzeń, żaby od życzeń, żabami od życzeń, żabach od życzeń]
  Kumosława: [Kumosławy, Kumosławie, Kumosławę, Kumosławą, Kumosławie]
  żelazny pomost: [żelaznego pomostu, żelaznemu pomostowi, żelazny pomost, żelaznym pomostem, żelaznym pomoście]
  rosnąca góra ciasta: [rosnącej góry ciasta, rosnącej górze ciasta, rosnącą górę ciasta, rosnącą górą ciasta,
    rosnącej górze ciasta]
  salamandry: [salamander, salamandrom, salamandry, salamandrami, salamandrach]
  Skwarcysia: [Skwarcysi, Skwarcysi, Skwarcysię, Skwarcysią, Skwarcysi]
  wyblakła tęcza: [wyblakłej tęczy, wyblakłej tęczy, wyblakłą tęczę, wyblakłą tęczą, wyblakłej tęczy]
  gradowa chmura: [gradowej chmury, gradowej chmurze, gradową chmurę, gradową chmurą, gradowej chmurze]
  podniebni juhasi: [podniebnych juhasów, podniebnym juhasom, podniebnych juhasów, podniebnymi juhasami,
    podniebnych juhasach]
  Halniś: [Halnisia, Halnisiowi, Halnisia, Halnisiem, Halnisiu]
  pleciona krawędź: [plecionej krawędzi, plecionej krawędzi, plecioną krawędź, plecioną krawędzią, plecionej krawędzi]
  nakrapiane jajo: [nakrapianego jaja, nakrapianemu jaju, nakrapiane jajo, nakrapianym jajem, nakrapianym jaju]
  rozbitkowie: [rozbitków, rozbitkom, rozbitków, rozbitkami, rozbitkach]
  Bambolin: [Bambolina, Bambolinowi, Bambolina, Bambolinem, Bambolinie]
  chybotliwe rusztowanie: [chybotliwego rusztowania, chybotliwemu rusztowaniu, chybotliwe rusztowanie,
    chybotliwym rusztowaniem, chybotliwym rusztowaniu]
  niedokończony księżyc: [niedokończonego księżyca, niedokończonemu księżycowi, niedokończony księżyc,
    niedokończonym księżycem, niedokończonym księżycu]
  księżycowi cieśle: [księżycowych cieśli, księżycowym cieślom, księżycowych cieśli, księżycowymi cieślami,
    księżycowych cieślach]
  Kicysław: [Kicysława, Kicysławowi, Kicysława, Kicysławem, Kicysławie]
  pływająca łodyga: [pływającej łodygi, pływającej łodydze, pływającą łodygę, pływającą łodygą, pływającej łodydze]
  wielka biała lilia: [wielkiej białej lilii, wielkiej białej lilii, wielką białą lilię, wielką białą lilią,
    wielkiej białej lilii]
  mieszkańcy liści: [mieszkańców liści, mieszkańcom liści, mieszkańców liści, mieszkańcami liści, mieszkańcach liści]
  Szusek: [Szuska, Szuskowi, Szuska, Szuskiem, Szusku]
  lodowa promenada: [lodowej promenady, lodowej promenadzie, lodową promenadę, lodową promenadą, lodowej promenadzie]
  błękitna iglica: [błękitnej iglicy, błękitnej iglicy, błękitną iglicę, błękitną iglicą, błękitnej iglicy]
  bałwany: [bałwanów, bałwanom, bałwany, bałwanami, bałwanach]
  Szronisław: [Szronisława, Szronisławowi, Szronisława, Szronisławem, Szronisławie]
  główny pokład: [głównego pokładu, głównemu pokładowi, główny pokład, głównym pokładem, głównym pokładzie]
  maszt z zapałki: [masztu z zapałki, masztowi z zapałki, maszt z zapałki, masztem z zapałki, maszcie z zapałki]
  butelkowi marynarze: [butelkowych marynarzy, butelkowym marynarzom, butelkowych marynarzy, butelkowymi marynarzami,
    butelkowych marynarzach]
  Szkutomir: [Szkutomira, Szkutomirowi, Szkutomira, Szkutomirem, Szkutomirze]
  Głucha Cisza: [Głuchej Ciszy, Głuchej Ciszy, Głuchą Ciszę, Głuchą Ciszą, Głuchej Ciszy]
  filcowa uliczka: [filcowej uliczki, filcowej uliczce, filcową uliczkę, filcową uliczką, filcowej uliczce]
  obandażowana dzwonnica: [obandażowanej dzwonnicy, obandażowanej dzwonnicy, obandażowaną dzwonnicę,
    obandażowaną dzwonnicą, obandażowanej dzwonnicy]
  ludzie w skarpetkach: [ludzi w skarpetkach, ludziom w skarpetkach, ludzi w skarpetkach, ludźmi w skarpetkach,
    ludziach w skarpetkach]
  Migosław: [Migosława, Migosławowi, Migosława, Migosławem, Migosławie]
  otulona kołyska: [otulonej kołyski, otulonej kołysce, otuloną kołyskę, otuloną kołyską, otulonej kołysce]
  Długie Warowanie: [Długiego Warowania, Długiemu Warowaniu, Długie Warowanie, Długim Warowaniem, Długim Warowaniu]
  zarośnięty wygon: [zarośniętego wygonu, zarośniętemu wygonowi, zarośnięty wygon, zarośniętym wygonem,
    zarośniętym wygonie]
  omszały dyliżans: [omszałego dyliżansu, omszałemu dyliżansowi, omszały dyliżans, omszałym dyliżansem,
    omszałym dyliżansie]
  zasiedziali podróżni: [zasiedziałych podróżnych, zasiedziałym podróżnym, zasiedziałych podróżnych,
    zasiedziałymi podróżnymi, zasiedziałych podróżnych]
  Hycusia: [Hycusi, Hycusi, Hycusię, Hycusią, Hycusi]
  pasterski kij: [pasterskiego kija, pasterskiemu kijowi, pasterski kij, pasterskim kijem, pasterskim kiju]
  Wieczna Dokładka: [Wiecznej Dokładki, Wiecznej Dokładce, Wieczną Dokładkę, Wieczną Dokładką, Wiecznej Dokładce]
  bezkresny obrus: [bezkresnego obrusa, bezkresnemu obrusowi, bezkresny obrus, bezkresnym obrusem, bezkresnym obrusie]
  turnia brudnych talerzy: [turni brudnych talerzy, turni brudnych talerzy, turnię brudnych talerzy,
    turnią brudnych talerzy, turni brudnych talerzy]
  przejedzeni goście: [przejedzonych gości, przejedzonym gościom, przejedzonych gości, przejedzonymi gośćmi,
    przejedzonych gościach]
  Gulbert: [Gulberta, Gulbertowi, Gulberta, Gulbertem, Gulbercie]
  bezdenny kocioł: [bezdennego kotła, bezdennemu kotłowi, bezdenny kocioł, bezdennym kotłem, bezdennym kotle]
  Ostatni Taniec: [Ostatniego Tańca, Ostatniemu Tańcowi, Ostatni Taniec, Ostatnim Tańcem, Ostatnim Tańcu]
  oświetlone nabrzeże: [oświetlonego nabrzeża, oświetlonemu nabrzeżu, oświetlone nabrzeże, oświetlonym nabrzeżem,
    oświetlonym nabrzeżu]
  muszla koncertowa: [muszli koncertowej, muszli koncertowej, muszlę koncertową, muszlą koncertową, muszli koncertowej]
  tancerze: [tancerzy, tancerzom, tancerzy, tancerzami, tancerzach]
  Deptuła: [Deptuły, Deptule, Deptułę, Deptułą, Deptule]
  niestrudzone skrzypce: [niestrudzonych skrzypiec, niestrudzonym skrzypcom, niestrudzone skrzypce,
    niestrudzonymi skrzypcami, niestrudzonych skrzypcach]
  Troskliwy Mur: [Troskliwego Muru, Troskliwemu Murowi, Troskliwy Mur, Troskliwym Murem, Troskliwym Murze]
  wąski gzyms: [wąskiego gzymsu, wąskiemu gzymsowi, wąski gzyms, wąskim gzymsem, wąskim gzymsie]
  baszta bez drzwi: [baszty bez drzwi, baszcie bez drzwi, basztę bez drzwi, basztą bez drzwi, baszcie bez drzwi]
  obmurowani sąsiedzi: [obmurowanych sąsiadów, obmurowanym sąsiadom, obmurowanych sąsiadów, obmurowanymi sąsiadami,
    obmurowanych sąsiadach]
  Wijunia: [Wijuni, Wijuni, Wijunię, Wijunią, Wijuni]
  pierwsza cegła: [pierwszej cegły, pierwszej cegle, pierwszą cegłę, pierwszą cegłą, pierwszej cegle]
  Najlepsza Kryjówka: [Najlepszej Kryjówki, Najlepszej Kryjówce, Najlepszą Kryjówkę, Najlepszą Kryjówką,
    Najlepszej Kryjówce]
  cisowa alejka: [cisowej alejki, cisowej alejce, cisową alejkę, cisową alejką, cisowej alejce]
  drzewo do zaklepywania: [drzewa do zaklepywania, drzewu do zaklepywania, drzewo do zaklepywania,
    drzewem do zaklepywania, drzewie do zaklepywania]
  gracze w chowanego: [graczy w chowanego, graczom w chowanego, graczy w chowanego, graczami w chowanego,
    graczach w chowanego]
  Niuchacy: [Niuchacego, Niuchacemu, Niuchacego, Niuchacym, Niuchacym]
  wiklinowy kufer: [wiklinowego kufra, wiklinowemu kufrowi, wiklinowy kufer, wiklinowym kufrem, wiklinowym kufrze]
  Niewypłakane Morze: [Niewypłakanego Morza, Niewypłakanemu Morzu, Niewypłakane Morze, Niewypłakanym Morzem,
    Niewypłakanym Morzu]
  ociekający taras: [ociekającego tarasu, ociekającemu tarasowi, ociekający taras, ociekającym tarasem,
    ociekającym tarasie]
  sucha fontanna: [suchej fontanny, suchej fontannie, suchą fontannę, suchą fontanną, suchej fontannie]
  dworzanie: [dworzan, dworzanom, dworzan, dworzanami, dworzanach]
  Szlochna: [Szlochny, Szlochnie, Szlochnę, Szlochną, Szlochnie]
  ciasna korona: [ciasnej korony, ciasnej koronie, ciasną koronę, ciasną koroną, ciasnej koronie]
  Zarzewie Niezgody: [Zarzewia Niezgody, Zarzewiu Niezgody, Zarzewie Niezgody, Zarzewiem Niezgody, Zarzewiu Niezgody]
  dymiąca ulica: [dymiącej ulicy, dymiącej ulicy, dymiącą ulicę, dymiącą ulicą, dymiącej ulicy]
  rozdwojony komin: [rozdwojonego komina, rozdwojonemu kominowi, rozdwojony komin, rozdwojonym kominem,
    rozdwojonym kominie]
  obrażeni palacze: [obrażonych palaczy, obrażonym palaczom, obrażonych palaczy, obrażonymi palaczami,
    obrażonych palaczach]
  Gruchomił: [Gruchomiła, Gruchomiłowi, Gruchomiła, Gruchomiłem, Gruchomile]
  rozżarzony węgiel: [rozżarzonego węgla, rozżarzonemu węglowi, rozżarzony węgiel, rozżarzonym węglem,
    rozżarzonym węglu]
  Niewysłany List: [Niewysłanego Listu, Niewysłanemu Listowi, Niewysłany List, Niewysłanym Listem, Niewysłanym Liście]
  liniowany margines: [liniowanego marginesu, liniowanemu marginesowi, liniowany margines, liniowanym marginesem,
    liniowanym marginesie]
  przepełniony kosz na papiery: [przepełnionego kosza na papiery, przepełnionemu koszowi na papiery,
    przepełniony kosz na papiery, przepełnionym koszem na papiery, przepełnionym koszu na papiery]
  brudnopisy: [brudnopisów, brudnopisom, brudnopisy, brudnopisami, brudnopisach]
  Chlapcio: [Chlapcia, Chlapciowi, Chlapcia, Chlapciem, Chlapciu]
  gęsie pióro: [gęsiego pióra, gęsiemu pióru, gęsie pióro, gęsim piórem, gęsim piórze]
  Wielkie Prucie: [Wielkiego Prucia, Wielkiemu Pruciu, Wielkie Prucie, Wielkim Pruciem, Wielkim Pruciu]
  postrzępiony rąbek: [postrzępionego rąbka, postrzępionemu rąbkowi, postrzępiony rąbek, postrzępionym rąbkiem,
    postrzępionym rąbku]
  olbrzymia szpula: [olbrzymiej szpuli, olbrzymiej szpuli, olbrzymią szpulę, olbrzymią szpulą, olbrzymiej szpuli]
  nadpruci mieszkańcy: [nadprutych mieszkańców, nadprutym mieszkańcom, nadprutych mieszkańców, nadprutymi mieszkańcami,
    nadprutych mieszkańcach]
  Fastrygiusz: [Fastrygiusza, Fastrygiuszowi, Fastrygiusza, Fastrygiuszem, Fastrygiuszu]
  opaczne krosno: [opacznego krosna, opacznemu krosnu, opaczne krosno, opacznym krosnem, opacznym krośnie]
  Pożyczona Twarz: [Pożyczonej Twarzy, Pożyczonej Twarzy, Pożyczoną Twarz, Pożyczoną Twarzą, Pożyczonej Twarzy]
  lustrzany bulwar: [lustrzanego bulwaru, lustrzanemu bulwarowi, lustrzany bulwar, lustrzanym bulwarem,
    lustrzanym bulwarze]
  uśmiechnięta brama: [uśmiechniętej bramy, uśmiechniętej bramie, uśmiechniętą bramę, uśmiechniętą bramą,
    uśmiechniętej bramie]
  mieszczanie bez twarzy: [mieszczan bez twarzy, mieszczanom bez twarzy, mieszczan bez twarzy, mieszczanami bez twarzy,
    mieszczanach bez twarzy]
  Prychosław: [Prychosława, Prychosławowi, Prychosława, Prychosławem, Prychosławie]
  woskowa maska: [woskowej maski, woskowej masce, woskową maskę, woskową maską, woskowej masce]
  Wielka Graciarnia: [Wielkiej Graciarni, Wielkiej Graciarni, Wielką Graciarnię, Wielką Graciarnią, Wielkiej Graciarni]
  ścieżka między szafami: [ścieżki między szafami, ścieżce między szafami, ścieżkę między szafami,
    ścieżką między szafami, ścieżce między szafami]
  wieża ze słoików: [wieży ze słoików, wieży ze słoików, wieżę ze słoików, wieżą ze słoików, wieży ze słoików]
  żywe pamiątki: [żywych pamiątek, żywym pamiątkom, żywe pamiątki, żywymi pamiątkami, żywych pamiątkach]
  Szperunia: [Szperuni, Szperuni, Szperunię, Szperunią, Szperuni]
  puszka z guzikami: [puszki z guzikami, puszce z guzikami, puszkę z guzikami, puszką z guzikami, puszce z guzikami]
  Dom Jutra: [Domu Jutra, Domowi Jutra, Dom Jutra, Domem Jutra, Domu Jutra]
  niedokończona weranda: [niedokończonej werandy, niedokończonej werandzie, niedokończoną werandę,
    niedokończoną werandą, niedokończonej werandzie]
  sterta nierozpakowanych wakacji: [sterty nierozpakowanych wakacji, stercie nierozpakowanych wakacji,
    stertę nierozpakowanych wakacji, stertą nierozpakowanych wakacji, stercie nierozpakowanych wakacji]
  drzemiący majstrowie: [drzemiących majstrów, drzemiącym majstrom, drzemiących majstrów, drzemiącymi majstrami,
    drzemiących majstrach]
  Jużynka: [Jużynki, Jużynce, Jużynkę, Jużynką, Jużynce]
  gruby kalendarz: [grubego kalendarza, grubemu kalendarzowi, gruby kalendarz, grubym kalendarzem, grubym kalendarzu]
  Kraina Maluchów: [Krainy Maluchów, Krainie Maluchów, Krainę Maluchów, Krainą Maluchów, Krainie Maluchów]
  drewniany tor kolejki: [drewnianego toru kolejki, drewnianemu torowi kolejki, drewniany tor kolejki,
    drewnianym torem kolejki, drewnianym torze kolejki]
  ogromny dom dla lalek: [ogromnego domu dla lalek, ogromnemu domowi dla lalek, ogromny dom dla lalek,
    ogromnym domem dla lalek, ogromnym domu dla lalek]
  zdrobniali dorośli: [zdrobniałych dorosłych, zdrobniałym dorosłym, zdrobniałych dorosłych, zdrobniałymi dorosłymi,
    zdrobniałych dorosłych]
  Tulimir: [Tulimira, Tulimirowi, Tulimira, Tulimirem, Tulimirze]
  karbowana futryna: [karbowanej futryny, karbowanej futrynie, karbowaną futrynę, karbowaną futryną,
    karbowanej futrynie]
  Zielona Zazdrość: [Zielonej Zazdrości, Zielonej Zazdrości, Zieloną Zazdrość, Zieloną Zazdrością, Zielonej Zazdrości]
  przystrzyżony trawnik: [przystrzyżonego trawnika, przystrzyżonemu trawnikowi, przystrzyżony trawnik,
    przystrzyżonym trawnikiem, przystrzyżonym trawniku]
  monstrualny żywopłot: [monstrualnego żywopłotu, monstrualnemu żywopłotowi, monstrualny żywopłot,
    monstrualnym żywopłotem, monstrualnym żywopłocie]
  ogrodniczkowie: [ogrodniczków, ogrodniczkom, ogrodniczków, ogrodniczkami, ogrodniczkach]
  Błogusia: [Błogusi, Błogusi, Błogusię, Błogusią, Błogusi]
  ciekawska drabina: [ciekawskiej drabiny, ciekawskiej drabinie, ciekawską drabinę, ciekawską drabiną,
    ciekawskiej drabinie]
  Litościwa Mgła: [Litościwej Mgły, Litościwej Mgle, Litościwą Mgłę, Litościwą Mgłą, Litościwej Mgle]
  niknąca kładka: [niknącej kładki, niknącej kładce, niknącą kładkę, niknącą kładką, niknącej kładce]
  pomnik bez napisu: [pomnika bez napisu, pomnikowi bez napisu, pomnik bez napisu, pomnikiem bez napisu,
    pomniku bez napisu]
  zapominalscy: [zapominalskich, zapominalskim, zapominalskich, zapominalskimi, zapominalskich]
  Krakomir: [Krakomira, Krakomirowi, Krakomira, Krakomirem, Krakomirze]
  cynowa misa: [cynowej misy, cynowej misie, cynową misę, cynową misą, cynowej misie]
  Słony Rachunek: [Słonego Rachunku, Słonemu Rachunkowi, Słony Rachunek, Słonym Rachunkiem, Słonym Rachunku]
  płatna droga: [płatnej drogi, płatnej drodze, płatną drogę, płatną drogą, płatnej drodze]
  żelazny kantor: [żelaznego kantoru, żelaznemu kantorowi, żelazny kantor, żelaznym kantorem, żelaznym kantorze]
  dłużnicy: [dłużników, dłużnikom, dłużników, dłużnikami, dłużnikach]
  Nulek: [Nulka, Nulkowi, Nulka, Nulkiem, Nulku]
  mosiężna waga: [mosiężnej wagi, mosiężnej wadze, mosiężną wagę, mosiężną wagą, mosiężnej wadze]
  Wieczne Gdybanie: [Wiecznego Gdybania, Wiecznemu Gdybaniu, Wieczne Gdybanie, Wiecznym Gdybaniem, Wiecznym Gdybaniu]
  zapętlona ścieżka: [zapętlonej ścieżki, zapętlonej ścieżce, zapętloną ścieżkę, zapętloną ścieżką, zapętlonej ścieżce]
  wciąż ta sama wierzba: [wciąż tej samej wierzby, wciąż tej samej wierzbie, wciąż tę samą wierzbę,
    wciąż tą samą wierzbą, wciąż tej samej wierzbie]
  wciąż ci sami wieśniacy: [wciąż tych samych wieśniaków, wciąż tym samym wieśniakom, wciąż tych samych wieśniaków,
    wciąż tymi samymi wieśniakami, wciąż tych samych wieśniakach]
  Boczysław: [Boczysława, Boczysławowi, Boczysława, Boczysławem, Boczysławie]
  luźny węzeł: [luźnego węzła, luźnemu węzłowi, luźny węzeł, luźnym węzłem, luźnym węźle]
  Biała Noc: [Białej Nocy, Białej Nocy, Białą Noc, Białą Nocą, Białej Nocy]
  zalana woskiem ścieżka: [zalanej woskiem ścieżki, zalanej woskiem ścieżce, zalaną woskiem ścieżkę,
    zalaną woskiem ścieżką, zalanej woskiem ścieżce]
  oślepiająca latarnia morska: [oślepiającej latarni morskiej, oślepiającej latarni morskiej,
    oślepiającą latarnię morską, oślepiającą latarnią morską, oślepiającej latarni morskiej]
  niewyspani latarnicy: [niewyspanych latarników, niewyspanym latarnikom, niewyspanych latarników,
    niewyspanymi latarnikami, niewyspanych latarnikach]
  Ćmichna: [Ćmichny, Ćmichnie, Ćmichnę, Ćmichną, Ćmichnie]
  nocna lampka: [nocnej lampki, nocnej lampce, nocną lampkę, nocną lampką, nocnej lampce]
  Rodzinna Wieś: [Rodzinnej Wsi, Rodzinnej Wsi, Rodzinną Wieś, Rodzinną Wsią, Rodzinnej Wsi]
  zapamiętana dróżka: [zapamiętanej dróżki, zapamiętanej dróżce, zapamiętaną dróżkę, zapamiętaną dróżką,
    zapamiętanej dróżce]
  ociekający gołębnik: [ociekającego gołębnika, ociekającemu gołębnikowi, ociekający gołębnik, ociekającym gołębnikiem,
    ociekającym gołębniku]
  sąsiedzi na niby: [sąsiadów na niby, sąsiadom na niby, sąsiadów na niby, sąsiadami na niby, sąsiadach na niby]
  Domaradek: [Domaradka, Domaradkowi, Domaradka, Domaradkiem, Domaradku]
  zielona pompa: [zielonej pompy, zielonej pompie, zieloną pompę, zieloną pompą, zielonej pompie]
  Ciężkie Brzemię: [Ciężkiego Brzemienia, Ciężkiemu Brzemieniu, Ciężkie Brzemię, Ciężkim Brzemieniem,
    Ciężkim Brzemieniu]
  zapadnięta droga: [zapadniętej drogi, zapadniętej drodze, zapadniętą drogę, zapadniętą drogą, zapadniętej drodze]
  chwiejna sterta tobołów: [chwiejnej sterty tobołów, chwiejnej stercie tobołów, chwiejną stertę tobołów,
    chwiejną stertą tobołów, chwiejnej stercie tobołów]
  lekkoduchy: [lekkoduchów, lekkoduchom, lekkoduchów, lekkoduchami, lekkoduchach]
  Hejhopka: [Hejhopki, Hejhopce, Hejhopkę, Hejhopką, Hejhopce]
  dębowe nosidło: [dębowego nosidła, dębowemu nosidłu, dębowe nosidło, dębowym nosidłem, dębowym nosidle]
  nowy kłopot: [nowego kłopotu, nowemu kłopotowi, nowy kłopot, nowym kłopotem, nowym kłopocie]
  kręta dróżka: [krętej dróżki, krętej dróżce, krętą dróżkę, krętą dróżką, krętej dróżce]
  stara baszta: [starej baszty, starej baszcie, starą basztę, starą basztą, starej baszcie]
  miejscowi: [miejscowych, miejscowym, miejscowych, miejscowymi, miejscowych]
  Pakosz: [Pakosza, Pakoszowi, Pakosza, Pakoszem, Pakoszu]
  Dobrawka: [Dobrawki, Dobrawce, Dobrawkę, Dobrawką, Dobrawce]
  Lutek: [Lutka, Lutkowi, Lutka, Lutkiem, Lutku]
  Żywia: [Żywii, Żywii, Żywię, Żywią, Żywii]
  serce klątwy: [serca klątwy, sercu klątwy, serce klątwy, sercem klątwy, sercu klątwy]
  główna trasa: [głównej trasy, głównej trasie, główną trasę, główną trasą, głównej trasie]
  miejsce spotkań: [miejsca spotkań, miejscu spotkań, miejsce spotkań, miejscem spotkań, miejscu spotkań]
  # These do not decline.
  centrum zagrożenia: [centrum zagrożenia, centrum zagrożenia, centrum zagrożenia, centrum zagrożenia, centrum zagrożenia]
  Ple-Ple: [Ple-Ple, Ple-Ple, Ple-Ple, Ple-Ple, Ple-Ple]
  Tuż-Tuż: [Tuż-Tuż, Tuż-Tuż, Tuż-Tuż, Tuż-Tuż, Tuż-Tuż]
  Ani Kroku: [Ani Kroku, Ani Kroku, Ani Kroku, Ani Kroku, Ani Kroku]
  Ani Rusz: [Ani Rusz, Ani Rusz, Ani Rusz, Ani Rusz, Ani Rusz]
  Raz-Dwa: [Raz-Dwa, Raz-Dwa, Raz-Dwa, Raz-Dwa, Raz-Dwa]
