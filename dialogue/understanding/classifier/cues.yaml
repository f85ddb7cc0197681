# Word classes that the intent classifier sees beside the words themselves, so that what it learns of one
# member holds for the rest. Each entry is a regular expression that starts at a word's first letter, in
# lower case and without apostrophes. After a change, run
# `python -m dialogue.understanding.classifier.training`.

# These turn down what follows them in their clause: "no more examples", "skip the proof".
refusals: [
  'no', not, dont, doesnt, didnt, cant, cannot, isnt, wont, never, without, enough, skip, forget, spare,
  instead, than, less, stop, drop, beyond, before,
]

classes:
  confused: [
    confus, lost, unclear, baffl, puzzl, muddl, fuzzy, hazy, foggy, stuck, struggl, gibberish, 'over my head',
    'no (idea|clue)', 'mix(ing|ed)? up', 'trip(s|ping)? me', 'throw(s|ing)? me', 'huh\b', 'blank',
  ]
  understand: [underst, 'get\b', follow, grasp, 'click', 'makes? (\w+ )?sense', comprehend, 'clear\b', parse]
  meaning: ['mean(s|t|ing)?\b', defin, 'stands? for', 'refer', 'wdym', 'term\b', 'word\b', 'difference between']
  simpler: [
    simpl, easier, plain, layman, eli5, 'like im', dumb, rephras, reword, restat, clarif, jargon, 'another way',
    'other words', differently, slow,
  ]
  wrong: [
    wrong, incorrect, 'false', mistake, error, flaw, nonsense, rubbish, bogus, myth, mislead, invalid, backwards,
    bias, oversimpl, overstat, exaggerat, unrealistic, impossible, absurd, ridiculous, fallac, 'bs\b',
  ]
  doubt: [
    disagree, doubt, 's[ck]eptic', unconvinc, unpersua, 'object\b', dispute, contest, challenge, 'push back',
    questionable, debatable, dubious, suspicious, fishy, 'sus\b', surely, 'you sure', unlikely,
  ]
  conflict: [contradict, inconsisten, conflict, opposite, violat, 'other way', 'you (just )?said', 'i thought']
  believe: [agree, believ, 'buy\b', convinc, accept, 'true\b', 'right\b', correct, 'adds? up', 'holds?\b']
  denial: ['(isnt|doesnt|wouldnt|shouldnt|didnt|arent|cant) (that|this|it|the|they|you)\b']
  travel: [
    next, skip, 'mov(e|ing) (on|to|along)', 'go (back|to)', 'back to', jump, switch, previous, 'return to',
    revisit, rewind, proceed, 'on ?to\b', 'turn to', 'take me', ahead, 'get to\b', 'something else', instead,
  ]
  place: [section, chapter, 'unit\b', 'page\b', topic, subject, 'part\b', 'bit (on|about)', module, lesson]
  deeper: [
    'deep', depth, detail, elaborat, expand, further, thorough, rigor, 'more (about|on)', 'dig\b', unpack,
    technical, advanced, specifics, nitty, 'in full', formal,
  ]
  mechanism: [
    mechanis, deriv, proof, 'prove', underl, 'under the hood', behind, 'comes? from', 'first principles',
    'what (causes|makes|drives|determines)', 'exactly', internal,
  ]
  example: [
    'exa?m+p', instance, illustrat, demo, 'concrete', 'case\b', 'cases\b', scenario, situation, sample, 'eg\b',
    analog, metaphor, 'such as', snippet,
  ]
  applied: [
    'real (life|world)', 'irl\b', 'in (practice|action)', everyday, 'appl(y|ied|ication)', worked, 'looks? like',
    '(with|actual|real|some) numbers', 'name (a|an|one|some)\b', 'show me', 'see (one|it)',
  ]
  summary: [
    'summ?[ae]r', 'sum (\w+ )*up', recap, tldr, 'tl dr', '[gj]ist', overview, rundown, synops, nutshell, condens,
    'boil', 'take ?away', 'bottom line', 'big picture', 'wrap', upshot, highlights, essen,
  ]
  essentials: [
    '(main|key|core|central|important|big) (point|idea|thing|bit|fact|stuff|message|argument)', 'so far', bullet,
    remember, overall, 'catch me up', 'we (covered|learn)',
  ]
  brief: [short, brief, quick, concise, succinct, '(one|two|three|few|a) (sentence|line)']
  thanks: [thank, 'thx\b', 'ty\b', cheers, appreciate, 'help(ed|s|ful)\b', great, nice, perfect, awesome, love]
