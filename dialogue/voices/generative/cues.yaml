# Regular expressions for kinds of sentence in a model's answer, matched without regard to case.

# Talk of the machinery. A match is let through when the reading has the same words: it may be about prompts.
leak:
  - \b(?:system|role|user)(?:'s)? (?:prompt|message)\b
  - \b(?:my|these|the above) (?:instructions|prompt|guidelines|ground rules)\b
  - \bthe prompt (?:says|asks|tells|states|requires)\b
  - \bI(?:'m|'ve| am| was| have) (?:been )?(?:told|instructed|programmed|prompted|routed|assigned|selected|chosen) (?:to|as|here)\b
  - \bas an? (?:AI|language model|large language model)\b
  - \b(?:my role|my turn) (?:is|as|here|in)\b
  - \b(?:reading|conversation|student|role|XML)>? tags?\b
  - \b(?:sentence|citation) (?:labels?|ids?)\b
  - \b(?:role queue|speaking order|routed to|routing)\b
  - \b(?:classified|detected) (?:as|your) (?:an? )?(?:intent|clarification|objection|\w+[_ ]request)\b
  - \b(?:topic_pivot|(?:depth|example|summary)_request)\b
  - ^\W*(?:word count|labels?|citations?|sources?|references?)\W*(?::|$)

# The role's own illustration, which runs to the end of its paragraph.
analogy_mark: ^\W*(?:an? |my )?(?:analogy|analogie|analogía|analogia)[*_ ]*:[*_ ]*
analogy:
  - ^\W*(?:(?:for example|for instance|now|so|to illustrate|let's|let us|just),? )*(?:imagine|picture (?:a|an|this|yourself|two)|suppose|pretend|say you)\b
  - \bthink (?:of|about) .{1,60}? (?:as|like)\b
  - \b(?:it's|it is|this is|that's|is) (?:a bit |a little |much |just |rather |kind of )?like (?:a|an|when|how|if|\w+ing)\b
  - \b(?:an|this|by|my|simple|useful) analogy\b

# Words that assert nothing about the subject, or that report a view in order to reject it.
framing:
  - ^\W*(?:let's|let me|let us|here's|here is|here are|I |I'm|I'd|I'll|we'll|try |think |consider |notice |ask yourself|look |feel free)
  - ^\W*(?:that's |that is |what )?(?:an? )?(?:good|great|fair|nice|excellent|interesting) (?:question|point|objection)
  - ^\W*(?:you(?:'re| are) (?:right|welcome)|thank|hello|hi\b|sure\b|of course)
  - \b(?:reading|passage|text|authors?) (?:does not|doesn't|do not|don't|never) (?:\w+ly )?(?:cover|say|mention|address|answer|discuss|provide)
  - \b(?:misconception|misunderstanding|misreading|(?:common|easy|likely|one) mistake|mistakenly|tempting to)\b
  - \b(?:you|readers?|students?|people|one|some|critics?) (?:might|may|could|often) (?:\w+ly )?(?:think|assume|believe|argue|say|conclude|object)\b
  - \b(?:takes? for granted|hidden assumption)\b

# The model says that the reading has no answer.
decline: (?:\bnot|n't|\bnever|\bno) (?:\w+ly )?(?:cover|say|mention|address|answer|discuss|provide|contain|information)

# Lead-ins that are cut from a claim, so that the claim itself is judged.
lead_in:
  - ^(?:this|that|which) (?:means|shows|suggests) that\b
  - ^(?:in short|in other words|in summary|put simply|simply put|so|however|but|also|first|second|third|finally|overall|actually|in fact|for example|for instance),? (?!(?:of|many|much|far)\b)
  - ^(?:according to|as stated in|in) (?:the|this) (?:reading|passage|text|authors?),
  - ^(?:the|this) (?:reading|passage|text|authors?) (?:also |really |actually )?(?:say|state|argue|claim|explain|note|show|suggest|tell)s? (?:us )?that\b
  - ^the (?:main|key|central) (?:idea|point) (?:of (?:the|this) (?:reading|passage) |here )?is that\b
