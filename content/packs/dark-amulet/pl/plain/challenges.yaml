- id: keep-it-short
  text: Zmieść się w dwunastu słowach
  form: brief
  example: Nie strzępię języka.

- id: say-it-aloud
  text: Przytocz czyjeś słowa w cudzysłowie
  form: speech
  example: >-
    Mówię: „Nigdy do tego nie wracajmy”.

- id: draw-a-comparison
  text: Użyj porównania z „jak” lub „niczym”
  form: simile
  example: Czuję się jak dziecko przyłapane na podsłuchiwaniu.

- id: share-a-meal
  text: Wpleć coś do jedzenia
  cues: [jedzenie, jeść, zjadam, karmię, gotuję, posiłek, przekąska, kęs, uczta, chleb, owoc, mięso, zupa]
  example: Potem coś zjadam, żeby zęby miały inne zajęcie.

- id: burst-into-song
  text: Zaśpiewaj albo zagraj
  cues: [śpiewam, śpiewać, piosenka, pieśń, nucę, gwiżdżę, melodia, muzyka, refren, bębnię, kołysanka]
  example: Cały czas śpiewam, na jedynej nucie, która mi wychodzi.

- id: have-a-dance
  text: Wpleć taniec
  cues: [taniec, tańczę, tańczyć, tańca, wiruję, pląsam, piruet, przytupuję]
  example: Na koniec chwilę tańczę i niczego nie żałuję.

- id: mind-your-manners
  text: Pamiętaj o manierach
  cues: [proszę, dziękuję, grzecznie, uprzejmie, kłaniam, ukłon, witam, maniery]
  example: Dziękuję wszystkim obecnym, także tym, którzy przeszkadzali.

- id: say-sorry
  text: Przeproś kogoś
  cues: [przepraszam, przeprosiny, przeprosić, wybacz, wybaczenie, moja wina]
  example: Przepraszam z góry, żeby było szybciej.

- id: make-a-promise
  text: Złóż obietnicę
  cues: [obiecuję, obietnica, obiecać, przysięgam, przysięga, ślubuję, daję słowo]
  example: Obiecuję sobie, że to ostatni raz.

- id: family
  text: Wspomnij kogoś z rodziny
  cues: [matka, mama, ojciec, ojca, tata, siostra, brat, ciotka, wuj, kuzyn, babcia, dziadek, syn, córka, rodzina]
  example: Matka zawsze mówiła, że tak skończę.

- id: admit-fear
  text: Przyznaj się do strachu
  cues: [boję, strach, lęk, przerażenie, drżę, trzęsę, panika]
  example: Boję się przez cały czas, ale odkładam to na później.

- id: get-a-laugh
  text: Rozśmiesz kogoś
  cues: [śmiech, śmieje, śmieję, żart, żartuję, dowcip, chichot, rozśmieszam, łaskoczę]
  example: Ktoś parska śmiechem, a ja udaję, że o to chodziło.

- id: follow-your-nose
  text: Wspomnij o zapachu
  cues: [zapach, pachnie, smród, smrodu, śmierdzi, wącham, woń, węszę, cuchnie]
  example: Ten zapach zostanie ze mną na długo.

- id: add-colour
  text: Nazwij jakiś kolor
  cues: [czerwony, niebieski, zielony, żółty, czarny, biały, szary, brązowy, fioletowy, różowy, złoty, srebrny]
  example: Na twarzy mam potem kolor raczej szary.

- id: count-it-out
  text: Policz coś
  cues: [liczę, policzyć, przeliczam, odliczam, liczba, tuzin, sto, tysiąc]
  example: Potem liczę nas dwa razy i wybieram lepszy wynik.

- id: keep-it-down
  text: Zrób coś po cichu
  cues: [cicho, cichu, cichutko, szept, szepczę, cisza, bezgłośnie, na palcach, milczę]
  example: Robię to tak cicho, że prawie mi to umyka.

- id: give-it-up
  text: Oddaj coś
  cues: [daję, oddaję, oddać, dar, prezent, wręczam, poświęcam, podarować]
  example: Oddaję ostatnią wygodę i od razu mi jej brak.

- id: look-back
  text: Przywołaj wspomnienie
  cues: [pamiętam, wspomnienie, wspominam, przypominam, dzieciństwo, dawno temu]
  example: Pamiętam, że w dzieciństwie mi tego zabraniano.

- id: take-a-tumble
  text: Zrób coś niezdarnie
  cues: [potykam, upuszczam, przewracam, upadam, niezdarnie, ślizgam, wpadam]
  example: Na koniec się potykam i leżę chwilę, niby coś sprawdzając.

- id: pay-a-compliment
  text: Powiedz komplement
  cues: [komplement, chwalę, pochwała, podziwiam, schlebiam, gratuluję, brawo]
  example: Chwalę pozostałych, a oni pytają, czego chcę.
