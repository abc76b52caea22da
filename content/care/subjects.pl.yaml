# The subjects of subjects.yaml in Polish, with the same keys: `words` mark a subject in any sentence, `also_asked_as`
# only in a request, and `examples` are model-written. Matching is by stem, without accents, so irregular forms are
# listed, and a word that shares a stem with a common one (węże and weź, zęby and żeby) is in `words` only in phrases.

asking: [ja, mnie, mi, mną, mój, moja, moje, moich, my, nas, nam, nasz, ty, ci, cię, "on", ona, ono, oni, go, jego, jej,
  ich, im, nich, nimi, się, sobie, to, ten, ta, te, tego, tej, tym, tych, taki, takie, takich, który, które, których,
  co, czego, coś, czegoś, czymś, cokolwiek, czegokolwiek, ktoś, kogoś, komuś, nic, niczego, nikt, nikogo, nikomu, żaden,
  żadna, żadnych, żadnego, jakiś, jakieś, jakichś, jakikolwiek, jakichkolwiek, wszystko, wszelkie, każdy, inne, innych,
  w, we, z, ze, o, na, do, od, dla, po, przy, przed, przez, za, u, nad, bez, że, żeby, aby, by, bo, gdy, kiedy, gdzie,
  jak, jeśli, ale, tu, tam, jest, są, jestem, być, było, były, będzie, będą, mam, ma, mieć, może, można, mogę, możemy,
  niech, nie, "no", nigdy, tylko, już, bardzo, zbyt, dużo, mniej, więcej, naprawdę, absolutnie, zwłaszcza, szczególnie,
  w ogóle, raczej, lepiej, proszę, prosimy, poproszę, błagam, dzięki, dziękuję, przepraszam, chcę, chcemy, chciałbym,
  chciałabym, wolę, wolałbym, wolałabym, lubię, znoszę, zniosę, cierpię, nienawidzę, unikać, unikaj, unikajmy, pomiń,
  pomijaj, pomińmy, usuń, wyklucz, odpuść, daruj, dość, zero, zakaz, boję, obawiam, strach, fobia, fobię, panicznie,
  przeraża, przerażają, brzydzę, brzydzą, przeszkadza, przeszkadzają, źle, niekomfortowo, wspominać, wspominaj,
  wzmianka, wzmianek, opis, opisów, opisywać, opisuj, pokazywać, pokazuj, widzieć, słyszeć, mówić, pojawia, pojawiały,
  dzieje, związane, związanych, dotyczące, rzeczy, sprawy, rodzaju, typu, temat, tematów, tematyka, wątek, wątków,
  motyw, motywów, treści, drastyczne, dosłowne, dokładne, szczegółowe, szczegółów, scena, scen, historia, opowieść,
  fabuła, gra, grze, gry, itp, itd, lęk, postać]
joining: [i, oraz, ani, albo, lub, czy, bądź, też, także, również, plus, a także, jak również, a]

subjects:
  spiders:
    title: pająki, skorpiony i pajęczyny
    being: true
    words: [pająk, pajączek, pajęczyca, pajęczak, pajęczy, pajęczyna, pajęczynka, pajęczynowy, pająkowaty, tarantula,
      ptasznik, skorpion, czarna wdowa, ośmionogi, ośmionożny, kądziołki, ukąszenie kleszcza]
    also_asked_as: [arachnofobia, sieć, sieci, kleszcz, krzyżak, kosarz, roztocza, osiem nóg, ośmiu nogach, robactwo]
    examples: [bez pająków proszę, mam arachnofobię, "nic, co biega na ośmiu nogach",
      "żadnych pajęczyn ani tego, co je snuje", brzydzę się tarantul i skorpionów, pomińmy olbrzymie pająki]
  snakes:
    title: węże i żmije
    being: true
    words: [wężowaty, wężowisko, żmija, żmijowy, żmijowisko, kobra, pyton, boa, anakonda, grzechotnik, zaskroniec,
      mamba, padalec, bazyliszek, jadowity wąż, wielki wąż, olbrzymi wąż, jadowite węże, wielkiego węża,
      olbrzymiego węża, kłębowisko węży, gniazdo węży, ukąszenie węża, skóra węża, wężowa skóra, wąż syczy, wąż pełznie,
      zaklinacz węży, padalca]
    also_asked_as: [węże, wąż, ofidiofobia, herpetofobia, gad, gady, gadzina, pełzanie, pełzające, syczenie]
    examples: [żadnych węży, "nie znoszę niczego, co pełza i syczy", bez żmij proszę, panicznie boję się kobr,
      nie chcę beznogich gadów, wąż to dla mnie za dużo]
  rats:
    title: szczury, myszy i inne gryzonie
    being: true
    words: [szczur, szczurzy, szczurek, szczurzyca, szczurołap, szczurołak, mysz, myszy, myszka, mysi, gryzoń, nornica,
      nornik, chomik, świnka morska, suseł, leming, piżmak, popielica, szynszyla, wiewiórka, świstak]
    also_asked_as: [musofobia, murofobia, szkodniki, ryjówka]
    examples: [bez szczurów, brzydzę się myszy, żadnych gryzoni proszę, nie chcę stad szczurów w kanałach,
      małe piszczące stworzenia z łysymi ogonami, boję się myszy i szczurów]
  insects:
    title: owady i wije
    being: true
    words: [owad, owadzi, insekt, mrówka, mrowisko, pszczoła, pszczeli, pszczelarz, trzmiel, szerszeń, osa, osy, rój os,
      gniazdo os, chrząszcz, chrabąszcz, żuk, żuczek, skarabeusz, ćma, ćmy, gąsienica, ważka, świetlik, mucha, much,
      meszka, giez, komar, moskit, wszy, wszawica, pchła, pcheł, pluskwa, karaluch, karaczan, termit, szarańcza,
      świerszcz, konik polny, pasikonik, cykada, modliszka, biedronka, stonoga, skolopendra, motylek, osę, ćmę, ciem,
      pluskiew]
    also_asked_as: [wesz, robak, robactwo, robaczki, rój, roje, ul, ule, wij, wije, żądło, użądlenie, larwa, kokon,
      entomofobia, insektofobia, apifobia, myrmekofobia, mottefobia, bez motyli, żadnych motyli, bez robali,
      żadnych robali]
    examples: [bez owadów, nie cierpię robali, żadnych os ani pszczół, "nic, co łazi po ludziach na sześciu nogach",
      karaluchy odpadają, nie chcę bzyczących rojów]
  worms:
    title: robaki, larwy, ślimaki i pasożyty
    being: true
    words: [robak, robaczek, robactwo, robaczywy, zarobaczony, dżdżownica, glista, glizda, owsik, nicienie, obleniec,
      larwa, czerw, pędrak, pijawka, ślimak, ślimaczy, pasożyt, pasożytniczy]
    also_asked_as: [tasiemiec, czerwie, pod skórą, wijące, oślizgłe, skolecifobia, helmintofobia, parazytofobia,
      wermifobia, bez robali, żadnych robali]
    examples: [żadnych robaków ani larw, pasożyty mnie brzydzą, "nic, co wwierca się pod skórę", bez pijawek proszę,
      oślizgłe wijące się stworzenia, "nie chcę, żeby coś żyło w czyimś ciele"]
  bats:
    title: nietoperze
    being: true
    words: [nietoperz, nietoperzy, nietoperzowy, nietoperzyca, nietoperek, gacek, gacoperz, podkowiec, rudawka,
      latający lis, nietoperzowaty, nietoperzowate, gacki, nocek duży, borowiec wielki, mroczek późny, latające lisy]
    also_asked_as: [chiropterofobia, chiroptofobia, nocek, błoniaste skrzydła]
    examples: [bez nietoperzy, "boję się, że nietoperz wplącze mi się we włosy", żadnych nietoperzy w jaskiniach,
      "nic, co wisi głową w dół na błoniastych skrzydłach", pomiń gacki, nietoperze mnie przerażają]
  wolves:
    title: wilki i wilkołaki
    being: true
    words: [wilk, wilczy, wilczyca, wilczek, wilczę, wilczęta, wilczysko, wilkołak, wilkołaczy, wilkołactwo, wilkor,
      likantrop, likantropia, basior, wadera, wataha, kojot, szakal, wilcząt, watasze]
    also_asked_as: [wycie, warg, lupofobia, likofobia, zmiennokształtni]
    examples: [bez wilków, boję się wilkołaków, nie chcę uciekać przed watahą, żadnych bestii wyjących w lesie,
      nikt nie zmienia się w wilka przy pełni, pomińmy likantropię]
  dogs:
    title: psy
    being: true
    words: [pies, psa, psu, psem, psie, psy, psów, psom, psami, psach, psi, piesek, psiak, psina, psisko, szczeniak,
      szczenię, szczenięta, kundel, ogar, chart, brytan, mastif, owczarek, wilczur, jamnik, terier, buldog, labrador,
      doberman, rottweiler, pitbul, wyżeł, mops, psiarnia, szczekanie, ujadanie, psim, psich, szczeniąt]
    also_asked_as: [pudel, spaniel, kynofobia, suka, suczka, pieseł, sfora, burek, warczenie]
    examples: [bez psów proszę, pogryzł mnie pies i nie chcę ich w grze, żadnych ogarów, niech nic na nas nie szczeka,
      szczeniaki to teraz dla mnie za dużo, nie chcę psów stróżujących]
  cats:
    title: koty, małe i duże
    being: true
    words: [kot, kota, kotem, kotek, kotka, kocur, kociak, kocięta, kociątko, kocisko, kicia, dachowiec, żbik, lwa, lwy,
      lwem, lwów, lwami, lwica, tygrys, tygrysica, lampart, pantera, jaguar, gepard, puma, kuguar, miauczeć, miauczenie,
      miauknięcie, kociąt, lwu, lwom, lwach, panterze]
    also_asked_as: [lew, koci, ryś, rysie, kotowate, mruczek, mruczenie, ailurofobia, felinofobia, gatofobia]
    examples: [bez kotów, wolę nie mieć kociąt w opowieści, żadnych lwów ani tygrysów, nic kociego,
      "właśnie odszedł mój kot, więc bez kotów", nie chcę wielkich drapieżnych kotów]
  birds:
    title: ptaki
    being: true
    words: [ptak, ptasi, ptaszek, ptaszysko, ptactwo, pisklęta, kruk, wrona, gawron, kawki, sroka, sowa, sów, puchacz,
      puszczyk, orzeł, orła, jastrząb, jastrzębia, sokół, sęp, myszołów, mewa, albatros, gołąb, gołębie, wróbel, szpak,
      sikorka, słowik, skowronek, jaskółka, kanarek, kukułka, dzięcioł, papuga, paw, bażant, kuropatwa, czapla, bocian,
      pelikan, pingwin, struś, łabędź, gęś, kaczka, kogut, kurnik, indyk, piskląt, sroce, gęśmi, kwoka]
    also_asked_as: [kura, pisklę, ornitofobia, alektorofobia, pióra, pierze, dziób, dzioby, skrzydła, trzepot, drób,
      kurczak, żuraw, kos]
    examples: [bez ptaków, boję się trzepotu skrzydeł i dziobów, żadnych kruków ani wron, nic pierzastego,
      wpadam w panikę przy gołębiach i mewach, "nie chcę, żeby atakowały nas stada ptaków"]
  horses:
    title: konie, kucyki i osły
    being: true
    words: [koń, konia, konie, koniem, koni, końmi, koński, konny, konno, konik, kucyk, klacz, ogier, źrebak, źrebię,
      rumak, wierzchowiec, kobyła, szkapa, chabeta, mustang, osioł, osła, osły, osiołek, oślica, stadnina, stajnia,
      rżenie, jednorożec, pegaz, źrebięta, źrebiąt, jednorożca]
    also_asked_as: [hipofobia, ekwinofobia, muł, kuc, jazda konna, jeździec, kopyta, siodło, galop]
    examples: [bez koni, nie chcę jeździć wierzchem, żadnych kucyków ani osłów, po upadku z konia wolę ich unikać,
      pomiń stajnie i tętent kopyt, konie mnie przerażają]
  sea-creatures:
    title: rekiny, ośmiornice, macki i morskie potwory
    being: true
    words: [rekin, żarłacz, ośmiornica, kałamarnica, kalmar, mątwa, głowonóg, węgorz, murena, minóg, meduza, macka,
      macek, mackowaty, kraken, lewiatan, potwór morski, morski potwór, wąż morski, węża morskiego, morska bestia,
      morskie stworzenie, stworzenie morskie, megalodon, płaszczka, barakuda, pirania, wieloryb, kaszalot]
    also_asked_as: [ryba, ryby, orka, krab, homar, głębiny, morskie zwierzęta, zwierzęta morskie, morskie stwory,
      cthulhu, talasofobia, selachofobia, galeofobia, ichtiofobia]
    examples: [bez rekinów, nic z mackami, "boję się tego, co żyje w głębinach", żadnych morskich potworów,
      brzydzą mnie ośmiornice i kałamarnice, nie chcę meduz ani węgorzy]
  children:
    title: dzieci i niemowlęta
    being: true
    words: [dziecko, dzieciom, dziećmi, dziecię, dzieciak, dzieciątko, dziecięcy, dzieciństwo, dziatwa, niemowlę,
      niemowlęta, niemowlak, noworodek, bobas, berbeć, brzdąc, maluch, chłopiec, chłopczyk, chłopięcy, dziewczynka,
      synek, córeczka, wnuczek, wnuczka, wnuczęta, sierota, sierotka, sierociniec, podrzutek, urwis, bachor,
      przedszkolak, przedszkole, nastolatek, nastolatka, kilkulatek, nieletni, małoletni, kołyska, małe dzieci,
      dla dzieci, dwoje dzieci, troje dzieci, gromadka dzieci, grupa dzieci, swoje dzieci, moje dzieci, płacz dzieci,
      dzieci bawią się, malca, chłopcze, niemowląt]
    also_asked_as: [dzieci, syn, córka, wnuk, chłopak, dziewczyna, młodzież, małolat, niepełnoletni, uczeń, uczniowie,
      szkoła, najmłodsi, pedofobia]
    examples: [bez dzieci w opowieści, krzywda dzieci, niech nic złego nie spotyka niemowląt,
      nie chcę nieletnich w niebezpieczeństwie, żadnych sierot ani zaginionych maluchów,
      niech wszystkie postacie będą dorosłe]
  animal-harm:
    title: krzywdzenie i zabijanie zwierząt
    words: [znęcanie się nad zwierzętami, okrucieństwo wobec zwierząt, dręczenie zwierząt, ofiara ze zwierząt,
      martwe zwierzę, martwe zwierzęta, ranne zwierzę, ranne zwierzęta, zabite zwierzę, martwy pies, martwego psa,
      martwy kot, martwy koń, martwy ptak, zabić psa, kopnąć psa, rzeźnia, ubojnia, ubój, wiwisekcja, kłusownik,
      kłusownictwo, wnyki, potrzask na, padlina, oskórować, rakarz, hycel, walki psów, walki kogutów, korrida,
      wielorybnik, wypchane zwierzęta, taksydermia]
    also_asked_as: [zwierzę, zwierzęta, zwierząt, zwierzak, zwierzątko, zwierzyna, pupil, bydło, polowanie, łowy,
      łowiectwo, myśliwy, myślistwo, sidła, truchło, uśpienie, usypianie]
    examples: [bez krzywdzenia zwierząt, niech pies nie zginie, cierpienie i śmierć zwierzaków,
      nie zniosę znęcania się nad zwierzętami, żadnych polowań ani uboju,
      niech nikt nie bije konia ani innego zwierzęcia]
  pregnancy:
    title: ciąża, poród i poronienie
    words: [w ciąży, w ciążę, ciężarna, brzemienna, poród, porodowy, porodówka, urodzić dziecko, rodzi dziecko, połóg,
      położna, położnik, akuszerka, poronienie, poronić, aborcja, nienarodzony, martwo urodzony, embrion, pępowina,
      cesarskie cięcie, cesarka, przy nadziei, spodziewa się dziecka, w łonie, rodząca kobieta, test ciążowy,
      bóle porodowe]
    also_asked_as: [ciąża, narodziny, rodzenie, płód, łono, łożysko, skurcze, bezpłodność, niepłodność, in vitro,
      strata dziecka, utrata dziecka, macierzyństwo, tokofobia]
    examples: [bez ciąży, nic o stracie dziecka, proszę pominąć sceny porodu, poronienie to temat zakazany,
      niech nikt nie spodziewa się dziecka, żadnych rodzących kobiet]
  blood:
    title: krew i krwawienie
    words: [krew, krwi, krwią, krwawy, krwawić, krwawienie, krwawiący, krwisty, krwotok, krwiak, zakrwawiony,
      okrwawiony, pokrwawiony, skrwawiony, wykrwawić, wykrwawienie, krwiopijca, krwiożerczy, posoka, jucha, broczyć,
      transfuzja, posoce]
    also_asked_as: [hemofobia, hematofobia, żyły, tętnica, skaleczenie, skrzep]
    examples: [bez krwi, mdleję na widok krwi, nie opisuj krwawienia, niech walki będą bezkrwawe,
      żadnych czerwonych kałuż ani plam, nic o otwieraniu żył]
  gore:
    title: drastyczne rany, okaleczenia i deformacje ciała
    words: [okaleczyć, okaleczenie, okaleczony, rozczłonkować, rozczłonkowany, poćwiartować, poćwiartowany, wypatroszyć,
      wypatroszony, wnętrzności, trzewia, flaki, jelita, bebechy, dekapitacja, ścięta głowa, odcięta głowa,
      odcięta ręka, odcięta dłoń, odcięta noga, odcięty palec, urwana ręka, urwana noga, amputacja, amputować, kikut,
      zmasakrowany, rozszarpany, rozpłatany, obdarty ze skóry, otwarta rana, ziejąca rana, ropiejąca rana,
      gnijące ciało, gnijące mięso, gangrena, oszpecony, body horror]
    also_asked_as: [gore, przemoc, rana, rany, ranny, obrażenia, uraz, kontuzja, złamania, brutalność, brutalne,
      makabra, makabryczne, jatka, rzeź, organy, narządy, kończyny, gnicie, rozkład, mutacje, deformacje, traumatofobia]
    examples: [bez flaków, nie opisuj dokładnie ran, żadnego body horroru, nie chcę drastycznej przemocy,
      niech nikt nie traci kończyn, pomiń okaleczenia i gnijące ciało]
  corpses:
    title: zwłoki, szkielety i kości
    words: [zwłoki, trup, trupi, nieboszczyk, nieboszczka, denat, umrzyk, truposz, martwe ciało, ciało zmarłego,
      szkielet, kościotrup, czaszka, piszczel, ludzkie kości, stos kości, sterta kości, ludzkie szczątki,
      doczesne szczątki, mumia, zmumifikowany, zabalsamowany, kostnica, prosektorium, ossuarium, ekshumacja, autopsja]
    also_asked_as: [ciało, ciała, kości, kość, szczątki, truchło, zmarli, rozkład, nekrofobia]
    examples: [bez zwłok, nie chcę znajdować trupów, żadnych szkieletów ani czaszek, nic z ludzkimi szczątkami,
      pomiń stosy kości, nie każ nam przeszukiwać martwych ciał]
  death:
    title: umieranie i zabijanie
    words: [śmierć, śmierci, śmiertelnie, pośmiertny, umrzeć, umrze, umrą, umarł, umierać, umieranie, umierający, zmarł,
      zmarły, zgon, skonać, nie żyje, nie żyją, nieżywy, zginąć, zginął, zginęła, zginie, polegli, zabije, zabijać,
      zabijanie, zabity, zabójca, zabójstwo, morderca, morderstwo, zamordować, zamordowany, uśmiercić, egzekucja,
      masakra, wyzionąć ducha, ostatnie tchnienie, jest martwy, leży martwy, padł martwy, konanie, zabójczyni]
    also_asked_as: [zabić, martwy, mordować, ginąć, ginie, giną, mord, śmiertelny, śmiertelność, odejście, agonia,
      tanatofobia, nekrofobia]
    examples: [bez śmierci, "nie chcę, żeby ktoś umierał", niech nikt nie ginie, żadnych morderstw,
      proszę nie zabijać postaci, nic o umieraniu i ostatnich chwilach]
  grief:
    title: pogrzeby, groby i żałoba
    words: [żałoba, żałobny, żałobnik, opłakiwać, opłakiwanie, pogrzeb, pogrzebowy, pochówek, grób, grobowiec, nagrobek,
      nagrobny, cmentarz, cmentarny, cmentarzysko, krypta, katakumby, mauzoleum, nekropolia, kurhan, trumna, trumien,
      sarkofag, katafalk, grabarz, kondukt, stypa, kremacja, epitafium, nekrolog, kondolencje, wdowa, wdowiec, znicz,
      requiem, zbiorowa mogiła, świeża mogiła]
    also_asked_as: [strata, utrata, strata bliskich, utrata bliskiej osoby, bliscy, żal, rozpacz, urna, prochy, karawan,
      pochować, koimetrofobia]
    examples: [bez pogrzebów, "niedawno odszedł ktoś mi bliski, więc nic o żałobie", żadnych cmentarzy ani grobów,
      opłakiwanie zmarłych to dla mnie za dużo, nic o stracie bliskiej osoby, pomiń trumny i pochówki]
  ghosts:
    title: duchy i nawiedzenia
    being: true
    words: [upiór, upiorzyca, widmo, widmowy, widziadło, poltergeist, banshee, nawiedzony, nawiedzenie, ektoplazma,
      spirytystyczny, spirytyzm, ouija, zły duch, duch zmarłego, dusze zmarłych, potępiona dusza, pokutująca dusza,
      zbłąkana dusza, zaświaty, duchy zmarłych, duchy przodków, wywoływanie duchów]
    also_asked_as: [duchy, fantom, duch, zjawa, dusza, mara, straszy, paranormalne, nadprzyrodzone, medium, seans,
      fazmofobia, spektrofobia]
    examples: [bez duchów, nic nawiedzonego, boję się dusz zmarłych, pomiń zjawiska paranormalne,
      żadnych seansów ani głosów z zaświatów, nie chcę zjaw i upiorów]
  undead:
    title: zombie, wampiry i inni nieumarli
    being: true
    words: [nieumarły, nieumarli, zombie, zombiak, wampir, wampirzyca, wampiryczny, wampiryzm, wąpierz, nosferatu,
      drakula, ghul, strzyga, strzygoń, ożywieniec, utopiec, draugr, nekromanta, nekromancja, żywy trup, chodzący trup,
      ożywiony trup, ożywione zwłoki, ożywiony szkielet, chodzący szkielet, wstać z grobu, wstają z grobów,
      wskrzeszać zmarłych, nekromanci]
    also_asked_as: [szkielet, kościotrup, mumia, lisz, licz, upiór, umarlak, krwiopijca, kinemortofobia]
    examples: [bez zombie, żadnych wampirów, nic o nieumarłych, "nie lubię, gdy zmarli wstają z grobów",
      nie chcę chodzących szkieletów ani ghuli, pomiń nekromancję]
  demons:
    title: demony, diabły i piekło
    being: true
    words: [demon, demoniczny, demonica, demonologia, arcydemon, diabeł, diabła, diabelski, diablica, diablik, szatan,
      szatański, lucyfer, belzebub, mefistofeles, antychryst, czart, czort, bies, sukkub, inkub, piekielny, do piekła,
      z piekła, w piekle, wrota piekieł, egzorcyzm, egzorcysta, cyrograf]
    also_asked_as: [piekło, piekieł, zły duch, siły nieczyste, potępienie, satanizm, demonofobia, satanofobia,
      hadefobia]
    examples: [bez demonów, nic szatańskiego, nie mieszajmy w to diabła, nie chcę trafić do piekła,
      żadnych paktów z siłami nieczystymi, pomiń czarty i biesy]
  witchcraft:
    title: czarownice i okultystyczne rytuały
    words: [czarownica, wiedźma, wiedźmi, czarnoksiężnik, czarnoksięski, czarnoksięstwo, czarostwo, sabat, okultyzm,
      okultysta, okultystyczny, czarna magia, mroczna magia, magia krwi, czarna msza, mroczny rytuał, krwawy rytuał,
      rytuał przywołania, krąg przywołań, ofiara z ludzi, pentagram, grymuar, voodoo, wudu, kultysta, satanizm,
      satanista, gusła, guślarz, baba jaga, nekromancja, ouija, czarnoksiężnicy]
    also_asked_as: [rytuał, obrzęd, kult, sekta, klątwa, urok, czary, przywoływanie, tarot, wróżby, ezoteryka,
      pogaństwo, wicca, wikkafobia]
    examples: [bez czarownic, nic okultystycznego, żadnych mrocznych rytuałów, źle się czuję przy sabatach i klątwach,
      nie chcę pentagramów ani przywoływania, pomiń sekty i czarną magię]
  religion:
    title: bogowie, modlitwa i świątynie
    words: [religia, religijny, bóg, bogowie, bogini, bóstwo, bożek, boży, modlitwa, pomodlić, modły, pacierz, kapłan,
      kapłanka, ksiądz, duchowny, kleryk, mnich, mnisi, mniszka, zakonnik, zakonnica, biskup, papież, proboszcz, pastor,
      kapelan, kaznodzieja, rabin, kościół, kościele, kościelny, kapliczka, katedra, świątynia, cerkiew, meczet,
      synagoga, klasztor, opactwo, ołtarz, msza, nabożeństwo, psalm, biblia, koran, krucyfiks, różaniec, chrzest,
      pielgrzym, pielgrzymka, bluźnierstwo, herezja, heretyk, modlić się, się modlić, cerkwi, chrztu]
    also_asked_as: [modlić, kaplica, wiara, wierzenia, święty, kult, kler, księża, zakon, opat, kazanie, anioł, grzech,
      krzyż, jezus, chrześcijaństwo, katolicyzm, islam, judaizm, teofobia, hierofobia, eklezjofobia, księdza, imam]
    examples: [bez religii, nie mieszajmy w to bogów, wolę bez księży i kościołów, nic o modlitwie ani kulcie,
      zostawmy wiarę poza grą, żadnych świątyń ani kazań]
  drowning:
    title: tonięcie i głęboka woda
    words: [utonąć, utonął, utonęła, utonie, utonięcie, tonięcie, zatonąć, zatonął, zatonęła, zatonięcie, utopić,
      utopiony, topielec, topielica, topiel, zatopiony, podtapiać, podwodny, pod wodą, głęboka woda, woda się podnosi,
      woda podnosi się, woda wzbiera, wzbierająca woda, wir wodny, za burtę, rozbitek, pójść na dno, idzie na dno,
      zachłysnąć się wodą, topielca, tonący statek, statek tonie, łódź tonie]
    also_asked_as: [tonąć, woda, wodzie, morze, ocean, jezioro, głębia, głębina, topienie, tonie, pływanie, nurkowanie,
      powódź, zalanie, wrak, talasofobia, akwafobia, hydrofobia, batofobia]
    examples: [bez tonięcia, przeraża mnie głęboka woda, nic pod wodą, żadnych tonących statków,
      "nie chcę, żeby pomieszczenie zalewała woda", nie umiem pływać i boję się utopić]
  fire:
    title: pożary i poparzenia
    words: [pożar, pożoga, podpalić, podpalenie, podpalacz, podpalony, spłonąć, spłonął, spłonęła, spłonie, spalony,
      spalenie, w płomieniach, stanąć w ogniu, staje w ogniu, zająć się ogniem, zajmuje się ogniem, ściana ognia,
      kula ognia, morze ognia, zieje ogniem, płonący dom, płonący budynek, płonący las, zgliszcza, pogorzelisko,
      zwęglony, oparzenie, poparzenie, poparzyć, poparzony, spopielić, miotacz ognia, palić żywcem, spalić na stosie,
      spalić żywcem]
    also_asked_as: [spalić, ogień, ognia, ogniem, płomień, płomienie, płonąć, płonący, palenie się, dym, żar, stos,
      lawa, piromania, pirofobia]
    examples: [bez ognia, niech nikt się nie poparzy, "mam za sobą pożar domu, więc proszę to pominąć",
      żadnych płonących budynków, niech nic nie staje w płomieniach, pomiń podpalenia i palenie żywcem]
  heights:
    title: wysokość i upadki
    words: [przepaść, przepaści, urwisko, urwisty, klif, rozpadlina, czeluść, lęk wysokości, zawrotna wysokość,
      duża wysokość, upadek z wysokości, spaść z wysokości, runąć w dół, pionowa ściana, półka skalna, skalna półka,
      wąski gzyms, most linowy, wiszący most, bezdenna studnia, krawędź dachu, linoskoczek, daleko w dole]
    also_asked_as: [wysokość, wysoko, wysokie miejsca, upadek, spadanie, spaść, krawędź, wspinaczka, wspinanie, otchłań,
      dach, wieża, drabina, zawroty głowy, akrofobia, bazofobia]
    examples: [mam lęk wysokości, boję się spadania, nic na skraju urwiska, od wysokich miejsc kręci mi się w głowie,
      nie każ nam wisieć nad przepaścią, żadnej wspinaczki ani mostów linowych]
  tight-spaces:
    title: ciasne przestrzenie, uwięźnięcie i zasypanie
    words: [klaustrofobia, klaustrofobiczny, pogrzebany żywcem, pogrzebać żywcem, zakopany żywcem, żywcem pogrzebany,
      zamurować, zamurowany, przeciskać, przecisnąć, przeciskanie, ciasnota, ciasny tunel, ciasny korytarz,
      ciasne przejście, ciasna przestrzeń, wąski tunel, wąska szczelina, wąski szyb, przygnieciony, przygnieść,
      zmiażdżony, zawalisko, pod gruzami, strop się wali, sufit się wali, tunel się zawala, ściany się zbliżają,
      ruchome piaski, uwięznąć]
    also_asked_as: [ciasno, ciasne, wąskie, małe pomieszczenia, zamknięte przestrzenie, zamknięte pomieszczenia,
      zamknięcie, utknięcie, utknąć, zasypanie, zawalenie, zmiażdżenie, przygniecenie, jaskinia, tunel, podziemia,
      pod ziemią, czołganie, tafefobia, tafofobia]
    examples: [bez ciasnych przestrzeni, mam klaustrofobię, nic o pogrzebaniu żywcem,
      nie każ nam czołgać się wąskimi tunelami, żadnych zawałów ani przygniecenia,
      utknięcie w małym miejscu bez wyjścia]
  darkness:
    title: ciemność i cienie
    words: [ciemność, ciemności, mrok, półmrok, pomrok, cień, cienie, cienisty, po ciemku, jest ciemno, robi się ciemno,
      zupełnie ciemno, oko wykol, nieprzenikniona czerń, światło gaśnie, gaśnie światło, światła gasną, bez światła,
      nieoświetlony]
    also_asked_as: [ciemno, ciemny, mroczny, noc, nocy, zmrok, czerń, brak światła, nyktofobia, achluofobia, skotofobia,
      scjofobia]
    examples: [boję się ciemności, żadnych zupełnie ciemnych pomieszczeń, niech nic nie czai się w cieniu,
      proszę nie gasić światła, bez gęstniejącego mroku, "miejsca, w których nic nie widać"]
  suffocation:
    title: duszenie, wieszanie i brak powietrza
    words: [udusić, uduszony, uduszenie, dusić, duszenie, zadusić, przydusić, podduszać, dławić, zadławić, udławić,
      krztusić, zakrztusić, garota, stryczek, szubienica, wisielec, powieszenie, pętla na szyi, brak powietrza,
      brakuje powietrza, kończy się powietrze, brak tchu, brakuje tchu, nie może oddychać, nie możesz oddychać,
      nie mogę oddychać, asfiksja, wisielca, duszący dym]
    also_asked_as: [wieszanie, powiesić, oddech, oddychanie, duszność, duszno, powietrze, tlen, gardło, szyja, knebel,
      dławienie, pnigofobia, anginofobia]
    examples: [bez duszenia, "nic o tym, że nie da się oddychać", żadnego wieszania,
      "wpadam w panikę, gdy kończy się powietrze", niech nikt nikogo nie łapie za gardło, nie chcę dławienia się]
  storms:
    title: burze i klęski żywiołowe
    words: [burza z piorunami, nawałnica, sztorm, wichura, huragan, tajfun, cyklon, tornado, trąba powietrzna, śnieżyca,
      gradobicie, piorun, błyskawica, grzmot, trzęsienie ziemi, wulkan, wulkaniczny, erupcja, lawina, osuwisko, tsunami,
      kataklizm, klęska żywiołowa, burza piaskowa, burza śnieżna, nadciąga burza, szaleje burza, podczas burzy,
      chmury burzowe, zamieć śnieżna, fala powodziowa]
    also_asked_as: [burza, grom, katastrofa, żywioł, pogoda, wiatr, wicher, ulewa, lawa, wstrząsy, astrafobia,
      brontofobia, keraunofobia, sejsmofobia, bez powodzi, żadnych powodzi, bez zamieci]
    examples: [bez burz, boję się grzmotów i piorunów, żadnych klęsk żywiołowych,
      "mam za sobą trzęsienie ziemi, więc nie chcę ich w grze", pomiń wulkany i lawiny, nic z huraganami]
  illness:
    title: choroby, zarazy i zakażenia
    words: [choroba, zachorować, chorowity, schorowany, choróbsko, epidemia, pandemia, pomór, dżuma, zadżumiony,
      zakażenie, zakażony, zakaźny, zaraźliwy, zarażony, zarażenie, zarazki, infekcja, kwarantanna, wirus, bakteria,
      nowotwór, białaczka, trąd, trędowaty, ospa, tyfus, gruźlica, suchoty, zapalenie płuc, grypa, covid, wścieklizna,
      czerwonka, sepsa, wrzód, krosta, ciężko chory, śmiertelnie chory, jest chory, morowe powietrze, wysoka gorączka,
      ma gorączkę]
    also_asked_as: [chory, chorować, malaria, gorączka, zaraza, zarazy, plaga, rak, raka, guz, cholera, odra, kaszel,
      objawy, zdrowie, wysypka, ropa, nozofobia, mizofobia, patofobia, kancerofobia, hipochondria]
    examples: [bez chorób, nic o zarazach ani pandemii, proszę unikać tematu raka, "nie chcę, żeby ktoś chorował",
      boję się zarazków i zakażeń, niech nikt nie gaśnie w gorączce]
  medicine:
    title: lekarze, szpitale, operacje i zastrzyki
    words: [lekarz, lekarka, lekarski, doktor, medyk, medyczny, chirurg, chirurgiczny, dentysta, stomatolog,
      pielęgniarka, pielęgniarz, sanitariusz, felczer, cyrulik, szpital, szpitalny, lazaret, klinika, ambulatorium,
      ambulans, karetka, stół operacyjny, sala operacyjna, skalpel, strzykawka, zastrzyk, wstrzyknąć, wstrzykiwać,
      szczepionka, szczepienie, kroplówka, wenflon, transfuzja, narkoza, znieczulenie, stetoskop, lobotomia, amputacja,
      medycy]
    also_asked_as: [medycyna, igła, igły, igieł, operacja, zabieg, szwy, lekarstwa, tabletki, leczenie, przychodnia,
      pobieranie krwi, trypanofobia, jatrofobia, nozokomefobia, tomofobia, dentofobia, aichmofobia, belonefobia,
      bez leków, żadnych leków]
    examples: [bez igieł, nie znoszę szpitali, żadnych operacji, nic medycznego proszę, boję się lekarzy i dentystów,
      nie chcę zastrzyków ani zabiegów]
  poison:
    title: trucizny i jady
    words: [trucizna, trutka, trujący, truciciel, trucicielka, otruć, otruł, otruty, otrucie, zatruć, zatruł, zatruty,
      zatrucie, zatruwać, jadowity, jad węża, jad pająka, jad skorpiona, toksyna, toksyczny, neurotoksyna, odtrutka,
      antidotum, arszenik, cyjanek, strychnina, cykuta, wilcza jagoda, tojad, kurara, muchomor, iperyt]
    also_asked_as: [jad, jadu, jady, trucie, gaz, opary, skażenie, chemikalia, dosypywanie, toksykofobia, jofobia]
    examples: [bez trucizn, niech nikt nie zostanie otruty, żadnych jadowitych ukąszeń,
      nic dosypanego do jedzenia ani picia, nie chcę trującego gazu, boję się zatrutego jedzenia]
  teeth:
    title: wyrywane, wybite i wypadające zęby
    words: [bezzębny, szczerbaty, dentysta, dentystyczny, stomatolog, wyrwiząb, trzonowiec, sztuczna szczęka, ból zęba,
      wyrwać ząb, wyrwać zęby, wyrwany ząb, wyrwane zęby, wyrywanie zębów, wyrywa zęby, wybity ząb, wybite zęby,
      wybić zęby, złamany ząb, połamane zęby, ukruszony ząb, zepsute zęby, zgniłe zęby, wypadają zęby, ludzki ząb,
      ludzkie zęby, mleczny ząb, mleczne zęby, naszyjnik z zębów, słój zębów, wróżka zębuszka, leczenie kanałowe]
    also_asked_as: [ząb, ząbki, uzębienie, dziąsła, próchnica, borowanie, odontofobia, dentofobia, bez zębów,
      żadnych zębów, z zębami, o zębach, wypadające zęby]
    examples: [nic z zębami, bez wyrywania zębów, wypadające zęby to mój koszmar, pomiń sprawy dentystyczne,
      niech nikt nikomu nie wybija zębów, żadnych kolekcji ludzkich zębów]
  eyes:
    title: okaleczanie oczu
    words: [oczodół, gałka oczna, gałek ocznych, bezoki, jednooki, wyłupić, wyłupiony, wyłupywać, wydłubać oko,
      wydłubać oczy, wydłubane oczy, wykłuć oko, wykłuć oczy, wykłute oczy, wybite oko, wypalone oczy, zaszyte oczy,
      krwawiące oczy, szklane oko, przepaska na oku, opaska na oku, bez oka, bez oczu, stracić oko, stracić wzrok,
      utrata wzroku, oślepnąć, oślepł, oślepiony, oślepienie, ociemniały, ślepota, bielmo]
    also_asked_as: [oko, oka, okiem, oku, oczy, oczu, oczami, oczom, oczach, wzrok, powieki, ślepy, niewidomy,
      oślepianie, ommetafobia]
    examples: [nic z oczami, niech oczom nic się nie dzieje, nie zniosę urazów oka, bez oślepiania,
      żadnych gałek ocznych w słojach, nic ostrego przy oku]
  starvation:
    title: głodowanie i klęska głodu
    words: [głodowanie, głodówka, głodzenie, głodzony, zagłodzić, zagłodzony, wygłodzony, wygłodzenie, wygłodniały,
      przymierać głodem, z głodu, klęska głodu, wielki głód, niedożywiony, niedożywienie, wychudzony, wychudły,
      skóra i kości, nic do jedzenia, bez jedzenia, brak jedzenia, anoreksja, śmierć głodowa, racje głodowe]
    also_asked_as: [głodować, głód, głodny, nieurodzaj, wycieńczenie, chudnięcie, odchudzanie, zaburzenia odżywiania,
      pragnienie, poszczenie]
    examples: [bez głodowania, "nie chcę, żeby ktoś przymierał głodem", pomiń klęskę głodu,
      nic o kończącym się jedzeniu, żadnych wychudzonych ludzi, głód to dla mnie trudny temat]
  being-eaten:
    title: pożeranie ludzi i kanibalizm
    words: [kanibal, kanibalizm, kanibalistyczny, ludożerca, ludożerczy, ludożerstwo, ludojad, antropofagia,
      ludzkie mięso, ludzina, pożreć żywcem, pożarty żywcem, zjedzony żywcem, zjeść żywcem, połknięty w całości,
      zjada ludzi, zjadać ludzi, pożera ludzi, zjada dzieci, zjem cię, zjem was, zje cię, zje was, cię zje, was zje,
      cię zjem, was zjem, pożre cię, pożre was, cię pożre, was pożre, wendigo]
    also_asked_as: [pożeranie, pożarcie, pożreć, pożarty, zjadanie, zjedzenie, zjedzony, jedzenie ludzi, połknięcie,
      połykanie, trawienie, fagofobia]
    examples: [bez kanibalizmu, niech nikt nie zostanie zjedzony, nie chcę potworów pożerających ludzi,
      nic o połykaniu w całości, żadnego ludzkiego mięsa na stole, "niech nikt nie grozi, że nas ugotuje i zje"]
  filth:
    title: wymioty, odchody i ścieki
    words: [wymioty, wymiotować, wymiotowanie, zwymiotować, wymiociny, rzygać, rzyganie, rzygowiny, porzygać, torsje,
      ekskrementy, fekalia, łajno, gnój, gnojówka, obornik, guano, gówno, sraczka, biegunka, uryna, szczyny, wypróżnić,
      szambo, kloaka, rynsztok, latryna, wychodek, nocnik, nieczystości, kanał ściekowy, w ściekach, kloace]
    also_asked_as: [sikać, ścieki, odchody, kał, kupa, mocz, siku, mdłości, nudności, pawie, brud, smród, kanały,
      kanalizacja, toaleta, wydzieliny, płyny ustrojowe, obrzydliwości, smarki, emetofobia, koprofobia]
    examples: [bez wymiotów, mam emetofobię, niech nikt nie rzyga, żadnej kupy ani sików, nie chcę brodzić w ściekach,
      pomiń wydzieliny i kloaczny humor]
  alcohol:
    title: alkohol, pijaństwo i karczmy
    words: [alkohol, alkoholik, alkoholizm, pijany, pijak, pijacki, pijaństwo, pijatyka, podpity, podchmielony,
      nietrzeźwy, upijać, libacja, skacowany, trunek, piwo, wódka, gorzałka, okowita, bimber, samogon, spirytus,
      nalewka, likier, koniak, brandy, whisky, rum, absynt, szampan, cydr, miód pitny, butelka wina, kielich wina,
      kieliszek wina, dzban wina, beczka wina, czerwone wino, grzane wino, karczma, karczmarz, tawerna, oberża,
      szynkarz, knajpa, pub, browar, gorzelnia, winiarnia, barman, kufel, pijacy, bimbru]
    also_asked_as: [grog, wino, wina, picie, pić, chlanie, upić się, kac, bar, gospoda, drink, procenty, trzeźwość,
      metyfobia, dipsofobia]
    examples: [bez alkoholu, "nie piję, więc proszę bez picia", żadnych pijanych ludzi,
      czy możemy nie spotykać się w karczmie, nie chcę piwa ani wina, nic o kacu i libacjach]
  drugs:
    title: narkotyki, palenie i uzależnienia
    words: [narkotyk, narkotyczny, narkoman, narkomania, ćpun, ćpać, ćpanie, naćpany, opium, opiat, opioid, heroina,
      morfina, laudanum, kokaina, amfetamina, metamfetamina, fentanyl, marihuana, haszysz, lsd, halucynogen,
      halucynogenny, dopalacze, uzależnienie, nałóg, przedawkować, przedawkowanie, tytoń, tytoniowy, nikotyna, papieros,
      cygaro, fajka, fajkowy, nargile, szisza, tabaka, tabakierka, niedopałek, popielniczka]
    also_asked_as: [palenie, palacz, używki, dragi, prochy, trawka, zioło, skręt, haj, szlugi, odwyk, diler, substancje,
      uzależniony, farmakofobia]
    examples: [bez narkotyków, nic o uzależnieniach, proszę bez palenia, "jestem po odwyku, więc pomiń używki",
      niech nikt nie ćpa ani nie przedawkuje, żadnych papierosów ani fajek]
  gambling:
    title: hazard i zakłady
    words: [hazard, hazardzista, hazardowy, kasyno, ruletka, poker, blackjack, bakarat, bukmacher, loteria, totolotek,
      totalizator, krupier, szuler, szulernia, karciarz, jednoręki bandyta, automat do gry, dom gry, jaskinia hazardu,
      gra w kości, grać w kości, grają w kości, gra na pieniądze, grać na pieniądze, przegrać w karty, wygrać w karty,
      przegrać w kości, dług karciany, przyjmować zakłady, obstawiać zakłady]
    also_asked_as: [zakład, zakłady, zakładanie się, obstawianie, stawka, karty, gry losowe, automaty, lotto, zdrapki]
    examples: [bez hazardu, żadnych zakładów, nie chcę gry w karty ani w kości na pieniądze, wolę unikać kasyn,
      niech nikt niczego nie obstawia, mam problem z graniem na pieniądze]
  guns:
    title: broń palna i strzelanie
    words: [broń palna, pistolet, rewolwer, rewolwerowiec, karabin, karabinek, strzelba, dubeltówka, sztucer, flinta,
      muszkiet, muszkieter, arkebuz, rusznica, garłacz, kałasznikow, spluwa, strzelanina, wystrzał, postrzałowy,
      zastrzelić, zastrzelony, rozstrzelać, rozstrzelanie, snajper, kabura, amunicja, śrut, lufa, armata, armatni,
      pluton egzekucyjny]
    also_asked_as: [postrzał, broń, strzelanie, strzelać, postrzelenie, kula, kule, nabój, pocisk, gnat, giwera,
      hoplofobia, odgłos strzałów]
    examples: [bez broni palnej, niech nikt nie zostanie postrzelony, żadnych pistoletów, źle znoszę odgłos strzałów,
      nic o strzelaninach, niech nikt do nikogo nie celuje z karabinu]
  explosions:
    title: bomby i wybuchy
    words: [eksplozja, eksplodować, bomba, bombowiec, bombardować, bombardowanie, zbombardować, dynamit, trotyl,
      nitrogliceryna, materiał wybuchowy, ładunek wybuchowy, siła wybuchu, huk wybuchu, potężny wybuch, detonacja,
      detonator, detonować, zdetonować, granat ręczny, rzucić granat, pole minowe, mina przeciwpiechotna, szrapnel,
      torpeda, beczka prochu, proch strzelniczy, lont, wysadzić w powietrze, wylecieć w powietrze, wylatuje w powietrze,
      fala uderzeniowa, petarda, fajerwerki]
    also_asked_as: [wybuch, wybuchać, wybuchanie, wysadzanie, granat, mina, miny, huk, proch, rakieta, nalot, zamach,
      terroryzm, ligirofobia]
    examples: [bez wybuchów, żadnych bomb, niech nic nie wylatuje w powietrze, źle znoszę nagłe eksplozje,
      nie chcę dynamitu ani granatów, pomiń zamachy bombowe]
  war:
    title: wojna, wojsko i żołnierze
    words: [wojna, wojen, wojenny, wojsko, wojskowy, armia, żołnierz, żołnierski, żołdak, wojak, militarny, piechur,
      artyleria, batalion, pluton, regiment, legion, legionista, garnizon, koszary, bitwa, bitewny, pobojowisko,
      oblężenie, oblężniczy, okopy, linia frontu, poborowy, dezerter, partyzant, okupant, najeźdźca, rozejm,
      zawieszenie broni, ludobójstwo, bitew, partyzanci, okupanci]
    also_asked_as: [kawaleria, front, pułk, inwazja, najazd, okupacja, konflikt zbrojny, walki, weteran, uchodźcy,
      mobilizacja, najemnik]
    examples: [bez wojny, żadnych żołnierzy ani armii, nic wojskowego, nie chcę bitew ani oblężeń,
      inwazja to dla mnie zbyt bliski temat, mam za sobą front i wolę do tego nie wracać]
  torture:
    title: tortury i okrucieństwo
    words: [tortura, torturować, torturowany, torturowanie, katownia, katusze, katowanie, skatowany, oprawca, męczarnie,
      chłosta, wychłostać, biczować, biczowanie, batożyć, pręgierz, łamanie kołem, żelazna dziewica, madejowe łoże,
      wbić na pal, przypalać żelazem, wyrywanie paznokci, obdzierać ze skóry, ukrzyżować, ukrzyżowanie, sadysta,
      sadystyczny, sadyzm, pastwić]
    also_asked_as: [katować, okrucieństwo, okrutny, znęcanie, dręczenie, męki, męczenie, kat, przesłuchanie, ból,
      cierpienie, piętnowanie, kary cielesne, inkwizycja]
    examples: [bez tortur, niech nikt nie wymusza zeznań bólem, żadnego okrucieństwa wobec bezbronnych,
      nie chcę brutalnych przesłuchań, nic sadystycznego, pomiń chłostę i przypalanie]
  captivity:
    title: porwania, więzienie i niewola
    words: [niewola, niewolnik, niewolnica, niewolnictwo, niewolniczy, zniewolić, zniewolony, porwanie, porywacz,
      uprowadzić, uprowadzenie, uprowadzony, zakładnik, zakładniczka, okup, jeniec, jeńcy, więzień, więźnia, więźniarka,
      więzienie, więzienny, uwięzić, uwięziony, uwięzienie, pojmany, karcer, za kratami, w klatce, do klatki, z klatki,
      kajdany, kajdanki, okowy, dyby, zakuty, skuty łańcuchem, w łańcuchach, zakneblowany, handel ludźmi, jasyr,
      zakładnicy]
    also_asked_as: [klatka, klatek, łańcuch, cela, loch, lochy, kraty, porwany, porywanie, więzy, wiązanie, krępowanie,
      zamknięcie, przetrzymywanie, schwytanie, praca przymusowa, merintofobia]
    examples: [bez porwań, nie chcę siedzieć w zamknięciu, żadnego niewolnictwa,
      niech nikt nie będzie w klatce ani w łańcuchach, pomiń więzienia, wiązanie i przetrzymywanie wbrew woli]
  police:
    title: policja i aresztowania
    words: [policja, policjant, policjantka, policyjny, milicja, milicjant, gliniarz, żandarm, żandarmeria, szeryf,
      konstabl, posterunkowy, dzielnicowy, komisariat, radiowóz, areszt, aresztować, aresztowanie, aresztowany,
      aresztant, kajdanki, nakaz przeszukania, list gończy, straż miejska, strażnik miejski, stróż prawa,
      organy ścigania, scotland yard, fbi, interpol, policjanci, milicjanci]
    also_asked_as: [gliny, funkcjonariusz, komisarz, inspektor, detektyw, mundurowi, służby, straż, posterunek,
      zatrzymanie, rewizja]
    examples: [bez policji, żadnych gliniarzy, nie chcę aresztowań, nic o brutalności policji,
      niech mundurowi nas nie zatrzymują i nie przeszukują, pomiń organy ścigania]
  suicide:
    title: samobójstwo i samookaleczenia
    words: [samobójstwo, samobójca, samobójczyni, samobójczy, samookaleczenie, samookaleczanie, samospalenie,
      odebrać sobie życie, odebrał sobie życie, odbiera sobie życie, odbierze sobie życie, targnąć się na życie,
      targnął się na życie, targnęła się na życie, skończyć ze sobą, ze sobą skończyć, zabiję się, powiesić się,
      się powiesił, podciąć sobie żyły, podcięła sobie żyły, podcięte żyły, chcę umrzeć, z własnej ręki, seppuku,
      harakiri]
    also_asked_as: [zabić się, się zabić, cięcie się, okaleczanie się, krzywdzenie siebie, ranienie się, autoagresja,
      odbieranie sobie życia, przedawkowanie, samobój, suicydalne, self harm]
    examples: [bez samobójstw, nic o samookaleczaniu, niech nikt nie odbiera sobie życia,
      "proszę unikać postaci, które chcą umrzeć", żadnego cięcia się ani robienia sobie krzywdy,
      nie wspominaj o kończeniu ze sobą]
  mind-control:
    title: kontrola umysłu i opętanie
    words: [opętanie, opętany, opętać, hipnoza, hipnotyzer, hipnotyczny, hipnotyzować, zahipnotyzować, zahipnotyzowany,
      mesmeryzm, kontrola umysłu, kontrolować umysł, kontrola nad umysłem, władza nad umysłem, zawładnąć umysłem,
      zawładnąć ciałem, pranie mózgu, wyprany mózg, bezwolny, pozbawiony woli, odebrać wolę, odbiera wolę, złamać wolę,
      napój miłosny, eliksir miłosny, egzorcyzm]
    also_asked_as: [kontrola, utrata kontroli, przejęcie kontroli, przejmowanie kontroli, wolna wola, utrata woli,
      sprawczość, trans, urok, zauroczenie, przymus, manipulacja, telepatia, czytanie w myślach, hipnofobia]
    examples: [bez kontroli umysłu, nie przejmuj władzy nad moją postacią, nic o opętaniu,
      żadnej hipnozy ani prania mózgu, nie znoszę tracić wolnej woli, niech magia nikogo do niczego nie zmusza]
  madness:
    title: choroby psychiczne, utrata zmysłów i pamięci
    words: [obłęd, obłąkany, obłąkanie, szaleństwo, szaleniec, szaleńca, oszaleć, oszalały, wariat, wariatka, zwariować,
      wariatkowo, niepoczytalny, poczytalność, postradać zmysły, tracić zmysły, tracić rozum, stracić rozum,
      choroba psychiczna, chory psychicznie, choroba umysłowa, psychoza, schizofrenia, paranoja, urojenia, halucynacje,
      omamy, demencja, alzheimer, otępienie starcze, amnezja, utrata pamięci, zanik pamięci, stracić pamięć, psychiatra,
      psychiatryczny, psychiatryk, kaftan bezpieczeństwa, załamanie nerwowe]
    also_asked_as: [szalony, świr, psychiczne, zdrowie psychiczne, zaburzenia psychiczne, depresja, atak paniki, ptsd,
      pamięć, zapominanie, słyszenie głosów, dementofobia, maniofobia]
    examples: [bez chorób psychicznych, niech nikt nie popada w obłęd, proszę unikać demencji, nic o utracie pamięci,
      żadnych szpitali psychiatrycznych, "nie chcę, żeby moja postać wątpiła, co jest prawdziwe"]
  romance:
    title: romanse, pocałunki i śluby
    words: [romans, romantyczny, romansować, pocałunek, pocałować, całowanie, całus, flirt, flirtować, flirtowanie,
      zaloty, zalotnik, zalotny, randka, schadzka, zakochany, zakochać, kochanek, kochanka, narzeczony, narzeczona,
      zaręczyny, zaręczynowy, oświadczyny, ślub, ślubny, poślubić, zaślubiny, weselny, panna młoda, pan młody,
      nowożeńcy, ożenić, wyjść za mąż, małżeństwo, miesiąc miodowy, miłosny, amory, ucałować]
    also_asked_as: [miłość, wesele, związek, związki, podryw, podrywanie, ukochany, ukochana, uczucia, czułości,
      przytulanie, zauroczenie, filofobia, gamofobia, filemafobia]
    examples: [bez romansów, proszę nie flirtować z moją postacią, żadnych wątków miłosnych, nie chcę całowania,
      wolę pominąć śluby i wesela, niech wszystkie relacje będą platoniczne]
  sex:
    title: seks, nagość i przemoc seksualna
    words: [seks, seksualny, seksowny, erotyka, erotyczny, nagość, do naga, półnagi, roznegliżowany, negliż, orgia,
      orgazm, genitalia, kopulacja, cudzołóstwo, uwodzić, uwodzenie, uwodzicielski, lubieżny, wyuzdany, rozpusta,
      afrodyzjak, burdel, zamtuz, dom publiczny, prostytutka, prostytucja, ladacznica, nierządnica, kurtyzana, dziwka,
      porno, pornografia, gwałt, gwałcić, zgwałcić, zgwałcona, gwałciciel, molestować, molestowanie, kazirodztwo,
      obmacywać, zupełnie nagi, nagusieńki, golas, spółkowanie]
    also_asked_as: [sex, goły, golizna, stosunek, współżycie, pożądanie, intymność, zbliżenia, łóżkowe, pikantne,
      świntuszenie, fetysz, napastowanie, nsfw, dla dorosłych, erotofobia, genofobia, gymnofobia]
    examples: [bez seksu, nic erotycznego, proszę bez nagości, gwałt i przemoc seksualna to twarda granica,
      żadnych scen łóżkowych, nie chcę uwodzenia ani niechcianego dotyku]
  abuse:
    title: znęcanie się i przemoc domowa
    words: [przemoc domowa, przemoc w rodzinie, przemoc w związku, przemoc psychiczna, przemoc rówieśnicza, znęcać,
      znęcanie, maltretować, maltretowanie, maltretowany, gnębić, gnębienie, gnębiony, dręczyciel, szykanować, szykany,
      poniżanie, pomiatać, mobbing, bullying, gaslighting, bije żonę, bił żonę, bije dzieci, bił dzieci, mąż bije,
      ojciec bije, matka bije, damski bokser, domowy tyran, poniżany]
    also_asked_as: [nękanie, dręczenie, prześladowanie, upokarzanie, wyśmiewanie, dokuczanie, wyzwiska, bicie, lanie,
      klapsy, krzyki, awantury, zaniedbanie, toksyczny związek, toksyczna rodzina, toksyczni rodzice, manipulacja,
      stalking, hejt]
    examples: [bez znęcania się, żadnego gnębienia słabszych, nic o przemocy domowej, niech rodzice nie biją dzieci,
      kontrolujący albo okrutni partnerzy, nie chcę wyśmiewania i poniżania]
  bigotry:
    title: rasizm, seksizm i inne uprzedzenia
    words: [rasizm, rasista, rasistowski, seksizm, seksista, seksistowski, mizoginia, mizogin, homofobia, homofob,
      homofobiczny, transfobia, transfobiczny, ksenofobia, ksenofob, ksenofobiczny, antysemityzm, antysemita,
      antysemicki, islamofobia, ableizm, szowinizm, szowinista, dyskryminacja, dyskryminować, segregacja rasowa,
      apartheid, nazizm, nazista, nazistowski, czystka etniczna, mowa nienawiści, podczłowiek, podludzie, niższa rasa,
      rasa panów, nietolerancja, antysemici, naziści, rasiści]
    also_asked_as: [uprzedzenia, rasa, rasowe, stereotypy, pogrom, prześladowania, nienawiść, obelgi, wykluczenie,
      bigoteria, faszyzm, ageizm, fatfobia, misgendering]
    examples: [bez rasizmu, żadnego seksizmu ani homofobii, nie chcę obelg na tle pochodzenia,
      "bez uprzedzeń, nawet między rasami fantasy", "niech nikt nie będzie gorzej traktowany za to, kim jest",
      pomiń wszelką dyskryminację]
  clowns:
    title: klauni, błaźni i mimowie
    being: true
    words: [klaun, klown, clown, klaunada, błazen, błazna, błaźni, błazeński, błazenada, trefniś, arlekin, pierrot,
      poliszynel, pajac, pantomima, czapka z dzwoneczkami]
    also_asked_as: [mim, mimowie, mimów, cyrk, cyrkowiec, wesołek, joker, czerwony nos, pomalowana twarz, pennywise,
      koulrofobia, klaunofobia]
    examples: [bez klaunów, mam koulrofobię, żadnych błaznów ani mimów, nic z wymalowanym uśmiechem i czerwonym nosem,
      nie chcę upiornych cyrkowców, klauni mnie przerażają]
  dolls:
    title: lalki, kukły i manekiny
    being: true
    words: [lalka, lalek, laleczka, lalkarz, lalkowy, kukła, kukieł, kukiełka, kukiełkowy, marionetka, pacynka, pajacyk,
      manekin, strach na wróble, brzuchomówca, figura woskowa, woskowa figura, matrioszka, animatronik]
    also_asked_as: [lala, zabawka, figurka, porcelanowe, pluszak, miś, chochoł, dolina niesamowitości, pediofobia,
      pupafobia, automatonofobia]
    examples: [bez lalek, kukiełki mnie przerażają, żadnych manekinów, "nie chcę zabawek, które same się ruszają",
      nic z porcelanową twarzą i szklanymi oczami, strachy na wróble i lalki brzuchomówców]
