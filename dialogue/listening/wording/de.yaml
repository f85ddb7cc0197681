# German cues, which are tried before the English ones. en.yaml explains them.
shorthands:
  lead: 'also|hallo|danke|aber|bitte|gut|nein|ja|und|moment'
  wh: 'was|warum|wieso|wie|wer|welche[rsnm]?|wann|wo|wozu'
  place: 'kapitel|abschnitte?|teile?|einheit(?:en)?|seiten?'

numbers: {eine: 1, zwei: 2, drei: 3, fünf: 5, zehn: 10, fünfzehn: 15, zwanzig: 20, dreißig: 30, vierzig: 40}
parts_of_hour: {eine halbe: 30}

facets: ['Was ist {subject}?', 'Welche Gründe gibt es zu {subject}?', 'Welches Beispiel gibt es für {subject}?', 'Welche Grenzen hat {subject}?']

cues:
  address:
    - '^(?P<address>(?:%lead%[ ,!.]+)*(?:(?:frage )?an (?:den |die )?)?§ ?[,:]+)'
  several_names: ['§ (?:und|oder) (?:der |die )?§']
  panel: ['\b(?:(?:meint|denkt|sagt|seht) ihr|ihr (?:alle|beide)|von euch|an alle|die anderen)\b']
  recalls: ['\bdu (?:hast )?(?:\w+ ){0,3}(?:gesagt|erwähnt)\b|\bdeine? (?:beispiel|frage|zusammenfassung|definition)\b']
  question: ['^%wh%\b']
  answering: ['^(?:ja|nein|weil|vielleicht|wahrscheinlich|ich (?:denke|glaube|würde)|keine ahnung)\b']
  courtesy: ['(?:(?:danke|vielen dank|hallo|tschüss|alles klar|verstanden|gut|super|bitte)\b\W*)+']
  continues: ['^(?:und|aber|dann)\b']
  changes_topic: ['\b(?:anderes thema|andere frage|themenwechsel)\b']
  lead_in: ['^(?:%lead%[ ,:!.]+)+', '[ ,]+bitte\W*$']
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
  asks: ['^%wh%\b']
  broad: ['^(?:erzähle?|erkläre?|sag) mir alles über (?P<subject>.+)']
  facet_reason: ['welche gründe gibt es zu (?P<subject>.+)']
  facet_example: ['welches beispiel gibt es für (?P<subject>.+)']
  facet_limit: ['welche grenzen hat (?P<subject>.+)']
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
