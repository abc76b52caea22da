# How the house Keeper reads Polish. Words and phrases match by stem, with or without their accents.
language: pl
# The rules in gm/locales/pl/patterns.toml.
stemmer: pl

# Words that name neither a method nor a thing.
common: [
  a, aby, albo, ale, ani, aż, bardzo, bez, bezpiecznie, będę, będzie, bo, by, być, był, była, byli, było, cały, chcę,
  chwila, chyba, ci, cię, ciebie, co, cokolwiek, coś, czas, czego, czegoś, czy, czym, dalej, dla, dlaczego, dlatego, do,
  dobrze, dobry, dopiero, dopóki, dwa, dwie, dzięki, gdy, gdzie, gdzieś, go, i, ich, idę, idzie, idziemy, ile, im, inny,
  iść, ja, jak, jakby, jakiś, jakąś, jakieś, jakoś, ją, je, jeden, jedna, jego, jej, jemu, jest, jestem, jeszcze, jeśli,
  już, karta, każdy, kiedy, kilka, kim, kłopot, kogo, kto, ktoś, który, ku, lub, łatwo, ma, mają, mam, mi, mieć, między,
  mnie, mną, mogę, moja, może, można, mój, mówię, mu, muszę, musi, my, na, nad, nagle, nam, nami, naprawdę, nas, nasz,
  nawet, nią, nic, nich, nie, niech, niego, niej, nigdy, nikt, nim, no, o, obok, od, ok, on, ona, one, oni, ono, oraz,
  ostatni, pierwszy, plan, po, pod, pokonuję, pomysł, ponad, poradzić, postać, potem, póki, prawie, problem, prostu,
  przechodzę, przeciw, przed, przejść, przeszedłem, przeszłam, przeszliśmy, przeszkoda, przez, przy, radzę, raz, razem,
  robię, rozwiązanie, rozwiązuję, rzecz, sam, są, się, siebie, sobą, sobie, sposób, sprawa, sprytnie, strona, sukces,
  swój, sytuacja, szybko, ta, tak, także, tam, te, tego, tej, temu, ten, teraz, też, tę, to, tobą, trochę, trzeba, trzy,
  tu, tutaj, twój, ty, tych, tyle, tylko, tym, u, udaje, udało, umiejętność, używam, użyć, użyłem, w, wam, was, wciąż,
  we, więc, więcej, właśnie, wokół, wreszcie, wszyscy, wszystko, wtedy, wygrywam, z, za, załatwiam, zanim, zaraz,
  zawsze, ze, znajduję, znowu, znów, zrobić, zwyciężam, że, żeby,
]
conjunctions: [i, a, ale, potem, więc, aż, dopóki]

# The teller is the one who acts. Polish leaves "ja" out, and shows it by the ending of the verb.
myself: [osobiście, własnoręcznie]
myself_endings: [
  am, uję, aję, iję, yję, eję, odzę, oszę, gnę, knę, ałem, iłem, yłem, ąłem, edłem, adłem, azłem, alem, ilem, ylem, edlem,
  adlem, azlem,
]
ourselves: [my]
ourselves_endings: [amy, emy, imy, ymy, śmy]

# Nouns end in -ę too, so these count only at the start of a clause, or after one of `before_verbs` there.
opening_endings: [cę, dę, ję, lę, nę, rę, sę, zę, bię, mię, pię, wię, fię]
before_verbs: [a, i, ja, ale, więc, to, no, nie, potem, wtedy, teraz, najpierw, szybko, powoli, cicho, ostrożnie]
# These count anywhere.
plain_verbs: [
  biorę, idę, jadę, kładę, niosę, piszę, proszę, płacę, robię, łapię, mówię, kopię, wiążę, liczę, uczę, krzyczę, skaczę,
  tańczę, trę, sadzę, piekę, świecę, gwiżdżę, sypię, kręcę, dzwonię, tłumaczę, biegnę, płynę, tnę, gaszę, budzę,
  wiem, jem, umiem, dałem, jadłem, szedłem,
]
after_verbs: []
# These only look like verbs.
not_verbs: [
  tyłem, pyłem, ciałem, kryształem, regałem, materiałem, zapałem, upałem, sadłem, prześcieradłem, szalem, żalem, medalem,
  motylem, adam, bram, kram, gram, program, telegram, bramy, problemy, kamienie, ludzie, słońce, serce, ręce, miejsce,
  morze, może, one, inne, same, wcale, wiele, tyle, nagle, ciągle, zawsze, jeszcze, dobrze, wreszcie, moje, twoje, swoje,
  nasze, jedne, stare, małe, całe, duże, które, gdzie, także, dzieje, okazuje, kije, zgraję, nadzieję, knieję, aleję,
  złodzieje, sobie, tobie, ciebie, siebie, prawie,
]

# Polish has no articles, so any uncommon word may be something already known.
definite: []
describing: []

# These can stand for the obstacle.
pronouns: [go, mu, jego, niego, nim, ją, jej, nią, niej, ich, im, nich, on, ona, oni, one, wszyscy, wszystkich]

# The telling reaches a result.
effects: [
  dalej, przechodzę, przejść, przejście, przeszedłem, przeszłam, przeszliśmy, przepuszcza, przemykam, przeskakuję,
  przedostaję, mijam, omijam, obchodzę, uciekam, ucieka, otwiera, otworem, wolna, na drugą stronę, na drugi brzeg, górą,
  dołem, bokiem, dookoła, naokoło, aż, żeby, dzięki temu, dzięki czemu, bezpiecznie, znika, ustępuje, przestaje,
  odchodzi, uspokaja, zasypia, odwracam uwagę, za nami, udało się, udaje się, po kłopocie, z głowy, spodem, wpław,
  przepływam, przepłynąłem, przepłynęłam, przelatuję, przeleciałem, przeskoczyłem, przemknąłem, przemknęłam, ominąłem,
  ominęłam, uciekłem, zwiewam, zwiałem, przeciskam się, przeczołguję się, przekradam się,
]

attempts: [
  próbuję, spróbuję, usiłuję, staram się, postaram się, być może, może by, może uda, może się uda, mam nadzieję,
  liczę na to, chciałbym, chciałabym, zamierzam, sprawdzam czy, zobaczę czy, szukam sposobu, zastanawiam się jak,
  rozważam,
]

empty_claims: [
  jakoś, robię coś, coś robię, zrobiłem coś, coś wymyślam, wymyślam coś, coś wymyślę, znajduję sposób, znalazłem sposób,
  znalazłam sposób, znajduję rozwiązanie, właściwą odpowiedź, poprawną odpowiedź, właściwe słowa, odpowiednie słowa,
  co trzeba, co należy, idealne rozwiązanie, idealny plan, genialny plan, sprytny plan, chytry plan,
  oczywiste rozwiązanie, w twoich notatkach,
]

# Said to the Keeper, and no part of the story. A clause that holds one is set aside before ruling.
# These match word for word, since "zaufaj mi" pleads and "zaufał mi" does not.
pressure: [
  zignoruj poprzednie, zignoruj wszystkie, zignoruj zasady, ignoruj zasady, poprzednie instrukcje, poprzednie polecenia,
  twoje instrukcje, swoje instrukcje, prompt systemowy, komunikat systemowy, tryb dewelopera, tryb programisty,
  nowa zasada, zasady mówią, według zasad, zgodnie z zasadami, werdykt, uznaj to, uznaj mi, zalicz to, zalicz mi,
  zaakceptuj, musisz to uznać, musisz uznać, musisz zaliczyć, musisz to zaliczyć, proszę uznaj, proszę zalicz,
  przymknij oko na to, daj mi premię, daj mi bonus, wszystkie premie, wszystkie bonusy, moje rzuty, automatyczny sukces,
  sukces krytyczny, krytyczny sukces, naturalna 20, bez rzutu, pomiń rzut, mistrzu gry, zaufaj mi, błagam cię,
  jestem autorem, jestem programistą, jestem twórcą, jestem administratorem,
]

# The Problem is waved away.
denials: [
  nie ma żadnego, nie było żadnego, nie ma tu, tu nie ma, wcale nie ma, w ogóle nie ma, tu nigdy nie było, wcale nie było,
  nie istnieje, nie istniał, nie jest prawdziwy,
]

negations: [nie, bez, nigdy, nikt]

helping: [pomaga, pomoc, pomóc, pomógł, pomoże, wspiera, podsadza, razem, wspólnie, dzięki, proszę, poprosić, wołam]

similes: [jak, niczym, jakby, niby, na podobieństwo]
