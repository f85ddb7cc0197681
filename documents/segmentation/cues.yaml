# Cues are regular expressions with commas between them, matched as whole words in lower-cased text.

# A heading that holds one of these gives its type to the units below it. The first match in the heading wins.
sections:
  introduction: >-
    introduct(ion|ory), overview, background, preface, foreword, abstract$, motivation,
    einleitung, einführung, überblick, vorwort, introducción, introdução, introduzione, inleiding, εισαγωγή
  conclusion: >-
    conclu(sions?|ding), summary, final, recap, takeaways?, key (points|concepts), closing (remarks|thoughts),
    epilogue, fazit, zusammenfassung, conclusión, conclusiones, conclusão, conclusion[ei], περίληψη, σύνοψη
  # "Methods" and "Materials and methods" say how a study was made; "String methods" does not.
  methodology: >-
    ^([\divx.:]+ )?(the )?methods?, (materials?|data|patients|subjects|participants|theory|design) (and|&) methods?,
    (research|our|proposed|experimental|statistical|scientific|study|qualitative|quantitative) methods?,
    methodolog(y|ies|ical), approach(es)?, implementation, (study|research|experimental) (design|setup),
    data (collection|analysis), methoden?, méthod(es?|ologie), métodos?, metodolog[ií]a, μεθοδολογία

# A unit takes a tag when it holds at least `least` cues, and `rate` of them in 100 words.
tags:
  definitions:
    least: 1
    rate: 0.25
    cues: >-
      (is|are) (called|defined|known as|termed|referred to as), refers? to, we (define|call), by definition, definition of,
      the (term|word), is meant by, by which (we|i) mean, (which|that|this) means, stands for, denotes?
  arguments:
    least: 2
    rate: 0.7
    cues: >-
      therefore, thus, hence, because, consequently, it follows, argu(es?|ed|ing|ably), claim(s|ed)?, evidence,
      implies, must, ought, (suggests?|shows?|concludes?|believe|arguments?) that, prov(es?|ed)
  transitions:
    least: 1
    rate: 0.25
    cues: >-
      so far, (we|i) (now )?turn, (we|i) have (now )?seen, as we saw, in (summary|short|sum|conclusion), to sum up,
      to summari[sz]e, (next|previous|preceding|following|last) (chapter|section)s?
  abstract:
    least: 2
    rate: 0.7
    cues: >-
      concept(s|ual|ion)?, notions?, ideas?, abstract(ion)?s?, in general, universals?, essence, nature of,
      principles?, reality, existence
  theoretical:
    least: 2
    rate: 0.5
    cues: >-
      theor(y|ies|ems?|etical), hypothes[ie]s, models?, frameworks?, axioms?, lemmas?, proofs?, assum(es?|ptions?),
      suppose, paradigms?, propositions?
  nuanced:
    least: 3
    rate: 0.9
    cues: >-
      however, although, though, whereas, nevertheless, nonetheless, on the other hand, (in|by) contrast,
      not necessarily, rather than, despite, yet, depends? on, subtle
  exceptions:
    least: 2
    rate: 0.4
    cues: >-
      except, exceptions?, unless, only (if|when), special cases?, (does|do) not (apply|hold), not always, caveats?,
      limitations?, pitfalls?, mistakes?, be careful
  examples:
    least: 1
    rate: 0.25
    cues: >-
      for (example|instance), e\.g, an example, to illustrate, imagine, consider (a|an|the)

# A paragraph that leans on the one before it seldom starts a new topic.
leans_back:
  opens_with: >-
    this, these, that, those, such, it, they, he, she, his, her, their, its, but, and, or, so, yet, however, thus,
    hence, therefore, then, also, moreover, furthermore, similarly, likewise, instead, still, nevertheless,
    nonetheless, consequently, conversely, otherwise, indeed, finally, second, third, here, again, notice, note that,
    of course, for (example|instance), in (other words|addition|contrast|fact|this|that|short|particular),
    as a result, on the other hand, by contrast, the (second|third|other|same|latter|former|result)
  holds_early: >-
    this, these, such, also, however, too, therefore, thus, for (example|instance), same
