# German cues, which are tried before the English ones. en.yaml explains them.
shorthands:
  lead: 'also|hallo|danke|aber|bitte|gut|nein|ja|und|moment'
  wh: 'was|warum|wieso|wie|wer|welche[rsnm]?|wann|wo|wozu'
  place: 'kapitel|abschnitte?|teile?|einheit(?:en)?|seiten?'

numbers: {eine: 1, zwei: 2, drei: 3, fünf: 5, zehn: 10, fünfzehn: 15, zwanzig: 20, dreißig: 30, vierzig: 40}
parts_of_hour: {eine halbe: 30}

cues:
  address:
    - '^(?P<address>(?:%lead%[ ,!.]+)*(?:(?:frage )?an (?:den |die )?)?§ ?[,:]+)'
  several_names: ['§ (?:und|oder) (?:der |die )?§']
  panel: ['\b(?:(?:meint|denkt|sagt|seht) ihr|ihr (?:alle|beide)|von euch|an alle|die anderen)\b']
  courtesy: ['(?:(?:danke|vielen dank|hallo|tschüss|alles klar|verstanden|gut|super|bitte)\b\W*)+']
  lead_in: ['^(?:%lead%[ ,:!.]+)+', '[ ,]+bitte\W*$']
  hedge: ['^(?:(?:%lead%|ich (?:denke|glaube))[ ,:!.]+)+', ', (?:oder|richtig|stimmts)\?$']
  about:
    - '\b(?:warum|wieso) (?:hast du das (?:gesagt|gefragt)|sagst du das)\b'
    - '\bwas (?:meinte|meint|hat) (?:der |die )?§'
  what_if: ['^was (?:wäre|würde passieren|passiert),? wenn (?P<case>\S+ .+)']
  compare: ['^vergleiche? (?:bitte )?(?P<items>.+)']
  aspect: [',? (?:hinsichtlich|in bezug auf|bezüglich) (?P<aspect>.+)']
  item_joint: [',? (?:und|mit|oder) ']
  article: ['^(?:der|die|das|den|dem|eine?[nmr]?) ']
  vague: ['das|dies|beide|beides|sie']
  extend: ['^(?:ergänze|füge) (?:noch )?(?P<items>.+?)(?: hinzu)?']
  question_joint: [',? und (?=%wh%\b)']
  goal: ['^mein ziel ist\b.{4,}']
  view: ['^meine (?:meinung|ansicht|position) ist\b.{6,}']
  clause_joint: [' und (?!\d)']
  shorter: ['(?:etwas )?kürzer|zu lang|fass dich kurz']
  longer: ['(?:etwas )?(?:länger|ausführlicher)']
  no_maths: ['(?:ohne|keine) (?:mathe|mathematik|formeln|gleichungen)']
  simpler: ['(?:etwas )?einfacher']
  minutes: ['ich habe? (?:nur )?(?:noch )?(?P<count>eine halbe|\d{1,3}|\w+) (?:(?P<hours>stunden?)|minuten?)(?: zeit)?']
  only: ['nur (?:das |den |die )?(?P<only>%place% .+)']
  place_list: ['^(?P<label>[^\W\d]+) (?P<numbers>\d[\d.]*(?:(?:, ?| und | bis )\d[\d.]*)+)$']
  place_range: ['(?P<first>\d+) bis (?P<last>\d+)']
